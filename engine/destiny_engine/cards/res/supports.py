"""Resurgence supports."""

from destiny_engine.dsl import (
    AMBUSH,
    CAN_BE_ACTIVATED,
    FULL_PRICE,
    NOT_A_MODIFIER,
    SYMBOLS,
    Activated,
    Defeated,
    Discarded,
    Do,
    Effect,
    Event,
    Played,
    Removed,
    Resolved,
    Revealed,
    Rolled,
    TokensChanged,
    action,
    after,
    after_claiming_or_taking,
    before,
    cannot,
    card,
    carries_one,
    carry_out,
    discard_this_from_play,
    discarded_at_damage,
    gives_piloting,
    has_more_dice,
    is_this,
    power_action,
    refers_to,
    remove_one,
    roll_die_of,
    set_aside_copies,
    sets,
    special,
    spend_from_this,
    stats,
    turn_one,
    turnable,
    when,
)


@card(
    "RES 9",
    "After an opponent activates a character, you may discard this from play to turn a character "
    "die of that character to a blank.",
)
@after(Activated, when.opponent_activates("character"))
def corruption(do: Do, activation: Activated) -> None:
    dice = turnable(do, activation.card.dice, "blank")
    if do.may(do.this.in_play, leads_to=dice) and discard_this_from_play(do):
        turn_one(do, dice, "blank")


@card(
    "RES 10",
    "Before a witch of yours is defeated, you may spot a curse to set this aside. Then a set-aside "
    "Nightsister Zombie joins your team, and gains one of that witch's character dice.",
    refers_to("SoH 4"),
)
@before(Defeated, lambda do, defeat: defeat.controller is do.you and defeat.card.has("witch"))
def nightsister_fortress(do: Do, defeat: Defeated) -> None:
    if do.may(do.this.in_play and do.spot("curse")) and do.set_aside(do.this):
        for zombie in do.put_into_play(set_aside_copies(do, "SoH 4")).items:
            do.give_dice(do.choose(defeat.card.dice), zombie)


aldhani_outpost = card(
    "RES 23",
    "Melee and ranged damage can be dealt to it as to a character. It is discarded once it has 6 "
    "damage, and cannot be discarded from play before that.",
    sets(stats.OPEN_TO, ("melee", "ranged"), is_this),
    cannot(Discarded, when.this_card, lambda do, _: do.this.damage < 6),
    discarded_at_damage(6),
)


def _catch_in_tractor_beams(do: Do, _: Played) -> None:
    if do.may():
        do.exhaust(do.choose(do.their_cards.that("support").ready))
        do.lose(1, do.opponent())


def _launch_a_vehicle(do: Do) -> None:
    if play := do.play_one(
        do.playable_hand.plus(do.discard_pile).that("vehicle"), discount=1, wait=True
    ):
        roll_die_of(do, play.card)


arrestor_cruiser = card(
    "RES 24",
    "After you play it, you may both exhaust a support of an opponent's and make an opponent lose "
    "1 resource. Special: play a vehicle for 1 less from your hand or discard pile, and roll in "
    "its die if you can. Special: give 3 shields to a leader character.",
    after(Played, when.you_play_this)(_catch_in_tractor_beams),
    special(_launch_a_vehicle),
    special(lambda do: do.give_shields(do.choose(do.characters.that("leader")), 3)),
)


@card(
    "RES 25",
    "After a card is revealed from any hand or deck, you may exhaust it to roll in a set-aside "
    "ISB Agent die. Then deal an opponent 1 indirect damage.",
    refers_to("FA 14"),
)
@after(Revealed, lambda do, reveal: reveal.origin in ("hand", "deck"))
def isb_central_office(do: Do, _: Revealed) -> None:
    if do.may_exhaust() and do.roll_spare("FA 14"):
        do.deal_indirect(1, do.opponent())


def _call_up_conscripts(do: Do, _: Activated) -> None:
    if do.may(do.this.resources and do.spare_dice("CONV 134")):
        do.roll_spare("CONV 134", min(2, do.this.resources))


pre_mor_enforcers = card(
    "RES 26",
    "After you activate it, you may roll in a set-aside Conscript Squad die for each resource on "
    "it, 2 at most. Power action: spot a leader to put 1 resource on it.",
    after(Activated, when.you_activate_this)(_call_up_conscripts),
    refers_to("CONV 134"),
    power_action(lambda do: do.spot("leader") and do.place(do.this, resources=1)),
)


def _overheat(do: Do, _: Resolved) -> None:
    do.place(do.this, damage=1)
    do.deal_indirect(min(3, do.this.damage), do.opponent())


