"""Whole sentences that cards from several sets have in common."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from destiny_engine.cards import when
from destiny_engine.cards.kit import action, after, instead, power_action
from destiny_engine.core.abilities import Ability
from destiny_engine.core.do import Do
from destiny_engine.core.events import BattlefieldTaken, Claimed, Event, Relocated
from destiny_engine.core.selections import Cards
from destiny_engine.core.state import Card, Player


def set_aside_instead(*conditions: Callable[[Do, Relocated], object]) -> Ability:
    """ "If this card would leave play, set it aside instead"."""

    def leaves_play(do: Do, event: Relocated) -> bool:
        return event.origin == "play" and event.to != "set-aside"

    def redirect(do: Do, event: Relocated) -> None:
        event.cancel()
        do.set_aside(do.this)

    return instead(Relocated, when.this_card, leaves_play, *conditions)(redirect)


@contextmanager
def deck_or_discard_pile(do: Do) -> Iterator[Cards]:
    """ "Search your deck or discard pile. If you searched your deck, shuffle it"."""
    in_deck = do.either("search the deck", "search the discard pile")
    yield do.look_at(do.deck) if in_deck else do.discard_pile
    if in_deck:
        do.shuffle()


def set_aside_copies(do: Do, ref: str, count: int = 1) -> list[Card]:
    """Cards to add to a team. Defeated copies will do, but are the last to go without saying."""
    copies = sorted(do.you.aside.printed_as(ref), key=lambda each: each.defeated)
    return do.choose_some(copies, count, count, usual=copies[:count])


def may_roll_this_die(do: Do, _: Event) -> None:
    """ "You may roll this die into your pool"."""
    if do.may(do.this.dice.on_card):
        do.roll(do.this.dice.on_card.first(1))


def may_deal_one_indirect(do: Do, _: Event) -> None:
    """ "You may deal 1 indirect damage to an opponent"."""
    if do.may():
        do.deal_indirect(1, do.opponent())


def docks_with(title: str) -> tuple[Ability, ...]:
    """A power action that makes this support a mod on another, and an action that undoes it."""

    def dock(do: Do) -> None:
        if mothership := do.choose(do.spot().titled(title)):
            do.become(do.this, "upgrade", mothership)

    return power_action(dock), action(lambda do: do.become(do.this, "support"))


def controls_host(do: Do, player: Player) -> bool:
    """ "Only attached character's controller can use this action"."""
    return do.host is not None and do.host.controller is player


def after_claiming_or_taking(effect: Callable[[Do, Event], object]) -> tuple[Ability, ...]:
    """ "After you claim or take control of the battlefield". A claim that does both counts once."""
    claiming = after(Claimed, lambda do, event: event.player is do.you)
    taking = after(BattlefieldTaken, lambda do, e: e.player is do.you and not e.by_claiming)
    return claiming(effect), taking(effect)
