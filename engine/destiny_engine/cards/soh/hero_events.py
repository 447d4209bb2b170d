"""Spark of Hope hero events."""

from collections.abc import Callable

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    Cards,
    Die,
    Do,
    PhaseBegan,
    Side,
    Taken,
    activate_in_order,
    activate_one,
    after,
    before,
    card,
    costs_less,
    on_play,
    only_if,
    split_in_two,
    spot_by_subtype,
    stays_in_play,
    turn_one,
    turn_some,
    turnable,
    when,
)


@card("SoH 61", "Defeat a character of yours to share out 3 shields among your characters.")
@on_play
def destiny_fulfilled(do: Do) -> None:
    if do.defeat(do.choose(do.my_characters)):
        do.distribute_shields(3, do.my_characters)


def _show_hand_and_gain(do: Do) -> None:
    do.reveal(do.hand)
    do.gain(1)


@card(
    "SoH 62",
    "You reveal your hand and gain 1 resource. Each opponent may do the same: both parts or "
    "neither.",
)
@on_play
def exchange_of_information(do: Do) -> None:
    _show_hand_and_gain(do)
    for each in do.in_turn_order:
        if do.you.opposes(each.you) and each.may():
            _show_hand_and_gain(each)


def _stands_alone_under_fire(do: Do) -> bool:
    threatened = any(len(each.pool.showing(*DAMAGE)) >= 3 for each in do.you.opponents)
    return len(do.my_characters) == 1 and threatened


@card(
    "SoH 63",
    "Play only if you have exactly one character, and 3 or more of one opponent's dice show "
    "damage. Ready any character.",
    only_if(_stands_alone_under_fire),
)
@on_play
def heroic_stand(do: Do) -> None:
    do.ready(do.choose(do.characters.exhausted))


def _can_differ(do: Do, taken: list[int | None], dice: list[Die]) -> bool:
    return not dice or bool(do.faces(dice[0], where=_leaves_room(do, taken, dice[1:])))


def _leaves_room(do: Do, taken: list[int | None], rest: list[Die]) -> Callable[[Side], bool]:
    """A test that a side's value is new, and lets the rest of the dice turn to new values too."""
    return lambda side: side.value not in taken and _can_differ(do, [*taken, side.value], rest)


@card("SoH 64", "Choose up to 4 dice of yours and turn them all, so that no two show one value.")
@on_play
def humble_service(do: Do) -> None:
    dice = do.choose_dice(do.my_dice, 0, 4, valid=lambda dice: _can_differ(do, [], dice))
    for index, die in enumerate(dice):
        taken: list[int | None] = [each.value for each in dice[:index]]
        do.turn(die, where=_leaves_room(do, taken, dice[index + 1 :]))


@card(
    "SoH 65",
    "Spot a Jedi to choose any player's pool, whose dice an opponent splits into 2 groups of any "
    "size. Either remove the whole of one group, or turn any number of one group's dice as you "
    "like.",
)
@on_play
def jedi_mind_trick(do: Do) -> None:
    if do.spot("jedi") and (pool := do.player().pool):
        listed, rest = split_in_two(do.acting(do.opponent()), pool)
        removes = do.either("remove a group", "turn dice in a group")
        group = listed if do.either("the listed dice", "the other dice") else rest
        if removes:
            do.remove(group)
        else:
            turn_some(do, group, None)


@card(
    "SoH 66",
    "Spot an apprentice or Jedi to move as many shields as you like, off any characters and onto "
    "any others. They may be any player's.",
)
@on_play
def moving_rocks(do: Do) -> None:
    if do.spot("apprentice") or do.spot("jedi"):
        givers = do.choose_cards(do.characters.shielded)
        amounts = [do.choose_number(giver.shields, 1) for giver in givers]
        moved = [do.remove_shields(*pair).amount for pair in zip(givers, amounts, strict=True)]
        for giver, amount in zip(givers, moved, strict=True):
            do.distribute_shields(amount, do.characters.other_than(giver), moved=True)


@card("SoH 67", "Every Blue character of yours is given 1 shield.")
@on_play
def yodas_protection(do: Do) -> None:
    do.give_shields(do.my_characters.that("blue"), 1)


@card(
    "SoH 79",
    "Activate as many droids of yours as you like, characters and supports alike. Then draw a card "
    "if that was 3 or more.",
)
@on_play
def droids_day_out(do: Do) -> None:
    if len(activate_in_order(do, do.my_cards.that("droid"))) >= 3:
        do.draw()


@card(
    "SoH 80",
    "Turn a non-droid character die of yours to any side. Then you may turn a droid die of yours "
    "to match its symbol and value.",
)
@on_play
def happy_beeps(do: Do) -> None:
    if die := turn_one(do, do.my_dice.that("character").without("droid")):
        droids = turnable(do, do.my_dice.that("droid"), die.symbol, value=die.value)
        do.turn(do.may_choose(droids), die.symbol, value=die.value)


