"""Display of Power supports."""

from destiny_engine.dsl import (
    AMBUSH,
    CAN_BE_ACTIVATED,
    CHARACTER_SUBTYPES,
    CHARM,
    DAMAGE,
    Activated,
    Cards,
    Dealt,
    Discarded,
    Do,
    Effect,
    EnteredPlay,
    PhaseBegan,
    Resolved,
    Rolled,
    action,
    after,
    before,
    card,
    carries_one,
    carry_out,
    grants_trait,
    is_mine,
    may_activate_this,
    may_resolve_this_die,
    other_dice,
    pick_this_die,
    power_action,
    refers_to,
    remove_one,
    reroll_one,
    roll_one,
    special,
    turn_one,
    when,
)


@card("DoP 12", "Special: turn a die to a blank, and turn a Sith or Inquisitor die to any side.")
@special
def scythe(do: Do) -> None:
    turn_one(do, other_dice(do, do.dice), "blank")
    turn_one(do, other_dice(do, do.dice).any_of("inquisitor", "sith"))


def _order_bombardment(do: Do, _: Resolved) -> None:
    if do.may_exhaust():
        do.roll_spare("WotF 33")


@card(
    "DoP 23",
    "After you resolve a Red leader die, you may exhaust it to roll into your pool a set-aside die "
    "of Planetary Bombardment (WotF 33). Power action: roll in such a die, or spend 2 resources to "
    "discard any support from play.",
    after(Resolved, when.by_you, lambda do, way: way.dice.that("red", "leader"))(
        _order_bombardment
    ),
    refers_to("WotF 33"),
)
@power_action
def executor(do: Do) -> None:
    if do.either("roll a Planetary Bombardment die", "discard a support"):
        do.roll_spare("WotF 33")
    elif do.spend(2):
        do.discard(do.choose(do.cards.that("support")))


imperial_checkpoint = card(
    "DoP 24",
    "You may activate it after an opponent activates a character.",
    after(Activated, when.opponent_activates("character"))(may_activate_this),
)


@card(
    "DoP 25",
    "Action: exhaust it and resolve a die of yours that shows a discard to deal a character 1 "
    "damage. Ready it if that die discarded a card that is not an event.",
)
@action
def seeker_droid(do: Do) -> None:
    if do.exhaust(do.this) and (way := do.resolve_one(do.my_dice, "discard")):
        lost = Cards(e.card for e in do.history(Discarded, "action") if e.by.resolution is way)
        do.deal_to_one(1)
        if lost.without("event"):
            do.ready(do.this)


@card(
    "DoP 26",
    "After the upkeep phase begins, deal a character of your choice 1 damage for each die in its "
    "controller's pool, 2 at most.",
)
@after(PhaseBegan, when.upkeep_phase)
def stranded(do: Do, _: PhaseBegan) -> None:
    if target := do.choose_to_damage():
        do.deal(target, min(2, len(target.controller.pool)))


def _make_an_entrance(do: Do, _: EnteredPlay) -> None:
    do.discard_at_random(1, do.opponent())
    do.draw()


@card(
    "DoP 39",
    "After it enters play, discard a card at random from the hand of an opponent, and draw a card. "
    "Power action: spot Qi'ra to roll a character die of hers into your pool.",
    after(EnteredPlay, when.this_card)(_make_an_entrance),
)
@power_action
def first_light(do: Do) -> None:
    roll_one(do, do.spot("character").titled("Qi'ra").dice)


def _intimidate(do: Do, _: Activated) -> None:
    do.reroll(do.may_choose(do.their_dice.showing(*DAMAGE)))


@card(
    "DoP 40",
    "After you activate it, you may reroll a die of an opponent's that shows damage. Special: "
    "remove a die of an opponent's.",
    after(Activated, when.you_activate_this)(_intimidate),
)
@special
def hylobon_enforcers(do: Do) -> None:
    remove_one(do, other_dice(do, do.their_dice))


@card(
    "DoP 51",
    "After you resolve a die that shows a reroll, you may exhaust it to give a character 1 shield, "
    "or 2 instead if you have rerolled at least 3 dice this turn.",
)
@after(Resolved, when.you_resolve("reroll"))
def guardians_of_peace(do: Do, _: Resolved) -> None:
    if do.may_exhaust():
        rerolls = sum(roll.reroll and roll.actor is do.you for roll in do.history(Rolled, "turn"))
        do.give_shields(do.choose(do.characters), 2 if rerolls >= 3 else 1)


@card(
    "DoP 52",
    "Charm. Before damage is dealt to a Blue character of yours, you may activate it. Then you may "
    "resolve its die.",
    CHARM,
)
@before(Dealt, lambda do, hit: is_mine(do, hit.card) and hit.card.has("blue", "character"))
def morai(do: Do, _: Dealt) -> None:
    if do.may(do.this.ready) and do.activate(do.this):
        may_resolve_this_die(do)


