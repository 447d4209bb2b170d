"""Faltering Allegiances characters."""

from destiny_engine.dsl import (
    DETECT,
    NO_BLUE_ABILITIES,
    PILOTING,
    Activated,
    Cards,
    Claimed,
    Dealt,
    DieEvent,
    Discarded,
    Do,
    Played,
    Resolved,
    Rolled,
    SetupEnded,
    Trait,
    Turned,
    action,
    after,
    all_discards,
    before,
    cannot,
    card,
    force_discard,
    may_gain_one,
    may_include,
    pick_this_die,
    power_action,
    refers_to,
    remove_one,
    resolve_or_remove,
    roll_one,
    rollable,
    set_aside_copies,
    special,
    turn_one,
    turn_some,
    when,
)


@card(
    "FA 1",
    "Special: deal 3 damage to a character of an opponent's, unless that player discards from "
    "hand: 1 card if the character has a shield, and 2 cards if it has none.",
)
@special
def ninth_sister(do: Do) -> None:
    if target := do.choose_to_damage(do.their_cards):
        victim, price = do.acting(target.controller), 1 if target.shields else 2
        willing = victim.may(len(victim.hand) >= price, leads_to=victim.hand)
        if not (willing and force_discard(do, victim.you, price)):
            do.deal(target, 3)


@card(
    "FA 2",
    "You cannot play Blue abilities on it. Before its die is resolved, if it has an upgrade, you "
    "may take 1 shield off any character.",
    NO_BLUE_ABILITIES,
)
@before(Resolved, when.this_die).each_die
def purge_trooper(do: Do, _: Resolved) -> None:
    do.remove_shields(do.may_choose(do.characters.shielded, do.this.upgrades), 1)


def _match_symbol(do: Do, _: Activated) -> None:
    # Her clarification lets you pick a pair that leaves nothing to turn.
    theirs, hers = do.choose(do.their_dice), do.choose(do.this_dice)
    if hers:
        do.turn(theirs, hers.symbol)


@card(
    "FA 3",
    "After you activate her, turn a die of an opponent's to a symbol that one of her character "
    "dice shows. Special: turn another character die of yours to any side and resolve it, with 1 "
    "added to its value, or 2 if an opponent's die shows the same symbol.",
    after(Activated, when.you_activate_this)(_match_symbol),
)
@special
def second_sister(do: Do) -> None:
    die = do.choose(do.my_dice.that("character").other_than(do.die))
    if die and do.turn(die):
        do.resolve(die, bonus=2 if die.symbol in do.their_dice.symbols else 1)


def _strike_the_unguarded(do: Do, _: Activated) -> None:
    if not do.dice.showing("shield") and do.may_spend(1):
        do.deal_to_one(2)


@card(
    "FA 4",
    "After you activate him, if no die in any pool shows a shield, you may pay 1 resource to deal "
    "a character 2 damage. Power action: spot up to 2 other Blue characters to turn as many dice "
    "of one opponent's to any sides.",
    after(Activated, when.you_activate_this)(_strike_the_unguarded),
)
@power_action
def taron_malicos(do: Do) -> None:
    if count := len(do.choose_cards(do.spot("blue", "character").other_than(do.this), 0, 2)):
        turn_some(do, do.opponent().pool, count, least=count)


def _opponent_discards_from_hand(do: Do, event: Discarded) -> bool:
    return event.origin == "hand" and event.by.you is event.holder and do.you.opposes(event.holder)


@card(
    "FA 14",
    "Detect. Before an opponent discards from hand a card that is not detected, you may make them "
    "discard one of their detected cards in its place, if they have one. They pick which.",
    DETECT,
)
@before(Discarded, _opponent_discards_from_hand).one_or_more
def isb_agent(do: Do, discards: list[Discarded]) -> None:
    for discard in discards:
        others = discard.holder.hand.other_than(*(each.card for each in discards))
        detected = others.where(lambda each: each.detected)
        if not discard.card.detected and do.may(detected):
            discard.card = do.acting(discard.holder).choose_cards(detected, 1, 1)[0]
            discard.was_detected = True


def _draw_a_weapon(do: Do, _: SetupEnded) -> None:
    if do.may():
        weapon = do.choose(do.look_at(do.deck.first(4)).that("weapon"))
        do.reveal(weapon)
        do.return_to_hand(weapon)


