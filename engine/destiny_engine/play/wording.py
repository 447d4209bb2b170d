"""The labels of options."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from destiny_engine.core import decisions
from destiny_engine.core.actions import Part
from destiny_engine.core.game import Game
from destiny_engine.core.state import Card, Die
from destiny_engine.facts import Side
from destiny_engine.narration.names import Names, capitalized
from destiny_engine.play.values import Option
from destiny_engine.terms import ordinal

_PLACES = {
    "play": "cards in play",
    "discard": "discard pile",
    "set-aside": "set-aside cards",
    "under": "stacked cards",
    "outside": "cards out of the game",
}


class Wording(Names):
    """A name never depends on a hidden card: "Player 1's Dodge" would tell of another Dodge."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._in_view = {card for card in self._in_view if not _is_hidden(card)}

    def of(self, thing: object) -> str:
        """Spare dice, which a whole game has many of, do not make a die in play "the first"."""
        if not isinstance(thing, Die):
            return super().of(thing)
        if thing.place == "set-aside":
            dice = [d for d in self.game.dice if d.place != "set-aside" or d.owner is thing.owner]
        else:
            dice = [die for die in self.game.dice if die.place != "set-aside"]
        return self._among(thing, dice, "the ") + " die"

    def in_pile(self, card: Card) -> str:
        """Told apart from any card of its title, in the same pile, that is not just like it."""
        others = [c for c in card.owner.owned if (c.zone, c.title) == (card.zone, card.title)]
        name = str(card.facts) if any(c.facts != card.facts for c in others) else card.title
        is_marked = card.detected and not all(c.detected for c in others)
        return f"the detected {name}" if is_marked else name

    def picks(self, groups: Sequence[Sequence[object]]) -> list[Option]:
        """An option for each group of alike things."""
        options = [self._pick(group) for group in groups]
        cards = [group[0] if isinstance(group[0], Card) else None for group in groups]
        for detail in (_printing, _place, _detection):
            options = _with_detail(options, [detail(card) if card else "" for card in cards])
        return options

    def _pick(self, group: Sequence[object]) -> Option:
        match thing := group[0]:
            case Part():
                return self._pick([thing.die])
            case Side():
                return Option(str(thing), side=thing)
            case decisions.Option() if thing.label != "that ability":
                return Option(capitalized(thing.label))
            case decisions.Option():
                return Option(f"The {ordinal(thing.number)} ability in the card's text")
            case decisions.Replacing():
                return Option(f"Replace {self.of(thing)}", things=(thing.upgrade.id,))
        ids = tuple(each.id for each in group if isinstance(each, Card | Die))
        side = thing.side if isinstance(thing, Die) and thing.pool else None
        return Option(capitalized(self.option(thing)), things=ids, side=side)


def _is_hidden(card: Card) -> bool:
    return card.facedown or card.zone in ("hand", "under")


def _printing(card: Card) -> str:
    return f" ({card.facts.ref})"


def _place(card: Card) -> str:
    return f", from {card.owner}'s {_PLACES.get(card.zone, card.zone)}"


def _detection(card: Card) -> str:
    return ", detected" * card.detected


def _with_detail(options: list[Option], details: list[str]) -> list[Option]:
    """Each detail is added only where it tells apart options that have the same label."""
    pairs = list(zip(options, details, strict=True))
    kinds = Counter(label for label, _ in {(option.label, detail) for option, detail in pairs})
    return [replace(o, label=o.label + detail) if kinds[o.label] > 1 else o for o, detail in pairs]


def told_apart(options: Iterable[Option]) -> list[Option]:
    """The same options, with a number after any label that repeats."""
    seen: Counter[str] = Counter()
    distinct = []
    for option in options:
        seen[option.label] += 1
        count = seen[option.label]
        distinct.append(replace(option, label=f"{option} ({count})") if count > 1 else option)
    return distinct
