"""Seeking Answers characters."""

from destiny_engine.dsl import (
    CHARM,
    COLORS,
    DAMAGE,
    GUARDIAN,
    NO_BLUE_ABILITIES,
    PILOTING,
    Activated,
    BringsAside,
    Card,
    Claimed,
    Dealt,
    Defeated,
    Dice,
    Die,
    Do,
    EntersWith,
    PhaseEnded,
    Piloted,
    Played,
    Removed,
    Resolved,
    Revealed,
    SetupEnded,
    Trait,
    Turned,
    action,
    after,
    after_leaving_hand,
    before,
    card,
    deck_or_discard_pile,
    may_activate_this,
    may_draw,
    may_include,
    other_dice,
    power_action,
    refers_to,
    remove_one,
    remove_this_die,
    resolve_or_remove,
    roll_one,
    special,
    spend_charm,
    spend_from_this,
    team_has,
    turn_one,
    when,
)


@card(
    "SA 1",
    "Needs a Sith on the team. Before it is defeated, deal an opponent 2 indirect damage. Power "
    "action: move up to 2 damage onto it from a Sith.",
    team_has("a Sith", "sith"),
    before(Defeated, when.this_card)(lambda do, _: do.deal_indirect(2, do.opponent())),
)
@power_action
def cultist_of_the_sith_eternal(do: Do) -> None:
    masters = do.characters.that("sith").other_than(do.this)
    if masters and (amount := do.choose_number(2)):
        do.move_damage(amount, do.choose(masters), do.this)


def _is_indirect_to_this(do: Do, damage: Dealt) -> bool:
    return damage.card is do.this and damage.symbol == "indirect"


@card(
    "SA 2",
    "After the first time in a round that indirect damage is dealt to it, you may discard 1 card "
    "from hand to remove any die that does not show damage.",
)
@after(Dealt, when.first_each_round(_is_indirect_to_this))
def emperors_royal_guard(do: Do, _: Dealt) -> None:
    if do.discard(do.may_choose(do.hand, do.dice.not_showing(*DAMAGE))):
        remove_one(do, do.dice.not_showing(*DAMAGE))


def _odd(dice: Dice) -> Dice:
    return dice.where(lambda die: die.value % 2)


mother_talzin = card(
    "SA 3",
    "After you activate her, heal her of 1 damage per character die of hers that shows an odd "
    "value. Power action: resolve a character die of yours that shows an odd value, and reroll it "
    "instead of removing it.",
    after(Activated, when.you_activate_this)(
        lambda do, _: do.heal(do.this, len(_odd(do.this_dice)))
    ),
    power_action(
        lambda do: do.resolve_one(_odd(do.my_dice.that("character")), afterwards="reroll")
    ),
)


def _mark_a_target(do: Do, _: SetupEnded) -> None:
    if target := do.choose(do.their_characters):
        do.note(target)


@card(
    "SA 4",
    "Piloting. You cannot play Blue abilities on him. After setup, choose a character of an "
    "opponent's. After you resolve his die showing damage, deal that character 1 damage.",
    PILOTING,
    NO_BLUE_ABILITIES,
    after(SetupEnded)(_mark_a_target),
)
@after(Resolved, when.by_you, when.this_die_for_damage).each_die
def ochi_of_bestoon(do: Do, _: Resolved) -> None:
    do.deal(do.characters.where(lambda each: each in do.this.notes), 1)


def _retreat_to_laboratory(do: Do, defeat: Defeated) -> None:
    do.flip(do.this, 2 if len(defeat.dice) > 1 else 1)
    do.put_into_play(do.this)


@card(
    "SA 5A",
    "After he is defeated, he returns to play flipped and ready, and elite if he was. Power "
    "action: deal him 1 damage to roll into your pool a die that is on an ability attached to him.",
    after(Defeated, when.this_card)(_retreat_to_laboratory),
)
@power_action
def snoke(do: Do) -> None:
    if do.deal(do.this, 1):
        roll_one(do, do.this.upgrades.that("ability").dice.on_card)


