"""Faltering Allegiances characters."""

from destiny_engine.dsl import (
    DETECT,
    Activated,
    Cards,
    DieEvent,
    Discarded,
    Do,
    Played,
    Resolved,
    Rolled,
    SetupEnded,
    Trait,
    Turned,
    after,
    before,
    cannot,
    card,
    may_include,
    power_action,
    refers_to,
    set_aside_copies,
    special,
    when,
)


def _match_symbol(do: Do, _: Activated) -> None:
    theirs, hers = do.choose(do.their_dice), do.choose(do.this_dice)
    if hers:
        do.turn(theirs, hers.symbol)


@card(
    "FA 3",
    "After you activate her, turn an opposing die to the symbol on a die of hers. Special: turn "
    "and resolve another character die of yours at +1, or +2 if an opposing die matches it.",
    after(Activated, when.you_activate_this)(_match_symbol),
)
@special
def second_sister(do: Do) -> None:
    die = do.choose(do.my_dice.that("character").other_than(do.die))
    if die and do.turn(die):
        do.resolve(die, bonus=2 if die.symbol in do.their_dice.symbols else 1)


def _opponent_discards_from_hand(do: Do, event: Discarded) -> bool:
    return event.origin == "hand" and event.by.you is event.holder and do.you.opposes(event.holder)


@card(
    "FA 14",
    "Detect. You may make an opponent discard a detected card in place of a hidden one.",
    DETECT,
)
@before(Discarded, _opponent_discards_from_hand).one_or_more
def isb_agent(do: Do, discards: list[Discarded]) -> None:
    for discard in discards:
        others = discard.holder.hand.other_than(*(each.card for each in discards))
        detected = others.where(lambda each: each.detected)
        if not discard.card.detected and do.may(detected):
            discard.card = do.acting(discard.holder).choose_cards(detected, 1, 1)[0]


def _own_dice_fully_equipped(do: Do, way: Resolved) -> int:
    kinds: tuple[Trait, ...] = ("equipment", "weapon", "ability")
    equipped = all(do.this.attachments.that(kind) for kind in kinds)
    return sum(die.card is do.this for die in way.dice) if equipped else 0


@card(
    "FA 31",
    "You can play only Blue upgrades on him. Before you resolve his die, it gets +1 if he has an "
    "equipment, a weapon and an ability attached.",
    cannot(Played, when.you_play_on_this("upgrade"), lambda do, play: not play.card.has("blue")),
)
@before(Resolved, when.by_you, _own_dice_fully_equipped)
def cal_kestis(do: Do, way: Resolved) -> None:
    way.bonus += _own_dice_fully_equipped(do, way)


@card(
    "FA 40",
    "Detect. Up to 4 intel cards with different titles may go in your deck, whatever their "
    "affiliation or color. Power action: play a Yellow card that you hold. If you do and you spot "
    "a leader, you may ready a card that is not a character.",
    DETECT,
    may_include("intel", up_to=4, different=True, any_color=True),
)
@power_action
def cassian_andor(do: Do) -> None:
    if do.play_one(do.hand.that("yellow")):
        do.ready(do.may_choose(do.cards.without("character").exhausted, do.spot("leader")))


def _detected(do: Do) -> Cards:
    return Cards(each for opponent in do.you.opponents for each in opponent.hand if each.detected)


@card(
    "FA 42",
    "Detect. Opponents cannot play detected cards. Power action: discard from hand to discard "
    "an opponent's detected card.",
    DETECT,
    cannot(Played, when.by_opponent, lambda do, play: play.card.detected),
)
@power_action
def jyn_erso(do: Do) -> None:
    if do.discard(do.choose(do.hand)):
        do.discard(do.choose(_detected(do)))


def _recoil(do: Do, _: DieEvent) -> None:
    if do.this.elite:
        do.deal_indirect(1, do.you)


saw_gerrera = card(
    "FA 52",
    "While he is elite, each roll or turn of his die in the action phase deals you 1 indirect "
    "damage.",
    after(Rolled, when.this_die, when.during_action_phase)(_recoil),
    after(Turned, when.this_die, when.during_action_phase)(_recoil),
)


@card(
    "FA 63",
    "Blue villain curses may go in your deck. After setup, a set-aside Nightsister Zombie joins "
    "your team. Power action: exhaust an opposing character that has a curse. If you do, roll its "
    "character and upgrade dice into that opponent's pool.",
    may_include("blue", "villain", "curse"),
    refers_to("SoH 4"),
    after(SetupEnded)(lambda do, _: do.put_into_play(set_aside_copies(do, "SoH 4"))),
)
@power_action
def merrin(do: Do) -> None:
    cursed = do.choose(do.their_characters.ready.where(lambda each: each.attachments.that("curse")))
    if cursed and do.exhaust(cursed):
        do.roll(cursed.all_dice.on_card, cursed.controller)
