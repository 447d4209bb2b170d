"""Across the Galaxy supports."""

from destiny_engine.dsl import (
    AMBUSH,
    CAN_BE_ACTIVATED,
    LEAVES_AFTER_ACTION_PHASE,
    USED_THIS_GAME,
    Acted,
    Activated,
    Die,
    Do,
    EventResolved,
    Healed,
    Played,
    Player,
    ShieldsGained,
    Substitution,
    Turned,
    XValue,
    action,
    action_if,
    adds,
    after,
    cannot,
    card,
    deck_or_discard_pile,
    die_costs_less,
    docks_with,
    grants_keyword,
    instead,
    may_roll_this_die,
    pick_this_die,
    power_action,
    remove_one,
    roll_die_of,
    sets,
    special,
    stats,
    turn_one,
    up_to_copies,
    when,
)


@card(
    "AtG 10",
    "Action: exhaust it to heal 1 damage from any Blue character and put a card from your discard "
    "pile under your deck. Then spot Darth Vader to draw a card.",
)
@action
def darth_vaders_meditation_chamber(do: Do) -> None:
    if do.exhaust(do.this):
        healed = do.heal(do.choose(do.characters.that("blue")), 1)
        returned = do.put_on_bottom(do.choose(do.discard_pile))
        if healed and returned and do.spot().titled("Darth Vader"):
            do.draw()


galactic_deception = card(
    "AtG 11",
    "No opponent can give a character shields. It is discarded after the action phase ends.",
    cannot(
        ShieldsGained, when.by_opponent, lambda do, gain: gain.card.is_character and not gain.moved
    ),
    LEAVES_AFTER_ACTION_PHASE,
)


@card(
    "AtG 12",
    "Before an opponent's event would resolve its effects, this must be discarded from play to "
    "cancel them instead.",
)
@instead(EventResolved, when.by_opponent)
def stifle(do: Do, event: EventResolved) -> None:
    if do.discard(do.this):
        event.cancel()


@card(
    "AtG 13",
    "After you play it, you may roll in its die. Power action: roll in its die. Spot Darth Vader "
    "to turn that die to any side.",
    after(Played, when.you_play_this)(may_roll_this_die),
)
@power_action
def vaders_fist(do: Do) -> None:
    rolled = roll_die_of(do, do.this)
    if do.spot().titled("Darth Vader"):
        do.turn(rolled.items or pick_this_die(do, do.this_dice))


def _is_flown_by_mauler(do: Do, die: Die) -> object:
    return die.card is do.this and die.symbol == "ranged" and do.spot().titled('"Mauler" Mithel')


black_two = card(
    "AtG 30",
    'If you spot "Mauler" Mithel, its die is worth 1 more while it shows ranged damage.',
    adds(stats.VALUE, 1, _is_flown_by_mauler),
)


@card(
    "AtG 31",
    "Ambush. Your deck may hold up to 4 copies. After you play it, search your deck for a copy, "
    "reveal that and take it into your hand. Your deck is shuffled.",
    AMBUSH,
    up_to_copies(4),
)
@after(Played, when.you_play_this)
def tie_fighter(do: Do, _: Played) -> None:
    wingman = do.choose_cards(do.look_at(do.deck).titled(do.this.title), 0, 1)
    do.reveal(wingman)
    do.return_to_hand(wingman)
    do.shuffle()


@card(
    "AtG 32",
    "Special: deal every character of one opponent 2 damage, or 3 instead if this has a mod on it.",
)
@special
def umbaran_hover_tank(do: Do) -> None:
    do.deal(do.opponent().characters, 3 if do.this.attachments.that("mod") else 2)


vigilance = card(
    "AtG 33",
    "No opponent can turn a die. It is discarded after the action phase ends.",
    cannot(Turned, when.by_opponent),
    LEAVES_AFTER_ACTION_PHASE,
)


def _had_extra_action(do: Do, player: Player) -> bool:
    acts = do.history(Acted, "turn")
    return player is do.you and any(act.extra and act.actor is player for act in acts)


@card(
    "AtG 47",
    "After you play an event, you may exhaust this to play it again from your discard pile, at its "
    "cost. If you do, you can take at most one additional action this turn.",
)
@after(Played, when.you_play("event"))
def deja_vu(do: Do, play: Played) -> None:
    if do.may_exhaust(play.card in do.discard_pile and do.playable([play.card])):
        do.play(play.card)
        do.lasting(sets(stats.TAKES_EXTRA_ACTION, False, _had_extra_action), until=when.end_of_turn)


firespray_31 = card(
    "AtG 48",
    "Power action: if able, play a mod from hand on it for 2 less.",
    power_action(lambda do: do.play_one(do.playable_hand.that("mod"), [do.this], discount=2)),
)


relentless = card(
    "AtG 49",
    "No opponent can heal a character. It is discarded after the action phase ends.",
    cannot(Healed, when.by_opponent, lambda do, healing: healing.card.is_character),
    LEAVES_AFTER_ACTION_PHASE,
)