@card(
    "SA 5B",
    "It enters play holding 2 resources. After each action phase ends, take 1 resource off it. "
    "Then, if it has none left, put 5 damage on it and flip it.",
    EntersWith(2),
)
@after(PhaseEnded, when.action_phase)
def sith_citadel_laboratory(do: Do, _: PhaseEnded) -> None:
    if do.place(do.this, resources=-1) and not do.this.resources:
        do.place(do.this, damage=5)
        do.flip(do.this, len(do.this.dice))


def _use_or_lose_his_dice(do: Do, _: Activated) -> None:
    dice = do.this_dice
    for die in do.choose_some(dice, len(dice), ordered=True, usual=dice):
        resolve_or_remove(do, die)


@card(
    "SA 14",
    "After you activate him, resolve each of his character dice that you can, and remove each that "
    "you cannot. Power action: search your deck or your discard pile for a capital ship, reveal it "
    "and take it into hand. Shuffle the deck if you searched it.",
    after(Activated, when.you_activate_this)(_use_or_lose_his_dice),
)
@power_action
def lorth_needa(do: Do) -> None:
    with deck_or_discard_pile(do) as pile:
        found = do.choose_cards(pile.that("capital ship"), 0, 1)
        do.reveal(found)
        do.return_to_hand(found)


def _strike_from_hiding(do: Do, _: Turned | Removed) -> None:
    do.resolve(do.may_choose(do.resolvable(do.this_dice, *DAMAGE)), *DAMAGE, bonus=1)


rukh = card(
    "SA 15",
    "Guardian. After you turn or remove a die of an opponent's, you may resolve a character die of "
    "his that shows damage, with its value increased by 1.",
    GUARDIAN,
    after(Turned, when.by_you, lambda do, turn: do.you.opposes(turn.die.pool))(_strike_from_hiding),
    after(Removed, when.by_you, lambda do, loss: do.you.opposes(loss.pool))(_strike_from_hiding),
)


@card(
    "SA 16",
    "Piloting. After he begins piloting a vehicle, choose a support die of that vehicle. Either "
    "give a character as many shields as that die's value, or remove that many from a character.",
    PILOTING,
)
@after(Piloted, when.this_pilots)
def soontir_fel(do: Do, piloting: Piloted) -> None:
    if die := do.choose(piloting.card.dice.in_pool.that("support")):
        change = do.give_shields if do.either("give shields", "remove them") else do.remove_shields
        change(do.choose(do.characters), die.value)


def _has_studied_color(do: Do, thing: Card | Die) -> bool:
    return any(thing.has(color) for color in COLORS if color in do.this.notes)


@card(
    "SA 17",
    "After setup, choose a color. After each card of that color leaves the hand of an opponent, "
    "place 1 resource on him. Action: remove 2 resources from him to turn an opponent's die of "
    "that color to any side.",
    after(SetupEnded)(lambda do, _: do.note(do.choose_word(COLORS))),
    *after_leaving_hand(
        lambda do, gone: do.you.opposes(gone.card.owner) and _has_studied_color(do, gone.card),
        lambda do, _: do.place(do.character, resources=1),
    ),
)
@action
def thrawn(do: Do) -> None:
    if spend_from_this(do, 2):
        turn_one(do, do.their_dice.where(lambda die: _has_studied_color(do, die)))


def _character_die_hits_this(do: Do, way: Resolved) -> object:
    return way.symbol in DAMAGE and do.this in way.targets and way.dice.that("character")


@card(
    "SA 29",
    "After an opponent resolves against him a character die that shows damage, deal that die's "
    "character 1 damage. Power action: roll a character die of his into your pool and resolve it. "
    "If that defeats a character, ready him.",
    after(Resolved, when.by_opponent, _character_die_hits_this).each_die(
        lambda do, way: do.deal(way.die.character, 1)
    ),
)
@power_action
def black_krrsantan(do: Do) -> None:
    die, defeats = do.choose(do.this.dice.other_than(*do.my_dice)), len(do.history(Defeated))
    if do.roll(die) and do.resolve(die) and len(do.history(Defeated)) > defeats:
        do.ready(do.this)


