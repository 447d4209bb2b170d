"""Rolls, random picks and shuffles: drawn from the seed, or put as decisions."""

from collections.abc import Sequence
from random import Random

from destiny_engine.core.decisions import T
from destiny_engine.core.game import Game
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.play.chooser import Chooser
from destiny_engine.play.record import Record
from destiny_engine.play.steps import alike, without
from destiny_engine.play.values import Decision, Option
from destiny_engine.play.wording import Wording, told_apart
from destiny_engine.protocol.answers.atoms import appearance, atom

_LEFT = Option("Leave it to chance", "chance")
_KEPT = Option("The rest keep their order", "done")


class Chance:
    """The half of a decider that no player answers."""

    def __init__(
        self, game: Game, chooser: Chooser, record: Record, random: Random, *, is_asked: bool
    ) -> None:
        self.game, self.chooser, self.record = game, chooser, record
        self._random, self._is_asked = random, is_asked

    def roll(self, die: Die) -> int:
        sides = die.facts.sides
        side = self._random.choice(sides)
        if self._is_asked:
            distinct = list(dict.fromkeys(sides))

            def decision() -> Decision:
                options = [*(Option(str(each), side=each) for each in distinct), _LEFT]
                prompt = f"What does {Wording(self.game).of(die)} roll?"
                return Decision("roll", None, prompt, options, die.id)

            side = self.chooser.ask([*distinct, side], decision)
        # A scenario names a side by what is printed on it, which means the first of two alike.
        face = sides.index(side)
        self.record.other({"kind": "roll", "die": die.id, "side": face})
        return face

    def at_random(self, options: Sequence[T], count: int) -> list[T]:
        is_open = 0 < count < len(options) and len(alike(options)) > 1
        picked = [] if is_open else list(options[:count])
        while len(picked) < count:
            picked.append(self._one_of(without(options, picked), "What is picked at random?"))
        if picked:
            self.record.other({"kind": "random", "picks": [*map(atom, picked)]}, is_needed=is_open)
        return picked

    def seat(self, players: Sequence[Player]) -> list[Player]:
        seated: list[Player] = []
        while left := without(players, seated):
            seated.append(self._one_of(left, "Who takes the next seat?"))
        self.record.other({"kind": "seat", "players": [player.id for player in seated]})
        return seated

    def shuffle(self, deck: Sequence[Card], owner: Player) -> list[Card]:
        top: list[Card] = []
        is_mixed = True
        while self._is_asked and len(groups := alike(without(deck, top))) > 1:
            chosen = self._ask_for_top(groups, owner, is_first=not top)
            if isinstance(chosen, Option):
                is_mixed = chosen is _LEFT
                break
            top.append(chosen)
        rest = without(deck, top)
        order = top + (self._mixed(rest) if is_mixed else rest)
        # The protocol keeps the order of the cards that an answer leaves out.
        stated = next(n for n in range(len(deck) + 1) if order[n:] == without(deck, order[:n]))
        if deck:
            ids = [card.id for card in order[: stated or 1]]
            self.record.other(
                {"kind": "shuffle", "player": owner.id, "top": ids}, is_needed=stated > 0
            )
        return order

    def _ask_for_top(
        self, groups: list[list[Card]], owner: Player, *, is_first: bool
    ) -> Card | Option:
        def decision() -> Decision:
            options = told_apart([*Wording(self.game).picks(groups), _KEPT, _LEFT])
            place = "ends up on top" if is_first else "comes next"
            prompt = f"{owner}'s deck is shuffled. Which card {place}?"
            return Decision("shuffle", None, prompt, options)

        values: list[Card | Option] = [*(group[0] for group in groups), _KEPT, _LEFT]
        return self.chooser.ask(values, decision)

    def _mixed(self, cards: list[Card]) -> list[Card]:
        """Alike copies keep their order, so that a deck of one card needs no shuffle stated."""
        copies = {appearance(group[0]): iter(group) for group in alike(cards)}
        return [next(copies[appearance(card)]) for card in self._random.sample(cards, len(cards))]

    def _one_of(self, things: list[T], prompt: str) -> T:
        drawn, groups = self._random.choice(things), alike(things)
        if not self._is_asked or len(groups) == 1:
            return drawn

        def decision() -> Decision:
            options = told_apart([*Wording(self.game).picks(groups), _LEFT])
            return Decision("random", None, prompt, options)

        return self.chooser.ask([*(group[0] for group in groups), drawn], decision)
