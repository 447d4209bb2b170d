"""Convergence plots."""

from destiny_engine.cards.kit import action, after, before, card, refers_to
from destiny_engine.core.abilities import Requirement, Substitution
from destiny_engine.core.do import Do
from destiny_engine.core.events import Rolled, SetupEnded
from destiny_engine.core.selections import Cards


def _moves_brought(do: Do) -> Cards:
    return do.you.aside.that("move", "event")


def _two_different_moves_at_most(do: Do) -> bool:
    moves = _moves_brought(do)
    return len({move.title for move in moves}) == len(moves) <= 2


@card(
    "CONV 114",
    "Two different moves start under it. Action: exhaust it to play one, which is then set aside.",
    refers_to("CONV 107", "CONV 111"),
    Requirement("kit", _two_different_moves_at_most),
    before(SetupEnded)(lambda do, _: do.stack(_moves_brought(do).first(2), do.this)),
)
@action
def lightsaber_mastery(do: Do) -> None:
    if do.exhaust(do.this) and (play := do.play_one(do.this.stacked.that("event"), wait=True)):
        do.set_aside(play.card)


advanced_training = card(
    "CONV 133",
    "Blanks on your trooper dice may be resolved as 1 indirect damage.",
    Substitution(
        lambda do, die: die.pool is do.you and die.has("trooper"), ("blank",), "indirect", 1
    ),
)


@card("CONV 151", "You may resolve a scoundrel die of yours that rolls a resource side.")
@after(
    Rolled, lambda do, e: e.pool is do.you and e.die.has("scoundrel") and e.die.symbol == "resource"
)
def profiteering(do: Do, event: Rolled) -> None:
    do.may_resolve(event.die)
