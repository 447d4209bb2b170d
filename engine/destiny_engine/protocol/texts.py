"""Which text each card of a request plays."""

from collections.abc import Mapping

from destiny_engine import cards
from destiny_engine.core.abilities import Text
from destiny_engine.editions import Edition
from destiny_engine.facts import Facts
from destiny_engine.protocol.messages import CardFacts


class Texts(dict[Facts, Text]):
    """Each is found when it is first asked for, so a card that nothing reads need not be played."""

    def __init__(self, sent: Mapping[str, CardFacts], edition: Edition) -> None:
        self._sent, self._edition = sent, edition

    def __missing__(self, facts: Facts) -> Text:
        wanted = self._sent[facts.ref]["text"]
        if wanted == "blank" or (wanted == "optional" and not cards.knows(facts)):
            text = cards.BLANK
        else:
            text = cards.text(facts, self._edition, as_printed=wanted == "printed")
        self[facts] = text
        return text
