"""Across the Galaxy hero events."""

from destiny_engine.dsl import (
    AMBUSH,
    ANYWHERE,
    COLORS,
    DAMAGE,
    NEEDS_BATTLEFIELD,
    Acted,
    Card,
    Dealt,
    Dice,
    Die,
    Do,
    Effect,
    PhaseEnded,
    Played,
    Resolved,
    Taken,
    activate_one,
    after,
    before,
    cannot,
    card,
    carry_out,
    grants_keyword,
    needs_showing,
    on_play,
    only_if,
    remove_one,
    reroll_one,
    share_a_title,
    stays_in_play,
    turn_one,
    turn_some,
    when,
    works_from,
)


@card(
    "AtG 59",
    "Spot a Blue character to reroll a character die of an opponent's. Then discard as many cards "
    "off the top of their deck as the value that it shows.",
)
@on_play
def bewilder(do: Do) -> None:
    if do.spot("blue", "character") and (die := reroll_one(do, do.their_dice.that("character"))):
        do.discard_top(die.value, die.controller)


@card(
    "AtG 60",
    "Resolve a die of yours that shows melee damage, as unblockable. Then defeat the character "
    "that was dealt that damage, if it has exactly 1 remaining health.",
)
@on_play
def finishing_strike(do: Do) -> None:
    if blow := do.resolve_one(do.my_dice, "melee", unblockable=True):
        struck = [hit.card for hit in do.history(Dealt, "action") if hit.resolution is blow]
        do.defeat([each for each in struck if each.remaining_health == 1])


@card("AtG 61", "Look at the hand of every opponent, and at the top card of every player's deck.")
@on_play
def gathering_intelligence(do: Do) -> None:
    do.look_at([each for opponent in do.you.opponents for each in opponent.hand])
    do.look_at([each for player in do.players for each in player.deck.first(1)])


@card(
    "AtG 62",
    "Play only if a die of yours shows a shield. Either remove any die that shows melee damage, "
    "or give any character 1 shield.",
    needs_showing("shield"),
)
@on_play
def hold_off(do: Do) -> None:
    if do.either("remove a melee die", "give 1 shield"):
        remove_one(do, do.dice.showing("melee"))
    else:
        do.give_shields(do.choose(do.characters), 1)


@card("AtG 63", "Draw 2 cards, and put 2 cards from hand under your deck, in any order.")
@on_play
def insight(do: Do) -> None:
    do.draw(2)
    do.put_on_bottom(do.choose_some(do.hand, 2, 2, ordered=True))


@card(
    "AtG 64",
    "To play it, you must spot 2 ready characters. Exhaust a character of yours. Then all damage "
    "that opponents deal it, except indirect damage, is blocked until the action phase ends, and "
    "this is set aside.",
    only_if(lambda do: len(do.spot("character").ready) >= 2),
)
@on_play
def into_exile(do: Do) -> None:
    def is_blocked(_: Do, damage: Taken) -> bool:
        blockable = not (damage.unblockable or damage.redirected)
        return damage.card is exile and stayed() and blockable and damage.symbol != "indirect"

    if (exile := do.choose(do.my_characters.ready)) and do.exhaust(exile):
        stayed = stays_in_play(exile)
        block = before(Taken, when.by_opponent, is_blocked)(lambda _, hit: hit.block(hit.amount))
        do.lasting(block, until=lambda end: isinstance(end, PhaseEnded) and end.phase == "action")
        do.set_aside(do.this)


@card("AtG 65", "Choose any 2 dice that have no color in common. Then remove both.")
@on_play
def repulse(do: Do) -> None:
    def clash(dice: list[Die]) -> bool:
        return len(dice) == 2 and not any(dice[0].has(one) and dice[1].has(one) for one in COLORS)

    if pair := do.choose_dice(do.dice, 2, 2, valid=clash):
        do.remove(pair)


@card("AtG 66", "Give any character 1 shield for each upgrade on one character of yours.")
@on_play
def safeguard(do: Do) -> None:
    guarded, equipped = do.choose(do.characters), do.choose(do.my_characters)
    do.give_shields(guarded, len(equipped.upgrades) if equipped else 0)


