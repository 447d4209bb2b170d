"""Answering requests."""

from destiny_engine import cards, catalogue
from destiny_engine.core.decisions import Refusal
from destiny_engine.core.events import Event, Note, Resolved
from destiny_engine.core.flow import turns
from destiny_engine.editions import editions
from destiny_engine.protocol import VERSION, Json, queries
from destiny_engine.protocol.answers import Halt, ScriptedDecider
from destiny_engine.protocol.moves import attached_answers, core_move
from destiny_engine.protocol.schema import mechanics
from destiny_engine.protocol.table import Table, state

NAME = "destiny-rules reference engine"


def handle(request: Json) -> Json:
    """The reference engine's reply to one request that fits the schema."""
    if request["type"] == "hello":
        return _hello()
    try:
        return _Replay(_completed(request)).reply()
    except cards.Unsupported as error:
        return {"type": "unsupported", "reason": str(error), "cards": [error.ref]}


def _hello() -> Json:
    played = [card.ref for card in catalogue.cards() if cards.is_played(card.ref)]
    return {
        "type": "hello",
        "protocol": VERSION,
        "name": NAME,
        "editions": list(editions()),
        "mechanics": mechanics(),
        "cards": played,
    }


def _completed(request: Json) -> Json:
    """Switches left out are the edition's, and optional text that we lack is ignored."""
    switches = {**editions()[request["edition"]].switches, **request["switches"]}
    ignored = {
        ref: row | {"text": "blank"}
        for ref, row in request["cards"].items()
        if row["text"] == "optional" and not cards.is_played(ref)
    }
    return request | {"switches": switches, "cards": request["cards"] | ignored}


class _Replay:
    def __init__(self, request: Json) -> None:
        self.request, self.decider = request, ScriptedDecider()
        self.table = Table(request, self.decider)
        self.game = self.table.game
        self.game.clock.observer = self._observe
        self.events: list[Json] = []
        self.move_number = 0

    def reply(self) -> Json:
        try:
            for number, move in enumerate(self.request["moves"]):
                self.move_number = number
                self._make(move)
            reply = self._outcome()
        except Refusal as refusal:
            reply = {
                "type": "refused",
                "move": self.move_number,
                "answer": None,
                "cause": "illegal",
                "rule": refusal.rule,
                "reason": refusal.reason,
            }
        except Halt as halt:
            reply = halt.reply | {"move": self.move_number}
        return reply | {"events": self.events} if self.request.get("trace") else reply

    def _make(self, move: Json) -> None:
        self.decider.begin(move["answers"], attached_answers(self.table, move))
        if move["kind"] == "set-up":
            turns.start(self.game)
        else:
            turns.make(core_move(self.table, move))
        self.decider.finish(ignore_unused=self.request.get("ignore_unused", False))

    def _outcome(self) -> Json:
        request, table = self.request, self.table
        match request["type"]:
            case "traits":
                things = [table.cards.get(each) or table.dice[each] for each in request["of"]]
                return {"type": "traits", "traits": list(map(queries.traits, things))}
            case "view":
                return {
                    "type": "view",
                    "view": queries.view(self.game, table.players[request["player"]]),
                }
            case "legality":
                return {
                    "type": "legality",
                    "legality": queries.legality(table.players[request["player"]]),
                }
        return {"type": "state", "state": state(self.game)}

    def _observe(self, event: Event) -> None:
        self.decider.saw_resolve(event.by)
        trace = self.request.get("trace")
        if not trace:
            return
        told: Json = {
            "move": self.move_number,
            "kind": type(event).__name__,
            "text": str(event),
            "rule": event.cites if isinstance(event, Note) else event.rule,
            "mechanic": event.mechanic,
            "keyword": event.by.keyword,
            "symbol": event.symbol if isinstance(event, Resolved) else None,
            "queue": [str(pending.do) for pending in self.game.clock.queue],
        }
        self.events.append(told | {"state": state(self.game)} if trace == "states" else told)
