"""Answering requests."""

from functools import partial

from destiny_engine import cards, catalogue
from destiny_engine.core.abilities import Ability
from destiny_engine.core.decisions import Refusal, TooHard
from destiny_engine.core.events import Event, Note, Resolved
from destiny_engine.editions import editions
from destiny_engine.narration.lines import Line
from destiny_engine.narration.names import Names
from destiny_engine.narration.narrator import narrating
from destiny_engine.protocol import VERSION, queries
from destiny_engine.protocol.answers.decider import ScriptedDecider
from destiny_engine.protocol.answers.objections import told_objection
from destiny_engine.protocol.answers.written import Halt
from destiny_engine.protocol.listing import listed_moves
from destiny_engine.protocol.messages import (
    GameReply,
    GameRequest,
    HelloReply,
    LoggedEvent,
    Reply,
    Request,
)
from destiny_engine.protocol.moves import make_written
from destiny_engine.protocol.schema import mechanics
from destiny_engine.protocol.state import state
from destiny_engine.protocol.table import Table

NAME = "destiny-rules reference engine"


def handle(
    request: Request, *, without: Ability | None = None, decider: ScriptedDecider | None = None
) -> Reply:
    """The reference engine's reply to one request that fits the schema.

    `without` is one ability of a card to leave out, which is how the audit makes a wrong engine.
    """
    if request["type"] == "hello":
        return hello()
    try:
        return _Replay(request, without, decider or ScriptedDecider()).reply()
    except cards.Unsupported as error:
        return {"type": "unsupported", "reason": str(error), "cards": [error.ref]}
    except TooHard as error:
        return {"type": "unsupported", "reason": error.reason, "cards": []}


def hello() -> HelloReply:
    played = [card.ref for card in catalogue.cards() if cards.is_played(card.ref)]
    return {
        "type": "hello",
        "protocol": VERSION,
        "name": NAME,
        "editions": list(editions()),
        "mechanics": mechanics(),
        "cards": played,
    }


class _Replay:
    def __init__(
        self, request: GameRequest, without: Ability | None, decider: ScriptedDecider
    ) -> None:
        self.request, self.decider = request, decider
        self.table = Table(request, self.decider, without)
        self.game = self.table.game
        self.game.clock.observer = self._observe
        self.events: list[LoggedEvent] = []

    def reply(self) -> GameReply:
        reply = self._play_with_reasons() if self.request.get("reasons") else self._play()
        if self.request.get("trace"):
            reply["events"] = self.events
        return reply

    def _play_with_reasons(self) -> GameReply:
        self.game.clock.observer = lambda event: self.decider.saw_resolve(event.by)
        self.decider.objection = partial(told_objection, Names(self.game))
        with narrating(self.game, self._log_line):
            reply = self._play()
        if reply["type"] == "state":
            reply["summaries"] = self.table.summaries()
        return reply

    def _play(self) -> GameReply:
        ignore_unused = self.request.get("ignore_unused", False)
        try:
            for number, move in enumerate(self.request["moves"]):
                make_written(self.table, self.decider, number, move, ignore_unused=ignore_unused)
            return self._outcome()
        except TooHard:
            raise  # It is not known to be illegal.
        except Refusal as refusal:
            return {
                "type": "refused",
                "move": self.decider.move,
                "answer": None,
                "cause": "illegal",
                "rule": refusal.rule,
                "reason": refusal.reason,
            }
        except Halt as halt:
            return halt.reply

    def _outcome(self) -> GameReply:
        request, table = self.request, self.table
        if request["type"] == "traits":
            things = [table.cards.get(each) or table.dice[each] for each in request["of"]]
            return {"type": "traits", "traits": list(map(queries.traits, things))}
        if request["type"] == "view":
            player = table.players[request["player"]]
            return {"type": "view", "view": queries.view(self.game, player)}
        if request["type"] == "legality":
            player = table.players[request["player"]]
            return {"type": "legality", "legality": queries.legality(player)}
        if request["type"] == "moves":
            return {"type": "moves", "moves": listed_moves(self.game)}
        return {"type": "state", "state": state(self.game)}

    def _observe(self, event: Event) -> None:
        self.decider.saw_resolve(event.by)
        if self.request.get("trace"):
            rule = event.cites if isinstance(event, Note) else event.rule
            self._log(event, {"kind": type(event).__name__, "text": str(event), "rule": rule})

    def _log_line(self, line: Line) -> None:
        if self.request.get("trace"):
            told: LoggedEvent = {
                "kind": line.kind,
                "text": line.text,
                "rule": line.rule,
                "queue": line.queue,
                "source": line.source,
                "targets": line.targets,
                "under_way": [
                    {"text": each.text, "interrupted": each.interrupted, "targets": each.targets}
                    for each in line.under_way
                ],
            }
            self._log(line.event, told)

    def _log(self, event: Event | None, told: LoggedEvent) -> None:
        logged: LoggedEvent = {
            "move": self.decider.move,
            "mechanic": event.mechanic if event else None,
            "keyword": event.by.keyword if event else None,
            "symbol": event.symbol if isinstance(event, Resolved) else None,
            "queue": [str(pending.do) for pending in self.game.clock.queue],
        }
        logged.update(told)
        if self.request.get("trace") == "states":
            logged["state"] = state(self.game)
        self.events.append(logged)
