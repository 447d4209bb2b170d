"""Replies with the position unchanged, and misbehaves whenever Player 1 has 7 resources.

Its arguments are the fault, a folder for notes, and changes to its `hello` as JSON. Each copy notes
its own and its child's process ids in `pids`, and adds a line to `stalls` when it stalls.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

LIFETIME = 600
"""Seconds. Longer than any test waits, so that a process which is left behind is seen."""
HELLO = {
    "type": "hello",
    "protocol": 1,
    "name": "Mock",
    "editions": ["ffg-1.7", "arh-1.07"],
    "mechanics": ["resolving", "damage"],
    "cards": [],
}


def say(*messages):
    os.write(1, "".join(f"{json.dumps(each)}\n" for each in messages).encode())


def note(name, *words):
    with Path(sys.argv[2], name).open("a") as notes:
        notes.write(" ".join(map(str, words)) + "\n")


def stall():
    note("stalls")
    time.sleep(LIFETIME)


def flood(stream):
    while True:
        os.write(stream, b"x" * 2**16)


def without_resources(reply):
    del reply["state"]["players"][0]["resources"]
    return reply


FAULTS = {
    "none": say,
    "exit": lambda _: sys.exit("out of cheese"),
    "stall": lambda _: stall(),
    "close": lambda _: (os.close(1), stall()),
    "chatter": lambda reply: (os.write(1, b"Thinking...\n"), say(reply)),
    "bytes": lambda _: os.write(1, b"\xff\xfe{\n"),
    "deep": lambda _: os.write(1, b"[" * 50_000 + b"\n"),
    "unfinished": lambda _: (os.write(1, b"{}"), stall()),
    "twice": lambda reply: say(reply, reply),
    "stray": lambda reply: say(reply | {"id": 0}),
    "shape": lambda _: say({"type": "state", "state": {"players": [{"id": 1, "resources": "7"}]}}),
    "list": lambda _: say([]),
    "other-type": lambda _: say({"type": "legality", "legality": {}}),
    "no-such-move": lambda _: say({"type": "refused", "move": 3}),
    "error": lambda _: say({"type": "error", "message": "<script>alert(1)</script>\x1b[2J\ud800"}),
    "flood-out": lambda _: flood(1),
    "flood-err": lambda _: flood(2),
    "log": lambda reply: (print("x" * 2**20, file=sys.stderr), say(reply)),
    "floats": lambda _: say(
        {"type": "state", "state": {"players": [{"id": 1.0, "resources": 7.0}]}}
    ),
    "untracked": lambda _: say({"type": "state", "state": {"players": [{"id": 1}], "cards": []}}),
    "no-resources": lambda reply: say(without_resources(reply)),
    "unsupported": lambda _: say({"type": "unsupported"}),
    "bare-question": lambda _: say({"type": "question", "move": 0, "kind": "assign"}),
}


def main(fault, _, hello):
    note("pids", os.getpid(), subprocess.Popen(["sleep", str(LIFETIME)]).pid)
    for line in sys.stdin:
        request = json.loads(line)
        if request["type"] == "hello":
            FAULTS[fault.partition("open:")[2] or "none"](HELLO | json.loads(hello))
            continue
        unlucky = request["position"]["players"][0]["resources"] == 7
        FAULTS[fault if unlucky else "none"]({"type": "state", "state": request["position"]})


if __name__ == "__main__":
    main(*sys.argv[1:])
