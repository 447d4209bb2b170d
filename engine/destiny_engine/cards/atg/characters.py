"""Across the Galaxy characters."""

from collections.abc import Callable

from destiny_engine.dsl import (
    DAMAGE,
    Acted,
    Activate,
    Activated,
    Defeated,
    Do,
    Move,
    Player,
    Removed,
    Rolled,
    Taken,
    Turned,
    action,
    adds,
    after,
    before,
    card,
    grants_keyword,
    lowers_points,
    may_include,
    ongoing,
    other_dice,
    power_action,
    reroll_one,
    roll_one,
    rollable,
    set_aside_instead,
    sets,
    special,
    stats,
    turn_one,
    turnable,
    when,
)


@card(
    "AtG 1",
    "Power action: if any character dice of his were removed in an opponent's last turn this "
    "round, discard a card from hand to roll those dice into your pool.",
)
@power_action
def darth_vader(do: Do) -> None:
    removed = [removal.die for removal in do.last_turn(Removed, *do.you.opponents)]
    lost = do.this.dice.where(lambda die: die in removed)
    if lost and do.discard(do.choose(do.hand)):
        do.roll(rollable(do, lost))


@card("AtG 2", "Action: discard a card with an odd cost from hand to reroll any player's die.")
@action
def luce(do: Do) -> None:
    if do.discard(do.choose(do.hand.where(lambda each: each.cost % 2))):
        reroll_one(do, do.dice)


@card(
    "AtG 3",
    "After a card effect rerolls its die, you may discard 2 cards off the top of your deck to "
    "resolve that die for 1 more.",
)
@after(Rolled, when.this_die, when.card_effect, lambda do, roll: roll.reroll)
def nightbrother(do: Do, roll: Rolled) -> None:
    if do.may(len(do.deck) >= 2 and do.resolvable([roll.die], bonus=1)) and do.discard_top(2):
        do.resolve(roll.die, bonus=1)


@card(
    "AtG 4",
    "Unless you spot Maul, your first action of each round must be to activate him, if you can.",
)
@ongoing(stats.DUTIES)
def savage_opress(
    do: Do, player: Player, duties: tuple[Callable[[Move], bool], ...]
) -> tuple[Callable[[Move], bool], ...]:
    has_acted = any(act.actor is player for act in do.history(Acted))
    if player is not do.you or has_acted or do.spot().titled("Maul"):
        return duties
    return (*duties, lambda move: isinstance(move, Activate) and move.card is do.this)


iden_versio = card(
    "AtG 18",
    "No opponent can take an additional action while a character die of hers is in your pool.",
    sets(
        stats.TAKES_EXTRA_ACTION,
        False,
        lambda do, who: do.you.opposes(who) and do.this_dice.of(do.you),
    ),
)


@card(
    "AtG 19",
    "After you activate him, you may remove a vehicle die of yours that shows ranged damage, to "
    "place as much damage on any vehicle in play. Then that vehicle is discarded if the damage on "
    "it is at least its cost.",
)
@after(Activated, when.you_activate_this)
def mauler_mithel(do: Do, _: Activated) -> None:
    if removed := do.remove(do.may_choose(do.my_dice.that("vehicle").showing("ranged"))):
        vehicle = do.choose(do.cards.that("vehicle"))
        if vehicle and do.place(vehicle, damage=removed.value) and vehicle.damage >= vehicle.cost:
            do.discard(vehicle)


super_battle_droid = card(
    "AtG 20",
    "Power action: turn a droid character die of yours to any side that shows damage.",
    power_action(lambda do: turn_one(do, do.my_dice.that("droid", "character"), *DAMAGE)),
)


@card(
    "AtG 21",
    "Power action: look at any player's hand and choose one card there. It is discarded if that "
    "player's discard pile holds a copy of it.",
)
@power_action
def wullf_yularen(do: Do) -> None:
    player = do.player()
    chosen = do.choose(do.look_at(player.hand))
    if chosen and player.discard_pile.titled(chosen.title):
        do.discard(chosen)


@card("AtG 35", "Special: shuffle your deck and look at its top card, which you may play for free.")
@special
def dryden_vos(do: Do) -> None:
    do.shuffle()
    do.play_one(do.look_at(do.deck.first(1)), optional=True, free=True)


def _rob(do: Do) -> Player | None:
    """Take 1 resource from an opponent, and return them if they are left with none."""
    opponent = do.opponent()
    do.take(1, opponent)
    return None if opponent.resources else opponent


def _pay_everyone(do: Do) -> None:
    for player in do.players:
        do.gain(1, player)


@card(
    "AtG 36",
    "Power action: all players gain 1 resource. Special: take 1 resource from an opponent, and "
    "gain 1 more if they now have none.",
    power_action(_pay_everyone),
)
@special
def tobias_beckett(do: Do) -> None:
    if _rob(do):
        do.gain(1)


@card(
    "AtG 37",
    "Special: take 1 resource from an opponent. If they are left with none, deal a character of "
    "theirs 2 damage.",
)
@special
def val(do: Do) -> None:
    if broke := _rob(do):
        do.deal_to_one(2, broke.cards)


@card(
    "AtG 55",
    "After a character die of any other character is turned, you may turn a character die of hers "
    "to a side with the symbol that the other was turned to.",
)
@after(Turned, lambda do, turn: turn.die.character not in (None, do.this))
def barriss_offee(do: Do, turn: Turned) -> None:
    symbol = turn.die.sides[turn.face].symbol
    do.turn(do.may_choose(turnable(do, do.this_dice, symbol)), symbol)


