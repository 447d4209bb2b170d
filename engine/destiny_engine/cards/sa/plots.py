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
    remove_one,
    stats,
    when,
)

no_room_for_failure = card(
    "SA 10",
    "Nobody can reroll your character dice. Action: resolve one of them that shows damage, with "
    "its value increased by 1.",
    cannot(Rolled, lambda do, roll: roll.reroll and roll.die in do.my_dice.that("character")),
    action(lambda do: do.resolve_one(do.my_dice.that("character"), *DAMAGE, bonus=1)),
)


@card(
    "SA 23",
    "Action: if the remaining health of all opponents' characters adds up to 3 or less, set it "
    "aside to win the game.",
)
@action
def losing_the_war(do: Do) -> None:
    if sum(each.remaining_health for each in do.their_characters) <= 3 and do.set_aside(do.this):
        do.win_game()


@card(
    "SA 37",
    "Action: exhaust it and remove a die of yours to play a Yellow card from hand for 1 less.",
)
@action
def underworld(do: Do) -> None:
    if do.exhaust(do.this) and remove_one(do, do.my_dice):
        do.play_one(do.playable_hand.that("yellow"), discount=1)


insurgent_group = card(
    "SA 82",
    "For a team whose characters are all partisans. Your partisans have +1 health. Up to 4 cards "
    "in your deck may be of any affiliation and color, but must keep the other rules for a deck.",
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
