"""Legacies characters."""

from destiny_engine.dsl import (
    Activate,
    Activated,
    Defeated,
    Do,
    Effect,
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
    power_action,
    special,
    stats,
    when,
)


@card(
    "LEG 2",
    "After an opposing card removes dice of his or his upgrades', you may remove one of that "
    "opponent's dice.",
)
@after(
    Removed,
    when.card_effect,
    when.opponents_effect,
    lambda do, event: event.die in do.this.all_dice,
).one_or_more
def maul(do: Do, events: list[Removed]) -> None:
    do.remove(do.may_choose(events[0].by.author.pool))


@card("LEG 9", "If activating it rolls indirect damage, you may activate another Battle Droid.")
@after(Activated, when.you_activate_this)
def battle_droid(do: Do, event: Activated) -> None:
    rolled_indirect = do.this_dice.where(lambda die: die in event.rolled).showing("indirect")
    others = do.activatable(do.my_cards.printed_as("LEG 9").other_than(do.this))
    do.activate(do.may_choose(others, rolled_indirect))


@card("LEG 19", "Special: deal a character as much damage as any one die shows.")
@special
def boba_fett(do: Do) -> None:
    character, die = do.choose(do.characters), do.choose(do.dice)
    do.deal(character, die.value if die else 0)


doctor_aphra = card(
    "LEG 20",
    "Your first droid each round costs 1 less. You may draw on dealing yourself indirect damage.",
    adds(stats.COST, -1, when.first_each_round(when.you_play("droid"))),
    after(IndirectDealt, lambda do, event: event.player is event.author is do.you)(may_draw),
)


@card("LEG 21", "Before he is defeated, roll in any of his dice and resolve any of them.")
@before(Defeated, when.this_card)
def greedo(do: Do, _: Defeated) -> None:
    if do.roll(do.choose_dice(do.this.dice.on_card)):
        do.resolve_many(lambda: do.this_dice)


@card("LEG 22", "After you activate it, you may make an opponent activate a character next.")
@after(Activated, when.you_activate_this)
def rebel_traitor(do: Do, _: Activated) -> None:
    if do.may():
        do.compel(do.opponent(), lambda move: isinstance(move, Activate) and move.card.is_character)


@card("LEG 31", "Power action: pay 2 to resolve a die of his or his upgrades' at +2.")
@power_action
def luke_skywalker(do: Do) -> None:
    if do.spend(2):
        do.resolve_one(do.this.all_dice, bonus=2)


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
        "turn a die": lambda do: do.turn(do.choose(do.my_dice)),
        "discard from a deck": lambda do: do.discard_top(1, do.player()),
    }
    carry_out(do, options, 2)


@card(
    "LEG 38",
    "After you activate it, you may reroll its die or, with the battlefield, any "
    "character die of yours.",
)
@after(Activated, when.you_activate_this)
def clone_trooper(do: Do, _: Activated) -> None:
    others = do.my_dice.that("character") if do.has_battlefield else []
    do.reroll(do.may_choose(do.this_dice.plus(others)))


@card("LEG 40", "Special: gain 1 resource, and you may take 1 damage off a support.")
@special
def rose(do: Do) -> None:
    do.gain(1)
    do.place(do.may_choose(do.cards.that("support").where(lambda each: each.damage)), damage=-1)


@card(
    "LEG 47",
    "Anyone may use an action to make you activate him. Activating him rerolls every die whose "
    "symbol is not on show on his character dice.",
    action_for(anyone)(lambda do: do.acting(do.this.controller).activate(do.this)),
)
@after(Activated, when.you_activate_this)
def jar_jar_binks(do: Do, _: Activated) -> None:
    spared = do.this_dice.symbols
    do.reroll(do.dice.where(lambda die: die.symbol not in spared))
