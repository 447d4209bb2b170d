"""The things that can be chosen, as the protocol writes them."""

from destiny_engine.core.decisions import Option, Replacing
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.facts import VALUELESS, Side
from destiny_engine.protocol.messages import Atom
from destiny_engine.terms import PILES


def atom(option: object) -> Atom:
    match option:
        case Card():
            return {"card": option.id}
        case Die():
            return {"die": option.id}
        case Player():
            return {"player": option.id}
        case Side():
            return {"side": option.as_json()}
        case Option():
            return {"option": option.number}
        case Replacing():
            return {"replacing": option.upgrade.id}
        case int():
            return {"number": option}
    return {"word": str(option)}


def names(written: Atom, option: object) -> bool:
    """Whether an atom stands for an option. `blank` and `special` are both sides and symbols."""
    if isinstance(option, str) and option in VALUELESS and "side" in written:
        return written["side"]["symbol"] == option
    return written == atom(option)


def appearance(option: object) -> object:
    """Equal for options that no player could tell apart, such as two copies in one hand."""
    if isinstance(option, Card) and option.zone in PILES:
        return option.facts, option.zone, option.owner, option.detected
    return id(option) if isinstance(option, Card | Die) else option
