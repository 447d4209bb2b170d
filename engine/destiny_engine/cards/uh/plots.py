"""Unlikely Heroes plots."""

from destiny_engine.dsl import (
    BringsAside,
    Dealt,
    Defeated,
    Dice,
    Discarded,
    Do,
    SetupEnded,
    action,
    after,
    card,
    each_character,
    force_discard,
    power_action,
    spend_from_this,
    team_up,
    when,
)


def _discarded_by_card(do: Do, event: Discarded) -> bool:
    return event.origin == "hand" and do.you.opposes(event.holder) and when.card_effect(do, event)


@card(
    "UH 25",
    "Team Up 1: each leader. After a card effect discards a card from an opponent's hand, put 1 "
    "resource on this. Power action: take 3 resources off it to gain 2 actions.",
    *team_up(1, lambda do, mate: mate.has("leader")),
    after(Discarded, _discarded_by_card)(lambda do, _: do.place(do.this, resources=1)),
)
@power_action
def crucial_intel(do: Do) -> None:
    if spend_from_this(do, 3):
        do.gain_actions(2)


def _hits_a_wanted_character(do: Do, hit: Dealt) -> object:
    return hit.card.is_character and hit.card.attachments.that("bounty")


@card(
    "UH 39",
    "For a team whose characters are all unique bounty hunters. After you deal damage to a "
    "character that has a bounty, exhaust this to have an opponent discard a card of their choice "
    "from hand.",
    each_character("a unique bounty hunter", lambda each: each.has("unique", "bounty hunter")),
)
@after(Dealt, when.by_you, _hits_a_wanted_character)
def hunt_and_eliminate(do: Do, _: Dealt) -> None:
    if do.exhaust(do.this):
        force_discard(do, do.opponent())


unlikely_heroes = card(
    "UH 85",
    "For a team whose characters are all non-unique.",
    each_character("non-unique", lambda each: each.has("non-unique")),
)


@card(
    "UH 92",
    'After setup, set this aside to play a set-aside upgrade whose title has "Training" in it, if '
    "able. It goes on a character of yours, for 1 less.",
    BringsAside(1, lambda facts: facts.type == "upgrade" and "Training" in facts.title),
)
@after(SetupEnded)
def path_to_mastery(do: Do, _: SetupEnded) -> None:
    if do.set_aside(do.this):
        lessons = do.you.aside.that("upgrade").with_in_title("Training")
        do.play_one(lessons, do.my_characters, discount=1)


@card(
    "UH 97",
    "Team Up 1: each unique pilot. Action: set this aside and spend the cost of any unique "
    "vehicle in play, to make that vehicle elite.",
    *team_up(1, lambda do, mate: mate.has("unique", "pilot")),
)
@action
def ace_pilots(do: Do) -> None:
    affordable = do.cards.that("unique", "vehicle").where(lambda each: do.can_spend(each.cost))
    vehicle = do.choose(affordable)
    if vehicle and do.set_aside(do.this) and do.spend(vehicle.cost):
        do.make_elite(vehicle)


@card(
    "UH 98",
    "Team Up 1: each trooper. After a trooper character of yours is defeated, set this aside to "
    "roll in its character dice. You may resolve them, and any that you do not are removed.",
    *team_up(1, lambda do, mate: mate.has("trooper")),
)
@after(Defeated, lambda do, defeat: defeat.controller is do.you and defeat.card.has("trooper"))
def the_mission_that_never_ends(do: Do, defeat: Defeated) -> None:
    if do.set_aside(do.this):
        rolled = Dice(do.roll(defeat.dice).items)
        resolved = []
        if do.may(do.resolvable(rolled), leads_to=rolled):
            resolved = [die for way in do.resolve_many(lambda: rolled) for die in way.dice]
        do.remove(rolled.other_than(*resolved))
