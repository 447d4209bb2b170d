"""Mistranslations that show in one reply, whatever was asked."""

import re
from collections.abc import Iterator

from destiny_engine.protocol.messages import GameRequest, Reply
from destiny_engine.terms import PILES
from destiny_steps.language.checks import Value
from destiny_steps.verdicts.differences import CARD_LINKS

_PLAYER_FIELDS = r"turn|owner|controller|pool|player|players/\d+/id|(?:winners|seats|claimed)/\d+"
_OF_FAULTS = [
    (r"/side: 6 is greater", "side-index", "It counts `side` from 1 in its state."),
    (r"/dice/\d+/side: ", "side-index", "It gives a die's `side` as something but an index."),
    (rf"({_PLAYER_FIELDS}): 0 is less", "players", "It numbers players from 0."),
    (r"/(cards|dice)/\d+/id: ", "ids", "It gives an id that is not a string."),
    (r"replied to request|schema: /id: ", "echo", "It changes the `id` that it echoes."),
    (r"does not fit the schema", "shape", "Its reply does not fit the schema."),
    # A line that begins as a reply does is more likely spoilt by what its probe is about.
    (
        r"not JSON in UTF-8: (?!.\{\")|more than its reply",
        "lines",
        "It writes something but one line of JSON.",
    ),
]


def sign_in_fault(message: str) -> tuple[str, str] | None:
    """The topic, and what the adapter does. `message` says why there was no usable reply."""
    first = message.partition("\n")[0]
    return next(((topic, does) for sign, topic, does in _OF_FAULTS if re.search(sign, first)), None)


def sign_in_reply(request: GameRequest, reply: Reply) -> tuple[str, str] | None:
    if reply["type"] != "state":
        return None
    position: Value = request["position"]
    state: Value = reply["state"]
    for rows in (rows for rows in ("players", "cards", "dice") if rows in state):
        sent, got = ([row["id"] for row in table[rows]] for table in (position, state))
        if strange := [each for each in got if each not in sent]:
            return "ids", f"Its `{rows}` has the id {strange[0]!r}, which the request lacks."
        if lost := [each for each in sent if each not in got]:
            more = f" and {len(lost) - 1} more" * (len(lost) > 1)
            return "rows", f"Its `{rows}` leaves out {lost[0]!r}{more}."
        if twice := [each for each in sent if got.count(each) > 1]:
            return "rows", f"Its `{rows}` has {twice[0]!r} more than once."
    cards = {None, *(card["id"] for card in position["cards"])}
    for field, each in _links(state):
        if each not in cards:
            return "ids", f"Its `{field}` names the card {each!r}, which the request lacks."
    return None


def _links(state: Value) -> Iterator[tuple[str, str | None]]:
    """Each field that names a card, with the id."""
    for row in (state, *state.get("cards", ()), *state.get("dice", ())):
        yield from ((field, row.get(field)) for field in CARD_LINKS)
    for player in state.get("players", ()):
        yield from ((pile, each) for pile in PILES for each in player.get(pile, ()))
