"""Seeking Answers upgrades."""

from destiny_engine.dsl import (
    REDEPLOY,
    Moved,
    Played,
    after,
    card,
    may_pay_for_elite,
    may_roll_this_die,
    when,
)

sabines_westar = card(
    "SA 81",
    "Played on Sabine Wren, it may be made elite for 1 resource.",
    after(
        Played, when.you_play_this, lambda do, play: play.host and play.host.titled("Sabine Wren")
    )(may_pay_for_elite),
)


standard_issue_blaster = card(
    "SA 93",
    "Redeploy. You may roll its die in after it is played or moved to a character.",
    REDEPLOY,
    after(Played, when.you_play_this)(may_roll_this_die),
    after(Moved, when.this_card, lambda do, move: do.counts_as(move.host, do.this))(
        may_roll_this_die
    ),
)
