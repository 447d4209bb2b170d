"""Health and limits in a scenario's opening position, with its ongoing effects applied."""

from destiny_engine import cards
from destiny_engine.core import stats
from destiny_engine.core.abilities import Ability, Prohibition, Trigger
from destiny_engine.core.events import Defeated
from destiny_engine.protocol.answers.decider import ScriptedDecider
from destiny_engine.protocol.table import Table
from destiny_steps.cases.scripts import Case, Script
from destiny_steps.language.draft import STATE, Probe

_LIMITS = {
    "shields": stats.SHIELD_LIMIT,
    "upgrades": stats.UPGRADE_LIMIT,
    "downgrades": stats.DOWNGRADE_LIMIT,
}


def _averts_defeat(ability: Ability) -> bool:
    if isinstance(ability, Trigger):
        return ability.event is Defeated and ability.timing == "instead"
    return isinstance(ability, Prohibition) and ability.event is Defeated


class InForce:
    def __init__(self, case: Case) -> None:
        table = Table(case.request(Probe(0, STATE, [])), ScriptedDecider())
        self._game, self._cards = table.game, table.cards
        texts = [self._game.effects.current_text(card) for card in self._game.in_play]
        self.can_avert_defeat = any(_averts_defeat(each) for t in texts for each in t.abilities)

    def health(self, card: str) -> int:
        return self._cards[card].health

    def limit(self, card: str, what: str, usual: int) -> int:
        host = self._cards[card]
        exempt = len(host.upgrades) - len(host.counted_upgrades) if what == "upgrades" else 0
        return self._game.stat(_LIMITS[what], host, usual) + exempt

    def is_unique(self, card: str) -> bool:
        return "unique" in self._cards[card].traits

    def makes_elite(self, card: str) -> bool:
        return self._cards[card].elite_by_effect


def in_each_edition(script: Script) -> list[InForce]:
    """Empty if the engine cannot play every card."""
    try:
        return [InForce(case) for case in script.cases]
    except cards.Unsupported:
        return []
