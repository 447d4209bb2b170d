"""High Stakes events."""

from dataclasses import replace

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    Cards,
    Dice,
    Discarded,
    Do,
    Effect,
    Lost,
    Removed,
    Resolved,
    activate_one,
    after,
    all_discards,
    cannot,
    card,
    carry_out,
    half_rounded_up,
    on_play,
    only_if,
    refers_to,
    remove_any_shields,
    remove_one,
    renew,
    reroll_one,
    spots_two,
    turn_one,
    when,
    works_from,
)


@card(
    "HS 5",
    "Spot two Blue characters to resolve, as discard, a die of yours that shows 2 or less melee "
    "damage.",
)
@on_play
def dark_contrition(do: Do) -> None:
    if spots_two(do, "blue"):
        do.resolve_one(do.my_dice.showing("melee").valued(most=2), as_if="discard")


@card(
    "HS 6",
    "Spot an Inquisitor to remove any die that shows damage. Then turn any die to a blank. Then "
    "roll in one set-aside Purge Trooper (FA 2) die.",
    refers_to("FA 2"),
)
@on_play
def dark_dispatch(do: Do) -> None:
    removed = do.spot("inquisitor") and remove_one(do, do.dice.showing(*DAMAGE))
    if removed and turn_one(do, do.dice, "blank"):
        do.roll_spare("FA 2")


@card(
    "HS 7",
    "Spot a Sith or an Inquisitor to deal another character of yours 1 damage. Then turn any die "
    "to a side whose value is 0.",
)
@on_play
def why_take_the_chance(do: Do) -> None:
    master = do.choose(do.spot("sith").plus(do.spot("inquisitor")))
    if master and do.deal_to_one(1, do.my_cards.other_than(master)):
        turn_one(do, do.dice, value=0)


@card(
    "HS 16",
    "Deal yourself 1 indirect damage to play a vehicle or an artillery card out of your discard "
    "pile for 1 less.",
)
@on_play
def danger_close(do: Do) -> None:
    if do.deal_indirect(1, do.you):
        do.play_one(do.discard_pile.any_of("vehicle", "artillery"), discount=1)


@card(
    "HS 17",
    "An opponent must choose one: you remove 2 dice of theirs, they discard 2 cards at random from "
    "hand, or they lose 2 resources.",
)
@on_play
def deserted(do: Do) -> None:
    victim = do.opponent()
    options: dict[str, Effect] = {
        "have 2 dice removed": lambda _: do.remove(do.choose_dice(victim.pool, 2, 2)),
        "discard 2 random cards": lambda forced: forced.discard_at_random(2, victim),
        "lose 2 resources": lambda forced: forced.lose(2),
    }
    carry_out(do.acting(victim), options)


@card(
    "HS 18",
    "Discard a card at random from an opponent's hand. If it is an event, you may put a card from "
    "any discard pile atop its owner's deck. Then spot a leader to draw a card. Whatever "
    "happens, set this card aside.",
)
@on_play
def intel_breach(do: Do) -> None:
    hit_event = Cards(do.discard_at_random(1, do.opponent()).items).that("event")
    if hit_event and do.put_on_top(do.may_choose(all_discards(do))) and do.spot("leader"):
        do.draw()
    do.set_aside(do.this)


def _outnumbers_an_opponent(do: Do) -> bool:
    ready = len(do.my_characters.ready)
    return any(ready > len(opponent.characters.ready) for opponent in do.you.opponents)


overwhelming_forces = card(
    "HS 19",
    "Play only if an opponent has fewer ready characters than you. Deal 2 damage to every ready "
    "character of one opponent.",
    only_if(_outnumbers_an_opponent),
    on_play(lambda do: do.deal(do.opponent().characters.ready, 2)),
)


@card(
    "HS 20",
    "Reveal the top 3 cards in any player's deck, and discard 2 of them that you choose. Then "
    "shuffle that deck.",
)
@on_play
def rewritten_history(do: Do) -> None:
    player = do.player()
    shown = do.reveal(player.deck.first(3))
    if do.discard(do.choose_cards(shown.items, 2, 2)) and shown:
        do.shuffle(player)


