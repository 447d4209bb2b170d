"""Way of the Force hero events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    Dice,
    Do,
    Removed,
    activate_in_order,
    activate_one,
    card,
    must_pass,
    on_play,
    only_if,
    remove_one,
    roll_one,
    spots_two_or,
    turn_one,
    turn_some,
)


@card(
    "WotF 58",
    "Put up to 3 cards from any one player's discard pile under that player's deck, in the order "
    "that you choose. This card is set aside.",
)
@on_play
def fond_memories(do: Do) -> None:
    do.put_on_bottom(do.choose_some(do.player().discard_pile, 0, 3, ordered=True))
    do.set_aside(do.this)


@card(
    "WotF 59",
    "Give 1 shield each to up to 2 Blue characters of yours. You may activate them, in any order.",
)
@on_play
def loth_wolf_bond(do: Do) -> None:
    bonded = do.choose_cards(do.my_characters.that("blue"), 0, 2)
    do.give_shields(bonded, 1)
    if do.may(leads_to=do.activatable(bonded)):
        activate_in_order(do, bonded, least=len(bonded))


@card(
    "WotF 60",
    "Spot Luke Skywalker or 2 Blue characters, to play a Blue ability for 1 less, from either your "
    "hand or your discard pile.",
)
@on_play
def lukes_training(do: Do) -> None:
    if spots_two_or(do, "blue", "Luke Skywalker"):
        do.play_one(do.playable_hand.plus(do.discard_pile).that("blue", "ability"), discount=1)


@card("WotF 61", "Remove any character die. Then give its character 2 shields.")
@on_play
def pacify(do: Do) -> None:
    die = do.choose(do.dice.that("character"))
    if die and do.remove(die):
        do.give_shields(die.character, 2)


@card(
    "WotF 62",
    "Turn a character die, an upgrade die and a support die, in that order, each to any side. They "
    "can be anyone's.",
)
@on_play
def propel(do: Do) -> None:
    for kind in ("character", "upgrade", "support"):
        turn_one(do, do.dice.that(kind))


renewed_purpose = card(
    "WotF 63", "Spot a plot, to draw 3 cards.", on_play(lambda do: do.spot("plot") and do.draw(3))
)


@card(
    "WotF 64",
    "Move 1 damage off a Blue character of yours and onto any other character. If your discard "
    "pile is empty, move 2 instead. Shields do not block it.",
)
@on_play
def steadfast(do: Do) -> None:
    if giver := do.choose(do.my_characters.that("blue").damaged):
        taker = do.choose(do.characters.other_than(giver))
        do.move_damage(1 if do.discard_pile else 2, giver, taker)


@card(
    "WotF 75",
    "Activate a character of yours. Then remove any number of one opponent's dice that show "
    "damage, and deal that character their combined value as damage.",
)
@on_play
def blaze_of_glory(do: Do) -> None:
    if hero := activate_one(do, do.my_characters):
        do.deal(hero, do.remove(do.choose_dice(do.opponent().pool.showing(*DAMAGE))).value)


desperate_hour = card(
    "WotF 76",
    "Play only if your characters have 3 or less remaining health in all. Ready any character.",
    only_if(lambda do: sum(each.remaining_health for each in do.my_characters) <= 3),
    on_play(lambda do: do.ready(do.choose(do.characters.exhausted))),
)


@card("WotF 77", "Heal any Red character by 2 or, in the game's first round, by 4 instead.")
@on_play
def first_aid(do: Do) -> None:
    do.heal(do.choose(do.characters.that("red")), 4 if do.round == 1 else 2)


@card("WotF 78", "Turn up to 3 dice of yours, each Gungan or artillery, to damage sides.")
@on_play
def gungan_offensive(do: Do) -> None:
    turn_some(do, do.my_dice.any_of("gungan", "artillery"), 3, *DAMAGE)


@card(
    "WotF 79",
    "Spot Leia Organa or 2 Red characters, to resolve a character die of yours with its value "
    "increased by 1.",
)
@on_play
def motivate(do: Do) -> None:
    if spots_two_or(do, "red", "Leia Organa"):
        do.resolve_one(do.my_dice.that("character"), bonus=1)


@card("WotF 80", "An opponent must turn any die to any side. Then you do so with another die.")
@on_play
def reposition(do: Do) -> None:
    if turned := turn_one(do.acting(do.opponent()), do.dice):
        turn_one(do, do.dice.other_than(turned))


@card(
    "WotF 92",
    "Spot Cassian Andor or 2 Yellow characters, to resolve any number of dice of yours that show "
    "one symbol. Then discard a card off the top of any one deck for each die resolved.",
)
@on_play
def clandestine_operation(do: Do) -> None:
    spotted = spots_two_or(do, "yellow", "Cassian Andor")
    if spotted and (resolved := do.resolve_many(lambda: do.my_dice, same_symbol=True)):
        do.discard_top(sum(len(each.dice) for each in resolved), do.player())


@card("WotF 93", "Gain 5 resources. In each later turn of yours this round, you must pass.")
@on_play
def closing_the_deal(do: Do) -> None:
    do.gain(5)
    must_pass(do)


def _vehicle_dice_just_lost(do: Do) -> Dice:
    removals = do.last_turn(Removed, *do.you.opponents)
    return Dice().plus(each.die for each in removals if each.pool is do.you).that("vehicle")


@card(
    "WotF 94",
    "Play only if a vehicle die of yours was removed in an opponent's last turn this round. If you "
    "spot a Yellow character, roll in one such die.",
    only_if(_vehicle_dice_just_lost),
)
@on_play
def defensive_racing(do: Do) -> None:
    if do.spot("yellow", "character"):
        roll_one(do, _vehicle_dice_just_lost(do).on_card)


@card(
    "WotF 95",
    "Spot a Gungan or a Yellow character, to reroll up to 5 dice of yours. Then deal an opponent 1 "
    "indirect damage for each of them that came up blank.",
)
@on_play
def dumb_luck(do: Do) -> None:
    if do.spot("yellow", "character") or do.spot("gungan"):
        dice = do.choose_dice(do.my_dice, 0, 5)
        if do.reroll(dice):
            do.deal_indirect(len(dice.showing("blank")), do.opponent())


@card(
    "WotF 96",
    "Look at your deck's top 5 cards. Reveal a droid or podracer among them and take it into hand. "
    "The others go under your deck, in the order that you choose.",
)
@on_play
def mechanical_insight(do: Do) -> None:
    seen = do.look_at(do.deck.first(5))
    found = do.choose(seen.any_of("droid", "podracer"))
    do.reveal(found)
    do.return_to_hand(found)
    do.put_on_bottom(do.in_any_order(seen.other_than(found)))


narrow_escape = card(
    "WotF 97",
    "Play only if your hand holds no other card. Remove any die.",
    only_if(lambda do: not do.hand.other_than(do.this)),
    on_play(lambda do: remove_one(do, do.dice)),
)


@card(
    "WotF 98",
    "Play only if the battlefield is under an opponent's control. Deal that opponent 1 indirect "
    "damage for each resource that they have, but no more than 5.",
    only_if(lambda do: do.battlefield in do.their_cards),
)
@on_play
def rigged_detonation(do: Do) -> None:
    if do.battlefield and do.you.opposes(holder := do.battlefield.controller):
        do.deal_indirect(min(5, holder.resources), holder)


@card(
    "WotF 99",
    "Ambush. Move 1 damage between two cards of yours in play that are of one type. Shields do not "
    "block it.",
    AMBUSH,
)
@on_play
def righteous_cause(do: Do) -> None:
    if giver := do.choose(do.my_cards.damaged):
        do.move_damage(1, giver, do.choose(do.my_cards.that(giver.type).other_than(giver)))


@card(
    "WotF 100",
    "If your dice show at least 5 different symbols, deal any character 2 damage. If they show at "
    "least 10, you can choose to defeat any character in place of that.",
)
@on_play
def scoping_the_target(do: Do) -> None:
    symbols = len(do.my_dice.symbols)
    if symbols >= 10 and not do.either("deal 2 damage", "defeat a character"):
        do.defeat(do.choose(do.characters))
    elif symbols >= 5:
        do.deal_to_one(2)


@card(
    "WotF 101",
    "Turn up to 3 dice of one opponent to damage sides. Then turn just as many of yours to damage "
    "sides.",
)
@on_play
def shootout(do: Do) -> None:
    if theirs := turn_some(do, do.opponent().pool, 3, *DAMAGE):
        turn_some(do, do.my_dice, theirs.amount, *DAMAGE, least=theirs.amount)


way_of_the_light = card(
    "WotF 106",
    "Remove any die that is not a hero die.",
    on_play(lambda do: remove_one(do, do.dice.without("hero"))),
)
