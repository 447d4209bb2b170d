"""Display of Power events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    NEEDS_BATTLEFIELD,
    NOT_DAMAGE,
    SUBTYPES,
    SYMBOLS,
    Cards,
    Dealt,
    Dice,
    Die,
    Do,
    Effect,
    Symbol,
    activate_one,
    any_two,
    card,
    carry_out,
    extra_action_next_turn,
    force_discard,
    force_removal,
    has_discarded_copy,
    needs_showing,
    on_play,
    only_if,
    remove_one,
    renew,
    reroll_one,
    rerolled_by,
    roll_die_of,
    share_a_subtype,
    turn_one,
    turnable,
)


@card(
    "DoP 6",
    "Spot a Blue character and exhaust an upgrade of yours to roll its die into your pool.",
)
@on_play
def display_of_power(do: Do) -> None:
    if do.spot("blue", "character"):
        upgrade = do.choose(do.my_cards.that("upgrade").ready)
        if upgrade and do.exhaust(upgrade):
            roll_die_of(do, upgrade)


@card(
    "DoP 7",
    "Remove a Blue die of yours that shows damage to discard from play a support that costs no "
    "more than that die's value.",
)
@on_play
def force_destruction(do: Do) -> None:
    if removed := remove_one(do, do.my_dice.that("blue").showing(*DAMAGE)):
        do.discard(do.choose(do.cards.that("support").costing(most=removed.value)))


@card(
    "DoP 8",
    "Play only if your dice show both melee damage and a discard. Turn a die to a blank, and an "
    "opponent must discard a card of their choice from hand.",
    needs_showing("melee", "discard"),
)
@on_play
def hate_grows_in_you(do: Do) -> None:
    turn_one(do, do.dice, "blank")
    force_discard(do, do.opponent())


@card(
    "DoP 9",
    "Remove a Blue die of yours that shows damage to remove up to 2 dice whose values total at "
    "most 3.",
)
@on_play
def mercy_doesnt_defeat_the_enemy(do: Do) -> None:
    if remove_one(do, do.my_dice.that("blue").showing(*DAMAGE)):
        do.remove(do.choose_dice(do.dice, 0, 2, valid=lambda dice: Dice(dice).value <= 3))


@card(
    "DoP 10",
    "Spot a Blue character to choose a character die in any pool. Remove every copy of that die, "
    "itself included, from every pool.",
)
@on_play
def sanction(do: Do) -> None:
    if do.spot("blue", "character") and (die := do.choose(do.dice.that("character"))):
        do.remove(do.dice.titled((die.card or die.facts).title))


@card("DoP 19", "Remove a die of an opponent's with a value of 1. Then they may draw a card.")
@on_play
def fire_across_the_galaxy(do: Do) -> None:
    if die := do.choose(do.their_dice.with_value(1)):
        opponent = do.acting(die.controller)
        if do.remove(die) and opponent.may():
            opponent.draw()


@card(
    "DoP 20",
    "Spot a Red character to choose a symbol. Then each opponent is dealt 1 indirect damage for "
    "every die in any pool that shows it, 4 at most.",
)
@on_play
def imperial_justice(do: Do) -> None:
    if do.spot("red", "character"):
        amount = min(4, len(do.dice.showing(do.choose_word(SYMBOLS))))
        for opponent in do.you.opponents:
            do.deal_indirect(amount, opponent)


@card(
    "DoP 21",
    "Discard a card from hand to remove a die whose value equals its cost. If you spot 2 "
    "characters with no subtype in common, you can remove up to 2 dice whose values total that "
    "cost instead.",
)
@on_play
def sinister_motives(do: Do) -> None:
    if (paid := do.choose(do.hand)) and do.discard(paid):
        if any_two(do.spot("character"), lambda pair: not share_a_subtype(pair)):
            do.remove(
                do.choose_dice(do.dice, 0, 2, valid=lambda d: not d or Dice(d).value == paid.cost)
            )
        else:
            remove_one(do, do.dice.with_value(paid.cost))


@card(
    "DoP 36",
    "Spot a Yellow character and choose a die of an opponent's with a value of at least 2. Then "
    "deal yourself its value in indirect damage to remove it.",
)
@on_play
def await_the_dawn(do: Do) -> None:
    die = do.choose(do.their_dice.valued(2)) if do.spot("yellow", "character") else None
    if die and do.deal_indirect(die.value, do.you):
        do.remove(die)


@card(
    "DoP 37",
    "Play only if your pool has exactly one character die. Deal an opponent 1 indirect damage for "
    "each die in their pool.",
    only_if(lambda do: len(do.my_dice.that("character")) == 1),
)
@on_play
def infamy(do: Do) -> None:
    opponent = do.opponent()
    do.deal_indirect(len(opponent.pool), opponent)


def _larger_hand(do: Do) -> bool:
    return any(len(do.hand.plus([do.this])) > len(opponent.hand) for opponent in do.you.opponents)


@card(
    "DoP 38",
    "Play only if your hand, counting this card, is larger than an opponent's. Deal a character 1 "
    "unblockable damage. Look at an opponent's hand, and discard a card of your choice from it.",
    only_if(_larger_hand),
)
@on_play
def the_upper_hand(do: Do) -> None:
    do.deal_to_one(1, unblockable=True)
    do.discard(do.choose(do.look_at(do.opponent().hand)))


@card(
    "DoP 48",
    "Renew 1. Activate a Blue character of yours. Then you may turn one of its character dice to a "
    "symbol that another character die in any pool shows.",
    renew(1),
)
@on_play
def binary_force(do: Do) -> None:
    def echoes(die: Die) -> list[Symbol]:
        return do.dice.that("character").other_than(die).symbols

    if character := activate_one(do, do.my_characters.that("blue")):
        able = character.dice.in_pool.where(lambda die: echoes(die) and do.faces(die, *echoes(die)))
        if die := do.may_choose(able):
            do.turn(die, *echoes(die))


@card(
    "DoP 49",
    "Resolve a die of yours that shows a reroll. Then remove one of the dice that it rerolled.",
)
@on_play
def may_the_force_be_with_you(do: Do) -> None:
    if way := do.resolve_one(do.my_dice, "reroll"):
        remove_one(do, rerolled_by(do, way))


@card("DoP 50", "Ambush. Reroll a die. Then give a character as many shields as its value.", AMBUSH)
@on_play
def wield_the_force(do: Do) -> None:
    if die := reroll_one(do, do.dice):
        do.give_shields(do.choose(do.characters), die.value)


@card(
    "DoP 61",
    "Choose a symbol and activate a Red character of yours. Then resolve as many as you like of "
    "its character or upgrade dice that show that symbol, and each opponent gets 1 additional "
    "action in their next turn.",
)
@on_play
def reckless_advance(do: Do) -> None:
    symbol = do.choose_word(SYMBOLS)
    if character := activate_one(do, do.my_characters.that("red")):
        if do.resolvable(character.all_dice, symbol):
            do.resolve_many(lambda: character.all_dice, symbol=symbol)
        for opponent in do.you.opponents:
            extra_action_next_turn(do, opponent)


@card(
    "DoP 62",
    "Remove a Red die of yours that does not show damage. Then remove up to 2 dice of one "
    "opponent's that show its symbol.",
)
@on_play
def this_is_our_rebellion(do: Do) -> None:
    die = do.choose(do.my_dice.that("red").not_showing(*DAMAGE))
    if die and do.remove(die):
        do.remove(do.choose_dice(do.opponent().pool.showing(die.side.symbol), 0, 2))


@card(
    "DoP 63",
    "Play only if you control the battlefield. Remove a die of an opponent's. Then, if your "
    "discard pile has another copy of this event, heal a character by 2.",
    NEEDS_BATTLEFIELD,
)
@on_play
def vision_of_hope(do: Do) -> None:
    if remove_one(do, do.their_dice) and has_discarded_copy(do):
        do.heal(do.choose(do.characters), 2)


@card(
    "DoP 73",
    "Gain 1 resource if you spot a die of yours that shows a resource cost. Give a character 1 "
    "shield if you spot one that shows an indirect damage cost.",
)
@on_play
def a_step_ahead(do: Do) -> None:
    if any(die.side.cost for die in do.my_dice):
        do.gain(1)
    if any(die.side.indirect_cost for die in do.my_dice):
        do.give_shields(do.choose(do.characters), 1)


@card("DoP 74", "Ambush. Remove a vehicle die of yours to heal a character of yours by 2.", AMBUSH)
@on_play
def asteroid_sanctuary(do: Do) -> None:
    if remove_one(do, do.my_dice.that("vehicle")):
        do.heal(do.choose(do.my_characters), 2)


@card(
    "DoP 75",
    "Give an opponent 1 resource. Then you may turn a Yellow leader die of yours to damage and "
    "resolve it for free.",
)
@on_play
def fight_for_the_cause(do: Do) -> None:
    if do.give(1, do.opponent()):
        able = turnable(do, do.my_dice.that("yellow", "leader"), *DAMAGE)
        if die := do.may_choose(able):
            do.turn(die, *DAMAGE)
            do.resolve(die, free=True)


def _wronged_scoundrels(do: Do) -> Cards:
    hits = [hit for foe in do.you.opponents for hit in do.last_turn(Dealt, foe) if hit.actor is foe]
    return Cards().plus(hit.card for hit in hits).of(do.you).that("scoundrel", "character")


@card(
    "DoP 76",
    "Play only if, in their last turn, an opponent dealt damage to a scoundrel character of yours. "
    "Heal it by 2, and turn one of its character or upgrade dice to any side.",
    only_if(_wronged_scoundrels),
)
@on_play
def quite_the_mercenary(do: Do) -> None:
    hurt = _wronged_scoundrels(do).where(lambda each: each.in_play)
    for scoundrel in do.choose_some(hurt, 1, 1, usual=hurt if len(hurt) == 1 else None):
        do.heal(scoundrel, 2)
        turn_one(do, scoundrel.all_dice)


@card(
    "DoP 84",
    "Play only if an opponent's pool has more dice than yours. Remove a die of an opponent's. Give "
    "a character 2 shields if you have fewer cards in play than an opponent.",
    only_if(lambda do: any(len(foe.pool) > len(do.my_dice) for foe in do.you.opponents)),
)
@on_play
def balance_the_force(do: Do) -> None:
    remove_one(do, do.their_dice)
    if any(len(foe.cards) > len(do.my_cards) for foe in do.you.opponents):
        do.give_shields(do.choose(do.characters), 2)


@card(
    "DoP 85",
    "Remove a die by exhausting an upgrade of yours whose title has the word Lightsaber. Then deal "
    "a character 1 damage if that die showed damage.",
)
@on_play
def lightsaber_reflection(do: Do) -> None:
    if do.exhaust(do.choose(do.my_cards.that("upgrade").with_in_title("Lightsaber").ready)):
        die = do.choose(do.dice)
        if die and do.remove(die) and die.side.symbol in DAMAGE:
            do.deal_to_one(1)


@card(
    "DoP 86",
    "Spot a Blue character to turn a die from damage to a side that is not damage. Then you may "
    "take an additional action if you spot an exhausted upgrade.",
)
@on_play
def suppress_your_fears(do: Do) -> None:
    turned = do.spot("blue", "character") and turn_one(do, do.dice.showing(*DAMAGE), *NOT_DAMAGE)
    if turned and do.may(do.spot("upgrade").exhausted):
        do.gain_actions()


@card(
    "DoP 92",
    "Ambush. Remove a die of an opponent's whose symbol also shows on another die in their pool.",
    AMBUSH,
)
@on_play
def battle_tactic(do: Do) -> None:
    remove_one(
        do, do.their_dice.where(lambda d: d.symbol in d.controller.pool.other_than(d).symbols)
    )


@card(
    "DoP 93",
    "Spot a leader to reveal an opponent's hand, and turn a character die to a value that equals "
    "the cost of a card there.",
)
@on_play
def name_the_system(do: Do) -> None:
    if do.spot("leader"):
        hand = do.opponent().hand
        do.reveal(hand)
        costs = [each.cost for each in hand]
        turn_one(do, do.dice.that("character"), where=lambda side: side.value in costs)


@card(
    "DoP 103",
    "You, and after you an opponent, each choose and do one: resolve a die of their own for 1 "
    "more; make an opponent remove a die of that opponent's choice from their own pool; or reroll "
    "any number of dice.",
)
@on_play
def dejarik(do: Do) -> None:
    moves: dict[str, Effect] = {
        "resolve a die": lambda do: do.resolve_one(do.my_dice, bonus=1),
        "force a removal": lambda do: force_removal(do, 1),
        "reroll dice": lambda do: do.reroll(do.choose_dice(do.dice)),
    }
    for player in (do.you, do.opponent()):
        carry_out(do.acting(player), moves)


@card(
    "DoP 109",
    "Activate a guard of yours to reroll a die of an opponent's. Then remove a die of an "
    "opponent's that shows damage.",
)
@on_play
def guarded(do: Do) -> None:
    if activate_one(do, do.my_cards.that("guard")) and reroll_one(do, do.their_dice):
        remove_one(do, do.their_dice.showing(*DAMAGE))


@card(
    "DoP 110",
    "Ambush. Choose a subtype that one of your cards in play has. Then remove a die of an "
    "opponent's that has it too.",
    AMBUSH,
)
@on_play
def mimic(do: Do) -> None:
    if subtype := do.choose([each for each in SUBTYPES if do.my_cards.that(each)]):
        remove_one(do, do.their_dice.that(subtype))


@card(
    "DoP 111",
    "Activate a character of yours. Then discard a downgrade from it to take an additional action.",
)
@on_play
def outwit(do: Do) -> None:
    character = activate_one(do, do.my_characters)
    if character and do.discard(do.choose(character.downgrades)):
        do.gain_actions()
