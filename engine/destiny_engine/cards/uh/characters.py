"""Unlikely Heroes characters."""

from collections.abc import Sequence

from destiny_engine.dsl import (
    DAMAGE,
    GUARDIAN,
    NO_BLUE_ABILITIES,
    NOT_A_MODIFIER,
    PILOTING,
    UNBLOCKABLE,
    BattlefieldTaken,
    Card,
    Cards,
    Defeated,
    Die,
    DieEvent,
    Do,
    Event,
    Gained,
    PhaseBegan,
    Played,
    Removed,
    Resolved,
    SetupEnded,
    Taken,
    Turned,
    action,
    adds,
    after,
    before,
    card,
    grants_keyword,
    may_draw,
    power_action,
    refers_to,
    remove_one,
    reroll_one,
    roll_one,
    sets,
    shift_damage,
    special,
    spend_from_this,
    stats,
    turn_one,
    when,
)


@card(
    "UH 1",
    "Power action: either spend 1 resource or spot another witch, to roll the die of a weapon on "
    "her into your pool.",
)
@power_action
def asajj_ventress(do: Do) -> None:
    spends = do.either("spend 1 resource", "spot another witch")
    if do.spend(1) if spends else do.spot("witch").other_than(do.this):
        roll_one(do, do.this.upgrades.that("weapon").dice.on_card)


def _tampered_with(do: Do, event: DieEvent) -> list[Card]:
    dice = event.dice if isinstance(event, Resolved) else [event.die]
    characters = filter(None, (die.character for die in dice))
    return [each for each in characters if do.you.opposes(each.controller)]


def _punish(do: Do, events: Sequence[DieEvent]) -> None:
    do.deal(Cards().plus(each for event in events for each in _tampered_with(do, event)), 1)


count_dooku = card(
    "UH 2",
    "After one effect of yours removes, turns or resolves any opposing character dice, deal 1 "
    "damage to each opponent's character that those dice belong to.",
    after(Removed, when.by_you, _tampered_with).one_or_more(_punish),
    after(Turned, when.by_you, _tampered_with).one_or_more(_punish),
    after(Resolved, when.by_you, _tampered_with).one_or_more(_punish),
)


@card("UH 3", "Action: play a card with an odd cost out of your hand to reroll any die.")
@action
def nightsister_acolyte(do: Do) -> None:
    if do.play_one(do.playable_hand.where(lambda each: each.cost % 2)):
        reroll_one(do, do.dice)


@card(
    "UH 4",
    "After the first time each round that he takes damage, you may discard a card from hand to "
    "roll in a set-aside Servant of the Dark Side (EaW 9) die.",
    refers_to("EaW 9"),
)
@after(Taken, when.first_each_round(when.this_card))
def ren(do: Do, _: Taken) -> None:
    if do.discard(do.may_choose(do.hand)):
        do.roll_spare("EaW 9")


droideka = card(
    "UH 16",
    "After setup, it gets 1 shield. While it has any shield, its character dice have +1 value. "
    "While it has none, damage dealt to it is increased by 1.",
    after(SetupEnded)(lambda do, _: do.give_shields(do.this, 1)),
    adds(stats.VALUE, 1, lambda do, die: die.card is do.this and do.this.shields),
    adds(stats.DAMAGE_DEALT, 1, lambda do, hit: hit.card is do.this and not do.this.shields),
)


def _command_droids(do: Do, way: Resolved) -> None:
    if do.may():
        way.bonus += 1
        way.turnable = do.dice.other_than(*do.their_dice).that("droid")


@card(
    "UH 17",
    "Before you resolve his die as a focus, you may give it +1, and if so it turns only droid "
    "dice. Power action: deal yourself 1 indirect damage to roll in a droid die from a card of "
    "yours.",
    before(Resolved, when.this_die, when.you_resolve("focus")).each_die(_command_droids),
)
@power_action
def general_grievous(do: Do) -> None:
    if do.deal_indirect(1, do.you):
        roll_one(do, do.my_cards.dice.that("droid").on_card)


def _led_by_iden(do: Do, die: Die) -> object:
    return do.this_dice.of(do.you) and die.controller is do.you and die.card and die.card.pilots