@card(
    "AtG 76",
    "Play only if the battlefield is under your control. Spot a Red character to turn any die. "
    "You may spot a vehicle to remove any die. You may spot a mod to either turn or remove any "
    "die.",
    NEEDS_BATTLEFIELD,
)
@on_play
def aerial_advantage(do: Do) -> None:
    if do.spot("red", "character"):
        turn_one(do, do.dice)
    if do.may(do.spot("vehicle") and do.dice):
        remove_one(do, do.dice)
    if do.may(do.spot("mod") and do.dice):
        (turn_one if do.either("turn a die", "remove a die") else remove_one)(do, do.dice)


@card("AtG 77", "Ready as many non-unique characters of yours as you like, all with one title.")
@on_play
def attack_of_the_clones(do: Do) -> None:
    do.ready(do.choose_cards(do.my_characters.that("non-unique").exhausted, valid=share_a_title))


@card("AtG 78", "Exhaust a vehicle of an opponent's. Then you may ready any vehicle.")
@on_play
def dogfight(do: Do) -> None:
    if do.exhaust(do.choose(do.their_cards.that("vehicle").ready)):
        do.ready(do.may_choose(do.cards.that("vehicle").exhausted))


@card(
    "AtG 79",
    "Defeat a non-unique character of yours. It comes back into play after the action phase ends.",
)
@on_play
def evacuate(do: Do) -> None:
    if evacuee := do.choose(do.my_characters.that("non-unique")):
        instance = evacuee.instance
        do.defeat(evacuee)
        phase_ends = after(PhaseEnded, when.action_phase)
        do.later(
            phase_ends(lambda do, _: evacuee.instance == instance and do.put_into_play(evacuee))
        )


inflame = card(
    "AtG 80",
    "Ambush. Turn a die of an opponent's to a side that shows damage.",
    AMBUSH,
    on_play(lambda do: turn_one(do, do.their_dice, *DAMAGE)),
)


@card(
    "AtG 81",
    "Spot as many mods on vehicles of yours as you like, and spend 1 resource for each, to remove "
    "one die for each.",
)
@on_play
def outgun(do: Do) -> None:
    mods = do.spot("mod").where(lambda mod: mod.host in do.my_cards.that("vehicle"))
    spotted = do.choose_cards(
        mods,
        valid=lambda spotted: do.can_spend(len(spotted)),
        hopeful=lambda begun, left, more: do.can_spend(len(begun) + more),
    )
    count = len(spotted)
    if do.spend(count):
        do.remove(do.choose_dice(do.dice, count, count))


@card(
    "AtG 82",
    "Play only if a die of yours shows a focus. Remove any die that shows damage. Then turn up to "
    "2 dice of yours to damage sides.",
    needs_showing("focus"),
)
@on_play
def turn_the_tables(do: Do) -> None:
    if remove_one(do, do.dice.showing(*DAMAGE)):
        turn_some(do, do.my_dice, 2, *DAMAGE)


@card(
    "AtG 92",
    "Play only if a die of yours shows a resource. Gain 4 resources, or 5 instead if you have "
    "taken at least 2 actions this turn, counting the one that plays this.",
    needs_showing("resource"),
)
@on_play
def a_good_investment(do: Do) -> None:
    do.gain(5 if any(earlier.actor is do.you for earlier in do.history(Acted, "turn")) else 4)


@card(
    "AtG 93",
    "An opponent must choose 2 different options for you: draw 2 cards; gain 2 resources; take 2 "
    "additional actions.",
)
@on_play
def aid_from_above(do: Do) -> None:
    options: dict[str, Effect] = {
        "they draw 2 cards": lambda _: do.draw(2),
        "they gain 2 resources": lambda _: do.gain(2),
        "they take 2 more actions": lambda _: do.gain_actions(2),
    }
    carry_out(do.acting(do.opponent()), options, 2)


