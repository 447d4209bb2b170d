"""Covert Missions supports."""

from destiny_engine.dsl import (
    AMBUSH,
    CAN_BE_ACTIVATED,
    DAMAGE,
    Ability,
    Activated,
    Card,
    Cards,
    Do,
    Effect,
    EnteredPlay,
    EntersWith,
    PhaseBegan,
    Piloted,
    Played,
    Removed,
    Resolved,
    Rolled,
    action,
    after,
    before,
    card,
    discard_this_from_play,
    docks_with,
    force_discard,
    gives_piloting,
    grants_keyword,
    may_place_resource,
    pick_this_die,
    power_action,
    refers_to,
    remove_this_die,
    roll_die_of,
    rollable,
    set_aside_copies,
    special,
    spend_from_this,
    stays_in_play,
    turn_one,
    when,
    works_from,
)


@card(
    "CM 13",
    "Action: exhaust this and deal 1 damage to a character of yours, to turn a character or "
    "upgrade die of that character to any side.",
)
@action
def bloodletting(do: Do) -> None:
    victim = do.choose_to_damage(do.my_cards) if do.exhaust(do.this) else None
    if victim and do.deal(victim, 1):
        turn_one(do, victim.all_dice)


@card(
    "CM 14",
    "Special: deal a character 2 damage. You may put 1 damage on any vehicle. Then, if Darth Vader "
    "pilots this, you may discard any vehicle with at least 2 damage on it.",
)
@special
def darth_vaders_tie_advanced(do: Do) -> None:
    dealt = do.deal_to_one(2)
    if do.place(do.may_choose(do.cards.that("vehicle")), damage=1) and dealt:
        wrecks = do.cards.that("vehicle").where(lambda vehicle: vehicle.damage >= 2)
        do.discard(do.may_choose(wrecks, do.this.pilots.titled("Darth Vader")))


@card(
    "CM 31",
    "Action: if Elrik Vonreg pilots it, remove its die to discard from play an opponent's vehicle "
    "whose cost is no more than the value that the die showed.",
)
@action
def elrik_vonregs_tie_interceptor(do: Do) -> None:
    if do.this.pilots.titled("Elrik Vonreg") and (removed := remove_this_die(do)):
        do.discard(do.choose(do.their_cards.that("vehicle").costing(most=removed.value)))


@card(
    "CM 32",
    "Special: deal 2 damage to every character of every opponent. Then deal 1 more to each trooper "
    "among them.",
)
@special
def the_duchess(do: Do) -> None:
    targets = do.their_characters
    if do.deal(targets, 2):
        do.deal(targets.that("trooper"), 1)


@card(
    "CM 33",
    "It enters play with 3 resources. Special: take 1 resource off it to deal an opponent 4 "
    "indirect damage. You may return it to your hand.",
    EntersWith(resources=3),
)
@special
def tie_bomber(do: Do) -> None:
    if spend_from_this(do, 1):
        do.deal_indirect(4, do.opponent())
    if do.may(do.this.in_play):
        do.return_to_hand(do.this)


@card(
    "CM 34",
    "After any die rolls damage, you may remove it by spotting a Red character and spending 1 "
    "resource. Then this is discarded.",
)
@after(Rolled, lambda do, event: event.die.symbol in DAMAGE)
def viper_probe_droid(do: Do, event: Rolled) -> None:
    paid = event.die.pool and do.spot("red", "character") and do.may_spend(1)
    if paid and do.remove(event.die):
        discard_this_from_play(do)


@card(
    "CM 49",
    "After you activate it, you may remove any die that shows damage, and you may activate a "
    "pirate of yours.",
)
@after(Activated, when.you_activate_this)
def pirate_ship(do: Do, _: Activated) -> None:
    do.remove(do.may_choose(do.dice.showing(*DAMAGE)))
    do.activate(do.may_choose(do.activatable(do.my_cards.that("pirate"))))


@card(
    "CM 50",
    "Your Boba Fett and your Jango Fett have Piloting. After a bounty hunter begins to pilot it, "
    "you may deal a character 1 damage.",
    gives_piloting("Boba Fett", "Jango Fett"),
)
@after(Piloted, when.this_card, lambda do, piloting: piloting.pilot.has("bounty hunter"))
def slave_i(do: Do, _: Piloted) -> None:
    do.deal(do.may_choose(do.open_to(None)), 1)


