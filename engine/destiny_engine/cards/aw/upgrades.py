"""Awakenings upgrades."""

from collections.abc import Callable

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    NOT_DAMAGE,
    REDEPLOY,
    Condition,
    Defeated,
    Die,
    DieText,
    Do,
    Effect,
    Played,
    Resolved,
    RoundEnded,
    Taken,
    action,
    after,
    before,
    card,
    carry_out,
    deal_two_unblockable,
    discard_this_from_play,
    force_removal,
    force_to_deal,
    formerly,
    grants_keyword,
    instead,
    is_attached_character,
    may_draw,
    needs_spotted,
    only_on,
    other_dice,
    remove_one,
    remove_this_die,
    special,
    stays_in_play,
    turn_one,
    when,
)


@card(
    "AW 7",
    "Red character only. Special: choose a Red die. If the die is yours, resolve it with its value "
    "increased by 2. If it is an opponent's, remove it.",
    only_on("red"),
)
@special
def commanding_presence(do: Do) -> None:
    die = do.choose(other_dice(do, do.my_dice.plus(do.their_dice)).that("red"))
    if die in do.their_dice:
        do.remove(die)
    else:
        do.resolve(die, bonus=2)


@card(
    "AW 8",
    "Redeploy. Special: an opponent must deal 2 damage, shared among their characters as they "
    "wish.",
    REDEPLOY,
)
@special
def f_11d_rifle(do: Do) -> None:
    force_to_deal(do, do.opponent(), 2)


@card(
    "AW 13",
    "Blue character only. Special: deal 1 unblockable damage to any character but the attached "
    "one. Then you may turn one die to any side: a character die of the character that you hit, or "
    "the die of an upgrade on it.",
    only_on("blue"),
)
@special
def force_choke(do: Do) -> None:
    target = do.choose_to_damage(do.cards.other_than(do.host))
    if target and do.deal(target, 1, unblockable=True):
        do.turn(do.may_choose(other_dice(do, target.all_dice).any_of("character", "upgrade")))


@card(
    "AW 14",
    "Blue character only. Action: remove its die to turn any one die to a blank.",
    only_on("blue"),
)
@action
def immobilize(do: Do) -> None:
    if remove_this_die(do):
        turn_one(do, do.dice, "blank")


@card(
    "AW 15",
    "Blue character only. Special: deal a character 2 damage. If shields block any of that, its "
    "die is rerolled instead of being removed from your pool.",
    only_on("blue"),
)
@special
def kylo_rens_lightsaber(do: Do) -> None:
    target = do.choose_to_damage()
    if target and any(hit.shielded for hit in do.hit({target: 2})):
        do.reroll_instead()


@card(
    "AW 16",
    "Special: switch it with a Blue ability upgrade from your hand, ignoring that card's play "
    "restrictions. Then you may spend 1 resource to roll the new upgrade's die into your pool, if "
    "able.",
)
@special
def sith_holocron(do: Do) -> None:
    # An opponent's Holocron cannot go to your hand, so there is nothing to switch.
    if not do.host or do.this.owner is not do.you:
        return
    ability = do.choose(do.hand.that("blue", "ability", "upgrade"))
    switched = ability and do.return_to_hand(do.this) and do.put_into_play(ability, do.host)
    if ability and switched and ability.dice.on_card and do.may_spend(1):
        do.roll(ability.dice.on_card)


@card("AW 17", "Special: deal every character of one opponent 2 damage. Discard it from play.")
@special
def infantry_grenades(do: Do) -> None:
    do.deal(do.opponent().characters, 2)
    discard_this_from_play(do)


def _put_out_a_contract(do: Do, timing: Callable[..., Condition[RoundEnded]]) -> None:
    victim = do.may_choose(do.characters, do.can_spend(5))
    if victim and do.spend(5):
        stayed = stays_in_play(victim)
        round_ends = timing(RoundEnded, lambda do, _: stayed())
        do.later(round_ends(lambda do, _: do.defeat(victim)))


crime_lord = card(
    "AW 23",
    "Yellow character only. Special: you may spend 5 resources to choose any character. Before "
    "this round ends, that character is defeated.",
    only_on("yellow"),
    special(lambda do: _put_out_a_contract(do, before)),
)


crime_lord_formerly = formerly(
    "AW 23",
    "Yellow character only. Special: you may spend 5 resources to choose any character. After this "
    "round ends, that character is defeated.",
    only_on("yellow"),
    special(lambda do: _put_out_a_contract(do, after)),
    until="ffg-1.7",
)


