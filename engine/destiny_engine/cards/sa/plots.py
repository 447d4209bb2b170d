"""Seeking Answers plots."""

from destiny_engine.dsl import (
    DAMAGE,
    Do,
    Played,
    Rolled,
    action,
    adds,
    after,
    cannot,
    card,
    each_character,
    is_mine,
    is_you,
    may_include,
    stats,
    when,
)

no_room_for_failure = card(
    "SA 10",
    "Nobody can reroll your character dice. Action: resolve one of them that shows damage, at +1.",
    cannot(Rolled, lambda do, roll: roll.reroll and roll.die in do.my_dice.that("character")),
    action(lambda do: do.resolve_one(do.my_dice.that("character"), *DAMAGE, bonus=1)),
)


insurgent_group = card(
    "SA 82",
    "For a team whose characters are all partisans. Your partisans have +1 health. Up to 4 cards "
    "in your deck may be of any affiliation and color.",
    each_character("a partisan", lambda each: each.has("partisan")),
    adds(stats.HEALTH, 1, lambda do, each: is_mine(do, each) and each.has("partisan", "character")),
    may_include(up_to=4, any_color=True),
)


def _study(do: Do, _: Played) -> None:
    if do.may_exhaust():
        do.draw()


@card(
    "SA 91",
    "Your deck has 4 more cards. After you play an event, you may exhaust this to draw a card. "
    "After you play any other type of card, you may ready this.",
    adds(stats.DECK_SIZE, 4, is_you),
    after(Played, when.you_play("event"))(_study),
)
@after(Played, when.by_you, lambda do, play: not play.card.has("event"))
def strategic_discipline(do: Do, _: Played) -> None:
    if do.may(do.this.exhausted):
        do.ready(do.this)
