"""Unlikely Heroes supports."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    Activated,
    Die,
    Do,
    Effect,
    Event,
    Piloted,
    Played,
    Removed,
    Resolved,
    Symbol,
    Turned,
    XValue,
    action,
    action_for,
    after,
    anyone,
    before,
    card,
    carry_out,
    discarded_at_damage,
    may_activate_this,
    may_pay_for_elite,
    power_action,
    refers_to,
    remove_one,
    resolve_this_die,
    roll_die_of,
    roll_one,
    special,
    takes_damage,
    turn_one,
    when,
)


@card("UH 9", "Power action: spot Asajj Ventress to roll in a character die of hers.")
@power_action
def asajjs_ginivex_class_starfighter(do: Do) -> None:
    roll_one(do, do.spot("character").titled("Asajj Ventress").dice)


def _store_resource(do: Do, _: Event) -> None:
    if do.this.in_play:
        do.place(do.this, resources=1)


@card(
    "UH 10",
    "After you turn or remove a die of an opponent's, put 1 resource on this. Action: discard "
    "this to play a Blue event or Blue ability, for 1 less per resource that was on it, up to 3.",
    after(Turned, when.by_you, lambda do, turn: turn.die in do.their_dice)(_store_resource),
    after(Removed, when.by_you, lambda do, loss: do.you.opposes(loss.pool))(_store_resource),
)
@action
def force_concealment(do: Do) -> None:
    stored = min(3, do.this.resources)
    if do.discard(do.this):
        options = do.hand_or_renewable.that("blue").any_of("ability", "event")
        do.play_one(options, renew=True, discount=stored)


@card("UH 26", "Power action: spot a leader to roll in its die.")
@power_action
def armored_assault_tank(do: Do) -> None:
    if do.spot("leader"):
        roll_die_of(do, do.this)


@card(
    "UH 27",
    "Action: exhaust it to play a Red support that has a die from your discard pile for 1 less.",
)
@action
def separatist_supply_ship(do: Do) -> None:
    if do.exhaust(do.this):
        supports = do.discard_pile.that("red", "support").where(lambda support: support.facts.sides)
        do.play_one(supports, discount=1)


@card(
    "UH 28",
    "Power action: resolve a die of yours that shows a cost. Then turn a die of yours to any "
    "symbol but the one that the resolved die showed.",
)
@power_action
def tactical_droid(do: Do) -> None:
    if way := do.resolve_one(do.my_dice.with_cost):
        turn_one(do, do.my_dice, where=lambda side: side.symbol != way.side.symbol)


@card(
    "UH 40",
    "After you remove any of your own dice, one or several at once, you may spot a Yellow "
    "character to deal an opponent 1 indirect damage.",
)
@after(Removed, when.by_you, lambda do, removal: removal.pool is do.you).one_or_more
def black_stall_station(do: Do, _: list[Removed]) -> None:
    if do.may(do.spot("yellow", "character")):
        do.deal_indirect(1, do.opponent())


@card(
    "UH 41",
    "Ambush. After you activate it, you may remove another die of yours to resolve its die.",
    AMBUSH,
)
@after(Activated, when.you_activate_this)
def gauntlet_fighter(do: Do, _: Activated) -> None:
    if do.remove(do.may_choose(do.my_dice.where(do.this_dice.other_than))):
        resolve_this_die(do)


elite_mercenary = card(
    "UH 45",
    "Its X is how many resources you have, but never more than 3.",
    XValue(lambda do: min(3, do.you.resources)),
)


@card(
    "UH 57",
    "After the first time each round that it is piloted, you may give a Red character 1 shield. "
    "If Plo Koon is piloting it, that may be any character instead.",
)
@after(Piloted, when.first_each_round(when.this_card))
def plo_koons_starfighter(do: Do, _: Piloted) -> None:
    options = do.characters if do.this.pilots.titled("Plo Koon") else do.characters.that("red")
    do.give_shields(do.may_choose(options), 1)


def _keep_firing(do: Do) -> None:
    resolve_this_die(do, afterwards="reroll")


at_te = card(
    "UH 67",
    "Power action: resolve its die, which is rerolled instead of leaving the pool. Special: deal "
    "1 damage to every character of one opponent.",
    power_action(_keep_firing),
    special(lambda do: do.deal(do.opponent().characters, 1)),
)


@card(
    "UH 68",
    "After you activate it, roll in a set-aside die of your choice: Clone Trooper (LEG 38) or "
    "Rebel Engineer (AtG 75). If you spot a leader, you may choose and roll in a second.",
    refers_to("LEG 38", "AtG 75"),
)
@after(Activated, when.you_activate_this)
def the_bad_batch(do: Do, _: Activated) -> None:
    options: dict[str, Effect] = {
        "roll a Clone Trooper die": lambda do: do.roll_spare("LEG 38"),
        "roll a Rebel Engineer die": lambda do: do.roll_spare("AtG 75"),
    }
    carry_out(do, options)
    if do.may(do.spot("leader")):
        carry_out(do, options)


defiant_uprising = card(
    "UH 79",
    "After you activate a Red or Blue character, you may activate this too.",
    after(
        Activated, when.by_you, lambda do, event: event.card in do.characters.any_of("blue", "red")
    )(may_activate_this),
)


@card(
    "UH 80",
    "It is discarded once it has 2 or more damage. Action: spot a Blue character, exhaust this "
    "and put 1 damage on it, to remove any character die.",
    discarded_at_damage(2),
)
@action
def mandalorian_vault(do: Do) -> None:
    if do.spot("blue", "character") and do.exhaust(do.this) and do.place(do.this, damage=1):
        remove_one(do, do.dice.that("character"))


@card(
    "UH 81",
    "Action: exhaust it to turn any die to a symbol that some other die shows on a modifier.",
)
@action
def new_base(do: Do) -> None:
    def symbols(die: Die) -> list[Symbol]:
        return do.dice.modifiers.other_than(die).symbols

    able = do.dice.where(lambda die: symbols(die) and do.faces(die, *symbols(die)))
    if do.exhaust(do.this) and (die := do.choose(able)):
        do.turn(die, *symbols(die))


partisan_recruit = card(
    "UH 82",
    "When you distribute indirect damage that you are dealt, you may treat this as a character "
    "with 3 health. It is discarded once it has 3 or more damage.",
    *takes_damage(3, "indirect"),
    discarded_at_damage(3),
)


def _fit_a_mod(do: Do, _: Activated) -> None:
    if do.may():
        do.play(do.search("mod"), [do.this], discount=1)
    do.shuffle()


xs_freighter = card(
    "UH 83",
    "Before Piloting activates it, you may search your deck for a mod and, if able, play that on "
    "it for 1 less. Your deck is shuffled either way. Special: roll in the die of a mod on it.",
    before(Activated, when.this_card, when.by_keyword("piloting"))(_fit_a_mod),
    special(lambda do: roll_one(do, do.this.attachments.that("mod").dice.on_card)),
)


bb_8 = card(
    "UH 86",
    "After you play it, you may pay 1 resource to make it elite. Special: draw a card.",
    after(Played, when.you_play_this)(may_pay_for_elite),
    special(lambda do: do.draw()),
)


@card(
    "UH 99",
    "After you resolve its die for damage, you may pay 1 resource to remove any die that shows "
    "damage.",
)
@after(Resolved, when.by_you, when.this_die_for_damage).each_die
def security_droid(do: Do, _: Resolved) -> None:
    if do.may(do.can_spend(1), leads_to=do.dice.showing(*DAMAGE)) and do.spend(1):
        remove_one(do, do.dice.showing(*DAMAGE))


@card(
    "UH 112",
    "Power action: remove a die of yours that shows a shield, to discard a card at random from an "
    "opponent's hand.",
)
@power_action
def gozanti_cruiser(do: Do) -> None:
    if remove_one(do, do.my_dice.showing("shield")):
        do.discard_at_random(1, do.opponent())


@card(
    "UH 113",
    "Before you activate it, deal yourself 1 indirect damage. Action, which any player may use: "
    "discard 2 cards from hand to take control of it.",
    before(Activated, when.you_activate_this)(lambda do, _: do.deal_indirect(1, do.you)),
)
@action_for(anyone)
def z_95(do: Do) -> None:
    if len(do.hand) >= 2 and do.discard(do.choose_cards(do.hand, 2, 2)):
        do.take_control(do.this)
