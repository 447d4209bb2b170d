"""Awaiting Fate characters."""

from destiny_engine.dsl import (
    BLUE_AFTER_SETUP,
    CHARM,
    DAMAGE,
    GUARDIAN,
    LASTS_THE_ROUND,
    NO_BLUE_ABILITIES,
    PILOTING,
    RESILIENCE,
    YELLOW_AFTER_SETUP,
    Activated,
    CardResolved,
    Dealt,
    Defeated,
    Dice,
    Discarded,
    Do,
    Drawn,
    PhaseBegan,
    Played,
    Removed,
    Resolved,
    SetupEnded,
    ShieldsGained,
    adds,
    after,
    before,
    card,
    deck_or_discard_pile,
    force_discard,
    is_first_use,
    may_give_shield,
    may_include_color,
    may_place_resource,
    other_dice,
    pick_this_die,
    power_action,
    refers_to,
    remove_one,
    reroll_one,
    resolve_this_die,
    reveal_two_of_one_cost,
    roll_die_of,
    roll_one,
    set_aside_copies,
    special,
    spend_charm,
    spend_from_this,
    stats,
    take_die_of,
    team_up,
    turn_one,
    turnable,
    when,
)


def _turn_their_character_die(do: Do, _: Resolved) -> None:
    do.turn(do.may_choose(do.their_dice.that("character")))


@card(
    "AF 1",
    "Resilience. After you resolve his die for damage, you may turn a character die of an "
    "opponent's to any side. Power action: resolve his die. Then roll that die back into your pool "
    "and resolve it for 1 less or, if you cannot, remove it.",
    RESILIENCE,
    after(Resolved, when.by_you, when.this_die_for_damage).each_die(_turn_their_character_die),
)
@power_action
def baylan_skoll(do: Do) -> None:
    way = resolve_this_die(do)
    rolled = way and do.roll(way.dice.on_card.first(1))
    if way and rolled and not do.resolve(way.die, bonus=-1, again=True):
        do.remove(way.die)


@card(
    "AF 2",
    "Power action: reveal 2 cards in your hand that have the same cost. Then, for a cost of 0, "
    "draw a card; for 1, deal a character 1 damage; for 2, turn a die to any side; for 3 or more, "
    "gain 1 resource.",
)
@power_action
def dagan_gera(do: Do) -> None:
    if not (shown := reveal_two_of_one_cost(do)):
        return
    if shown.cost == 0:
        do.draw()
    elif shown.cost == 1:
        do.deal_to_one(1)
    elif shown.cost == 2:
        turn_one(do, do.dice)
    else:
        do.gain(1)


@card(
    "AF 3",
    "Power action: spot a die that shows a cost to heal a character by that cost. Then you may "
    "spot another die that shows a cost to heal another character by that die's cost.",
)
@power_action
def darth_plagueis(do: Do) -> None:
    if not (first := do.choose(do.my_dice.with_cost)):
        return
    healed = do.choose(do.characters)
    others = do.my_dice.with_cost.other_than(first)
    if do.heal(healed, first.cost) and (second := do.may_choose(others)):
        do.heal(do.choose(do.characters.other_than(healed)), second.cost)


@card(
    "AF 4",
    "Guardian. Power action: remove a Blue die of yours to play a downgrade from hand for 1 less. "
    "If it was a curse, gain 1 action.",
    GUARDIAN,
)
@power_action
def marrok(do: Do) -> None:
    if remove_one(do, do.my_dice.that("blue")):
        play = do.play_one(do.playable_hand.that("downgrade"), discount=1)
        if play and play.card.has("curse"):
            do.gain_actions()


@card(
    "AF 5",
    "Piloting. Special: give a character 1 shield, or deal an opponent 1 indirect damage for each "
    "die in any pool that shows a value of 0, 3 at most.",
    PILOTING,
)
@special
def shin_hati(do: Do) -> None:
    if do.either("give a shield", "deal indirect damage"):
        do.give_shields(do.choose(do.characters), 1)
    else:
        do.deal_indirect(min(3, len(do.dice.with_value(0))), do.opponent())


