"""Convergence characters."""

from destiny_engine.dsl import (
    DAMAGE,
    HITS_HARDER_WHEN_HURT,
    SYMBOLS,
    Ability,
    Allowance,
    Do,
    Effect,
    Removed,
    Resolved,
    Substitution,
    Trait,
    after,
    cannot,
    card,
    carry_out,
    grants_keyword,
    lowers_points,
    may_deal_one_indirect,
    power_action,
    printed,
    refers_to,
    roll_die_of,
    when,
)


@card(
    "CONV 18",
    "Damage on your trooper dice may be resolved as melee. Power action: roll in two set-aside "
    "First Order Stormtrooper dice.",
    refers_to("AW 2"),
    Substitution(lambda do, die: die.pool is do.you and die.has("trooper"), DAMAGE, "melee"),
)
@power_action
def captain_phasma(do: Do) -> None:
    do.roll_spare("AW 2", 2)


@card(
    "CONV 21",
    "Each droid costs your team 1 point less. Power action: reroll any of your droid dice.",
    lowers_points(1, lambda do, mate: mate.has("droid")),
)
@power_action
def general_grievous(do: Do) -> None:
    do.reroll(do.choose_dice(do.my_dice.that("droid")))


def _deploy(do: Do, *traits: Trait) -> None:
    if play := do.play_one(do.hand.that("support", *traits), wait=True):
        roll_die_of(do, play.card)


wat_tambor = card(
    "CONV 22",
    "Power action: play a Red support from hand and roll its die in.",
    power_action(lambda do: _deploy(do, "red")),
)


wat_tambor_as_printed = printed(
    "CONV 22",
    "Power action: play any support from hand and roll its die in.",
    power_action(_deploy),
)


def _dice_safe_from(*traits: Trait) -> Ability:
    return cannot(
        Removed,
        when.this_die,
        when.card_effect,
        when.opponents_effect,
        lambda do, event: event.by.this.has(*traits),
    )


def _wager(do: Do) -> None:
    if do.spend(1):
        symbol, die = do.choose(SYMBOLS), do.choose(do.dice)
        if die and do.reroll(die) and die.symbol == symbol:
            do.gain(2)


watto = card(
    "CONV 38",
    "Opposing Blue events cannot remove his character dice. Power action: pay 1, name a symbol "
    "and reroll a die. If it rolls that symbol, gain 2.",
    _dice_safe_from("blue", "event"),
    power_action(_wager),
)


watto_as_printed = printed(
    "CONV 38",
    "Opposing events cannot remove his character dice. Power action: pay 1, name a symbol and "
    "reroll a die. If it rolls that symbol, gain 2.",
    _dice_safe_from("event"),
    power_action(_wager),
)


@card(
    "CONV 56",
    "Power action: look at your top 4 cards, where you may play an upgrade. The rest go under "
    "your deck, and its bearer gets 1 shield if already a Jedi.",
)
@power_action
def mace_windu(do: Do) -> None:
    top = do.look_at(do.deck.first(4))
    play = do.play_one(top.that("upgrade"), optional=True)
    rest = top.where(lambda each: each.zone == "deck")
    do.put_on_bottom(do.choose_some(rest, len(rest), ordered=True, usual=list(rest)))
    if play and play.host and play.host.has("jedi"):
        do.give_shields(play.host, 1)


chewbacca = card(
    "CONV 88",
    "He has Guardian while you have another scoundrel. With 6 or more damage on him, each of "
    "his damage dice resolves at +1.",
    grants_keyword(
        "guardian", lambda do, each: each is do.this and do.spot("scoundrel").other_than(each)
    ),
    HITS_HARDER_WHEN_HURT,
)


_MAZ_OFFERS: dict[str, Effect] = {
    "deal 1 indirect damage": lambda do: do.deal_indirect(1, do.player()),
    "turn an opposing die": lambda do: do.turn(do.choose(do.their_dice)),
    "reroll your dice": lambda do: do.reroll(do.choose_dice(do.my_dice)),
    "draw a card": lambda do: do.draw(),
}


@card(
    "CONV 90",
    "Power action: an opponent does one of these, and you do two others. Deal a player 1 "
    "indirect damage, turn an opposing die, reroll any dice of one's own, or draw.",
)
@power_action
def maz_kanata(do: Do) -> None:
    taken: list[int] = []
    for chooser in (Do.of_card(do.this, do.opponent()), do, do):
        taken += carry_out(chooser, _MAZ_OFFERS, besides=taken)


def _from_both_sides(count: int) -> tuple[Ability, ...]:
    return (
        Allowance(("affiliation",), lambda do, each: each.has("villain"), count),
        Allowance(("affiliation",), lambda do, each: each.has("hero"), count),
    )


@card(
    "CONV 141",
    "Your deck may hold two villain and two hero cards. Power action: resolve up to three of "
    "your scoundrel dice of one symbol for free.",
    *_from_both_sides(2),
)
@power_action
def enfys_nest(do: Do) -> None:
    do.resolve_many(lambda: do.my_dice.that("scoundrel"), 3, same_symbol=True, free=True)


enfys_nests_marauder = card(
    "CONV 142",
    "Your deck may hold one villain and one hero card. After you resolve its die on a side with "
    "a cost, you may deal an opponent 1 indirect damage.",
    *_from_both_sides(1),
    after(Resolved, when.by_you, when.this_die_showing(lambda side: side.cost))(
        may_deal_one_indirect
    ),
)