@card(
    "FA 15",
    "After setup, you may look at your deck's top 4 cards, and reveal one weapon there and take it "
    "into hand. Power action: roll in a die that is on one of his weapons, and resolve it if you "
    "can. If you cannot, remove it.",
    after(SetupEnded)(_draw_a_weapon),
)
@power_action
def fn_2199(do: Do) -> None:
    resolve_or_remove(do, roll_one(do, do.this.upgrades.that("weapon").dice.on_card))


def _detected_in_opponents_hand(do: Do) -> int:
    return len(do.detected_cards.of(do.opponent()))


@card(
    "FA 21",
    "Detect. After anyone claims the battlefield, you may give him 1 shield for each detected card "
    "that one opponent holds.",
    DETECT,
)
@after(Claimed)
def bala_tik(do: Do, _: Claimed) -> None:
    if do.may():
        do.give_shields(do.this, _detected_in_opponents_hand(do))


def _punish_the_play(do: Do, _: Played) -> None:
    if do.may(leads_to=do.open_to(None)):
        do.deal_to_one(1)


@card(
    "FA 22",
    "Detect. After a detected card is played by an opponent, you may deal a character 1 damage. "
    "Power action: remove her die that shows a resource, to put up to 2 resources on a card that "
    "is not a character, or to take up to 2 off one.",
    DETECT,
    after(Played, when.by_opponent, lambda do, play: play.was_detected)(_punish_the_play),
)
@power_action
def bazine_netal(do: Do) -> None:
    if do.remove(pick_this_die(do, do.this_dice.showing("resource"))):
        if do.either("place resources", "remove resources"):
            amount = do.choose_number(2)
            do.place(do.choose(do.cards.without("character")), resources=amount)
        elif store := do.choose(do.cards.without("character")):
            do.place(store, resources=-do.choose_number(min(2, store.resources)))


def _exploit_what_is_known(do: Do, way: Resolved) -> None:
    if do.may():
        way.bonus += _detected_in_opponents_hand(do)


@card(
    "FA 23",
    "Detect. Before you resolve his die for damage, you may add 1 to its value per detected card "
    "that one opponent holds. After you activate him, you gain 1 action if an opponent holds 2 or "
    "more detected cards.",
    DETECT,
    before(Resolved, when.by_you, when.this_die_for_damage).each_die(_exploit_what_is_known),
)
@after(Activated, when.you_activate_this)
def bing(do: Do, _: Activated) -> None:
    if any(len(do.detected_cards.of(opponent)) >= 2 for opponent in do.you.opponents):
        do.gain_actions()


@card(
    "FA 24",
    "Power action: deal another Haxion Brood Droid 1 damage, to resolve a character die of this "
    "one's for free.",
)
@power_action
def haxion_brood_droid(do: Do) -> None:
    if do.deal_to_one(1, do.cards.titled("Haxion Brood Droid").other_than(do.this)):
        do.resolve_one(do.this_dice, free=True)


def _is_fully_equipped(do: Do, _: Resolved) -> bool:
    kinds: tuple[Trait, ...] = ("equipment", "weapon", "ability")
    return all(do.this.attachments.that(kind) for kind in kinds)


@card(
    "FA 31",
    "You can play only Blue upgrades on him. Before you resolve his die, it gets +1 if he has an "
    "equipment, a weapon and an ability attached.",
    cannot(Played, when.you_play_on_this("upgrade"), lambda do, play: not play.card.has("blue")),
)
@before(Resolved, when.by_you, when.this_die, _is_fully_equipped).each_die
def cal_kestis(do: Do, way: Resolved) -> None:
    way.bonus += 1


@card(
    "FA 32",
    "After you activate him, you may reveal your deck's top card. You may draw it if it is Blue, "
    "and must discard it if it is not.",
)
@after(Activated, when.you_activate_this)
def sifo_dyas(do: Do, _: Activated) -> None:
    top = do.deck.first(1)
    if do.may(top) and do.reveal(top):
        if not top.that("blue"):
            do.discard(top)
        elif do.may():
            do.draw()


@card(
    "FA 40",
    "Detect. Up to 4 intel cards with different titles may go in your deck, whatever their "
    "affiliation or color. Power action: play a Yellow card from hand. Then you may spot a leader "
    "to ready any card that is not a character.",
    DETECT,
    may_include("intel", up_to=4, different=True, any_color=True),
)
@power_action
def cassian_andor(do: Do) -> None:
    if do.play_one(do.playable_hand.that("yellow")):
        do.ready(do.may_choose(do.cards.without("character").exhausted, do.spot("leader")))


