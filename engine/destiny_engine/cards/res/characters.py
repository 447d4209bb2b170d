"""Resurgence characters."""

from destiny_engine.dsl import (
    BLUE_AFTER_SETUP,
    CHARM,
    RESILIENCE,
    YELLOW_AFTER_SETUP,
    Card,
    DieText,
    Do,
    Played,
    Removed,
    Resolved,
    after,
    card,
    may_include,
    may_include_color,
    other_dice,
    power_action,
    refers_to,
    special,
    team_up,
    turn_one,
    when,
)


def _call_a_sister(do: Do, _: Played) -> None:
    if do.may(do.spare_dice("AW 12")):
        do.roll_spare("AW 12")


@card(
    "RES 1",
    "Team Up 1: each other witch. Resilience. For each curse that you play, you may roll in a "
    "set-aside Nightsister die. Special: deal an opponent 1 indirect damage for each curse or Blue "
    "ability that you spot, 5 at most.",
    *team_up(1, lambda do, mate: mate is not do.this and mate.has("witch")),
    RESILIENCE,
    after(Played, when.you_play("curse"))(_call_a_sister),
    refers_to("AW 12"),
)
@special
def allya(do: Do) -> None:
    magick = do.spot("curse").plus(do.spot("blue", "ability"))
    do.deal_indirect(min(5, len(magick)), do.opponent())


@card(
    "RES 2",
    "Up to 4 hero events with different titles may go in your deck. Power action: play a card. A "
    "hero card then has you deal a character 1 damage, and a villain card turn a die to a blank.",
    may_include("hero", "event", up_to=4, different=True),
)
@power_action
def barriss_offee(do: Do) -> None:
    if play := do.play_one(do.hand_or_renewable, renew=True):
        if play.card.has("hero"):
            do.deal_to_one(1)
        if play.card.has("villain"):
            turn_one(do, do.dice, "blank")


def _pick_discards(do: Do, count: int) -> None:
    hand = do.opponent().hand
    if do.may(leads_to=hand):
        do.discard(do.choose_cards(do.look_at(hand), count, count))
    else:
        do.discard(do.at_random(hand, count))


def _you_resolve_his_discard(do: Do, way: Resolved) -> bool:
    return way.symbol == "discard" and when.this_die(do, way) and way.actor is do.this.controller


@card(
    "RES 14",
    "The first time each round that you resolve his discard side, you may see the opponent's hand "
    "and pick what they discard.",
)
@DieText
def crosshair(do: Do, way: Resolved) -> None:
    if when.first_each_round(_you_resolve_his_discard)(do, way):
        way.effect = _pick_discards


@card(
    "RES 18",
    "He is also Blue after setup. Power action: play a card, and you may then turn a character "
    "die to a value equal to its cost.",
    BLUE_AFTER_SETUP,
)
@power_action
def palpatine(do: Do) -> None:
    if play := do.play_one(do.hand_or_renewable, renew=True):
        do.turn(do.may_choose(do.dice.that("character")), value=play.cost)


def _is_rebel_cell(support: Card) -> bool:
    return support.has("trooper") or "partisan" in support.title.lower()


@card(
    "RES 60",
    "Charm. Up to 4 Yellow supports may go in your deck. Power action: play a support from your "
    "hand for 1 less, if it is a trooper or its title has the word partisan.",
    CHARM,
    may_include_color("yellow", "support", up_to=4),
)
@power_action
def mon_mothma(do: Do) -> None:
    do.play_one(do.hand.that("support").where(_is_rebel_cell), discount=1)


@card(
    "RES 70",
    "Red mods may go in your deck. Power action: play a mod from hand or discard pile for 1 less.",
    may_include_color("red", "mod"),
)
@power_action
def bix_caleen(do: Do) -> None:
    do.play_one(do.hand.plus(do.discard_pile).that("mod"), discount=1)


@card(
    "RES 72",
    "Resilience. When an opponent removes a character die of yours, you may remove one of their "
    "dice. Special: deal 2 unblockable damage, or 3 to a character with no die in a pool.",
    RESILIENCE,
    after(Removed, when.by_opponent, when.your_character_die)(
        lambda do, _: do.remove(do.may_choose(do.their_dice))
    ),
)
@special
def enfys_nest(do: Do) -> None:
    if target := do.choose(do.characters):
        do.deal(target, 2 if target.dice.in_pool else 3, unblockable=True)


@card(
    "RES 87",
    "Up to 4 downgrades in your deck may be of any affiliation and color. She is also Yellow after "
    "setup. Power action: reroll 2 dice. If their symbols then differ, deal 1 unblockable damage "
    "to a character that has a downgrade.",
    may_include("downgrade", up_to=4, any_color=True),
    YELLOW_AFTER_SETUP,
)
@power_action
def asajj_ventress(do: Do) -> None:
    dice = do.choose_dice(do.dice, 2, 2)
    if do.reroll(dice) and len(dice.symbols) == 2:
        do.deal(do.choose(do.characters.where(lambda each: each.downgrades)), 1, unblockable=True)


@card(
    "RES 88",
    "Resilience. Up to 4 Blue upgrades in your deck may be of any affiliation. Special: turn a "
    "die. If it is a villain die, a player of your choice discards 2 cards at random. If not, deal "
    "a character 2 damage.",
    RESILIENCE,
    may_include("blue", "upgrade", up_to=4),
)
@special
def count_dooku(do: Do) -> None:
    die = do.choose(other_dice(do, do.dice))
    do.turn(die)
    if die and die.has("villain"):
        do.discard_at_random(2, do.player())
    else:
        do.deal_to_one(2)
