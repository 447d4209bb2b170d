"""Adapters round the reference engine that each get one thing wrong.

Run as a program, this serves the one that is named, so that it can also spoil its lines.
"""

import json
import random
import sys
from functools import partial

from destiny_engine import catalogue
from destiny_engine.protocol.card_facts import as_message
from destiny_engine.protocol.lines import answer
from destiny_engine.protocol.schema import encode
from destiny_engine.protocol.server import handle

ADAPTERS = {}
"""By name: the topic that `smoke` must name, words of its diagnosis if any, and the adapter."""


def wrong(topic, words=None):
    def register(adapter):
        ADAPTERS[adapter.__name__] = topic, words, adapter
        return adapter

    return register


def served(*adapters, **hello):
    """From a line to a line. An adapter takes a request and the engine that it wraps."""
    engine = handle
    for adapter in adapters:
        engine = partial(adapter, engine=engine)

    def reply(request):
        if request["type"] == "hello":
            return handle(request) | hello
        return json.loads(json.dumps(engine(request)))

    return partial(answer, reply)


def within(value, field):
    """Every object, at any depth, that has a field."""
    if isinstance(value, dict) and field in value:
        yield value
    if isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from within(child, field)


def answers(request, kind):
    return [each for each in within(request["moves"], "kind") if each["kind"] == kind]


def add(records, field, amount):
    for record in list(within(records, field)):
        if type(record[field]) is int:
            record[field] += amount


def rows(reply, name):
    return reply.get("state", {}).get(name, [])


@wrong("side-index", "from 1")
def sides_from_one(request, engine):
    add([request["position"], request["moves"]], "side", -1)
    reply = engine(request)
    add(reply, "side", 1)
    return reply


@wrong("side-index", "in a `roll`")
def rolls_from_one(request, engine):
    add(answers(request, "roll"), "side", -1)
    return engine(request)


@wrong("side-choice")
def chosen_side_as_index(request, engine):
    for chosen in within([each["choices"] for each in within(request, "choices")], "side"):
        chosen["side"] = request["cards"]["AW 2"]["sides"][chosen["side"]]
    return engine(request)


@wrong("side-choice")
def chosen_side_without_its_cost(request, engine):
    for chosen in within([each["choices"] for each in within(request, "choices")], "side"):
        chosen["side"]["cost"] = 0
    return engine(request)


@wrong("side-index", "something but an index")
def side_as_object_in_state(request, engine):
    reply = engine(request)
    for die in rows(reply, "dice"):
        if die["side"] is not None:
            die["side"] = request["cards"][die["ref"]]["sides"][die["side"]]
    return reply


@wrong("players", "from 0")
def players_from_zero(request, engine):
    reply = engine(request)
    add(rows(reply, "players"), "id", -1)
    return reply


@wrong("move-index", "from 1")
def move_from_one(request, engine):
    add(reply := engine(request), "move", 1)
    return reply


@wrong("answer-index", "from 1")
def answer_from_one(request, engine):
    add(reply := engine(request), "answer", 1)
    return reply


@wrong("option", "from 0")
def option_from_zero(request, engine):
    add(request["moves"], "option", 1)
    return engine(request)


@wrong("action", "from 0")
def action_from_zero(request, engine):
    for move in answers(request, "action"):
        move["number"] += 1
    return engine(request)


@wrong("forced")
def wants_forced_choices(request, engine):
    if any(
        use["source"].startswith("count-dooku") and not use["choices"]
        for use in answers(request, "use")
    ):
        return {"type": "question", "move": 0}
    return engine(request)


@wrong("forced-assign")
def wants_forced_assignments(request, engine):
    reply = engine(request | {"trace": "events"})
    is_shared = any(event["symbol"] == "indirect" for event in reply.pop("events"))
    return (
        {"type": "question", "move": 0} if is_shared and not answers(request, "assign") else reply
    )


@wrong("default-roll")
def rolls_for_itself(request, engine):
    reply, stated = engine(request), {roll["die"] for roll in answers(request, "roll")}
    stated |= {die["id"] for die in request["position"]["dice"] if die["pool"]}
    for die in rows(reply, "dice"):
        if die["pool"] and die["id"] not in stated:
            die["side"] = random.randrange(4)
    return reply


@wrong("deck-order", "bottom first")
def deck_as_a_stack(request, engine):
    for player in request["position"]["players"]:
        player["deck"] = player["deck"][::-1]
    reply = engine(request)
    for player in rows(reply, "players"):
        player["deck"] = player["deck"][::-1]
    return reply


