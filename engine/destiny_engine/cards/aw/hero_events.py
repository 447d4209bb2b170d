"""Awakenings hero events."""

from collections.abc import Callable

from destiny_engine.dsl import (
    AMBUSH,
    NEEDS_BATTLEFIELD,
    Card,
    Do,
    activate_one,
    card,
    force_removal,
    on_play,
    printed,
    remove_one,
    take_the_hit,
    turn_some,
)


@card("AW 103", "Resolve a Red die of yours that shows discard, with +2 value. Then draw a card.")
@on_play
def commando_raid(do: Do) -> None:
    if do.resolve_one(do.my_dice.that("red"), "discard", bonus=2):
        do.draw()


@card(
    "AW 104",
    "Play only while you control the battlefield. Remove every die in an opponent's pool that "
    "shows a value of 2 or more.",
    NEEDS_BATTLEFIELD,
)
@on_play
def defensive_position(do: Do) -> None:
    do.remove(do.opponent().pool.valued(2))


@card("AW 105", "Heal 2 damage from any one character.")
@on_play
def field_medic(do: Do) -> None:
    do.heal(do.choose(do.characters), 2)


@card("AW 106", "Ambush. Activate a Red character of yours.", AMBUSH)
@on_play
def hit_and_run(do: Do) -> None:
    activate_one(do, do.my_characters.that("red"))


def _spring_trap(do: Do, most: int | None) -> None:
    if symbol := do.choose(do.their_dice.symbols):
        turn_some(do, do.my_dice.that("red"), most, symbol)


its_a_trap = card(
    "AW 107",
    "Choose a symbol that an opponent's die shows. Then turn up to 2 Red dice of yours to sides "
    "with that symbol.",
    on_play(lambda do: _spring_trap(do, 2)),
)


its_a_trap_as_printed = printed(
    "AW 107",
    "Ambush. Choose a symbol that an opponent's die shows. Then turn any number of your Red dice "
    "to sides with that symbol.",
    AMBUSH,
    on_play(lambda do: _spring_trap(do, None)),
)


@card("AW 108", "Resolve a die of yours, with +1 value.")
@on_play
def natural_talent(do: Do) -> None:
    do.resolve_one(do.my_dice, bonus=1)


@card("AW 109", "Play a Red upgrade out of your discard pile, with its cost decreased by 1.")
@on_play
def rearm(do: Do) -> None:
    do.play_one(do.discard_pile.that("red", "upgrade"), discount=1)


@card(
    "AW 110",
    "An opponent may take 1 action. Once they have taken or declined it, the action phase ends.",
)
@on_play
def retreat(do: Do) -> None:
    do.gain_actions(1, do.opponent(), then=Do.end_action_phase)


def _plan(do: Do, can_ready: Callable[[Card], object]) -> None:
    supports = do.cards.that("support")
    if do.either("ready a support", "exhaust a support"):
        do.ready(do.choose(supports.where(can_ready)))
    else:
        do.exhaust(do.choose(supports))


@card("AW 111", "Either ready any support with no mod on it, or exhaust any support.")
@on_play
def strategic_planning(do: Do) -> None:
    _plan(do, lambda support: not support.attachments.that("mod"))


@printed("AW 111", "Either ready any support or exhaust any support.")
@on_play
def strategic_planning_as_printed(do: Do) -> None:
    _plan(do, lambda support: True)


@card(
    "AW 112",
    "Remove one or more Red dice of yours that show ranged damage, each with +1 value, to discard "
    "any support in play that costs no more than their combined value.",
)
@on_play
def surgical_strike(do: Do) -> None:
    removed = do.remove(do.choose_dice(do.my_dice.that("red").showing("ranged")))
    if removed and removed.items:
        total = removed.value + removed.amount
        do.discard(do.choose(do.cards.that("support").costing(most=total)))


@card(
    "AW 114",
    "An opponent resolves as many of their dice as they like, in any order. Afterwards, remove "
    "every die of theirs that they did not resolve.",
)
@on_play
def anticipate(do: Do) -> None:
    opponent = do.acting(do.opponent())
    resolved = [
        die for each in opponent.resolve_many(lambda: opponent.my_dice) for die in each.dice
    ]
    do.remove(opponent.my_dice.other_than(*resolved))


@card("AW 115", "Give any one character 2 shields.")
@on_play
def defensive_stance(do: Do) -> None:
    do.give_shields(do.choose(do.characters), 2)


@card(
    "AW 116",
    "Choose a symbol that a Blue die of yours shows. Then remove every die in an opponent's pool "
    "that shows it.",
)
@on_play
def force_misdirection(do: Do) -> None:
    if symbol := do.choose(do.my_dice.that("blue").symbols):
        do.remove(do.opponent().pool.showing(symbol))


@card(
    "AW 117",
    "Deal a unique character of yours as much damage as the value of an opponent's die that shows "
    "damage of any kind. Then remove that die.",
)
@on_play
def heroism(do: Do) -> None:
    take_the_hit(do, "unique")


