"""Legacies hero events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    SYMBOLS,
    Dice,
    Die,
    Do,
    PhaseEnded,
    Resolved,
    Trait,
    activate_one,
    after,
    card,
    on_play,
    remove_one,
    reroll_one,
    turn_one,
    when,
)


@card("LEG 100", "Remove 1 shield from a character of yours to gain 1 resource.")
@on_play
def adapt(do: Do) -> None:
    if do.remove_shields(do.choose(do.my_characters.shielded), 1):
        do.gain(1)


@card(
    "LEG 101",
    "Resolve a Blue character die of yours that shows melee damage, with its value increased by 1 "
    "for each shield on its character.",
)
@on_play
def ataru_strike(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice.that("blue", "character"), "melee")):
        do.resolve(die, "melee", bonus=die.character.shields if die.character else 0)


@card("LEG 102", "Ambush. Give 3 shields to any one character.", AMBUSH)
@on_play
def heightened_awareness(do: Do) -> None:
    do.give_shields(do.choose(do.characters), 3)


@card(
    "LEG 103",
    "Look at your deck's top 5 cards. Take one into your hand, and put the others back on top in "
    "any order.",
)
@on_play
def investigate(do: Do) -> None:
    seen = do.look_at(do.deck.first(5))
    do.return_to_hand(chosen := do.choose(seen))
    do.put_on_top(do.in_any_order(seen.other_than(chosen)))


@card("LEG 104", "Discard 4 cards from the top of any one deck.")
@on_play
def strength_through_weakness(do: Do) -> None:
    do.discard_top(4, do.player())


@card("LEG 105", "Remove any die whose value is at most the total of shields on your characters.")
@on_play
def unbreakable(do: Do) -> None:
    shields = sum(character.shields for character in do.my_characters)
    remove_one(do, do.dice.valued(most=shields))


@card("LEG 108", "Ambush. Activate a support of yours.", AMBUSH)
@on_play
def attack_run(do: Do) -> None:
    activate_one(do, do.my_cards.that("support"))


@card(
    "LEG 109",
    "Move a weapon that is on a character of yours to any other character. Its die goes back to "
    "its card.",
)
@on_play
def equip(do: Do) -> None:
    if weapon := do.choose(do.my_characters.upgrades.that("weapon")):
        do.move(weapon, do.choose(do.characters.other_than(weapon.host)))


@card("LEG 110", "Ready all your characters. After this action phase ends, you lose the game.")
@on_play
def final_moment(do: Do) -> None:
    do.ready(do.my_characters)
    do.later(after(PhaseEnded, when.action_phase)(lambda do, _: do.lose_game()))


def _as_one_shot(do: Do, die: Die, other: Die) -> list[Resolved]:
    """The ways to resolve two dice together, if either is a modifier for the other."""
    pairs = (die, other), (other, die)
    return [way for one, plus in pairs for way in do.ways(one, ["ranged"], None, [plus], bonus=2)]


def _open_fire(do: Do, die: Die, other: Die | None) -> None:
    dice = Dice(filter(None, [die, other]))
    increased = do.choose(dice)
    if other and (ways := _as_one_shot(do, die, other)):
        do.resolve_one_way(ways)
    else:
        for each in dice:
            do.resolve(each, "ranged", bonus=2 if each is increased else 0)


@card(
    "LEG 111",
    "Reroll a die of yours. If it rolls ranged damage, you may resolve it and another die of yours "
    "that shows ranged damage, with the value of one of them increased by 2.",
)
@on_play
def light_em_up(do: Do) -> None:
    if (die := reroll_one(do, do.my_dice)) and die.symbol == "ranged":
        rest = do.my_dice.other_than(die)
        others = do.resolvable(rest, "ranged").plus(rest.where(lambda o: _as_one_shot(do, die, o)))
        if do.may(others or do.resolvable([die], "ranged"), leads_to=others or None):
            _open_fire(do, die, do.choose(others))


@card("LEG 112", "Either heal any character of 3 damage, or remove 3 damage from any support.")
@on_play
def mend(do: Do) -> None:
    if do.either("heal a character", "remove damage from a support"):
        do.heal(do.choose(do.characters), 3)
    else:
        do.place(do.choose(do.cards.that("support")), damage=-3)


@card("LEG 113", "Play a vehicle out of your hand for 1 less. Then place 1 damage on that vehicle.")
@on_play
def refit(do: Do) -> None:
    if play := do.play_one(do.playable_hand.that("vehicle"), discount=1, wait=True):
        do.place(play.card, damage=1)


@card("LEG 114", "Either remove 3 damage from any support, or turn any support die to any side.")
@on_play
def special_modification(do: Do) -> None:
    if do.either("remove damage from a support", "turn a support die"):
        do.place(do.choose(do.cards.that("support")), damage=-3)
    else:
        turn_one(do, do.dice.that("support"))


@card(
    "LEG 116",
    "Spot a Yellow character to remove a die of an opponent's. Then deal any character 2 damage.",
)
@on_play
def bravado(do: Do) -> None:
    if do.spot("yellow", "character") and remove_one(do, do.their_dice):
        do.deal_to_one(2)


def _is_matching_pair(dice: list[Die]) -> bool:
    return len(dice) == 2 and len({(die.symbol, die.value) for die in dice}) == 1


@card(
    "LEG 117",
    "Spot a Yellow character to remove any 2 dice that match in both symbol and value. A plus or "
    "a cost makes no difference.",
)
@on_play
def easy_pickings(do: Do) -> None:
    if do.spot("yellow", "character"):
        do.remove(do.choose_dice(do.dice.showing(*SYMBOLS), 2, 2, valid=_is_matching_pair))


@card(
    "LEG 118",
    "Discard any deck's top card. Then deal an opponent that card's cost as indirect damage.",
)
@on_play
def explosive_tactics(do: Do) -> None:
    if discarded := do.discard_top(1, do.player()):
        do.deal_indirect(sum(each.cost for each in discarded.items), do.opponent())


@card("LEG 119", "Ambush. Resolve a die of yours.", AMBUSH)
@on_play
def impulsive(do: Do) -> None:
    do.resolve_one(do.my_dice)


@card(
    "LEG 120",
    "Choose a type: event, support or upgrade. Then see an opponent's hand, and discard one card "
    "of that type from it.",
)
@on_play
def scruffy_looking_nerf_herder(do: Do) -> None:
    types: tuple[Trait, ...] = ("event", "support", "upgrade")
    chosen = types[do.choose_options(*types)[0] - 1]
    do.discard(do.choose(do.look_at(do.opponent().hand).that(chosen)))


@card(
    "LEG 121",
    "Activate a Yellow character of yours. If that rolls a resource on any of its character dice "
    "or upgrade dice, gain 1 resource.",
)
@on_play
def smugglers_run(do: Do) -> None:
    character = do.choose(do.activatable(do.my_characters.that("yellow")))
    if do.activate_for_dice(character).showing("resource"):
        do.gain(1)


@card(
    "LEG 124", "Exhaust a character of yours to remove up to 2 dice that show any kind of damage."
)
@on_play
def into_the_garbage_chute(do: Do) -> None:
    if do.exhaust(do.choose(do.my_characters.ready)):
        do.remove(do.choose_dice(do.dice.showing(*DAMAGE), 0, 2))