annihilator_droid = card(
    "RES 38",
    "After you resolve its die, put 1 damage on it, and deal an opponent 1 indirect damage for "
    "each damage on it, 3 at most. Power action: roll in its die.",
    after(Resolved, when.by_you, when.this_die).each_die(_overheat),
    power_action(lambda do: roll_die_of(do, do.this)),
)


@card(
    "RES 39",
    "After you roll its die into your pool, deal an opponent 1 indirect damage. Special: either "
    "give 1 shield to a character, or pay for and play a Yellow event from your discard pile and "
    "set that event aside.",
    after(Rolled, when.by_you, when.this_die, lambda do, r: r.pool is do.you and not r.reroll)(
        lambda do, _: do.deal_indirect(1, do.opponent())
    ),
)
@special
def c_21_highsinger(do: Do) -> None:
    if do.either("give 1 shield", "play a Yellow event"):
        do.give_shields(do.choose(do.characters), 1)
    elif play := do.play_one(do.discard_pile.that("yellow", "event"), wait=True):
        do.set_aside(play.card)


@card(
    "RES 40",
    "It can be activated. After you activate it, you may spot 2 dice of yours with one symbol to "
    "gain 1 resource. Then you may deal an opponent 1 indirect damage or, if you spot Jabba the "
    "Hutt, deal a character 1 damage instead.",
    CAN_BE_ACTIVATED,
)
@after(Activated, when.you_activate_this)
def salacious_b_crumb(do: Do, _: Activated) -> None:
    pair = any(len(do.my_dice.showing(symbol)) > 1 for symbol in SYMBOLS)
    if do.may(pair) and do.gain(1):
        if do.spot().titled("Jabba the Hutt"):
            do.deal(do.may_choose(do.open_to(None)), 1)
        elif do.may():
            do.deal_indirect(1, do.opponent())


the_khetanna = card(
    "RES 41",
    "After its die is removed, you may reroll any die. Power action: resolve a modifier die of "
    "yours as though it had no plus.",
    after(Removed, when.this_die)(lambda do, _: do.reroll(do.may_choose(do.dice))),
    power_action(lambda do: do.assuming(NOT_A_MODIFIER).resolve_one(do.my_dice.modifiers)),
)


@card("RES 52", "After you activate it, you may activate any Jedi.")
@after(Activated, when.you_activate_this)
def dc0052_speeder(do: Do, _: Activated) -> None:
    do.activate(do.may_choose(do.activatable(do.cards.that("jedi"))))


@card(
    "RES 53",
    "After you resolve a shield die of yours, you may exhaust it to reveal your top 3 cards. Then "
    "you may take one of them into hand, and the rest go under your deck in any order.",
)
@after(Resolved, when.you_resolve("shield"), lambda do, way: way.pool is do.you)
def jedi_archives(do: Do, _: Resolved) -> None:
    top = do.deck.first(3)
    if do.may_exhaust() and do.reveal(top):
        do.return_to_hand(kept := do.may_choose(top))
        do.put_on_bottom(do.in_any_order(top.other_than(kept)))


def _dock(do: Do) -> None:
    vehicles = do.my_cards.that("vehicle", "support").other_than(do.this)
    do.become(do.choose(vehicles.where(lambda each: not each.elite)), "upgrade", do.this)


home_one = card(
    "RES 65",
    "Its cost cannot be decreased. Power action: a non-elite vehicle support of yours becomes a "
    "mod upgrade on it. Power action: a vehicle attached to it becomes a support.",
    FULL_PRICE,
    power_action(_dock),
    power_action(lambda do: do.become(do.choose(do.this.upgrades.that("vehicle")), "support")),
)


jetpack_trooper = card(
    "RES 66",
    "Ambush. An opponent cannot remove its die while none of their characters is ready.",
    AMBUSH,
    cannot(Removed, when.this_die, when.by_opponent, lambda _, e: not e.by.you.characters.ready),
)


@card(
    "RES 67",
    "A Luthen Rael of yours has Piloting. After you resolve its die, put 1 resource on it. Then "
    "you may remove a die whose value equals the resources on it.",
    gives_piloting("Luthen Rael"),
)
@after(Resolved, when.by_you, when.this_die).each_die
def luthens_haulcraft(do: Do, _: Resolved) -> None:
    if do.place(do.this, resources=1):
        do.remove(do.may_choose(do.dice.with_value(do.this.resources)))


