"""Display of Power characters."""

from destiny_engine.dsl import (
    BLUE_AFTER_SETUP,
    CHARM,
    GUARDIAN,
    Activated,
    Dealt,
    Defeated,
    Dice,
    Do,
    Drawn,
    Gained,
    HasKeyword,
    PhaseBegan,
    Played,
    Rolled,
    Substitution,
    action,
    adds,
    after,
    before,
    card,
    deal_gap_between_hands,
    is_mine,
    may_activate_this,
    may_draw,
    power_action,
    refers_to,
    shield_and_reroll,
    special,
    spend_charm,
    stats,
    team_up,
    when,
)


def _demand_blank(do: Do, _: Activated) -> None:
    die = do.choose(do.their_dice.that("character"))
    if die and not do.acting(die.controller).turn(die, "blank"):
        do.turn(do.choose(do.this_dice), "special")


@card(
    "DoP 2",
    "After you activate him, an opponent must blank a character die you pick, or else his die "
    "turns to a special. Special: deal 2 damage, and you may remove a blank.",
    after(Activated, when.you_activate_this)(_demand_blank),
)
@special
def fifth_brother(do: Do) -> None:
    do.deal_to_one(2)
    do.remove(do.may_choose(do.dice.showing("blank")))


@card(
    "DoP 4",
    "He gets a resource for each Blue ability that you play on him. Action: if he has no more than "
    "2 character dice, take 3 resources off him. If all 3 came off, he gains a set-aside copy of "
    "his die.",
    after(Played, when.you_play_on_this("blue", "ability"))(
        lambda do, _: do.place(do.this, resources=1)
    ),
)
@action
def the_son(do: Do) -> None:
    if len(do.this.dice) <= 2 and do.place(do.this, resources=-3):
        do.add_die(do.this)


@card(
    "DoP 16",
    "Team Up 1: each other droid. After an opponent draws in the action phase, deal 1 damage.",
    *team_up(1, lambda do, mate: mate.has("droid") and mate is not do.this),
)
@after(Drawn, when.during_action_phase, lambda do, draw: do.you.opposes(draw.holder)).one_or_more
def general_kalani(do: Do, _: list[Drawn]) -> None:
    do.deal_to_one(1)


@card(
    "DoP 17",
    "Each upkeep, an opponent's hand size is 1 lower unless they deal a character of theirs 1 "
    "damage. If he is elite, it must be 2 instead.",
)
@after(PhaseBegan, when.upkeep_phase)
def nute_gunray(do: Do, _: PhaseBegan) -> None:
    refusers = [
        opponent.you
        for opponent in map(do.acting, do.you.opponents)
        if not opponent.deal(opponent.may_choose(opponent.my_characters), 2 if do.this.elite else 1)
    ]
    do.lasting(adds(stats.HAND_SIZE, -1, lambda _, player: player in refusers), when.end_of_phase)


@card(
    "DoP 29",
    "Guardian. Before it is defeated, a scoundrel of yours gains its dice for good.",
    GUARDIAN,
)
@before(Defeated, when.this_card)
def ig_rm_thug_droid(do: Do, _: Defeated) -> None:
    do.give_dice(do.this.dice, do.choose(do.spot("scoundrel").other_than(do.this)))


def _you_hurt_your_own(do: Do, hit: Dealt) -> bool:
    return when.by_you(do, hit) and is_mine(do, hit.card) and when.during_action_phase(do, hit)


@card(
    "DoP 31",
    "He is also Blue after setup. The first damage you deal your own side each action phase may "
    "draw a card. Power action: an opponent is dealt indirect damage equal to the gap between "
    "your hand and theirs, at most 4.",
    BLUE_AFTER_SETUP,
    after(Dealt, when.first_each_round(_you_hurt_your_own))(may_draw),
)
@power_action
def maul(do: Do) -> None:
    deal_gap_between_hands(do, most=4)


@card(
    "DoP 45",
    "Guardian 2. His discard sides may be resolved as melee. Power action: give a character 1 "
    "shield and reroll any of its dice and its upgrades'.",
    HasKeyword("guardian", 2),
    Substitution(lambda do, die: die.card is do.this, ("discard",), "melee"),
)
@power_action
def obi_wan_kenobi(do: Do) -> None:
    shield_and_reroll(do, do.characters)


@card(
    "DoP 46",
    "Charm. After you play a Blue ability, you may heal a character by 1. Power action: take a "
    "charm token off a character to discard the top card of its controller's deck, and you may "
    "heal that character by 1.",
    CHARM,
    after(Played, when.you_play("blue", "ability"))(
        lambda do, _: do.heal(do.may_choose(do.characters), 1)
    ),
)
@power_action
def the_daughter(do: Do) -> None:
    if charmed := spend_charm(do, do.characters):
        do.discard_top(1, charmed.controller)
        if do.may():
            do.heal(charmed, 1)


@card(
    "DoP 47",
    "Power action: resolve a Blue die of yours as a reroll, and you may reroll any of those "
    "dice once more.",
)
@power_action
def tera_sinube(do: Do) -> None:
    if way := do.resolve_one(do.my_dice.that("blue"), as_if="reroll"):
        rerolled = [roll.die for roll in do.history(Rolled, "action") if roll.by.resolution is way]
        do.reroll(do.choose_dice(Dice(rerolled).in_pool))


@card(
    "DoP 56",
    "She is also Blue after setup. Power action: roll in a Clone Trooper die, which you may "
    "reroll.",
    BLUE_AFTER_SETUP,
    refers_to("LEG 38"),
)
@power_action
def aayla_secura(do: Do) -> None:
    clone = do.roll_spare("LEG 38").items
    if do.may(clone):
        do.reroll(clone)


@card(
    "DoP 57",
    "You may activate him after any capital ship is activated. Power action: make a capital "
    "ship's player activate it, and give a character 1 shield.",
    after(Activated, lambda do, activation: activation.card.has("capital ship"))(may_activate_this),
)
@power_action
def jun_sato(do: Do) -> None:
    if ship := do.choose(do.cards.that("capital ship")):
        do.acting(ship.controller).activate(ship)
    do.give_shields(do.choose(do.characters), 1)


@card(
    "DoP 69",
    "He gains a resource whenever an opponent gains any in the action phase. Power action: "
    "remove up to 3 to deal that much indirect damage.",
    after(Gained, when.about_opponent, when.during_action_phase)(
        lambda do, _: do.place(do.this, resources=1)
    ),
)
@power_action
def cham_syndulla(do: Do) -> None:
    spent = do.place(do.this, resources=-do.choose_number(min(3, do.this.resources)))
    do.deal_indirect(spent.amount, do.opponent())


@card(
    "DoP 108",
    "Charm. Power action: remove a charm token from a character to resolve one of its dice as "
    "shields, leaving the die in its pool.",
    CHARM,
)
@power_action
def max_rebo(do: Do) -> None:
    if charmed := spend_charm(do, do.characters):
        do.resolve_one(charmed.dice, as_if="shield", afterwards="stay")
