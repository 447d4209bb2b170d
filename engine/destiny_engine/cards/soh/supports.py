"""Spark of Hope supports."""

from destiny_engine.dsl import (
    Activated,
    Card,
    Defeated,
    Die,
    Discarded,
    Do,
    EntersWith,
    EventResolved,
    Lost,
    ModifiesAny,
    PhaseBegan,
    Played,
    Removed,
    Resolved,
    Symbol,
    action,
    action_if,
    adds,
    after,
    before,
    cannot,
    card,
    choose_different_symbols,
    die_costs_less,
    discard_this_from_play,
    discarded_if,
    grants_trait,
    instead,
    may_activate_this,
    may_place_resource,
    may_resolve_this_die,
    pick_this_die,
    power_action,
    refers_to,
    remove_any_shields,
    remove_one,
    remove_this_die,
    roll_die_of,
    set_aside_copies,
    special,
    spend_from_this,
    stats,
    turn_one,
    when,
    works_from,
)


@card(
    "SoH 16",
    "Before an event of an opponent's takes effect, you may return this to its owner's hand. Then "
    "gain 1 resource, or 2 instead if you spot Maul.",
)
@before(EventResolved, when.by_opponent)
def scimitar(do: Do, _: EventResolved) -> None:
    if do.may(do.this.in_play) and do.return_to_hand(do.this):
        do.gain(2 if do.spot().titled("Maul") else 1)


def _copies_a_noted_card(do: Do, play: Played) -> bool:
    return any(isinstance(each, Card) and play.card.titled(each.title) for each in do.this.notes)


def _anticipate(do: Do, _: Played) -> None:
    if not do.may():
        return
    if do.either("gain 1 resource", "remove a die"):
        do.gain(1)
    else:
        remove_one(do, do.dice)


@card(
    "SoH 31",
    "After any player plays a copy of a card that this has set aside, you may either gain 1 "
    "resource or remove any die. Special: look at the hand of an opponent, and set aside one card "
    "in it. Gain 1 action.",
    after(Played, _copies_a_noted_card)(_anticipate),
)
@special
def cultural_records(do: Do) -> None:
    for studied in do.set_aside(do.choose(do.look_at(do.opponent().hand))).items:
        do.note(*do.this.notes, studied)
    do.gain_actions(1)


@card(
    "SoH 32",
    "After the upkeep phase begins, every player but the battlefield's controller is dealt 2 "
    "indirect damage, you included.",
)
@after(PhaseBegan, when.upkeep_phase)
def hostile_territory(do: Do, _: PhaseBegan) -> None:
    for each in do.in_turn_order:
        if not each.has_battlefield:
            do.deal_indirect(2, each.you)


separatist_embargo = card(
    "SoH 33",
    "After you play it, name a card. No player can play a copy of that card.",
    after(Played, when.you_play_this)(lambda do, _: do.note(do.name_a_card())),
    cannot(Played, _copies_a_noted_card),
)


def _release_the_charge(do: Do, way: Resolved) -> None:
    if do.may(do.this.resources):
        way.bonus += do.place(do.this, resources=-do.this.resources).amount


@card(
    "SoH 34",
    "Before you resolve its die, you may remove all the resources on it to add that many to the "
    "value. Power action: put 1 resource on it, and spend up to 4 to put those on it too.",
    before(Resolved, when.by_you, when.this_die).each_die(_release_the_charge),
)
@power_action
def superlaser_siege_cannon(do: Do) -> None:
    do.place(do.this, resources=1)
    spent = do.spend(do.choose_number(min(4, do.you.resources)))
    do.place(do.this, resources=spent.amount)


@card(
    "SoH 46",
    "The downgrade limit of every opponent's character is 1 higher. After you play a bounty, you "
    "may activate a bounty hunter of yours.",
    adds(stats.DOWNGRADE_LIMIT, 1, lambda do, host: host in do.their_characters),
)
@after(Played, when.you_play("bounty"))
def bounty_hunters_guild(do: Do, _: Played) -> None:
    do.activate(do.may_choose(do.activatable(do.my_cards.that("bounty hunter"))))


ig_2000 = card(
    "SoH 47",
    "While you control a bounty hunter, this is one too. While you control IG-88, the cost on its "
    "die is 1 less.",
    grants_trait(
        "bounty hunter", lambda do, each: each is do.this and do.my_cards.that("bounty hunter")
    ),
    die_costs_less(lambda do: 1 if do.my_cards.titled("IG-88") else 0),
)