@card(
    "AtG 94",
    "Reroll every die of yours. Then resolve a Yellow die of yours, with its value increased by 1 "
    "for each other die in your pool, and remove all the dice that you have left.",
)
@on_play
def daring_gambit(do: Do) -> None:
    if do.reroll(Dice(do.my_dice)):
        do.resolve_one(do.my_dice.that("yellow"), bonus=len(do.my_dice) - 1)
        do.remove(Dice(do.my_dice))


def _drops_in_at_home(do: Do, event: Card) -> bool:
    if event is not do.this:
        return False
    # While it resolves, its "you" is whoever played it, and that need not be its owner.
    plays = [play for play in do.history(Played) if play.card is event and event.zone == "queue"]
    return do.acting(plays[-1].player if plays else do.you).is_on_own_battlefield


drop_in = card(
    "AtG 95",
    "Activate a character or support of yours. This has Ambush if the battlefield is the one that "
    "you brought.",
    on_play(lambda do: activate_one(do, do.my_cards)),
    works_from(grants_keyword("ambush", _drops_in_at_home), *ANYWHERE),
)


@card(
    "AtG 96",
    "Spot a Yellow character to take control of a vehicle support of an opponent's with no mod on "
    "it, ready it and put its die back on it. Its owner regains it after the action phase ends.",
)
@on_play
def hijack(do: Do) -> None:
    def give_back(do: Do, _: PhaseEnded) -> None:
        if vehicle and stayed():
            do.acting(vehicle.owner).take_control(vehicle)

    bare = do.their_cards.that("vehicle", "support").other_than(*do.cards.carrying("mod"))
    vehicle = do.choose(bare) if do.spot("yellow", "character") else None
    if vehicle and do.take_control(vehicle):
        do.ready(vehicle)
        do.return_to_card(vehicle.dice.in_pool)
        stayed = stays_in_play(vehicle)
        do.later(after(PhaseEnded, when.action_phase)(give_back))


@card(
    "AtG 97",
    "Play only if a die of an opponent's shows damage. Move up to 3 damage off a character of "
    "yours and onto another of yours.",
    only_if(lambda do: do.their_dice.showing(*DAMAGE)),
)
@on_play
def karabast(do: Do) -> None:
    if len(do.my_characters) > 1 and do.my_characters.damaged and (amount := do.choose_number(3)):
        giver = do.choose(do.my_characters.damaged)
        do.move_damage(amount, giver, do.choose(do.my_characters.other_than(giver)))


leverage = card(
    "AtG 98",
    "Play only if a die of yours shows damage. Remove any die that shows damage.",
    only_if(lambda do: do.my_dice.showing(*DAMAGE)),
    on_play(lambda do: remove_one(do, do.dice.showing(*DAMAGE))),
)


@card(
    "AtG 99",
    "Ambush. Choose an opponent. In their next turn this round they cannot resolve more than one "
    "die, and a modifier counts as a die.",
    AMBUSH,
)
@on_play
def reluctance(do: Do) -> None:
    def is_one_too_many(do: Do, way: Resolved) -> bool:
        earlier = any(each.actor is opponent for each in do.history(Resolved, "turn"))
        return way.actor is opponent and (earlier or len(way.dice) > 1)

    opponent = do.opponent()
    turn = when.NextTurn(do, opponent)
    do.lasting(cannot(Resolved, turn.is_now, is_one_too_many), until=turn.is_over)


@card(
    "AtG 100",
    "Remove 2 dice of yours that show melee damage. Then deal their combined value as unblockable "
    "damage, distributed as you wish among any characters.",
)
@on_play
def slice_and_dice(do: Do) -> None:
    if removed := do.remove(do.choose_dice(do.my_dice.showing("melee"), 2, 2)):
        shares = do.share_out(removed.value, dict.fromkeys(do.open_to(None), removed.value))
        do.hit(shares, unblockable=True)


@card(
    "AtG 101",
    "Activate a character or support of yours. Then you may spend 1 resource for each die that "
    "this rolled, to ready that card.",
)
@on_play
def through_the_pass(do: Do) -> None:
    runner = do.choose(do.activatable(do.my_cards))
    rolled = do.activate_for_dice(runner)
    if runner and runner.exhausted and do.may_spend(len(rolled)):
        do.ready(runner)