immutability = card(
    "AtG 67",
    "All your upgrades have Redeploy. It is discarded after the action phase ends.",
    grants_keyword("redeploy", lambda do, each: each in do.my_cards and each.type == "upgrade"),
    LEAVES_AFTER_ACTION_PHASE,
)


armed_escort = card(
    "AtG 83",
    "All your characters have Guardian. It is discarded after the action phase ends.",
    grants_keyword("guardian", lambda do, each: each in do.my_characters),
    LEAVES_AFTER_ACTION_PHASE,
)


@card(
    "AtG 84",
    "Action, only once per game: spot a vehicle support to attach this to it as a mod upgrade, "
    "discarding any upgrades on this. If the vehicle is Black One, it is readied.",
)
@action_if(lambda do: USED_THIS_GAME not in do.this.notes)
def bb_8(do: Do) -> None:
    if vehicle := do.choose(do.spot("vehicle", "support").other_than(do.this)):
        do.note(USED_THIS_GAME)
        do.become(do.this, "upgrade", vehicle)
        if vehicle.titled("Black One"):
            do.ready(vehicle)


def _let_poe_fly(do: Do) -> None:
    if do.spot().titled("Poe Dameron"):
        do.turn(pick_this_die(do, do.this_dice))


@card(
    "AtG 85",
    "Power action: spot Poe Dameron to turn its die to any side. Special: deal a character 1 "
    "damage. With a droid attached to this, the die is rerolled instead of leaving the pool.",
    power_action(_let_poe_fly),
)
@special
def black_one(do: Do) -> None:
    do.deal_to_one(1)
    if do.this.attachments.that("droid"):
        do.reroll_instead()


x_wing = card(
    "AtG 86",
    "Your deck may hold up to 4 copies. Its X is how many copies of it you have in play.",
    up_to_copies(4),
    XValue(lambda do: len(do.my_cards.titled("X-Wing"))),
)


escape_craft = card(
    "AtG 102",
    "Power action: spot a Millennium Falcon to attach this to it as a mod upgrade, discarding any "
    "upgrades on this. Action: if it is an upgrade, it becomes a support, and is not readied.",
    *docks_with("Millennium Falcon"),
)


@card(
    "AtG 103",
    "After you play it, you may search either your deck or your discard pile for Escape Craft "
    "(AtG 102), and attach that to it as a mod upgrade at no cost. A deck that was searched is "
    "shuffled.",
)
@after(Played, when.you_play_this)
def millennium_falcon(do: Do, _: Played) -> None:
    if do.may(do.this.in_play):
        with deck_or_discard_pile(do) as searched:
            do.put_into_play(do.choose_cards(searched.printed_as("AtG 102"), 0, 1), do.this)


on_the_mark = card(
    "AtG 104",
    "You may resolve your dice that show indirect damage as ranged damage. It is discarded after "
    "the action phase ends.",
    Substitution(lambda do, die: die.controller is do.you, ("indirect",), "ranged"),
    LEAVES_AFTER_ACTION_PHASE,
)


@card(
    "AtG 116",
    "Action: exhaust it to look at any deck's top card, which you may put on the bottom of it.",
)
@action
def foresight(do: Do) -> None:
    if do.exhaust(do.this):
        top = do.look_at(do.player().deck.first(1))
        if do.may(top):
            do.put_on_bottom(top)


@card("AtG 117", "After you activate it, you may turn its die to any side.")
@after(Activated, when.you_activate_this)
def nexus_of_power(do: Do, _: Activated) -> None:
    if do.may(do.this_dice):
        do.turn(pick_this_die(do, do.this_dice))


@card("AtG 130", "Power action: remove a die of yours to turn any player's die to any side.")
@power_action
def senate_chamber(do: Do) -> None:
    if remove_one(do, do.my_dice):
        turn_one(do, do.dice)


@card("AtG 144", "After any die is turned, you may discard this from play to remove the die.")
@after(Turned)
def improvised_defense(do: Do, turn: Turned) -> None:
    if do.may(do.this.in_play and turn.die.pool) and do.discard(do.this):
        do.remove(turn.die)


shadow_caster = card(
    "AtG 145",
    "Every resource cost on its die is 1 less per mod on it.",
    die_costs_less(lambda do: len(do.this.attachments.that("mod")), resources_only=True),
)


@card(
    "AtG 150",
    "Ambush. It can be activated. After you play it, search either your deck or your discard pile "
    "for a mod and, if able, play that on it. A deck that was searched is shuffled.",
    AMBUSH,
    CAN_BE_ACTIVATED,
)
@after(Played, when.you_play_this)
def t_16_skyhopper(do: Do, _: Played) -> None:
    with deck_or_discard_pile(do) as pile:
        for mod in do.choose_cards(pile.that("mod"), 0, 1):
            do.play(mod, [do.this])


x_34_landspeeder = card(
    "AtG 151",
    "It can be activated. After you activate it, you may reroll any player's die.",
    CAN_BE_ACTIVATED,
    after(Activated, when.you_activate_this)(lambda do, _: do.reroll(do.may_choose(do.dice))),
)