@card(
    "CM 66",
    "Power action: reroll its die. If Luke Skywalker pilots it, you may turn that die to any side "
    "instead.",
)
@power_action
def luke_skywalkers_x_wing(do: Do) -> None:
    if not do.this.pilots.titled("Luke Skywalker") or do.either("reroll the die", "turn the die"):
        do.reroll(pick_this_die(do, do.this_dice))
    else:
        do.turn(pick_this_die(do, do.this_dice))


@card(
    "CM 82",
    "After you resolve its die, put 1 damage on it. After its die rolls a blank, unless Kazuda "
    "Xiono pilots it, take all the damage off it and deal yourself that much indirect damage.",
    after(Resolved, when.by_you, when.this_die).each_die(lambda do, _: do.place(do.this, damage=1)),
)
@after(Rolled, when.this_die_rolls("blank"))
def fireball(do: Do, _: Rolled) -> None:
    if not do.this.pilots.titled("Kazuda Xiono"):
        do.deal_indirect(do.place(do.this, damage=-do.this.damage).amount, do.you)


@card(
    "CM 83",
    "Ambush. After it enters play, you may activate a Spectre of yours. After you resolve its "
    "die, you may give each character that pilots it 1 shield.",
    AMBUSH,
    after(EnteredPlay, when.this_card)(
        lambda do, _: do.activate(do.may_choose(do.activatable(do.my_cards.that("spectre"))))
    ),
)
@after(Resolved, when.this_die, when.by_you).each_die
def ghost(do: Do, _: Resolved) -> None:
    if do.may(do.this.pilots):
        do.give_shields(do.this.pilots, 1)


phantom = card(
    "CM 84",
    "Power action: spot Ghost to attach this to it, as a mod upgrade and not a support. Action: "
    "this upgrade becomes a support again, without readying, and its die goes back on it.",
    *docks_with("Ghost"),
)


def _fit_the_hangar(vehicles: list[Card]) -> bool:
    return sum(vehicle.cost for vehicle in vehicles) <= 4


@card(
    "CM 85",
    "After you play it, search your deck for up to 2 vehicles that cost no more than 4 together, "
    "and play them for free. Shuffle the deck.",
)
@after(Played, when.you_play_this)
def rebel_hangar(do: Do, _: Played) -> None:
    vehicles = do.look_at(do.deck).that("vehicle")
    for vehicle in do.choose_some(vehicles, 0, 2, valid=_fit_the_hangar, ordered=True):
        do.play(vehicle, free=True)
    do.shuffle()


@card(
    "CM 86",
    "Your Wookiee characters have Guardian. After you remove a die with Guardian, you may exhaust "
    "this to draw a card.",
    grants_keyword("guardian", lambda do, each: each in do.my_characters.that("wookiee")),
)
@after(Removed, when.by_you, when.by_keyword("guardian"))
def wookiee_protection(do: Do, _: Removed) -> None:
    if do.may_exhaust():
        do.draw()


def _burn_fuel(do: Do, way: Resolved) -> None:
    if do.this.resources:
        way.bonus += do.place(do.this, resources=-do.choose_number(do.this.resources)).amount


@card(
    "CM 98",
    "Before you resolve its die, take any number of resources off it to raise that die's value by "
    "as many. After you resolve its die, you may put 1 resource on it.",
    before(Resolved, when.by_you, when.this_die).each_die(_burn_fuel),
)
@after(Resolved, when.by_you, when.this_die).each_die
def blue_ace(do: Do, way: Resolved) -> None:
    may_place_resource(do, way)


@card(
    "CM 99",
    "Special: gain 1 resource, and either put 1 resource on any support or take 1 damage off any "
    "support.",
)
@special
def bucket(do: Do) -> None:
    do.gain(1)
    if do.either("place a resource", "remove a damage"):
        do.place(do.choose(do.cards.that("support")), resources=1)
    else:
        do.place(do.choose(do.cards.that("support").damaged), damage=-1)


def _modifies_a_spectre(do: Do, way: Resolved) -> bool:
    return way.die.has("spectre") and any(die.card is do.this for die in way.modifiers)


@card(
    "CM 100",
    "Ambush. After its die modifies a Spectre die, you may discard a card from hand to roll its "
    "die back into your pool.",
    AMBUSH,
)
@after(Resolved, _modifies_a_spectre)
def sabine_wrens_tie_fighter(do: Do, _: Resolved) -> None:
    if do.discard(do.may_choose(do.hand, rollable(do, do.this.dice))):
        roll_die_of(do, do.this)