@card("AW 24", "Special: choose up to 3 different characters, and deal each 1 damage.")
@special
def flame_thrower(do: Do) -> None:
    do.deal(do.choose_cards(do.open_to(None), 0, 3), 1)


@card(
    "AW 25",
    "Redeploy. Special: remove a die of yours that shows melee damage to deal a character 3 "
    "damage.",
    REDEPLOY,
)
@special
def gaffi_stick(do: Do) -> None:
    if remove_one(do, do.my_dice.showing("melee")):
        do.deal_to_one(3)


@card(
    "AW 26",
    "Special: remove every shield from any one character. You may spend 1 resource to remove one "
    "die: a character die of that character, or the die of an upgrade on it.",
)
@special
def on_the_hunt(do: Do) -> None:
    if target := do.choose(do.characters):
        do.remove_shields(target)
        die = do.may_choose(other_dice(do, target.all_dice), do.can_spend(1))
        if die and do.spend(1):
            do.remove(die)


@card(
    "AW 33",
    "Special: look at the hand of an opponent, and discard its cheapest card. You break any tie.",
)
@special
def scout(do: Do) -> None:
    opponent = do.opponent()
    costs = {each: do.cost_of(each, opponent) for each in do.look_at(opponent.hand)}
    do.discard(do.choose(each for each in costs if costs[each] == min(costs.values())))


@card(
    "AW 39",
    "Blue character only. Special: give 3 shields, shared among your characters as you wish.",
    only_on("blue"),
)
@special
def force_protection(do: Do) -> None:
    do.distribute_shields(3, do.my_characters)


@card(
    "AW 40",
    "After you play it, give the attached character 1 shield. In the game's first round, give 2 "
    "instead.",
)
@after(Played, when.you_play_this)
def jedi_robes(do: Do, _: Played) -> None:
    do.give_shields(do.character, 2 if do.round == 1 else 1)


@card(
    "AW 41",
    "Blue character only. Special: give any character 2 shields, or else deal any character 2 "
    "unblockable damage.",
    only_on("blue"),
)
@special
def luke_skywalkers_lightsaber(do: Do) -> None:
    if do.either("give 2 shields", "deal 2 unblockable damage"):
        do.give_shields(do.choose(do.characters), 2)
    else:
        deal_two_unblockable(do)


@card(
    "AW 42",
    "Blue character only. Before the attached character is defeated, it becomes a support, which "
    "starts ready. It stays one for the rest of the game.",
    only_on("blue"),
)
@before(Defeated, when.attached_character)
def one_with_the_force(do: Do, _: Defeated) -> None:
    if do.become(do.this, "support"):
        do.ready(do.this)


@card("AW 44", "Special: remove any one die that shows damage.")
@special
def reys_staff(do: Do) -> None:
    remove_one(do, do.dice.showing(*DAMAGE))


@card("AW 50", "The shields that its die gives can be shared among your characters as you wish.")
@DieText
def diplomatic_immunity(do: Do, way: Resolved) -> None:
    if way.symbol == "shield":
        way.effect = lambda do, value: do.distribute_shields(value, do.my_characters)


@card(
    "AW 51",
    "Ambush. After you play it, an opponent must remove a die of theirs, which they choose.",
    AMBUSH,
)
@after(Played, when.you_play_this)
def dl_44_heavy_blaster_pistol(do: Do, _: Played) -> None:
    force_removal(do, 1)


@card("AW 52", "Special: reroll up to 2 dice of one opponent.")
@special
def infiltrate(do: Do) -> None:
    do.reroll(do.choose_dice(other_dice(do, do.opponent().pool), 0, 2))


iqa_11_blaster_rifle = card(
    "AW 55", "Special: deal a character 2 unblockable damage.", special(deal_two_unblockable)
)


promotion = card(
    "AW 56",
    "Red character only. After you play it, you may draw a card.",
    only_on("red"),
    after(Played, when.you_play_this)(may_draw),
)


@card(
    "AW 57",
    "Blue character only. Special: remove any one die to deal a character as much damage as the "
    "value that it showed. A special or blank counts as 0.",
    only_on("blue"),
)
@special
def force_throw(do: Do) -> None:
    if removed := remove_one(do, other_dice(do, do.dice)):
        do.deal_to_one(removed.value)