def _pay_out_the_bounty(do: Do, _: Defeated) -> None:
    for opponent in map(do.acting, do.you.opponents):
        if opponent.may():
            opponent.gain(2)
            opponent.draw(2)


@card(
    "SA 30",
    "After he is defeated, every opponent may both gain 2 resources and draw 2 cards. Power "
    "action: remove a die of yours to remove a die of an opponent's.",
    after(Defeated, when.this_card)(_pay_out_the_bounty),
)
@power_action
def cornelius_evazan(do: Do) -> None:
    if remove_one(do, do.my_dice):
        remove_one(do, do.their_dice)


@card(
    "SA 31",
    "After an opponent defeats him, discard your hand. Power action: reroll his character dice. "
    "Then you may remove one of them and spend 1 resource to discard from play a weapon or "
    "equipment that costs no more than that die's value.",
    after(Defeated, when.this_card, when.opponents_effect)(lambda do, _: do.discard(do.hand)),
)
@power_action
def ponda_baba(do: Do) -> None:
    if do.reroll(do.this_dice):
        removed = do.remove(do.may_choose(do.this_dice, do.can_spend(1)))
        if removed and do.spend(1):
            gear = do.cards.any_of("weapon", "equipment").costing(most=removed.value)
            do.discard(do.choose(do.discardable(gear)))


@card(
    "SA 32",
    "Charm. Power action: take 2 charm tokens off any exhausted character to roll a character die "
    "of that character into your pool.",
    CHARM,
)
@power_action
def sy_snootles(do: Do) -> None:
    if charmed := spend_charm(do, do.characters.exhausted, 2):
        do.roll(do.choose(charmed.dice.other_than(*do.my_dice)))


@card(
    "SA 43",
    "Guardian. Action: defeat him to heal a character of yours of 3 damage, or of 5 instead if it "
    "is Rey.",
    GUARDIAN,
)
@action
def ben_solo(do: Do) -> None:
    if do.defeat(do.this) and (saved := do.choose(do.my_characters)):
        do.heal(saved, 5 if saved.titled("Rey") else 3)


@card(
    "SA 44",
    "After you activate her, you may play a Blue card from hand for 1 less. After you claim the "
    "battlefield, you may draw a card and, whether or not you do, spot Owen Lars to heal a "
    "character of 1 damage.",
    after(Activated, when.you_activate_this)(
        lambda do, _: do.play_one(do.playable_hand.that("blue"), optional=True, discount=1)
    ),
)
@after(Claimed, when.about_you)
def beru_lars(do: Do, claimed: Claimed) -> None:
    may_draw(do, claimed)
    if do.spot().titled("Owen Lars"):
        do.heal(do.choose(do.characters), 1)


@card(
    "SA 45A",
    "Power action: either remove 3 Jedi support dice in your pool and spend 2 resources to flip "
    "her, or roll into your pool a Jedi die that is on a card you have in play.",
)
@power_action
def rey(do: Do) -> None:
    if do.either("flip Rey", "roll a Jedi die"):
        jedi = do.my_dice.that("jedi", "support")
        affordable = len(jedi) >= 3 and do.can_spend(2)
        if affordable and do.remove(do.choose_dice(jedi, 3, 3)) and do.spend(2):
            do.flip(do.this)
    else:
        roll_one(do, do.my_cards.that("jedi").dice.on_card)


def _call_on_masters(do: Do, _: Activated) -> None:
    do.roll_spare("AW 35")
    if do.this.elite:
        do.roll_spare("RM 39")


