"""Spark of Hope characters."""

from destiny_engine.dsl import (
    IGNORING_MODIFY,
    NO_BLUE_ABILITIES,
    SUBTYPES,
    Activated,
    Defeated,
    Discarded,
    Do,
    Played,
    Resolved,
    SetupEnded,
    adds,
    after,
    card,
    discard_this_from_play,
    is_this,
    lends_shields,
    may_deal_one_indirect,
    may_gain_one,
    ongoing,
    other_dice,
    power_action,
    refers_to,
    remove_one,
    reroll_one,
    roll_die_of,
    roll_one,
    set_aside_copies,
    sets,
    special,
    spotting_cards_of,
    stats,
    team_has,
    turn_one,
    when,
)


@card(
    "SoH 1",
    "Special: play a Blue upgrade out of your hand or discard pile, at its cost. Then roll in the "
    "die of that upgrade.",
)
@special
def dark_mystic(do: Do) -> None:
    play = do.play_one(do.playable_hand.plus(do.discard_pile).that("blue", "upgrade"), wait=True)
    if play:
        roll_die_of(do, play.card)


def _pass_on_a_shield(do: Do) -> None:
    taker = do.choose(do.characters.other_than(do.this)) if do.this.shields else None
    if taker and do.move_shields(1, do.this, taker) and taker.has("hero"):
        do.deal_to_one(1)


@card(
    "SoH 2",
    "Power action: move 1 of his shields to any other character. Then, if that is a hero, deal a "
    "character 1 damage. Special: deal a character 2 damage. If any is blocked, his die is "
    "rerolled instead of being removed.",
    power_action(_pass_on_a_shield),
)
@special
def kylo_ren(do: Do) -> None:
    if do.deal_to_one(2).blocked:
        do.reroll_instead()


@card(
    "SoH 3",
    "Power action: reroll a character or upgrade die of his. You may discard 1 card from hand to "
    "reroll it again. If it shows melee, you may remove it to deal its value as damage to each of "
    "2 characters.",
)
@power_action
def maul(do: Do) -> None:
    if die := do.choose(do.this.all_dice.in_pool):
        do.reroll(die)
        if do.discard(do.may_choose(do.hand)):
            do.reroll(die)
        if do.may(die.symbol == "melee") and (removed := do.remove(die)):
            do.deal(do.choose_cards(do.open_to(None), 2, 2), removed.value)


@card(
    "SoH 4",
    "You must assign your indirect damage to it last. After you activate it, you may spot another "
    "witch to deal 1 damage to any character with a curse on it.",
    # An effect that has already moved it to the front prevails.
    ongoing(stats.ASSIGNING_ORDER)(lambda do, each, order: order or int(each is do.this)),
)
@after(Activated, when.you_activate_this)
def nightsister_zombie(do: Do, _: Activated) -> None:
    cursed = do.characters.carrying("curse")
    do.deal(do.may_choose(cursed, do.spot("witch").other_than(do.this)), 1)


@card(
    "SoH 5",
    "After she is defeated, set aside every Nightsister Zombie of yours. Power action: spend 1 "
    "resource to have a set-aside Nightsister Zombie (SoH 4) join your team exhausted, or 2 "
    "instead if she is elite.",
    refers_to("SoH 4"),
    after(Defeated, when.this_card)(
        lambda do, _: do.set_aside(do.my_cards.titled("Nightsister Zombie"))
    ),
)
@power_action
def old_daka(do: Do) -> None:
    if do.spend(1):
        raised = set_aside_copies(do, "SoH 4", 2 if do.this.elite else 1)
        do.put_into_play(raised, exhausted=True)


@card(
    "SoH 20",
    "After you resolve his die as a discard, you may discard 1 card from hand to remove any die.",
)
@after(Resolved, when.this_die, when.you_resolve("discard")).each_die
def conan_motti(do: Do, _: Resolved) -> None:
    if do.discard(do.may_choose(do.hand, do.dice)):
        remove_one(do, do.dice)


@card(
    "SoH 21",
    "Power action: if the battlefield is under your control, roll in a trooper die that is on a "
    "card of yours.",
)
@power_action
def gideon_hask(do: Do) -> None:
    if do.has_battlefield:
        roll_one(do, do.my_cards.dice.that("trooper").on_card)


def _reroll_a_blank(do: Do, _: Activated) -> None:
    do.reroll(do.may_choose(do.my_dice.showing("blank")))


