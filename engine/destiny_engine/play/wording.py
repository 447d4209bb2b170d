"""The labels of options."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from destiny_engine.core import decisions
from destiny_engine.core.actions import Part
from destiny_engine.core.state import Card, Die
from destiny_engine.facts import Side
from destiny_engine.narration.names import Names, capitalized
from destiny_engine.play.values import Option

_PLACES = {
    "play": "cards in play",
    "discard": "discard pile",
    "set-aside": "set-aside cards",
    "under": "stacked cards",
    "outside": "cards out of the game",
}


class Wording(Names):
    def of(self, thing: object) -> str:
        """Spare dice, which a whole game has many of, do not make a die in play "the first"."""
        if isinstance(thing, Die) and thing.place != "set-aside":
            dice = [die for die in self.game.dice if die.place != "set-aside"]
            return self._among(thing, dice, "the ") + " die"
        return super().of(thing)

    def picks(self, groups: Sequence[Sequence[object]]) -> list[Option]:
        """An option for each group of alike things."""
        options = [self._pick(group) for group in groups]
        counts = Counter(option.label for option in options)
        return [
            replace(
                option, label=f"{option}, from {card.owner}'s {_PLACES.get(card.zone, card.zone)}"
            )
            if counts[option.label] > 1 and isinstance(card := group[0], Card)
            else option
            for option, group in zip(options, groups, strict=True)
        ]

    def _pick(self, group: Sequence[object]) -> Option:
        match thing := group[0]:
            case Part():
                return self._pick([thing.die])
            case Side():
                return Option(str(thing), side=thing)
            case decisions.Option() if thing.label != "that ability":
                return Option(capitalized(thing.label))
            case decisions.Replacing():
                return Option(f"Replace {self.of(thing)}", things=(thing.upgrade.id,))
        ids = tuple(each.id for each in group if isinstance(each, Card | Die))
        side = thing.side if isinstance(thing, Die) and thing.pool else None
        return Option(capitalized(self.option(thing)), things=ids, side=side)


def told_apart(options: Iterable[Option]) -> list[Option]:
    """The same options, with a number after any label that repeats."""
    seen: Counter[str] = Counter()
    distinct = []
    for option in options:
        seen[option.label] += 1
        count = seen[option.label]
        distinct.append(replace(option, label=f"{option} ({count})") if count > 1 else option)
    return distinct