@card(
    "AF 16",
    "After an effect of yours defeats an opponent's character, he gains one character die of that "
    "character. Special: gain 1 resource, or roll into your pool a die that is on a Red upgrade or "
    "Red support of yours costing 3 or less.",
    after(Defeated, when.opposing_character, lambda do, fall: fall.author is do.you)(take_die_of),
)
@special
def enoch(do: Do) -> None:
    if do.either("gain a resource", "roll in a die"):
        do.gain(1)
    else:
        roll_one(
            do, do.my_cards.that("red").any_of("upgrade", "support").costing(most=3).dice.on_card
        )


@card(
    "AF 17",
    "Resilience. After a die or card effect discards a card from an opponent's hand, deal that "
    "opponent 1 indirect damage. Power action: resolve a die of yours that shows damage, for 1 "
    "more if you hold more cards than an opponent.",
    RESILIENCE,
    after(Discarded, when.from_opponents_hand, when.die_or_card_effect)(
        lambda do, discard: do.deal_indirect(1, discard.holder)
    ),
)
@power_action
def moff_gideon(do: Do) -> None:
    holds_more = any(len(do.hand) > len(each.hand) for each in do.you.opponents)
    do.resolve_one(do.my_dice, *DAMAGE, bonus=int(holds_more))


@card(
    "AF 18",
    "After setup, she is also Blue. Blue villain cards may go in your deck. After you resolve a "
    "die whose value is odd, put 1 resource on her. Power action: take 4 resources off her to roll "
    "a set-aside Thrawn die into your pool.",
    BLUE_AFTER_SETUP,
    may_include_color("blue", "villain"),
    after(Resolved, when.by_you, lambda do, way: any(value % 2 for value in way.values)).each_die(
        lambda do, _: do.place(do.this, resources=1)
    ),
    refers_to("SoH 23"),
)
@power_action
def morgan_elsbeth(do: Do) -> None:
    if spend_from_this(do, 4):
        do.roll_spare("SoH 23")


@card(
    "AF 19",
    "After you activate him, you may look at an opponent's hand and put 1 card of it on top of "
    "their deck. Then they may deal themselves 2 indirect damage to draw a card.",
)
@after(Activated, when.you_activate_this)
def thrawn(do: Do, _: Activated) -> None:
    if do.may(any(each.hand for each in do.you.opponents)):
        they = do.acting(do.opponent())
        put_back = do.put_on_top(do.choose(do.look_at(they.hand)))
        if put_back and they.may() and they.deal_indirect(2, they.you):
            they.draw()


def _pay_his_fee(do: Do, _: SetupEnded) -> None:
    if not do.may_spend(1):
        do.defeat(do.this)


def _own_dice_rolled(activation: Activated) -> Dice:
    return activation.rolled.where(lambda die: die.card is activation.card)


@card(
    "AF 28",
    "After setup, if he is elite, he is defeated unless you spend 1 resource. After you activate "
    "him, if a character die of his just rolled a blank, deal a character 1 damage.",
    after(SetupEnded, lambda do, _: do.this.elite)(_pay_his_fee),
)
@after(Activated, when.you_activate_this, lambda do, act: _own_dice_rolled(act).showing("blank"))
def dengar(do: Do, _: Activated) -> None:
    do.deal_to_one(1)


@card(
    "AF 29",
    "After you resolve a die that shows a cost, deal an opponent 1 indirect damage. After you "
    "activate him, if an opponent has an exhausted character and no die that shows damage, you may "
    "resolve a die of yours that shows a cost, with that cost 1 lower.",
    after(Resolved, when.by_you, lambda do, way: way.costs).each_die(
        lambda do, _: do.deal_indirect(1, do.opponent())
    ),
)
@after(Activated, when.you_activate_this)
def gorian_shard(do: Do, _: Activated) -> None:
    opponents = do.you.opponents
    if any(each.characters.exhausted and not each.pool.showing(*DAMAGE) for each in opponents):
        do.resolve(do.may_choose(do.resolvable(do.my_dice.with_cost, discount=1)), discount=1)


@card(
    "AF 30",
    "After the upkeep phase begins, heal him by 1. After the first time each action phase that you "
    "deal damage to a character of yours, you may exhaust an upgrade on him to roll its die into "
    "your pool.",
    after(PhaseBegan, when.upkeep_phase)(lambda do, _: do.heal(do.this, 1)),
)
@after(Dealt, when.during_action_phase, when.first_each_round(when.you_damage_your_character))
def rayvis(do: Do, _: Dealt) -> None:
    upgrade = do.may_choose(do.this.upgrades.ready)
    if upgrade and do.exhaust(upgrade):
        roll_die_of(do, upgrade)


