"""Legal moves in the words of the sentence that states them."""

from collections.abc import Sequence

from destiny_engine.protocol.messages import ListedMove
from destiny_engine.terms import ordinal
from destiny_steps.verdicts.answer_lines import Names, as_list


def can_text(moves: Sequence[ListedMove], names: Names, *, only: bool = False) -> str:
    """A wrong list may have several players' moves, and then there is a sentence for each."""
    by_player: dict[int, list[str]] = {}
    for move in moves:
        by_player.setdefault(move["player"], []).append(_words(move, names))
    return "; ".join(
        f"Player {player} can {'only ' * only}{as_list(options, 'or')}"
        for player, options in by_player.items()
    )


def _words(move: ListedMove, names: Names) -> str:
    def name(field: str) -> str:
        value = move.get(field)
        return names.get(str(value), str(value)) if value else f"(no `{field}`)"

    def part(words: str, field: str) -> str:
        return f"{words} {name(field)}" if move.get(field) else ""

    number = int(move.get("number", 1))
    which = f"{ordinal(number)} " * (number > 1) + "power " * move.get("power", False)
    return {
        "play": f"play {name('card')}{part(' on', 'host')}{part(' replacing', 'replacing')}",
        "activate": f"activate {name('card')}",
        "resolve": f"resolve {name('die')}{part(' as', 'as')}",
        "reroll": f"discard {name('card')} to reroll",
        "action": f"take the {which}action on {name('card')}",
        "claim": "claim the battlefield",
        "pass": "pass",
        "decline": "decline an extra action",
    }[move["kind"]]
