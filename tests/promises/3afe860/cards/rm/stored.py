from destiny_engine.cards import when
from destiny_engine.cards.kit import after, card, instead, printed
from destiny_engine.core.abilities import Ability, Standing
from destiny_engine.core.do import Do
from destiny_engine.core.events import Dealt, Lost
from destiny_engine.core.state import Token


def _den(token: Token) -> tuple[Ability, ...]:
    def soak(do: Do, hit: Dealt) -> None:
        if do.may(do.this.in_play):
            hit.cancel()
            do.place(do.this, **{token: hit.amount})

    return (
        Standing(lambda do: getattr(do.this, token) >= 3, lambda do: do.discard(do.this)),
        instead(Dealt, lambda do, hit: hit.card.has("yellow"))(soak),
        after(Lost, when.about_opponent)(lambda do, _: do.place(do.this, **{token: -1})),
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
