"""A decider that follows one move's written answers, strictly."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any

from destiny_engine.core.context import Context
from destiny_engine.core.decisions import May, Order, Pick, Split, T
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.protocol.answers.atoms import appearance, atom
from destiny_engine.protocol.answers.options import (
    matching,
    objection_to,
    offers,
    only_split,
    only_way,
)
from destiny_engine.protocol.answers.written import ForAbility, Halt, Key, Written, key_of, tracked
from destiny_engine.protocol.messages import (
    AbilitySource,
    Answer,
    Choice,
    ChooseAnswer,
    Offer,
    QuestionKind,
    QuestionReply,
)


@dataclass
class _Resolution:
    """One player's part in one resolution of an ability."""

    answers: list[ForAbility] = field(default_factory=list)
    made: list[Choice] = field(default_factory=list)
    passed_over: ForAbility | None = None
    """An answer that did not open with this resolution's first, forced choice."""
    has_spare_nothing: bool = False
    """Whether its last `nothing` went to a question with no options, and so can serve again."""

    @property
    def current(self) -> ForAbility | None:
        return next((answer for answer in self.answers if answer.choices), None)

    @property
    def lists_choices(self) -> bool:
        return any(answer.lists_choices for answer in self.answers)


def _plain_objection(question: Pick[T], choice: Choice) -> tuple[str, str]:
    return objection_to(question, matching(choice, question.options))


