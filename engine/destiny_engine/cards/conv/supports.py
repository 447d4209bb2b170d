"""Convergence supports."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    Activated,
    Defeated,
    Die,
    Discount,
    Do,
    Played,
    Removed,
    Resolved,
    Rolled,
    action,
    action_for,
    after,
    anyone,
    before,
    cannot,
    card,
    die_costs_less,
    discard_this_from_play,
    discarded_if,
    fetch,
    has_more_dice,
    may_activate_this,
    printed,
    refers_to,
    reroll_one,
    resolve_or_remove,
    roll_one,
    special,
    when,
)


def _spend_the_lore(do: Do) -> bool:
    discarded = discard_this_from_play(do)
    if discarded and do.may(do.spot("sith")):
        do.draw()
    return discarded


forbidden_lore = card(
    "CONV 12",
    "Before you play a Blue ability, you may discard this to make the ability cost 1 less. Then "
    "you may draw a card if you spot a Sith.",
    Discount(1, when.you_play("blue", "ability"), _spend_the_lore),
)


@card(
    "CONV 13",
    "After you activate Palpatine, you may activate this. Special: discard this to deal an "
    "opponent 4 indirect damage.",
    after(Activated, when.by_you, lambda _, e: e.card.titled("Palpatine"))(may_activate_this),
)
@special
def imperialis(do: Do) -> None:
    if discard_this_from_play(do):
        do.deal_indirect(4, do.opponent())


@card(
    "CONV 29",
    "Special: deal 3 damage to every character, yours too, except droids and General Grievous.",
)
@special
def defoliator_tank(do: Do) -> None:
    do.deal(do.characters.without("droid").where(lambda c: not c.titled("General Grievous")), 3)


@card("CONV 30", "After you activate it, you may turn a trooper die of yours to any side.")
@after(Activated, when.you_activate_this)
def imperial_officer(do: Do, _: Activated) -> None:
    do.turn(do.may_choose(do.my_dice.that("trooper")))


@card(
    "CONV 31",
    "After you activate it, roll in 1 set-aside First Order Stormtrooper (CONV 20) die, or 2 "
    "instead if you spot a leader. They are set aside again after being resolved or removed.",
    refers_to("AW 2"),
)
@after(Activated, when.you_activate_this)
def megablaster_troopers(do: Do, _: Activated) -> None:
    do.roll_spare("AW 2", 2 if do.spot("leader") else 1)


stap_droid = card("CONV 32", "Ambush.", AMBUSH)


@card(
    "CONV 47",
    "Action: exhaust it to search your deck, reveal a bounty there and take it into hand. Shuffle "
    "the deck.",
)
@action
def bounty_board(do: Do) -> None:
    if do.exhaust(do.this):
        fetch(do, "bounty")
        do.shuffle()


@card(
    "CONV 48",
    "After an opponent's character is defeated with a bounty on it, you may ready this and, if "
    "you spot Dengar, may activate this.",
)
@after(Defeated, when.opposing_character, lambda _, defeat: defeat.attachments.that("bounty"))
def punishing_one(do: Do, defeat: Defeated) -> None:
    if do.may(do.this.exhausted):
        do.ready(do.this)
    if do.spot().titled("Dengar"):
        may_activate_this(do, defeat)


@card(
    "CONV 53",
    "After you roll its die into your pool, though not after a reroll, you may deal any character "
    "1 damage.",
)
@after(Rolled, when.this_die, when.by_you, lambda do, roll: roll.pool is do.you and not roll.reroll)
def assassin_droid(do: Do, _: Rolled) -> None:
    do.deal(do.may_choose(do.open_to(None)), 1)


@card(
    "CONV 65",
    "After you activate it, if you spot Obi-Wan Kenobi, you may turn a die of yours from a blank "
    "to any side.",
)
@after(Activated, when.you_activate_this)
def obi_wan_kenobis_interceptor(do: Do, _: Activated) -> None:
    do.turn(do.may_choose(do.my_dice.showing("blank"), able=do.spot().titled("Obi-Wan Kenobi")))


@card(
    "CONV 66", "Action: exhaust it to choose any other player. Then you and they draw 1 card each."
)
@action
def uneti_force_tree(do: Do) -> None:
    if do.exhaust(do.this):
        others = [player for player in do.players if player is not do.you]
        partner = do.choose(others) if len(others) > 1 else others[0]
        do.draw()
        do.draw(1, partner)


@card(
    "CONV 67",
    "It is discarded if you have Yoda in play. Special: shuffle it into its owner's deck to deal "
    "any character 3 unblockable damage.",
    discarded_if(lambda do: do.my_cards.titled("Yoda")),
)
@special
def yodas_spirit(do: Do) -> None:
    if do.this.in_play and do.shuffle_in(do.this, do.this.owner):
        do.deal_to_one(3, unblockable=True)


@card(
    "CONV 82",
    "After you activate it, you may discard 1 card from hand to resolve as many of its own and its "
    "upgrades' dice as you like, in any order.",
)
@after(Activated, when.you_activate_this)
def a_wing(do: Do, _: Activated) -> None:
    if do.discard(do.may_choose(do.hand)):
        do.resolve_many(lambda: do.this.all_dice)


def _is_third_die(do: Do, _: Resolved) -> bool:
    return sum(len(way.dice) for way in do.history(Resolved, "turn") if when.by_you(do, way)) >= 3


@card(
    "CONV 83",
    "After you resolve a die, if that makes at least 3 for you this turn, you may exhaust this to "
    "deal any character 1 damage.",
)
@after(Resolved, when.by_you, _is_third_die)
def concerted_effort(do: Do, _: Resolved) -> None:
    if do.may_exhaust():
        do.deal_to_one(1)


def _land_trooper(do: Do) -> Die | None:
    do.reroll_instead()
    return roll_one(do, do.my_cards.dice.that("trooper").on_card)


@card(
    "CONV 84",
    "Special: roll in a trooper die off a card of yours in play, and resolve it or, if you cannot, "
    "remove it. This die is rerolled instead of being removed.",
)
@special
def laat_gunship(do: Do) -> None:
    resolve_or_remove(do, _land_trooper(do))


laat_gunship_as_printed = printed(
    "CONV 84",
    "Special: roll in a trooper die off a card of yours in play. This die is rerolled instead of "
    "being removed.",
    special(_land_trooper),
)


@card(
    "CONV 85",
    "After you activate it, you may give 1 shield to any leader character. If that is Padmé "
    "Amidala, activate her.",
)
@after(Activated, when.you_activate_this)
def padme_amidalas_royal_starship(do: Do, _: Activated) -> None:
    if leader := do.may_choose(do.characters.that("leader")):
        do.give_shields(leader, 1)
        if leader.titled("Padmé Amidala"):
            do.activate(leader)


@card(
    "CONV 100",
    "After any player activates a character, if damage shows on at least 2 of its character dice "
    "and upgrade dice, discard this to deal that player 3 indirect damage.",
)
@after(Activated, lambda _, activation: activation.card.is_character)
def laser_tripwire(do: Do, activation: Activated) -> None:
    if len(activation.card.all_dice.showing(*DAMAGE)) >= 2 and discard_this_from_play(do):
        do.deal_indirect(3, activation.by.you)


@card(
    "CONV 101",
    "After you roll or reroll a resource on one or more dice, you may put 1 resource on this. "
    "Special: take up to 2 resources off it for yourself, or up to 3 instead if you spot a "
    "scoundrel.",
    after(Rolled, when.by_you, lambda _, roll: roll.die.symbol == "resource").one_or_more(
        lambda do, _: do.may() and do.place(do.this, resources=1)
    ),
)
@special
def rebel_cache(do: Do) -> None:
    wanted = do.choose_number(min(do.this.resources, 3 if do.spot("scoundrel") else 2))
    do.gain(do.place(do.this, resources=-wanted).amount)


def _is_lightsaber_damage(do: Do, way: Resolved) -> object:
    return way.symbol in DAMAGE and way.dice.that("weapon").with_in_title("Lightsaber")


@card(
    "CONV 115",
    'Before you resolve a damage side on the die of a weapon with "Lightsaber" in its title, you '
    "may exhaust this to add 1 to the value.",
)
@before(Resolved, when.by_you, _is_lightsaber_damage)
def diatium_power_cell(do: Do, way: Resolved) -> None:
    if do.may_exhaust():
        way.bonus += 1


conscript_squad = card(
    "CONV 134",
    "After you activate any leader, you may activate it.",
    after(Activated, when.you_activate("leader"))(may_activate_this),
)


@card(
    "CONV 135",
    "Action: exhaust it to reroll a die of yours. Then, if your pool holds more dice than an "
    "opponent's, you may reroll any die.",
)
@action
def press_the_advantage(do: Do) -> None:
    if do.exhaust(do.this) and reroll_one(do, do.my_dice):
        do.reroll(do.may_choose(do.dice, able=has_more_dice(do)))


v_wing = card(
    "CONV 137",
    "The cost on its die is 1 less while your pool holds a villain vehicle die. Opponents cannot "
    "remove its die while your pool holds a hero vehicle die.",
    die_costs_less(lambda do: 1 if do.my_dice.that("villain", "vehicle") else 0),
    cannot(
        Removed, when.this_die, when.by_opponent, lambda do, _: do.my_dice.that("hero", "vehicle")
    ),
)


def _gather_scoundrels(do: Do, _: Played) -> None:
    if do.may(do.deck):
        fetch(do, "scoundrel")
    do.shuffle()


@card(
    "CONV 152",
    "After you play it, you may search your deck to reveal a scoundrel and take it into hand. "
    "Shuffle the deck. Special: spot any number of scoundrels to deal one character that much "
    "damage.",
    after(Played, when.you_play_this)(_gather_scoundrels),
)
@special
def entourage(do: Do) -> None:
    if spotted := do.choose_cards(do.spot("scoundrel")):
        do.deal_to_one(len(spotted))


@card(
    "CONV 153",
    "Action: exhaust it to reroll a die of yours. Then, if you spot a leader, you may reroll any "
    "die.",
)
@action
def seeking_the_truth(do: Do) -> None:
    if do.exhaust(do.this) and reroll_one(do, do.my_dice):
        do.reroll(do.may_choose(do.dice, able=do.spot("leader")))


@card("CONV 154", "Action: exhaust it to gain 1 resource and an extra action.")
@action
def smuggling_ring(do: Do) -> None:
    if do.exhaust(do.this):
        do.gain(1)
        do.gain_actions(1)


@card(
    "CONV 155",
    "Ambush. Special: either deal any character 3 damage, or discard from play any vehicle with a "
    "cost of 3 or less.",
    AMBUSH,
)
@special
def starviper(do: Do) -> None:
    if do.either("deal 3 damage", "discard a vehicle"):
        do.deal_to_one(3)
    else:
        do.discard(do.choose(do.cards.that("vehicle").costing(most=3)))


@card(
    "CONV 168",
    "Action, which any player may use: spend 2 resources to take control of it. Its die goes back "
    "on it as it changes hands.",
)
@action_for(anyone)
def fickle_mercenaries(do: Do) -> None:
    if do.spend(2) and do.take_control(do.this):
        do.return_to_card(do.this_dice)
