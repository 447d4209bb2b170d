"""What the page may ask, as JSON text in and out."""

import json
from collections.abc import Callable

from destiny_rules.playground.browser.proposal import propose
from destiny_rules.playground.browser.questions import answer
from destiny_rules.playground.browser.rolls import roll
from destiny_rules.playground.browser.trial import examine

_CALLS: dict[str, Callable[..., object]] = {
    "examine": examine,
    "answer": answer,
    "roll": roll,
    "propose": propose,
}


def respond(name: str, arguments: str) -> str:
    return json.dumps(_CALLS[name](**json.loads(arguments)))
