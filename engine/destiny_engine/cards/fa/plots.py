"""Faltering Allegiances plots."""

from destiny_engine.dsl import (
    STAYS_EXHAUSTED_IN_UPKEEP,
    Card,
    Do,
    SetupEnded,
    action,
    after,
    card,
    each_character,
    is_you,
    printed,
    refers_to,
    sets,
    stats,
    turn_one,
)


@card(
    "FA 9",
    "Include only if every character on your team is an Inquisitor. Action: exhaust it to turn a "
    "character die of an opponent's to a blank.",
    each_character("an Inquisitor", lambda each: each.has("inquisitor")),
)
@action
def the_inquisitorius(do: Do) -> None:
    if do.exhaust(do.this):
        turn_one(do, do.their_dice.that("character"), "blank")


@card(
    "FA 62",
    "Include only if every character on your team is a spy. It does not ready in upkeep. Action: "
    "exhaust it to play a detected card from any hand, at its cost.",
    each_character("a spy", lambda each: each.has("spy")),
    STAYS_EXHAUSTED_IN_UPKEEP,
)
@action
def intelligence_operation(do: Do) -> None:
    if do.exhaust(do.this):
        do.play_one(do.detected_cards)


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
    "Every character on your team must be Yellow, and you lose the starting roll in setup. After "
    "setup, you lose the game unless you shuffle in six set-aside cards: 2 Disable (EaW 137), 2 "
    "Rebel (SoR 112) and 2 Act of Cruelty (AtG 38).",
    *_CAMPAIGN_TERMS,
)
@after(SetupEnded)
def extremist_campaign(do: Do, _: SetupEnded) -> None:
    events = _campaign_events(do)
    if not (do.may(len(events) == 6) and do.shuffle_in(events)):
        do.lose_game()


extremist_campaign_as_printed = printed(
    "FA 83",
    "Every character on your team must be Yellow, and you lose the starting roll in setup. After "
    "setup, shuffle in six set-aside cards, as far as you brought them: 2 Disable (EaW 137), 2 "
    "Rebel (SoR 112) and 2 Act of Cruelty (AtG 38).",
    *_CAMPAIGN_TERMS,
    after(SetupEnded)(lambda do, _: do.shuffle_in(_campaign_events(do))),
)
