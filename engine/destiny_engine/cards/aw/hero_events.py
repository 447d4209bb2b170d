"""Awakenings hero events."""

from collections.abc import Callable

from destiny_engine.dsl import (
    AMBUSH,
    NEEDS_BATTLEFIELD,
    Card,
    Do,
    card,
    force_removal,
    on_play,
    printed,
    take_the_hit,
)


@card("AW 103", "Resolve a Red discard die of yours at 2 more, and then draw.")
@on_play
def commando_raid(do: Do) -> None:
    if do.resolve_one(do.my_dice.that("red"), "discard", bonus=2):
        do.draw()


@card(
    "AW 104",
    "Needs the battlefield. Remove each die worth 2 or more from an opponent's pool.",
    NEEDS_BATTLEFIELD,
)
@on_play
def defensive_position(do: Do) -> None:
    do.remove(do.opponent().pool.where(lambda die: die.value >= 2))


@card("AW 105", "Any character heals 2.")
@on_play
def field_medic(do: Do) -> None:
    do.heal(do.choose(do.characters), 2)


@card("AW 106", "Ambush. A Red character of yours activates.", AMBUSH)
@on_play
def hit_and_run(do: Do) -> None:
    do.activate(do.choose(do.activatable(do.my_characters.that("red"))))


def _spring_trap(do: Do, most: int | None) -> None:
    if symbol := do.choose(do.their_dice.symbols):
        do.turn(do.choose_dice(do.my_dice.that("red"), 0, most), symbol)


its_a_trap = card(
    "AW 107",
    "Set at most two Red dice of yours to a symbol that an opposing die shows.",
    on_play(lambda do: _spring_trap(do, 2)),
)


its_a_trap_as_printed = printed(
    "AW 107",
    "Ambush. Set any number of your Red dice to a symbol that an opposing die shows.",
    AMBUSH,
    on_play(lambda do: _spring_trap(do, None)),
)


@card("AW 108", "Resolve a die of yours at 1 more.")
@on_play
def natural_talent(do: Do) -> None:
    do.resolve_one(do.my_dice, bonus=1)


@card("AW 109", "Play a Red upgrade out of your discard pile for 1 less.")
@on_play
def rearm(do: Do) -> None:
    do.play_one(do.discard_pile.that("red", "upgrade"), discount=1)


@card("AW 110", "An opponent gets one last action, and the action phase ends.")
@on_play
def retreat(do: Do) -> None:
    do.gain_actions(1, do.opponent(), then=Do.end_action_phase)


def _plan(do: Do, can_ready: Callable[[Card], object]) -> None:
    supports = do.cards.that("support")
    if do.either("ready a support", "exhaust a support"):
        do.ready(do.choose(supports.where(can_ready)))
    else:
        do.exhaust(do.choose(supports))


@card("AW 111", "Ready a support that carries no mod, or exhaust any support.")
@on_play
def strategic_planning(do: Do) -> None:
    _plan(do, lambda support: not support.attachments.that("mod"))


@printed("AW 111", "Ready or exhaust any support.")
@on_play
def strategic_planning_as_printed(do: Do) -> None:
    _plan(do, lambda support: True)


@card(
    "AW 112",
    "Remove Red ranged dice of yours, each counting 1 more, to discard a support that costs "
    "no more than their total.",
)
@on_play
def surgical_strike(do: Do) -> None:
    removed = do.remove(do.choose_dice(do.my_dice.that("red").showing("ranged")))
    if removed.items:
        total = removed.value + removed.amount
        do.discard(do.choose(do.cards.that("support").where(lambda each: each.cost <= total)))


@card("AW 114", "An opponent resolves whichever of their dice they like, and the rest are removed.")
@on_play
def anticipate(do: Do) -> None:
    opponent = do.acting(do.opponent())
    resolved = [
        die for each in opponent.resolve_many(lambda: opponent.my_dice) for die in each.dice
    ]
    do.remove(opponent.my_dice.other_than(*resolved))


@card("AW 115", "Any character gains 2 shields.")
@on_play
def defensive_stance(do: Do) -> None:
    do.give_shields(do.choose(do.characters), 2)


