"""Empire at War neutral events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    Activated,
    Dice,
    Do,
    Removed,
    activate_in_order,
    activate_one,
    card,
    fetch,
    on_play,
    only_if,
    printed,
    remove_one,
    reroll_one,
    spots_two,
    turn_one,
    turn_some,
)


@card(
    "EaW 118",
    "Reroll up to as many dice of one opponent's as you have dice that show ranged damage.",
)
@on_play
def covering_fire(do: Do) -> None:
    do.reroll(do.choose_dice(do.opponent().pool, 0, len(do.my_dice.showing("ranged"))))


@card("EaW 119", "Activate any number of supports of yours, one after another in any order.")
@on_play
def deploy_squadron(do: Do) -> None:
    activate_in_order(do, do.my_cards.that("support"))


@card(
    "EaW 120",
    "You, and after you each other player, may choose 1 upgrade in play. Every upgrade that nobody "
    "chose is discarded from play.",
)
@on_play
def fall_back(do: Do) -> None:
    upgrades = do.cards.that("upgrade")
    spared = [each.may_choose(upgrades) for each in do.in_turn_order]
    do.discard(upgrades.other_than(*spared))


@card(
    "EaW 121",
    "Activate a character of yours. Then you may remove all of that character's character dice and "
    "upgrade dice to ready it.",
)
@on_play
def feint(do: Do) -> None:
    character = activate_one(do, do.my_characters)
    if character and do.may(character.exhausted) and do.remove(character.all_dice.in_pool):
        do.ready(character)


@card("EaW 122", "Deal one character 1 damage for each support die in your pool.")
@on_play
def flanking_maneuver(do: Do) -> None:
    do.deal_to_one(len(do.my_dice.that("support")))


def _both_turn_to_damage(do: Do, most: int | None) -> None:
    for player in (do.acting(do.opponent()), do):
        turn_some(player, player.my_dice, most, *DAMAGE)


heat_of_battle = card(
    "EaW 123",
    "An opponent of your choice turns up to 2 dice of theirs to damage sides. Next, you turn up "
    "to 2 of yours to damage sides.",
    on_play(lambda do: _both_turn_to_damage(do, 2)),
)


heat_of_battle_as_printed = printed(
    "EaW 123",
    "An opponent of your choice turns any number of dice of theirs to damage sides. Next, you "
    "turn any number of yours to damage sides.",
    on_play(lambda do: _both_turn_to_damage(do, None)),
)


@card("EaW 124", "Spot a vehicle to remove any die.")
@on_play
def pinned_down(do: Do) -> None:
    if do.spot("vehicle"):
        remove_one(do, do.dice)


@card("EaW 125", "You claim the battlefield, whether or not an opponent already has this round.")
@on_play
def the_day_is_ours(do: Do) -> None:
    do.claim_battlefield()


@card(
    "EaW 128",
    "Every player activates a character of theirs, you first. Then each adds up the values of the "
    "character dice that they just rolled. Whoever has or ties for the lowest total removes those.",
)
@on_play
def battle_of_wills(do: Do) -> None:
    rolled: dict[Do, Dice] = {}
    for player in do.in_turn_order:
        if character := activate_one(player, player.my_characters):
            activations = [each for each in do.history(Activated) if each.card is character]
            rolled[player] = activations[-1].rolled.that("character")
    if len(rolled) < len(do.players):
        return
    lowest = min(dice.value for dice in rolled.values())
    for player in [player for player, dice in rolled.items() if dice.value == lowest]:
        player.remove(rolled[player])


@card("EaW 129", "Ambush. Look at any deck's top 5 cards, leaving their order as it is.", AMBUSH)
@on_play
def force_vision(do: Do) -> None:
    do.look_at(do.player().deck.first(5))


@card(
    "EaW 130",
    "Spot a Blue character to find a Blue weapon by searching your deck, reveal it and take it "
    "into hand. Shuffle your deck.",
)
@on_play
def lightsaber_pull(do: Do) -> None:
    if do.spot("blue", "character"):
        fetch(do, "blue", "weapon")
    do.shuffle()


@card("EaW 131", "Turn up to 2 Blue weapon dice of yours to any sides.")
@on_play
def lightsaber_training(do: Do) -> None:
    turn_some(do, do.my_dice.that("blue", "weapon"), 2)


@card(
    "EaW 132", "Reroll a Blue character die of yours that shows a blank. Then you may resolve it."
)
@on_play
def no_surrender(do: Do) -> None:
    if die := reroll_one(do, do.my_dice.that("blue", "character").showing("blank")):
        do.may_resolve(die)


@card(
    "EaW 133",
    "Spot 2 Blue characters to reveal, at random, a card that an opponent holds. Then you may turn "
    "up to as many dice as that card's cost, in any pools, to any sides.",
)
@on_play
def something_familiar(do: Do) -> None:
    if spots_two(do, "blue"):
        picked = do.at_random(do.opponent().hand)
        if do.reveal(picked) and do.may(picked[0].cost, leads_to=do.dice):
            turn_some(do, do.dice, picked[0].cost)


@card("EaW 134", "Reroll every die, in every pool, that shows a value of 2 or more.")
@on_play
def voices_cry_out(do: Do) -> None:
    do.reroll(do.dice.valued(2))


@card(
    "EaW 136",
    "Spot a character with 6 or more damage. Resolve a character die of that character's that "
    "shows damage, with 2 added to its value.",
)
@on_play
def battle_rage(do: Do) -> None:
    if character := do.choose(do.spot("character").where(lambda each: each.damage >= 6)):
        do.resolve_one(character.dice, *DAMAGE, bonus=2)


@card("EaW 137", "Exhaust any one support.")
@on_play
def disable(do: Do) -> None:
    do.exhaust(do.choose(do.cards.that("support").ready))


@card(
    "EaW 138",
    "Choose an opponent with fewer resources than you. Then turn a die of theirs to any side.",
)
@on_play
def persuade(do: Do) -> None:
    if poorer := [each for each in do.you.opponents if each.resources < do.you.resources]:
        turn_one(do, do.opponent(poorer).pool)


@card(
    "EaW 139",
    "Discard 1 card at random from the hand of every opponent. Draw 1 card for each one discarded.",
)
@on_play
def pickpocket(do: Do) -> None:
    picked = [each for opponent in do.you.opponents for each in do.at_random(opponent.hand)]
    do.draw(do.discard(picked, reason="random").amount)


@card(
    "EaW 140",
    "Spot a Yellow character to remove a character die of an opponent's, unless that opponent "
    "deals the die's character as much damage as the value that it shows.",
)
@on_play
def threaten(do: Do) -> None:
    if do.spot("yellow", "character") and (die := do.choose(do.their_dice.that("character"))):
        victim = do.acting(die.controller)
        if not (victim.may(die.character) and victim.deal(die.character, die.value)):
            do.remove(die)


@card(
    "EaW 141",
    "Discard your hand. For each of those cards, you may remove any die that shows that card's "
    "cost as its value.",
)
@on_play
def trickery(do: Do) -> None:
    for discarded in do.discard(do.hand).items:
        do.remove(do.may_choose(do.dice.with_value(discarded.cost)))


@card("EaW 142", "Ambush. Every player gains 1 resource.", AMBUSH)
@on_play
def truce(do: Do) -> None:
    for each in do.in_turn_order:
        each.gain(1)


@card("EaW 146", "Turn any die to a side that has a resource cost.")
@on_play
def dangerous_mission(do: Do) -> None:
    turn_one(do, do.dice, where=lambda side: side.cost)


def _lately_removed(do: Do) -> Dice:
    removals = do.last_turn(Removed, *do.you.opponents)
    return Dice().plus(each.die for each in removals if each.pool is do.you).of(do.you)


@card(
    "EaW 147",
    "Play only if any die of yours was removed in an opponent's last turn of this round. Roll one "
    "such die back into your pool.",
    only_if(_lately_removed),
)
@on_play
def endurance(do: Do) -> None:
    do.roll(do.choose(_lately_removed(do).on_card))


@card(
    "EaW 148",
    "Activate a character of yours and a support of yours. Then you may spend 1 resource to take "
    "an extra action.",
)
@on_play
def partnership(do: Do) -> None:
    character = do.choose(do.activatable(do.my_characters))
    support = do.choose(do.activatable(do.my_cards.that("support")))
    if do.activate([each for each in (character, support) if each]).at_least(2) and do.may_spend(1):
        do.gain_actions()


@card("EaW 149", "Discard a support of yours from play. Then gain as many resources as its cost.")
@on_play
def recycle(do: Do) -> None:
    support = do.choose(do.my_cards.that("support"))
    if support and do.discard(support):
        do.gain(support.cost)


@card("EaW 150", "Discard from play any support or upgrade whose cost is 0.")
@on_play
def rend(do: Do) -> None:
    # A character or plot that has changed type has no cost, which is not a cost of 0.
    free = do.cards.any_of("support", "upgrade").where(lambda each: each.facts.cost == 0)
    do.discard(do.choose(free))


@card(
    "EaW 151", "Reroll a die of yours. You may reroll it a second time, and you may a third time."
)
@on_play
def roll_on(do: Do) -> None:
    do.reroll(die := do.choose(do.my_dice))
    for _ in range(2):
        if do.may(die and die.pool):
            do.reroll(die)