@card("HS 29", "Spot a Yellow character to deal every character 2 damage, yours included.")
@on_play
def chemical_strike(do: Do) -> None:
    if do.spot("yellow", "character"):
        do.deal(do.characters, 2)


@card(
    "HS 30",
    "Gain 1 resource for each die of an opponent's that you removed in your last turn this round. "
    "Choose one of them that is in no pool, and its owner may roll it back in.",
)
@on_play
def grab(do: Do) -> None:
    removals = do.last_turn(Removed, do.you)
    dice = Dice().plus(
        each.die for each in removals if each.actor is do.you and do.you.opposes(each.pool)
    )
    do.gain(len(dice))
    if die := do.choose(dice.where(lambda die: not die.pool)):
        owner = do.acting(die.owner)
        if owner.may():
            owner.roll(die)


@card(
    "HS 31",
    "Exhaust any number of supports of yours. Then exhaust that many supports of one opponent.",
)
@on_play
def interdiction_field(do: Do) -> None:
    own = do.choose_cards(do.my_cards.that("support").ready)
    if own and do.exhaust(own):
        do.exhaust(do.choose_cards(do.opponent().cards.that("support").ready, len(own), len(own)))


@card(
    "HS 32",
    "Either discard a droid support of yours from play or defeat a droid character of yours, to "
    "deal an opponent 3 indirect damage.",
)
@on_play
def self_destruct(do: Do) -> None:
    droids = do.my_cards.that("droid")
    if do.either("discard a droid support", "defeat a droid character"):
        paid = do.discard(do.choose(droids.that("support")))
    else:
        paid = do.defeat(do.choose(droids.that("character")))
    if paid:
        do.deal_indirect(3, do.opponent())


@card(
    "HS 33",
    "Resolve a die of yours that shows damage. Then remove any dice, up to half its value in "
    "number, rounded up.",
)
@on_play
def smash(do: Do) -> None:
    if way := do.resolve_one(do.my_dice, *DAMAGE):
        do.remove(do.choose_dice(do.dice, 0, half_rounded_up(way.value)))


@card("HS 42", "Renew 2. Spot a Blue character to remove any die that is not Blue.", renew(2))
@on_play
def dissuade(do: Do) -> None:
    if do.spot("blue", "character"):
        remove_one(do, do.dice.without("blue"))


@card(
    "HS 43",
    "Renew 2. Discard any number of cards off the top of your deck. Then give any one character "
    "that many shields.",
    renew(2),
)
@on_play
def i_sense_a_trap(do: Do) -> None:
    count = do.choose_number(len(do.deck))
    if count and do.discard_top(count):
        do.give_shields(do.choose(do.characters), count)


def _find_peace(do: Do) -> None:
    if do.exhaust(do.choose(do.my_characters.ready)):
        do.gain(1)


def _may_play_from_discard(do: Do, _: Discarded) -> None:
    if do.may(do.this in do.discard_pile and do.playable([do.this])):
        do.play(do.this)


tranquility = card(
    "HS 44",
    "Exhaust a character of yours to gain 1 resource. After this card is discarded from your deck, "
    "you may play it.",
    on_play(_find_peace),
    works_from(
        after(Discarded, when.this_card, lambda do, loss: loss.origin == "deck")(
            _may_play_from_discard
        ),
        "discard",
    ),
)


@card(
    "HS 54",
    "Take from a player as many resources as they took from you in their last turn this round, "
    "and draw a card.",
)
@on_play
def contraband_seizure(do: Do) -> None:
    thief = do.player()
    losses = [loss for loss in do.last_turn(Lost, thief) if loss.player is do.you]
    do.take(sum(loss.amount for loss in losses if loss.taker is thief), thief)
    do.draw()


@card(
    "HS 55",
    "Remove up to 3 shields in all from your characters, to resolve a die of a piloted vehicle of "
    "yours with its value 1 higher for each.",
)
@on_play
def coordinated_strike(do: Do) -> None:
    removed = remove_any_shields(do, do.my_characters, 3).amount
    piloted = do.my_dice.that("vehicle").where(lambda die: die.card and die.card.pilots)
    do.resolve_one(piloted, bonus=removed)


