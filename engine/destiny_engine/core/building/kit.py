"""The rules for what a player brings besides a team and a deck: a battlefield and dice."""

from collections.abc import Iterator

from destiny_engine.core import stats
from destiny_engine.core.abilities import RefersTo
from destiny_engine.core.building.violation import Violation, named, repeats
from destiny_engine.core.selections import Cards
from destiny_engine.core.state import Player
from destiny_engine.facts import Facts


def kit_violations(player: Player) -> Iterator[Violation]:
    yield from _battlefields(player)
    for card in (*player.cards, *player.deck):
        if card.facts.sides and sum(d.place != "outside" for d in card.dice) < card.bought_dice:
            message = f"A die for {card.facts} is missing."
            yield Violation("kit", "dice", "set-aside.required-dice", message, [card])
    wanted = set(named_by_cards(player))
    wanted.update(
        ref for face in _faces(player) for ref in (face.original, face.parallel_die) if ref
    )
    for die in player.game.dice.of(player):
        if not die.card and wanted.isdisjoint((die.facts.ref, die.facts.original)):
            message = f"No card in the list calls for a die of {die.facts}."
            yield Violation("kit", "dice", "set-aside.referenced", message, [die.origin])


def named_by_cards(player: Player) -> list[str]:
    """Refs of the cards that a player's own can bring in, if they were set aside."""
    texts = map(player.game.effects.text, _faces(player))
    refs = (ref for text in texts for each in text.of_kind(RefersTo) for ref in each.refs)
    return list(dict.fromkeys(refs))


def _faces(player: Player) -> list[Facts]:
    own = player.game.cards.of(player)
    return [face for card in own for face in (card.facts, card.other_face) if face]


def _battlefields(player: Player) -> Iterator[Violation]:
    allied = Cards([card for ally in player.side for card in ally.aside.that("battlefield")])
    own, due = allied.of(player), player.game.stat(stats.BATTLEFIELDS, player, 1)
    if len(own) != due:
        has = f"{len(own)}: {named(own)}" if own else "none"
        message = f"The list must have {due} battlefield{'s' * (due > 1)}, and it has {has}."
        yield Violation("kit", "battlefields", "battlefields.bring-one", message, own)
    for copies in repeats(allied):
        shared = len({card.owner for card in copies}) > 1
        rule = "alliances.no-duplicate-battlefield-or-plot" if shared else "battlefields.bring-one"
        message = f"{named(copies)} is brought more than once."
        yield Violation("kit", "battlefields", rule, message, copies)
