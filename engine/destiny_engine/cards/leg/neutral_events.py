"""Legacies neutral events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    NEEDS_BATTLEFIELD,
    NOT_A_MODIFIER,
    Acted,
    Dice,
    Do,
    Resolved,
    Symbol,
    card,
    half_rounded_up,
    on_play,
    only_if,
    opponents_all_damaged,
    remove_one,
    reroll_one,
    roll_one,
    turn_one,
    turn_some,
    with_lowest_value,
)


@card("LEG 125", "Turn up to 2 dice, in any pools, to any sides.")
@on_play
def alter(do: Do) -> None:
    turn_some(do, do.dice, 2)


@card("LEG 126", "Draw 2 cards.")
@on_play
def ancient_wisdom(do: Do) -> None:
    do.draw(2)


@card("LEG 127", "Turn a Blue die, in any pool, to any side.")
@on_play
def feel_the_force(do: Do) -> None:
    turn_one(do, do.dice.that("blue"))


@card("LEG 128", "Spot a Blue character to heal each character of yours of 1 damage.")
@on_play
def invigorate(do: Do) -> None:
    if do.spot("blue", "character"):
        do.heal(do.my_characters, 1)


@card(
    "LEG 129",
    "Spot a Blue character to resolve a die of yours that shows a modifier, as if it had no plus.",
)
@on_play
def legacies(do: Do) -> None:
    if do.spot("blue", "character"):
        do.assuming(NOT_A_MODIFIER).resolve_one(do.my_dice.modifiers)


@card("LEG 130", "Remove any character die whose value is 2 or less.")
@on_play
def mislead(do: Do) -> None:
    remove_one(do, do.dice.that("character").valued(most=2))


@card("LEG 131", "Exhaust a character of yours to gain 1 resource and draw 1 card.")
@on_play
def respite(do: Do) -> None:
    if do.exhaust(do.choose(do.my_characters.ready)):
        do.gain(1)
        do.draw()


@card("LEG 132", "Reroll dice in any pools, up to as many as you have upgrades in play.")
@on_play
def stronger_you_have_become(do: Do) -> None:
    do.reroll(do.choose_dice(do.dice, 0, len(do.my_cards.that("upgrade"))))


@card("LEG 133", "Remove any die that shows ranged or indirect damage.")
@on_play
def the_force_is_with_me(do: Do) -> None:
    remove_one(do, do.dice.showing("ranged", "indirect"))


@card(
    "LEG 136",
    "Play only if an opponent's characters are all damaged. Gain 1 resource.",
    only_if(opponents_all_damaged),
)
@on_play
def crackdown(do: Do) -> None:
    do.gain(1)


@card(
    "LEG 137",
    "Remove a die that shows any kind of damage. Then deal yourself its value as indirect damage.",
)
@on_play
def crash_landing(do: Do) -> None:
    if removed := remove_one(do, do.dice.showing(*DAMAGE)):
        do.deal_indirect(removed.value, do.you)


@card("LEG 138", "Spot a Red character to discard any upgrade that is in play.")
@on_play
def law_and_order(do: Do) -> None:
    if do.spot("red", "character"):
        do.discard(do.choose(do.cards.that("upgrade")))


@card("LEG 139", "Spot a Red character to turn dice of yours, up to 2, to indirect damage.")
@on_play
def locked_and_loaded(do: Do) -> None:
    if do.spot("red", "character"):
        turn_some(do, do.my_dice, 2, "indirect")


@card(
    "LEG 140",
    "Roll a character die into your pool, off a character of yours of which you have another copy "
    "in play.",
)
@on_play
def reinforce(do: Do) -> None:
    copied = do.my_characters.where(lambda each: do.my_cards.titled(each.title).other_than(each))
    roll_one(do, copied.dice.on_card)


@card("LEG 141", "Deal an opponent 1 indirect damage for each exhausted character of yours.")
@on_play
def strength_in_numbers(do: Do) -> None:
    do.deal_indirect(len(do.my_characters.exhausted), do.opponent())


@card(
    "LEG 142",
    "Remove a die of yours that shows any kind of damage. Then deal half its value, rounded up, "
    "as damage to each character of one opponent's.",
)
@on_play
def sudden_impact(do: Do) -> None:
    if removed := remove_one(do, do.my_dice.showing(*DAMAGE)):
        do.deal(do.opponent().characters, half_rounded_up(removed.value))


@card(
    "LEG 143",
    "Play only if the battlefield is under your control. Remove any die.",
    NEEDS_BATTLEFIELD,
)
@on_play
def superior_position(do: Do) -> None:
    remove_one(do, do.dice)


@card("LEG 144", "Resolve a die of yours that shows indirect damage as if it showed ranged damage.")
@on_play
def target_intel(do: Do) -> None:
    do.resolve_one(do.my_dice.showing("indirect"), as_if="ranged")


@card("LEG 147", "Reroll a die of an opponent's. If it rolls a blank, take 1 of their resources.")
@on_play
def bamboozle(do: Do) -> None:
    if (die := reroll_one(do, do.their_dice)) and die.symbol == "blank":
        do.take(1, die.controller)


@card(
    "LEG 148",
    "Deal an opponent's character 1 damage. Then that opponent may discard a card from hand to "
    "repeat all of this as their own effect.",
)
@on_play
def cantina_brawl(do: Do) -> None:
    while victim := do.choose_to_damage(do.their_cards):
        rival = victim.controller
        if not do.deal(victim, 1):
            break
        # Each blow is a resolution of its own, so that its choices are answered separately.
        do = do.acting(rival).afresh()
        if not do.discard(do.may_choose(do.hand)):
            break


def _lately_resolved(do: Do) -> list[Symbol | None]:
    ways = ((foe, way) for foe in do.you.opponents for way in do.last_turn(Resolved, foe))
    return [way.symbol for foe, way in ways if way.actor is foe]


@card(
    "LEG 149",
    "Resolve a die of yours that shows any kind of damage. Its value is increased by 2 if an "
    "opponent resolved a die for that kind of damage in their last turn this round.",
)
@on_play
def counter_strike(do: Do) -> None:
    die = do.choose(do.resolvable(do.my_dice, *DAMAGE))
    ways = do.ways(die, DAMAGE) if die else []
    for way in ways:
        way.bonus += 2 if way.symbol in _lately_resolved(do) else 0
    do.resolve_one_way(ways)


@card("LEG 150", "Heal one of your characters by 2, and deal yourself 2 indirect damage.")
@on_play
def dangerous_maneuver(do: Do) -> None:
    do.heal(do.choose(do.my_characters), 2)
    do.deal_indirect(2, do.you)


@card(
    "LEG 151", "Spot a Yellow character to remove any dice, up to 2, whose values total 3 or less."
)
@on_play
def entangle(do: Do) -> None:
    if do.spot("yellow", "character"):
        do.remove(do.choose_some(do.dice, 0, 2, valid=lambda dice: Dice(dice).value <= 3))


@card(
    "LEG 152",
    "Choose and reroll a character die of yours and a character die of an opponent's. Then deal 2 "
    "damage to the character whose die rolled the lower value, or to both on a tie.",
)
@on_play
def face_off(do: Do) -> None:
    chosen = [do.choose(pool.that("character")) for pool in (do.my_dice, do.their_dice)]
    if rerolled := do.reroll(filter(None, chosen)).at_least(2):
        lowest = with_lowest_value(rerolled.items)
        do.deal(do.characters.where(lambda each: any(die.card is each for die in lowest)), 2)


@card(
    "LEG 153",
    "Give an opponent control of the battlefield, which you must control, to remove a die that "
    "shows any kind of damage.",
)
@on_play
def hasty_exit(do: Do) -> None:
    if do.has_battlefield and do.take_battlefield(do.opponent()):
        remove_one(do, do.dice.showing(*DAMAGE))


@card(
    "LEG 154",
    "Ambush. Choose a character or support of an opponent's. They must activate it if they can.",
    AMBUSH,
)
@on_play
def lure(do: Do) -> None:
    if target := do.choose(do.their_cards.any_of("character", "support")):
        do.acting(target.controller).activate(target)


@card(
    "LEG 155",
    "Play a weapon out of your hand, at its cost, on a character of yours. You may activate that "
    "character.",
)
@on_play
def quick_draw(do: Do) -> None:
    play = do.play_one(do.playable_hand.that("weapon", "upgrade"), do.my_characters, wait=True)
    if play and play.host and do.may(do.activatable([play.host])):
        do.activate(play.host)


@card(
    "LEG 156",
    "Remove as many character dice of yours as any support or upgrade in play costs to discard it.",
)
@on_play
def vandalize(do: Do) -> None:
    dice = do.my_dice.that("character")
    within_reach = do.cards.any_of("support", "upgrade").costing(most=len(dice))
    target = do.choose(within_reach)
    if target and do.remove(do.choose_dice(dice, target.cost, target.cost)):
        do.discard(target)


@card("LEG 157", "Spot a Yellow character to gain a resource. Every opponent may draw 1 card.")
@on_play
def well_connected(do: Do) -> None:
    if do.spot("yellow", "character"):
        do.gain(1)
    for player in do.in_turn_order:
        if do.you.opposes(player.you) and player.may():
            player.draw()


@card("LEG 158", "Ambush. Remove up to 3 dice that show melee damage.", AMBUSH)
@on_play
def defend(do: Do) -> None:
    do.remove(do.choose_dice(do.dice.showing("melee"), 0, 3))


@card("LEG 159", "Ambush. Remove up to 3 dice that show ranged damage.", AMBUSH)
@on_play
def dive(do: Do) -> None:
    do.remove(do.choose_dice(do.dice.showing("ranged"), 0, 3))


@card("LEG 160", "Remove 1 shield from every character, yours included.")
@on_play
def ice_storm(do: Do) -> None:
    do.remove_shields(do.characters, 1)


@card(
    "LEG 161",
    "Deal an opponent's character 1 damage for each extra action that this opponent took in their "
    "last turn this round.",
)
@on_play
def no_cheating(do: Do) -> None:
    if target := do.choose_to_damage(do.their_cards):
        actions = do.last_turn(Acted, target.controller)
        do.deal(target, sum(act.extra and act.actor is target.controller for act in actions))


@card("LEG 162", "Remove any die that shows indirect damage.")
@on_play
def shelter(do: Do) -> None:
    remove_one(do, do.dice.showing("indirect"))
