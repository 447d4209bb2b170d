"""Abilities that the rules supply: triggered keywords, shields and downgrades' dice."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from destiny_engine.core.abilities import Timing
from destiny_engine.core.do import Do
from destiny_engine.core.events import (
    Activated,
    Defeated,
    Discarded,
    Event,
    KeywordTriggered,
    Piloted,
    Taken,
)
from destiny_engine.core.pending import Pending
from destiny_engine.core.state import Player
from destiny_engine.facts import DAMAGE


def _pending(do: Do, effect: Callable[[Do, Any], object], event: Event, rule: str) -> Pending:
    def resolve() -> None:
        if not do.keyword or do.game.clock.announce([KeywordTriggered(do, do.this)]):
            effect(do, event)

    return Pending(do, resolve, rule, [event])


def _guardian_in_time(timing: Timing, event: Activated) -> Iterator[Pending]:
    card, game = event.card, event.game
    if "guardian" in card.keywords and game.says("guardian-timing", timing):
        user = card.owner if game.says("guardian-user", "owner") else card.controller
        guard = partial(_guard, card.keywords["guardian"])
        yield _pending(Do.of_card(card, user, "guardian"), guard, event, "guardian.timing")


def _guard(most: int, do: Do, event: Activated) -> None:
    symbols = DAMAGE if do.says("guardian-indirect", "included") else DAMAGE[:2]
    options = do.their_dice.showing(*symbols) if do.this.is_open_to(None) else []
    if not do.may(leads_to=options, rule="guardian.damage-symbols"):
        return
    dice = do.choose_dice(
        options, 1, most, rule="guardian.damage-symbols", count_rule="guardian.number"
    )
    if do.says("guardian-order", "remove-first"):
        do.deal(do.this, do.remove(dice).value)
    else:
        do.deal(do.this, dice.value)
        do.remove(dice)


def _after_activating(event: Activated) -> Iterator[Pending]:
    card, keywords = event.card, event.card.keywords
    yield from _guardian_in_time("after", event)
    if "charm" in keywords and event.actor is card.controller:
        yield _pending(Do.of_card(card, keyword="charm"), _charm, event, "charm.place-token")
    if "detect" in keywords:
        detect = partial(_detect, keywords["detect"])
        yield _pending(Do.of_card(card, keyword="detect"), detect, event, "detect.reveal-random")
    if "piloting" in keywords:
        do = Do.of_card(card, keyword="piloting")
        yield _pending(do, _pilot, event, "piloting.activate-vehicle")
    for each in card.attachments:
        if each.type == "downgrade" and each.dice:
            do = Do.of_card(each)
            yield _pending(do, _roll_downgrade, event, "downgrades.die-rolls-for-controller")


def _charm(do: Do, event: Activated) -> None:
    do.place(do.may_choose(do.characters), charm=1)


def _detect(count: int, do: Do, event: Activated) -> None:
    hidden = do.opponent().hand.where(lambda card: not card.detected)
    do.detect(do.at_random(hidden, count))


def _pilot(do: Do, event: Activated) -> None:
    vehicles = do.my_cards.that("vehicle") if do.this.is_character else []
    if vehicle := do.may_choose(vehicles, rule="piloting.activate-vehicle"):
        do.game.happen([Piloted(do, vehicle, do.this)])
        do.activate(vehicle)


def _roll_downgrade(do: Do, event: Activated) -> None:
    do.roll(do.this.dice.on_card)


def _instead_of_discarding(event: Discarded) -> Iterator[Pending]:
    if event.reason == "defeat" and "redeploy" in event.card.keywords:
        do = Do.of_card(event.card, keyword="redeploy")
        yield _pending(do, _redeploy_or_wait, event, "redeploy.move-on-defeat")


def _redeploy_or_wait(do: Do, event: Discarded) -> None:
    if do.says("redeploy-timing", "after"):
        # Its after ability is already on the way. Until then it stays in play, on nothing.
        event.cancel()
    elif do.host and _redeploy(do, do.host.controller):
        event.cancel()


def _after_defeat(event: Defeated) -> Iterator[Pending]:
    if event.game.says("redeploy-timing", "after"):
        for card in event.card.attachments.where(lambda each: "redeploy" in each.keywords):
            do = Do.of_card(card, keyword="redeploy")
            yield _pending(do, _redeploy_or_discard, event, "redeploy.move-on-defeat")


def _redeploy_or_discard(do: Do, event: Defeated) -> None:
    if do.this.in_play and not do.this.host and not _redeploy(do, event.controller):
        do.game.referee(do.you).discard(do.this)


def _redeploy(do: Do, player: Player) -> bool:
    hosts = do.hosts_for(do.this, player).where(lambda card: not card.being_defeated)
    host = do.may_choose(hosts.other_than(do.host), rule="redeploy.move-on-defeat")
    return bool(do.move(do.this, host))


def _before_taking(event: Taken) -> Iterator[Pending]:
    if event.card.shields and not (event.unblockable or event.redirected):
        do = Do.of_card(event.card, keyword="shields", cause="game")
        yield _pending(do, _use_shields, event, "shields.must-block")


def _use_shields(do: Do, event: Taken) -> None:
    event.shielded = do.remove_shields(event.card, event.amount).amount
    event.block(event.shielded)


FINDERS: dict[tuple[Timing, type[Event]], Callable[[Any], Iterator[Pending]]] = {
    ("before", Activated): partial(_guardian_in_time, "before"),
    ("after", Activated): _after_activating,
    ("instead", Discarded): _instead_of_discarding,
    ("after", Defeated): _after_defeat,
    ("before", Taken): _before_taking,
}
INTERRUPTED = {kind for timing, kind in FINDERS if timing != "after"}