iden_versio = card(
    "UH 18",
    "She may join a team that has a Red hero leader. Piloting. While her die is in your pool, the "
    "dice of your piloted vehicles have +1 value.",
    sets(stats.MIXES, True, lambda do, each: each is do.this and do.spot("red", "hero", "leader")),
    PILOTING,
    adds(stats.VALUE, 1, _led_by_iden),
)


@card(
    "UH 19",
    "Power action: an opponent's hand is revealed. You may discard a card from your own hand to "
    "pick one of equal cost in theirs and discard it.",
)
@power_action
def tarkin(do: Do) -> None:
    opponent = do.opponent()
    do.reveal(opponent.hand)
    if (given := do.may_choose(do.hand)) and do.discard(given):
        do.discard(do.choose(opponent.hand.costing(given.cost, given.cost)))


@card("UH 30", "Action: remove a die of yours to resolve one of her character dice with +1 value.")
@action
def aurra_sing(do: Do) -> None:
    if remove_one(do, do.my_dice):
        do.resolve_one(do.this_dice, bonus=1)


@card(
    "UH 31",
    "Piloting. Power action: move up to 2 damage off an opponent's character and onto any other "
    "character.",
    PILOTING,
)
@power_action
def bossk(do: Do) -> None:
    if do.their_characters.damaged and (amount := do.choose_number(2)):
        shift_damage(do, do.their_characters, amount)


death_watch_mandalorian = card(
    "UH 32",
    "It has Guardian while you control a leader. After you remove its die, an opponent is dealt 1 "
    "indirect damage.",
    grants_keyword("guardian", lambda do, each: each is do.this and do.my_cards.that("leader")),
    after(Removed, when.this_die, when.by_you)(lambda do, _: do.deal_indirect(1, do.opponent())),
)


def _draw_the_darksaber(do: Do, _: SetupEnded) -> None:
    do.play(next(iter(do.you.aside.printed_as("HS 103")), None), [do.this], free=True)


@card(
    "UH 33",
    "After setup, play a set-aside Darksaber (HS 103) on him for free. Power action: remove a die "
    "of yours to give him 1 shield.",
    after(SetupEnded)(_draw_the_darksaber),
    refers_to("HS 103"),
)
@power_action
def pre_vizsla(do: Do) -> None:
    if remove_one(do, do.my_dice):
        do.give_shields(do.this, 1)


@card(
    "UH 46",
    "You cannot play a Blue ability on him. Power action: turn a character die of yours from a "
    "blank to a side of value 1 or, if you spot Baze Malbus, to any side instead.",
    NO_BLUE_ABILITIES,
)
@power_action
def chirrut_imwe(do: Do) -> None:
    blanks = do.my_dice.that("character").showing("blank")
    turn_one(do, blanks, value=None if do.spot().titled("Baze Malbus") else 1)


@card(
    "UH 47",
    "His die's damage is unblockable. Power action: resolve a character die of his that shows "
    "damage. If that defeats a character, you may put the die back in your pool on the same side "
    "and resolve it once more, for free.",
    UNBLOCKABLE,
)
@power_action
def mace_windu(do: Do) -> None:
    if way := do.resolve_one(do.this_dice, *DAMAGE):
        felled = any(defeat.by.resolution is way for defeat in do.history(Defeated, "action"))
        if do.may(felled and way.dice.on_card) and do.put_in_pool(way.die, way.die.face):
            do.resolve(way.die, free=True, again=True)


@card("UH 48", "After you resolve its die as a shield, you may discard any deck's top card.")
@after(Resolved, when.this_die, when.you_resolve("shield")).each_die
def patient_padawan(do: Do, _: Resolved) -> None:
    if player := do.may_choose(do.players):
        do.discard_top(1, player)


@card(
    "UH 49",
    "Piloting. Power action: remove 1 shield from a pilot of yours to play a vehicle from your "
    "hand for 1 less.",
    PILOTING,
)
@power_action
def plo_koon(do: Do) -> None:
    if do.remove_shields(do.choose(do.my_cards.that("pilot").shielded), 1):
        do.play_one(do.playable_hand.that("vehicle"), discount=1)


@card(
    "UH 60",
    "Guardian. Power action: either spend 1 resource or spot Chirrut Îmwe, to resolve a die of "
    "yours that shows a modifier as though it had no plus.",
    GUARDIAN,
)
@power_action
def baze_malbus(do: Do) -> None:
    spends = do.either("spend 1 resource", "spot Chirrut Îmwe")
    if do.spend(1) if spends else do.spot().titled("Chirrut Îmwe"):
        do.assuming(NOT_A_MODIFIER).resolve_one(do.my_dice.modifiers)


