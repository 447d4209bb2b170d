"""Covert Missions characters."""

from destiny_engine.dsl import (
    GUARDIAN,
    PILOTING,
    SYMBOLS,
    VALUELESS,
    Activated,
    Card,
    Do,
    Resolved,
    after,
    after_claiming_or_taking,
    before,
    card,
    grants_keyword,
    lowers_points,
    may_deal_one_indirect,
    may_include,
    power_action,
    when,
)


@card(
    "CM 3",
    "Up to 4 Blue hero cards with different titles may go in your deck. After you activate him, "
    "you may put a hero card from any discard pile under its owner's deck. If you do, deal a "
    "character 1 damage.",
    may_include("blue", "hero", up_to=4, different=True),
)
@after(Activated, when.you_activate_this)
def pong_krell(do: Do, _: Activated) -> None:
    heroic = [each for player in do.players for each in player.discard_pile.that("hero")]
    if do.put_on_bottom(do.may_choose(heroic)):
        do.deal_to_one(1)


commander_pyre = card(
    "CM 20",
    "When you claim or take the battlefield, you may deal an opponent 1 indirect damage.",
    *after_claiming_or_taking(may_deal_one_indirect),
)


_CHEAPER_DEATH_STAR = lowers_points(1, lambda do, mate: mate.has("death star", "plot"))


@card(
    "CM 21",
    "Your Death Star plot costs 1 point less. After you activate him, you may turn a die of "
    "yours to a side with a value of 1.",
    _CHEAPER_DEATH_STAR,
)
@after(Activated, when.you_activate_this)
def director_krennic(do: Do, _: Activated) -> None:
    do.turn(do.may_choose(do.my_dice.where(lambda die: do.faces(die, value=1))), value=1)


@card(
    "CM 23",
    "Guardian beside Director Krennic. Power action: turn its die to match another of yours.",
    grants_keyword(
        "guardian", lambda do, each: each is do.this and do.my_cards.titled("Director Krennic")
    ),
)
@power_action
def imperial_death_trooper(do: Do) -> None:
    die = do.choose(do.this_dice)
    if die and (model := do.choose(do.my_dice.other_than(die))):
        do.turn(die, model.symbol, value=model.value)


@card(
    "CM 24", "Piloting. Power action: turn the die of a Red vehicle that it is piloting.", PILOTING
)
@power_action
def imperial_pilot(do: Do) -> None:
    vehicle = do.this.piloting
    if vehicle and vehicle.has("red"):
        do.turn(do.choose(vehicle.dice.in_pool.that("support")))


pyke_sentinel = card("CM 40", "Guardian.", GUARDIAN)


def _joins_another_spectre(do: Do, mate: Card) -> object:
    return mate is do.this and do.my_characters.that("spectre").other_than(mate)


@card(
    "CM 55",
    "He costs 1 point less on a team with another Spectre. After you activate him, you may pick "
    "a symbol and a die. If you do, an opponent turns that die to a side without that symbol.",
    lowers_points(1, _joins_another_spectre),
)
@after(Activated, when.you_activate_this)
def kanan_jarrus(do: Do, _: Activated) -> None:
    if symbol := do.may_choose(SYMBOLS, do.dice):
        die = do.choose(do.dice)
        do.acting(do.opponent()).turn(die, *(each for each in (*SYMBOLS, None) if each != symbol))


def _dice_he_pilots(do: Do, way: Resolved) -> int:
    flown = way.dice.that("support").where(lambda die: die.card and do.this in die.card.pilots)
    return 0 if way.symbol in VALUELESS else len(flown)


@card(
    "CM 56",
    "Piloting. Your Death Star plot costs 1 point less. Before you resolve a support die of the "
    "vehicle that he pilots, you may add 1 to its value.",
    PILOTING,
    _CHEAPER_DEATH_STAR,
)
@before(Resolved, when.by_you, _dice_he_pilots)
def luke_skywalker(do: Do, way: Resolved) -> None:
    if do.may():
        way.bonus += _dice_he_pilots(do, way)