@card(
    "AW 58",
    "You must spot a Blue character to play it. Special: choose and do two different ones of "
    "these: deal a character 1 damage; gain 1 resource; give any character 1 shield.",
    needs_spotted("blue", "character"),
)
@special
def force_training(do: Do) -> None:
    options: dict[str, Effect] = {
        "deal 1 damage": lambda do: do.deal_to_one(1),
        "gain 1 resource": lambda do: do.gain(1),
        "give 1 shield": lambda do: do.give_shields(do.choose(do.characters), 1),
    }
    carry_out(do, options, 2)


lightsaber = card(
    "AW 59",
    "Redeploy. Special: deal a character 2 unblockable damage.",
    REDEPLOY,
    special(deal_two_unblockable),
)


@card(
    "AW 60",
    "Blue character only. Special: deal a character of an opponent's as much damage as that "
    "opponent has cards in hand.",
    only_on("blue"),
)
@special
def mind_probe(do: Do) -> None:
    if target := do.choose_to_damage(do.their_cards):
        do.deal(target, len(target.controller.hand))


def _in_one_pool(dice: list[Die]) -> bool:
    return len({die.pool for die in dice}) <= 1


@card(
    "AW 61",
    "After you play it, you may reroll any number of dice, which must be all yours or all one "
    "opponent's.",
)
@after(Played, when.you_play_this)
def comlink(do: Do, _: Played) -> None:
    dice = do.my_dice.plus(do.their_dice)
    if do.may(leads_to=dice):
        do.reroll(do.choose_some(dice, valid=_in_one_pool))


@card("AW 62", "Special: turn a die of yours to any side that does not show damage.")
@special
def datapad(do: Do) -> None:
    turn_one(do, other_dice(do, do.my_dice), *NOT_DAMAGE)


holdout_blaster = card("AW 63", "Ambush. Redeploy.", AMBUSH, REDEPLOY)


@card(
    "AW 65",
    "Yellow character only. Special: resolve a special ability of any other card in play, as "
    "though that card were yours.",
    only_on("yellow"),
)
@special
def cunning(do: Do) -> None:
    # Borrowing another Cunning would only lead back to this same choice.
    others = do.cards.other_than(do.this, *do.cards.printed_as("AW 65"))
    do.use_special(do.choose(others.where(do.specials)))


@card(
    "AW 66",
    "Special: remove any one die that shows melee damage, and give the attached character 1 "
    "shield.",
)
@special
def jetpack(do: Do) -> None:
    remove_one(do, do.dice.showing("melee"))
    do.give_shields(do.character, 1)


@card(
    "AW 67",
    "You must spot a Yellow character to play it. Special: deal every character of one opponent 3 "
    "damage. Discard it from play.",
    needs_spotted("yellow", "character"),
)
@special
def thermal_detonator(do: Do) -> None:
    do.deal(do.opponent().characters, 3)
    discard_this_from_play(do)


personal_escort = card(
    "AW 78",
    "The attached character has Guardian.",
    grants_keyword("guardian", is_attached_character),
)


@card(
    "AW 90",
    "Action: if the attached character has no shields, exhaust it to give that character 1 shield.",
)
@action
def hidden_in_shadow(do: Do) -> None:
    if do.character and not do.character.shields and do.exhaust(do.this):
        do.give_shields(do.character, 1)


@card(
    "AW 102",
    "After you play it, you may remove a character die of an opponent's and place that on it. No "
    "character rolls the die, which goes back to its character only if this upgrade leaves play.",
)
@after(Played, when.you_play_this)
def prized_possession(do: Do, _: Played) -> None:
    do.hold(do.remove(do.may_choose(do.their_dice.that("character"))).items)


@card(
    "AW 137",
    "Yellow character only. Before the attached character would be defeated, instead heal 5 of its "
    "damage and discard this upgrade from play.",
    only_on("yellow"),
)
@instead(Defeated, when.attached_character)
def second_chance(do: Do, event: Defeated) -> None:
    event.cancel()
    do.heal(event.card, 5)
    do.discard(do.this)


@card(
    "AW 164",
    "After the attached character takes melee damage, discard this upgrade. Action: exhaust it to "
    "give the attached character 1 shield.",
    after(Taken, when.attached_character, lambda do, hit: hit.symbol == "melee")(
        lambda do, _: discard_this_from_play(do)
    ),
)
@action
def hunker_down(do: Do) -> None:
    if do.exhaust(do.this):
        do.give_shields(do.character, 1)