@card(
    "DoP 64",
    "Action: exhaust it to reroll a vehicle die. Then give a character as many shields as that "
    "die's value.",
)
@action
def echo_base(do: Do) -> None:
    if do.exhaust(do.this) and (die := reroll_one(do, do.dice.that("vehicle"))):
        do.give_shields(do.choose(do.characters), die.value)


def _overheat(do: Do, _: Resolved) -> None:
    do.place(do.choose(do.cards.that("support")), damage=1)


@card(
    "DoP 65",
    "Ambush. After you resolve its die, place 1 damage on any support. Power action: take as much "
    "damage as you like off it to deal an opponent the same amount of indirect damage.",
    AMBUSH,
    after(Resolved, when.by_you, when.this_die).each_die(_overheat),
)
@power_action
def heras_prototype_b6(do: Do) -> None:
    removed = do.place(do.this, damage=-do.choose_number(do.this.damage))
    do.deal_indirect(removed.amount, do.opponent())


@card("DoP 66", "Action: set it aside to deal an opponent 3 indirect damage.")
@action
def phoenix_nest(do: Do) -> None:
    if do.set_aside(do.this):
        do.deal_indirect(3, do.opponent())


@card(
    "DoP 77",
    "Power action: if you spot another Spectre, spend 1 resource to remove a die whose value is no "
    "higher than the one that this die shows.",
)
@power_action
def chopper(do: Do) -> None:
    if do.spot("spectre").other_than(do.this) and do.spend(1) and do.this_dice:
        remove_one(do, do.dice.valued(most=max(die.value for die in do.this_dice)))


twilek_resistance_fighter = card(
    "DoP 78",
    "You may play weapons on it, and move them to or from it, as if it were a character that is "
    "non-unique, is not elite and has an upgrade limit of 1.",
    *carries_one("weapon", as_character="non-unique"),
)


@card("DoP 83", "Action: set it aside to give a character 2 shields.")
@action
def ned_b(do: Do) -> None:
    if do.set_aside(do.this):
        do.give_shields(do.choose(do.characters), 2)


@card("DoP 95", "After the upkeep phase begins, you may set it aside to take the battlefield.")
@after(PhaseBegan, when.upkeep_phase)
def surprise_tactics(do: Do, _: PhaseBegan) -> None:
    if do.may(do.this.in_play) and do.set_aside(do.this):
        do.take_battlefield()


@card(
    "DoP 96",
    "After you activate it, a unique character of your choice gains a character subtype of your "
    "choice until the action phase ends.",
)
@after(Activated, when.you_activate_this)
def tydirium(do: Do, _: Activated) -> None:
    disguised = do.choose(do.characters.that("unique"))
    if subtype := disguised and do.choose(CHARACTER_SUBTYPES, rule="choosing-subtypes.fixed-list"):
        do.lasting(grants_trait(subtype, lambda _, each: each is disguised), when.end_of_phase)


@card(
    "DoP 104",
    "Power action: spot Cikatro Vizago, or discard a card from hand, to resolve its die with the "
    "cost that it shows added to its value.",
)
@power_action
def broken_horn(do: Do) -> None:
    spots = do.either("spot Cikatro Vizago", "discard a card")
    paid = do.spot().titled("Cikatro Vizago") if spots else do.discard(do.choose(do.hand))
    if paid and (die := pick_this_die(do, do.resolvable(do.this.dice))):
        do.resolve(die, bonus=die.cost)


@card(
    "DoP 105",
    "Charm. It can be activated, though it has no die. After you activate it, reroll 2 dice.",
    CHARM,
    CAN_BE_ACTIVATED,
)
@after(Activated, when.you_activate_this)
def oola(do: Do, _: Activated) -> None:
    do.reroll(do.choose_dice(do.dice, 2, 2))


def _is_family(do: Do, activation: Activated) -> bool:
    return activation.card.has("twilek") or activation.card.titled("Kanan Jarrus")


def _add_to_the_heirloom(do: Do, _: Activated) -> None:
    if do.this.in_play:
        do.place_tokens(do.this, {"shields": 1})


@card(
    "DoP 113",
    "After you activate Kanan Jarrus or a Twi'lek, place 1 shield on it. Action: exhaust it to "
    "move up to 2 of its shields to a character.",
    after(Activated, when.by_you, _is_family)(_add_to_the_heirloom),
)
@action
def kalikori(do: Do) -> None:
    if do.exhaust(do.this) and (amount := do.choose_number(min(2, do.this.shields))):
        do.move_shields(amount, do.this, do.choose(do.characters))


@card(
    "DoP 114",
    "Charm. Special: choose and do two of these: heal a character by 1, remove a droid die, gain 1 "
    "resource.",
    CHARM,
)
@special
def wuher(do: Do) -> None:
    services: dict[str, Effect] = {
        "heal": lambda do: do.heal(do.choose(do.characters), 1),
        "remove a droid die": lambda do: remove_one(do, other_dice(do, do.dice).that("droid")),
        "gain a resource": lambda do: do.gain(1),
    }
    carry_out(do, services, 2)
