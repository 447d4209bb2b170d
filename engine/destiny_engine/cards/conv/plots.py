"""Convergence plots."""

from destiny_engine.dsl import (
    BringsAside,
    Cards,
    Do,
    Requirement,
    Rolled,
    SetupEnded,
    Substitution,
    action,
    after,
    before,
    card,
    titles_differ,
    turn_one,
    when,
)


def _buys_off(do: Do) -> bool:
    if not do.may(do.can_spend(1) or do.hand):
        return False
    if do.either("spend 1 resource", "discard a card"):
        return bool(do.spend(1))
    return bool(do.discard(do.choose(do.hand)))


@card(
    "CONV 52",
    "Action: exhaust it and spot any number of leader characters to draw a card for each, unless "
    "an opponent either spends 1 resource or discards a card from hand.",
)
@action
def separatist_conspiracy(do: Do) -> None:
    leaders = do.choose_cards(do.spot("leader", "character")) if do.exhaust(do.this) else None
    if leaders and not _buys_off(do.acting(do.opponent())):
        do.draw(len(leaders))


@card("CONV 113", "Action: set it aside to turn any die to any side.")
@action
def force_flow(do: Do) -> None:
    if do.set_aside(do.this):
        turn_one(do, do.dice)


def _moves_brought(do: Do) -> Cards:
    """A list that sets moves aside for other cards too has the plot's own under it already."""
    return do.this.stacked or do.you.aside.that("move", "event")


def _two_different_moves_at_most(do: Do) -> bool:
    moves = _moves_brought(do)
    return len(moves.that("move", "event")) == len(moves) <= 2 and titles_differ(moves)


def _hide_moves(do: Do, _: SetupEnded) -> None:
    if not do.this.stacked:
        do.stack(_moves_brought(do).first(2), do.this)


@card(
    "CONV 114",
    "Up to 2 different move events start facedown under it, ignoring deckbuilding restrictions. "
    "Action: exhaust it to play an event that is under it. Then set that event aside.",
    BringsAside(2, lambda facts: facts.traits >= {"move", "event"}, listed=True),
    Requirement("kit", _two_different_moves_at_most, "no more than two moves, and different ones"),
    before(SetupEnded)(_hide_moves),
)
@action
def lightsaber_mastery(do: Do) -> None:
    if do.exhaust(do.this) and (play := do.play_one(do.this.stacked.that("event"), wait=True)):
        do.set_aside(play.card)


advanced_training = card(
    "CONV 133",
    "You may resolve any trooper die of yours that shows a blank as 1 indirect damage.",
    Substitution(lambda do, die: die.pool and die.has("trooper"), ("blank",), "indirect", 1),
)


@card("CONV 151", "After a scoundrel die of yours rolls a resource, you may resolve that die.")
@after(Rolled, when.your_die_rolls("resource"), lambda do, roll: roll.die.has("scoundrel"))
def profiteering(do: Do, roll: Rolled) -> None:
    do.may_resolve(roll.die)
