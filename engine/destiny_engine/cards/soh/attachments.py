"""Spark of Hope upgrades and downgrades."""

from destiny_engine.cards import when
from destiny_engine.cards.kit import after, card, only_on, special
from destiny_engine.core.do import Do
from destiny_engine.core.events import Activated, Rolled
from destiny_engine.core.selections import Cards
from destiny_engine.facts import DAMAGE


@card(
    "SoH 19",
    "For a witch. Special: gain 2, and you may pay a defeated character's points to "
    "raise it as yours.",
    only_on("witch"),
)
@special
def talisman_of_resurrection(do: Do) -> None:
    do.gain(2)
    fallen = Cards(each for player in do.game.players for each in player.defeated)
    chosen = do.may_choose(fallen.where(lambda each: each.points <= do.you.resources))
    if chosen and do.spend(chosen.points):
        do.put_into_play(chosen)


@card("SoH 99", "When its host activates, you may discard it to remove a damage die of theirs.")
@after(Activated, when.attached_character)
def net_trap(do: Do, event: Activated) -> None:
    die = do.may_choose(event.card.all_dice.showing(*DAMAGE), do.this.in_play)
    if die and do.discard(do.this):
        do.remove(die)


@card(
    "SoH 109",
    "When a character die of its bearer rolls a blank, you may exhaust this to reroll it. On "
    "Han Solo, you may then ready this.",
)
@after(Rolled, lambda do, event: event.die.card is do.host and event.die.symbol == "blank")
def han_solos_dice(do: Do, event: Rolled) -> None:
    rerolled = do.may_exhaust() and do.reroll(event.die)
    if rerolled and do.may(do.host and do.host.titled("Han Solo")):
        do.ready(do.this)
