"""The abilities in force, indexed by what they affect."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from destiny_engine.core import stats
from destiny_engine.core.abilities import (
    A,
    Ability,
    Borrow,
    DieText,
    HasKeyword,
    Silence,
    Special,
    Text,
    XValue,
)
from destiny_engine.core.do import Do
from destiny_engine.core.events import Boundary, Event
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.facts import VALUELESS, Facts, Keyword, Side

if TYPE_CHECKING:
    from destiny_engine.core.game import Game


@dataclass(eq=False)
class Lasting:
    """An ability that an effect has left behind. It belongs to the game, not to a card."""

    ability: Ability
    do: Do
    until: Callable[[Boundary], object] | None = None
    once: bool = False


class Effects:
    def __init__(self, game: Game, text: Callable[[Facts], Text]) -> None:
        self.game, self.text = game, text
        self.lasting: list[Lasting] = []
        self.restless: list[Card] = []
        """The few cards with an ability that works out of play."""
        self._index: dict[object, list[tuple[Any, Do]]] | None = None
        self._abilities: dict[Card, Sequence[Ability]] = {}
        self._silenced: set[Card] = set()

    def refresh(self) -> None:
        self._index = None

    def under(self, key: object) -> Sequence[tuple[Any, Do]]:
        """The abilities in force with this key, each with the context that it works in."""
        return (self._rebuild() if self._index is None else self._index).get(key, ())

    def of_kind(self, kind: type[A]) -> Sequence[tuple[A, Do]]:
        return self.under(kind)

    def abilities(self, card: Card) -> Sequence[Ability]:
        """What a card has now, counting the abilities that it has gained and lost."""
        if self._index is None:
            self._rebuild()
        return self._abilities.get(card, self.text(card.facts).abilities)

    def keywords(self, card: Card) -> Mapping[Keyword, int]:
        own = {a.keyword: a.number for a in self.abilities(card) if isinstance(a, HasKeyword)}
        return {} if card in self._silenced else self.game.stat(stats.KEYWORDS, card, own)

    def forbid(self, event: Event) -> Do | None:
        """The context of an ability that forbids this event, if one does."""
        for kind in event.kinds:
            for prohibition, do in self.under(("cannot", kind)):
                if prohibition.when(do, event):
                    return do
        return None

    def inherent(self, die: Die, kind: type[A]) -> list[A]:
        """A die's own abilities of one kind, if the edition lets them work where its card is."""
        found = self.text(die.facts).of_kind(kind)
        if not found or (die.card and die.card.in_play):
            return found
        works_without_card = self.game.says("inherent-dice-abilities", "all") or (
            kind is not DieText and self.game.says("inherent-dice-abilities", "listed")
        )
        return found if works_without_card else []

    def specials(self, printed_on: Facts, card: Card | None) -> list[Special]:
        """The specials of a die's own printing, then any that its matching card has gained."""
        gained = self.abilities(card) if card else ()
        printed = self.text(card.facts).abilities if card else ()
        extra = [a for a in gained if isinstance(a, Special) and a not in printed]
        return self.text(printed_on).of_kind(Special) + extra

    def value(self, die: Die, side: Side, player: Player) -> int:
        if side.symbol in VALUELESS:
            return 0
        value = side.value
        if value is None:
            do = Do.of_die(die, player)
            value = sum(x.value(do) for x in self.inherent(die, XValue))
        return max(0, self.game.stat(stats.VALUE, die, value))

    def add(
        self,
        ability: Ability,
        do: Do,
        until: Callable[[Boundary], object] | None,
        once: bool = False,
    ) -> None:
        self.lasting.append(Lasting(ability, do, until, once))
        self.refresh()

    def use_up(self, ability: Ability) -> None:
        """Forget a delayed effect that has triggered."""
        self.drop(lambda each: each.once and each.ability is ability)

    def drop(self, test: Callable[[Lasting], object]) -> None:
        kept = [each for each in self.lasting if not test(each)]
        if len(kept) < len(self.lasting):
            self.lasting = kept
            self.refresh()

    def _rebuild(self) -> dict[object, list[tuple[Any, Do]]]:
        # Gains and losses are worked out on the printed abilities, so the index is built twice
        # when there are any.
        self._abilities, self._silenced = {}, set()
        index = self._build_index()
        if Silence in index or Borrow in index:
            self._gain_and_lose()
            index = self._build_index()
        return index

    def _build_index(self) -> dict[object, list[tuple[Any, Do]]]:
        index: dict[object, list[tuple[Any, Do]]] = defaultdict(list)
        for ability, do in self._in_force():
            index[ability.key].append((ability, do))
        self._index = index
        return index

    def _in_force(self) -> Iterator[tuple[Ability, Do]]:
        game = self.game
        for card in (*game.in_play, *(card for card in self.restless if not card.in_play)):
            if abilities := self._abilities.get(card, self.text(card.facts).abilities):
                do = Do.of_card(card)
                yield from ((each, do) for each in abilities if card.zone in each.zones)
        yield from ((each.ability, each.do) for each in self.lasting)

    def _gain_and_lose(self) -> None:
        silenced = {card for each, do in self.of_kind(Silence) for card in each.cards(do)}
        for borrow, do in self.of_kind(Borrow):
            if card := borrow.borrower(do):
                lenders = [each for each in borrow.lenders(do) if each not in silenced]
                lent = [a for each in lenders for a in self.text(each.facts).abilities]
                self._abilities[card] = [*self.abilities(card), *lent]
        for card in silenced:
            self._abilities[card] = self.text(card.facts).of_kind(Special)
        self._silenced = silenced
