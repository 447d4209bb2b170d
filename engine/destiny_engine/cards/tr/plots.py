"""Transformations plots."""

from functools import partial

from destiny_engine.dsl import (
    DAMAGE,
    ONE_COLOR_TEAM,
    Activated,
    Dealt,
    Do,
    Removed,
    Rolled,
    SetupEnded,
    action,
    action_for,
    after,
    anyone,
    cannot,
    card,
    controls_host,
    is_this,
    printed,
    refers_to,
    set_aside_instead,
    sets,
    stats,
    team_up,
    when,
)


def _send_second_droid(do: Do, _: SetupEnded) -> None:
    if do.this.elite:
        do.put_into_play(do.you.aside.printed_as("TR 4A").first(1))


@card(
    "TR 4A",
    "If elite, you start with two. Action: play an event to reroll a die, then flip this.",
    refers_to("TR 4A"),
    after(SetupEnded)(_send_second_droid),
)
@action
def sweeper_droid_infiltration(do: Do) -> None:
    if do.play_one(do.hand.that("event")) and do.reroll(do.choose(do.dice)):
        do.flip(do.this)


@card(
    "TR 4B",
    "Action: play a card other than an event to deal 1 indirect damage. With two or more bombs "
    "in play, you may set them all aside to deal 4 more. If you do not, flip this.",
)
@action
def demolition_droid(do: Do) -> None:
    if do.play_one(do.hand.without("event")):
        do.deal_indirect(1, do.opponent())
    bombs = do.cards.that("bomb", "plot")
    if do.may(len(bombs) >= 2):
        do.set_aside(bombs)
        do.deal_indirect(4, do.opponent())
    else:
        do.flip(do.this)


_NAMES = ("Arc Trooper Echo", "Arc Trooper Fives", "Clone Commander Wolffe", "any other character")
"""The three backs in number order, then every name that cannot be right."""


@card(
    "TR 5A",
    "Action: if you have the battlefield and 5 dice that show damage, an opponent names Echo, "
    "Fives, Wolffe or any other character, and this flips. It is elite unless they were right.",
)
@action
def send_in_the_troopers(do: Do) -> None:
    if do.has_battlefield and len(do.my_dice.showing(*DAMAGE)) >= 5:
        (guess,) = do.acting(do.opponent()).choose_options(*_NAMES)
        if do.flip(do.this) and not do.this.titled(_NAMES[guess - 1]):
            do.lasting(sets(stats.ELITE, True, is_this))


@card(
    "TR 5B",
    "Activating him may roll any character's resting die into its player's pool: one if he is "
    "elite, and one if you have the battlefield.",
)
@after(Activated, when.you_activate_this)
def arc_trooper_echo(do: Do, _: Activated) -> None:
    for able in (do.this.elite, do.has_battlefield):
        if die := do.may_choose(do.characters.dice.on_card, able):
            do.roll(die, die.controller)


@card(
    "TR 5C",
    "Activating him rolls in a Clone Trooper die, or two if he is elite. You may reroll each "
    "one that enters your pool, twice if you have the battlefield.",
    refers_to("LEG 38"),
    after(Activated, when.you_activate_this)(
        lambda do, _: do.roll_spare("LEG 38", 2 if do.this.elite else 1)
    ),
)
@after(
    Rolled,
    lambda do, event: (
        event.pool is do.you and not event.reroll and event.die.titled("Clone Trooper")
    ),
)
def arc_trooper_fives(do: Do, event: Rolled) -> None:
    if do.may(event.die.pool) and do.reroll(event.die) and do.may(do.has_battlefield):
        do.reroll(event.die)