@card(
    "AF 31",
    "Piloting. After you activate him, you may choose a character die of yours and one of an "
    "opponent's. Turn each to a side with the value that the other was showing.",
    PILOTING,
)
@after(Activated, when.you_activate_this)
def vane(do: Do, _: Activated) -> None:
    opposing = do.their_dice.that("character")
    mine = do.may_choose(do.my_dice.that("character"), opposing)
    if mine and (theirs := do.choose(opposing)):
        for die, value in [(mine, theirs.value), (theirs, mine.value)]:
            do.turn(die, value=value)


@card(
    "AF 42",
    "Guardian. After you deal damage to a character of yours, put 1 resource on it. Special: gain "
    "1 resource, or take up to 4 resources off it to deal an opponent as much unblockable indirect "
    "damage.",
    GUARDIAN,
    after(Dealt, when.you_damage_your_character)(lambda do, _: do.place(do.this, resources=1)),
)
@special
def hk_87_assassin_droid(do: Do) -> None:
    if do.either("gain a resource", "deal indirect damage"):
        do.gain(1)
    elif spend_from_this(do, amount := do.choose_number(min(4, do.this.resources))):
        do.deal_indirect(amount, do.opponent(), unblockable=True)


def _first_lightsaber(do: Do, play: Played) -> object:
    on_her = when.you_play_on_this("upgrade")(do, play)
    return on_her and "Lightsaber" in play.card.title and not do.this.notes


@card(
    "AF 44",
    "Resilience. The first upgrade with Lightsaber in its title that you play on her each game "
    "costs 1 less. Power action: resolve a weapon die of yours that shows damage, either for 1 "
    "more or against 2 different characters.",
    RESILIENCE,
    adds(stats.COST, -1, _first_lightsaber),
    before(CardResolved, lambda do, paid: _first_lightsaber(do, paid.play))(
        lambda do, _: is_first_use(do)
    ),
)
@power_action
def ahsoka_tano(do: Do) -> None:
    if not (die := do.choose(do.resolvable(do.my_dice.that("weapon"), *DAMAGE))):
        return
    if do.either("increase its value", "resolve it against 2 characters"):
        do.resolve(die, *DAMAGE, bonus=1)
    else:
        aimed = do.open_to(die.symbol) if die.symbol != "indirect" else []
        do.resolve(die, *DAMAGE, against=do.choose_cards(aimed, 2, 2) or None)


@card(
    "AF 45",
    "After it is activated, if it has an ability attached, you may turn a die of yours to the "
    "symbol that its die shows. If it has a weapon attached, you may resolve its die, for 1 more "
    "if another die of yours shows the same symbol.",
)
@after(Activated, when.this_card)
def bokken_jedi(do: Do, _: Activated) -> None:
    if do.this.attachments.that("ability") and (symbols := do.this_dice.symbols):
        do.turn(do.may_choose(turnable(do, do.my_dice, *symbols)), *symbols)
    own = do.resolvable(do.this_dice)
    if do.this.attachments.that("weapon") and do.may(own) and (die := pick_this_die(do, own)):
        do.resolve(die, bonus=int(die.symbol in do.my_dice.other_than(die).symbols))


@card(
    "AF 46",
    "You cannot play Blue abilities on him. After you resolve a die whose title has Lightsaber in "
    "it, you may put 1 resource on him. Power action: take 3 resources off him to make elite a "
    "unique upgrade whose title has Lightsaber in it.",
    NO_BLUE_ABILITIES,
    after(Resolved, when.by_you, lambda do, way: way.dice.with_in_title("Lightsaber")).each_die(
        may_place_resource
    ),
)
@power_action
def professor_huyang(do: Do) -> None:
    if spend_from_this(do, 3):
        do.make_elite(do.choose(do.cards.that("unique", "upgrade").with_in_title("Lightsaber")))