def _counts_down_to(effect: Effect) -> tuple[Ability, ...]:
    def tick(do: Do, _: PhaseBegan) -> None:
        if spend_from_this(do, 1) and not do.this.resources and discard_this_from_play(do):
            effect(do)

    return EntersWith(resources=2), after(PhaseBegan, when.action_phase)(tick)


seeking_knowledge = card(
    "CM 113",
    "It enters play with 2 resources. After each action phase begins, take 1 off it. Then, if none "
    "is left, discard it to draw 3 cards.",
    *_counts_down_to(lambda do: do.draw(3)),
)


tactical_delay = card(
    "CM 125",
    "It enters play with 2 resources. After each action phase begins, take 1 off it. Then, if "
    "none is left, discard it to gain 2 actions.",
    *_counts_down_to(lambda do: do.gain_actions(2)),
)


def _hand_over(do: Do) -> None:
    do.acting(do.opponent()).take_control(do.this)


def _borrow_the_car(do: Do) -> None:
    stayed = stays_in_play(do.this)
    if do.play(do.this, free=True):
        upkeep_begins = after(PhaseBegan, when.upkeep_phase, lambda do, _: stayed())
        do.later(upkeep_begins(lambda do, _: _hand_over(do)), until=when.end_of_round)


cloud_car = card(
    "CM 140",
    "Action, used from your hand: play it for free and, after this round's upkeep phase begins, "
    "give an opponent control of it.",
    works_from(action(_borrow_the_car), "hand"),
)


@card(
    "CM 141",
    "After each upkeep phase begins, deal yourself 2 indirect damage. Action: discard an event "
    "from hand to give an opponent control of this.",
    after(PhaseBegan, when.upkeep_phase)(lambda do, _: do.deal_indirect(2, do.you)),
)
@action
def double_agent(do: Do) -> None:
    if do.discard(do.choose(do.hand.that("event"))):
        _hand_over(do)


improvised_explosive = card(
    "CM 142",
    "It enters play with 2 resources. After each action phase begins, take 1 off it. Then, if none "
    "is left, discard it to deal any player 3 indirect damage.",
    *_counts_down_to(lambda do: do.deal_indirect(3, do.player())),
)


@card(
    "CM 143",
    "After you activate it, you may take 1 resource off any support or upgrade in play. Then you "
    "gain 1 resource.",
)
@after(Activated, when.you_activate_this)
def raiding_party(do: Do, _: Activated) -> None:
    stocked = do.cards.any_of("support", "upgrade").where(lambda each: each.resources)
    if do.place(do.may_choose(stocked), resources=-1):
        do.gain(1)


@card(
    "CM 144",
    "Action: exhaust this and set aside a weapon or equipment in an opponent's discard pile, to "
    "play a weapon or equipment from hand for 1 less.",
)
@action
def repurposing(do: Do) -> None:
    scrap = Cards([each for opponent in do.you.opponents for each in opponent.discard_pile])
    if do.exhaust(do.this) and do.set_aside(do.choose(scrap.any_of("equipment", "weapon"))):
        do.play_one(do.playable_hand.any_of("equipment", "weapon"), discount=1)


@card(
    "CM 154",
    "It enters play with 3 resources, and can be activated. After you activate it, you may take 1 "
    "resource off it to gain 1 resource.",
    EntersWith(resources=3),
    CAN_BE_ACTIVATED,
)
@after(Activated, when.you_activate_this)
def merchant_freighter(do: Do, _: Activated) -> None:
    if do.may(do.this.resources) and spend_from_this(do, 1):
        do.gain(1)


@card(
    "CM 155",
    "It enters play exhausted. Special: discard your deck's top 4 cards to have a set-aside Jawa "
    "Junk Dealer (CM 147) join your team.",
    EntersWith(exhausted=True),
    refers_to("CM 147"),
)
@special
def sandcrawler(do: Do) -> None:
    if do.discard_top(4):
        do.put_into_play(set_aside_copies(do, "CM 147"))


@card(
    "CM 156",
    "Action: exhaust this and spot a scavenger, to make an opponent discard a card of their choice "
    "from hand unless they give you 1 resource.",
)
@action
def wretched_hive(do: Do) -> None:
    if do.exhaust(do.this) and do.spot("scavenger"):
        opponent = do.opponent()
        if not do.acting(opponent).may_give(1, do.you):
            force_discard(do, opponent)
