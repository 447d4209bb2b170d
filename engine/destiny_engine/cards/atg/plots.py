"""Across the Galaxy plots."""

from collections import Counter

from destiny_engine.dsl import (
    ONE_COLOR_TEAM,
    Allowance,
    Cards,
    Do,
    Removed,
    SetupEnded,
    Trait,
    action,
    adds,
    after,
    card,
    deck_or_discard_pile,
    each_character,
    is_mine,
    printed,
    rules_out,
    stats,
    team_needs,
    team_points,
    when,
)


@card(
    "AtG 54",
    "Needs a character of 20 points or more on the team. After an opponent removes any character "
    "dice of yours, one or several at once, you may deal any character 1 damage.",
    team_needs(
        "a character of 20 points or more on the team",
        lambda do: any(team_points(each) >= 20 for each in do.my_characters),
    ),
)
@after(Removed, when.by_opponent, when.your_character_die).one_or_more
def retribution(do: Do, _: list[Removed]) -> None:
    do.deal(do.may_choose(do.open_to(None)), 1)


@card(
    "AtG 115",
    "After setup, an opponent of your choice deals 2 unblockable damage to a character of yours "
    "that they pick, and draws a card.",
)
@after(SetupEnded)
def bitter_rivalry(do: Do, _: SetupEnded) -> None:
    rival = do.acting(do.opponent())
    rival.deal_to_one(2, do.my_cards, unblockable=True)
    rival.draw()


def _call_in_vehicle(do: Do, *traits: Trait) -> None:
    if do.set_aside(do.this):
        with deck_or_discard_pile(do) as searched:
            vehicles = do.playable(searched.that("vehicle", "support", *traits), discount=1)
            for found in do.choose_cards(vehicles, 0, 1):
                do.play(found, discount=1)


armored_reinforcement = card(
    "AtG 129",
    "Action: set this aside to search either your deck or your discard pile for a Red vehicle "
    "support, and play that for 1 less. A deck that you searched is shuffled.",
    action(lambda do: _call_in_vehicle(do, "red")),
)


armored_reinforcement_as_printed = printed(
    "AtG 129",
    "Action: set this aside to search either your deck or your discard pile for any vehicle "
    "support, and play that for 1 less. A deck that you searched is shuffled.",
    action(_call_in_vehicle),
)


double_down = card(
    "AtG 143",
    "Up to 2 different cards may each have one more copy in your deck. The other deckbuilding "
    "restrictions still hold.",
    Allowance(("copies",), lambda do, each: True, 2),
)


no_allegiance = card(
    "AtG 155",
    "For a team with no hero or villain character. Your neutral characters each have +1 health.",
    each_character("neutral", lambda each: each.has("neutral")),
    adds(stats.HEALTH, 1, lambda do, each: is_mine(do, each) and each.has("neutral", "character")),
)


def _repeated_cards(do: Do) -> Cards:
    copies = Counter(each.facts.title_key for each in do.deck)
    return do.deck.where(lambda each: copies[each.facts.title_key] > 1)


solidarity = card(
    "AtG 156",
    "Needs all the characters on your team to be of one color, and a deck with no second copy of "
    "any card.",
    ONE_COLOR_TEAM,
    rules_out("deck", "a deck with at most one copy of each card", _repeated_cards),
)
