"""Made-up cards that grant and remove elite, and that watch cards come and go."""

from destiny_engine.cards.kit import after, card, on_play
from destiny_engine.core.do import Do
from destiny_engine.core.events import CardEvent, Defeated, EnteredPlay, Relocated
from destiny_engine.core.selections import Cards


def _played_cards(do: Do) -> Cards:
    return do.cards.any_of("support", "upgrade", "downgrade")


@card("EX 10", "A support, upgrade or downgrade of your choice becomes elite.")
@on_play
def example_commendation(do: Do) -> None:
    do.make_elite(do.choose(_played_cards(do).where(lambda each: each.dice and not each.elite)))


@card("EX 11", "A support, upgrade or downgrade of your choice stops being elite.")
@on_play
def example_demotion(do: Do) -> None:
    if chosen := do.choose(_played_cards(do).where(lambda each: each.elite)):
        do.lose_elite(chosen)


def _another_card_comes_or_goes(do: Do, event: CardEvent) -> bool:
    leaves = isinstance(event, Relocated) and event.origin == "play"
    crosses = leaves or isinstance(event, EnteredPlay | Defeated)
    return crosses and event.card is not do.this and not event.card.has("battlefield")


@card("EX 12", "After another card, unless a battlefield, enters or leaves play, gain 1 resource.")
@after(CardEvent, _another_card_comes_or_goes)
def example_turnstile(do: Do, _: CardEvent) -> None:
    do.gain(1)
