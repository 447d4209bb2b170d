"""Awakenings characters."""

from destiny_engine.cards import when
from destiny_engine.cards.kit import GUARDIAN, action, after, before, card, grants_keyword
from destiny_engine.core.do import Do
from destiny_engine.core.events import Activated, Dealt, Discarded, Played

captain_phasma = card(
    "AW 1",
    "Every non-unique character of yours has Guardian.",
    grants_keyword("guardian", lambda do, other: other in do.my_characters.that("non-unique")),
)


@card("AW 9", "Before damage is dealt to him, you may discard from hand to give him 1 shield.")
@before(Dealt, when.this_card)
def count_dooku(do: Do, _: Dealt) -> None:
    if do.discard(do.may_choose(do.hand)):
        do.give_shields(do.this, 1)


@card("AW 10", "After you activate him, you may make an opponent discard a card that they pick.")
@after(Activated, when.you_activate_this)
def darth_vader(do: Do, _: Activated) -> None:
    if do.may():
        opponent = do.acting(do.opponent())
        opponent.discard(opponent.choose(opponent.hand))


@card("AW 12", "Action: reroll any one die, and she is dealt 1 damage.")
@action
def nightsister(do: Do) -> None:
    do.reroll(do.choose(do.dice))
    do.deal(do.this, 1)


@card("AW 20", "After you activate him, you may reroll one Yellow die in any pool.")
@after(Activated, when.you_activate_this)
def jabba_the_hutt(do: Do, _: Activated) -> None:
    do.reroll(do.may_choose(do.dice.that("yellow")))


@card("AW 21", "You may activate him after an opponent activates a character.")
@after(Activated, when.by_opponent, lambda do, event: event.card.is_character)
def jango_fett(do: Do, _: Activated) -> None:
    if do.may(do.this.ready):
        do.activate(do.this)


@card(
    "AW 22",
    "Once you activate it, you may discard from hand to resolve its die or an upgrade's.",
)
@after(Activated, when.you_activate_this)
def tusken_raider(do: Do, _: Activated) -> None:
    if do.discard(do.may_choose(do.hand)):
        do.resolve_one(do.this.all_dice)


def _hurt_own_character(do: Do, event: Played | Discarded) -> None:
    opponent = do.acting(event.card.owner)
    opponent.deal(opponent.choose(opponent.my_characters), 2)


def _opponents_last_card(do: Do, event: Played | Discarded) -> bool:
    return event.last_in_hand and do.you.opposes(event.card.owner)


admiral_ackbar = card(
    "AW 27",
    "An opponent who plays or discards their last hand card deals a character of theirs 2 damage.",
    after(Played, _opponents_last_card)(_hurt_own_character),
    after(Discarded, _opponents_last_card)(_hurt_own_character),
)


@card("AW 28", "Action: remove one of her dice to reroll one or two dice of yours.")
@action
def leia_organa(do: Do) -> None:
    if do.remove(do.choose(do.this_dice)):
        do.reroll(do.choose_dice(do.my_dice, 0, 2))


rebel_trooper = card("AW 30", "Guardian.", GUARDIAN)


@card("AW 35", "After you activate him, you draw a card.")
@after(Activated, when.you_activate_this)
def luke_skywalker(do: Do, _: Activated) -> None:
    do.draw()


@card("AW 38", "After you play an upgrade on her, you may take an extra action.")
@after(Played, when.by_you, lambda do, play: play.host is do.this and play.card.has("upgrade"))
def rey(do: Do, _: Played) -> None:
    if do.may():
        do.gain_actions()
