"""The words for an event that has happened, and for what an ability changed about one."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import fields
from typing import Any

from destiny_engine.core import events as ev
from destiny_engine.core import stats
from destiny_engine.core.context import Context
from destiny_engine.core.events import Event
from destiny_engine.core.stats import Stat, Subject
from destiny_engine.narration.lines import Said
from destiny_engine.narration.names import Names, joined
from destiny_engine.narration.phrases import origin, phrase, subjects

_DISCARDS = {
    "defeat": "{e.card} is discarded, as what it was on is defeated",
    "uniqueness": "{e.card} is discarded, as it is a second copy of a unique card",
    "limit": "{e.card} is discarded, as it is over the limit",
    "replaced": "{e.card} is discarded, as it is replaced",
    "reroll": "{e.holder} discards {e.card} to reroll",
    "random": "{e.card} is discarded at random from {origin}",
}
_DESTINATIONS = {
    "hand": "goes from {origin} to {e.card.owner}'s hand",
    "set-aside": "is set aside",
    "under": "is stacked under {e.host}",
    "outside": "leaves the game",
}
_TOGETHER: dict[type[Event], str] = {
    ev.Drawn: "{e.holder} draws {all}",
    ev.Detected: "{all} are detected",
    ev.Revealed: "{all} are revealed",
    ev.Seen: "{e.by.you} looks at {all}",
    ev.Readied: "{all} are readied",
    ev.Returned: "{all} leave the pool",
}
_NO_HOME = "dice-leaving-play.set-aside"
TOLD_TOGETHER = tuple(_TOGETHER)
"""Several of these at once need no line each."""


def together(names: Names, events: Sequence[Event]) -> str:
    first = events[0]
    return names.format(_TOGETHER[type(first)], e=first, all=names.options(subjects(events)))


def has_no_home(event: Event) -> bool:
    """Whether a die has left the pool with no card to go back to."""
    if not isinstance(event, ev.Returned | ev.Removed):
        return False
    return not (event.die.card and event.die.card.in_play)


def amount_of(event: Event) -> int | None:
    """What applying an event will hide: an amount ahead of any limit, or the dice of a move."""
    if isinstance(event, ev.Moved):
        return len(event.card.dice.in_pool)
    return getattr(event, "amount", None)


def happened(names: Names, event: Event, rule: str | None, asked: int | None) -> Said:
    """`asked` is its `amount_of` just before it was applied."""
    text = names.format(_story(event), e=event, origin=origin(event))
    match event:
        case ev.Played():
            text += _terms_of_play(names, event)
        case ev.Resolved():
            text += _terms_of_resolution(names, event)
        case ev.Dealt():
            text += _changed_by(names, stats.DAMAGE_DEALT, event, event.amount)
        case ev.Taken() if asked and asked > event.amount:
            excess = f". The other {asked - event.amount} is beyond its health"
            return Said(text + excess, "damage.excess-ignored")
        case ev.ShieldsGained() if asked and asked > event.amount:
            limit = f", not {asked}, as its limit is {event.card.shield_limit}"
            return Said(text + limit, shield_limit_rule(event))
        case _ if has_no_home(event):
            return Said(f"{text} and is set aside, as it has no card in play", _NO_HOME)
        case ev.Moved() if asked:
            rule = "redeploy.die-leaves-pool" if event.by.keyword else event.rule
            return Said(f"{text}, and its die leaves the pool", rule)
    return Said(text, rule)


def shield_limit_rule(event: Event) -> str:
    way = event.by.resolution
    return (
        "shield-symbol.excess-ignored" if way and way.symbol == "shield" else "shields.limit-three"
    )


def defeat_begins(names: Names, event: ev.Defeated) -> Said:
    card = event.card
    if not event.by_damage:
        return Said(names.format("The defeat of {} begins", card))
    story = "{} has {} damage and {} health{}, so the defeat begins"
    changed = _changed_by(names, stats.HEALTH, card, card.facts.health or 0)
    text = names.format(story, card, card.damage, card.health, changed)
    return Said(text, "damage.defeats-at-health")


def too_late(names: Names, event: Event) -> Said | None:
    """For a character who was healed, or gained health, while the defeat waited."""
    if not (isinstance(event, ev.Defeated) and event.by_damage and event.card.remaining_health):
        return None
    card = event.card
    story = "{} now has {} health left, but the defeat has begun, and only a replacement stops it"
    return Said(names.format(story, card, card.remaining_health), "damage.defeats-at-health")


def _story(event: Event) -> str:
    match event:
        case ev.Discarded(origin="queue", reason=None):
            return event.story
        case ev.Discarded():
            return _DISCARDS.get(event.reason or "", "{e.card} is discarded from {origin}")
        case ev.EnteredPlay() if event.host:
            return "{e.card} enters play on {e.host}"
        case ev.Drawn() | ev.EnteredPlay():
            return event.story
        case ev.Relocated(to="deck"):
            end = "top" if event.on_top else "bottom"
            return f"{{e.card}} goes to the {end} of {{e.card.owner}}'s deck"
        case ev.Relocated():
            return "{e.card} " + _DESTINATIONS[event.to]
        case ev.Resolved():
            return "{e.by.you} resolves {e.die} ({e.side})"
        case ev.Rolled(reroll=True):
            return "{e.die} is rerolled to {e.die.side}"
        case ev.Dealt():
            kind = "unblockable " * event.unblockable + (f"{event.symbol} " if event.symbol else "")
            return f"{{e.card}} is dealt {{e.amount}} {kind}damage"
        case ev.ShieldsRemoved() if event.by.keyword == "shields":
            return "{e.card} uses up {e.shields} to block {e.amount} damage"
        case ev.ShieldsRemoved() if event.by.cause == "game":
            return "{e.card} loses {e.shields}, as its limit is {e.card.shield_limit}"
    # An event with wording of its own has nothing left to fill in.
    return getattr(event, "story", None) or str(event).replace("{", "{{").replace("}", "}}")


def _terms_of_play(names: Names, play: ev.Played) -> str:
    text = names.format(" on {}", play.host) if play.host else ""
    if play.replacing:
        text += names.format(", replacing {}", play.replacing)
    if play.cost != play.base_cost:
        text += f", at a cost of {play.cost} instead of {play.base_cost}"
        text += _changed_by(names, stats.COST, play, play.base_cost)
    return text


def _terms_of_resolution(names: Names, way: ev.Resolved) -> str:
    text = f" as {way.symbol}" if way.symbol != way.side.symbol else ""
    if way.modifiers:
        text += f" with {joined(map(names.option, way.modifiers))}"
    if way.fixed_value is not None:
        text += f", counting it as {way.fixed_value}"
    elif way.pool and way.side.value != way.die.value and way.symbol != "special":
        text += f", whose value is {way.die.value}"
        text += _changed_by(names, stats.VALUE, way.die, way.side.value or 0)
    return text + (f", with {way.bonus:+} value" if way.bonus and way.symbol != "special" else "")


def _changed_by(names: Names, stat: Stat[Subject, int], subject: Subject, base: int) -> str:
    """The ongoing abilities that bear on a number, in brackets."""
    found = [
        listener
        for ability, listener in names.game.effects.under[stat]
        if ability.change(listener, subject, base) != base
    ]
    return names.format(" (by {})", found) if found else ""


Terms = dict[str, Any]
_TERMS = {
    "amount": "changes the amount from {old} to {new}",
    "bonus": "changes the value by {change:+}",
    "discount": "changes the cost by {less:+}",
    "fixed_value": "makes the value {new}",
    "unblockable": "makes the damage unblockable",
    "free": "makes it free",
    "ambush": "gives it Ambush",
    "symbol": "changes the symbol to {new}",
}


def terms_of(event: Event) -> Terms:
    """What an ability might change about an event that it interrupts."""
    terms = {each.name: getattr(event, each.name) for each in fields(event)}
    return {name: copy(term) if isinstance(term, list) else term for name, term in terms.items()}


def altered(names: Names, ability: Context, event: Event, before: Terms) -> Iterator[Said]:
    """What an ability has done to an event, short of stopping it."""
    now = terms_of(event)
    changed = [field for field in before if before[field] != now[field]]
    if isinstance(event, ev.Taken) and "blocked" in changed:
        blocked = event.blocked - before["blocked"]
        yield Said(names.format("{} blocks {} damage to {}", ability, blocked, event.card))
        return
    for field in (each for each in changed if each in _TERMS):
        old, new = before[field], now[field]
        change = new - old if isinstance(old, int) and isinstance(new, int) else 0
        words = _TERMS[field].format(old=old, new=new, change=change, less=-change)
        yield Said(f"{names.of(ability)} {words}")
    if changed and _TERMS.keys().isdisjoint(changed) and event is not ability.resolution:
        yield Said(f"{names.of(ability)} changes how {phrase(names, event)} will go")
