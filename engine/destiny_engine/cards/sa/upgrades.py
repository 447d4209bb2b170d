"""Seeking Answers upgrades."""

from destiny_engine.cards import when
from destiny_engine.cards.kit import REDEPLOY, after, card
from destiny_engine.core.do import Do
from destiny_engine.core.events import Event, Moved, Played


@card("SA 81", "Played on Sabine Wren, it may be made elite for 1 resource.")
@after(Played, when.you_play_this, lambda do, play: play.host and play.host.titled("Sabine Wren"))
def sabines_westar(do: Do, _: Played) -> None:
    if do.may_spend(1):
        do.make_elite(do.this)


def _draw_weapon(do: Do, _: Event) -> None:
    if do.may(do.this.dice.on_card):
        do.roll(do.this.dice.on_card.first(1))


standard_issue_blaster = card(
    "SA 93",
    "Redeploy. You may roll its die in after it is played or moved to a character.",
    REDEPLOY,
    after(Played, when.you_play_this)(_draw_weapon),
    after(Moved, when.this_card, lambda do, move: do.counts_as(move.host, do.this))(_draw_weapon),
)