@wrong("by-source", "order of the list")
def answers_as_a_queue(request, engine):
    for move in answers(request, "resolve"):
        if len(move["answers"]) == len(move["dice"]) > 1:
            for part, chosen in zip(move["dice"], move["answers"], strict=True):
                chosen["source"] = part["die"]
    return engine(request)


@wrong("die-by-card", "its own id")
def die_only_by_its_id(request, engine):
    for move in answers(request, "resolve"):
        move["answers"] = [
            each for each in move["answers"] if each.get("source") != "first-order-stormtrooper-1"
        ]
    return engine(request)


@wrong("choices-in-move", "own `choices`")
def only_answers(request, engine):
    for move in request["moves"]:
        for holder in within(move.get("dice", []), "choices"):
            holder["choices"] = []
        if "choices" in move:
            move["choices"] = []
    return engine(request)


@wrong("choices")
def flat_choices(request, engine):
    for holder in within(request["moves"], "choices"):
        holder["choices"] = [[{**choice}] for choice in holder["choices"]]
    return engine(request)


@wrong("rows", "leaves out")
def only_cards_in_play(request, engine):
    reply = engine(request)
    rows(reply, "cards")[:] = [card for card in rows(reply, "cards") if card["zone"] == "play"]
    return reply


@wrong("ids", "which the request lacks")
def own_ids(request, engine):
    reply = engine(request)
    for number, card in enumerate(rows(reply, "cards")):
        card["id"] = f"card{number}"
    return reply


@wrong("unused", "`cause`")
def no_cause(request, engine):
    (reply := engine(request)).pop("cause", None)
    return reply


@wrong("unused", "left over")
def forgives_leftovers(request, engine):
    return engine(request | {"ignore_unused": True})


@wrong("fresh")
class KeepsItsFirstTable:
    def __call__(self, request, engine):
        self.first = getattr(self, "first", None) or engine(request)
        return self.first


@wrong("fresh", "two different replies")
class KeepsItsScore:
    claims = 0

    def __call__(self, request, engine):
        self.claims += len(answers(request, "claim"))
        if self.claims > 1 and answers(request, "claim"):
            return {"type": "refused", "move": 0}
        return engine(request)


@wrong("unknown-fields")
def strict_about_fields(request, engine):
    assert len(request["position"]) <= 11
    assert all(len(player) == 5 for player in request["position"]["players"])
    return engine(request)


@wrong("facts", "own database")
def own_database(request, engine):
    cards = {r: as_message(catalogue.facts(r), f["text"]) for r, f in request["cards"].items()}
    return engine(request | {"cards": cards})


@wrong("blank-text", "`blank`")
def always_plays_text(request, engine):
    for ref, facts in request["cards"].items():
        if catalogue.find(ref):
            facts["text"] = "current"
    return engine(request)


@wrong("non-ascii")
def ascii_only(request, engine):
    json.dumps(request, ensure_ascii=False).encode("ascii")
    return engine(request)


@wrong("table")
def remaining_health_as_damage(request, engine):
    reply = engine(request)
    for card in rows(reply, "cards"):
        if card["shields"] == 2 and not request["moves"]:
            card["damage"] = request["cards"][card["ref"]]["health"] - card["damage"]
    return reply


@wrong("legal-moves")
def lists_one_copy(request, engine):
    reply = engine(request)
    if reply["type"] == "moves":
        reply["moves"] = [m for m in reply["moves"] if not m.get("card", "").endswith("-2")]
    return reply


@wrong("edition", "one edition")
def one_edition(request, engine):
    return engine(request | {"edition": "arh-1.07", "switches": {}})


def _spoilt(name, request, line):
    reply = json.loads(line)
    if request["type"] == "hello" and name != "banner":
        return line
    return {
        "wrong-id": encode(reply | {"id": 1}),
        "declines": encode({"type": "unsupported"}),
        "logs": b"thinking\n" + line,
        "banner": b"Welcome\n" + line,
        "latin-1": json.dumps(reply, ensure_ascii=False).encode("latin-1") + b"\n",
        "dies-on-unknown-type": None if reply["type"] == "error" else line,
    }[name]


if __name__ == "__main__":
    serve = served(mechanics=["traits"], cards=[])
    for line in sys.stdin.buffer:
        if (spoilt := _spoilt(sys.argv[1], json.loads(line), serve(line))) is None:
            sys.exit("unknown type")
        sys.stdout.buffer.write(spoilt)
        sys.stdout.flush()
