"""The abilities in force, indexed by what they affect."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from destiny_engine.core import stats
from destiny_engine.core.abilities import (
    A,
    Ability,
    Borrow,
    DieText,
    Ongoing,
    Silence,
    Special,
    Text,
    XValue,
)
from destiny_engine.core.decisions import Refusal
from destiny_engine.core.do import Do
from destiny_engine.core.events import Boundary, Event
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.core.witness import witness
from destiny_engine.facts import VALUELESS, Facts, Keyword, Side

if TYPE_CHECKING:
    from destiny_engine.core.game import Game


@dataclass(eq=False)
class Lasting:
    """An ability that an effect has left behind. It belongs to the game, not to a card."""

    ability: Ability
    do: Do
    until: Callable[[Boundary], object] | None
    once: bool
    since: int


_Entries = Sequence[tuple[Any, Do]]


class _Index(dict[object, _Entries]):
    """Looked into some hundred times a move, so a hit runs no Python code at all."""

    def __init__(self, rebuild: Callable[[], None]) -> None:
        self.rebuild, self.stale = rebuild, True

    def __missing__(self, key: object) -> _Entries:
        if self.stale:
            self.rebuild()
        return self.setdefault(key, ())


class Effects:
    def __init__(self, game: Game, text: Callable[[Facts], Text]) -> None:
        self.game, self.text = game, text
        self.lasting: list[Lasting] = []
        self.active_out_of_play: list[Card] = []
        """The few cards with an ability that works out of play."""
        self.under = _Index(self._rebuild)
        """By key, the abilities in force, each with the context that it works in."""
        self._altered: dict[Card, Text] = {}
        self._silenced: set[Card] = set()
        self._moments = 0

    def next_moment(self) -> int:
        """A number that tells which of two abilities came into force later."""
        self._moments += 1
        return self._moments

    def refresh(self) -> None:
        self.under.clear()
        self.under.stale = True

    def of_kind(self, kind: type[A]) -> Sequence[tuple[A, Do]]:
        return self.under[kind]

    def current_text(self, card: Card) -> Text:
        """What a card has now, counting the abilities that it has gained and lost."""
        if self.under.stale:
            self._rebuild()
        return self._altered.get(card) or self.text(card.facts)

    def keywords(self, card: Card) -> Mapping[Keyword, int]:
        own = self.current_text(card).keywords
        return own if card in self._silenced else self.game.stat(stats.KEYWORDS, card, own)

    def forbid(self, event: Event) -> Do | None:
        """The context of an ability that forbids this event, if one does."""
        for prohibition, do in self.under["cannot", type(event)]:
            if prohibition.when(do, event):
                witness.get().forbade(do, event)
                return do
        return None

    def objection(self, event: Event, doing: str, *subjects: object) -> Refusal | None:
        """The refusal of a move for being forbidden. `doing` is a format over `subjects`."""
        if ability := self.forbid(event):
            reason = f"{ability} forbids {doing.format(*subjects)}"
            return Refusal("negative-effects.cannot-wins", reason)
        return None

    def inherent(self, die: Die, kind: type[A]) -> list[A]:
        """A die's own abilities of one kind, if the edition lets them work where its card is."""
        found = self.text(die.facts).of_kind(kind)
        if not found or (
            die.card and die.card.in_play and die.card.facts.original == die.facts.original
        ):
            return found
        works_without_card = self.game.says("inherent-dice-abilities", "all") or (
            kind is not DieText and self.game.says("inherent-dice-abilities", "listed")
        )
        return found if works_without_card else []

    def specials(self, printed_on: Facts, card: Card | None) -> list[Special]:
        """The specials of a die's own printing, then any that its matching card has gained."""
        gained = self.current_text(card).of_kind(Special) if card else []
        printed = self.text(card.facts).abilities if card else ()
        return self.text(printed_on).of_kind(Special) + [a for a in gained if a not in printed]

    def cost(self, card: Card, player: Player) -> int:
        if not card.facts.costs_x:
            return card.facts.cost or 0
        return sum(x.value(Do.of_card(card, player)) for x in self.text(card.facts).of_kind(XValue))

    def value(self, die: Die, side: Side, player: Player) -> int:
        if side.symbol in VALUELESS:
            return 0
        value = side.value
        if value is None:
            do = Do.of_die(die, player)
            value = sum(x.value(do) for x in self.inherent(die, XValue))
        if not self.under[stats.VALUE]:
            return value
        # Abilities look at what the die shows, so it is held with this side up while they do.
        face, sides = die.face, die.sides
        die.face = sides.index(side) if side in sides and sides[face] != side else face
        try:
            return max(0, self.game.stat(stats.VALUE, die, value))
        finally:
            die.face = face

    def add(
        self,
        ability: Ability,
        do: Do,
        until: Callable[[Boundary], object] | None,
        once: bool = False,
    ) -> None:
        self.lasting.append(Lasting(ability, do, until, once, self.next_moment()))
        self.refresh()

    def use_up(self, ability: Ability) -> None:
        """Forget a delayed effect that has triggered."""
        self.drop(lambda each: each.once and each.ability is ability)

    def drop(self, test: Callable[[Lasting], object]) -> None:
        kept = [each for each in self.lasting if not test(each)]
        if len(kept) < len(self.lasting):
            self.lasting = kept
            self.refresh()

    def _rebuild(self) -> None:
        # Gains and losses are worked out from the printed abilities, so they take a second pass.
        self._altered, self._silenced = {}, set()
        self._sort_abilities()
        if Silence in self.under or Borrow in self.under:
            self._gain_and_lose()
            self._sort_abilities()

    def _sort_abilities(self) -> None:
        index = self.under
        index.clear()
        index.stale = False
        found = [(each.since, each.ability, each.do) for each in self.lasting]
        elsewhere = [card for card in self.active_out_of_play if not card.in_play]
        for card in self.game.in_play + elsewhere:
            if abilities := self.current_text(card).abilities:
                do = Do.of_card(card)
                found += [(card.since, each, do) for each in abilities if card.zone in each.zones]
        ongoing = []
        for since, ability, do in found:
            if isinstance(ability, Ongoing):
                ongoing.append(((ability.rank, since), ability, do))
            else:
                for key in ability.keys:
                    index[key] = (*index.get(key, ()), (ability, do))
        for _, ability, do in sorted(ongoing, key=itemgetter(0)):
            index[ability.stat] = (*index.get(ability.stat, ()), (ability, do))

    def _gain_and_lose(self) -> None:
        silenced = {card for each, do in self.of_kind(Silence) for card in each.cards(do)}
        for borrow, do in self.of_kind(Borrow):
            if card := borrow.borrower(do):
                lenders = [each for each in borrow.lenders(do) if each not in silenced]
                lent = [a for each in lenders for a in self.text(each.facts).abilities]
                self._altered[card] = Text("", (*self.current_text(card).abilities, *lent))
        for card in silenced:
            self._altered[card] = Text("", tuple(self.text(card.facts).of_kind(Special)))
        self._silenced = silenced