mudtrooper = card(
    "SoH 22",
    "After you activate it or any leader, you may reroll a die of yours that shows a blank.",
    # Its own activation is a trigger apart, so that a card which repeats such abilities finds it.
    after(Activated, when.you_activate_this)(_reroll_a_blank),
    after(Activated, when.you_activate("leader"), lambda do, event: event.card is not do.this)(
        _reroll_a_blank
    ),
)


def _study_a_deck(do: Do, _: Activated) -> None:
    if player := do.may_choose(do.players):
        do.look_at(player.deck.first(4))


@card(
    "SoH 23",
    "After you activate him, you may look at any deck's top 4 cards. Power action: reveal the top "
    "4 of an opponent's deck. You may play an event among them, and spot that opponent's cards as "
    "your own for it.",
    after(Activated, when.you_activate_this)(_study_a_deck),
)
@power_action
def thrawn(do: Do) -> None:
    opponent = do.opponent()
    top = opponent.deck.first(4)
    do.reveal(top)
    do.assuming(spotting_cards_of(opponent)).play_one(top.that("event"), optional=True)


def _your_bounty_leaves_play(do: Do, loss: Discarded) -> bool:
    return loss.origin == "play" and loss.holder is do.you and loss.card.has("bounty")


@card("SoH 38", "After a bounty of yours is discarded from play, you may take it into your hand.")
@after(Discarded, _your_bounty_leaves_play)
def four_lom(do: Do, loss: Discarded) -> None:
    if do.may(loss.card in do.discard_pile):
        do.return_to_hand(loss.card)


@card(
    "SoH 39",
    "Power action: resolve a bounty hunter die of yours that shows ranged or melee damage, against "
    "any number of the characters with a bounty on them.",
)
@power_action
def ig_88(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice.that("bounty hunter"), "ranged", "melee")):
        wanted = do.choose_cards(do.characters.carrying("bounty"))
        do.resolve(die, "ranged", "melee", against=wanted)


jango_fett = card(
    "SoH 40",
    "Equipment on him does not count toward his upgrade limit. After the first time each round "
    "that you play an equipment on him, you may gain 1 resource.",
    sets(
        stats.COUNTS_TOWARD_LIMIT,
        False,
        lambda do, upgrade: upgrade.host is do.this and upgrade.has("equipment"),
    ),
    after(Played, when.first_each_round(when.you_play_on_this("equipment")))(may_gain_one),
)


@card(
    "SoH 41",
    "Special: either gain 1 resource, or take a bounty of yours, trigger its ability for after its "
    "attached character is defeated, and discard it.",
)
@special
def zuckuss(do: Do) -> None:
    bounties = do.my_cards.that("bounty")
    rewards = {b: do.after_abilities(b, Defeated, when.attached_character) for b in bounties}
    if do.either("gain 1 resource", "collect a bounty"):
        do.gain(1)
    elif (bounty := do.choose(bounties.where(rewards.get))) and bounty.host:
        do.trigger(bounty, rewards[bounty], Defeated(do, bounty.host))
        discard_this_from_play(do.of_card(bounty))


@card(
    "SoH 56",
    "You cannot play Blue abilities on him. After you activate him, you may turn a die of yours to "
    "the first side listed on its card. If you spot C-3PO, it is any side instead.",
    NO_BLUE_ABILITIES,
)
@after(Activated, when.you_activate_this)
def r2_d2(do: Do, _: Activated) -> None:
    if do.spot().titled("C-3PO"):
        do.turn(do.may_choose(do.my_dice))
    else:
        do.turn_to_face(do.may_choose(do.my_dice.where(lambda die: die.face != 0)), 0)


def _reach_through_the_force(do: Do) -> None:
    if do.either("reroll a character die", "turn a villain character die to a value of 0"):
        reroll_one(do, do.dice.that("character"))
    else:
        turn_one(do, do.dice.that("villain", "character"), value=0)


@card(
    "SoH 57",
    "Power action: either reroll any character die, or turn a villain's character die to a value "
    "of 0. Special: give a character 2 shields. Then, if it has 3 or more, her die is rerolled "
    "instead of being removed.",
    power_action(_reach_through_the_force),
)
@special
def rey(do: Do) -> None:
    character = do.choose(do.characters)
    if character and do.give_shields(character, 2) and character.shields >= 3:
        do.reroll_instead()