def _draw_with_battlefield(do: Do, _: Event) -> None:
    if do.has_battlefield:
        do.draw()


@card(
    "UH 61",
    "After a round starts, and after the battlefield changes hands, draw a card if you control "
    "the battlefield. Power action: discard a card from hand to turn any trooper die to any side.",
    after(PhaseBegan, when.action_phase)(_draw_with_battlefield),
    after(BattlefieldTaken)(_draw_with_battlefield),
)
@power_action
def clone_commander_cody(do: Do) -> None:
    if do.discard(do.choose(do.hand)):
        turn_one(do, do.dice.that("trooper"))


@card(
    "UH 62",
    "Power action: play an event out of your hand to discard a card at random from an opponent's "
    "hand.",
)
@power_action
def republic_senator(do: Do) -> None:
    if do.play_one(do.playable_hand.that("event")):
        do.discard_at_random(1, do.opponent())


def _you_play_red_materiel(do: Do, play: Played) -> object:
    materiel = Cards([play.card]).any_of("weapon", "equipment", "vehicle")
    return when.by_you(do, play) and materiel.that("red")


@card(
    "UH 63",
    "After you play your first Red weapon, Red equipment or Red vehicle of the round, you may "
    "take control of the battlefield.",
)
@after(Played, when.first_each_round(_you_play_red_materiel))
def rex(do: Do, _: Played) -> None:
    if do.may():
        do.take_battlefield()


def _trade_blows(do: Do) -> None:
    die = do.choose(do.their_dice.showing(*DAMAGE))
    if die and do.acting(die.controller).resolve(die):
        do.resolve(do.may_choose(do.resolvable(do.my_dice, *DAMAGE)), *DAMAGE, bonus=1)


bo_katan_kryze = card(
    "UH 72",
    "Power action: choose an opponent's die that shows damage, which they must resolve. Then you "
    "may resolve a die of yours that shows damage, with +1 value. Special: an opponent is dealt 3 "
    "unblockable indirect damage.",
    power_action(_trade_blows),
    special(lambda do: do.deal_indirect(3, do.opponent(), unblockable=True)),
)


def _claim_immunity(do: Do) -> None:
    if spend_from_this(do, 3):
        do.play(next(iter(do.you.aside.printed_as("AW 50")), None), free=True)


@card(
    "UH 73",
    "Power action: take 3 resources off her to play, for free, a Diplomatic Immunity (AW 50) that "
    "is set aside. Special: discard any deck's top 2 cards, and put 1 resource on her.",
    power_action(_claim_immunity),
    refers_to("AW 50"),
)
@special
def padme_amidala(do: Do) -> None:
    do.discard_top(2, do.player())
    do.place(do.this, resources=1)


def _of_piloted_vehicle(do: Do, way: Resolved) -> bool:
    return any(die.card and do.this in die.card.pilots for die in way.dice)


@card(
    "UH 74",
    "Piloting. After the first time each round that you resolve the die of a vehicle that it is "
    "piloting, gain 1 resource.",
    PILOTING,
)
@after(Resolved, when.by_you, _of_piloted_vehicle)
def rebel_smuggler(do: Do, _: Resolved) -> None:
    # An earlier resolution does not say who was piloting at the time, but this reward does.
    if not any(gain.by.source is do.this and not gain.by.die for gain in do.history(Gained)):
        do.gain(1)


zeb_orrelios = card(
    "UH 75",
    "After you resolve his die for damage, you may draw a card.",
    after(Resolved, when.by_you, when.this_die_for_damage).each_die(may_draw),
)


@card(
    "UH 103",
    "After you play a Yellow event, you may reroll a die of yours. Power action: reroll any "
    "weapon die. Then deal a character 1 damage if it shows damage, or else give her 1 shield.",
    after(Played, when.you_play("yellow", "event"))(
        lambda do, _: do.reroll(do.may_choose(do.my_dice))
    ),
)
@power_action
def fennec_shand(do: Do) -> None:
    if die := reroll_one(do, do.dice.that("weapon")):
        if die.symbol in DAMAGE:
            do.deal_to_one(1)
        else:
            do.give_shields(do.this, 1)
