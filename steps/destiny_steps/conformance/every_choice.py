"""Asking an engine that wants every choice spelt out, as if it were any other."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from destiny_engine.protocol.every_choice import SpeltOut, spelt_out
from destiny_engine.protocol.messages import Engine, GameRequest, Reply, Request
from destiny_steps.verdicts.judge import Result

_GAME_REQUESTS = {get_args(kind.__annotations__["type"])[0] for kind in get_args(GameRequest)}


class SpellingOut:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.last_sent: Request | None = None
        self.last_heard: Reply | None = None

    def __call__(self, request: Request) -> Reply:
        if request["type"] == "hello" or request["type"] not in _GAME_REQUESTS:
            return self._ask(request)
        try:
            spelt = spelt_out(request)
        except Exception:
            # The reference engine broke down, as it may on a proposal. That is no fault of another.
            spelt = SpeltOut(request, [])
        while True:
            reply = self._ask(spelt.request)
            fault = spelt.at_fault(reply)
            if reply["type"] != "refused" or not fault or fault.origin:
                return spelt.as_to_plain(reply)
            if reply.get("cause") != "unused":
                told = f"it was spelt out as {json.dumps(fault.answer)}"
                reason = f"{reply.get('reason', 'no reason given')} ({told})"
                return spelt.as_to_plain(reply | {"reason": reason})
            # No scenario says that the engine must ask for this.
            spelt = spelt.without(fault)

    def as_exchanged(self, judge: Callable[[Engine], Result]) -> Result:
        """The result, with the request and the reply that the engine itself read and wrote."""
        exchanges = []

        def noted(request: Request) -> Reply:
            try:
                return self(request)
            finally:
                exchanges.append((request, self.last_sent, self.last_heard))

        result = judge(noted)
        for plain, sent, heard in exchanges:
            if plain == result.request and sent and sent["type"] != "hello":
                return replace(result, request=sent, reply=heard)
        return result

    def _ask(self, request: Request) -> Reply:
        self.last_sent, self.last_heard = request, None
        self.last_heard = self._engine(request)
        return self.last_heard