def _chooses_detected_card(do: Do, discard: Discarded) -> bool:
    return discard.was_detected and discard.reason != "random"


@card(
    "FA 41",
    "Detect. After an opponent discards a detected card of their own choosing, you may gain 1 "
    "resource. Action: defeat him to exhaust any character or support.",
    DETECT,
    after(Discarded, when.by_opponent, _chooses_detected_card)(may_gain_one),
)
@action
def galen_erso(do: Do) -> None:
    if do.defeat(do.this):
        do.exhaust(do.choose(do.cards.any_of("character", "support").ready))


def _detected(do: Do) -> Cards:
    return Cards(each for opponent in do.you.opponents for each in opponent.hand if each.detected)


@card(
    "FA 42",
    "Detect. Opponents cannot play detected cards. Power action: discard from hand, to discard a "
    "detected card of your choice that an opponent holds.",
    DETECT,
    cannot(Played, when.by_opponent, lambda do, play: play.card.detected),
)
@power_action
def jyn_erso(do: Do) -> None:
    if do.discard(do.choose(do.hand)):
        do.discard(do.choose(_detected(do)))


def _aimed_from_a_vehicle(do: Do, hit: Dealt) -> object:
    way = hit.resolution
    return way and hit.symbol in ("melee", "ranged") and way.dice.that("vehicle")


@card(
    "FA 49",
    "Vehicle dice cannot deal him melee or ranged damage. Power action: discard a card from hand "
    "to do one of two things: turn any droid die to any side, or play a droid out of any player's "
    "discard pile for 1 less.",
    cannot(Dealt, when.this_card, _aimed_from_a_vehicle),
)
@power_action
def babu_frik(do: Do) -> None:
    if do.discard(do.choose(do.hand)):
        if do.either("turn a droid die", "play a droid"):
            turn_one(do, do.dice.that("droid"))
        else:
            droids = all_discards(do).that("droid")
            do.play_one(droids, discount=1)


@card(
    "FA 50",
    "Piloting. After you activate him, choose a number and reveal your deck's top card. If that is "
    "its cost, turn up to 2 dice of yours to any sides. If not, an opponent must remove a die of "
    "yours, and picks which.",
    PILOTING,
)
@after(Activated, when.you_activate_this)
def greez_dritus(do: Do, _: Activated) -> None:
    number = do.choose_any_number(5)
    if any(top.cost == number for top in do.reveal(do.deck.first(1)).items):
        turn_some(do, do.my_dice, 2)
    else:
        remove_one(do.acting(do.opponent()), do.my_dice)


@card(
    "FA 51",
    "After a discard by anyone empties your hand, you must discard your deck's top card to deal an "
    "opponent 1 indirect damage.",
)
@after(Discarded, lambda do, discard: discard.last_in_hand and discard.holder is do.you)
def rebel_partisan(do: Do, _: Discarded) -> None:
    if do.discard_top(1):
        do.deal_indirect(1, do.opponent())


def _recoil(do: Do, _: DieEvent) -> None:
    if do.this.elite:
        do.deal_indirect(1, do.you)


saw_gerrera = card(
    "FA 52",
    "After his die is rolled or turned in the action phase, by anyone, deal yourself 1 indirect "
    "damage if he is elite.",
    after(Rolled, when.this_die, when.during_action_phase)(_recoil),
    after(Turned, when.this_die, when.during_action_phase)(_recoil),
)


@card(
    "FA 63",
    "Blue villain curses may go in your deck. After setup, a set-aside Nightsister Zombie (SoH 4) "
    "joins your team. Power action: exhaust a character of an opponent's that has a curse on it. "
    "Then roll its character dice and upgrade dice into that opponent's pool.",
    may_include("blue", "villain", "curse"),
    refers_to("SoH 4"),
    after(SetupEnded)(lambda do, _: do.put_into_play(set_aside_copies(do, "SoH 4"))),
)
@power_action
def merrin(do: Do) -> None:
    cursed = do.choose(do.their_characters.ready.where(lambda each: each.attachments.that("curse")))
    if cursed and do.exhaust(cursed):
        do.roll(rollable(do.acting(cursed.controller), cursed.all_dice), cursed.controller)
