"""Legacies neutral events."""

from destiny_engine.dsl import AMBUSH, DAMAGE, Dice, Do, card, on_play


@card("LEG 148", "Deal 1 to an opposing character, whose player may discard to do the same back.")
@on_play
def cantina_brawl(do: Do) -> None:
    while (victim := do.choose(do.their_characters)) is not None:
        rival = victim.controller
        do.deal(victim, 1)
        # Each blow is a resolution of its own, so that its choices are answered separately.
        do = do.acting(rival).afresh()
        if not do.discard(do.may_choose(do.hand)):
            break


@card("LEG 150", "Heal one of your characters by 2, and deal yourself 2 indirect damage.")
@on_play
def dangerous_maneuver(do: Do) -> None:
    do.heal(do.choose(do.my_characters), 2)
    do.deal_indirect(2, do.you)


@card("LEG 151", "With a Yellow character, remove up to two dice whose values total 3 or less.")
@on_play
def entangle(do: Do) -> None:
    if do.spot("yellow", "character"):
        do.remove(do.choose_some(do.dice, 0, 2, valid=lambda dice: Dice(dice).value <= 3))


@card("LEG 153", "Hand an opponent the battlefield to remove a damage die.")
@on_play
def hasty_exit(do: Do) -> None:
    if do.has_battlefield and do.take_battlefield(do.opponent()):
        do.remove(do.choose(do.dice.showing(*DAMAGE)))


@card("LEG 154", "Ambush. Make an opponent activate a character or support that you pick.", AMBUSH)
@on_play
def lure(do: Do) -> None:
    if target := do.choose(do.their_cards.any_of("character", "support")):
        do.acting(target.controller).activate(target)


@card(
    "LEG 156",
    "Discard a support or upgrade by removing as many of your character dice as it costs.",
)
@on_play
def vandalize(do: Do) -> None:
    dice = do.my_dice.that("character")
    within_reach = do.cards.any_of("support", "upgrade").where(lambda each: each.cost <= len(dice))
    target = do.choose(within_reach)
    if target and do.remove(do.choose_dice(dice, target.cost, target.cost)):
        do.discard(target)
