"""What an effect can assume for one play, resolution or ability, with `do.assuming`."""

from destiny_engine.core import stats
from destiny_engine.core.abilities import Ongoing
from destiny_engine.core.selections import Cards
from destiny_engine.core.state import Card, Player
from destiny_engine.dsl.abilities import sets
from destiny_engine.dsl.subjects import always
from destiny_engine.facts import Trait

NOT_A_MODIFIER = sets(stats.RESOLVES_ALONE, True, always)
"""The die is resolved as if its side had no plus."""

IGNORING_MODIFY = sets(stats.HOST_TRAITS, None, always)
"""A mod goes on a character, whatever its Modify keyword says."""

IGNORING_RESTRICTIONS = sets(stats.UNRESTRICTED, True, always)
"""The card that is played ignores its play restrictions."""

NO_COST_DECREASE = Ongoing(
    stats.LOWEST_COST, lambda do, play, lowest: max(lowest, play.card.cost), "limit"
)
"""The cost of the card that is played cannot be decreased."""

NOTHING_TO_SPEND = sets(stats.SPENDING, 0, always)
"""An ability is used for free."""


def spotting_cards_of(player: Player) -> Ongoing[Player, Cards]:
    """The card that is played spots another player's cards as if they were yours."""
    return Ongoing(stats.SPOTTED, lambda do, you, cards: cards.plus(player.cards))


def as_if_spotting(*traits: Trait) -> Ongoing[Card, frozenset[Trait]]:
    """The card that is played counts on spotting a card with these traits, even with none there."""
    return Ongoing(stats.SPOTTED_AS, lambda do, card, own: own.union(traits))
