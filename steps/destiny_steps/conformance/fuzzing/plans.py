"""Moves as what their players meant, so that they can be made again in a changed position."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from random import Random

from destiny_engine.play import Decision, Option, Refusal
from destiny_engine.play.driving import Driver, Policy
from destiny_engine.protocol.crashes import describe_crash
from destiny_engine.protocol.messages import Move, Position
from destiny_steps.conformance.fuzzing.stock import Stock
from destiny_steps.conformance.mechanics import OF_MOVE, OF_SYMBOL
from destiny_steps.conformance.move_lists import with_optional_blank
from destiny_steps.verdicts.judge import EngineFault

_MOVE_WEIGHTS = {
    "play": 6, "resolve": 6, "activate": 4, "action": 5, "reroll": 1, "claim": 1, "pass": 1,
    "decline": 2, "act": 8,
}  # fmt: skip
_FEATURED_WEIGHT = 6


@dataclass(frozen=True)
class Pick:
    asked: tuple[str, str | None]
    """The kind of decision, and its source."""
    option: Option


@dataclass(frozen=True)
class Intent:
    """All that was decided in one move."""

    player: int | None
    picks: tuple[Pick, ...]

    def aimed_at(self, thing: str, *, instead_of: str) -> "Intent":
        picks = (
            Pick(each.asked, replace(each.option, things=(thing,)))
            if instead_of in each.option.things
            else each
            for each in self.picks
        )
        return Intent(self.player, tuple(picks))


@dataclass
class Walk:
    """What came of playing on from a position."""

    moves: list[Move] = field(default_factory=list)
    plan: list[Intent] = field(default_factory=list)


class _NoMove(Exception):
    """A policy wants none of the moves on offer. Nothing has happened yet."""


class Walker:
    """Plays with the text of the engine's own cards alone."""

    def __init__(self, stock: Stock, position: Position) -> None:
        self._stock, self._refs = (
            stock,
            {row["id"]: row["ref"] for row in (*position["cards"], *position["dice"])},
        )
        self.driver = Driver(with_optional_blank(stock.request(position, [])))
        self.walk = Walk()

    def wander(self, random: Random, length: int, featured: Collection[str]) -> None:
        """Each walk has its own leanings. It favours the cards and dice that are `featured`."""
        weights = {kind: w * random.choice((0.2, 1, 1, 4)) for kind, w in _MOVE_WEIGHTS.items()}

        def policy(decision: Decision) -> Option:
            if decision.kind == "move":
                return self._any_move(decision, random, weights, featured)
            options = [each for each in decision.options if each.kind != "chance"]
            if options[-1].kind in ("done", "no") and len(options) > 1:
                return options[-1] if random.random() < 0.3 else random.choice(options[:-1])
            return random.choice(options)

        while len(self.walk.moves) < length and self._make(policy):
            pass

    def follow(self, plan: list[Intent]) -> None:
        """As nearly as can be. A move that is no longer legal is left out."""
        for intent in plan:
            if intent.player not in (None, self.driver.player_to_act):
                self._make(self._usual)
            self._make(self._following(intent))

    def make_one(self, kind: str, thing: str | None = None) -> bool:
        """Whether a move of this kind, with any such card or die, was there to make."""

        def policy(decision: Decision) -> Option:
            if decision.kind != "move":
                return self._usual(decision)
            options = filter(self._is_declared, decision.options)
            fitting = (o for o in options if o.kind == kind and (not thing or thing in o.things))
            return next(fitting, None) or self._give_up(decision)

        return self._make(policy) and self.walk.moves[-1]["kind"] == kind

    def _make(self, policy: Policy) -> bool:
        picks: list[Pick] = []

        def noting(decision: Decision) -> Option:
            picks.append(Pick((decision.kind, decision.source), policy(decision)))
            return picks[-1].option

        if self.driver.is_over:
            return False
        try:
            move = self.driver.make(noting)
        except _NoMove:
            return False
        except Refusal:
            raise
        except Exception as error:
            raise EngineFault(describe_crash(error)) from error
        self.walk.moves.append(move)
        self.walk.plan.append(Intent(move["player"], tuple(picks)))
        return True

    def _any_move(
        self,
        decision: Decision,
        random: Random,
        weights: dict[str, float],
        featured: Collection[str],
    ) -> Option:
        options = list(filter(self._is_declared, decision.options))
        if not options:
            return self._give_up(decision)
        kinds = [each.kind for each in options]
        odds = [
            weights[each.kind]
            / kinds.count(each.kind)
            * (_FEATURED_WEIGHT if any(thing in featured for thing in each.things) else 1)
            for each in options
        ]
        return random.choices(options, odds)[0]

    def _is_declared(self, option: Option) -> bool:
        """As far as can be told beforehand, so that few moves are made in vain."""
        needed = [
            OF_MOVE.get(option.kind),
            OF_SYMBOL.get((option.side and option.side.symbol) or ""),
        ]
        if option.kind == "play" and not self._stock.plays(self._refs[option.things[0]]):
            return False
        return self._stock.declared.mechanics.issuperset(filter(None, needed))

    def _following(self, intent: Intent) -> Callable[[Decision], Option]:
        left = list(intent.picks)

        def policy(decision: Decision) -> Option:
            for pick in left:
                if pick.asked == (decision.kind, decision.source):
                    best = max(decision.options, key=lambda each: _likeness(each, pick.option))
                    if _likeness(best, pick.option):
                        left.remove(pick)
                        return best
            return self._give_up(decision) if decision.kind == "move" else self._usual(decision)

        return policy

    def _give_up(self, decision: Decision) -> Option:
        """Once abilities have been used on the way to an action, one must be taken."""
        if decision.options[-1].kind in ("pass", "decline"):
            raise _NoMove
        return decision.options[0]

    def _usual(self, decision: Decision) -> Option:
        """What takes the fewest words to say."""
        options = [each for each in decision.options if each.kind != "chance"]
        if decision.kind == "roll":
            last = self._stock.facts(self._refs[decision.source or ""]).sides[-1]
            return next((each for each in options if each.side == last), options[-1])
        return options[-1] if options[-1].kind != "pick" else options[0]


def _likeness(option: Option, meant: Option) -> float:
    """Labels change as cards leave a position, so they only break ties."""
    if option.kind != meant.kind:
        return 0
    if not meant.things:
        return option.label == meant.label or option.kind != "pick"
    if set(option.things).isdisjoint(meant.things) and option.kind != "claim":
        return 0
    words, meant_words = set(option.label.split()), set(meant.label.split())
    return 1 + len(words & meant_words) / len(words | meant_words)
