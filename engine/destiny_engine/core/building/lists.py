"""Everything that is wrong with one player's list, in a game that is not yet set up."""

from collections.abc import Iterator

from destiny_engine.core.abilities import Requirement
from destiny_engine.core.building.deck import deck_violations
from destiny_engine.core.building.formats import format_violations
from destiny_engine.core.building.kit import kit_violations
from destiny_engine.core.building.team import team_violations
from destiny_engine.core.building.violation import Violation, named
from destiny_engine.core.state import Player
from destiny_engine.terms import ListPart


def violations(player: Player) -> list[Violation]:
    checks = team_violations, deck_violations, kit_violations, _unmet_requirements, _out_of_format
    return [each for check in checks for each in check(player)]


def is_legal(player: Player) -> bool:
    """Stops at the first fault, and leaves the long checks for last."""
    checks = _unmet_requirements, team_violations, kit_violations, deck_violations, _out_of_format
    return not any(any(check(player)) for check in checks)


def illegalities(player: Player) -> dict[ListPart, list[str]]:
    """Every reason that each part of a list is illegal."""
    found: dict[ListPart, set[str]] = {"team": set(), "deck": set(), "kit": set()}
    for each in violations(player):
        found[each.part].add(each.reason)
    return {part: sorted(reasons) for part, reasons in found.items()}


def _out_of_format(player: Player) -> Iterator[Violation]:
    if rules := player.game.deck_format:
        yield from format_violations(player, rules)


def _unmet_requirements(player: Player) -> Iterator[Violation]:
    for requirement, do in player.game.effects.of_kind(Requirement):
        if do.you is player and not requirement.met(do):
            culprits = list(requirement.culprits(do))
            against = f", which rules out {named(culprits)}" if culprits else ""
            message = f"{do.this.facts} needs {requirement.needs}{against}."
            cards = [do.this, *culprits]
            rule = "team.include-restrictions"
            yield Violation(requirement.part, "restriction", rule, message, cards)
