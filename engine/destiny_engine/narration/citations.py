"""The rule that explains an event, which depends on its cause. A card's own text needs none."""

from destiny_engine.core import events as ev
from destiny_engine.core.events import Event

_OF_SYMBOL: dict[tuple[str | None, type[Event]], str] = {
    ("melee", ev.Dealt): "melee.deals-value",
    ("ranged", ev.Dealt): "ranged.deals-value",
    ("indirect", ev.IndirectDealt): "indirect.opponent-distributes",
    ("shield", ev.ShieldsGained): "shield-symbol.gives-value",
    ("resource", ev.Gained): "resource-symbol.gains-value",
    ("disrupt", ev.Lost): "disrupt.loses-value",
    ("discard", ev.Discarded): "discard-symbol.random-cards",
    ("focus", ev.Turned): "focus.turns-dice",
    ("reroll", ev.Rolled): "reroll-symbol.up-to-value",
}
_OF_KEYWORD: dict[tuple[str | None, type[Event]], str] = {
    ("ambush", ev.ActionGained): "ambush.extra-action",
    ("charm", ev.TokensChanged): "charm.place-token",
    ("detect", ev.Detected): "detect.reveal-random",
    ("guardian", ev.Dealt): "guardian.take-damage-remove-die",
    ("guardian", ev.Removed): "guardian.take-damage-remove-die",
    ("piloting", ev.Activated): "piloting.activate-vehicle",
    ("redeploy", ev.Moved): "redeploy.move-on-defeat",
    ("shields", ev.ShieldsRemoved): "shields.block-one-each",
}
_OF_STEP: dict[tuple[str, type[Event]], str] = {
    ("upkeep", ev.Readied): "upkeep.ready",
    ("upkeep", ev.Returned): "upkeep.return-dice",
    ("upkeep", ev.Gained): "upkeep.gain-two",
    ("upkeep", ev.Discarded): "upkeep.discard-then-draw",
    ("upkeep", ev.Drawn): "upkeep.discard-then-draw",
    ("mulligan", ev.Relocated): "setup.mulligan",
    ("mulligan", ev.Shuffled): "setup.mulligan",
    ("mulligan", ev.Drawn): "setup.mulligan",
    ("uniqueness", ev.Discarded): "uniqueness.discard-duplicate",
    ("uniqueness", ev.Defeated): "uniqueness.duplicate-character-defeated",
    ("limit", ev.Matched): "elite.two-or-more-dice",
}
_OF_ENTRY = {
    "upgrade": "upgrades.attach-to-own-character",
    "downgrade": "downgrades.attach-to-opponent",
    "support": "supports.enter-play",
}
_WHATEVER_THE_CAUSE = (
    ev.ActionGained,
    ev.BattlefieldChosen,
    ev.Boundary,
    ev.Flipped,
    ev.HandDrawn,
    ev.IndirectDealt,
    ev.Piloted,
    ev.PowerActionUsed,
    ev.RollOff,
    ev.SetupEnded,
    ev.TypeChanged,
)
"""The rule of their kind says something about each of these that no card's text does."""


def rule_for(event: Event, within: Event | None, limit: str | None) -> str | None:
    """`within` is the event that this is part of, and `limit` the rule of the last limit."""
    do, kind = event.by, type(event)
    step = do.source_ids[0] if do.source_ids and not do.source else ""
    return (
        _OF_KEYWORD.get((do.keyword, kind))
        or _OF_STEP.get((step, kind))
        or _of_die(event)
        or (_of_discard(event, within, limit) if isinstance(event, ev.Discarded) else None)
        or _of_part(event, within)
        or (_of_action(event) if do.cause == "action" else None)
        or (_of_setup(event) if do.cause == "game" and event.game.phase == "setup" else None)
        or _of_any_cause(event)
    )


