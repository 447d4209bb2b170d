"""A request with every choice spelt out, for an engine whose `hello` asks for that."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass

from destiny_engine.protocol.answers.spelling import MoveNotes, SpellingDecider, Spelt
from destiny_engine.protocol.answers.written import ForAbility, Written
from destiny_engine.protocol.messages import Answer, GameRequest, Move, Reply
from destiny_engine.protocol.server import handle

_TELLING = ("events", "summaries", "reason", "so_far", "options")
"""Fields of a reply that may change with the way in which answers are written."""


@dataclass(frozen=True)
class SpeltOut:
    plain: GameRequest
    answers: list[list[Spelt]]
    """For each move, up to the one at which the game stops. Any others stay as written."""

    @property
    def request(self) -> GameRequest:
        request, moves = self.plain.copy(), self.plain["moves"]
        spelt = list(map(_with_answers, moves, self.answers))
        request["moves"] = [*spelt, *moves[len(spelt) :]]
        return request

    def at_fault(self, reply: Reply) -> Spelt | None:
        """The answer that a reply to `request` refuses."""
        if reply["type"] != "refused" or not 0 <= reply["move"] < len(self.answers):
            return None
        answers, index = self.answers[reply["move"]], reply.get("answer")
        return answers[index] if index is not None and 0 <= index < len(answers) else None

    def without(self, unwanted: Spelt) -> "SpeltOut":
        kept = [[each for each in move if each is not unwanted] for move in self.answers]
        return SpeltOut(self.plain, kept)

    def as_to_plain(self, reply: Reply) -> Reply:
        """A reply to `request`, with the index of its answer as `plain` has it.

        An answer that was added gets the index after the last, since it is nothing written.
        """
        if reply["type"] != "refused" or not (fault := self.at_fault(reply)):
            return reply
        added = len(self.plain["moves"][reply["move"]]["answers"])
        return reply | {"answer": fault.origin.index if fault.origin else added}


def spelt_out(request: GameRequest) -> SpeltOut:
    """The fullest wording to which the reference engine gives the same reply."""
    decider = SpellingDecider()
    due = handle(_for_state(request), decider=decider)
    if due["type"] in ("state", "refused", "question") and request["moves"]:
        for answers in _wordings(request, list(decider.moves.values())):
            spelt = SpeltOut(request, answers)
            if gist(spelt.as_to_plain(handle(_for_state(spelt.request)))) == gist(due):
                return spelt
    return SpeltOut(request, [])


def gist(reply: Reply) -> dict[str, object]:
    return {field: value for field, value in reply.items() if field not in _TELLING}


def _for_state(request: GameRequest) -> GameRequest:
    return {
        "type": "state",
        "protocol": request["protocol"],
        "edition": request["edition"],
        "switches": request["switches"],
        "defaults": request["defaults"],
        "cards": request["cards"],
        "position": request["position"],
        "moves": request["moves"],
    }


def _wordings(request: GameRequest, moves: list[MoveNotes]) -> Iterator[list[list[Spelt]]]:
    cards = {die["id"]: die["card"] or die["id"] for die in request["position"]["dice"]}
    *made, last = moves
    before = [move.spelt() for move in made]
    for says_yes in (True, False):
        yield [*before, _with_leftovers(last, cards, says_yes=says_yes)]
    for kept in reversed(range(1, len(moves))):
        yield before[:kept]


def _with_leftovers(move: MoveNotes, cards: dict[str, str], *, says_yes: bool) -> list[Spelt]:
    """An answer that is left over is what stops the move, so its source's stay as written.

    To add the forced choice that it was written in place of would make it merely unused.
    """

    def topic(answer: Answer) -> object:
        match answer["kind"]:
            case "use" | "decline" | "choose":
                return cards.get(answer["source"], answer["source"]), answer["keyword"]
            case "roll":
                return "roll", answer["die"]
        return answer["kind"]

    def as_written(written: Written[Answer]) -> Spelt:
        answer = written.written
        is_offered = isinstance(written, ForAbility) and written.key in move.offered
        if says_yes and is_offered and answer["kind"] == "choose" and all(answer["choices"][:1]):
            return Spelt({**answer, "kind": "use"}, written)
        return Spelt(answer, written)

    stuck = {topic(each.written) for each in move.left_over}
    spelt = [each for each in move.spelt() if topic(each.answer) not in stuck]
    return spelt + [as_written(each) for each in move.written if topic(each.written) in stuck]


def _with_answers(written: Move, answers: list[Spelt]) -> Move:
    move = copy(written)
    move["answers"] = [each.answer for each in answers]
    match move["kind"]:
        case "resolve":
            move["dice"] = [part | {"choices": []} for part in move["dice"]]
        case "play" | "activate" | "action" | "claim":
            move["choices"] = []
    return move
