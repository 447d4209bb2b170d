"""Awaiting Fate events."""

from destiny_engine.dsl import (
    AMBUSH,
    COLORS,
    DAMAGE,
    SYMBOLS,
    Cards,
    Do,
    Effect,
    activate_one,
    card,
    carry_out,
    costs_less,
    has_discarded_copy,
    on_play,
    only_if,
    put_on_top_or_bottom,
    remove_one,
    renew,
    reroll_one,
    roll_one,
    share_a_color,
    share_a_subtype,
    turn_one,
    turn_some,
)


@card(
    "AF 6",
    "Reveal your deck's top 3 cards. Deal an opponent 1 indirect damage for each of those whose "
    "cost is odd.",
)
@on_play
def emergence(do: Do) -> None:
    revealed = do.reveal(do.deck.first(3)).items
    do.deal_indirect(sum(each.cost % 2 for each in revealed), do.opponent())


@card(
    "AF 7",
    "Choose a player, and turn 2 dice of theirs to blanks. Then you may choose another player, "
    "and resolve one die of theirs as though it showed a focus.",
)
@on_play
def exploit_weakness(do: Do) -> None:
    first = do.player()
    if turn_some(do, first.pool, 2, "blank", least=2):
        others = [p for p in do.players if p is not first and do.resolvable(p.pool, as_if="focus")]
        if second := do.may_choose(others):
            do.resolve_one(second.pool, as_if="focus")


@card(
    "AF 8",
    "Play only with exactly one Blue character die in your pool. Resolve that die with its value "
    "increased by 1.",
    only_if(lambda do: len(do.my_dice.that("blue", "character")) == 1),
)
@on_play
def the_chosen_one(do: Do) -> None:
    do.resolve_one(do.my_dice.that("blue", "character"), bonus=1)


@card(
    "AF 9",
    "Spot a Blue character to name a color. Then discard a card at random from any player's hand. "
    "If it is of that color, deal a character 2 damage.",
)
@on_play
def your_thoughts_betray_you(do: Do) -> None:
    if do.spot("blue", "character"):
        color = do.choose_word(COLORS)
        if Cards(do.discard_at_random(1, do.player()).items).that(color):
            do.deal_to_one(2)


@card(
    "AF 20",
    "Spot a Red character to discard 1 card at random from an opponent's hand for each different "
    "damage symbol that your dice show.",
)
@on_play
def assume_i_know_everything(do: Do) -> None:
    if do.spot("red", "character"):
        do.discard_at_random(len(do.my_dice.showing(*DAMAGE).symbols), do.opponent())


@card(
    "AF 21",
    "Choose one: discard an event from hand to remove a die that does not show damage, or discard "
    "a card of another type from hand to remove a die that shows damage.",
)
@on_play
def long_live_the_empire(do: Do) -> None:
    if do.either("discard an event", "discard a non-event card"):
        if do.discard(do.choose(do.hand.that("event"))):
            remove_one(do, do.dice.not_showing(*DAMAGE))
    elif do.discard(do.choose(do.hand.without("event"))):
        remove_one(do, do.dice.showing(*DAMAGE))


@card(
    "AF 22",
    "Reveal any deck's top card. Then you may spend up to its cost in resources, 2 at most, to "
    "remove as many dice as you spent.",
)
@on_play
def imperial_security(do: Do) -> None:
    top = do.player().deck.first(1)
    if do.reveal(top):
        most = min(2, top[0].cost, do.you.resources)
        if (count := do.may_choose(range(most + 1), most and do.dice)) and do.spend(count):
            do.remove(do.choose_dice(do.dice, count, count))


@card(
    "AF 23",
    "Remove a die whose value is 2 or less. Then you may hand an opponent control of the "
    "battlefield to discard a card at random from their hand. If it was an event, deal a character "
    "1 damage.",
)
@on_play
def oppress_freedom(do: Do) -> None:
    if remove_one(do, do.dice.valued(most=2)) and do.may(do.has_battlefield):
        opponent = do.opponent()
        lost = do.discard_at_random(1, opponent).items if do.take_battlefield(opponent) else []
        if Cards(lost).that("event"):
            do.deal_to_one(1)


@card("AF 34", "Resolve up to 2 dice of yours as though they showed indirect damage.")
@on_play
def detonation(do: Do) -> None:
    do.resolve_many(lambda: do.my_dice, 2, as_if="indirect")


_INFLUENCES: dict[str, Effect] = {
    "deal 1 damage": lambda do: do.deal_to_one(1),
    "turn a die": lambda do: turn_one(do, do.dice),
    "draw a card": lambda do: do.draw(),
}


@card(
    "AF 35",
    "Deal yourself 1 indirect damage to choose one: deal a character 1 damage, turn a die to any "
    "side, or draw a card.",
)
@on_play
def influenced(do: Do) -> None:
    if do.deal_indirect(1, do.you):
        carry_out(do, _INFLUENCES)


