"""Faltering Allegiances plots."""

from destiny_engine.dsl import (
    Card,
    Do,
    Readied,
    SetupEnded,
    action,
    after,
    cannot,
    card,
    each_character,
    is_you,
    printed,
    refers_to,
    sets,
    stats,
    turn_one,
    when,
)


@card(
    "FA 9",
    "For a team whose characters are all Inquisitors. Action: exhaust it to turn an opposing "
    "character die to a blank.",
    each_character("an Inquisitor", lambda each: each.has("inquisitor")),
)
@action
def the_inquisitorius(do: Do) -> None:
    if do.exhaust(do.this):
        turn_one(do, do.their_dice.that("character"), "blank")


@card(
    "FA 62",
    "For a team whose characters are all spies. It does not ready in upkeep. Action: exhaust it "
    "to play a detected card.",
    each_character("a spy", lambda each: each.has("spy")),
    cannot(Readied, when.this_card, lambda do, _: do.phase == "upkeep"),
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