@card("AW 118", "Defeat a Blue character of yours to exhaust any character.")
@on_play
def noble_sacrifice(do: Do) -> None:
    if do.defeat(do.choose(do.my_characters.that("blue"))):
        do.exhaust(do.choose(do.characters))


@card(
    "AW 119",
    "Remove as many of your dice as you like. Then discard that many cards off the top of an "
    "opponent's deck.",
)
@on_play
def patience(do: Do) -> None:
    if removed := do.remove(do.choose_dice(do.my_dice)):
        do.discard_top(removed.amount, do.opponent())


@card("AW 120", "Return a Blue event in your discard pile to your hand.")
@on_play
def return_of_the_jedi(do: Do) -> None:
    do.return_to_hand(do.choose(do.discard_pile.that("blue", "event")))


@card(
    "AW 121",
    "Remove as many shields as you like from one character of yours. Then deal any one character "
    "that much damage.",
)
@on_play
def riposte(do: Do) -> None:
    bearer = do.choose(do.my_characters)
    if bearer and (removed := do.remove_shields(bearer, do.choose_number(bearer.shields))):
        do.deal_to_one(removed.amount)


@card(
    "AW 122",
    "Move 1 damage from an exhausted character of yours to an exhausted character of an "
    "opponent's. Shields do not block it.",
)
@on_play
def willpower(do: Do) -> None:
    giver = do.choose(do.my_characters.exhausted)
    do.move_damage(1, giver, giver and do.choose(do.their_characters.exhausted))


@card(
    "AW 126",
    "Ambush. Reroll as many dice in an opponent's pool as you like. Then remove every die in it "
    "that shows a blank, rerolled or not.",
    AMBUSH,
)
@on_play
def daring_escape(do: Do) -> None:
    pool = do.opponent().pool
    if do.reroll(do.choose_dice(pool)):
        do.remove(pool.showing("blank"))


@card("AW 127", "Every player draws 2 cards.")
@on_play
def dont_get_cocky(do: Do) -> None:
    for player in do.players:
        do.acting(player).draw(2)


@card(
    "AW 128",
    "Move up to 2 damage from one character of yours to another of yours. Shields do not block it.",
)
@on_play
def draw_attention(do: Do) -> None:
    if len(do.my_characters) > 1 and (amount := do.choose_number(2)):
        giver = do.choose(do.my_characters)
        others = do.my_characters.other_than(giver)
        with_room = others.where(lambda each: each.remaining_health >= amount)
        rule = "move.somewhere-else" if with_room == others else "move.damage-cap"
        do.move_damage(amount, giver, do.choose(with_room, rule=rule))


def _jump(do: Do) -> None:
    do.end_action_phase()
    do.switch_battlefield(do.may_choose(do.spare_battlefields))


@card(
    "AW 129",
    "End the action phase. You may swap the battlefield for the unused one. This event is set "
    "aside instead of being discarded.",
)
@on_play
def hyperspace_jump(do: Do) -> None:
    _jump(do)
    do.set_aside(do.this)


hyperspace_jump_as_printed = printed(
    "AW 129",
    "End the action phase. You may swap the battlefield for the unused one.",
    on_play(_jump),
)


@card(
    "AW 130",
    "An opponent must either deal 2 damage to an exhausted character of theirs or remove 2 dice "
    "of theirs. They pick the option, and the character or dice.",
)
@on_play
def let_the_wookiee_win(do: Do) -> None:
    opponent = do.acting(do.opponent())
    if opponent.either("deal 2 damage", "remove 2 dice"):
        opponent.deal(opponent.choose(opponent.my_characters.exhausted), 2)
    else:
        opponent.remove(opponent.choose_dice(opponent.my_dice, 2, 2))


@card(
    "AW 131",
    "Remove a character die of yours to make an opponent remove 2 dice of theirs. They pick which.",
)
@on_play
def negotiate(do: Do) -> None:
    if remove_one(do, do.my_dice.that("character")):
        force_removal(do, 2)


@card(
    "AW 132",
    "Discard your deck's top 3 cards. Then you may return any upgrade or support in your discard "
    "pile to your hand.",
)
@on_play
def scavenge(do: Do) -> None:
    if do.discard_top(3):
        do.return_to_hand(do.may_choose(do.discard_pile.any_of("upgrade", "support")))


@card(
    "AW 133",
    "Ambush. Resolve a Yellow die of yours that shows ranged damage. Then remove a die of an "
    "opponent's that shows ranged damage.",
    AMBUSH,
)
@on_play
def shoot_first(do: Do) -> None:
    if do.resolve_one(do.my_dice.that("yellow"), "ranged"):
        remove_one(do, do.their_dice.showing("ranged"))


@card("AW 134", "To gain 1 resource, spot a Yellow character and discard 1 card out of your hand.")
@on_play
def smuggling(do: Do) -> None:
    if do.spot("yellow", "character") and do.discard(do.choose(do.hand)):
        do.gain(1)