@card("AF 36", "Resolve a die of yours that shows a cost to remove a die.")
@on_play
def thrifty(do: Do) -> None:
    if do.resolve_one(do.my_dice.with_cost):
        remove_one(do, do.dice)


@card(
    "AF 49",
    "Activate a character of yours. Then, if a die that this rolled shows damage, deal a character "
    "1 unblockable damage.",
)
@on_play
def anakin_skywalkers_teachings(do: Do) -> None:
    if do.activate_for_dice(do.choose(do.activatable(do.my_characters))).showing(*DAMAGE):
        do.deal_to_one(1, unblockable=True)


@card("AF 50", "Ambush. Turn up to 2 dice of yours to shield sides.", AMBUSH)
@on_play
def clarity_of_purpose(do: Do) -> None:
    turn_some(do, do.my_dice, 2, "shield")


@card(
    "AF 51",
    "Activate a Blue character of yours to remove a die. Then, if that die showed damage, give "
    "that character 1 shield.",
)
@on_play
def shielding_stance(do: Do) -> None:
    defender = activate_one(do, do.my_characters.that("blue"))
    die = defender and do.choose(do.dice)
    if die and do.remove(die) and die.side.symbol in DAMAGE:
        do.give_shields(defender, 1)


@card(
    "AF 52",
    "Renew 1. Reroll a character die of yours and any other die. Then, if neither shows a blank, "
    "give a character 1 shield.",
    renew(1),
)
@on_play
def stay_together(do: Do) -> None:
    own = do.choose_dice(do.my_dice.that("character"), 1, 1)
    pair = own.plus(do.choose_dice(do.dice.other_than(*own), 1, 1))
    if do.reroll(pair).at_least(2) and not pair.showing("blank"):
        do.give_shields(do.choose(do.characters), 1)


@card(
    "AF 61",
    "Heal a character by 1. Then, if one color or one subtype is common to all your characters, "
    "heal another character by 1.",
)
@on_play
def bacta_spray(do: Do) -> None:
    first, team = do.choose(do.characters), do.my_characters
    if do.heal(first, 1) and (share_a_color(team) or share_a_subtype(team)):
        do.heal(do.choose(do.characters.other_than(first)), 1)


@card(
    "AF 62",
    "Play an upgrade from hand, paying for it, to either remove a die or deal an opponent as much "
    "indirect damage as that upgrade's cost.",
)
@on_play
def opportunistic_offense(do: Do) -> None:
    if play := do.play_one(do.playable_hand.that("upgrade")):
        if do.either("remove a die", "deal indirect damage"):
            remove_one(do, do.dice)
        else:
            do.deal_indirect(play.card.cost, do.opponent())


@card(
    "AF 73",
    "Ambush. Choose support or upgrade. Give a character 1 shield for each card of that type that "
    "you can spot.",
    AMBUSH,
)
@on_play
def battle_confidence(do: Do) -> None:
    spotted = do.spot("support" if do.either("support", "upgrade") else "upgrade")
    do.give_shields(do.choose(do.characters), len(spotted))


@card(
    "AF 74",
    "Reveal your deck's top 3 cards. Then put them all on its top or all on its bottom, in any "
    "order. You may discard a card from hand to draw a card.",
)
@on_play
def digging_for_answers(do: Do) -> None:
    top = do.deck.first(3)
    if do.reveal(top):
        put_on_top_or_bottom(do, top)
        if do.discard(do.may_choose(do.hand)):
            do.draw()


@card(
    "AF 75",
    "Play only if one color is common to all the characters on your team. Remove a die. Then you "
    "may turn any die to any side. If that die is in your pool, you may resolve it.",
    only_if(lambda do: share_a_color(do.my_characters)),
)
@on_play
def honor_and_loyalty(do: Do) -> None:
    die = do.may_choose(do.dice) if remove_one(do, do.dice) else None
    if do.turn(die) and die in do.my_dice:
        do.may_resolve(die)


@card(
    "AF 76",
    "If the character with the highest point value is yours, roll one of its character dice into "
    "your pool. If it is an opponent's, remove a character die. A tie counts for both.",
)
@on_play
def walking_carpet(do: Do) -> None:
    most = max(each.points for each in do.characters)
    highest = do.characters.where(lambda each: each.points == most)
    roll_one(do, highest.of(do.you).dice)
    if any(each in highest for each in do.their_characters):
        remove_one(do, do.dice.that("character"))


@card(
    "AF 83", "Ambush. Turn a die of yours to a blank to turn an opponent's die to any side.", AMBUSH
)
@on_play
def agility(do: Do) -> None:
    if turn_one(do, do.my_dice, "blank"):
        turn_one(do, do.their_dice)


@card(
    "AF 91",
    "Deal yourself 1 indirect damage to resolve a Red die of yours with its value increased by 1.",
)
@on_play
def collateral_damage(do: Do) -> None:
    if do.deal_indirect(1, do.you):
        do.resolve_one(do.my_dice.that("red"), bonus=1)


