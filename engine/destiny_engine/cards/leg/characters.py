"""Legacies characters."""

from destiny_engine.dsl import (
    DAMAGE,
    GUARDIAN,
    SYMBOLS,
    Activate,
    Activated,
    Defeated,
    Die,
    Do,
    Effect,
    Gained,
    IndirectDealt,
    Removed,
    action_for,
    adds,
    after,
    anyone,
    before,
    card,
    carry_out,
    may_draw,
    other_dice,
    pick_this_die,
    power_action,
    put_on_top_or_bottom,
    resolves_as,
    reveals_odd_cost,
    roll_one,
    special,
    stats,
    turn_one,
    when,
)


@card("LEG 1", "Special: draw 3. Then put a card from hand on the top or the bottom of your deck.")
@special
def dark_advisor(do: Do) -> None:
    if do.draw(3):
        put_on_top_or_bottom(do, do.choose_cards(do.hand, 1, 1))


@card(
    "LEG 2",
    "After an opponent's card effect removes any of his character or upgrade dice, one or several"
    " at once, you may remove one die of that opponent's.",
)
@after(
    Removed,
    when.card_effect,
    when.opponents_effect,
    lambda do, event: event.die in do.this.all_dice,
).one_or_more
def maul(do: Do, events: list[Removed]) -> None:
    do.remove(do.may_choose(events[0].by.author.pool))


@card(
    "LEG 3",
    "After you activate her, you may reveal the top card of any player's deck. If it has an odd "
    "cost, turn a die of that player's to any side.",
)
@after(Activated, when.you_activate_this)
def mother_talzin(do: Do, _: Activated) -> None:
    if (player := do.may_choose(do.players)) and reveals_odd_cost(do, player):
        turn_one(do, player.pool)


@card(
    "LEG 4",
    "Power action: play an event in your hand, for 1 less per kind of damage (ranged, melee, "
    "indirect) that your dice show.",
)
@power_action
def palpatine(do: Do) -> None:
    do.play_one(do.playable_hand.that("event"), discount=len(do.my_dice.showing(*DAMAGE).symbols))


@card(
    "LEG 9",
    "After you activate it, if its die has just rolled indirect damage, you may activate another "
    "Battle Droid (LEG 9) of yours.",
)
@after(Activated, when.you_activate_this)
def battle_droid(do: Do, event: Activated) -> None:
    rolled_indirect = do.this_dice.where(lambda die: die in event.rolled).showing("indirect")
    others = do.activatable(do.my_cards.printed_as("LEG 9").other_than(do.this))
    do.activate(do.may_choose(others, rolled_indirect))


@card(
    "LEG 10",
    "Power action: turn a die of his from ranged damage to a melee side, or from melee damage to "
    "a ranged side.",
)
@power_action
def kallus(do: Do) -> None:
    if die := pick_this_die(do, do.this_dice.showing("ranged", "melee")):
        do.turn(die, "melee" if die.symbol == "ranged" else "ranged")


@card(
    "LEG 11",
    "In the upkeep phase each opponent gains 1 resource less, but at least 1, unless they discard "
    "their deck's top 2 cards.",
)
@before(Gained, when.about_opponent, lambda do, gain: do.phase == "upkeep" and not gain.actor)
def nute_gunray(do: Do, income: Gained) -> None:
    opponent = do.acting(income.player)
    if not (opponent.may(len(opponent.deck) >= 2) and opponent.discard_top(2)):
        income.amount = max(1, income.amount - 1)


@card(
    "LEG 12",
    "Power action: remove 2 dice of yours that show the same symbol, to deal an opponent 4 "
    "indirect damage.",
)
@power_action
def tarkin(do: Do) -> None:
    def match(dice: list[Die]) -> bool:
        return len(dice) == 2 and dice[0].symbol == dice[1].symbol

    if do.remove(do.choose_dice(do.my_dice.showing(*SYMBOLS), 2, 2, valid=match)):
        do.deal_indirect(4, do.opponent())


@card("LEG 18", "Special: roll in a character die that is on another character of yours.")
@special
def bib_fortuna(do: Do) -> None:
    roll_one(do, do.my_characters.other_than(do.this).dice.on_card)


@card(
    "LEG 19", "Special: deal any character as much damage as the value on any one die in any pool."
)
@special
def boba_fett(do: Do) -> None:
    character, die = do.choose_to_damage(), do.choose(do.dice)
    do.deal(character, die.value if die else 0)


doctor_aphra = card(
    "LEG 20",
    "The first droid that you play each round costs 1 less. After your own card or die deals you "
    "indirect damage, you may draw a card.",
    adds(stats.COST, -1, when.first_each_round(when.you_play("droid"))),
    after(IndirectDealt, lambda do, event: event.player is event.author is do.you)(may_draw),
)


@card(
    "LEG 21",
    "Before he is defeated, roll in any number of the character dice on his card. Then resolve as"
    " many of his character dice as you like, in any order.",
)
@before(Defeated, when.this_card)
def greedo(do: Do, _: Defeated) -> None:
    if do.roll(do.choose_dice(do.this.dice.on_card)):
        do.resolve_many(lambda: do.this_dice)


