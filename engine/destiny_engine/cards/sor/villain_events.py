"""Spirit of Rebellion villain events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    NEEDS_BATTLEFIELD,
    Do,
    card,
    has_discarded_copy,
    needs_showing,
    on_play,
    only_if,
    remove_one,
    reroll_one,
    spots_two,
    turn_one,
    turn_some,
)


@card(
    "SoR 61",
    "Ambush. You may reroll exactly as many dice of yours as you have Red characters.",
    AMBUSH,
)
@on_play
def battle_formation(do: Do) -> None:
    count = len(do.my_characters.that("red"))
    if do.may(count, leads_to=do.my_dice):
        do.reroll(do.choose_dice(do.my_dice, count, count))


@card("SoR 62", "For free, resolve a Red die of yours that shows a resource cost.")
@on_play
def imperial_war_machine(do: Do) -> None:
    do.resolve_one(do.my_dice.that("red").where(lambda die: die.side.cost), free=True)


@card(
    "SoR 63",
    "Ambush. Spot 2 Red characters to gain control of the battlefield, which is not claiming it.",
    AMBUSH,
)
@on_play
def lockdown(do: Do) -> None:
    if spots_two(do, "red"):
        do.take_battlefield()


@card(
    "SoR 64",
    "Play only if at least 2 dice of yours show ranged damage. Every character of one opponent "
    "has all its shields removed.",
    only_if(lambda do: len(do.my_dice.showing("ranged")) >= 2),
)
@on_play
def sustained_fire(do: Do) -> None:
    do.remove_shields(do.opponent().characters)


@card(
    "SoR 65",
    "Ambush. Discard your deck's top card. Then remove any one die whose value is at most that "
    "card's cost, but not one that shows a special.",
    AMBUSH,
)
@on_play
def traitor(do: Do) -> None:
    if discarded := do.discard_top(1):
        cost = sum(each.cost for each in discarded.items)
        remove_one(do, do.dice.not_showing("special").valued(most=cost))


@card(
    "SoR 66",
    "Play only if a die of yours shows a shield. Turn any number of dice in one opponent's pool "
    "to shield sides.",
    needs_showing("shield"),
)
@on_play
def trench_warfare(do: Do) -> None:
    turn_some(do, do.opponent().pool, None, "shield")


@card(
    "SoR 67",
    "A Red character heals 1 damage. If your discard pile holds another copy, you may spend 1 "
    "resource to put this event on top of your deck instead of discarding it.",
)
@on_play
def undying_loyalty(do: Do) -> None:
    do.heal(do.choose(do.characters.that("red")), 1)
    if has_discarded_copy(do) and do.may_spend(1):
        do.put_on_top(do.this)


@card(
    "SoR 68",
    "Play only while you control the battlefield. Turn up to 4 dice of yours to damage sides.",
    NEEDS_BATTLEFIELD,
)
@on_play
def we_have_them_now(do: Do) -> None:
    turn_some(do, do.my_dice, 4, *DAMAGE)


@card(
    "SoR 71",
    "Play only if at least 2 dice of yours show blanks. Resolve, as your own, an opponent's die "
    "that shows damage.",
    only_if(lambda do: len(do.my_dice.showing("blank")) >= 2),
)
@on_play
def anger(do: Do) -> None:
    do.resolve_one(do.their_dice, *DAMAGE)


@card(
    "SoR 72",
    "Play only if a die of yours shows melee damage. Deal a character 2 damage.",
    needs_showing("melee"),
)
@on_play
def lightsaber_throw(do: Do) -> None:
    do.deal_to_one(2)


@card("SoR 73", "Turn a die of yours to a blank. Then turn an opponent's die to a blank.")
@on_play
def manipulate(do: Do) -> None:
    if turn_one(do, do.my_dice, "blank"):
        turn_one(do, do.their_dice, "blank")


@card(
    "SoR 74",
    "Discard 1 card from the top of an opponent's deck, or 3 instead if your discard pile holds "
    "another copy of this event.",
)
@on_play
def no_disintegrations(do: Do) -> None:
    do.discard_top(3 if has_discarded_copy(do) else 1, do.opponent())


@card("SoR 75", "Resolve a die of yours as melee damage, for the value that it shows.")
@on_play
def now_you_will_die(do: Do) -> None:
    do.resolve_one(do.my_dice, as_if="melee")


@card(
    "SoR 76",
    "A unique Blue character heals 5 damage. You may play on it, for free, an upgrade that is in "
    "your discard pile.",
)
@on_play
def rise_again(do: Do) -> None:
    if risen := do.choose(do.characters.that("unique", "blue")):
        do.heal(risen, 5)
        do.play_one(do.discard_pile.that("upgrade"), [risen], optional=True, free=True)


@card("SoR 77", "Spot a Blue character and defeat a character of yours to ready any character.")
@on_play
def the_price_of_failure(do: Do) -> None:
    if do.spot("blue", "character") and do.defeat(do.choose(do.my_characters)):
        do.ready(do.choose(do.characters.exhausted))


@card("SoR 80", "Reroll an opponent's die. Then they must either resolve it or remove it.")
@on_play
def doubt(do: Do) -> None:
    if die := reroll_one(do, do.their_dice):
        opponent = do.acting(die.controller)
        if opponent.resolvable([die]) and opponent.either("resolve it", "remove it"):
            opponent.resolve(die)
        else:
            opponent.remove(die)


@card("SoR 81", "From your hand, discard any number of weapons. Then gain 1 resource for each.")
@on_play
def arms_deal(do: Do) -> None:
    if sold := do.discard(do.choose_cards(do.hand.that("weapon"))):
        do.gain(sold.amount)


@card("SoR 82", "Ambush. Turn a die of yours that shows a resource to any side.", AMBUSH)
@on_play
def bait_and_switch(do: Do) -> None:
    turn_one(do, do.my_dice.showing("resource"))


@card(
    "SoR 83",
    "Play only if your dice show a combined value of at least 7. Look at your deck's top 3 "
    "cards. You may play one of them for free. Discard the rest.",
    only_if(lambda do: do.my_dice.value >= 7),
)
@on_play
def friends_in_high_places(do: Do) -> None:
    seen = do.look_at(do.deck.first(3))
    do.play_one(seen, optional=True, free=True)
    do.discard(seen.where(lambda each: each.zone == "deck"))


@card(
    "SoR 84",
    "Ambush. Remove a die of yours that shows ranged damage to discard 4 cards from the top of "
    "an opponent's deck.",
    AMBUSH,
)
@on_play
def loose_ends(do: Do) -> None:
    if remove_one(do, do.my_dice.showing("ranged")):
        do.discard_top(4, do.opponent())


@card("SoR 85", "Remove an opponent's die. Then that player gains 1 resource.")
@on_play
def one_quarter_portion(do: Do) -> None:
    if die := do.choose(do.their_dice):
        opponent = die.controller
        if do.remove(die):
            do.gain(1, opponent)


@card(
    "SoR 86",
    "Move up to 2 damage off an opponent's character and onto any other character, ignoring "
    "shields.",
)
@on_play
def relentless_pursuit(do: Do) -> None:
    if do.their_characters.damaged and (amount := do.choose_number(2)):
        giver = do.choose(do.their_characters.damaged)
        do.move_damage(amount, giver, do.choose(do.characters.other_than(giver)))


@card(
    "SoR 87",
    "Play only if your discard pile holds at least 3 cards. Take one of them into your hand at "
    "random, showing it to your opponents.",
    only_if(lambda do: len(do.discard_pile) >= 3),
)
@on_play
def scrap_buy(do: Do) -> None:
    scrap = do.at_random(do.discard_pile)
    do.reveal(scrap)
    do.return_to_hand(scrap)
