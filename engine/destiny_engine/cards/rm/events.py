"""Redemption events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    SYMBOLS,
    Dealt,
    Dice,
    Do,
    PhaseEnded,
    Removed,
    Rolled,
    after,
    card,
    costs_less,
    on_play,
    only_if,
    refers_to,
    remove_one,
    resolve_as_another_symbol,
    roll_one,
    set_aside_copies,
    share_a_color,
    share_a_subtype,
    spots_two,
    stays_in_play,
    turn_one,
    when,
    with_lowest_value,
)


@card(
    "RM 7",
    "Exhaust a witch character of yours to have 3 set-aside Nightsister Zombies (SoH 4) join your "
    "team. They are defeated after the action phase ends.",
    refers_to("SoH 4"),
)
@on_play
def chant_of_resurrection(do: Do) -> None:
    if do.exhaust(do.choose(do.my_characters.that("witch").ready)):
        risen = do.put_into_play(set_aside_copies(do, "SoH 4", 3)).items
        stays = {zombie: stays_in_play(zombie) for zombie in risen}
        phase_ends = after(PhaseEnded, when.action_phase)
        do.later(phase_ends(lambda do, _: do.defeat([each for each in risen if stays[each]()])))


@card(
    "RM 8",
    "Before you play it, it costs 1 less if any opponent's character has a downgrade. Exhaust a "
    "Blue character of yours to deal an opponent's character 3 damage. Then, if that one is "
    "defeated, heal a Blue character of yours of 5 damage.",
    costs_less(lambda do, _: 1 if do.their_characters.carrying("downgrade") else 0),
)
@on_play
def force_drain(do: Do) -> None:
    if do.exhaust(do.choose(do.my_characters.that("blue").ready)):
        victim = do.choose_to_damage(do.their_cards)
        if victim and do.deal(victim, 3) and victim.defeated:
            do.heal(do.choose(do.my_characters.that("blue")), 5)


@card(
    "RM 9",
    "Spot an Inquisitor or a Sith to choose a symbol and reroll up to 3 dice of one opponent. "
    "Remove each of them that shows that symbol, and turn each of the others to a blank.",
)
@on_play
def your_powers_are_weak(do: Do) -> None:
    if do.spot("inquisitor") or do.spot("sith"):
        symbol = do.choose_word(SYMBOLS)
        dice = do.choose_dice(do.opponent().pool, 0, 3)
        do.reroll(dice)
        do.remove(dice.showing(symbol))
        do.turn(dice.not_showing(symbol), "blank")


@card(
    "RM 17",
    "Spend up to 2 resources. For each, resolve a non-unique Red character die of yours that shows "
    "damage against every character of one opponent.",
)
@on_play
def enfilading_fire(do: Do) -> None:
    def guns() -> Dice:
        return do.my_dice.that("non-unique", "red", "character").showing(*DAMAGE)

    count = do.choose_number(min(2, do.you.resources))
    if count and do.spend(count):
        foe = do.opponent()
        do.resolve_many(guns, count, least=count, opponent=foe, against=foe.characters)


@card(
    "RM 18",
    "If an opponent removed a Red die of yours in their last turn, roll that die into your pool. "
    "Either way, take control of the battlefield.",
)
@on_play
def offensive_position(do: Do) -> None:
    removals = do.last_turn(Removed, *do.you.opponents)
    lost = [each.die for each in removals if when.by_opponent(do, each) and each.pool is do.you]
    roll_one(do, Dice().plus(lost).that("red"))
    do.take_battlefield()


@card(
    "RM 19",
    "Deal 3 damage to each of any number of non-unique Red characters of yours, and ready them.",
)
@on_play
def reckless_charge(do: Do) -> None:
    chargers = do.choose_cards(do.my_characters.that("non-unique", "red"))
    do.deal(chargers, 3)
    do.ready(chargers)


@card("RM 20", "Exhaust 2 non-unique Red characters of yours. Then gain 2 resources.")
@on_play
def salvage_the_assault(do: Do) -> None:
    if do.exhaust(do.choose_cards(do.my_characters.that("non-unique", "red").ready, 2, 2)):
        do.gain(2)


@card("RM 30", "Give 1 of your resources to an opponent to deal them 3 indirect damage.")
@on_play
def everybody_profits(do: Do) -> None:
    opponent = do.opponent()
    if do.give(1, opponent):
        do.deal_indirect(3, opponent)


@card(
    "RM 31",
    "Take 1 resource from an opponent. Spot a scoundrel or a pirate to remove a die of an "
    "opponent's whose value is 2 or less.",
)
@on_play
def salvage_run(do: Do) -> None:
    do.take(1, do.opponent())
    if do.spot("scoundrel") or do.spot("pirate"):
        remove_one(do, do.their_dice.valued(most=2))


@card(
    "RM 32",
    "Ambush. Force an opponent to activate a character of theirs that you choose. Then you may "
    "activate a pirate character of yours.",
    AMBUSH,
)
@on_play
def triple_dark_attack(do: Do) -> None:
    target = do.choose(do.their_characters.ready)
    if target and do.acting(target.controller).activate(target):
        do.activate(do.may_choose(do.activatable(do.my_characters.that("pirate"))))


@card(
    "RM 42",
    "Spot 2 Blue characters to resolve a die of yours that shows a shield as any other symbol.",
)
@on_play
def force_mirage(do: Do) -> None:
    if spots_two(do, "blue"):
        resolve_as_another_symbol(do, do.my_dice.showing("shield"))


@card(
    "RM 43",
    "Choose a Blue die in your pool. Remove up to 2 dice, anyone's, whose combined value is no "
    "more than 1 above that die's value.",
)
@on_play
def force_reflexes(do: Do) -> None:
    if die := do.choose(do.my_dice.that("blue")):
        most = die.value + 1
        do.remove(do.choose_dice(do.dice, 0, 2, valid=lambda dice: Dice(dice).value <= most))


@card(
    "RM 44",
    "Spot a Blue character of 17 or more points to either exhaust any non-unique card, or remove "
    "any non-unique die.",
)
@on_play
def move_along(do: Do) -> None:
    if do.spot("blue", "character").where(lambda each: each.points >= 17):
        if do.either("exhaust a card", "remove a die"):
            do.exhaust(do.choose(do.cards.that("non-unique").ready))
        else:
            remove_one(do, do.dice.that("non-unique"))


@card(
    "RM 45",
    "Give an apprentice character of yours 3 shields. Either way, a set-aside Jedi Trials (CM 65) "
    "joins your team.",
    refers_to("CM 65"),
)
@on_play
def you_will_go_to_the_dagobah_system(do: Do) -> None:
    do.give_shields(do.choose(do.my_characters.that("apprentice")), 3)
    do.put_into_play(do.you.aside.printed_as("CM 65").first(1))


@card(
    "RM 55",
    "Activate a character of yours that has Guardian. This turn, after its Guardian removes a die, "
    "deal any character as much damage as that die's value.",
)
@on_play
def heroic_protector(do: Do) -> None:
    guardians = do.my_characters.where(lambda each: "guardian" in each.keywords)
    if hero := do.choose(do.activatable(guardians)):
        guards = after(Removed, when.by_keyword("guardian"), lambda _, e: e.by.source is hero)
        do.lasting(guards(lambda do, e: do.deal_to_one(e.value)), until=when.end_of_turn)
        do.activate(hero)


@card(
    "RM 69",
    "Play only if your team's characters all share a color. Give 1 of your resources to an "
    "opponent to remove up to 3 dice of theirs that show damage.",
    only_if(lambda do: share_a_color(do.my_characters)),
)
@on_play
def lets_make_a_deal(do: Do) -> None:
    opponent = do.opponent()
    if do.give(1, opponent):
        do.remove(do.choose_dice(opponent.pool.showing(*DAMAGE), 0, 3))


def _was_attacked_last_turn(do: Do) -> bool:
    return any(
        hit.actor is opponent and hit.card.controller is do.you and hit.card.has("character")
        for opponent in do.you.opponents
        for hit in do.last_turn(Dealt, opponent)
    )


@card(
    "RM 70",
    "Play only if, in their last turn, an opponent dealt damage to a character of yours. Spot a "
    "Yellow character to remove a die of an opponent's whose value is 2 or less.",
    only_if(_was_attacked_last_turn),
)
@on_play
def rallying_cry(do: Do) -> None:
    if do.spot("yellow", "character"):
        remove_one(do, do.their_dice.valued(most=2))


@card(
    "RM 74",
    "Spot a Blue character to turn a die of yours to a special. Then you may resolve that die.",
)
@on_play
def harness_the_force(do: Do) -> None:
    if do.spot("blue", "character") and (die := turn_one(do, do.my_dice, "special")):
        do.may_resolve(die)


@card(
    "RM 75",
    "Spot a Blue character that has 2 weapons to reroll any 2 dice. Then remove whichever of them "
    "has the lower value. You choose in a tie.",
)
@on_play
def rising_whirlwind(do: Do) -> None:
    if do.spot("blue", "character").where(lambda each: len(each.upgrades.that("weapon")) >= 2):
        dice = do.choose_dice(do.dice, 2, 2)
        if do.reroll(dice):
            remove_one(do, with_lowest_value(dice))


@card(
    "RM 80",
    "Remove any die. Then, if your team's characters all share a subtype, you may remove another "
    "die, which must differ from the first in both symbol and value.",
)
@on_play
def power_of_the_tribe(do: Do) -> None:
    if first := do.choose(do.dice):
        unlike = do.dice.not_showing(first.symbol).where(lambda die: die.value != first.value)
        if do.remove(first) and share_a_subtype(do.my_characters):
            do.remove(do.may_choose(unlike.in_pool))


small_battles_won = card(
    "RM 81",
    "Resolve a Red die of yours whose value is 1, and leave it in your pool.",
    on_play(lambda do: do.resolve_one(do.my_dice.that("red").with_value(1), afterwards="stay")),
)


@card(
    "RM 82",
    "Give an opponent control of the battlefield to distribute shields among your characters as "
    "you wish, one for each Red character that you can spot.",
)
@on_play
def tactical_retreat(do: Do) -> None:
    if do.has_battlefield and do.take_battlefield(do.opponent()):
        do.distribute_shields(len(do.spot("red", "character")), do.my_characters)


@card(
    "RM 90",
    "Spot a Yellow character to remove up to 2 dice, anyone's, that were rolled into a pool in the "
    "previous turn.",
)
@on_play
def headstrong(do: Do) -> None:
    if do.spot("yellow", "character"):
        rolls = do.previous_turn(Rolled)
        fresh = [roll.die for roll in rolls if not roll.reroll]
        do.remove(do.choose_dice(do.dice.where(lambda die: die in fresh), 0, 2))


@card(
    "RM 91",
    "Resolve a die of yours that shows disrupt. Then you and the opponent that it was resolved "
    "against switch resources.",
)
@on_play
def unfair_trade(do: Do) -> None:
    way = do.resolve_one(do.my_dice, "disrupt")
    if way and way.opponent:
        do.swap_resources(way.opponent)


@card("RM 96", "Spot a character of 17 or more points to remove a die of an opponent's.")
@on_play
def fury(do: Do) -> None:
    if any(each.points >= 17 for each in do.spot("character")):
        remove_one(do, do.their_dice)
