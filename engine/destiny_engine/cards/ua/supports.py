"""Uncharted Alliances supports."""

from destiny_engine.dsl import (
    AMBUSH,
    CAN_BE_ACTIVATED,
    DAMAGE,
    GUARDIAN,
    AboutToAct,
    Activated,
    Card,
    Claimed,
    Defeated,
    Do,
    EntersWith,
    Played,
    Removed,
    Resolved,
    Rolled,
    action,
    action_for,
    after,
    all_discards,
    anyone,
    before,
    card,
    discard_this_from_play,
    discarded_at_damage,
    discarded_if,
    half_rounded_up,
    may_activate_this,
    may_resolve_this_die,
    pick_this_die,
    power_action,
    remove_one,
    special,
    takes_damage,
    up_to_copies,
    when,
)


@card(
    "UA 3",
    "Ambush. After you activate it, deal a character of yours 1 damage unless you control the "
    "battlefield.",
    AMBUSH,
)
@after(Activated, when.you_activate_this)
def fyrnock(do: Do, _: Activated) -> None:
    if not do.has_battlefield:
        do.deal_to_one(1, do.my_cards)


@card(
    "UA 7",
    "It enters play with 2 damage. Special: place 1 damage on any support. Deal every character of "
    "one opponent as much damage as is on this support.",
    EntersWith(damage=2),
)
@special
def at_st(do: Do) -> None:
    do.place(do.choose(do.cards.that("support")), damage=1)
    do.deal(do.opponent().characters, do.this.damage)


@card(
    "UA 8",
    "After you activate it, deal 1 damage to a character with at least one of its character dice "
    "in any pool.",
)
@after(Activated, when.you_activate_this)
def wampa(do: Do, _: Activated) -> None:
    do.deal_to_one(1, do.characters.where(lambda each: each.dice.in_pool))


gamorrean_guard = card(
    "UA 11",
    "Guardian. Damage may be dealt to it as though it were a character with 3 health. It is "
    "discarded from play once it has 3 or more damage.",
    GUARDIAN,
    *takes_damage(3, None, *DAMAGE),
    discarded_at_damage(3),
)


@card(
    "UA 12",
    "After a character of an opponent's is defeated, you may ready this. Power action: reroll "
    "its die. Then, if that shows damage, deal a character 2 damage.",
    after(Defeated, when.opposing_character)(
        lambda do, _: do.may(do.this.exhausted) and do.ready(do.this)
    ),
)
@power_action
def rancor(do: Do) -> None:
    die = pick_this_die(do, do.this_dice)
    if die and do.reroll(die) and die.symbol in DAMAGE:
        do.deal_to_one(2)


@card(
    "UA 13",
    "After an opponent activates a character that has a bounty, you may activate this. Whether "
    "or not you do, reroll up to 2 dice if you spot Boba Fett or Jango Fett.",
)
@after(Activated, when.by_opponent, lambda do, act: act.card in do.characters.carrying("bounty"))
def slave_i(do: Do, activation: Activated) -> None:
    may_activate_this(do, activation)
    if do.spot().titled("Boba Fett", "Jango Fett"):
        do.reroll(do.choose_dice(do.dice, 0, 2))


@card(
    "UA 14",
    "Ambush. Your deck may hold up to 3. After you play it, you may deal an opponent 1 indirect "
    "damage for each Krykna that you spot, this one included.",
    AMBUSH,
    up_to_copies(3),
)
@after(Played, when.you_play_this)
def krykna(do: Do, _: Played) -> None:
    if do.may():
        do.deal_indirect(len(do.spot().titled(do.this.title)), do.opponent())


@card(
    "UA 17",
    "It is discarded from play if you control Kanan Jarrus. Before each action that you take, you "
    "may resolve its die.",
    discarded_if(lambda do: do.my_cards.titled("Kanan Jarrus")),
)
@before(AboutToAct, when.by_you, lambda do, _: do.this_dice)
def dume(do: Do, _: AboutToAct) -> None:
    may_resolve_this_die(do)


@card(
    "UA 18",
    "After you activate C-3PO, you may activate this. After you activate this, you may spot C-3PO "
    "to move 1 shield from a character of an opponent's to one of yours.",
    after(Activated, when.by_you, lambda do, act: act.card.titled("C-3PO"))(may_activate_this),
)
@after(Activated, when.you_activate_this)
def r2_d2(do: Do, _: Activated) -> None:
    if giver := do.may_choose(do.their_characters.shielded, do.spot().titled("C-3PO")):
        do.move_shields(1, giver, do.choose(do.my_characters))


@card(
    "UA 21",
    "After you activate it, you may spot R2-D2 to give 1 shield to a character of an opponent's. "
    "Then turn this card's die to any side.",
)
@after(Activated, when.you_activate_this)
def c_3po(do: Do, _: Activated) -> None:
    if do.give_shields(do.may_choose(do.their_characters, do.spot().titled("R2-D2")), 1):
        do.turn(pick_this_die(do, do.this_dice))


