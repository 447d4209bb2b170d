"""Seeking Answers supports."""

from destiny_engine.dsl import (
    CAN_BE_ACTIVATED,
    CHARM,
    FULL_PRICE,
    STAYS_EXHAUSTED_IN_UPKEEP,
    Activated,
    Claimed,
    Die,
    Do,
    Effect,
    EntersWith,
    Gained,
    Played,
    Removed,
    Resolved,
    action,
    adds,
    after,
    before,
    card,
    discarded_at_damage,
    discarded_if,
    gives_piloting,
    may_draw,
    may_place_resource,
    needs_spotted,
    power_action,
    refers_to,
    remove_one,
    reroll_one,
    roll_one,
    special,
    spend_from_this,
    stats,
    turn_one,
    when,
)


@card(
    "SA 11",
    "Your Kylo Ren has Piloting. Before you resolve its die showing damage, you may deal yourself "
    "1 indirect damage to add 1 to the value.",
    gives_piloting("Kylo Ren"),
)
@before(Resolved, when.by_you, when.this_die_for_damage).each_die
def night_buzzard(do: Do, way: Resolved) -> None:
    if do.may() and do.deal_indirect(1, do.you):
        way.bonus += 1


@card(
    "SA 24",
    "Its cost cannot be decreased. It can be activated. After you activate it, roll into your pool "
    "3 set-aside TIE Fighter (AtG 31) dice, and you may gain 1 resource.",
    FULL_PRICE,
    CAN_BE_ACTIVATED,
    refers_to("AtG 31"),
)
@after(Activated, when.you_activate_this)
def imperial_class_star_destroyer(do: Do, _: Activated) -> None:
    do.roll_spare("AtG 31", 3)
    if do.may():
        do.gain(1)


@card(
    "SA 25",
    "After you activate it, you may look at an opponent's top 2 deck cards. If you do, discard one "
    "of them and put the other in that opponent's hand.",
)
@after(Activated, when.you_activate_this)
def scout_trooper(do: Do, _: Activated) -> None:
    if do.may(any(each.deck for each in do.you.opponents)):
        seen = do.look_at(do.opponent().deck.first(2))
        discarded = do.choose(seen)
        do.discard(discarded)
        do.return_to_hand(seen.other_than(discarded))


siege = card(
    "SA 26",
    "Every opponent has 1 less hand size. After one claims the battlefield, set this aside.",
    adds(stats.HAND_SIZE, -1, lambda do, player: do.you.opposes(player)),
    after(Claimed, when.about_opponent)(lambda do, _: do.this.in_play and do.set_aside(do.this)),
)


def _has_a_rider(do: Do, die: Die) -> object:
    return die.card is do.this and do.my_dice.that("trooper", "character")


treadspeeder_bike = card(
    "SA 27",
    "After you activate it, you may activate any trooper. Its die has +1 value while a "
    "trooper character die is in your pool.",
    after(Activated, when.you_activate_this)(
        lambda do, _: do.activate(do.may_choose(do.activatable(do.cards.that("trooper"))))
    ),
    adds(stats.VALUE, 1, _has_a_rider),
)


@card(
    "SA 38",
    "After each die that you remove, place 1 damage on this. Action: discard this to discard a "
    "support of an opponent's that costs no more than the damage that was on this.",
    after(Removed, when.by_you)(lambda do, _: do.this.in_play and do.place(do.this, damage=1)),
)
@action
def desolate_deed(do: Do) -> None:
    tokens = do.this.damage
    if do.discard(do.this):
        do.discard(do.choose(do.discardable(do.their_cards.that("support").costing(most=tokens))))


@card(
    "SA 39",
    "After you activate it, you may pick a support of an opponent's. Exhaust that unless its "
    "controller gives you 1 resource.",
)
@after(Activated, when.you_activate_this)
def nikto_sand_riders(do: Do, _: Activated) -> None:
    support = do.may_choose(do.their_cards.that("support").ready)
    if support and not do.acting(support.controller).may_give(1, do.you):
        do.exhaust(support)


@card(
    "SA 40",
    "After you activate it, you may put 1 resource on it. Power action: remove 2 resources from it "
    "to ready it.",
    after(Activated, when.you_activate_this)(may_place_resource),
)
@power_action
def remnant_stormtrooper_cell(do: Do) -> None:
    if spend_from_this(do, 2):
        do.ready(do.this)


@card(
    "SA 41", "Action: set it aside to play, for 1 less, a droid or equipment in your discard pile."
)
@action
def droid_8d8(do: Do) -> None:
    if do.set_aside(do.this):
        do.play_one(do.discard_pile.any_of("droid", "equipment"), discount=1)


@card(
    "SA 52",
    "After an opponent gains resources in the action phase, put as many on this. Action: take 5 "
    "resources off it and spend 4 of your own to ready any Blue character. Either way, set this "
    "aside.",
    after(Gained, when.about_opponent, when.during_action_phase)(
        lambda do, gain: do.place(do.this, resources=gain.amount)
    ),
)
@action
def greed_can_be_a_powerful_ally(do: Do) -> None:
    if do.this.resources >= 5 and do.spend(4):
        do.place(do.this, resources=-5)
        do.ready(do.choose(do.characters.that("blue")))
    do.set_aside(do.this)


