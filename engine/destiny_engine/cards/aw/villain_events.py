"""Awakenings villain events."""

from destiny_engine.dsl import (
    DAMAGE,
    NEEDS_BATTLEFIELD,
    Do,
    card,
    force_discard,
    force_removal,
    on_play,
    remove_one,
    take_the_hit,
    turn_one,
)


@card(
    "AW 68",
    "Deal a non-unique character of yours as much damage as the value of an opponent's die that "
    "shows damage of any kind. Then remove that die.",
)
@on_play
def cannon_fodder(do: Do) -> None:
    take_the_hit(do, "non-unique")


@card(
    "AW 69",
    "An opponent must remove a die of theirs, and picks which. You may put this event under your "
    "deck instead of discarding it.",
)
@on_play
def closing_the_net(do: Do) -> None:
    force_removal(do, 1)
    if do.may(do.this.owner is do.you):
        do.put_on_bottom(do.this)


@card("AW 70", "Bring a defeated non-unique Red character of yours back into play, undamaged.")
@on_play
def endless_ranks(do: Do) -> None:
    do.put_into_play(do.choose(do.you.defeated.that("non-unique", "red", "character")))


@card(
    "AW 71",
    "Play only while you control the battlefield. An opponent must lose every resource that they "
    "have.",
    NEEDS_BATTLEFIELD,
)
@on_play
def occupation(do: Do) -> None:
    opponent = do.opponent()
    do.lose(opponent.resources, opponent)


@card(
    "AW 72",
    "Look at 2 cards picked at random from an opponent's hand, and discard each event among them.",
)
@on_play
def probe(do: Do) -> None:
    do.discard(do.look_at(do.at_random(do.opponent().hand, 2)).that("event"))


@card(
    "AW 73",
    "Reroll one die in an opponent's pool for each ready Red character of yours. You pick the "
    "dice.",
)
@on_play
def sweep_the_area(do: Do) -> None:
    count = len(do.my_characters.that("red").ready)
    do.reroll(do.choose_dice(do.opponent().pool, count, count))


@card("AW 74", "Spot a Red character to take up to 2 extra actions.")
@on_play
def tactical_mastery(do: Do) -> None:
    if do.spot("red", "character"):
        do.gain_actions(2)


@card(
    "AW 75",
    "Deal 3 damage to a Red character of yours to remove up to 2 dice from one opponent's pool.",
)
@on_play
def the_best_defense(do: Do) -> None:
    if do.deal(do.choose(do.my_characters.that("red")), 3):
        do.remove(do.choose_dice(do.opponent().pool, 0, 2))


@card(
    "AW 79",
    "An opponent must either lose all their resources or discard their whole hand, and picks "
    "which.",
)
@on_play
def abandon_all_hope(do: Do) -> None:
    opponent = do.acting(do.opponent())
    if opponent.either("lose all resources", "discard the hand"):
        opponent.lose(opponent.you.resources)
    else:
        opponent.discard(opponent.hand)


@card("AW 80", "Draw up to your hand size.")
@on_play
def boundless_ambition(do: Do) -> None:
    do.draw(do.you.hand_size - len(do.hand))


@card("AW 81", "Deal a Blue character of yours 1 damage to gain 1 resource.")
@on_play
def enrage(do: Do) -> None:
    if do.deal(do.choose(do.my_characters.that("blue")), 1):
        do.gain(1)


@card(
    "AW 82",
    "Remove one die from an opponent's pool for each blank that shows in it. You pick the dice, "
    "which need not be the blanks.",
)
@on_play
def feel_your_anger(do: Do) -> None:
    pool = do.opponent().pool
    blanks = len(pool.showing("blank"))
    do.remove(do.choose_dice(pool, blanks, blanks))


@card("AW 83", "Turn a Blue die of yours to a melee side. Then you may resolve it.")
@on_play
def force_strike(do: Do) -> None:
    if die := turn_one(do, do.my_dice.that("blue"), "melee"):
        do.may_resolve(die)