pitch_in = card(
    "HS 56",
    "Spot up to 3 Red upgrades, and gain 1 resource for each.",
    on_play(lambda do: do.gain(len(do.choose_cards(do.spot("red", "upgrade"), 0, 3)))),
)


@card(
    "HS 57",
    "Activate a character of yours and a character of an opponent's. Then remove one of the dice "
    "that they just rolled in.",
)
@on_play
def roll_in_the_mud(do: Do) -> None:
    choices = [do.choose(do.activatable(side)) for side in (do.my_characters, do.their_characters)]
    rolled = do.activate_for_dice(filter(None, choices))
    if all(choices):
        do.remove(do.choose(rolled.in_pool))


def _discard_support(do: Do, most: int) -> None:
    do.discard(do.choose(do.discardable(do.cards.that("support").costing(most=most))))


@card(
    "HS 58",
    "Remove any number of your dice to discard from play any support that costs no more than their "
    "combined value.",
)
@on_play
def strategic_strike(do: Do) -> None:
    if removed := do.remove(do.choose_dice(do.my_dice)):
        _discard_support(do, removed.value)


@card("HS 66", "Resolve a vehicle die of yours to remove any die.")
@on_play
def fly_casual(do: Do) -> None:
    if do.resolve_one(do.my_dice.that("vehicle")):
        remove_one(do, do.dice)


@card(
    "HS 67",
    "Ambush. In their next turn this round, your opponent cannot resolve dice, whether by the "
    "action or through card effects.",
    AMBUSH,
)
@on_play
def i_have_spoken(do: Do) -> None:
    opponent = do.opponent()
    turn = when.NextTurn(do, opponent)
    do.lasting(cannot(Resolved, lambda _, way: way.actor is opponent, turn.is_now), turn.is_over)


@card(
    "HS 68",
    "Reroll a die of yours. Then gain 1 resource if it rolled damage, and lose 1 if it did not.",
)
@on_play
def i_like_those_odds(do: Do) -> None:
    if die := reroll_one(do, do.my_dice):
        (do.gain if die.symbol in DAMAGE else do.lose)(1)


@card(
    "HS 69",
    "Activate a character of yours that has Guardian. Then move 2 damage from any character onto "
    "one of yours.",
)
@on_play
def im_alright_pal(do: Do) -> None:
    guardians = do.my_characters.where(lambda each: "guardian" in each.keywords)
    givers = do.characters.where(do.my_characters.other_than)
    if activate_one(do, guardians) and (giver := do.choose(givers.damaged)):
        do.move_damage(2, giver, do.choose(do.my_characters.other_than(giver)))


def _is_outgunned(do: Do) -> bool:
    armed = len(do.my_dice.showing(*DAMAGE))
    return any(armed < len(opponent.pool.showing(*DAMAGE)) for opponent in do.you.opponents)


nimble_fingers = card(
    "HS 70",
    "Play only if an opponent has more dice that show damage than you. Turn a Yellow character die "
    "of yours to a damage side.",
    only_if(_is_outgunned),
    on_play(lambda do: turn_one(do, do.my_dice.that("yellow", "character"), *DAMAGE)),
)


@card(
    "HS 71",
    "Ready a character of an opponent's to discard from play any support with a cost of 3 or less.",
)
@on_play
def uprising(do: Do) -> None:
    if do.ready(do.choose(do.their_characters.exhausted)):
        _discard_support(do, 3)


@card(
    "HS 78",
    "Spot a Blue character that had a character or upgrade die removed in an opponent's last turn "
    "this round, and roll that die into your pool. With Makashi Mastery on that character, you "
    "may resolve the die.",
)
@on_play
def contentious_opportunity(do: Do) -> None:
    lost = [removal.die for removal in do.last_turn(Removed, *do.you.opponents)]
    bearers = {
        die: each for each in do.spot("blue", "character") for die in each.all_dice if die in lost
    }
    if die := do.choose(bearers):
        do.roll(die)
        if bearers[die].attachments.titled("Makashi Mastery"):
            do.may_resolve(die)