def _of_die(event: Event) -> str | None:
    way = event.by.resolution
    if way is None:
        return None
    if not way.values:
        # Its value is worked out once it is paid for.
        costs = {ev.Spent: "die-costs.pay-resources", ev.IndirectDealt: "die-costs.indirect"}
        return next((rule for kind, rule in costs.items() if isinstance(event, kind)), None)
    if isinstance(event, ev.Returned) and event.die in way.dice:
        return "resolve-dice.return-to-card"
    if way.effect or (isinstance(event, ev.Rolled) and event.die is way.die):
        return None
    return _OF_SYMBOL.get((way.symbol, type(event)))


def _of_discard(event: ev.Discarded, within: Event | None, limit: str | None) -> str | None:
    card = event.card
    if event.reason == "limit":
        return limit
    if event.reason == "replaced":
        return "upgrades.replace-for-discount"
    if event.reason == "reroll":
        return "reroll.discard-to-reroll"
    if event.by.cause == "action" and event.origin == "queue":
        return "events.resolve-then-discard" if card.type == "event" else None
    if event.by.cause != "game" or event.origin != "play":
        return None
    if isinstance(within, ev.TypeChanged):
        return "type-change.clears-tokens-and-upgrades"
    if isinstance(within, ev.ControlTaken):
        return "downgrades.attach-to-opponent"
    if card.type == "downgrade":
        return "downgrades.stay-until-host-leaves"
    if isinstance(within, ev.Relocated):
        return "upgrades.stay-until-host-leaves"
    return "defeated.upgrades-discarded"


def _of_part(event: Event, within: Event | None) -> str | None:
    match event, within:
        case ev.Rolled(), ev.Activated() if event.die.card is not within.card:
            return "upgrades.roll-with-host"
        case ev.Rolled() | ev.Exhausted(), ev.Activated():
            return "activate.exhaust-and-roll"
        case _, ev.HandDrawn():
            return "setup.draw-five"
    return None


def _of_action(event: Event) -> str | None:
    """What a player's action does, or the steps of playing a card."""
    match event:
        case ev.Played() if not (event.renewed or event.replacing):
            return "cost.pay-to-play"
        case ev.Spent() if event.by.history(ev.Played, "action"):
            return "play-card.pay-then-resolve"
        case ev.EnteredPlay() if event.host and event.by.do.modified_by(event.card):
            return "modify.eligible-host"
        case ev.EnteredPlay() if not event.host or event.host.is_character:
            return _OF_ENTRY.get(event.card.type)
        case ev.Relocated(origin="queue", to="set-aside"):
            return "renew.event-set-aside"
        case ev.Rolled():
            return "reroll.discard-to-reroll"
        case ev.Activated() | ev.ActionUsed():
            return event.rule
    return None


def _of_setup(event: Event) -> str | None:
    if isinstance(event, ev.Gained):
        return "setup.two-resources"
    if isinstance(event, ev.ShieldsGained):
        by_format = {
            "free-for-all": "free-for-all.one-shield",
            "alliances": "alliances.two-shields",
        }
        return by_format.get(event.game.format, "setup.two-shields")
    return None


def _of_any_cause(event: Event) -> str | None:
    match event:
        case ev.Played() if event.renewed:
            return "renew.play-from-discard"
        case ev.Played() if event.replacing:
            return "upgrades.replace-for-discount"
        case ev.Resolved() if event.modifiers:
            return "modifier.adds-value"
        case ev.Resolved(symbol="special"):
            return "special.uses-card-ability"
        case ev.Resolved():
            return event.rule if event.by.cause == "action" else "through-cards.normal-effect"
        case ev.Defeated() if not event.card.in_play:
            return event.rule
        case ev.Claimed():
            return "claim.take-control"
        case ev.BattlefieldTaken(by_claiming=True):
            return "claim.take-control"
        case ev.ShieldsRemoved() if event.by.cause == "game":
            return "shields.limit-three"
        case ev.ShieldsGained(moved=True):
            return "move.shields-count-as-gained"
        case ev.Taken(unblockable=True) if event.card.shields:
            return "unblockable.ignores-shields"
        case ev.Lost() if event.taker:
            return "taking-resources.transfer"
        case ev.Matched() if event.by.cause == "game":
            return event.rule
        case ev.BattlefieldSwitched():
            return None
    return event.rule if isinstance(event, _WHATEVER_THE_CAUSE) else None