@card("AW 84", "Remove every shield from any one character.")
@on_play
def intimidate(do: Do) -> None:
    do.remove_shields(do.choose(do.characters))


@card("AW 85", "Spot a Blue character to remove any character die.")
@on_play
def isolation(do: Do) -> None:
    if do.spot("blue", "character"):
        remove_one(do, do.dice.that("character"))


@card(
    "AW 86",
    "Discard as many Blue cards from your hand as you like. Then resolve a die of yours that "
    "shows damage of any kind, with +1 value for each card discarded.",
)
@on_play
def no_mercy(do: Do) -> None:
    if discarded := do.discard(do.choose_cards(do.hand.that("blue"))):
        do.resolve_one(do.my_dice, *DAMAGE, bonus=discarded.amount)


@card(
    "AW 87",
    "Look at the top 3 cards of any player's deck. Then put each on its top or its bottom, in any "
    "order.",
)
@on_play
def pulling_the_strings(do: Do) -> None:
    seen = do.look_at(do.player().deck.first(3))
    if seen.falls_short:
        return
    top = do.choose_some(seen, ordered=True)
    rest = seen.other_than(*top)
    do.put_on_bottom(do.choose_some(rest, len(rest), ordered=True))
    do.put_on_top(top)


@card("AW 91", "Turn every die of yours that shows a blank to a side that you pick.")
@on_play
def nowhere_to_run(do: Do) -> None:
    do.turn(do.my_dice.showing("blank"))


@card(
    "AW 92",
    "Discard a Yellow upgrade out of your hand to roll its die, if it has one, into your pool. "
    "After that die is resolved or removed, set it aside.",
)
@on_play
def ace_in_the_hole(do: Do) -> None:
    for upgrade in do.discard(do.choose(do.hand.that("yellow", "upgrade"))).items:
        do.roll(upgrade.dice.first(1))


@card(
    "AW 93",
    "Discard as many upgrades as you like from one Yellow character of yours. Then deal any one "
    "character as much damage as you discarded upgrades.",
)
@on_play
def armed_to_the_teeth(do: Do) -> None:
    bearer = do.choose(do.my_characters.that("yellow"))
    if bearer and (discarded := do.discard(do.choose_cards(bearer.upgrades))):
        do.deal_to_one(discarded.amount)


@card(
    "AW 94",
    "Spend as many resources as an opponent's upgrade in play costs to return it to that "
    "opponent's hand.",
)
@on_play
def confiscation(do: Do) -> None:
    affordable = do.their_cards.that("upgrade").where(lambda each: do.can_spend(each.cost))
    upgrade = do.choose(affordable)
    # An upgrade that the opponent controls but does not own cannot go to their hand.
    if upgrade and do.spend(upgrade.cost) and upgrade.owner is upgrade.controller:
        do.return_to_hand(upgrade)


@card(
    "AW 95",
    "Remove as many Yellow dice of yours as you like. Then deal any one character as much damage "
    "as you removed dice.",
)
@on_play
def fight_dirty(do: Do) -> None:
    if removed := do.remove(do.choose_dice(do.my_dice.that("yellow"))):
        do.deal_to_one(removed.amount)


@card("AW 96", "Resolve a die of yours that shows ranged damage. That damage is unblockable.")
@on_play
def go_for_the_kill(do: Do) -> None:
    do.resolve_one(do.my_dice, "ranged", unblockable=True)


@card("AW 97", "Remove a die of yours to remove a die of an opponent's.")
@on_play
def he_doesnt_like_you(do: Do) -> None:
    if remove_one(do, do.my_dice):
        remove_one(do, do.their_dice)


@card(
    "AW 98",
    "An opponent must discard cards of their choice from hand until they hold no more than you do.",
)
@on_play
def lying_in_wait(do: Do) -> None:
    opponent = do.opponent()
    force_discard(do, opponent, max(0, len(opponent.hand) - len(do.hand)))
