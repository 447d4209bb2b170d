"""How a listed move begins, which is what an engine must play if it is to list that move."""

from destiny_engine.protocol.listing import begun
from destiny_engine.protocol.messages import GameRequest, ListedMove, LoggedEvent, Move
from destiny_steps.cases.scripts import asking
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.language.draft import STATE


def beginning(request: GameRequest, move: ListedMove) -> GameRequest:
    """The request with that move after its own, which then runs as far as its first choice."""
    longer = asking(STATE, request)
    moves: list[Move] = [*request["moves"], begun(move)]
    longer["moves"] = moves
    return longer


def foretold(request: GameRequest, move: ListedMove) -> list[LoggedEvent]:
    """A resolve may stop at the choice of a target, before any event has told its symbol."""
    if move["kind"] != "resolve":
        return []
    table = reference_engine(asking(STATE, request))
    dice = table["state"]["dice"] if table["type"] == "state" else []
    sides = (
        request["cards"][die["ref"]]["sides"][die["side"] or 0]
        for die in dice
        if die["id"] == move["die"]
    )
    return [
        {"kind": "", "mechanic": None, "keyword": None, "symbol": move.get("as") or side["symbol"]}
        for side in sides
    ]