@card(
    "AF 47",
    "After setup, he is also Yellow. Yellow upgrades may go in your deck, within the other deck "
    "rules. Special: deal a character 1 damage. You may reveal a Yellow card in your hand to deal "
    "a character 1 damage. You may reveal a Blue one to heal a character by 1.",
    YELLOW_AFTER_SETUP,
    may_include_color("yellow", "upgrade"),
)
@special
def cal_kestis(do: Do) -> None:
    do.deal_to_one(1)
    if do.reveal(do.may_choose(do.hand.that("yellow"))):
        do.deal_to_one(1)
    if do.reveal(do.may_choose(do.hand.that("blue"))):
        do.heal(do.choose(do.characters), 1)


@card(
    "AF 48",
    "Guardian. After setup, put a set-aside Jedi Archives into play. Special: turn a die to any "
    "side. If it shows a value of 0, draw a card; if 1, heal a character by 1; if 2 or more, give "
    "a character 1 shield.",
    GUARDIAN,
    after(SetupEnded)(lambda do, _: do.put_into_play(set_aside_copies(do, "RES 53"))),
    refers_to("RES 53"),
)
@special
def cere_junda(do: Do) -> None:
    chosen = do.choose_dice(other_dice(do, do.dice), 1, 1)
    do.turn(chosen)
    if chosen.with_value(0):
        do.draw()
    elif chosen.with_value(1):
        do.heal(do.choose(do.characters), 1)
    elif chosen.valued(2):
        do.give_shields(do.choose(do.characters), 1)


def _answer_lost_pilot_die(do: Do, _: Removed) -> None:
    if not do.may():
        return
    if do.either("place damage on a support", "give a shield"):
        do.place(do.choose(do.cards.that("support")), damage=1)
    else:
        do.give_shields(do.choose(do.characters), 1)


@card(
    "AF 56",
    "Piloting. After a pilot die of yours is removed, you may either put 1 damage on a support or "
    "give 1 shield to a character. Special: move 2 damage off a support onto a character, or off a "
    "character onto a support.",
    PILOTING,
    after(Removed, lambda do, removal: removal.pool is do.you and removal.die.has("pilot"))(
        _answer_lost_pilot_die
    ),
)
@special
def carson_teva(do: Do) -> None:
    if giver := do.choose(do.cards.any_of("support", "character").damaged):
        takers = do.cards.that("support") if giver.is_character else do.characters
        do.move_damage(2, giver, do.choose(takers))


def _opponent_draws(do: Do, draw: Drawn) -> bool:
    return do.you.opposes(draw.holder)


@card(
    "AF 57",
    "Charm. After the first time each round that an opponent draws a card in the action phase, you "
    "may resolve a die of yours for 1 more. Power action: take 1 charm token off a character to "
    "make its controller draw a card.",
    CHARM,
    after(Drawn, when.during_action_phase, when.first_each_round(_opponent_draws))(
        lambda do, _: do.resolve(do.may_choose(do.resolvable(do.my_dice)), bonus=1)
    ),
)
@power_action
def greef_karga(do: Do) -> None:
    if charmed := spend_charm(do, do.characters):
        do.acting(charmed.controller).draw()


@card(
    "AF 58",
    "Resilience. After setup, a set-aside Rebel Trooper joins your team, or two if he is elite.",
    RESILIENCE,
    refers_to("AW 30"),
)
@after(SetupEnded)
def jan_dodonna(do: Do, _: SetupEnded) -> None:
    do.put_into_play(set_aside_copies(do, "AW 30", 2 if do.this.elite else 1))


def _cycle_a_card(do: Do) -> None:
    if do.draw():
        do.put_on_bottom(do.choose(do.hand))


@card(
    "AF 59",
    "Piloting. Power action: draw a card. Then put a card from your hand under your deck. Special: "
    "search your deck or your discard pile for a Red weapon or Red vehicle, and play it for 1 "
    "less. A deck that you searched is shuffled.",
    PILOTING,
    power_action(_cycle_a_card),
)
@special
def tech(do: Do) -> None:
    with deck_or_discard_pile(do) as searched:
        gear = do.playable(searched.that("red").any_of("weapon", "vehicle"), discount=1)
        for found in do.choose_cards(gear, 0, 1):
            do.play(found, discount=1)


def _remove_shield_from_own_card(do: Do) -> bool:
    return bool(do.remove_shields(do.choose(do.my_cards.without("plot").shielded), 1))


