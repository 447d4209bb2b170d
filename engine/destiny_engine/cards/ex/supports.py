"""Made-up supports."""

from destiny_engine.dsl import (
    Activated,
    CardEvent,
    Dealt,
    Defeated,
    Die,
    Do,
    EnteredPlay,
    Gained,
    PhaseEnded,
    Played,
    Readied,
    Relocated,
    ShieldsGained,
    Silence,
    action,
    adds,
    after,
    before,
    card,
    grants_trait,
    ongoing,
    sets,
    stats,
    when,
)


def _another_card_comes_or_goes(do: Do, event: CardEvent) -> bool:
    leaves = isinstance(event, Relocated) and event.origin == "play"
    crosses = leaves or isinstance(event, EnteredPlay | Defeated)
    return crosses and event.card is not do.this and not event.card.has("battlefield")


@card("EX 12", "After another card, unless a battlefield, enters or leaves play, gain 1 resource.")
@after(CardEvent, _another_card_comes_or_goes)
def example_turnstile(do: Do, _: CardEvent) -> None:
    do.gain(1)


example_amplifier = card(
    "EX 20",
    "Each die in your pool is worth 1 more.",
    adds(stats.VALUE, 1, lambda do, die: die in do.my_dice),
)


example_leveller = card(
    "EX 22",
    "Each die in your pool is worth 5.",
    sets(stats.VALUE, 5, lambda do, die: die in do.my_dice),
)


@card("EX 24", "No die in your pool can be worth more than 3.")
@ongoing(stats.VALUE, "limit")
def example_governor(do: Do, die: Die, value: int) -> int:
    return min(value, 3) if die in do.my_dice else value


example_council = card(
    "EX 25",
    "Your Jedi characters are leaders.",
    grants_trait("leader", lambda do, each: each in do.my_characters and each.has("jedi")),
)


@card("EX 40", "Action: reroll a die of yours, at no cost.")
@action
def example_lucky_charm(do: Do) -> None:
    do.reroll(do.choose(do.my_dice))


@card("EX 70", "Action: for the rest of the round, each die in your pool is worth 1 more.")
@action
def example_war_drum(do: Do) -> None:
    do.lasting(adds(stats.VALUE, 1, lambda do, die: die in do.my_dice), until=when.end_of_round)


@card("EX 73", "After you gain resources, place 1 resource on each capital ship of yours.")
@after(Gained, when.about_you)
def example_dividend(do: Do, _: Gained) -> None:
    for ship in do.my_cards.that("capital ship"):
        do.place(ship, resources=1)


@card("EX 81", "Action: take control of any support in play.")
@action
def example_requisition(do: Do) -> None:
    do.take_control(do.choose(do.cards.that("support")))


@card(
    "EX 82",
    "Before any character is dealt damage, you may exhaust this support to defeat that character.",
)
@before(Dealt, lambda do, hit: hit.card.is_character)
def example_trapdoor(do: Do, hit: Dealt) -> None:
    if do.may_exhaust():
        do.defeat(hit.card)


@card(
    "EX 83", "After you play an upgrade, move it to another character of yours to gain 1 resource."
)
@after(Played, when.you_play("upgrade"))
def example_courier(do: Do, play: Played) -> None:
    if do.move(play.card, do.choose(do.my_characters.other_than(play.host))):
        do.gain(1)


@card("EX 84", "After a character of yours gains 1 or more shields, gain 1 resource.")
@after(ShieldsGained, lambda do, gain: gain.card in do.my_characters)
def example_dynamo(do: Do, _: ShieldsGained) -> None:
    do.gain(1)


@card(
    "EX 85",
    "After any card is activated, it loses its keywords and every ability but its specials for "
    "the rest of the round.",
)
@after(Activated)
def example_hush(do: Do, activation: Activated) -> None:
    do.lasting(Silence(lambda _: [activation.card]), until=when.end_of_round)


@card("EX 86", "After a character of yours is readied, draw a card.")
@after(Readied, lambda do, event: event.card in do.my_characters)
def example_reveille(do: Do, _: Readied) -> None:
    do.draw()


@card("EX 87", "Before the upkeep phase ends, heal 2 damage from each of your characters.")
@before(PhaseEnded, when.upkeep_phase)
def example_infirmary(do: Do, _: PhaseEnded) -> None:
    do.heal(do.my_characters, 2)


@card("EX 91", "After you gain 1 or more resources, gain 1 resource.")
@after(Gained, lambda do, gain: gain.player is do.you)
def example_echo(do: Do, _: Gained) -> None:
    do.gain(1)


@card("EX 92", "Before you gain 1 or more resources, gain 1 resource.")
@before(Gained, lambda do, gain: gain.player is do.you)
def example_omen(do: Do, _: Gained) -> None:
    do.gain(1)