@card(
    "SA 45B",
    "After you activate her, roll into your pool a set-aside Luke Skywalker (AW 35) die and, if "
    "she is elite, a set-aside Leia Organa (RM 39) die. Power action: remove a character die of "
    "hers to heal her by its value.",
    after(Activated, when.you_activate_this)(_call_on_masters),
    refers_to("AW 35", "RM 39"),
)
@power_action
def rey_flipped(do: Do) -> None:
    do.heal(do.this, remove_this_die(do).value)


def _recall_a_lesson(do: Do) -> None:
    play = do.play_one(do.discard_pile.that("blue"), wait=True)
    if play and play.card.has("event"):
        do.set_aside(play.card)


@card(
    "SA 46",
    "Power action: play a Blue card out of your discard pile. Then set it aside if it is an event. "
    "Special: move 1 damage from any card to another, or 2 instead if this round you have played a "
    "card out of your discard pile.",
    power_action(_recall_a_lesson),
)
@special
def yoda(do: Do) -> None:
    recalled = [play for play in do.history(Played) if play.origin == "discard"]
    amount = 2 if any(play.player is play.card.owner is do.you for play in recalled) else 1
    if giver := do.choose(do.cards.damaged):
        do.move_damage(amount, giver, do.choose(do.cards.other_than(giver)))


finn = card(
    "SA 57",
    "After you resolve a die that shows reroll, deal 1 damage to a character.",
    after(Resolved, when.you_resolve("reroll")).each_die(lambda do, _: do.deal_to_one(1)),
)


_FIRST_ORDER_WEAPON: tuple[Trait, ...] = ("red", "villain", "weapon", "upgrade")


@card(
    "SA 58",
    "After setup, you may play on her, for 1 less, a Red villain weapon upgrade that is set aside.",
    BringsAside(1, lambda facts: facts.traits.issuperset(_FIRST_ORDER_WEAPON)),
)
@after(SetupEnded)
def jannah(do: Do, _: SetupEnded) -> None:
    do.play_one(do.you.aside.that(*_FIRST_ORDER_WEAPON), [do.this], optional=True, discount=1)


def _in_opposing_hand(do: Do, event: Revealed) -> bool:
    return event.origin == "hand" and do.you.opposes(event.card.owner)


@card(
    "SA 59",
    "After you reveal any number of cards in the hand of an opponent, deal an opponent 1 indirect "
    "damage. Power action: reveal your own hand to reveal that of an opponent. You may play an "
    "event from theirs, and they may play one from yours, each if able.",
    after(Revealed, when.by_you, _in_opposing_hand).one_or_more(
        lambda do, _: do.deal_indirect(1, do.opponent())
    ),
)
@power_action
def kallus(do: Do) -> None:
    do.reveal(do.hand)
    opponent = do.acting(do.opponent())
    do.reveal(opponent.hand)
    do.play_one(opponent.hand.that("event"), optional=True)
    opponent.play_one(do.hand.that("event"), optional=True)


@card(
    "SA 60",
    "Charm. Power action: take 2 charm tokens off a character to reveal the top card of its "
    "controller's deck. You may play that for free, if able. If you do not, discard it to discard "
    "as many more cards from that deck as it costs.",
    CHARM,
)
@power_action
def leia_organa(do: Do) -> None:
    if charmed := spend_charm(do, do.characters, 2):
        top = charmed.controller.deck.first(1)
        if do.reveal(top) and not do.play_one(top, optional=True, free=True) and do.discard(top):
            do.discard_top(top[0].cost, charmed.controller)


@card(
    "SA 61",
    "After an opponent activates a vehicle, you may activate her. After you activate her, roll "
    "into your pool 1 set-aside A-Wing (CONV 82) die, or 2 instead if she is elite.",
    after(Activated, when.opponent_activates("vehicle"))(may_activate_this),
    refers_to("CONV 82"),
)
@after(Activated, when.you_activate_this)
def tallissan_lintra(do: Do, _: Activated) -> None:
    do.roll_spare("CONV 82", 2 if do.this.elite else 1)