@card(
    "RES 68", "After you resolve its die, you may put a card from hand under your deck to draw 1."
)
@after(Resolved, when.by_you, when.this_die).each_die
def marauder(do: Do, _: Resolved) -> None:
    if do.put_on_bottom(do.may_choose(do.hand)):
        do.draw()


alliance_pathfinders = card(
    "RES 79",
    "After you resolve its die, put 1 resource on it. Power action: remove 2 resources from it to "
    "ready it.",
    after(Resolved, when.by_you, when.this_die).each_die(
        lambda do, _: do.place(do.this, resources=1)
    ),
    power_action(lambda do: spend_from_this(do, 2) and do.ready(do.this)),
)


@card(
    "RES 80",
    "After you remove any resources from a card in play, you may deal an opponent 1 indirect "
    "damage. Then you may spot Maarva Andor or Cassian Andor, and exhaust this, to give 1 shield "
    "to a character.",
)
@after(TokensChanged, when.by_you, lambda _, e: e.token == "resources" and e.amount < 0)
def b2emo(do: Do, _: TokensChanged) -> None:
    dealt = do.may() and do.deal_indirect(1, do.opponent())
    if dealt and do.may_exhaust(do.spot().titled("Cassian Andor", "Maarva Andor")):
        do.give_shields(do.choose(do.characters), 1)


def _swoop_in(do: Do, _: Activated) -> None:
    do.remove(do.may_choose(do.dice, has_more_dice(do) or do.spot().titled("Enfys Nest")))


@card(
    "RES 81",
    "After you activate it, you may remove a die if your pool has more dice than an opponent's, or "
    "you spot Enfys Nest. Special: from cards of yours, roll in one character die and one upgrade "
    "die.",
    after(Activated, when.you_activate_this)(_swoop_in),
)
@special
def cloud_riders(do: Do) -> None:
    waiting = do.my_cards.dice.on_card
    chosen = [do.choose(waiting.that("character")), do.choose(waiting.that("upgrade"))]
    do.roll(die for die in chosen if die)


@card("RES 82", "After you activate it, if it has an upgrade, you may deal a character 1 damage.")
@after(Activated, when.you_activate_this)
def partisan_x_wing(do: Do, _: Activated) -> None:
    if do.this.upgrades:
        do.deal(do.may_choose(do.open_to(None)), 1)


def _sound_the_anvil(do: Do) -> None:
    if remove_one(do, do.my_dice.showing("blank")):
        do.discard_top(1, do.player())


@card(
    "RES 86",
    "Action: exhaust it to do one of these. Resolve a discard die of yours as ranged damage; give "
    "1 shield to a partisan; or remove a blank of yours to discard any deck's top card.",
)
@action
def daughters_of_ferrix(do: Do) -> None:
    options: dict[str, Effect] = {
        "resolve a die": lambda do: do.resolve_one(do.my_dice.showing("discard"), as_if="ranged"),
        "give 1 shield": lambda do: do.give_shields(do.choose(do.characters.that("partisan")), 1),
        "remove a blank": _sound_the_anvil,
    }
    if do.exhaust(do.this):
        carry_out(do, options)


@card(
    "RES 90",
    "You may play Blue ability upgrades on it, or move them to or from it, as if it were a Blue "
    "character with room for 1 upgrade. Special: roll in the die of an upgrade on it. You may "
    "move a Blue ability upgrade to it from a character of yours.",
    *carries_one("blue", "ability", as_character="blue"),
)
@special
def vergence(do: Do) -> None:
    if upgrade := do.choose(do.this.upgrades):
        roll_die_of(do, upgrade)
    do.move(do.may_choose(do.my_characters.upgrades.that("blue", "ability")), do.this)


def _strike_first(do: Do, _: Event) -> None:
    able = do.this.in_play and do.can_spend(1)
    if do.may(able, leads_to=do.their_dice) and do.spend(1) and discard_this_from_play(do):
        remove_one(do, do.their_dice)


preemptive_defense = card(
    "RES 98",
    "After you play it, give 1 shield to a character. After you claim the battlefield or take "
    "control of it, you may spend 1 resource and discard this from play to remove a die of an "
    "opponent's.",
    after(Played, when.you_play_this)(lambda do, _: do.give_shields(do.choose(do.characters), 1)),
    *after_claiming_or_taking(_strike_first),
)


@card(
    "RES 107",
    "Ambush. Power action: if it is a support, it becomes an upgrade on a character of yours, and "
    "any upgrades on it are discarded.",
    AMBUSH,
)
@power_action
def skyblade_swoop_bike(do: Do) -> None:
    if do.this.has("support") and (rider := do.choose(do.my_characters)):
        do.become(do.this, "upgrade", rider)