def _opposing_gear_leaves_play(do: Do, event: Discarded) -> bool:
    gear = event.card.has("upgrade", "equipment") or event.card.has("upgrade", "weapon")
    return gear and event.origin == "play" and do.you.opposes(event.holder)


@card(
    "SoH 48",
    "Before a weapon or equipment upgrade of an opponent's would be discarded from play, you may "
    "instead discard this to take control of that upgrade, and move it to a bounty hunter "
    "character of yours.",
)
@instead(Discarded, _opposing_gear_leaves_play)
def impound(do: Do, event: Discarded) -> None:
    hunter = do.may_choose(do.my_characters.that("bounty hunter"), do.this.in_play)
    if hunter and do.discard(do.this):
        event.cancel()
        do.move(event.card, hunter)


@card(
    "SoH 49",
    "After you activate a bounty hunter, you may activate this too. Then you may spot 4-LOM to "
    "reroll its die, and you may spot Zuckuss to resolve its die.",
)
@after(Activated, when.you_activate("bounty hunter"))
def mist_hunter(do: Do, _: Activated) -> None:
    if do.may(do.activatable([do.this])) and do.activate(do.this):
        if do.may(do.spot().titled("4-LOM") and do.this_dice):
            do.reroll(pick_this_die(do, do.this_dice))
        if do.spot().titled("Zuckuss"):
            may_resolve_this_die(do)


@card(
    "SoH 50",
    "Action, only if the battlefield is not under your control: exhaust this to take 1 resource "
    "off an opponent who has 3 or more.",
)
@action_if(lambda do: not do.has_battlefield)
def predatory_banker(do: Do) -> None:
    wealthy = [opponent for opponent in do.you.opponents if opponent.resources >= 3]
    if do.exhaust(do.this) and (debtor := do.choose(wealthy)):
        do.take(1, debtor)


def _your_apprentice_or_jedi_die(do: Do, removal: Removed) -> bool:
    return removal.pool is do.you and (removal.die.has("apprentice") or removal.die.has("jedi"))


@card(
    "SoH 68",
    "After an apprentice or Jedi die of yours is removed by an opponent's effect, you may exhaust "
    "this to roll that die back in.",
)
@after(Removed, when.opponents_effect, _your_apprentice_or_jedi_die)
def caretaker_village(do: Do, removal: Removed) -> None:
    die = removal.die
    # A set-aside die can come back, but not one that has left play with its card.
    if do.may_exhaust(not die.pool and (die.card is None or die.card.in_play)):
        do.roll(die)


@card(
    "SoH 69",
    "After you play a Blue upgrade onto an apprentice, you may activate him. Then, if the upgrade "
    "is a weapon, you may roll in its die.",
)
@after(
    Played,
    when.you_play("blue", "upgrade"),
    lambda _, play: play.host and play.host.has("apprentice"),
)
def professor_huyang(do: Do, play: Played) -> None:
    activated = do.may(do.activatable([do.this])) and do.activate(do.this)
    if activated and do.may(play.card.has("weapon") and play.card.dice.on_card):
        roll_die_of(do, play.card)


@card(
    "SoH 70",
    "It is discarded from play if you control Qui-Gon Jinn. Special: shuffle it into the deck of "
    "its owner to give any character 1 shield. Then remove as many shields as you like from your "
    "characters, to deal one character that much damage.",
    discarded_if(lambda do: do.my_cards.titled("Qui-Gon Jinn")),
)
@special
def qui_gon_jinns_spirit(do: Do) -> None:
    departed = do.this.in_play and do.shuffle_in(do.this, do.this.owner)
    shielded = departed and do.give_shields(do.choose(do.characters), 1)
    if shielded and (removed := remove_any_shields(do, do.my_characters).amount):
        do.deal_to_one(removed)


@card(
    "SoH 71",
    "It has 3 resources on it as it enters play. Action: exhaust it, take 1 resource off it and "
    "spot a Jedi, to turn any apprentice die to any side.",
    EntersWith(resources=3),
)
@action
def three_lessons(do: Do) -> None:
    if do.exhaust(do.this) and spend_from_this(do, 1) and do.spot("jedi"):
        turn_one(do, do.dice.that("apprentice"))


b_wing = card(
    "SoH 86",
    "After the action phase begins, you may activate it.",
    after(PhaseBegan, when.action_phase)(may_activate_this),
)


def _your_vehicle_leaves_play(do: Do, loss: Discarded) -> bool:
    return loss.origin == "play" and loss.holder is do.you and loss.card.has("vehicle")


