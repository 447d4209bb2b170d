"""What the page may ask, as JSON text in and out."""

import json
from collections.abc import Callable

from destiny_engine.editions import newest
from destiny_rules.playground.proposal import propose
from destiny_rules.playground.questions import answer
from destiny_rules.playground.rolls import roll
from destiny_rules.playground.table.arranging import arrange
from destiny_rules.playground.table.claims import claim
from destiny_rules.playground.table.playing import look, take_back
from destiny_rules.playground.table.teams import team
from destiny_rules.playground.trial import examine

_CALLS: dict[str, Callable[..., object]] = {
    "examine": examine,
    "answer": answer,
    "roll": roll,
    "propose": propose,
    "look": look,
    "arrange": arrange,
    "team": team,
    "claim": claim,
    "takeBack": take_back,
}
_SAMPLE = """\
Given Player 1 has Rey (AW 38)
When Player 1 activates Rey
Then Rey is exhausted
"""


def warm_up() -> None:
    """Load what any first call would, so that the browser's snapshot of the engine has it."""
    examine(_SAMPLE, newest().name, 1)


def respond(name: str, arguments: str) -> str:
    return json.dumps(_CALLS[name](**json.loads(arguments)))
