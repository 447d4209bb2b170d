"""Convergence neutral events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    NEEDS_BATTLEFIELD,
    Do,
    activate_one,
    card,
    on_play,
    remove_one,
    roll_one,
    spot_by_subtype,
    turn_one,
    turnable,
)


@card(
    "CONV 106",
    "Do each that applies, in order. If a die of yours shows melee, deal 1 damage to any "
    "character. If one shows a shield, give any character 1 shield. If one shows a blank, you may "
    "turn any die to a blank.",
)
@on_play
def attunement(do: Do) -> None:
    if do.my_dice.showing("melee"):
        do.deal_to_one(1)
    if do.my_dice.showing("shield"):
        do.give_shields(do.choose(do.characters), 1)
    if do.my_dice.showing("blank"):
        do.turn(do.may_choose(turnable(do, do.dice, "blank")), "blank")


@card(
    "CONV 107",
    "Resolve a character die of yours as if it showed a shield. If Soresu Mastery is on the die's "
    "character, the die stays in your pool.",
)
@on_play
def circle_of_shelter(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice.that("character"), as_if="shield")):
        master = die.character and die.character.attachments.titled("Soresu Mastery")
        do.resolve(die, as_if="shield", afterwards="stay" if master else "return")


@card(
    "CONV 108",
    "Activate a Blue character of yours to remove any die that shows ranged or indirect damage. "
    "Give that character 2 shields if Soresu Mastery is on it.",
)
@on_play
def deflecting_slash(do: Do) -> None:
    if defender := activate_one(do, do.my_characters.that("blue")):
        remove_one(do, do.dice.showing("ranged", "indirect"))
        if defender.attachments.titled("Soresu Mastery"):
            do.give_shields(defender, 2)


@card(
    "CONV 109",
    "Resolve a character die of yours that shows damage, for 1 more per upgrade on its character.",
)
@on_play
def fatal_blow(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice.that("character"), *DAMAGE)):
        do.resolve(die, *DAMAGE, bonus=len(die.character.upgrades) if die.character else 0)


@card("CONV 110", "Pick a die of yours. Then remove any die that shows a lower value.")
@on_play
def overqualified(do: Do) -> None:
    if die := do.choose(do.my_dice):
        remove_one(do, do.dice.valued(most=die.value - 1))


@card(
    "CONV 111",
    "Resolve up to two character dice of your Blue characters as unblockable, if they show melee.",
)
@on_play
def twin_strike(do: Do) -> None:
    do.resolve_many(
        lambda: do.my_dice.that("blue", "character"), 2, symbol="melee", unblockable=True
    )


@card("CONV 122", "Spot a droid to remove any die.")
@on_play
def automated_defense(do: Do) -> None:
    if do.spot("droid"):
        remove_one(do, do.dice)


@card("CONV 123", "Remove as many dice as you like, from any pools.")
@on_play
def domination(do: Do) -> None:
    do.remove(do.choose_dice(do.dice))


@card("CONV 124", "Roll into your pool a droid die that is on a character or support of yours.")
@on_play
def energize(do: Do) -> None:
    roll_one(do, do.my_cards.any_of("character", "support").dice.that("droid").on_card)


@card(
    "CONV 125",
    "Turn a die of an opponent's to any side. Then turn a die of yours to the symbol that theirs "
    "now shows.",
)
@on_play
def forced_compliance(do: Do) -> None:
    if (die := turn_one(do, do.their_dice)) and die.symbol:
        turn_one(do, do.my_dice, die.symbol)


fresh_supplies = card(
    "CONV 126",
    "Play only if the battlefield is under your control. Gain 1 resource.",
    NEEDS_BATTLEFIELD,
    on_play(lambda do: do.gain(1)),
)


@card("CONV 127", "Remove a trooper die of yours to remove any die.")
@on_play
def measure_for_measure(do: Do) -> None:
    if remove_one(do, do.my_dice.that("trooper")):
        remove_one(do, do.dice)


@card(
    "CONV 128",
    "Discard a card at random from an opponent's hand. Then, if that hand is empty, discard their "
    "deck's top 3 cards.",
)
@on_play
def no_answer(do: Do) -> None:
    opponent = do.opponent()
    if do.discard_at_random(1, opponent) and not opponent.hand:
        do.discard_top(3, opponent)


@card("CONV 129", "You may remove one die, from any pool, per 3 dice that are in your pool.")
@on_play
def rout(do: Do) -> None:
    do.remove(do.choose_dice(do.dice, 0, len(do.my_dice) // 3))


@card("CONV 130", "Play only if the battlefield is yours. Gain 2 extra actions.", NEEDS_BATTLEFIELD)
@on_play
def seize_the_day(do: Do) -> None:
    do.gain_actions(2)


@card(
    "CONV 132",
    "Do each that applies, in order. If a die of yours shows ranged, deal 1 damage to any "
    "character. If one shows focus, turn a die of yours to any side. If one shows discard, discard "
    "a card at random from any player's hand.",
)
@on_play
def strike_back(do: Do) -> None:
    if do.my_dice.showing("ranged"):
        do.deal_to_one(1)
    if do.my_dice.showing("focus"):
        turn_one(do, do.my_dice)
    if do.my_dice.showing("discard"):
        do.discard_at_random(1, do.player())


@card("CONV 145", "Turn any character die to a side that has a cost of either kind.")
@on_play
def for_a_price(do: Do) -> None:
    turn_one(do, do.dice.that("character"), where=lambda side: side.cost or side.indirect_cost)


@card(
    "CONV 146",
    "Pick any character with a downgrade on it. Remove a character die or upgrade die of that "
    "character's.",
)
@on_play
def prey_upon(do: Do) -> None:
    if prey := do.choose(do.characters.carrying("downgrade")):
        remove_one(do, prey.all_dice)


@card(
    "CONV 147",
    "Ambush. Resolve a Yellow die of yours that shows a cost, with that cost decreased by 1.",
    AMBUSH,
)
@on_play
def rendezvous(do: Do) -> None:
    do.resolve_one(do.my_dice.that("yellow").with_cost, discount=1)


@card(
    "CONV 148",
    "Do each that applies, in order. If a die of yours shows indirect, deal an opponent 1 indirect "
    "damage. If one shows disrupt, force any player to lose 1 resource. If one shows a resource, "
    "gain 1 resource.",
)
@on_play
def skullduggery(do: Do) -> None:
    if do.my_dice.showing("indirect"):
        do.deal_indirect(1, do.opponent())
    if do.my_dice.showing("disrupt"):
        do.lose(1, do.player())
    if do.my_dice.showing("resource"):
        do.gain(1)


@card(
    "CONV 162",
    "Heal any character by 1 damage per upgrade on it, at most 5. Discard every injury that is on "
    "it.",
)
@on_play
def bacta_therapy(do: Do) -> None:
    if patient := do.choose(do.characters):
        do.heal(patient, min(5, len(patient.upgrades)))
        do.discard(patient.attachments.that("injury"))


@card("CONV 165", "Remove any droid die or vehicle die.")
@on_play
def electromagnetic_pulse(do: Do) -> None:
    remove_one(do, do.dice.any_of("droid", "vehicle"))


@card("CONV 166", "Spot 2 characters with a subtype in common to remove any die.")
@on_play
def near_miss(do: Do) -> None:
    if any(len(alike) >= 2 for alike in spot_by_subtype(do)):
        remove_one(do, do.dice)


@card("CONV 167", "Ambush. Discard any player's downgrade from play.", AMBUSH)
@on_play
def unshackle(do: Do) -> None:
    do.discard(do.choose(do.cards.that("downgrade")))
