"""What cards, dice, abilities and options are called."""

from collections import Counter
from collections.abc import Iterable, Sequence
from string import Formatter

from destiny_engine.core.context import Context
from destiny_engine.core.decisions import Option, Replacing
from destiny_engine.core.events.base import counted
from destiny_engine.core.game import Game
from destiny_engine.core.state import Card, Die
from destiny_engine.terms import ORDINALS, PILES

_MOST_LISTED = 6


class Names(Formatter):
    """Formats a story, telling copies apart as a scenario does. `{:shield}` counts a noun."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._in_view = {card for card in game.cards if card.zone not in ("deck", "outside")}

    def format_field(self, value: object, format_spec: str) -> str:
        if format_spec and isinstance(value, int):
            return counted(value, format_spec)
        return self.of(value)

    def of(self, thing: object) -> str:
        match thing:
            case Card():
                return self._among(thing, self.game.cards if thing in self._in_view else [], "")
            case Die():
                return self._among(thing, self.game.dice, "the ") + " die"
            case Context():
                return self._ability(thing)
            case Option():
                is_unnamed = thing.label == "that ability"
                return f"ability {thing.number}" if is_unnamed else f'"{thing.label}"'
            case Replacing():
                return self.of(thing.upgrade)
            case list() | tuple():
                return joined(map(self.of, thing))
        return str(thing)

    def option(self, thing: object) -> str:
        """A die is chosen for what it shows, and copies in one pile are all alike."""
        if isinstance(thing, Card) and thing.zone in PILES:
            return thing.title
        showing = f" ({thing.side})" if isinstance(thing, Die) and thing.pool else ""
        return self.of(thing) + showing

    def options(self, things: Iterable[object]) -> str:
        names = [n if c == 1 else f"{n} ×{c}" for n, c in Counter(map(self.option, things)).items()]  # noqa: RUF001
        if len(names) > _MOST_LISTED + 1:
            names[_MOST_LISTED:] = [f"{len(names) - _MOST_LISTED} more"]
        return joined(names)

    def _among(self, thing: Card | Die, others: Sequence[Card | Die], article: str) -> str:
        title = thing.facts.title
        copies = [each for each in others if each.facts.title == title]
        own = [each for each in copies if each.owner is thing.owner]
        rivals = [each for each in copies if isinstance(each, Die) or each in self._in_view]
        ordinal = ""
        if sum(each in rivals for each in own) > 1 and own.index(thing) < len(ORDINALS):
            ordinal, article = f"{ORDINALS[own.index(thing)]} ", "the "
        if any(each not in own for each in rivals):
            article = f"{thing.owner}'s "
        return article + ordinal + (title.removeprefix("The ") if article else title)

    def _ability(self, do: Context) -> str:
        if do.source is None:
            return "the rules"
        card = self.of(do.source)
        if do.keyword == "shields":
            return f"the shields on {card}"
        if do.keyword:
            return f"{do.keyword.title()} on {card}"
        if do.die:
            is_special = do.resolution and do.resolution.symbol == "special"
            return possessive(self.of(do.die)) + " special" if is_special else self.of(do.die)
        if do.source.type == "event":
            return card
        return possessive(card) + (" special" if do.cause == "die" else " ability")


def possessive(name: str) -> str:
    return name + ("'" if name.endswith("s") else "'s")


def joined(words: Iterable[str]) -> str:
    *most, last = list(words) or ["nothing"]
    return f"{', '.join(most)} and {last}" if most else last


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