@card(
    "SA 71",
    "Guardian. After you activate him, you may resolve a character or upgrade die of his that "
    "shows ranged damage.",
    GUARDIAN,
)
@after(Activated, when.you_activate_this)
def cobb_vanth(do: Do, _: Activated) -> None:
    do.resolve(do.may_choose(do.resolvable(do.this.all_dice, "ranged")), "ranged")


def _buy_from_jawas(do: Do) -> None:
    found = do.choose_cards(do.look_at(do.deck).any_of("droid", "location"), 0, 1)
    do.play(next(iter(found), None), discount=1 if do.spot().titled("Beru Lars") else 0)
    do.shuffle()


@card(
    "SA 72",
    "Power action: search your deck for a location or droid and play it, for 1 less if you spot "
    "Beru Lars. The deck is shuffled. After you claim the battlefield, you may give 1 shield "
    "to a character.",
    power_action(_buy_from_jawas),
)
@after(Claimed, when.about_you)
def owen_lars(do: Do, _: Claimed) -> None:
    do.give_shields(do.may_choose(do.characters), 1)


@card(
    "SA 73",
    "Power action: resolve up to 2 dice of yours that show disrupt as though they showed indirect "
    "damage. Special: deal 1 damage to every character of one opponent, and reroll this die "
    "instead of removing it.",
    power_action(
        lambda do: do.resolve_many(lambda: do.my_dice.showing("disrupt"), 2, as_if="indirect")
    ),
)
@special
def sabine_wren(do: Do) -> None:
    do.deal(do.opponent().characters, 1)
    do.reroll_instead()


@card(
    "SA 74",
    "Special: give her 1 shield, and turn any weapon die to any side. Then you may resolve that "
    "die if it is yours, or you deal a character 1 damage if it is an opponent's.",
)
@special
def the_armorer(do: Do) -> None:
    shielded = do.give_shields(do.character, 1)
    die = turn_one(do, other_dice(do, do.dice.that("weapon")))
    if shielded and die:
        if die.controller is do.you:
            do.may_resolve(die)
        elif do.you.opposes(die.controller):
            do.deal_to_one(1)


@card(
    "SA 75",
    "Piloting. After you resolve a vehicle die that shows a resource, deal an opponent 1 indirect "
    "damage. If the vehicle was piloted, also deal a character 1 damage.",
    PILOTING,
)
@after(Resolved, when.you_resolve("resource"), lambda do, way: way.dice.that("vehicle")).each_die
def zorii_bliss(do: Do, way: Resolved) -> None:
    was_piloted = bool(way.die.card and way.die.card.pilots)
    do.deal_indirect(1, do.opponent())
    if was_piloted:
        do.deal_to_one(1)


@card(
    "SA 95",
    "Your deck may have up to 4 Yellow cards of the villains' and up to 4 of the heroes'. After "
    "each Yellow card that you play, put 1 resource on him. Power action: take 2 resources off him "
    "to roll a character die of his into your pool.",
    may_include("yellow", "villain", up_to=4),
    may_include("yellow", "hero", up_to=4),
    after(Played, when.you_play("yellow"))(lambda do, _: do.place(do.this, resources=1)),
)
@power_action
def boba_fett(do: Do) -> None:
    if spend_from_this(do, 2):
        dice = do.this.dice.other_than(*do.my_dice)
        do.roll(do.choose_some(dice, 1, 1, usual=dice.on_card[:1] or None))


@card(
    "SA 96",
    "Charm. Power action: take 1 charm token off any character to turn a character die of that "
    "character to any side.",
    CHARM,
)
@power_action
def garsa_fwip(do: Do) -> None:
    if charmed := spend_charm(do, do.characters):
        turn_one(do, charmed.dice)


@card(
    "SA 102",
    "Charm. Power action: take 2 charm tokens off a character to resolve a character die of "
    "that character, which stays in its pool.",
    CHARM,
)
@power_action
def figrin_dan(do: Do) -> None:
    if charmed := spend_charm(do, do.characters, 2):
        do.resolve_one(charmed.dice, afterwards="stay")
