"""Which text each card of a request plays."""

from collections.abc import Mapping

from destiny_engine import cards
from destiny_engine.core.abilities import Ability, Text
from destiny_engine.editions import Edition, editions, switches
from destiny_engine.facts import Facts
from destiny_engine.protocol.messages import CardFacts


class Texts(dict[Facts, Text]):
    """Each is found when it is first asked for, so a card that nothing reads need not be played."""

    def __init__(
        self, sent: Mapping[str, CardFacts], edition: Edition, without: Ability | None = None
    ) -> None:
        self._sent, self._edition, self._without = sent, edition, without

    def __missing__(self, facts: Facts) -> Text:
        wanted = self._sent[facts.ref]["text"]
        if wanted == "blank" or (wanted == "optional" and not cards.knows(facts)):
            text = cards.BLANK
        else:
            text = cards.text(facts, self._edition_for(facts), as_printed=wanted == "printed")
        if self._without in text.abilities:
            text = Text(text.summary, tuple(a for a in text.abilities if a is not self._without))
        self[facts] = text
        return text

    def _edition_for(self, facts: Facts) -> Edition:
        """A switch that stands for a card's text can ask for that of another edition."""
        asked = self._edition.switches
        usual = editions()[self._edition.name].switches
        for name, switch in switches().items() if asked is not usual else ():
            if switch.card == facts.original and asked[name] != usual[name]:
                return next(each for each in editions().values() if each.says(name, asked[name]))
        return self._edition
