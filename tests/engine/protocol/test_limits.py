"""Requests that are large, or too hard to work out."""

from destiny_engine.protocol.server import handle


def reply_to(book_of, steps):
    case = book_of("\n".join(steps)).entries[0].scripts[0].cases[-1]
    return handle(case.request(case.script.probes[-1]))


def test_what_is_too_hard_is_unsupported_and_not_illegal(book_of):
    steps = [
        "Given Player 1 has Luke Skywalker (AW 35)",
        *["And Player 1 has Example Council (EX 25)"] * 20,
        "Then Luke Skywalker is a leader",
    ]
    reply = reply_to(book_of, steps)
    assert reply["type"] == "unsupported"
    assert "gives up after 5,000 questions" in reply["reason"]