@card(
    "SoH 81",
    "Defeat a leader character of yours, and discard a vehicle of yours from play. Then discard a "
    "vehicle that an opponent has in play, if any, and deal them indirect damage equal to the "
    "total cost of the vehicles discarded.",
)
@on_play
def lightspeed_assault(do: Do) -> None:
    defeated = do.defeat(do.choose(do.my_characters.that("leader")))
    wrecked = do.discard(do.choose(do.my_cards.that("vehicle")))
    if defeated and wrecked:
        opponent = do.opponent()
        rammed = do.discard(do.choose(opponent.cards.that("vehicle")))
        do.deal_indirect(sum(each.cost for each in wrecked.items + rammed.items), opponent)


@card(
    "SoH 82",
    "Spot any number of characters with a remaining health of 3 or less, to remove one die for "
    "each, from any pools.",
)
@on_play
def our_situation_is_desperate(do: Do) -> None:
    spotted = do.choose_cards(do.spot("character").where(lambda each: each.remaining_health <= 3))
    do.remove(do.choose_dice(do.dice, len(spotted), len(spotted)))


@card(
    "SoH 84",
    "It costs 1 less for each of your defeated characters. Reroll as many dice of yours as you "
    "like. Then resolve as many dice of yours as you like.",
    costs_less(lambda do, _: len(do.you.defeated)),
)
@on_play
def spark_of_hope(do: Do) -> None:
    if do.reroll(do.choose_dice(do.my_dice)):
        do.resolve_many(lambda: do.my_dice)


@card(
    "SoH 85",
    "Play a vehicle for free out of an opponent's discard pile. After the upkeep phase begins, "
    "it is discarded from play.",
)
@on_play
def take_control(do: Do) -> None:
    wrecks = Cards(each for player in do.you.opponents for each in player.discard_pile)
    if play := do.play_one(wrecks.that("vehicle"), free=True):
        stayed = stays_in_play(play.card)
        upkeep_begins = after(PhaseBegan, when.upkeep_phase)
        do.later(upkeep_begins(lambda do, _: stayed() and do.discard(play.card)))


@card(
    "SoH 101",
    "Ambush. Activate either one non-elite character of yours, or up to 3 Ewok characters of "
    "yours.",
    AMBUSH,
)
@on_play
def ewok_ambush(do: Do) -> None:
    if do.either("activate a non-elite character", "activate up to 3 Ewoks"):
        activate_one(do, do.my_characters.where(lambda each: not each.elite))
    else:
        activate_in_order(do, do.my_characters.that("ewok"), 3)


def _pay_to_block(they: Do) -> Callable[[Do, Taken], None]:
    left = 3

    def block(_: Do, damage: Taken) -> None:
        nonlocal left
        amounts = filter(they.can_spend, range(min(left, damage.amount) + 1))
        if (amount := they.may_choose(amounts, left and they.can_spend(1))) and they.spend(amount):
            left -= amount
            damage.block(amount)

    return block


@card(
    "SoH 102",
    "Exhaust an Ewok character of yours to deal an opponent 3 indirect damage. They may spend up "
    "to 3 resources, each of which blocks 1 of it.",
)
@on_play
def glider_attack(do: Do) -> None:
    if do.exhaust(do.choose(do.my_characters.that("ewok").ready)):
        they = do.acting(do.opponent())
        offer = before(Taken, lambda _, damage: damage.by is do and not damage.unblockable)
        they.lasting(offer(_pay_to_block(they)), until=when.end_of_turn)
        do.deal_indirect(3, they.you)


@card(
    "SoH 103",
    "Spot a vehicle support to end the action phase. This event is set aside either way.",
)
@on_play
def jump_to_lightspeed(do: Do) -> None:
    if do.spot("vehicle", "support"):
        do.end_action_phase()
    do.set_aside(do.this)


@card(
    "SoH 104",
    "Play a droid support out of your discard pile. Then play on it up to 3 upgrades with Modify "
    "droid out of that pile, each for 1 less.",
)
@on_play
def reassemble(do: Do) -> None:
    if play := do.play_one(do.discard_pile.that("droid", "support"), wait=True):
        upgrades = do.discard_pile.that("upgrade")
        mods = upgrades.where(lambda each: "droid" in (do.modified_by(each) or ()))
        for mod in do.choose_some(do.playable(mods, [play.card], discount=1), 0, 3, ordered=True):
            do.play(mod, [play.card], discount=1, wait=True)


@card(
    "SoH 110",
    "Spot any number of characters with one subtype in common, to heal any one character by 1 "
    "damage for each.",
)
@on_play
def support_of_the_tribe(do: Do) -> None:
    tribes = [set(each) for each in spot_by_subtype(do)]
    options = do.spot("character").where(lambda each: any(each in tribe for tribe in tribes))
    if spotted := do.choose_cards(options, valid=lambda some: any(map(set(some).issubset, tribes))):
        do.heal(do.choose(do.characters), len(spotted))
