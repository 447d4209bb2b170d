"""Across the Galaxy villain events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    Card,
    Cards,
    Dice,
    Die,
    Do,
    Effect,
    activate_one,
    card,
    carry_out,
    force_discard,
    needs_showing,
    on_play,
    only_if,
    remove_one,
    reroll_one,
    share_a_title,
    spots_two,
    support_and_mod_dice,
    turn_one,
)


@card("AtG 5", "Strip any character of all its shields. You may remove up to that many dice.")
@on_play
def burst_of_lightning(do: Do) -> None:
    stripped = do.remove_shields(do.choose(do.characters))
    do.remove(do.choose_dice(do.dice, 0, stripped.amount))


@card(
    "AtG 6",
    "Out of your hand, play as many Blue upgrades as you like on one Blue character of yours, "
    "paying for each. Then roll their dice into your pool.",
)
@on_play
def endow(do: Do) -> None:
    bearers = do.my_characters.that("blue")
    gifts = do.choose_some(
        do.playable(do.playable_hand.that("blue", "upgrade"), bearers), ordered=True
    )
    if gifts and (bearer := do.choose(bearers)):
        played = Cards([gift for gift in gifts if do.play_on(gift, bearer, wait=True)])
        do.roll(played.dice.on_card)


@card(
    "AtG 7",
    "Resolve a die of yours that shows melee damage, for free, against every character of one "
    "opponent's.",
)
@on_play
def fear_and_dead_men(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice, "melee", free=True)):
        do.resolve(die, "melee", free=True, against=do.opponent().characters)


@card(
    "AtG 8",
    "Play only with exactly one character of yours in play. For each of the dice in your pool, you "
    "may remove any one die that shows the same value.",
    only_if(lambda do: len(do.my_characters) == 1),
)
@on_play
def i_am_the_senate(do: Do) -> None:
    def are_matched(dice: list[Die]) -> bool:
        values = [die.value for die in dice]
        return all(values.count(value) <= len(do.my_dice.with_value(value)) for value in values)

    matched = do.dice.where(lambda die: are_matched([die]))
    do.remove(do.choose_dice(matched, 0, len(do.my_dice), valid=are_matched))


let_the_hate_flow = card(
    "AtG 9",
    "Play only if a die of yours shows a blank. Turn any die to a blank.",
    needs_showing("blank"),
    on_play(lambda do: turn_one(do, do.dice, "blank")),
)


def _dice_of_smaller_pools(do: Do) -> Dice:
    return do.their_dice.where(lambda die: len(die.controller.pool) < len(do.my_dice))


browbeat = card(
    "AtG 22",
    "Play only if an opponent's pool has fewer dice than yours. Remove a die of that opponent's.",
    only_if(lambda do: any(len(each.pool) < len(do.my_dice) for each in do.you.opponents)),
    on_play(lambda do: remove_one(do, _dice_of_smaller_pools(do))),
)


@card(
    "AtG 23",
    "Activate a Red support of yours. Then you may resolve as many of its support dice and mod "
    "dice as you like, in any order, and they all stay in your pool.",
)
@on_play
def commence_primary_ignition(do: Do) -> None:
    if support := activate_one(do, do.my_cards.that("red", "support")):
        do.resolve_many(
            lambda: support_and_mod_dice(support).of(do.you), afterwards="stay", modifiers_stay=True
        )


@card(
    "AtG 24",
    "Spot 2 Red characters to choose up to 2 weapons, each on a different character, and send "
    "them back to their owners' hands.",
)
@on_play
def drop_em(do: Do) -> None:
    def are_apart(weapons: list[Card]) -> bool:
        return len({each.host for each in weapons}) == len(weapons)

    if spots_two(do, "red"):
        weapons = do.cards.that("weapon").where(lambda each: each.host in do.characters)
        do.return_to_hand(do.choose_cards(weapons, 0, 2, valid=are_apart))


hatching_a_plan = card(
    "AtG 25",
    "Turn any die to a discard side.",
    on_play(lambda do: turn_one(do, do.dice, "discard")),
)


@card(
    "AtG 26",
    "Either remove a die of an opponent who holds 3 cards or fewer, or remove 2 dice of an "
    "opponent whose hand is empty.",
)
@on_play
def imposing_presence(do: Do) -> None:
    count, most_in_hand = (1, 3) if do.either("remove a die", "remove 2 dice") else (2, 0)
    opponent = do.opponent()
    if len(opponent.hand) <= most_in_hand:
        do.remove(do.choose_dice(opponent.pool, count, count))


@card(
    "AtG 27",
    "Spot a Red character to turn as many vehicle dice of yours as you like to any sides. They "
    "must all share one title.",
)
@on_play
def in_tandem(do: Do) -> None:
    if do.spot("red", "character"):
        do.turn(do.choose_dice(do.my_dice.that("vehicle"), valid=share_a_title))


@card(
    "AtG 28",
    "Play only if a die of yours shows a discard. Name a card, look at the hand of an opponent, "
    "and discard from it every copy of that card.",
    needs_showing("discard"),
)
@on_play
def questioned_loyalty(do: Do) -> None:
    title = do.name_a_card().title
    do.discard(do.look_at(do.opponent().hand).titled(title))


@card(
    "AtG 29",
    "Ambush. Reroll up to 2 dice in any pools. Then reroll up to 2 more if the battlefield is the "
    "one that you brought.",
    AMBUSH,
)
@on_play
def reach_the_stars(do: Do) -> None:
    if do.reroll(do.choose_dice(do.dice, 0, 2)) and do.is_on_own_battlefield:
        do.reroll(do.choose_dice(do.dice, 0, 2))


@card(
    "AtG 38",
    "Deal every damaged character of one opponent 1 unblockable damage. Then discard a card at "
    "random from that player's hand for each of their defeated characters.",
)
@on_play
def act_of_cruelty(do: Do) -> None:
    opponent = do.opponent()
    if do.deal(opponent.characters.damaged, 1, unblockable=True):
        do.discard_at_random(len(opponent.defeated), opponent)


@card(
    "AtG 39",
    "Reroll any character die. Then deal its character as much damage as the value that it shows.",
)
@on_play
def cunning_ruse(do: Do) -> None:
    if die := reroll_one(do, do.dice.that("character")):
        do.deal(die.character, die.value)


@card(
    "AtG 40",
    "Play only if some opponent is out of resources. Remove a die of that opponent's.",
    only_if(lambda do: any(not each.resources for each in do.you.opponents)),
)
@on_play
def exploit(do: Do) -> None:
    remove_one(do, do.their_dice.where(lambda die: not die.controller.resources))


@card(
    "AtG 41",
    "Spot a Yellow character to gain resources to match the cost of any one support or upgrade "
    "that is in play.",
)
@on_play
def first_claim(do: Do) -> None:
    if do.spot("yellow", "character") and (
        prize := do.choose(do.cards.any_of("support", "upgrade"))
    ):
        do.gain(prize.cost)


@card(
    "AtG 42",
    "Ambush. Resolve a die of yours that shows damage. Then an opponent must resolve a die of "
    "theirs that shows damage, and picks which.",
    AMBUSH,
)
@on_play
def heated_confrontation(do: Do) -> None:
    if do.resolve_one(do.my_dice, *DAMAGE):
        opponent = do.acting(do.opponent())
        opponent.resolve_one(opponent.my_dice, *DAMAGE)


@card(
    "AtG 43",
    "An opponent must choose 2 different options: they remove 2 dice of theirs; they discard 2 "
    "cards from hand; you deal them 2 indirect damage.",
)
@on_play
def in_a_bind(do: Do) -> None:
    options: dict[str, Effect] = {
        "remove 2 dice": lambda they: they.remove(they.choose_dice(they.my_dice, 2, 2)),
        "discard 2 cards": lambda they: force_discard(do, they.you, 2),
        "be dealt 2 indirect damage": lambda they: do.deal_indirect(2, they.you),
    }
    carry_out(do.acting(do.opponent()), options, 2)


shakedown = card(
    "AtG 44",
    "Play only if a die of yours shows a disrupt. Remove any die whose value is 2 or less.",
    needs_showing("disrupt"),
    on_play(lambda do: remove_one(do, do.dice.valued(most=2))),
)


@card(
    "AtG 45",
    "Exhaust any support with a cost of 2 or less. Then you may deal yourself 1 indirect damage "
    "to exhaust a second such support.",
)
@on_play
def sidestep(do: Do) -> None:
    def cheap() -> Cards:
        return do.cards.that("support").costing(most=2).ready

    exhausted = do.exhaust(do.choose(cheap()))
    if exhausted and do.may(leads_to=cheap()) and do.deal_indirect(1, do.you):
        do.exhaust(do.choose(cheap()))


@card(
    "AtG 46",
    "Every character die that shows damage, in any pool, has its value dealt as damage to its own "
    "character. The dice stay.",
)
@on_play
def wanton_destruction(do: Do) -> None:
    do.hit({each: each.dice.showing(*DAMAGE).value for each in do.characters})