@card(
    "AF 92",
    "Defeat a character of yours, or discard from play an upgrade or support of yours, to remove a "
    "die and heal a character by 1.",
)
@on_play
def last_resort(do: Do) -> None:
    if do.either("defeat a character", "discard an upgrade or support"):
        paid = do.defeat(do.choose(do.my_characters))
    else:
        paid = do.discard(do.choose(do.my_cards.any_of("upgrade", "support")))
    if paid:
        remove_one(do, do.dice)
        do.heal(do.choose(do.characters), 1)


@card(
    "AF 93",
    "It costs 1 less for each different damage symbol that your dice show. Remove a die.",
    costs_less(lambda do, _: len(do.my_dice.showing(*DAMAGE).symbols)),
)
@on_play
def stand_down(do: Do) -> None:
    remove_one(do, do.dice)


@card(
    "AF 94",
    "Ambush. Deal a character 1 damage if you control the battlefield. If you do not, give a "
    "character 1 shield.",
    AMBUSH,
)
@on_play
def tides_of_battle(do: Do) -> None:
    if do.has_battlefield:
        do.deal_to_one(1)
    else:
        do.give_shields(do.choose(do.characters), 1)


@card(
    "AF 99",
    "Name a symbol and a value to reroll a die. Then, if it rolled either of them, you may spend 1 "
    "resource to remove another die.",
)
@on_play
def long_shot(do: Do) -> None:
    symbol, value = do.choose_word(SYMBOLS), do.choose_any_number(6)
    die = reroll_one(do, do.dice)
    if die and (die.symbol == symbol or die.value == value):
        other = do.may_choose(do.dice.other_than(die), do.can_spend(1))
        if other and do.spend(1):
            do.remove(other)


@card(
    "AF 100", "Ambush. Resolve a character die of yours that shows damage to remove a die.", AMBUSH
)
@on_play
def outmaneuver(do: Do) -> None:
    if do.resolve_one(do.my_dice.that("character"), *DAMAGE):
        remove_one(do, do.dice)


@card(
    "AF 101",
    "Resolve any number of dice of yours, no two of which show the same symbol. Then, if that was "
    "5 or more dice, draw 2 cards and heal a character by 2.",
)
@on_play
def prospering_galaxy(do: Do) -> None:
    if len(do.resolve_many(lambda: do.my_dice, different_symbols=True)) >= 5:
        do.draw(2)
        do.heal(do.choose(do.characters), 2)


@card(
    "AF 102",
    "Ambush. Resolve a scoundrel, vehicle or pilot die of yours that shows a resource, and reroll "
    "it instead of removing it.",
    AMBUSH,
)
@on_play
def smugglers_run(do: Do) -> None:
    dice = do.my_dice.any_of("scoundrel", "vehicle", "pilot")
    do.resolve_one(dice, "resource", afterwards="reroll")


@card(
    "AF 105",
    "Discard a support of yours from play to play a support from hand, with its cost decreased by "
    "that of the discarded one.",
)
@on_play
def jawa_reclaim(do: Do) -> None:
    scrap = do.choose(do.my_cards.that("support"))
    if scrap and do.discard(scrap):
        do.play_one(do.playable_hand.that("support"), discount=scrap.cost)


@card("AF 106", "Ambush. Exhaust an upgrade of yours to remove a die.", AMBUSH)
@on_play
def neutralize(do: Do) -> None:
    if do.exhaust(do.choose(do.my_cards.that("upgrade").ready)):
        remove_one(do, do.dice)


@card("AF 107", "If you spot a plot, remove a die.")
@on_play
def plan_b(do: Do) -> None:
    if do.spot("plot"):
        remove_one(do, do.dice)


_GUTSY_MOVES: dict[str, Effect] = {
    "deal indirect damage": lambda do: do.deal_indirect(len(do.dice.modifiers), do.opponent()),
    "turn dice": lambda do: turn_some(do, do.dice, 2, where=lambda side: side.modifier),
}


@card(
    "AF 108",
    "Choose one or, with another copy in your discard pile, instead do both in any order: deal an "
    "opponent 1 indirect damage for each die in any pool that shows a modifier; turn up to 2 dice "
    "to modifier sides.",
)
@on_play
def pretty_gutsy_move_kid(do: Do) -> None:
    carry_out(do, _GUTSY_MOVES, 2 if has_discarded_copy(do) else 1)


@card(
    "AF 109",
    "Take 1 resource off a card in play that is not a plot to either gain 1 resource or place 1 "
    "resource on another card in play that is not a plot.",
)
@on_play
def what_do_you_sacrifice(do: Do) -> None:
    giver = do.choose(do.cards.without("plot").where(lambda each: each.resources))
    if do.place(giver, resources=-1):
        if do.either("gain 1 resource", "place 1 resource"):
            do.gain(1)
        else:
            do.place(do.choose(do.cards.without("plot").other_than(giver)), resources=1)