def _this_die_shows_one(do: Do, way: Resolved) -> bool:
    shown = zip(way.dice, way.values, strict=True)
    return any(die.card is do.this and value == 1 for die, value in shown)


@card(
    "UA 22",
    "After you activate it, you may activate a character of yours. After you resolve its die "
    "showing a value of 1, you may heal a character by 1.",
    after(Activated, when.you_activate_this)(
        lambda do, _: do.activate(do.may_choose(do.activatable(do.my_characters)))
    ),
)
@after(Resolved, when.by_you, _this_die_shows_one).each_die
def tauntaun(do: Do, _: Resolved) -> None:
    do.heal(do.may_choose(do.characters), 1)


def _share_pile_and_cost(cards: list[Card]) -> bool:
    return len(cards) == 2 and len({(each.owner, each.cost) for each in cards}) == 1


@card(
    "UA 25",
    "Action, which any player may use: spend 2 resources to take control of it. Power action: "
    "discard a card from hand. Then set aside 2 cards of equal cost from any one discard pile to "
    "deal an opponent 3 indirect damage.",
    action_for(anyone)(lambda do: do.spend(2) and do.take_control(do.this)),
)
@power_action
def insurgent_spy(do: Do) -> None:
    if do.discard(do.choose(do.hand)):
        pair = do.choose_cards(all_discards(do), 2, 2, valid=_share_pile_and_cost)
        if do.set_aside(pair):
            do.deal_indirect(3, do.opponent())


def _cover_the_retreat(do: Do, claimed: Claimed) -> None:
    if do.may(do.this.in_play) and discard_this_from_play(do):
        do.deal_indirect(2, claimed.player)


@card(
    "UA 26",
    "After an opponent claims the battlefield, you may discard this from play to deal them 2 "
    "indirect damage. Special: spot any number of partisans to deal an opponent 1 indirect damage "
    "for each.",
    after(Claimed, when.about_opponent)(_cover_the_retreat),
)
@special
def moroff(do: Do) -> None:
    do.deal_indirect(len(do.choose_cards(do.spot("partisan"))), do.opponent())


@card(
    "UA 27",
    "It can be activated. Action: discard it from play to heal a character by 1 or, if you spot "
    "another creature, to heal 2 characters by 1 each instead.",
    CAN_BE_ACTIVATED,
)
@action
def porg(do: Do) -> None:
    if discard_this_from_play(do):
        count = 2 if do.spot("creature") else 1
        do.heal(do.choose_cards(do.characters, count, count), 1)


@card(
    "UA 28",
    "After any die rolls a value of 1, you may activate this. Special: deal an opponent 1 "
    "indirect damage for each die in any pool that shows a value of 1, 5 at most.",
    after(Rolled, lambda do, roll: roll.die.value == 1)(may_activate_this),
)
@special
def rebel_airspeeder(do: Do) -> None:
    do.deal_indirect(min(5, len(do.dice.with_value(1))), do.opponent())


@card("UA 29", "After an opponent removes its die, put that die back in your pool on a blank.")
@after(Removed, when.by_opponent, when.this_die)
def bendu(do: Do, removal: Removed) -> None:
    blanks = [face for face, side in enumerate(removal.die.facts.sides) if side.symbol == "blank"]
    if blanks and do.this.in_play:
        do.put_in_pool(removal.die, blanks[0])


@card("UA 30", "Ambush. Special: resolve every other side of its die, in any order.", AMBUSH)
@special
def omi(do: Do) -> None:
    do.resolve_other_sides(do.die, 5)


def _defect(do: Do, activation: Activated) -> None:
    pool = activation.by.you
    if do.this.in_play:
        do.roll(do.this.dice.other_than(*pool.pool)[:1], pool)


@card(
    "UA 31",
    "After an opponent activates a character, roll this card's die into their pool. Power action: "
    "remove that die from an opponent's pool to remove a die that shows the same symbol.",
    after(Activated, when.opponent_activates("character"))(_defect),
)
@power_action
def bodhi_rook(do: Do) -> None:
    die = pick_this_die(do, do.their_dice.where(lambda each: each.card is do.this))
    if die and do.remove(die):
        remove_one(do, do.dice.showing(die.side.symbol))


@card(
    "UA 32",
    "Power action: spend 2 resources. Then it gains one more copy of its die, unless it has 3.",
)
@power_action
def the_zillo_beast(do: Do) -> None:
    if do.spend(2) and len(do.this.dice) < 3:
        do.add_die(do.this)


def _rampage(do: Do, _: Activated) -> None:
    if die := pick_this_die(do, do.this_dice):
        do.deal_indirect(half_rounded_up(die.value), do.opponent())


krayt_dragon = card(
    "UA 33",
    "After you activate it, deal an opponent half of the value that its die shows, rounded up, in "
    "indirect damage. After its die is removed, deal an opponent 3 indirect damage.",
    after(Activated, when.you_activate_this)(_rampage),
    after(Removed, when.this_die)(lambda do, _: do.deal_indirect(3, do.opponent())),
)
