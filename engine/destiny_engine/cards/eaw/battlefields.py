"""Empire at War battlefields."""

from destiny_engine.dsl import (
    NOT_A_MODIFIER,
    Activated,
    Do,
    Played,
    adds,
    after,
    card,
    claim,
    grants_keyword,
    half_rounded_up,
    is_mine,
    pick_this_die,
    remove_one,
    sets,
    stats,
    when,
)


@card("EaW 153", "Claim: resolve a die of yours that shows a modifier as though it had no plus.")
@claim
def bomarr_monastery(do: Do) -> None:
    do.assuming(NOT_A_MODIFIER).resolve_one(do.my_dice.modifiers)


fort_anaxes = card(
    "EaW 154",
    "While you control it, every character of yours has Guardian.",
    grants_keyword(
        "guardian", lambda do, each: do.has_battlefield and is_mine(do, each) and each.is_character
    ),
)


@card(
    "EaW 155",
    "Claim: remove a die of yours to gain half of the value that it showed in resources, rounded "
    "up.",
)
@claim
def garel_spaceport(do: Do) -> None:
    if removed := remove_one(do, do.my_dice):
        do.gain(half_rounded_up(removed.value))


@card(
    "EaW 156",
    "While you control it: after you activate any support, you may reroll that card's die.",
)
@after(Activated, lambda do, _: do.has_battlefield, when.you_activate("support"))
def imperial_academy(do: Do, activation: Activated) -> None:
    dice = activation.card.dice.in_pool
    if do.may(leads_to=dice):
        do.reroll(pick_this_die(do, dice))


@card(
    "EaW 157",
    "Claim: either move 1 damage onto it from any character, or move all the damage on it to any "
    "one character, ignoring shields.",
)
@claim
def main_plaza(do: Do) -> None:
    if do.either("move damage here", "move damage away"):
        do.move_damage(1, do.choose(do.characters.damaged), do.this)
    else:
        do.move_damage(do.this.damage, do.this, do.choose(do.characters))


@card(
    "EaW 158",
    "Claim: heal up to 2 different characters by 1 each. Give an opponent control of this "
    "battlefield.",
)
@claim
def medical_center(do: Do) -> None:
    do.heal(do.choose_cards(do.characters, 0, 2), 1)
    if do.this.in_play:
        do.take_battlefield(do.opponent())


def _controllers_dear_card(do: Do, play: Played) -> bool:
    return do.has_battlefield and play.player is do.you and play.cost >= 3


port_district = card(
    "EaW 159",
    "While you control it, every card that you play for 3 or more, after any decrease, has Ambush.",
    sets(stats.AMBUSH, True, _controllers_dear_card),
)


def _is_your_first_vehicle(do: Do, play: Played) -> bool:
    return do.has_battlefield and when.first_each_round(when.you_play("vehicle"))(do, play)


weapons_factory_alpha = card(
    "EaW 160",
    "While you control it, the first vehicle that you play in each round costs 1 less.",
    adds(stats.COST, -1, _is_your_first_vehicle),
)
