"""Why an event did not come about, and why a card could not be played."""

import re
from collections.abc import Iterable, Sequence

from destiny_engine.core import events as ev
from destiny_engine.core.context import Context
from destiny_engine.core.events import Event
from destiny_engine.core.state import Card
from destiny_engine.core.verbs.play_rules import PlayTerms
from destiny_engine.narration.happenings import shield_limit_rule
from destiny_engine.narration.lines import Said
from destiny_engine.narration.names import Names
from destiny_engine.narration.phrases import origin, phrase

CANNOT = "negative-effects.cannot-wins"


def forbidden(names: Names, ability: Context, event: Event) -> Said:
    whose = "" if names.of(ability).startswith(str(ability.you)) else f" ({ability.you})"
    return Said(f"{names.of(ability)}{whose} forbids {phrase(names, event)}", CANNOT)


def cut_short(names: Names, do: Context, tried: Sequence[Event]) -> Said:
    """A failed "then", or a cost before "to" that was not paid in full."""
    rule = "then.needs-full-resolution" if re.search(r"(?i)\bthen\b", _summary(do)) else None
    if failed := [each for each in tried if not (each.waived or each in do.game.history)]:
        why = f"it cannot carry out {phrase(names, *failed)}"
    elif tried:
        why = f"its text asks for more than {phrase(names, *tried)}"
    else:
        why = f"one of its steps cannot be done{_in_short(do)}"
    return Said(f"{names.of(do)} goes no further, as {why}", rule)


def unmet(names: Names, do: Context, triggers: Sequence[Event]) -> Said:
    """A condition is plain Python, so this gives what has changed, and the text to hold it to."""
    pooled = [each.die for each in triggers if isinstance(each, ev.Rolled | ev.Turned | ev.Placed)]
    gone = "".join(f", and {names.of(die)} is in no pool now" for die in pooled if not die.pool)
    return Said(f"{names.of(do)} does nothing: its condition is not met{gone}{_in_short(do)}")


def _summary(do: Context) -> str:
    holder = do.die or do.source
    return do.game.effects.text(holder.facts).summary if holder and not do.keyword else ""


def _in_short(do: Context) -> str:
    summary = _summary(do)
    return summary and f'. In short, the card says: "{summary}"'


def impossible(names: Names, event: Event) -> Said | None:
    """None if nobody would have expected it, as with a cost of 0."""
    said = _impossible(event)
    if said is None:
        return None
    text = names.format(said.text, e=event, origin=origin(event), it=phrase(names, event))
    return Said(text, said.rule)


def _impossible(event: Event) -> Said | None:
    match event:
        case ev.Spent() | ev.Returned() | ev.IndirectDealt() | ev.TokensChanged(amount=0):
            return None
        case ev.Gained() if event.by.cause in ("game", "action"):
            return None
        case ev.Gained():
            return Said("{e.player} gains no resources, as the amount comes to 0")
        case ev.Lost() if event.player.resources:
            return Said("{e.player} loses no resources, as the amount comes to 0")
        case ev.Lost():
            return Said("{e.player} has no resources to lose", "edge.losing-zero")
        case ev.BattlefieldTaken() if event.game.battlefield:
            rule = "claim.already-controlled" if event.by_claiming else event.rule
            return Said("{e.player} controls the battlefield already", rule)
        case ev.BattlefieldTaken():
            return None
        case ev.Relocated():
            return Said("{e.card} is no longer in {origin}, so {it} does not happen")
        case ev.Seen() if event.card.detected:
            return Said("{e.card} is faceup already", "reveal.not-twice")
        case ev.Rolled(reroll=False) if event.die.pool:
            return Said("{e.die} is in the pool already, so it is not rolled")
        case ev.Removed() | ev.Turned() | ev.Resolved() | ev.Rolled(reroll=True):
            return Said("{e.die} is no longer in the pool, so {it} does not happen")
        case ev.Seen():
            return Said("{e.card} has moved, so {it} does not happen")
        case ev.Defeated() if event.card.defeated:
            return Said("{e.card} has been defeated already, so this defeat does not happen")
    card = getattr(event, "card", None)
    if isinstance(card, Card) and not card.in_play:
        return Said("{e.card} is not in play, so {it} does not happen")
    return _in_play(event)


def _in_play(event: Event) -> Said | None:
    match event:
        case ev.Exhausted():
            return Said("{e.card} is exhausted already", "exhausted.not-twice")
        case ev.Readied():
            return Said("{e.card} is ready already", "ready.not-twice")
        case ev.Activated() if event.card.exhausted:
            return Said("{e.card} is exhausted, so it is not activated", "activate.not-exhausted")
        case ev.Activated() if event.card.type == "support":
            return Said("{e.card} has no die, so it is not activated", "activate.diceless-support")
        case ev.Healed() if not event.card.damage:
            return Said("{e.card} has no damage to heal", "heal.none-removed")
        case ev.ShieldsRemoved() if not event.card.shields:
            return Said("{e.card} has no shields to lose")
        case ev.ShieldsGained() if event.card.shields >= event.card.shield_limit:
            text = "{e.card} gains no shield, as it is at its limit of {e.card.shield_limit}"
            return Said(text, shield_limit_rule(event))
        case ev.Taken(amount=0) if event.blocked:
            return Said("{e.card} takes no damage, as all of it is blocked", event.rule)
        case ev.Taken() if not event.card.is_open_to(event.symbol):
            return Said("{e.card} is not a character, so it takes no damage")
        case ev.Taken() if not event.card.remaining_health:
            return Said("{e.card} has no health left to lose", "damage.excess-ignored")
        case ev.Dealt() | ev.Taken():
            return Said("The damage to {e.card} comes to 0", "damage.zero-is-none")
        case ev.Healed() | ev.ShieldsGained() | ev.ShieldsRemoved():
            return None
        case ev.Defeated():
            return Said(
                "{e.card} is not a character now, so it is not defeated",
                "type-change.loses-old-type",
            )
        case ev.Moved() if event.host is event.card.host:
            return Said("{e.card} is on {e.host} already", "move.somewhere-else")
        case ev.TypeChanged():
            return Said("{e.card} is of the type {e.type} already")
        case ev.ControlTaken():
            return Said("{e.player} controls {e.card} already", "edge.own-card-is-not-taken")
    return Said("{it} is not possible")


def unplayable(
    do: Context, card: Card, on: Iterable[Card] | None, renew: bool, terms: PlayTerms
) -> Said:
    verbs, renewed = do.do, renew and card.zone == "discard"
    hosts = (do.cards if on is None else on) if card.type in ("upgrade", "downgrade") else [None]
    plays = [ev.Played(do, card, host, renewed=renewed, **terms) for host in hosts]
    refusals = [verbs.barred(play) for play in plays]
    if not all(refusals):
        return Said(f"{do.you} cannot pay for {card}", "play-card.cannot-afford")
    # A host of the wrong kind says less than a restriction that the right kind fails.
    telling = sorted(filter(None, refusals), key=lambda each: "restriction" not in each.rule)
    if telling and ("restriction" in telling[0].rule or len({r.reason for r in telling}) == 1):
        return Said(telling[0].reason, telling[0].rule)
    return Said(f"{card} has nothing to be played on", "play-card.choose-host")
