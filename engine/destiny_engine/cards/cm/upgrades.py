"""Covert Missions upgrades."""

from destiny_engine.dsl import (
    DAMAGE,
    Dealt,
    Do,
    Limit,
    Played,
    action,
    after,
    card,
    may_roll_this_die,
    only_on,
    roll_die_of,
    special,
    when,
)


@card(
    "CM 114",
    "For a Blue character, who may keep only one form. When you play it, you may roll its die "
    "in. Special: deal a character 2 damage, and you may remove a damage die.",
    only_on("blue"),
    Limit(1, "form"),
    after(Played, when.you_play_this)(may_roll_this_die),
)
@special
def shien_mastery(do: Do) -> None:
    do.deal_to_one(2)
    do.remove(do.may_choose(do.dice.showing(*DAMAGE)))


def _consult_the_plans(do: Do) -> None:
    if do.exhaust(do.this) and (plot := do.choose(do.my_cards.that("death star", "plot"))):
        if do.either("place 1 resource", "remove 2 shields"):
            do.place(plot, resources=1)
        else:
            do.remove_shields(plot, 2)


@card(
    "CM 126",
    "Action: exhaust it to put 1 resource on your Death Star plot or take 2 shields off it. An "
    "opponent whose effect deals damage to its bearer may move it to a character of theirs.",
    action(_consult_the_plans),
)
@after(Dealt, when.attached_character, when.opponents_effect)
def death_star_plans(do: Do, event: Dealt) -> None:
    thief = do.acting(event.by.author)
    bearers = thief.my_characters.other_than(do.this.host)
    thief.move(do.this, thief.may_choose(bearers, do.this.in_play))


@card(
    "CM 145",
    "Special: pay the cost of an opposing weapon or equipment to move it to this card's bearer. "
    "If you have a scavenger, roll its die in.",
)
@special
def magna_glove(do: Do) -> None:
    gear = do.their_cards.that("upgrade").any_of("equipment", "weapon")
    loot = do.choose(gear.where(lambda each: each.cost <= do.you.resources))
    if loot and do.spend(loot.cost) and do.move(loot, do.character) and do.spot("scavenger"):
        roll_die_of(do, loot)
