"""Replies with the position, spoilt as its argument says for the resources that Player 1 has.

That is JSON: a list of behaviours, from 1 resource up, and then changes to its `hello`.
"""

import json
import shlex
import sys

HELLO = {
    "type": "hello",
    "protocol": 1,
    "name": "Scripted",
    "editions": ["ffg-1.7", "arh-1.07"],
    "mechanics": ["resolving", "damage", "rounds"],
    "cards": [],
}
STOPS = {
    "crashed": {"type": "error", "message": "out of cheese", "odds": float("nan")},
    "unsupported": {"type": "unsupported", "reason": "not today"},
    "refuses": {"type": "refused", "move": 0, "reason": "no"},
    "unused": {"type": "refused", "move": 0, "cause": "unused"},
    "asks": {"type": "question", "move": 0},
}


def scripted(*behaviours, **hello):
    """The arguments that test this engine."""
    command = [sys.executable, "-S", __file__, json.dumps([behaviours, hello])]
    return "--engine", shlex.join(command)


def reply_to(request, behaviours):
    state = request["position"]
    first = state["players"][0]
    words = behaviours[first["resources"] - 1].split()
    if words[0] in STOPS and (request["moves"] or "move" not in STOPS[words[0]]):
        return STOPS[words[0]]
    first["resources"] += "failed" in words
    state["round"] += "differs" in words
    if "untracked" in words:
        del first["resources"]
    events = [{"text": "Nobody\x1b[2J moves"}] * ("events" in words and "trace" in request)
    return {"type": "state", "state": state, "events": events}


def main(script):
    behaviours, hello = json.loads(script)
    for request in map(json.loads, sys.stdin):
        reply = HELLO | hello if request["type"] == "hello" else reply_to(request, behaviours)
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
