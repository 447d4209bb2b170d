"""Allies of Necessity plots."""

from destiny_engine.dsl import COLORS, Do, SetupEnded, after, card, team_needs


@card(
    "AoN 16",
    "Needs 2 or more characters of one color. After setup, you discard a card from hand and lose "
    "2 resources.",
    team_needs(
        "two characters of the same color on the team",
        lambda do: any(len(do.my_characters.that(color)) >= 2 for color in COLORS),
    ),
)
@after(SetupEnded)
def allies_of_necessity(do: Do, _: SetupEnded) -> None:
    do.discard(do.choose(do.hand))
    do.lose(2)
