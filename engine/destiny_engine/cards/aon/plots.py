"""Allies of Necessity plots."""

from destiny_engine.dsl import COLORS, Do, Played, SetupEnded, after, card, team_needs, when


@card(
    "AoN 4",
    "After you play an upgrade, if you spot a Blue character, you may exhaust this to discard "
    "the top card of any player's deck.",
)
@after(Played, when.you_play("upgrade"))
def astrogation(do: Do, _: Played) -> None:
    if do.may_exhaust(do.spot("blue", "character")):
        do.discard_top(1, do.player())


@card(
    "AoN 8",
    "After you play a support, if you spot a Red character, you may exhaust this to draw a card.",
)
@after(Played, when.you_play("support"))
def grand_design(do: Do, _: Played) -> None:
    if do.may_exhaust(do.spot("red", "character")):
        do.draw()


@card(
    "AoN 11",
    "After you play a downgrade, if you spot a Yellow character, you may exhaust this to deal an "
    "opponent 1 indirect damage.",
)
@after(Played, when.you_play("downgrade"))
def perilous_escapade(do: Do, _: Played) -> None:
    if do.may_exhaust(do.spot("yellow", "character")):
        do.deal_indirect(1, do.opponent())


@card(
    "AoN 16",
    "Only for a team on which 2 or more characters have a color in common. After setup, you "
    "discard a card from hand and lose 2 resources.",
    team_needs(
        "two characters of the same color on the team",
        lambda do: any(len(do.my_characters.that(color)) >= 2 for color in COLORS),
    ),
)
@after(SetupEnded)
def allies_of_necessity(do: Do, _: SetupEnded) -> None:
    do.discard(do.choose(do.hand))
    do.lose(2)
