"""Made-up supports."""

from destiny_engine.cards.kit import action, adds, after, card
from destiny_engine.core import stats
from destiny_engine.core.do import Do
from destiny_engine.core.events import CardEvent, Defeated, EnteredPlay, Relocated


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


@card("EX 40", "Action: reroll a die of yours, at no cost.")
@action
def example_lucky_charm(do: Do) -> None:
    do.reroll(do.choose(do.my_dice))
