"""Faltering Allegiances plots."""

from destiny_engine.dsl import (
    Card,
    Do,
    SetupEnded,
    after,
    card,
    each_character,
    is_you,
    printed,
    refers_to,
    sets,
    stats,
)

_CAMPAIGN_EVENTS = ("EaW 137", "SoR 112", "AtG 38")


_CAMPAIGN_TERMS = (
    each_character("Yellow", lambda each: each.has("yellow")),
    sets(stats.FORFEITS, True, is_you),
    refers_to(*_CAMPAIGN_EVENTS),
)


def _campaign_events(do: Do) -> list[Card]:
    return [each for ref in _CAMPAIGN_EVENTS for each in do.you.aside.printed_as(ref).first(2)]


@card(
    "FA 83",
    "Yellow characters only, and you lose the starting roll. After setup, shuffle in two each "
    "of Disable, Rebel and Act of Cruelty, or lose.",
    *_CAMPAIGN_TERMS,
)
@after(SetupEnded)
def extremist_campaign(do: Do, _: SetupEnded) -> None:
    events = _campaign_events(do)
    if not (do.may(len(events) == 6) and do.shuffle_in(events)):
        do.lose_game()


extremist_campaign_as_printed = printed(
    "FA 83",
    "Yellow characters only, and you lose the starting roll. After setup, shuffle in two each "
    "of Disable, Rebel and Act of Cruelty, as far as you brought them.",
    *_CAMPAIGN_TERMS,
    after(SetupEnded)(lambda do, _: do.shuffle_in(_campaign_events(do))),
)