@card(
    "HS 79",
    "Exhaust an elite Blue character of yours to play a Blue upgrade costing up to 3 on it for "
    "free.",
)
@on_play
def kyber_quest(do: Do) -> None:
    seeker = do.choose(do.my_characters.that("blue").ready.where(lambda each: each.elite))
    if seeker and do.exhaust(seeker):
        upgrades = do.hand_or_renewable.that("blue", "upgrade").costing(most=3)
        do.play_one(upgrades, [seeker], renew=True, free=True)


@card(
    "HS 80",
    "Renew 1. Spot a Blue character to resolve, as unblockable, a character or upgrade die of its "
    "that shows melee damage. Then give it 2 shields if Makashi Mastery is on it.",
    renew(1),
)
@on_play
def makashi_riposte(do: Do) -> None:
    duelist = do.choose(do.spot("blue", "character"))
    struck = duelist and do.resolve_one(duelist.all_dice, "melee", unblockable=True)
    if duelist and struck and duelist.attachments.titled("Makashi Mastery"):
        do.give_shields(duelist, 2)


@card(
    "HS 86",
    "Exhaust a character of yours to resolve a non-unique character die of yours with its value 2 "
    "higher.",
)
@on_play
def come_to_aid(do: Do) -> None:
    if do.exhaust(do.choose(do.my_characters.ready)):
        do.resolve_one(do.my_dice.that("non-unique", "character"), bonus=2)


@card(
    "HS 87",
    "Spot any number of trooper characters and spend 1 resource for each, to remove as many dice.",
)
@on_play
def military_prowess(do: Do) -> None:
    count = len(do.choose_cards(do.spot("trooper", "character")))
    if count and do.spend(count):
        do.remove(do.choose_dice(do.dice, count, count))


plan_ahead = card(
    "HS 88",
    "Resolve up to 3 Red dice of yours, no two of which show the same symbol.",
    on_play(lambda do: do.resolve_many(lambda: do.my_dice.that("red"), 3, different_symbols=True)),
)


@card("HS 89", "Spot two Red characters to resolve, as disrupt, a die of yours that shows damage.")
@on_play
def target_their_supplies(do: Do) -> None:
    if spots_two(do, "red"):
        do.resolve_one(do.my_dice.showing(*DAMAGE), as_if="disrupt")


boring_conversation_anyway = card(
    "HS 97",
    "Spot a spy to remove any die.",
    on_play(lambda do: do.spot("spy") and remove_one(do, do.dice)),
)


def _hit_own_character(do: Do, value: int) -> None:
    """Even indirect damage lands on the one character that the die is resolved against."""
    way = do.resolution
    assert way
    way.targets = do.choose_cards(do.my_characters, 1, 1)
    do.hit(dict.fromkeys(way.targets, value), way.symbol, way.unblockable, way)


@card(
    "HS 98",
    "Resolve a die of yours that shows damage against a character of yours, to discard every "
    "bounty on that character. Then draw a card.",
)
@on_play
def fake_your_own_death(do: Do) -> None:
    die = do.choose(do.resolvable(do.my_dice, *DAMAGE))
    ways = do.ways(die, DAMAGE) if die else []
    way = do.resolve_one_way([replace(each, effect=_hit_own_character) for each in ways])
    if way and do.discard([b for each in way.targets for b in each.attachments.that("bounty")]):
        do.draw()


@card(
    "HS 99",
    "Exhaust a character of yours. Then roll in four set-aside Mandalorian Super Commando "
    "(WotF 37) dice. You may resolve any number of them, and remove the rest. For each one "
    "removed, you may remove another die that shows the same value.",
    refers_to("WotF 37"),
)
@on_play
def rally_the_covert(do: Do) -> None:
    if do.exhaust(do.choose(do.my_characters.ready)):
        rolled = Dice(do.roll_spare("WotF 37", 4).items)
        do.resolve_many(lambda: rolled)
        values = {die: die.value for die in rolled.in_pool}
        for die in do.remove(rolled.in_pool).items:
            do.remove(do.may_choose(do.dice.with_value(values[die])))


@card(
    "HS 100",
    "An opponent must remove a die of yours, and picks which. Then look at their hand and choose "
    "a card, which is detected.",
)
@on_play
def slice_(do: Do) -> None:
    opponent = do.acting(do.opponent())
    if opponent.remove(opponent.choose(do.my_dice)):
        do.detect(do.choose(do.look_at(opponent.hand)))