class ScriptedDecider:
    def __init__(self) -> None:
        self.objection: Callable[[Pick[Any], Choice], tuple[str, str]] = _plain_objection
        """The rule and the reason against a choice."""
        self.begin(0, [], [])

    def begin(self, move: int, answers: list[Answer], attached: list[ChooseAnswer]) -> None:
        """Take up the answers to the move with this index."""
        self.move = move
        self._answers = [tracked(each, move, None) for each in attached]
        self._answers += [tracked(each, move, index) for index, each in enumerate(answers)]
        self._for_abilities = [each for each in self._answers if isinstance(each, ForAbility)]
        self._resolutions: dict[tuple[object, Player], _Resolution] = {}
        self._resolved: set[Key] = set()
        self._optional: set[Key] = set()

    def saw_resolve(self, context: Context) -> None:
        self._resolved.update(_keys(context))

    def finish(self, *, ignore_unused: bool = False) -> None:
        """Refuse any answer that is left over."""
        left = [answer for answer in self._answers if not answer.is_used_up]
        for each in self._for_abilities:
            if each.kind == "decline" and each.key in self._resolved - self._optional:
                each.objection = "abilities.as-much-as-possible", "that ability is not optional"
        if not ignore_unused and left:
            answer = next((each for each in left if each.objection), left[0])
            raise answer.refused(*answer.objection or (None, "nothing called for it"))

    def may(self, question: May) -> bool:
        asker = question.asker
        self._optional.update(_keys(asker))
        resolution, waiting = self._resolution(asker), self._waiting(asker, question.rule)
        if True not in question.allowed:
            for hopeful in filter(None, [resolution.current, *waiting]):
                if hopeful.kind != "decline":
                    hopeful.objection = question.rule, f"{asker} offers nothing that can be used"
            return False
        answer = self._answer_to_may(question, resolution, waiting)
        if answer is None:
            if len(question.allowed) == 1:
                return True
            raise Halt(self._asking("may", asker, resolution, question.leads_to or ()))
        if not answer.taken:
            answer.taken = True
            resolution.answers.append(answer)
        if answer.owes_may:
            answer.owes_may, wanted = False, answer.kind == "use"
        elif not (wanted := bool(answer.choices[0])):
            answer.choices.popleft()
        if wanted not in question.allowed:
            raise answer.refused(question.rule, f"{asker} is needed here")
        return wanted

    def pick(self, question: Pick[T]) -> list[T]:
        asker = question.asker
        resolution, waiting = self._resolution(asker), self._waiting(asker, question.rule)
        answer = resolution.current
        if answer is None and not resolution.lists_choices and not resolution.made:
            answer = next((each for each in waiting if each.choices), None)
        if answer and question.any_number:
            named: list[Any] = [each["number"] for each in answer.choices[0] if "number" in each]
            question = replace(question, options=[*question.options, *named])
        if answer and not question.options and matching(answer.choices[0], question.futile):
            # It is left in place, since it may be meant for the ability's next choice.
            answer.futile = answer.choices[0]
        picked = matching(answer.choices[0], question.options) if answer else None
        legal = picked is not None and question.allows(picked)
        if not question.options or not question.most or question.usual is not None:
            # These are no choice unless the answer makes them one.
            if not (answer and legal and (picked or len(answer.choices) == 1)):
                if answer:
                    answer.objection = self.objection(question, answer.choices[0])
                return question.usual or []
        elif not legal:
            if answer and (answer.taken or only_way(question) is None):
                raise answer.refused(*self.objection(question, answer.choices[0]))
            return self._unanswered(question, resolution, answer)
        assert answer and picked is not None
        if not answer.taken:
            answer.taken = True
            resolution.answers.append(answer)
        resolution.made.append(answer.choices.popleft())
        resolution.has_spare_nothing = not (question.options and question.most)
        answer.objection = None
        return picked

    def split(self, question: Split) -> dict[Card, int]:
        own = []
        for each, said in self._untaken():
            if said["kind"] == "assign" and said["player"] == question.player.id:
                own.append((each, said["shares"]))
            elif said["kind"] == "assign":
                each.objection = question.rule, f"it is for {question.player} to assign"
        forced = only_split(question)
        for answer, listed in own[:1]:
            written = {share["card"]: share["amount"] for share in listed}
            shares = {card: written.pop(card.id, 0) for card in question.ranges}
            if written or sum(shares.values()) != question.total:
                cards = ", ".join(map(str, question.ranges))
                answer.objection = question.rule, f"{question.total} must be shared among {cards}"
            elif card := next((c for c in shares if shares[c] not in question.ranges[c]), None):
                reason = f"{card} cannot be assigned {shares[card]}"
                answer.objection = question.range_rule or question.rule, reason
            else:
                answer.taken = True
                return shares
            if forced is None:
                raise answer.refused(*answer.objection)
        if forced is None:
            options: list[Offer] = [
                {"card": card.id, "least": allowed[0], "most": allowed[-1]}
                for card, allowed in question.ranges.items()
            ]
            asking = self._question("assign", options)
            asking["player"], asking["total"] = question.player.id, question.total
            raise Halt(asking)
        return forced

    def order(self, question: Order) -> list[int]:
        keys = [{key for context in group for key in _keys(context)} for group in question.groups]

        def groups_of(ability: AbilitySource) -> set[int]:
            return {index for index, own in enumerate(keys) if key_of(ability) in own}

        waits_for: set[tuple[int, int]] = set()
        for answer, said in self._untaken():
            if said["kind"] != "order":
                continue
            firsts, thens = groups_of(said["first"]), groups_of(said["then"])
            pairs = set(product(firsts - thens or firsts, thens - firsts or thens))
            if not pairs or firsts == thens:
                continue
            if said["player"] != question.player.id:
                answer.objection = question.rule, f"it is for {question.player} to order those"
            elif len(_in_order(len(keys), waits_for | pairs)) < len(keys):
                # It may be meant for the next time that these trigger together.
                answer.objection = question.rule, "no order allows that"
            elif not pairs <= waits_for:
                answer.taken, answer.objection = True, None
                waits_for |= pairs
        return _in_order(len(keys), waits_for)

    def roll(self, die: Die) -> int:
        for answer, said in self._untaken():
            if said["kind"] == "roll" and said["die"] == die.id:
                answer.taken = True
                return said["side"]
        return len(die.facts.sides) - 1

    def at_random(self, options: Sequence[T], count: int) -> list[T]:
        picked: list[T] = []
        for answer, said in self._untaken():
            if said["kind"] != "random":
                continue
            more = matching(said["picks"], [o for o in options if o not in picked])
            if more and len(picked) + len(more) <= count:
                answer.taken = True
                picked += more
        rest = [option for option in options if option not in picked]
        needed = count - len(picked)
        if 0 < needed < len(rest) and len(set(map(appearance, rest))) > 1:
            asking = self._question("random", offers(rest))
            asking["least"] = asking["most"] = needed
            raise Halt(asking)
        return picked + rest[:needed]

    def shuffle(self, deck: Sequence[Card], owner: Player) -> list[Card]:
        for answer, said in self._untaken():
            if said["kind"] == "shuffle" and said["player"] == owner.id:
                top = matching([{"card": card_id} for card_id in said["top"]], deck)
                if top is None:
                    raise answer.refused("deck.undrawn-cards", "not all of those are in the deck")
                answer.taken = True
                return top + [card for card in deck if card not in top]
        return list(deck)

    def seat(self, players: Sequence[Player]) -> list[Player]:
        for answer, said in self._untaken():
            if said["kind"] != "seat":
                continue
            seated = matching([{"player": n} for n in said["players"]], players)
            if not seated or len(seated) < len(players):
                raise answer.refused("free-for-all.random-seating", "every player needs one seat")
            answer.taken = True
            return seated
        return list(players)

    def _untaken(self) -> list[tuple[Written[Answer], Answer]]:
        return [(answer, answer.written) for answer in self._answers if not answer.taken]

    def _resolution(self, asker: Context) -> _Resolution:
        return self._resolutions.setdefault((asker.occasion, asker.you), _Resolution())

    def _waiting(self, asker: Context, rule: str) -> list[ForAbility]:
        """The asked player's unused answers for this source. Anyone else's are out of place."""
        keys = _keys(asker)
        waiting = [a for a in self._for_abilities if not a.taken and a.key in keys]
        for answer in waiting:
            if answer.player != asker.you.id:
                answer.objection = rule, f"that choice is {asker.you}'s"
        return [answer for answer in waiting if answer.player == asker.you.id]

    @staticmethod
    def _answer_to_may(
        question: May, resolution: _Resolution, waiting: list[ForAbility]
    ) -> ForAbility | None:
        """A yes or no if one is next in line, or else the choice that implies one."""
        if owing := next((answer for answer in resolution.answers if answer.owes_may), None):
            return owing
        listing = resolution.current or next(iter(waiting), None)
        if listing is None or listing.owes_may:
            return listing
        choice = listing.choices[0]
        if question.leads_to is None:
            implied = not choice or (listing.index is not None and not listing.taken)
        else:
            implied = matching(choice, question.leads_to) is not None
        return listing if implied else next((each for each in waiting if each.owes_may), listing)

    def _unanswered(
        self, question: Pick[T], resolution: _Resolution, unfit: ForAbility | None
    ) -> list[T]:
        """Make a forced choice for a resolution that lists none, or ask."""
        if unfit:
            # It may belong to this source's next resolution.
            unfit.objection = self.objection(question, unfit.choices[0])
            resolution.passed_over = unfit
        if resolution.has_spare_nothing and question.allows([]):
            resolution.has_spare_nothing = False
            return []
        forced = only_way(question)
        if forced is not None and not resolution.lists_choices:
            resolution.made.append([atom(each) for each in forced])
            return forced
        if (passed := resolution.passed_over) and passed.objection:
            rule, reason = passed.objection
            raise passed.refused(rule, f"{reason} (forced choices are listed too)")
        asking = self._asking("choose", question.asker, resolution, question.options)
        asking["least"], asking["most"] = question.least, question.most
        raise Halt(asking)

    def _question(self, kind: QuestionKind, options: list[Offer]) -> QuestionReply:
        return {"type": "question", "move": self.move, "kind": kind, "options": options}

    def _asking(
        self, kind: QuestionKind, asker: Context, resolution: _Resolution, options: Sequence[object]
    ) -> QuestionReply:
        asking = self._question(kind, offers(options))
        asking["player"], asking["so_far"] = asker.you.id, resolution.made
        asking["source"], asking["keyword"] = asker.source_ids[-1], asker.keyword
        return asking


def _keys(context: Context) -> list[Key]:
    return [(source, context.keyword) for source in context.source_ids]


def _in_order(count: int, waits_for: set[tuple[int, int]]) -> list[int]:
    """As near to the usual order as the pairs allow. It falls short if they form a circle."""
    left, ordered = set(range(count)), []
    while free := left - {then for first, then in waits_for if first in left}:
        ordered.append(min(free))
        left.remove(ordered[-1])
    return ordered
