"""Putting an ability's choices to its player."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from destiny_engine.core.context import Context
from destiny_engine.core.decisions import Hopeful, May, Option, Pick, Refusal, Split, T
from destiny_engine.core.selections import Cards, Dice
from destiny_engine.core.state import Card, Die, Player

_VALID_TARGET = "choose-target.must-be-valid"


class Choosing(Context):
    """Ask in the order of the card's text. `rule` is the entry that an illegal answer breaks."""

    def may(
        self,
        able: object = True,
        *,
        leads_to: Sequence[object] | None = None,
        rule: str = "abilities.may-is-optional",
    ) -> bool:
        """Ask about a "may". It is offered if `able`, unless it leads to an empty choice."""
        offered = able and (leads_to is None or leads_to)
        return self.game.decider.may(
            May(self, (True, False) if offered else (False,), leads_to, rule)
        )

    def choose(self, options: Iterable[T], *, rule: str = _VALID_TARGET) -> T | None:
        """One of the options, or None if there are none."""
        return next(iter(self.choose_some(options, 1, 1, rule=rule)), None)

    def may_choose(
        self, options: Iterable[T], able: object = True, *, rule: str = _VALID_TARGET
    ) -> T | None:
        """ "You may" and a choice in one. None if it is declined, or cannot be offered."""
        options = list(options)
        wanted = self.may(able, leads_to=options, rule=rule)
        return self.choose(options, rule=rule) if wanted else None

    def choose_some(
        self,
        options: Iterable[T],
        least: int = 0,
        most: int | None = None,
        *,
        valid: Callable[[list[T]], object] | None = None,
        ordered: bool = False,
        usual: list[T] | None = None,
        rule: str = _VALID_TARGET,
        count_rule: str | None = None,
        why_not: Callable[[list[T]], Refusal | None] | None = None,
        futile: Sequence[T] = (),
        hopeful: Hopeful[T] | None = None,
    ) -> list[T]:
        """Several at once, by default any number. With too few options, all of them are taken.

        `valid` tests the whole pick, and none is taken if no pick passes. `usual` is what a player
        who says nothing picks. `why_not` may name the rule that a pick fails `valid` by.
        With no options, a player may still name some of `futile`, which does nothing.
        Where `valid` tests picks of more than two, give `hopeful` too, or finding one may take
        more tries than are allowed.
        """
        options = list(options)
        least = min(least, len(options))
        most = len(options) if most is None else min(most, len(options))
        question = Pick(self, options, least, most, rule, count_rule, valid, ordered, usual)
        question.why_not, question.futile, question.hopeful = why_not, futile, hopeful
        return self._ask(question)

    def _ask(self, question: Pick[T]) -> list[T]:
        if question.valid and question.least and next(question.selections(), None) is None:
            return []
        return self.game.decider.pick(question)

    def choose_cards(
        self,
        options: Iterable[Card],
        least: int = 0,
        most: int | None = None,
        *,
        valid: Callable[[list[Card]], object] | None = None,
        hopeful: Hopeful[Card] | None = None,
        rule: str = _VALID_TARGET,
    ) -> Cards:
        """Between `least` and `most` cards, by default any number. Too few fail a "then"."""
        chosen = self.choose_some(options, least, most, valid=valid, hopeful=hopeful, rule=rule)
        return Cards(chosen).wanting(least)

    def choose_dice(
        self,
        options: Iterable[Die],
        least: int = 0,
        most: int | None = None,
        *,
        valid: Callable[[list[Die]], object] | None = None,
        hopeful: Hopeful[Die] | None = None,
        rule: str = _VALID_TARGET,
        count_rule: str | None = None,
    ) -> Dice:
        """Between `least` and `most` dice, by default any number. Too few fail a "then"."""
        chosen = self.choose_some(
            options, least, most, valid=valid, hopeful=hopeful, rule=rule, count_rule=count_rule
        )
        return Dice(chosen).wanting(least)

    def in_any_order(self, cards: Sequence[Card]) -> Cards:
        """All of the cards, in the order that you give. Unless you give one, they keep theirs."""
        return Cards(self.choose_some(cards, len(cards), ordered=True, usual=list(cards)))

    def choose_word(self, words: Sequence[T]) -> T:
        """One of a fixed list, such as `SYMBOLS`, `COLORS` or `("top", "bottom")`."""
        return self.choose_some(words, 1, 1)[0]

    def name_a_card(self) -> Card:
        """ "Name a card". What is named is the title of the card returned, wherever that is."""
        return self.choose_some(self.game.cards, 1, 1)[0]

    def share_out(self, amount: int, most: Mapping[Card, int]) -> dict[Card, int]:
        """Divide an amount among cards, up to `most` for each. What has no room is left over."""
        total = min(amount, sum(most.values()))
        if total <= 0:
            return {}
        ranges = {card: range(min(room, total) + 1) for card, room in most.items()}
        return self.game.decider.split(Split(self.you, total, ranges, _VALID_TARGET))

    def choose_number(self, most: int, least: int = 0) -> int:
        """A number from `least` to `most`, both included."""
        return self.choose(range(least, most + 1)) or 0

    def choose_any_number(self, likely: int) -> int:
        """Any number at all. Those up to `likely` are suggested."""
        return self.game.decider.pick(Pick(self, range(likely + 1), any_number=True))[0]

    def choose_options(
        self, *labels: str, count: int = 1, besides: Iterable[int] = (), usual: int | None = None
    ) -> list[int]:
        """Different branches of the text, numbered from 1. Even a futile one may be picked.

        `usual` is the one that a player who says nothing picks.
        """
        barred = set(besides)
        options = [Option(n, label) for n, label in enumerate(labels, 1) if n not in barred]
        unsaid = [option for option in options if option.number == usual] or None
        chosen = self.choose_some(
            options, count, count, ordered=True, usual=unsaid, rule="choose-either.empty-option"
        )
        return [option.number for option in chosen]

    def either(self, first: str, second: str) -> bool:
        """Whether the first of two branches is picked."""
        return self.choose_options(first, second) == [1]

    def opponent(self, among: Sequence[Player] = ()) -> Player:
        """ "An opponent", one of `among` if it has any. The only opponent is never a choice."""
        opponents = among or self.you.opponents
        if len(opponents) == 1:
            return opponents[0]
        return self.choose_some(opponents, 1, 1, rule="free-for-all.choose-opponent")[0]

    def player(self) -> Player:
        """ "A player", or the owner of "a deck"."""
        return self.choose_some(self.game.players, 1, 1)[0]

    def at_random(self, cards: Sequence[Card], count: int = 1) -> Cards:
        """This many of the cards at random, or all if there are fewer."""
        return Cards(self.game.decider.at_random(cards, min(count, len(cards)))).wanting(count)
