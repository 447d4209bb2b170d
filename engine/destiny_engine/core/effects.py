"""The abilities in force, indexed by what they affect."""

from __future__ import annotations

from collections import defaultdict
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


_Entries = tuple[tuple[Any, Do], ...]
_Index = defaultdict[object, _Entries]


class _Unsorted:
    """Stands in for the index from a change to the next question, as changes come in runs."""

    def __init__(self, rebuild: Callable[[], _Index]) -> None:
        self._rebuild = rebuild

    def __getitem__(self, key: object) -> _Entries:
        return self._rebuild()[key]


class Effects:
    def __init__(self, game: Game, text: Callable[[Facts], Text]) -> None:
        self.game, self.text = game, text
        self.lasting: list[Lasting] = []
        self.active_out_of_play: list[Card] = []
        """The few cards with an ability that works out of play."""
        self.renewable: set[Card] = set()
        """The few cards that are printed with Renew."""
        self._unsorted = _Unsorted(self._rebuild)
        self.under: _Index | _Unsorted = self._unsorted
        """By key, the abilities in force, each with the context that it works in.

        A key is a stat, a kind of ability, or a kind of event with a timing or "cannot". A kind of
        event alone has all that could forbid, replace or interrupt it.
        """
        self._altered: dict[Card, Text] = {}
        self._silenced: set[Card] = set()
        self._moments = 0

    def next_moment(self) -> int:
        """A number that tells which of two abilities came into force later."""
        self._moments += 1
        return self._moments

    def refresh(self) -> None:
        self.under = self._unsorted

    def index_cards(self) -> None:
        self.active_out_of_play, self.renewable = [], set()
        for card in self.game.cards:
            if card.zone != "outside":
                text = self.text(card.facts)
                if text.works_out_of_play:
                    self.active_out_of_play.append(card)
                if "renew" in text.keywords:
                    self.renewable.add(card)

    def of_kind(self, kind: type[A]) -> Sequence[tuple[A, Do]]:
        return self.under[kind]

    def current_text(self, card: Card) -> Text:
        """What a card has now, counting the abilities that it has gained and lost."""
        if self.under is self._unsorted:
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
        if self.lasting:
            self.drop(lambda each: each.once and each.ability is ability)

    def expire(self, moment: Boundary) -> None:
        self.drop(lambda each: each.until and each.until(moment))

    def drop(self, test: Callable[[Lasting], object]) -> None:
        kept = [each for each in self.lasting if not test(each)]
        if len(kept) < len(self.lasting):
            self.lasting = kept
            self.refresh()

    def _rebuild(self) -> _Index:
        # Gains and losses are worked out from the printed abilities, so they take a second pass.
        self._altered, self._silenced = {}, set()
        self.under = index = self._sorted()
        if index[Silence] or index[Borrow]:
            self._gain_and_lose()
            self.under = index = self._sorted()
        return index

    def _sorted(self) -> _Index:
        found = [(each.ability, each.do, each.since) for each in self.lasting]
        elsewhere = [card for card in self.active_out_of_play if card.zone != "play"]
        for card in self.game.in_play + elsewhere:
            text = self._altered.get(card) or self.text(card.facts)
            if abilities := text.in_force[card.zone]:
                do = Do.of_card(card)
                for ability in abilities:
                    found.append((ability, do, card.since))
        index: _Index = defaultdict(tuple)
        ongoing = []
        for ability, do, since in found:
            if isinstance(ability, Ongoing):
                ongoing.append(((ability.rank, since), ability, do))
            else:
                for key in ability.keys:
                    index[key] += ((ability, do),)
        for _, ability, do in sorted(ongoing, key=itemgetter(0)):
            index[ability.stat] += ((ability, do),)
        return index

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