yoda = card(
    "SoH 58",
    "His shield limit is 3 higher. His shields can be used to block damage that an apprentice "
    "character is dealt.",
    adds(stats.SHIELD_LIMIT, 3, is_this),
    lends_shields(lambda do: do.this, "apprentice"),
)


@card(
    "SoH 59",
    "Needs a Jedi on the team. Power action: play a Blue upgrade on it from your hand for 1 less.",
    team_has("a Jedi", "jedi"),
)
@power_action
def youngling(do: Do) -> None:
    do.play_one(do.playable_hand.that("blue", "upgrade"), [do.this], discount=1)


@card(
    "SoH 75",
    "After she is defeated, you may ready any vehicle. Special: either gain 1 resource, or play a "
    "vehicle from your hand for 2 less.",
    after(Defeated, when.this_card)(
        lambda do, _: do.ready(do.may_choose(do.cards.that("vehicle").exhausted))
    ),
)
@special
def amilyn_holdo(do: Do) -> None:
    if do.either("gain 1 resource", "play a vehicle"):
        do.gain(1)
    else:
        do.play_one(do.playable_hand.that("vehicle"), discount=2)


@card(
    "SoH 76",
    "The first title that you play in a round costs 1 less. Special: choose a subtype, and reroll "
    "any number of the dice that have it. You may turn one of them to any side.",
    adds(stats.COST, -1, when.first_each_round(when.you_play("title"))),
)
@special
def bail_organa(do: Do) -> None:
    dice = do.choose_dice(other_dice(do, do.dice).that(do.choose_word(SUBTYPES)))
    do.reroll(dice)
    do.turn(do.may_choose(dice.in_pool))


@card(
    "SoH 77",
    "After you activate him, you may resolve a die of yours. Its value is 1 higher if you either "
    "spend 1 resource or spot R2-D2.",
)
@after(Activated, when.you_activate_this)
def c_3po(do: Do, _: Activated) -> None:
    if die := do.may_choose(do.resolvable(do.my_dice)):
        if do.either("spend 1 resource", "spot R2-D2"):
            helped = bool(do.spend(1))
        else:
            helped = bool(do.spot().titled("R2-D2"))
        do.resolve(die, bonus=int(helped))


@card("SoH 78", "After you activate it, you may deal any ready character 1 damage.")
@after(Activated, when.you_activate_this)
def hoth_trooper(do: Do, _: Activated) -> None:
    do.deal(do.may_choose(do.open_to(None).ready), 1)


@card(
    "SoH 93",
    "After setup, a set-aside Ewok Warrior (SoH 95) joins your team. Special: deal an opponent 2 "
    "indirect damage, or 3 instead if you spot 4 Ewoks.",
    after(SetupEnded)(lambda do, _: do.put_into_play(set_aside_copies(do, "SoH 95"))),
    refers_to("SoH 95"),
)
@special
def chief_chirpa(do: Do) -> None:
    do.deal_indirect(3 if len(do.spot("ewok")) >= 4 else 2, do.opponent())


@card("SoH 94", "Power action: play a mod on him out of your hand or discard pile, for 1 less.")
@power_action
def chopper(do: Do) -> None:
    mods = do.playable_hand.plus(do.discard_pile).that("mod")
    do.assuming(IGNORING_MODIFY).play_one(mods, [do.this], discount=1)


ewok_warrior = card(
    "SoH 95",
    "Needs a unique Ewok on the team. After you activate it, you may deal an opponent 1 indirect "
    "damage.",
    team_has("a unique Ewok", "unique", "ewok"),
    after(Activated, when.you_activate_this)(may_deal_one_indirect),
)


@card(
    "SoH 96",
    "Power action: turn a scoundrel die of yours from a resource to any side. If that is a Wookiee "
    "die, you may resolve it for free.",
)
@power_action
def han_solo(do: Do) -> None:
    die = turn_one(do, do.my_dice.that("scoundrel").showing("resource"))
    if die and die.has("wookiee"):
        do.may_resolve(die, free=True)


@card("SoH 97", "After you activate him, you may play a trap out of your hand or discard pile.")
@after(Activated, when.you_activate_this)
def wicket(do: Do, _: Activated) -> None:
    do.play_one(do.playable_hand.plus(do.discard_pile).that("trap"), optional=True)
