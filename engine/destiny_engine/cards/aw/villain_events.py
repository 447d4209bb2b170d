"""Awakenings villain events."""

from destiny_engine.dsl import (
    DAMAGE,
    NEEDS_BATTLEFIELD,
    Do,
    card,
    force_removal,
    on_play,
    take_the_hit,
)


@card(
    "AW 68",
    "Pick an opposing melee or ranged die, and deal its value to a non-unique character of yours. "
    "Then the die is removed.",
)
@on_play
def cannon_fodder(do: Do) -> None:
    take_the_hit(do, "non-unique")


@card("AW 69", "An opponent removes a die of theirs that they pick. This may go under your deck.")
@on_play
def closing_the_net(do: Do) -> None:
    force_removal(do, 1)
    if do.may(do.this.owner is do.you):
        do.put_on_bottom(do.this)


@card("AW 70", "A defeated non-unique Red character of yours comes back undamaged.")
@on_play
def endless_ranks(do: Do) -> None:
    do.put_into_play(do.choose(do.you.defeated.that("non-unique", "red", "character")))


@card("AW 71", "Needs the battlefield. An opponent loses every resource.", NEEDS_BATTLEFIELD)
@on_play
def occupation(do: Do) -> None:
    opponent = do.opponent()
    do.lose(opponent.resources, opponent)


@card("AW 72", "See two cards of an opponent's hand at random, and discard the events among them.")
@on_play
def probe(do: Do) -> None:
    do.discard(do.look_at(do.at_random(do.opponent().hand, 2)).that("event"))


@card("AW 73", "Reroll one die in an opponent's pool for each ready Red character of yours.")
@on_play
def sweep_the_area(do: Do) -> None:
    count = len(do.my_characters.that("red").ready)
    do.reroll(do.choose_dice(do.opponent().pool, count, count))


@card("AW 74", "With a Red character spotted, you gain two extra actions.")
@on_play
def tactical_mastery(do: Do) -> None:
    if do.spot("red", "character"):
        do.gain_actions(2)


@card("AW 75", "Deal a Red character of yours 3 damage to remove at most two dice of one opponent.")
@on_play
def the_best_defense(do: Do) -> None:
    if do.deal(do.choose(do.my_characters.that("red")), 3):
        do.remove(do.choose_dice(do.opponent().pool, 0, 2))


@card("AW 79", "An opponent gives up their resources or their hand, as they prefer.")
@on_play
def abandon_all_hope(do: Do) -> None:
    opponent = do.acting(do.opponent())
    if opponent.either("lose all resources", "discard the hand"):
        opponent.lose(opponent.you.resources)
    else:
        opponent.discard(opponent.hand)


@card("AW 80", "Refill your hand to its size.")
@on_play
def boundless_ambition(do: Do) -> None:
    do.draw(do.you.hand_size - len(do.hand))


@card("AW 81", "A Blue character of yours is dealt 1 damage for 1 resource.")
@on_play
def enrage(do: Do) -> None:
    if do.deal(do.choose(do.my_characters.that("blue")), 1):
        do.gain(1)


@card("AW 82", "Remove one die from an opponent's pool for each blank in it.")
@on_play
def feel_your_anger(do: Do) -> None:
    pool = do.opponent().pool
    blanks = len(pool.showing("blank"))
    do.remove(do.choose_dice(pool, blanks, blanks))


@card("AW 83", "Set a Blue die of yours to a melee side, which you may then resolve.")
@on_play
def force_strike(do: Do) -> None:
    die = do.choose(do.my_dice.that("blue"))
    if do.turn(die, "melee"):
        do.may_resolve(die)


@card("AW 84", "One character loses every shield.")
@on_play
def intimidate(do: Do) -> None:
    do.remove_shields(do.choose(do.characters))


@card("AW 85", "With a Blue character spotted, remove any character die.")
@on_play
def isolation(do: Do) -> None:
    if do.spot("blue", "character"):
        do.remove(do.choose(do.dice.that("character")))


@card(
    "AW 86", "Resolve a damage die of yours, at 1 more for each Blue card that you first discard."
)
@on_play
def no_mercy(do: Do) -> None:
    if discarded := do.discard(do.choose_cards(do.hand.that("blue"))):
        do.resolve_one(do.my_dice, *DAMAGE, bonus=discarded.amount)


@card(
    "AW 87",
    "Look at the top 3 cards of any deck. Then arrange them as you like on its top and bottom.",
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


@card("AW 91", "Set every blank in your pool to a side that you pick.")
@on_play
def nowhere_to_run(do: Do) -> None:
    do.turn(do.my_dice.showing("blank"))


@card("AW 92", "Discard a Yellow upgrade from hand to roll in its die, which serves only once.")
@on_play
def ace_in_the_hole(do: Do) -> None:
    for upgrade in do.discard(do.choose(do.hand.that("yellow", "upgrade"))).items:
        do.roll(upgrade.dice.first(1))


@card(
    "AW 93", "Deal 1 damage for each upgrade that you discard from one Yellow character of yours."
)
@on_play
def armed_to_the_teeth(do: Do) -> None:
    bearer = do.choose(do.my_characters.that("yellow"))
    if bearer and (discarded := do.discard(do.choose_cards(bearer.upgrades))):
        do.deal_to_one(discarded.amount)


@card("AW 94", "Pay an opposing upgrade's cost to send it back to hand.")
@on_play
def confiscation(do: Do) -> None:
    affordable = do.their_cards.that("upgrade").where(lambda each: each.cost <= do.you.resources)
    upgrade = do.choose(affordable)
    # An upgrade that the opponent controls but does not own cannot go to their hand.
    if upgrade and do.spend(upgrade.cost) and upgrade.owner is upgrade.controller:
        do.return_to_hand(upgrade)


@card("AW 95", "Deal 1 damage for each Yellow die that you remove from your pool.")
@on_play
def fight_dirty(do: Do) -> None:
    if removed := do.remove(do.choose_dice(do.my_dice.that("yellow"))):
        do.deal_to_one(removed.amount)


@card("AW 96", "Resolve a ranged die of yours as unblockable damage.")
@on_play
def go_for_the_kill(do: Do) -> None:
    do.resolve_one(do.my_dice, "ranged", unblockable=True)


@card("AW 97", "Give up a die in your pool to remove an opposing one.")
@on_play
def he_doesnt_like_you(do: Do) -> None:
    if do.remove(do.choose(do.my_dice)):
        do.remove(do.choose(do.their_dice))


@card("AW 98", "An opponent discards cards that they pick until they hold no more than you do.")
@on_play
def lying_in_wait(do: Do) -> None:
    opponent = do.acting(do.opponent())
    surplus = max(0, len(opponent.hand) - len(do.hand))
    opponent.discard(opponent.choose_cards(opponent.hand, surplus, surplus))
