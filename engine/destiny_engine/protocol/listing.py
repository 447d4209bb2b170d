"""The moves that can be made now."""

from destiny_engine.core import actions
from destiny_engine.core.abilities import Action
from destiny_engine.core.actions import Move
from destiny_engine.core.flow import turns
from destiny_engine.core.game import Game
from destiny_engine.core.state import Card
from destiny_engine.protocol.messages import ListedMove, PlayersMove


def legal(game: Game) -> list[Move]:
    """The core's moves, and each die that can be paid for only together with a modifier."""
    listed, player = turns.legal_moves(game), game.player_to_act
    alone = [move.parts[0].die for move in listed if isinstance(move, actions.ResolveDice)]
    pairs = (
        actions.ResolveDice(player, [actions.Part(die, [modifier])], asks_for_more=True)
        for modifier in player.pool
        if modifier.side.modifier
        for die in player.pool
        if die not in alone and not die.side.modifier
    )
    return [*listed[:-1], *(move for move in pairs if not turns.refusal_of(move)), listed[-1]]


def listed_moves(game: Game) -> list[ListedMove]:
    """For a `moves` request. Nobody has a move before setup or once the game is over."""
    if game.winners or game.phase == "setup":
        return []
    found = map(as_listed, legal(game))
    return list({str(each): each for each in found}.values())


def as_listed(move: Move) -> ListedMove:
    player = move.player.id
    match move:
        case actions.PlayCard(card=card, host=host, replacing=replacing):
            return {
                "kind": "play",
                "player": player,
                "card": card.id,
                "host": host.id if host else None,
                "replacing": replacing.id if replacing else None,
            }
        case actions.Activate(card=card):
            return {"kind": "activate", "player": player, "card": card.id}
        case actions.ResolveDice(parts=[actions.Part(die=die, symbol=symbol), *_]):
            other = None if symbol == die.symbol else symbol
            return {"kind": "resolve", "player": player, "die": die.id, "as": other}
        case actions.Reroll(card=card):
            return {"kind": "reroll", "player": player, "card": card.id}
        case actions.UseAction(card=card, action=action) if action:
            return {
                "kind": "action",
                "player": player,
                "card": card.id,
                "power": action.power,
                "number": place_of(card, action)[0],
            }
        case actions.Claim():
            return {"kind": "claim", "player": player}
    return {"kind": "pass" if isinstance(move, actions.Pass) else "decline", "player": player}


def begun(move: ListedMove) -> PlayersMove:
    """A listed move as one to make, with no choices."""
    player = move["player"]
    match move["kind"]:
        case "play":
            return {
                "kind": "play",
                "card": move["card"],
                "host": move.get("host"),
                "replacing": move.get("replacing"),
                "choices": [],
                "player": player,
                "answers": [],
            }
        case "activate":
            card = move["card"]
            return {
                "kind": "activate",
                "card": card,
                "choices": [],
                "player": player,
                "answers": [],
            }
        case "resolve":
            return {
                "kind": "resolve",
                "dice": [
                    {"die": move["die"], "modifiers": [], "as": move.get("as"), "choices": []}
                ],
                "player": player,
                "answers": [],
            }
        case "reroll":
            card = move["card"]
            return {"kind": "reroll", "card": card, "dice": [], "player": player, "answers": []}
        case "action":
            return {
                "kind": "action",
                "card": move["card"],
                "power": move.get("power", False),
                "number": move.get("number", 1),
                "choices": [],
                "player": player,
                "answers": [],
            }
        case "claim":
            return {"kind": "claim", "choices": [], "player": player, "answers": []}
        case "pass":
            return {"kind": "pass", "player": player, "answers": []}
    return {"kind": "decline", "player": player, "answers": []}


def place_of(card: Card, action: Action) -> tuple[int, int]:
    """An action's number among the card's actions of its kind, and how many those are."""
    every = card.game.effects.current_text(card).of_kind(Action)
    alike = [each for each in every if each.power == action.power]
    return alike.index(action) + 1, len(alike)