force_mystic = card(
    "AtG 56",
    "The Blue abilities on it have Redeploy. Special: roll in a die from a Blue ability on it.",
    grants_keyword(
        "redeploy", lambda do, each: each.host is do.this and each.has("blue", "ability")
    ),
    special(lambda do: roll_one(do, do.this.upgrades.that("blue", "ability").dice.on_card)),
)


@card(
    "AtG 57",
    "Before he takes damage, you may remove a character die or upgrade die of his that shows melee "
    "damage, to block as much damage as its value.",
)
@before(Taken, when.this_card, lambda do, damage: not damage.unblockable)
def kit_fisto(do: Do, damage: Taken) -> None:
    if removed := do.remove(do.may_choose(other_dice(do, do.this.all_dice).showing("melee"))):
        damage.block(removed.value)


qui_gon_jinn = card(
    "AtG 58",
    "With at least 2 shields on him, his character dice are worth 1 more. With at least 3, so are "
    "his upgrade dice.",
    adds(stats.VALUE, 1, lambda do, die: do.this.shields >= 2 and die.card is do.this),
    adds(stats.VALUE, 1, lambda do, die: do.this.shields >= 3 and die in do.this.upgrades.dice),
)


@card(
    "AtG 72",
    "After you activate him, you may activate a vehicle support of yours. Then reroll as many as "
    "you like of its support dice and mod dice.",
)
@after(Activated, when.you_activate_this)
def biggs_darklighter(do: Do, _: Activated) -> None:
    vehicle = do.may_choose(do.activatable(do.my_cards.that("vehicle", "support")))
    if vehicle and do.activate(vehicle):
        do.reroll(do.choose_dice(vehicle.dice.plus(vehicle.attachments.that("mod").dice).in_pool))


@card(
    "AtG 73",
    "Each Clone Trooper (LEG 38) costs your team 1 point less. Special: the battlefield becomes "
    "yours, and you use its Claim ability or its power action, used already this round or not.",
    lowers_points(1, lambda do, mate: mate.facts.original == "LEG 38"),
)
@special
def clone_commander_cody(do: Do) -> None:
    do.take_battlefield()
    do.use_claim_or_power_action(do.battlefield)


@card(
    "AtG 74",
    "After you activate her, you may look at an opponent's top 3 cards and put them back in any "
    "order. If you did, you may discard that deck's top card.",
)
@after(Activated, when.you_activate_this)
def jyn_erso(do: Do, _: Activated) -> None:
    if do.may():
        opponent = do.opponent()
        do.put_on_top(do.in_any_order(do.look_at(opponent.deck.first(3))))
        if do.may(opponent.deck):
            do.discard_top(1, opponent)


@card(
    "AtG 75",
    "After you activate it, you may look at your deck's top 4 cards, and reveal one mod there to "
    "take into hand. The rest go under your deck in any order.",
)
@after(Activated, when.you_activate_this)
def rebel_engineer(do: Do, _: Activated) -> None:
    if do.may(do.deck):
        seen = do.look_at(do.deck.first(4))
        mod = do.choose(seen.that("mod"))
        do.reveal(mod)
        do.return_to_hand(mod)
        do.put_on_bottom(do.in_any_order(seen.other_than(mod)))


@card(
    "AtG 89",
    "Power action: play a Yellow vehicle from your hand for 1 less, with Ambush. If it is a "
    "Millennium Falcon, you may activate it.",
)
@power_action
def lando_calrissian(do: Do) -> None:
    play = do.play_one(
        do.playable_hand.that("yellow", "vehicle"), discount=1, ambush=True, wait=True
    )
    if play and do.may(do.activatable([play.card]).titled("Millennium Falcon")):
        do.activate(play.card)


@card(
    "AtG 90",
    "Up to 5 Yellow villain cards may go in your deck. Special: an opponent either gives you 1 "
    "resource or has 2 damage dealt to each of their characters. If you spot a villain card, the "
    "price is 2 resources instead.",
    may_include("yellow", "villain", up_to=5),
)
@special
def leia_organa(do: Do) -> None:
    opponent, price = do.opponent(), 2 if do.spot("villain") else 1
    if not do.acting(opponent).may_give(price, do.you):
        do.deal(opponent.characters, 2)


@card(
    "AtG 91",
    "Before she is defeated, spot a vehicle support to attach her to it as a mod upgrade that "
    "costs 0. If that is a Millennium Falcon, it is readied. As an upgrade, she is set aside "
    "instead of leaving play in any other way.",
    set_aside_instead(lambda do, _: do.this.type == "upgrade"),
)
@before(Defeated, when.this_card)
def l3_37(do: Do, _: Defeated) -> None:
    vehicle = do.choose(do.spot("vehicle", "support"))
    if vehicle and do.become(do.this, "upgrade", vehicle) and vehicle.titled("Millennium Falcon"):
        do.ready(vehicle)


@card(
    "AtG 134",
    "Special: deal an opponent 2 indirect damage. You may reveal a villain card in your hand to "
    "make them lose 1 resource, and you may reveal a hero card there to gain 1.",
)
@special
def han_solo(do: Do) -> None:
    opponent = do.opponent()
    do.deal_indirect(2, opponent)
    if do.reveal(do.may_choose(do.hand.that("villain"))):
        do.lose(1, opponent)
    if do.reveal(do.may_choose(do.hand.that("hero"))):
        do.gain(1)


qira = card(
    "AtG 135",
    "Yellow events may go in your deck, both hero and villain.",
    may_include("yellow", "event"),
)
