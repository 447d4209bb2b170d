"""Holding a written choice against a question's options, and telling when there is no choice."""

from collections.abc import Sequence
from itertools import islice
from typing import cast

from destiny_engine.core.decisions import Option, Pick, Split, T
from destiny_engine.core.state import Card
from destiny_engine.protocol.answers.atoms import appearance, atom, names
from destiny_engine.protocol.messages import Choice, Offer


def offers(options: Sequence[object]) -> list[Offer]:
    return [_offer(option) for option in options]


def _offer(option: object) -> Offer:
    offer = cast(Offer, atom(option))
    if isinstance(option, Option):
        offer["label"] = option.label
    return offer


def matching(choice: Choice, options: Sequence[T]) -> list[T] | None:
    """The options that a choice names, or None if it names anything else."""
    left, picked = list(options), []
    for written in choice:
        index = next((n for n, option in enumerate(left) if names(written, option)), None)
        if index is None:
            return None
        picked.append(left.pop(index))
    return picked


def objection_to(question: Pick[T], picked: list[T] | None) -> tuple[str, str]:
    least, most = question.least, question.most
    if picked is not None and not least <= len(picked) <= most:
        wanted = str(least) if least == most else f"{least} to {most}"
        return question.count_rule or question.rule, f"{wanted} must be chosen, not {len(picked)}"
    if picked is not None:
        if question.why_not and (refusal := question.why_not(picked)):
            return refusal.rule, refusal.reason
        return question.rule, "those cannot be chosen together"
    labels = (o.label if isinstance(o, Option) else str(o) for o in question.options)
    return question.rule, f"the choice is among: {', '.join(dict.fromkeys(labels)) or 'nothing'}"


def only_way(question: Pick[T]) -> list[T] | None:
    """The one legal pick, if the choice is forced."""
    alike = len(set(map(appearance, question.options))) == 1
    if alike and question.least == question.most:
        return list(question.options[: question.least])
    ways = list(islice(question.selections(), 2))
    if len(ways) == 2 or (ways and question.ordered and len(ways[0]) > 1):
        return None
    return ways[0] if ways else []


def only_split(question: Split) -> dict[Card, int] | None:
    lowest = {card: allowed[0] for card, allowed in question.ranges.items()}
    highest = {card: allowed[-1] for card, allowed in question.ranges.items()}
    spare = question.total - sum(lowest.values())
    free = [card for card in lowest if highest[card] > lowest[card]]
    if spare == 0 or len(free) == 1:
        return lowest | {card: lowest[card] + spare for card in free}
    return highest if sum(highest.values()) == question.total else None
