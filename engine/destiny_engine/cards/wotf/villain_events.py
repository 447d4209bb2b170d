"""Way of the Force villain events."""

from collections import Counter
from typing import get_args

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    Card,
    Dice,
    Die,
    Do,
    Player,
    Token,
    card,
    force_discard,
    is_first_action,
    on_play,
    only_if,
    remove_one,
    spots_two_or,
    turn_one,
)


def _showing_blanks(do: Do) -> list[Player]:
    return [opponent for opponent in do.you.opponents if opponent.pool.showing("blank")]


@card(
    "WotF 5",
    "Play only if a blank shows on an opponent's die. Discard as many cards as you like from hand, "
    "to deal that opponent 1 indirect damage for each.",
    only_if(_showing_blanks),
)
@on_play
def crush_hope(do: Do) -> None:
    if discarded := do.discard(do.choose_cards(do.hand)):
        do.deal_indirect(discarded.amount, do.opponent(_showing_blanks(do)))


@card(
    "WotF 6",
    "A defeated character of yours comes back into play exhausted. Place damage on it: half its "
    "health, rounded down.",
)
@on_play
def dark_ritual(do: Do) -> None:
    if (risen := do.choose(do.you.defeated)) and do.put_into_play(risen, exhausted=True):
        do.place(risen, damage=risen.health // 2)


@card(
    "WotF 7",
    "Spot a Blue character worth 15 points or more, to remove every character die of any one "
    "character.",
)
@on_play
def lack_of_faith(do: Do) -> None:
    if any(each.points >= 15 for each in do.spot("blue", "character")):
        do.remove(do.choose_cards(do.characters, 1, 1).dice.in_pool)


@card(
    "WotF 8",
    "Play only if an opponent's hand is empty. Deal a character of that opponent's 2 damage.",
    only_if(lambda do: any(not opponent.hand for opponent in do.you.opponents)),
)
@on_play
def no_escape(do: Do) -> None:
    do.deal_to_one(2, do.their_cards.where(lambda each: not each.controller.hand))


@card(
    "WotF 9",
    "Spot Snoke or 2 Blue characters, to deal a character of yours 1 damage. Then turn a character "
    "die or upgrade die of that character to any side.",
)
@on_play
def power_from_pain(do: Do) -> None:
    sufferer = do.choose_to_damage(do.my_cards) if spots_two_or(do, "blue", "Snoke") else None
    if sufferer and do.deal(sufferer, 1):
        turn_one(do, sufferer.all_dice)


@card("WotF 10", "Reroll any 3 character dice. Then turn one of those three to any side.")
@on_play
def triple_threat(do: Do) -> None:
    dice = do.choose_dice(do.dice.that("character"), 3, 3)
    if do.reroll(dice):
        turn_one(do, dice)


@card("WotF 11", "Remove up to 2 dice, anyone's, that show blanks.")
@on_play
def undermine(do: Do) -> None:
    do.remove(do.choose_dice(do.dice.showing("blank"), 0, 2))


def _values(dice: list[Die]) -> Counter[int]:
    return Counter(die.value for die in dice)


def _one_die_per_cost(do: Do, cards: list[Card]) -> Dice:
    due = Counter(each.cost for each in cards) & _values(do.dice)
    return do.choose_dice(
        do.dice.where(lambda die: die.value in due),
        sum(due.values()),
        sum(due.values()),
        valid=lambda dice: _values(dice) == due,
        hopeful=lambda begun, left, more: _values(begun) <= due <= _values([*begun, *left]),
    )


@card(
    "WotF 22",
    "Spot a Red character, to reveal the hand of an opponent. For each card that this reveals, you "
    "must remove a die, anyone's, whose value matches the card's cost.",
)
@on_play
def art_of_war(do: Do) -> None:
    if do.spot("red", "character"):
        do.remove(_one_die_per_cost(do, do.reveal(do.opponent().hand).items))


@card(
    "WotF 23",
    "Spot General Grievous or 2 Red characters, to roll in every weapon die that is on one "
    "character of yours.",
)
@on_play
def furious_assault(do: Do) -> None:
    if spots_two_or(do, "red", "General Grievous"):
        do.roll(do.choose_cards(do.my_characters, 1, 1).all_dice.that("weapon").on_card)


@card("WotF 24", "Play an upgrade from hand onto a character. Then heal that character by 1.")
@on_play
def machine_replacement(do: Do) -> None:
    if play := do.play_one(do.playable_hand.that("upgrade"), do.characters, wait=True):
        do.heal(play.host, 1)


opening_volley = card(
    "WotF 25",
    "Play only if nobody has taken an action yet this round. Deal an opponent 3 indirect damage.",
    only_if(is_first_action),
    on_play(lambda do: do.deal_indirect(3, do.opponent())),
)


def _outnumbers_an_opponent(do: Do) -> bool:
    return any(len(do.my_dice.that("support")) > len(each.characters) for each in do.you.opponents)


@card(
    "WotF 26",
    "Play only if the support dice in your pool outnumber an opponent's characters in play. Take "
    "control of the battlefield, whose claim ability you may use.",
    only_if(_outnumbers_an_opponent),
)
@on_play
def overrun(do: Do) -> None:
    do.take_battlefield()
    if do.may(do.battlefield):
        do.use_claim_ability(do.battlefield)


@card(
    "WotF 27",
    "Activate up to 2 supports of yours. Then gain 1 resource if any support die that they rolled "
    "came up damage.",
)
@on_play
def testing_procedure(do: Do) -> None:
    supports = do.choose_cards(do.activatable(do.my_cards.that("support")), 0, 2)
    if do.activate_for_dice(supports).that("support").showing(*DAMAGE):
        do.gain(1)


def _weapons_on(character: Card) -> int:
    return len(character.attachments.that("weapon"))


def _count_weapons(do: Do, weapon: Card, host: Card | None) -> int:
    """The weapons on a character of your choice, among those with enough to afford the play."""
    on = [host] if host else None
    enough = do.my_characters.where(lambda each: do.plays(weapon, on, discount=_weapons_on(each)))
    return sum(map(_weapons_on, do.choose_cards(enough, 1, 1)))


@card(
    "WotF 28",
    "Play a weapon from hand, for 1 less per weapon on any one character of yours. It need not go "
    "on that character.",
)
@on_play
def well_armed(do: Do) -> None:
    most = max(map(_weapons_on, do.my_characters), default=0)
    if weapon := do.choose(do.playable(do.playable_hand.that("weapon"), discount=most)):
        hosts = dict.fromkeys(play.host for play in do.plays(weapon, discount=most) if play.host)
        host = do.choose(hosts, rule="play-card.choose-host")
        do.play_on(weapon, host, discount=_count_weapons(do, weapon, host))


@card("WotF 39", "Remove any die whose value is 2 or more. Then deal yourself 1 indirect damage.")
@on_play
def by_any_means(do: Do) -> None:
    if remove_one(do, do.dice.valued(2)):
        do.deal_indirect(1, do.you)


@card(
    "WotF 40",
    "Spot a Yellow character, to make each player, you first, discard 2 cards of their choice from "
    "hand.",
)
@on_play
def cocky(do: Do) -> None:
    if do.spot("yellow", "character"):
        for each in do.in_turn_order:
            force_discard(do, each.you, 2)


@card(
    "WotF 41",
    "Spot Jabba the Hutt or 2 Yellow characters, to resolve a character die of yours, which stays "
    "in your pool.",
)
@on_play
def extreme_hubris(do: Do) -> None:
    if spots_two_or(do, "yellow", "Jabba the Hutt"):
        do.resolve_one(do.my_dice.that("character"), afterwards="stay")


@card(
    "WotF 42",
    "Ambush. Move 1 damage off a card of an opponent's and onto any other card in play. Shields do "
    "not block it.",
    AMBUSH,
)
@on_play
def nefarious_deed(do: Do) -> None:
    if giver := do.choose(do.their_cards.damaged):
        do.move_damage(1, giver, do.choose(do.cards.other_than(giver)))


@card(
    "WotF 43",
    "Give an opponent 2 resources, to resolve a character die or upgrade die of theirs as yours.",
)
@on_play
def paid_off(do: Do) -> None:
    opponent = do.opponent()
    if do.give(2, opponent):
        do.resolve_one(opponent.pool.any_of("character", "upgrade"))


@card(
    "WotF 44",
    "Either resolve any number of your disrupt dice as indirect damage, or any number of your "
    "indirect damage dice as disrupt.",
)
@on_play
def partners_in_crime(do: Do) -> None:
    if do.either("resolve disrupt as indirect damage", "resolve indirect damage as disrupt"):
        do.resolve_many(lambda: do.my_dice.showing("disrupt"), as_if="indirect")
    else:
        do.resolve_many(lambda: do.my_dice.showing("indirect"), as_if="disrupt")


@card(
    "WotF 45",
    "An opponent must choose: either they lose 1 resource, or they discard 1 card from hand.",
)
@on_play
def quarrel(do: Do) -> None:
    forced = do.acting(do.opponent())
    if forced.either("lose 1 resource", "discard a card"):
        forced.lose(1)
    else:
        force_discard(do, forced.you)


rancorous = card(
    "WotF 46",
    "Play only if a character die of yours shows a blank. Remove any die.",
    only_if(lambda do: do.my_dice.that("character").showing("blank")),
    on_play(lambda do: remove_one(do, do.dice)),
)


@card("WotF 47", "Discard any support in play that has a token of any kind on it.")
@on_play
def sebulba_always_wins(do: Do) -> None:
    supports = do.cards.that("support")
    do.discard(do.choose(supports.where(lambda each: any(map(each.tokens, get_args(Token))))))


@card("WotF 48", "An opponent must choose any die. Then you remove any other die.")
@on_play
def sticky_situation(do: Do) -> None:
    if spared := do.acting(do.opponent()).choose(do.dice):
        remove_one(do, do.dice.other_than(spared))


@card(
    "WotF 53",
    "Roll in one die of a defeated character of yours. After it is resolved or removed, it is set "
    "aside.",
)
@on_play
def way_of_the_dark(do: Do) -> None:
    # With its card out of play, the die is set aside again however it leaves the pool.
    do.roll(do.choose(do.you.defeated.dice.where(lambda die: die.place == "set-aside")))