@card(
    "LEG 22",
    "After you activate it, you may make an opponent use their next action this round to activate"
    " a character of theirs, if they can.",
)
@after(Activated, when.you_activate_this)
def rebel_traitor(do: Do, _: Activated) -> None:
    if do.may():
        do.compel(do.opponent(), lambda move: isinstance(move, Activate) and move.card.is_character)


@card(
    "LEG 29",
    "Special: turn a Blue or Red die of yours to any side, and a die of an opponent's to any side.",
)
@special
def aayla_secura(do: Do) -> None:
    turn_one(do, other_dice(do, do.my_dice).any_of("blue", "red"))
    turn_one(do, other_dice(do, do.their_dice))


jedi_temple_guard = card("LEG 30", "Guardian.", GUARDIAN)


@card(
    "LEG 31",
    "Power action: spend 2 resources to resolve a character or upgrade die of his, with its value"
    " increased by 2.",
)
@power_action
def luke_skywalker(do: Do) -> None:
    if do.spend(2):
        do.resolve_one(do.this.all_dice, bonus=2)


@card("LEG 32", "After you activate him, you may give any character 1 shield.")
@after(Activated, when.you_activate_this)
def obi_wan_kenobi(do: Do, _: Activated) -> None:
    do.give_shields(do.may_choose(do.characters), 1)


@card(
    "LEG 33",
    "Special: two different picks from gaining 1 resource, giving a character 1 shield, turning a "
    "die of yours to any side, and discarding the top card of any deck.",
)
@special
def yoda(do: Do) -> None:
    options: dict[str, Effect] = {
        "gain 1 resource": lambda do: do.gain(1),
        "give 1 shield": lambda do: do.give_shields(do.choose(do.characters), 1),
        "turn a die": lambda do: turn_one(do, other_dice(do, do.my_dice)),
        "discard from a deck": lambda do: do.discard_top(1, do.player()),
    }
    carry_out(do, options, 2)


@card(
    "LEG 38",
    "After you activate it, you may reroll its die or, if you control the battlefield, any one "
    "character die of yours instead.",
)
@after(Activated, when.you_activate_this)
def clone_trooper(do: Do, _: Activated) -> None:
    others = do.my_dice.that("character") if do.has_battlefield else []
    do.reroll(do.may_choose(do.this_dice.plus(others)))


@card("LEG 39", "Special: move 1 damage from any card in play to any other, ignoring shields.")
@special
def finn(do: Do) -> None:
    if giver := do.choose(do.cards.damaged):
        do.move_damage(1, giver, do.choose(do.cards.other_than(giver)))


@card("LEG 40", "Special: gain 1 resource, and you may take 1 damage off a support.")
@special
def rose(do: Do) -> None:
    do.gain(1)
    do.place(do.may_choose(do.cards.that("support").damaged), damage=-1)


@card("LEG 41", "Power action: turn a vehicle die of yours to any side.")
@power_action
def wedge_antilles(do: Do) -> None:
    turn_one(do, do.my_dice.that("vehicle"))


@card("LEG 46", "After you activate him, you may reroll any one die, whoever has it.")
@after(Activated, when.you_activate_this)
def han_solo(do: Do, _: Activated) -> None:
    do.reroll(do.may_choose(do.dice))


@card(
    "LEG 47",
    "Any player may use an action to make you activate him. After you activate him, reroll every "
    "die, in every pool, whose symbol does not show on his character dice.",
    action_for(anyone)(lambda do: do.acting(do.this.controller).activate(do.this)),
)
@after(Activated, when.you_activate_this)
def jar_jar_binks(do: Do, _: Activated) -> None:
    # With no die of his in a pool, the ruling on him has even a side with no symbol rerolled.
    dice = do.dice.showing(*SYMBOLS) if do.this_dice else do.dice
    do.reroll(dice.not_showing(*do.this_dice.symbols))


def _you_hit_an_opponent(do: Do, damage: IndirectDealt) -> bool:
    return when.by_you(do, damage) and when.about_opponent(do, damage)


@card(
    "LEG 48",
    "After the first time each round that you deal an opponent indirect damage, you may discard "
    "any deck's top card.",
)
@after(IndirectDealt, when.first_each_round(_you_hit_an_opponent))
def jedha_partisan(do: Do, _: IndirectDealt) -> None:
    if player := do.may_choose(do.players):
        do.discard_top(1, player)


@card(
    "LEG 49",
    "Special: discard a card at random from any player's hand. Then deal an opponent as much "
    "indirect damage as that card costs.",
)
@special
def saw_gerrera(do: Do) -> None:
    if discarded := do.discard_at_random(1, do.player()):
        do.deal_indirect(sum(each.cost for each in discarded.items), do.opponent())


zeb_orrelios = card(
    "LEG 50",
    "You may resolve his die's melee sides as ranged damage.",
    resolves_as("ranged", "melee"),
)


@card(
    "LEG 65",
    "Special: pick an opponent's character. It is dealt 3 damage unless its player gives you 1 "
    "resource.",
)
@special
def hondo_ohnaka(do: Do) -> None:
    target = do.choose_to_damage(do.their_cards)
    if target and not do.acting(target.controller).may_give(1, do.you):
        do.deal(target, 3)