@card(
    "AW 116", "Pick a symbol that a Blue die of yours shows, and clear it from an opponent's pool."
)
@on_play
def force_misdirection(do: Do) -> None:
    if symbol := do.choose(do.my_dice.that("blue").symbols):
        do.remove(do.opponent().pool.showing(symbol))


@card(
    "AW 117", "Remove an opposing damage die by dealing its value to a unique character of yours."
)
@on_play
def heroism(do: Do) -> None:
    take_the_hit(do, "unique")


@card("AW 118", "A Blue character of yours is defeated to exhaust any character.")
@on_play
def noble_sacrifice(do: Do) -> None:
    if do.defeat(do.choose(do.my_characters.that("blue"))):
        do.exhaust(do.choose(do.characters))


@card(
    "AW 119", "An opponent's deck loses its top card for each die that you remove from your pool."
)
@on_play
def patience(do: Do) -> None:
    if removed := do.remove(do.choose_dice(do.my_dice)):
        do.discard_top(removed.amount, do.opponent())


@card("AW 120", "Take a Blue event back from your discard pile.")
@on_play
def return_of_the_jedi(do: Do) -> None:
    do.return_to_hand(do.choose(do.discard_pile.that("blue", "event")))


@card("AW 121", "Deal 1 damage for each shield that you take off one character of yours.")
@on_play
def riposte(do: Do) -> None:
    bearer = do.choose(do.my_characters)
    if bearer and (removed := do.remove_shields(bearer, do.choose_number(bearer.shields))):
        do.deal_to_one(removed.amount)


@card(
    "AW 122", "Move 1 damage from an exhausted character of yours onto an exhausted opposing one."
)
@on_play
def willpower(do: Do) -> None:
    giver = do.choose(do.my_characters.exhausted)
    do.move_damage(1, giver, giver and do.choose(do.their_characters.exhausted))


@card(
    "AW 126",
    "Ambush. Reroll any dice in an opponent's pool, then remove every blank in it.",
    AMBUSH,
)
@on_play
def daring_escape(do: Do) -> None:
    pool = do.opponent().pool
    if do.reroll(do.choose_dice(pool)):
        do.remove(pool.showing("blank"))


@card("AW 127", "Everyone draws two.")
@on_play
def dont_get_cocky(do: Do) -> None:
    for player in do.players:
        do.acting(player).draw(2)


@card("AW 128", "Move at most 2 damage between two characters of yours.")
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
    "The action phase ends, you may swap in the unused battlefield, and this is set aside.",
)
@on_play
def hyperspace_jump(do: Do) -> None:
    _jump(do)
    do.set_aside(do.this)


hyperspace_jump_as_printed = printed(
    "AW 129", "The action phase ends, and you may swap in the unused battlefield.", on_play(_jump)
)


@card(
    "AW 130",
    "An opponent deals an exhausted character of theirs 2 damage or removes two dice of "
    "theirs, as they prefer.",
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
    "Give up a character die in your pool, and an opponent removes two dice that they pick.",
)
@on_play
def negotiate(do: Do) -> None:
    if do.remove(do.choose(do.my_dice.that("character"))):
        force_removal(do, 2)


@card(
    "AW 132",
    "Your deck loses its top three cards. You may then take back a discarded upgrade or support.",
)
@on_play
def scavenge(do: Do) -> None:
    if do.discard_top(3):
        do.return_to_hand(do.may_choose(do.discard_pile.any_of("upgrade", "support")))


@card(
    "AW 133",
    "Ambush. Resolve a Yellow ranged die of yours, then remove an opposing ranged die.",
    AMBUSH,
)
@on_play
def shoot_first(do: Do) -> None:
    if do.resolve_one(do.my_dice.that("yellow"), "ranged"):
        do.remove(do.choose(do.their_dice.showing("ranged")))


@card("AW 134", "With a Yellow character spotted, discard from hand for 1 resource.")
@on_play
def smuggling(do: Do) -> None:
    if do.spot("yellow", "character") and do.discard(do.choose(do.hand)):
        do.gain(1)
