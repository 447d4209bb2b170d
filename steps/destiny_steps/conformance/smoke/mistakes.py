"""Known mistranslations, each as a wrapper that makes the reference engine commit it.

An adapter whose wrong replies are just those of a wrapped reference engine has very likely made
that mistake.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from destiny_engine import catalogue
from destiny_engine.editions import editions
from destiny_engine.protocol.card_facts import as_message
from destiny_engine.protocol.messages import Reply, Request
from destiny_steps.conformance.smoke.twists import Json, loose_copy
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.verdicts.judge import EngineFault


def _leave(*_: Json) -> None:
    pass


@dataclass(frozen=True, eq=False)
class Mistake:
    topic: str
    does: str
    """Follows "an adapter that"."""
    reading: Callable[[Json], None] = _leave
    """Changes a request."""
    writing: Callable[[Json, Json], None] = _leave
    """Changes a reply, given the request as it was sent."""


def reply_with(mistakes: Sequence[Mistake], sent: Request) -> Reply:
    try:
        request = loose_copy(sent)
        for mistake in mistakes:
            mistake.reading(request)
        reply: Reply = loose_copy(reference_engine(request))
        for mistake in mistakes:
            mistake.writing(reply, sent)
    except (EngineFault, LookupError) as error:
        return {"type": "error", "message": str(error)}
    return reply


def _answers(request: Json, *kinds: str) -> list[Json]:
    return [a for move in request["moves"] for a in move["answers"] if a["kind"] in kinds]


def _moves(request: Json, kind: str) -> list[Json]:
    return [move for move in request["moves"] if move["kind"] == kind]


def _parts(request: Json) -> list[Json]:
    return [part for move in _moves(request, "resolve") for part in move["dice"]]


def _choosing_moves(request: Json) -> list[Json]:
    return [each for each in (*request["moves"], *_parts(request)) if "choices" in each]


def _choosers(request: Json) -> list[Json]:
    return [*_choosing_moves(request), *_answers(request, "use", "choose")]


def _atoms(request: Json) -> list[Json]:
    return [atom for each in _choosers(request) for choice in each["choices"] for atom in choice]


def _shift(records: list[Json], field: str, by: int) -> None:
    for record in records:
        if record.get(field) is not None:
            record[field] += by


def _set(records: list[Json], **fields: Json) -> None:
    for record in records:
        record.update(fields)


def _table(message: Json, rows: str) -> list[Json]:
    """Of a request or of a reply."""
    table = message.get("position") or message.get("state") or message.get("view") or {}
    return list(table.get(rows, ()))


def _shift_sides(by: int, message: Json, _: Json = None) -> None:
    _shift(_table(message, "dice"), "side", by)


def _shift_rolls(by: int, request: Json) -> None:
    _shift(_answers(request, "roll"), "side", by)


def _shift_sides_and_rolls(by: int, request: Json) -> None:
    _shift_sides(by, request)
    _shift_rolls(by, request)


def _turn_decks(message: Json, _: Json = None) -> None:
    for player in _table(message, "players"):
        player["deck"].reverse()


def _drop_answers(kinds: Sequence[str], request: Json) -> None:
    for move in request["moves"]:
        move["answers"] = [each for each in move["answers"] if each["kind"] not in kinds]


def _drop_choices(request: Json) -> None:
    _set(_choosing_moves(request), choices=[])
    _set(_answers(request, "use"), choices=[])
    _drop_answers(["choose"], request)


def _keep_first_things(request: Json) -> None:
    for each in _choosers(request):
        each["choices"] = [choice[:1] for choice in each["choices"]]


def _keep_first_dice(request: Json) -> None:
    for move in _moves(request, "resolve"):
        del move["dice"][1:]


def _keep_moves(kept: slice, request: Json) -> None:
    request["moves"] = request["moves"][kept]


def _choose_in_order(request: Json) -> None:
    for move in _moves(request, "resolve"):
        dice = [part["die"] for part in move["dice"] if not part["choices"]]
        answers = [each for each in move["answers"] if each.get("source") in dice]
        for answer, die in zip(answers, dice, strict=False):
            answer["source"] = die


def _roll_in_order(request: Json) -> None:
    rolls, order = _answers(request, "roll"), [die["id"] for die in _table(request, "dice")]
    for roll, die in zip(rolls, sorted((r["die"] for r in rolls), key=order.index), strict=True):
        roll["die"] = die


def _answer_in_order(request: Json) -> None:
    _choose_in_order(request)
    _roll_in_order(request)


def _miss_cards_ids(request: Json) -> None:
    cards = {die["id"]: die["card"] for die in _table(request, "dice")}
    resolved = {cards[part["die"]] for part in _parts(request)}
    _set([a for a in _answers(request, "choose") if a["source"] in resolved], source="")


def _use_own_facts(request: Json) -> None:
    for ref, facts in request["cards"].items():
        if known := catalogue.find(ref):
            request["cards"][ref] = loose_copy(as_message(known, facts["text"]))


def _use_own_text(request: Json) -> None:
    _set([facts for ref, facts in request["cards"].items() if catalogue.find(ref)], text="current")


def _play_edition(name: str, request: Json) -> None:
    request.update(edition=name, switches={})


def _swap_order(request: Json) -> None:
    for each in _answers(request, "order"):
        each["first"], each["then"] = each["then"], each["first"]


def _ignore_movers(request: Json) -> None:
    if request["moves"] and request["moves"][0]["player"]:
        request["position"]["turn"] = request["moves"][0]["player"]


def _stops(reply: Json, *types: str) -> list[Json]:
    return [reply] if reply["type"] in (types or ("refused", "question")) else []


def _count_own_choices(reply: Json, request: Json) -> None:
    if reply["type"] == "refused":
        move = {"moves": request["moves"][reply["move"] :][:1]}
        _shift([reply], "answer", sum(bool(each["choices"]) for each in _choosing_moves(move)))


def _shift_atoms(field: str, by: int, request: Json) -> None:
    _shift(_atoms(request), field, by)


def _of_sides() -> Iterator[Mistake]:
    for by, way in ((-1, "from 1"), (1, "one too far along")):
        read, roll = partial(_shift_sides, by), partial(_shift_rolls, by)
        both, write = partial(_shift_sides_and_rolls, by), partial(_shift_sides, -by)
        yield Mistake("side-index", f"counts `side` {way} everywhere", both, write)
        yield Mistake("side-index", f"counts `side` {way} in a position and a state", read, write)
        yield Mistake("side-index", f"counts `side` {way} in a request", both)
        yield Mistake("side-index", f"counts `side` {way} in a position", read)
        yield Mistake("side-index", f"counts `side` {way} in a `roll`", roll)
        yield Mistake("side-index", f"counts `side` {way} in its state", writing=write)


def _of_requests() -> Iterator[Mistake]:
    yield Mistake("deck-order", "takes a `deck` to be bottom first", _turn_decks, _turn_decks)
    yield Mistake("deck-order", "reads a position's `deck` as bottom first", _turn_decks)
    yield Mistake("deck-order", "writes a state's `deck` bottom first", writing=_turn_decks)
    yield Mistake("facts", "plays its own database's facts", _use_own_facts)
    yield Mistake("blank-text", "plays a card's text though it is `blank`", _use_own_text)
    for name in editions():
        does = "plays one edition, whatever `edition` and `switches` say"
        yield Mistake("edition", does, partial(_play_edition, name))


def _of_moves() -> Iterator[Mistake]:
    for which, kept in (("first", slice(1)), ("last", slice(-1, None))):
        yield Mistake("several-moves", f"makes only the {which} move", partial(_keep_moves, kept))
    yield Mistake("out-of-turn", "gives the turn to whoever moves", _ignore_movers)
    yield Mistake("several-dice", "resolves only the first of `dice`", _keep_first_dice)
    yield Mistake("modifiers", "ignores `modifiers`", lambda r: _set(_parts(r), modifiers=[]))
    yield Mistake("as", "ignores `as`", lambda r: _set(_parts(r), **{"as": None}))
    yield Mistake(
        "replacing", "ignores `replacing`", lambda r: _set(_moves(r, "play"), replacing=None)
    )
    yield Mistake(
        "action",
        "counts an action's `number` from 0",
        lambda r: _shift(_moves(r, "action"), "number", 1),
    )


def _of_answers() -> Iterator[Mistake]:
    yield Mistake("choices", "finds no choice in `choices`", _drop_choices)
    yield Mistake(
        "choices-in-move",
        "reads `answers` but not the move's own `choices`",
        lambda r: _set(_choosing_moves(r), choices=[]),
    )
    yield Mistake("several-things", "takes only the first thing of a choice", _keep_first_things)
    for kind in ("choose", "assign", "order", "roll", "random", "shuffle", "seat", "decline"):
        yield Mistake(kind, f"ignores `{kind}` answers", partial(_drop_answers, [kind]))
    yield Mistake("by-source", "takes `answers` in the order of the list", _answer_in_order)
    yield Mistake("by-source", "takes `choose` answers in the order of the list", _choose_in_order)
    yield Mistake("rolls-by-die", "takes `roll` answers in the order of the list", _roll_in_order)
    yield Mistake("die-by-card", "looks for a die's answer only under its own id", _miss_cards_ids)
    yield Mistake("order", "swaps `first` and `then`", _swap_order)
    yield Mistake("option", "counts `option` from 0", partial(_shift_atoms, "option", 1))
    yield Mistake("player-choice", "counts `player` from 0", partial(_shift_atoms, "player", 1))
    for by in (1, -1):
        yield Mistake("number", "takes `number` for an index", partial(_shift_atoms, "number", by))
    yield Mistake(
        "unused", "overlooks an answer that is left over", lambda r: r.update(ignore_unused=True)
    )


def _of_replies() -> Iterator[Mistake]:
    writings: list[tuple[str, str, Callable[[Json, Json], None]]] = [
        ("move-index", "counts `move` from 1", lambda r, _: _shift(_stops(r), "move", 1)),
        ("move-index", "always gives `move` as 0", lambda r, _: _set(_stops(r), move=0)),
        ("answer-index", "counts `answer` from 1", lambda r, _: _shift([r], "answer", 1)),
        ("answer-index", "never gives `answer`", lambda r, _: _set([r], answer=None)),
        ("answer-index", "counts the move's own `choices` as answers", _count_own_choices),
        ("unused", "never gives `cause` as `unused`", lambda r, _: _set([r], cause="illegal")),
        (
            "question",
            "refuses a move in place of asking",
            lambda r, _: _set(_stops(r, "question"), type="refused"),
        ),
        (
            "refused",
            "replies `error` in place of `refused`",
            lambda r, _: _set(_stops(r, "refused"), type="error"),
        ),
    ]
    return (Mistake(topic, does, writing=writing) for topic, does, writing in writings)


MISTAKES = [*_of_sides(), *_of_requests(), *_of_moves(), *_of_answers(), *_of_replies()]
