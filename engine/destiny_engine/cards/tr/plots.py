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
    "After setup, if it is elite, a second copy joins your team. Action: play an event from your "
    "hand to reroll one die in any pool. Then flip this.",
    refers_to("TR 4A"),
    after(SetupEnded)(_send_second_droid),
)
@action
def sweeper_droid_infiltration(do: Do) -> None:
    if do.play_one(do.playable_hand.that("event")) and do.reroll(do.choose(do.dice)):
        do.flip(do.this)


@card(
    "TR 4B",
    "Action: play a card other than an event from your hand to deal an opponent 1 indirect "
    "damage. If at least 2 bomb plots are in play, whoever has them, you may set them all aside "
    "and deal an opponent 4 indirect damage. If you do not set them aside, flip this.",
)
@action
def demolition_droid(do: Do) -> None:
    if do.play_one(do.playable_hand.without("event")):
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
    "Action: if you control the battlefield and at least 5 dice in your pool show damage, an "
    "opponent must name a character. Then flip this, and it becomes elite unless they named the "
    "character on its back.",
)
@action
def send_in_the_troopers(do: Do) -> None:
    if do.has_battlefield and len(do.my_dice.showing(*DAMAGE)) >= 5:
        (guess,) = do.acting(do.opponent()).choose_options(*_NAMES)
        if do.flip(do.this) and not do.this.titled(_NAMES[guess - 1]):
            do.lasting(sets(stats.ELITE, True, is_this))


@card(
    "TR 5B",
    "After you activate him, if he is elite, you may roll a character die that is on any "
    "character into its controller's pool. If you control the battlefield you may do so too, "
    "whether or not he is elite.",
)
@after(Activated, when.you_activate_this)
def arc_trooper_echo(do: Do, _: Activated) -> None:
    for able in (do.this.elite, do.has_battlefield):
        if die := do.may_choose(do.characters.dice.on_card, able):
            do.roll(die, die.controller)


@card(
    "TR 5C",
    "After you activate him, your pool gets 1 spare die of Clone Trooper (LEG 38), rolled, or 2 "
    "instead if he is elite. After you get any Clone Trooper die by a roll into your pool, you "
    "may give it one reroll and, if the battlefield is yours, may give it a second.",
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
    "After you activate him, you may both roll a spare die of Clone Trooper (LEG 38) into your "
    "pool and activate one Red character of yours. Either way, if the battlefield is yours and he "
    "is elite, an opponent is dealt 1 indirect damage for each unique Red character that you "
    "choose to spot.",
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
    "Team Up 1 for every unique bounty hunter. After a character that has a bounty is dealt melee "
    "or ranged damage by you, you may exhaust and flip this to attach it to that character.",
    *team_up(1, lambda do, mate: mate.has("unique", "bounty hunter")),
)
@after(Dealt, when.by_you, _hits_a_bounty)
def closing_in(do: Do, event: Dealt) -> None:
    if do.may_exhaust(event.card.is_character) and do.flip(do.this):
        do.move(do.this, event.card)


_CAPTIVITY = set_aside_instead(), cannot(Activated, when.attached_character)


@card(
    "TR 6B",
    "Its host cannot be activated. If it would leave play, it is set aside instead. Action, for "
    "the host's controller only: flip it, and its own controller gains 1 resource.",
    *_CAPTIVITY,
)
@action_for(controls_host)
def captured(do: Do) -> None:
    do.flip(do.this)
    do.gain(1, do.this.controller)


@printed(
    "TR 6B",
    "Its host cannot be activated. If it would leave play, it is set aside instead. Action, for "
    "any player: give its controller 1 of your resources to flip it.",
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
    "from your hand whose cost is the number of resources on this, with no decrease allowed. Then "
    "put 1 resource on this and, if it now has 5, flip and exhaust it.",
    *team_up(1, lambda do, mate: mate.titled(*_RESCUERS)),
)
@action
def rescue_han_solo(do: Do) -> None:
    next_steps = do.playable_hand.where(lambda each: each.cost == do.this.resources)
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
    "Piloting. Parallel die: AW 46. After you activate him, take 1 resource off him to gain 1. "
    "After he is defeated, you lose all your resources, and each opponent gains as many as you "
    "lost.",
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
    "opponent plays a card, flip this if that opponent has played cards of 3 different sets this "
    "round.",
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
    "Only for a team whose characters are all one color. After an opponent removes a die of "
    "yours, you may roll it back into your pool. Then set this aside or, if it is elite, flip it "
    "instead.",
    ONE_COLOR_TEAM,
    _YOU_LOSE_A_DIE(partial(_regroup, spent_anyway=False)),
)


united_as_printed = printed(
    "TR 9A",
    "Only for a team whose characters are all one color. After an opponent removes a die of "
    "yours, you may roll it back into your pool. Whether or not you do, set this aside or, if it "
    "is elite, flip it instead.",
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
    "After an opponent removes a character die of yours, you may spend 2 resources and discard 2 "
    "cards from hand to ready that die's character. Then set this aside.",
    _YOU_LOSE_A_CHARACTER_DIE(partial(_rally, spent_anyway=False)),
)


we_stand_as_printed = printed(
    "TR 9B",
    "After an opponent removes a character die of yours, you may spend 2 resources and discard 2 "
    "cards from hand to ready that die's character. Whether or not you do, set this aside.",
    _YOU_LOSE_A_CHARACTER_DIE(partial(_rally, spent_anyway=True)),
)