@card(
    "TR 5D",
    "Activating him may roll in a Clone Trooper die and activate a Red character of yours. If "
    "he is elite and you have the battlefield, deal up to 1 indirect damage for each of your "
    "unique Red characters.",
    refers_to("LEG 38"),
)
@after(Activated, when.you_activate_this)
def clone_commander_wolffe(do: Do, _: Activated) -> None:
    if do.may():
        do.roll_spare("LEG 38")
        do.activate(do.choose(do.activatable(do.my_characters.that("red"))))
    if do.this.elite and do.has_battlefield:
        spotted = do.choose_cards(do.spot("unique", "red", "character"))
        do.deal_indirect(len(spotted), do.opponent())


def _hits_a_bounty(do: Do, event: Dealt) -> bool:
    return event.symbol in ("melee", "ranged") and bool(event.card.attachments.that("bounty"))


@card(
    "TR 6A",
    "Each unique bounty hunter costs your team 1 point less. When your melee or ranged damage "
    "hits the host of a bounty, you may exhaust this and flip it onto them.",
    *team_up(1, lambda do, mate: mate.has("unique", "bounty hunter")),
)
@after(Dealt, when.by_you, _hits_a_bounty)
def closing_in(do: Do, event: Dealt) -> None:
    if do.may_exhaust(event.card.is_character) and do.flip(do.this):
        do.move(do.this, event.card)


_CAPTIVITY = set_aside_instead(), cannot(Activated, when.attached_character)


@card(
    "TR 6B",
    "Its host cannot be activated, and it leaves play only to be set aside. Action for the "
    "host's player: flip it, and its controller gains 1 resource.",
    *_CAPTIVITY,
)
@action_for(controls_host)
def captured(do: Do) -> None:
    do.flip(do.this)
    do.gain(1, do.this.controller)


@printed(
    "TR 6B",
    "Its host cannot be activated, and it leaves play only to be set aside. Action for any "
    "player: give its controller 1 resource to flip it.",
    *_CAPTIVITY,
)
@action_for(anyone)
def captured_as_printed(do: Do) -> None:
    if do.take(1, do.you, do.this.controller):
        do.flip(do.this)


_YOU_LOSE_A_DIE = after(Removed, when.by_opponent, lambda do, event: event.pool is do.you)


def _regroup(do: Do, event: Removed, spent_anyway: bool) -> None:
    # The die's card may have left play since, taking the die with it.
    home = event.die.card
    rolled = do.may(home is None or home.in_play) and do.roll(event.die)
    # Dice removed together each trigger it, and the first may have flipped it already.
    if (rolled or spent_anyway) and not do.this.facts.is_back:
        if do.this.elite:
            do.flip(do.this)
        else:
            do.set_aside(do.this)


united = card(
    "TR 9A",
    "For a one-color team. "
    "Set it aside, or flip it if elite, to roll back a die an opponent removed.",
    ONE_COLOR_TEAM,
    _YOU_LOSE_A_DIE(partial(_regroup, spent_anyway=False)),
)


united_as_printed = printed(
    "TR 9A",
    "For a one-color team. You may roll back the first die an opponent removes. "
    "Either way it is spent.",
    ONE_COLOR_TEAM,
    _YOU_LOSE_A_DIE(partial(_regroup, spent_anyway=True)),
)


_YOU_LOSE_A_CHARACTER_DIE = after(Removed, when.by_opponent, when.your_character_die)


def _rally(do: Do, event: Removed, spent_anyway: bool) -> None:
    character = event.die.character
    able = character and character.exhausted and len(do.hand) >= 2
    paid = able and do.may_spend(2) and do.discard(do.choose_cards(do.hand, 2, 2))
    if (paid and do.ready(character)) or spent_anyway:
        do.set_aside(do.this)


we_stand = card(
    "TR 9B",
    "Give up 2 resources, 2 cards and this plot to ready a character whose die an "
    "opponent removed.",
    _YOU_LOSE_A_CHARACTER_DIE(partial(_rally, spent_anyway=False)),
)


we_stand_as_printed = printed(
    "TR 9B",
    "Pay 2 resources and 2 cards to ready a character whose die was removed. "
    "Either way it is spent.",
    _YOU_LOSE_A_CHARACTER_DIE(partial(_rally, spent_anyway=True)),
)