@card(
    "AF 68",
    "After you resolve her die for damage, you may give a character 1 shield. Power action: take 1 "
    "shield off a non-plot card of yours to resolve a die of yours that shows damage, for 1 more.",
    after(Resolved, when.by_you, when.this_die_for_damage).each_die(may_give_shield),
)
@power_action
def bo_katan_kryze(do: Do) -> None:
    if _remove_shield_from_own_card(do):
        do.resolve_one(do.my_dice, *DAMAGE, bonus=1)


def _rolled_a_resource(do: Do, activation: Activated) -> object:
    return _own_dice_rolled(activation).showing("resource")


@card(
    "AF 69",
    "Guardian. Piloting. After you activate a scoundrel, if any die of its own just rolled a "
    "resource, put 1 charm token on any card in play. Power action: resolve a die of yours that "
    "shows a resource as ranged damage, for 1 more.",
    GUARDIAN,
    PILOTING,
    after(Activated, when.you_activate("scoundrel"), _rolled_a_resource)(
        lambda do, _: do.place(do.choose(do.cards), charm=1)
    ),
)
@power_action
def chewbacca(do: Do) -> None:
    do.resolve_one(do.my_dice.showing("resource"), as_if="ranged", bonus=1)


def _exhaust_upgrade_to_reroll(do: Do, _: ShieldsGained) -> None:
    if do.exhaust(do.may_choose(do.this.upgrades.ready, do.dice)):
        reroll_one(do, do.dice)


@card(
    "AF 70",
    "After he gains 1 or more shields, you may exhaust an upgrade on him to reroll a die. Special: "
    "deal a character 2 damage, or 3 if an upgrade on him is exhausted.",
    after(ShieldsGained, when.this_card)(_exhaust_upgrade_to_reroll),
)
@special
def din_djarin(do: Do) -> None:
    do.deal_to_one(3 if do.this.upgrades.exhausted else 2)


paz_vizsla = card(
    "AF 71",
    "Guardian. Before damage would defeat him, he is instead defeated after this round ends.",
    GUARDIAN,
    LASTS_THE_ROUND,
)


@card(
    "AF 72",
    "Team Up 1: Ahsoka Tano. She is also Blue after setup. After you activate her, you may reroll "
    "a die. Then, if that die shows damage, deal a character 1 unblockable damage.",
    *team_up(1, lambda do, mate: mate.titled("Ahsoka Tano")),
    BLUE_AFTER_SETUP,
)
@after(Activated, when.you_activate_this)
def sabine_wren(do: Do, _: Activated) -> None:
    die = do.may_choose(do.dice)
    if die and do.reroll(die) and die.symbol in DAMAGE:
        do.deal_to_one(1, unblockable=True)


@card(
    "AF 90",
    "Guardian. After it is defeated, give a character 2 shields. After you activate it, if it is "
    "elite, roll a set-aside Stun Baton die into your pool.",
    GUARDIAN,
    after(Defeated, when.this_card)(lambda do, _: do.give_shields(do.choose(do.characters), 2)),
    refers_to("LEG 74"),
)
@after(Activated, when.you_activate_this, lambda do, _: do.this.elite)
def senate_guard(do: Do, _: Activated) -> None:
    do.roll_spare("LEG 74")


@card(
    "AF 97",
    "After setup, she is also Blue. After the first time each round that you play a card with an "
    "odd cost, you may put 1 shield on any non-plot card in play. Power action: take 1 shield off "
    "a non-plot card of yours to turn a hero or villain die to a value of 0.",
    BLUE_AFTER_SETUP,
    after(Played, when.first_each_round(when.you_play_odd_cost))(
        lambda do, _: do.give_shields(do.may_choose(do.cards.without("plot")), 1)
    ),
)
@power_action
def merrin(do: Do) -> None:
    if _remove_shield_from_own_card(do):
        turn_one(do, do.dice.any_of("hero", "villain"), value=0)


@card(
    "AF 98",
    "Charm. Power action: take a charm token off a character to make its controller discard a card "
    "of their choice from hand. Then that player may deal a character 1 damage.",
    CHARM,
)
@power_action
def mok_shaizs_majordomo(do: Do) -> None:
    charmed = spend_charm(do, do.characters)
    if charmed and force_discard(do, player := charmed.controller):
        they = do.acting(player)
        they.deal(they.may_choose(do.open_to(None)), 1)
