"""Across the Galaxy neutral events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    NEEDS_BATTLEFIELD,
    Do,
    activate_in_order,
    activate_one,
    card,
    on_play,
    outnumber_an_opponent,
    remove_one,
    reroll_one,
    support_and_mod_dice,
    turn_some,
    turnable_up,
)


@card(
    "AtG 108",
    "Remove any die that shows an odd value. Either way, you may put this on the bottom of its "
    "owner's deck.",
)
@on_play
def at_odds(do: Do) -> None:
    remove_one(do, do.dice.where(lambda die: die.value % 2))
    if do.may():
        do.put_on_bottom(do.this)


@card("AtG 109", "Spot as many Blue characters as you like, to draw a card for each.")
@on_play
def common_cause(do: Do) -> None:
    do.draw(len(do.choose_cards(do.spot("blue", "character"))))


@card(
    "AtG 110",
    "Reroll a Blue character die of yours. Then deal any character 2 damage if it rolled damage, "
    "or give any character 2 shields if it did not.",
)
@on_play
def conflicted(do: Do) -> None:
    if die := reroll_one(do, do.my_dice.that("blue", "character")):
        if die.symbol in DAMAGE:
            do.deal_to_one(2)
        else:
            do.give_shields(do.choose(do.characters), 2)


deadly_advance = card(
    "AtG 111",
    "Turn dice of yours to melee damage, up to one for each exhausted character that your "
    "opponents have between them.",
    on_play(lambda do: turn_some(do, do.my_dice, len(do.their_characters.exhausted), "melee")),
)


@card(
    "AtG 112",
    "Spot a Blue character and give up to 3 resources of yours to an opponent, to remove one die "
    "for each. If the battlefield is the one that you brought, also draw a card for each.",
)
@on_play
def no_questions_asked(do: Do) -> None:
    if do.spot("blue", "character"):
        opponent, count = do.opponent(), do.choose_number(min(3, do.you.resources))
        if do.give(count, opponent):
            do.remove(do.choose_dice(do.dice, count, count))
            do.draw(count if do.is_on_own_battlefield else 0)


@card(
    "AtG 113",
    "Ambush. Take an upgrade that you own, whoever controls it, from play into hand.",
    AMBUSH,
)
@on_play
def relinquish(do: Do) -> None:
    do.return_to_hand(do.choose(do.cards.that("upgrade").where(lambda each: each.owner is do.you)))


@card(
    "AtG 114",
    "Turn any character die to any side. You may remove it if some opponent has fewer Blue cards "
    "in play than you.",
)
@on_play
def you_were_my_friend(do: Do) -> None:
    die = do.choose(do.dice.that("character"))
    do.turn(die)
    if do.may(die and outnumber_an_opponent(do, "blue")):
        do.remove(die)


@card(
    "AtG 121",
    "Spot a Red character to resolve a non-character die of yours, with its value increased by 1 "
    "for each die of that title in your pool, itself included.",
)
@on_play
def attack_formation(do: Do) -> None:
    if do.spot("red", "character") and (
        die := do.choose(do.resolvable(do.my_dice.without("character")))
    ):
        do.resolve(die, bonus=len(do.my_dice.titled(die.title)))


@card(
    "AtG 122",
    "Activate a support of yours, and reroll as many of its support dice and mod dice as you like. "
    "Then reroll as many of them as you like once more.",
)
@on_play
def barrel_roll(do: Do) -> None:
    support = activate_one(do, do.my_cards.that("support"))
    if support and do.reroll(do.choose_dice(support_and_mod_dice(support))):
        do.reroll(do.choose_dice(support_and_mod_dice(support)))


@card("AtG 123", "Activate as many supports and non-unique characters of yours as you like.")
@on_play
def deployment(do: Do) -> None:
    activate_in_order(do, do.my_cards.that("support").plus(do.my_characters.that("non-unique")))


@card("AtG 124", "Spot as many Red characters as you like, to reroll one die in any pool for each.")
@on_play
def fleet_command(do: Do) -> None:
    count = len(do.choose_cards(do.spot("red", "character")))
    do.reroll(do.choose_dice(do.dice, count, count))


@card(
    "AtG 125",
    "Resolve a die of yours that shows damage, with its value increased by 1. The increase is 2 "
    "instead if some opponent has fewer Red cards in play than you.",
)
@on_play
def intense_fire(do: Do) -> None:
    do.resolve_one(do.my_dice, *DAMAGE, bonus=2 if outnumber_an_opponent(do, "red") else 1)


@card(
    "AtG 126",
    "Turn any die to a side whose value is exactly 1 more than it shows. This goes back to your "
    "hand if the battlefield is under your control.",
)
@on_play
def revised_order(do: Do) -> None:
    if die := do.choose(turnable_up(do, do.dice)):
        do.turn(die, value=die.value + 1)
    if do.has_battlefield:
        do.return_to_hand(do.this)


snuff_out = card(
    "AtG 127",
    "Play only if the battlefield is under your control. Remove every die that shows damage, yours "
    "included.",
    NEEDS_BATTLEFIELD,
    on_play(lambda do: do.remove(do.dice.showing(*DAMAGE))),
)


@card("AtG 128", "Move a mod off a vehicle of yours and onto another vehicle support of yours.")
@on_play
def transfer(do: Do) -> None:
    vehicles = do.my_cards.that("vehicle")
    if mod := do.choose(do.cards.that("mod").where(lambda mod: mod.host in vehicles)):
        do.move(mod, do.choose(vehicles.that("support").other_than(mod.host, mod)))


@card(
    "AtG 136",
    "Spot a vehicle to switch the battlefield for a set-aside one that any player brought. Either "
    "way, gain 1 resource unless you control the battlefield.",
)
@on_play
def across_the_galaxy(do: Do) -> None:
    if do.spot("vehicle"):
        do.switch_battlefield(do.choose(do.spare_battlefields))
    if not do.has_battlefield:
        do.gain(1)


cash_out = card(
    "AtG 137",
    "Ambush. Resolve as many dice of yours that show a resource as you like.",
    AMBUSH,
    on_play(lambda do: do.resolve_many(lambda: do.my_dice, symbol="resource")),
)


@card(
    "AtG 138",
    "Spot a Yellow character and choose any support with no mod on it. Then spend as many "
    "resources as it costs, to discard it from play.",
)
@on_play
def dismantle(do: Do) -> None:
    bare = do.cards.that("support").other_than(*do.cards.carrying("mod"))
    if do.spot("yellow", "character") and (support := do.choose(bare)) and do.spend(support.cost):
        do.discard(support)


@card("AtG 139", "Remove a die of yours that shows indirect damage, to remove any die.")
@on_play
def fight_fire_with_fire(do: Do) -> None:
    if remove_one(do, do.my_dice.showing("indirect")):
        remove_one(do, do.dice)


@card("AtG 140", "Spot a neutral character to remove any die.")
@on_play
def indifferent(do: Do) -> None:
    if do.spot("neutral", "character"):
        remove_one(do, do.dice)


@card(
    "AtG 141",
    "Spot as many Yellow characters as you like, to resolve one Yellow die of yours for each, in "
    "any order.",
)
@on_play
def quick_thinking(do: Do) -> None:
    count = len(do.choose_cards(do.spot("yellow", "character")))
    do.resolve_many(lambda: do.my_dice.that("yellow"), count, least=count)


@card(
    "AtG 142",
    "Ambush. Remove a non-unique die of an opponent's, along with every die of that title in any "
    "opponent's pool.",
    AMBUSH,
)
@on_play
def shock_tactic(do: Do) -> None:
    if die := do.choose(do.their_dice.that("non-unique")):
        do.remove(do.their_dice.titled(die.title))


shriek = card(
    "AtG 149",
    "Remove every die of one opponent's whose value is 0, as that of a blank or a special is.",
    on_play(lambda do: do.remove(do.opponent().pool.with_value(0))),
)
