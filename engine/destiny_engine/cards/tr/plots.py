"""Transformations plots."""

from collections import Counter
from functools import partial

from destiny_engine.dsl import (
    DAMAGE,
    NO_COST_DECREASE,
    ONE_COLOR_TEAM,
    PARALLEL_DIE,
    PILOTING,
    Activated,
    Cards,
    Dealt,
    Defeated,
    Do,
    FormatOnly,
    Played,
    Player,
    Removed,
    Rolled,
    RoundEnded,
    SetupEnded,
    Turned,
    action,
    action_for,
    after,
    anyone,
    before,
    cannot,
    card,
    controls_host,
    flip_from,
    is_this,
    printed,
    refers_to,
    rules_out,
    set_aside_instead,
    sets,
    spend_from_this,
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


_RESCUERS = ("Chewbacca", "Lando Calrissian", "Leia Organa", "Luke Skywalker")


@card(
    "TR 7A",
    "Team Up 1: Chewbacca, Lando Calrissian, Leia Organa and Luke Skywalker. Action: play a card "
    "from your hand that costs as many resources as are on this, with no decrease. If you do, "
    "put 1 resource on this, and once it has 5, flip and exhaust it.",
    *team_up(1, lambda do, mate: mate.titled(*_RESCUERS)),
)
@action
def rescue_han_solo(do: Do) -> None:
    next_steps = do.hand.where(lambda each: each.cost == do.this.resources)
    if do.assuming(NO_COST_DECREASE).play_one(next_steps):
        do.place(do.this, resources=1)
        if do.this.resources >= 5:
            do.flip(do.this)
            do.exhaust(do.this)


def _forfeit_the_reward(do: Do, _: Defeated) -> None:
    lost = do.lose(do.you.resources).amount
    for opponent in do.you.opponents:
        do.gain(lost, opponent)


han_solo = card(
    "TR 7B",
    "Piloting. After you activate him, take 1 resource off him to gain 1. After he is defeated, "
    "you lose all your resources, and each opponent gains as many.",
    PILOTING,
    PARALLEL_DIE,
    after(Activated, when.you_activate_this)(lambda do, _: spend_from_this(do, 1) and do.gain(1)),
    after(Defeated, when.this_card)(_forfeit_the_reward),
)


def _beyond_three_sets(do: Do, part: Cards) -> Cards:
    """A list does not name its sets, so they are the three that best suit its team, then deck."""
    team = Counter(each.facts.set_code for each in do.my_cards.other_than(do.this))
    deck = Counter(each.facts.set_code for each in do.deck)
    chosen = sorted(team + deck, key=lambda code: (-team[code], -deck[code]))[:3]
    return part.other_than(do.this).where(lambda each: each.facts.set_code not in chosen)


def _sets_played(do: Do, player: Player) -> set[str]:
    return {play.card.facts.set_code for play in do.history(Played) if play.player is player}


def _played_all_three(do: Do, play: Played) -> bool:
    listed = do.you.owned.without("battlefield").other_than(do.this)
    return len(_sets_played(do, play.player) & {each.facts.set_code for each in listed}) >= 3


_THREE_SETS = "the other cards of the team and deck to come from three sets"


choose_your_destiny = card(
    "TR 8A",
    "Only for the Infinite format. The rest of your team and deck comes from 3 sets of your "
    "choice. After you play a card, flip this if you have played one from each of them this round.",
    FormatOnly("Infinite"),
    rules_out("team", _THREE_SETS, lambda do: _beyond_three_sets(do, do.my_cards)),
    rules_out("deck", _THREE_SETS, lambda do: _beyond_three_sets(do, do.deck)),
    after(Played, when.by_you, _played_all_three)(lambda do, _: flip_from(do, "TR 8A")),
)


i_will_not_turn = card(
    "TR 8B",
    "Opponents cannot turn your dice. Before the round ends, you gain 1 resource. After an "
    "opponent plays a card, flip this if they have played cards of 3 sets this round.",
    cannot(Turned, when.by_opponent, lambda do, turn: turn.die.pool is do.you),
    before(RoundEnded)(lambda do, _: do.gain(1)),
    after(Played, when.by_opponent, lambda do, play: len(_sets_played(do, play.player)) >= 3)(
        lambda do, _: flip_from(do, "TR 8B")
    ),
)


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