def _rally_to_jedi(do: Do, _: Played) -> None:
    if do.spot("character").any_of("jedi", "apprentice"):
        do.make_elite(do.this)


jedi_temple_guards = card(
    "SA 53",
    "After you play it, spot a character who is a Jedi or apprentice to make this support elite. "
    "Power action: reroll any one die, yours or an opponent's.",
    after(Played, when.you_play_this)(_rally_to_jedi),
    power_action(lambda do: reroll_one(do, do.dice)),
)


@card(
    "SA 54",
    "It is discarded from play if you control Luke Skywalker. Power action: resolve a Blue die of "
    "yours that shows a shield as though it showed melee damage.",
    discarded_if(lambda do: do.my_cards.titled("Luke Skywalker")),
)
@power_action
def luke_skywalkers_spirit(do: Do) -> None:
    do.resolve_one(do.my_dice.that("blue").showing("shield"), as_if="melee")


@card(
    "SA 67",
    "Its cost cannot be decreased. It can be activated. After you activate it, roll into your pool "
    "2 set-aside ARC-170 Starfighter (WotF 129) dice, and you may draw a card.",
    FULL_PRICE,
    CAN_BE_ACTIVATED,
    refers_to("WotF 129"),
)
@after(Activated, when.you_activate_this)
def venator_class_star_destroyer(do: Do, activation: Activated) -> None:
    do.roll_spare("WotF 129", 2)
    may_draw(do, activation)


@card(
    "SA 68",
    "It is discarded once it has 3 or more damage. Action: exhaust it and place 1 damage on it to "
    "either draw a card or turn any die to a side with a value of 1.",
    discarded_at_damage(3),
)
@action
def r5_d4(do: Do) -> None:
    if do.exhaust(do.this) and do.place(do.this, damage=1):
        if do.either("draw a card", "turn a die"):
            do.draw()
        else:
            turn_one(do, do.dice, value=1)


@card("SA 69", "After you activate it, you may activate one of your Red vehicles.")
@after(Activated, when.you_activate_this)
def tantive_iv(do: Do, _: Activated) -> None:
    do.activate(do.may_choose(do.activatable(do.my_cards.that("red", "vehicle"))))


din_djarins_n_1_starfighter = card(
    "SA 79",
    "Your Din Djarin has Piloting. Special: take up to 2 extra actions. Special: resolve a "
    "different side of this die.",
    gives_piloting("Din Djarin"),
    special(lambda do: do.gain_actions(2)),
    special(lambda do: do.resolve_other_sides(do.die)),
)


@card("SA 80", "Power action: roll into your pool a partisan die that is on one of your cards.")
@power_action
def partisan_u_wing(do: Do) -> None:
    roll_one(do, do.my_cards.dice.that("partisan").on_card)


@card(
    "SA 86",
    "It enters play exhausted, and does not ready in upkeep. Power action: ready it, either by "
    "spending 1 resource, or by discarding a card from hand and spotting Ochi of Bestoon.",
    EntersWith(exhausted=True),
    STAYS_EXHAUSTED_IN_UPKEEP,
)
@power_action
def bestoon_legacy(do: Do) -> None:
    if do.either("spend 1 resource", "discard a card"):
        paid: object = do.spend(1)
    else:
        paid = do.spot().titled("Ochi of Bestoon") and do.discard(do.choose(do.hand))
    if paid:
        do.ready(do.this)


@card(
    "SA 99",
    "To play it you must spot a Yellow character. After you activate it, roll into your pool 2 "
    "set-aside Tusken Raider (AW 22) dice. Then you may remove both to gain 1 resource.",
    needs_spotted("yellow", "character"),
    refers_to("AW 22"),
)
@after(Activated, when.you_activate_this)
def tusken_camp(do: Do, _: Activated) -> None:
    raiders = do.roll_spare("AW 22", 2)
    if raiders and do.may() and do.remove(raiders.items):
        do.gain(1)


@card(
    "SA 109",
    "Action: exhaust it to reveal one card at random from an opponent's hand. If that costs 0, "
    "turn any die; if 1, discard any deck's top card; if 2, gain 1 resource; if 3, remove any die.",
)
@action
def krayt_dragon_bones(do: Do) -> None:
    by_cost: dict[int, Effect] = {
        0: lambda do: turn_one(do, do.dice),
        1: lambda do: do.discard_top(1, do.player()),
        2: lambda do: do.gain(1),
        3: lambda do: remove_one(do, do.dice),
    }
    if do.exhaust(do.this):
        for picked in do.at_random(do.opponent().hand):
            do.reveal(picked)
            if effect := by_cost.get(picked.cost):
                effect(do)


@card(
    "SA 110", "Action: exhaust it and resolve a die of yours that shows a resource to draw a card."
)
@action
def moisture_farm(do: Do) -> None:
    if do.exhaust(do.this) and do.resolve_one(do.my_dice, "resource"):
        do.draw()


@card(
    "SA 111",
    "Charm. Power action: spot Figrin D'an to turn a die of yours to a resource side.",
    CHARM,
)
@power_action
def the_modal_nodes(do: Do) -> None:
    if do.spot().titled("Figrin D'an"):
        turn_one(do, do.my_dice, "resource")