@card(
    "SoH 87",
    "After a character of yours is defeated, or a vehicle of yours is discarded from play, you may "
    "put 1 resource on this. Action: take 1 resource off it to turn any die to any side.",
    after(Defeated, lambda do, defeat: defeat.controller is do.you)(may_place_resource),
    after(Discarded, _your_vehicle_leaves_play)(may_place_resource),
)
@action
def firm_resolve(do: Do) -> None:
    if spend_from_this(do, 1):
        turn_one(do, do.dice)


@card("SoH 88", "Special: heal a character by 1, and discard a downgrade from that character.")
@special
def gh_7_droid(do: Do) -> None:
    if patient := do.choose(do.characters):
        do.heal(patient, 1)
        do.discard(do.choose(patient.downgrades))


@card("SoH 89", "Action: remove its die to remove any die that shows the same value.")
@action
def resistance_trench_fighters(do: Do) -> None:
    if removed := remove_this_die(do):
        remove_one(do, do.dice.with_value(removed.value))


@card(
    "SoH 105",
    "Special: a set-aside Ewok Warrior (SoH 95) joins your team. Unless you spend 3 resources, "
    "discard this from play.",
    refers_to("SoH 95"),
)
@special
def chief_chirpas_hut(do: Do) -> None:
    do.put_into_play(set_aside_copies(do, "SoH 95"))
    if not do.may_spend(3):
        discard_this_from_play(do)


@card(
    "SoH 106",
    "After you resolve his die as melee damage, you may ready him if that has just defeated one or "
    "more characters.",
)
@after(Resolved, when.this_die, when.you_resolve("melee"))
def mr_bones(do: Do, way: Resolved) -> None:
    fallen = [defeat for defeat in do.history(Defeated, "action") if defeat.by.resolution is way]
    if do.may(fallen and do.this.exhausted):
        do.ready(do.this)


@card(
    "SoH 120",
    "Action: exhaust it and spot 2 Blue characters, to turn a character die of one of them to a "
    "symbol that a character die of the other shows.",
)
@action
def force_connection(do: Do) -> None:
    blue = do.spot("blue", "character")
    if not do.exhaust(do.this) or len(blue) < 2:
        return
    pair = do.choose_cards(blue, 2, 2)

    def symbols(die: Die) -> list[Symbol]:
        return pair.other_than(die.card).dice.symbols

    able = pair.dice.in_pool.where(lambda die: symbols(die) and do.faces(die, *symbols(die)))
    if die := do.choose(able):
        do.turn(die, *symbols(die))


@card(
    "SoH 121",
    "Action: discard it from play, and remove 5 dice of yours: one each that shows melee, a "
    "shield, a resource, a special and a blank. Then play up to 3 upgrades for free, out of your "
    "hand, your discard pile or both.",
)
@action
def mysteries_of_the_force(do: Do) -> None:
    discarded = discard_this_from_play(do)
    dice = do.my_dice.showing("melee", "shield", "resource", "special", "blank")
    count = len(dice.symbols)
    chosen = choose_different_symbols(do, dice, count)
    if do.remove(chosen).at_least(5) and discarded:
        upgrades = do.playable(do.playable_hand.plus(do.discard_pile).that("upgrade"), free=True)
        for upgrade in do.choose_some(upgrades, 0, 3, ordered=True):
            do.play(upgrade, free=True)


at_rt = card(
    "SoH 134",
    "Its plus sides add to a trooper die of yours, whatever symbol that shows.",
    ModifiesAny(lambda do, die: die.has("trooper") and die.controller is do.you),
)


@card("SoH 135", "After you play it, you may remove any scoundrel die.")
@after(Played, when.you_play_this)
def coruscant_police(do: Do, _: Played) -> None:
    do.remove(do.may_choose(do.dice.that("scoundrel")))


def _report_for_duty(do: Do, _: Discarded) -> None:
    if do.may(do.this in do.playable(do.discard_pile, free=True)):
        do.play(do.this, free=True)


def _from_hand(do: Do, loss: Discarded) -> bool:
    return loss.origin == "hand"


canto_bight_security = card(
    "SoH 150",
    "After an opponent's effect discards it from your hand, you may play it for free.",
    works_from(
        after(Discarded, when.this_card, _from_hand, when.opponents_effect)(_report_for_duty),
        "discard",
    ),
)


@card(
    "SoH 151",
    "After you lose 1 or more resources to an opponent's effect, you may activate it to deal that "
    "opponent 1 indirect damage.",
)
@after(Lost, when.opponents_effect, when.about_you)
def mining_guild_tie_fighter(do: Do, event: Lost) -> None:
    if do.may(do.this.ready) and do.activate(do.this):
        do.deal_indirect(1, event.by.author)
