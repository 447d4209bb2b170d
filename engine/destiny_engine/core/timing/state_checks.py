"""What the rules see to at once after any change: defeats, limits and uniqueness."""

from __future__ import annotations

from typing import TYPE_CHECKING

from destiny_engine.core import ending, stats
from destiny_engine.core.abilities import Limit, StateTrigger
from destiny_engine.core.selections import Cards
from destiny_engine.core.state import Card, Player

if TYPE_CHECKING:
    from destiny_engine.core.context import Context
    from destiny_engine.core.game import Game


def check_state(game: Game, cause: Context) -> None:
    """Put things right until nothing is left to do. A defeat is laid at the door of `cause`."""
    _defeat_the_fallen(game, cause)
    for character in game.characters:
        if character.shields and (surplus := character.shields - character.shield_limit) > 0:
            game.referee(character.controller).remove_shields(character, surplus)
    if game.limits_unchecked:
        game.limits_unchecked = False
        ending.check_characters(game)
        _check_elite(game)
        _check_limits(game)
        _check_uniqueness(game)
    for ability, do in game.effects.of_kind(StateTrigger):
        if do.this.in_play and ability.holds(do):
            game.clock.perform(ability.effect, do.afresh())


def _defeat_the_fallen(game: Game, cause: Context) -> None:
    # A replacement can leave a character as badly hurt as before, so look again after each.
    while fallen := [c for c in game.characters if not c.being_defeated and c.damage >= c.health]:
        before = len(game.history)
        cause.do.defeat(fallen, by_damage=True)
        if not any(event.is_result for event in game.history[before:]):
            return


def _check_elite(game: Game) -> None:
    in_question = game.effects.under[stats.ELITE]
    for card in game.in_play.where(lambda card: in_question or card.elite_by_effect):
        wanted = game.stat(stats.ELITE, card, False)
        if wanted and not card.elite:
            diceless = not card.facts.sides
            card.elite_by_effect = diceless or bool(game.referee(card.controller).make_elite(card))
        elif card.elite_by_effect and not wanted and not card.being_defeated:
            card.elite_by_effect = False
            game.referee(card.controller, "limit").lose_elite(card)


def _check_limits(game: Game) -> None:
    for host in game.in_play.where(lambda card: card.attachments):
        player = host.controller
        for limit, do in game.effects.of_kind(Limit):
            if do.host is host:
                _trim(
                    player, host.upgrades.that(limit.subtype), limit.count, "limits.discard-excess"
                )
        most = game.stat(stats.UPGRADE_LIMIT, host, 3)
        if any(do.source in host.upgrades for _, do in game.effects.under[stats.UPGRADE_LIMIT]):
            # Any discard may change this limit, so one goes, and that sets off a new check.
            most = max(most, len(host.counted_upgrades) - 1)
        _trim(player, host.counted_upgrades, most, "upgrades.limit-three")
        most = game.stat(stats.DOWNGRADE_LIMIT, host, 3)
        _trim(player, host.downgrades, most, "downgrades.limit-three")
    if game.format == "alliances":
        for player in game.players:
            supports = player.cards.that("support").where(lambda card: card.dice)
            _trim(player, supports, 3, "alliances.three-dice-supports")


def _trim(player: Player, cards: Cards, limit: int, rule: str) -> None:
    if (surplus := len(cards) - limit) > 0:
        referee = player.game.referee(player, "limit")
        chosen = referee.choose_cards(referee.discardable(cards), surplus, surplus, rule=rule)
        referee.discard(chosen, reason="limit")


def _check_uniqueness(game: Game) -> None:
    seen: dict[str, list[Card]] = {}
    for card in game.in_play[:]:
        same_title = seen.setdefault(card.facts.title_key, [])
        player = card.controller
        copies = [c for c in same_title if c.in_play and not player.opposes(c.controller)]
        same_title.append(card)
        if copies and card.in_play and Cards([*copies, card]).that("unique"):
            _lose_duplicate(player, [*copies, card])


def _lose_duplicate(player: Player, copies: list[Card]) -> None:
    referee = player.game.referee(player, "uniqueness")
    can_go = [card for card in copies if card.is_character or referee.discardable([card])]
    card = referee.choose(can_go, rule="uniqueness.discard-duplicate")
    if card and card.is_character and referee.says("duplicate-unique-character", "defeated"):
        referee.defeat(card)
    else:
        referee.discard(card, reason="uniqueness")
