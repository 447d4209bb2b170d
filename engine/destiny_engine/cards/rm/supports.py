"""Redemption supports."""

from destiny_engine.dsl import (
    Ability,
    Activated,
    Dealt,
    Do,
    Lost,
    StateTrigger,
    Token,
    after,
    card,
    instead,
    printed,
    refers_to,
    special,
    when,
)


@card("RM 24", "Special: swap the battlefield for a set-aside one and hand it to an opponent.")
@special
def xj9_cs14(do: Do) -> None:
    do.switch_battlefield(do.choose(do.spare_battlefields))
    do.take_battlefield(do.opponent())


def _den(token: Token) -> tuple[Ability, ...]:
    def soak(do: Do, hit: Dealt) -> None:
        if do.may(do.this.in_play):
            hit.cancel()
            do.place_tokens(do.this, {token: hit.amount})

    return (
        StateTrigger(lambda do: do.this.tokens(token) >= 3, lambda do: do.discard(do.this)),
        instead(Dealt, lambda do, hit: hit.card.has("yellow"))(soak),
        after(Lost, when.about_opponent)(lambda do, _: do.place_tokens(do.this, {token: -1})),
    )


den_of_thieves = card(
    "RM 33",
    "It may take damage in a Yellow character's place, is discarded at 3, and sheds 1 when an "
    "opponent loses resources.",
    *_den("damage"),
)


den_of_thieves_as_printed = printed(
    "RM 33",
    "It may take damage in a Yellow character's place as resource tokens, is discarded at 3, "
    "and sheds 1 when an opponent loses resources.",
    *_den("resources"),
)


redemption = card(
    "RM 57",
    "After you activate it, roll in 2 set-aside Medical Droid dice.",
    after(Activated, when.you_activate_this)(lambda do, _: do.roll_spare("TPG 26", 2)),
    refers_to("TPG 26"),
)
