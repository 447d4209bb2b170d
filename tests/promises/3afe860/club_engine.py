"""An engine for protocol 1 that can only pass, and wrongly lets a player do so out of turn."""

import json
import sys

HELLO = {
    "type": "hello",
    "protocol": 1,
    "name": "Club engine",
    "version": "0.3",
    "editions": ["ffg-launch", "swdb-web", "ffg-1.7", "arh-1.07"],
    "mechanics": ["rounds"],
    "cards": [],
}


def handle(request):
    if request["protocol"] != 1:
        return {"type": "error", "message": "only protocol 1 is understood"}
    if request["type"] == "hello":
        return HELLO
    if request["type"] != "state" or any(move["kind"] != "pass" for move in request["moves"]):
        return {"type": "unsupported", "reason": "it can only pass"}
    state = {**request["position"], "winners": []}
    for move in request["moves"]:
        state["turn"] = 3 - move["player"]
    return {"type": "state", "state": state}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(handle(json.loads(line))), flush=True)
