"""The reference engine, made wrong in one way at a time by changing its replies."""

from destiny_engine.protocol.server import handle, hello

DICE_ONLY = {"mechanics": ["resolving", "damage", "shields", "resources"], "cards": []}


def engine_with(change=None, **declared):
    """`change` is given a request and the right reply, and gives another or edits that one."""

    def engine(request):
        if request["type"] == "hello":
            return hello() | declared
        reply = handle(request)
        return (change and change(request, reply)) or reply

    return engine


def keeps_dice_of_the_fallen(request, reply):
    table = reply.get("state", {})
    was_in_play = {card["id"] for card in request["position"]["cards"] if card["zone"] == "play"}
    fallen = {card["id"] for card in table.get("cards", ()) if card["defeated"]} & was_in_play
    for die in table.get("dice", ()):
        if die["card"] in fallen:
            die["place"] = "card"


def gives_credit(request, reply):
    if reply.get("rule") == "die-costs.cannot-pay":
        return handle(request | {"moves": request["moves"][: reply["move"]]})
    return None


def resolves(symbol, request):
    events = handle(request | {"trace": "events"}).get("events", ())
    return any(event["symbol"] == symbol for event in events)


def chokes_on_disrupt(request, reply):
    if resolves("disrupt", request):
        return {"type": "error", "message": "out of [[cheese\n  Scenario: \x1b[31mred"}
    return None


def refuses_shields(request, reply):
    if reply["type"] == "state" and resolves("shield", request):
        return {"type": "refused", "move": len(request["moves"]) - 1, "reason": "no shields"}
    return None


def drops_a_die(_, reply):
    del reply.get("state", {}).get("dice", [])[:1]


def cannot_list(request, _):
    return {"type": "error", "message": "no list"} if request["type"] == "moves" else None


right = engine_with()
right_for_dice = engine_with(**DICE_ONLY)
untidy = engine_with(keeps_dice_of_the_fallen)
untidy_for_dice = engine_with(keeps_dice_of_the_fallen, **DICE_ONLY)
choking = engine_with(chokes_on_disrupt, **DICE_ONLY)
unwilling = engine_with(lambda *_: {"type": "unsupported"}, **DICE_ONLY)
blind = engine_with(lambda _, reply: reply.get("state", {}).clear(), **DICE_ONLY)
forgetful = engine_with(drops_a_die, **DICE_ONLY)
unlisting = engine_with(cannot_list, mechanics=[*DICE_ONLY["mechanics"], "legal-moves"], cards=[])
idle = engine_with(mechanics=[], cards=[])
