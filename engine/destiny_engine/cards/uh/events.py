"""Unlikely Heroes events."""

from destiny_engine.dsl import (
    DAMAGE,
    Acted,
    Card,
    Dice,
    Die,
    Do,
    ResolveDice,
    Rolled,
    activate_one,
    any_two,
    cannot,
    card,
    deal_gap_between_hands,
    half_rounded_up,
    has_discarded_copy,
    on_play,
    only_if,
    remove_one,
    renew,
    reroll_one,
    resolve_as_another_symbol,
    roll_die_of,
    roll_one,
    share_a_color,
    share_a_subtype,
    turn_one,
    turnable,
    when,
)


@card(
    "UH 6",
    "Spot a Blue character to remove a blank die of yours. Then remove a die of an opponent's.",
)
@on_play
def expunge_weakness(do: Do) -> None:
    if do.spot("blue", "character") and remove_one(do, do.my_dice.showing("blank")):
        remove_one(do, do.their_dice)


@card(
    "UH 7",
    "Remove any die. Then you may resolve a die of yours that shows damage, with +2 value.",
)
@on_play
def through_power_gain_strength(do: Do) -> None:
    if remove_one(do, do.dice):
        do.resolve(do.may_choose(do.resolvable(do.my_dice, *DAMAGE)), *DAMAGE, bonus=2)


@card(
    "UH 8",
    "If you spot a Yellow character, you may remove a die that does not show damage. If you spot "
    "a Blue character, you may turn a die that shows damage to a blank.",
)
@on_play
def vile_machinations(do: Do) -> None:
    do.remove(do.may_choose(do.dice.not_showing(*DAMAGE), do.spot("yellow", "character")))
    with_blank = turnable(do, do.dice.showing(*DAMAGE), "blank")
    do.turn(do.may_choose(with_blank, do.spot("blue", "character")), "blank")


@card("UH 21", "Turn a die of yours to a side with a cost, in resources or indirect damage.")
@on_play
def at_all_costs(do: Do) -> None:
    turn_one(do, do.my_dice, where=lambda side: side.cost or side.indirect_cost)


@card(
    "UH 22",
    "Set aside a card out of any discard pile to remove a die whose value is that card's cost.",
)
@on_play
def casualties_of_war(do: Do) -> None:
    casualty = do.choose(each for player in do.players for each in player.discard_pile)
    if casualty and do.set_aside(casualty):
        remove_one(do, do.dice.with_value(casualty.cost))


@card(
    "UH 23",
    "Give an opponent the battlefield, which you must control, to remove a die that shows damage "
    "for each Red character that you choose to spot, up to 2.",
)
@on_play
def defensive_effort(do: Do) -> None:
    if do.has_battlefield and do.take_battlefield(do.opponent()):
        count = len(do.choose_cards(do.spot("red", "character"), 0, 2))
        do.remove(do.choose_dice(do.dice.showing(*DAMAGE), count, count))


@card(
    "UH 24",
    "Turn any trooper die to any side. Then, if the die is yours and you spot a Blue character, "
    "you may resolve it.",
)
@on_play
def good_soldiers_follow_orders(do: Do) -> None:
    die = turn_one(do, do.dice.that("trooper"))
    if die in do.my_dice and do.spot("blue", "character"):
        do.may_resolve(die)


@card(
    "UH 35",
    "Spot a bounty hunter to deal an opponent indirect damage equal to the gap between the sizes "
    "of your two hands, 5 at most.",
)
@on_play
def alternative_methods(do: Do) -> None:
    if do.spot("bounty hunter"):
        deal_gap_between_hands(do, most=5)


@card(
    "UH 36",
    "Remove any character or upgrade die. Then roll in a character or upgrade die from an elite "
    "character of yours.",
)
@on_play
def for_mandalore(do: Do) -> None:
    if remove_one(do, do.dice.any_of("character", "upgrade")):
        roll_one(do, do.my_characters.where(lambda each: each.elite).all_dice)


@card(
    "UH 37",
    "Spot a Yellow character to remove a die of an opponent's. Then an opponent must remove dice "
    "of their choice from their pool until it holds no more than 3.",
)
@on_play
def lawless(do: Do) -> None:
    if do.spot("yellow", "character") and remove_one(do, do.their_dice):
        victim, tried = do.acting(do.opponent()), Dice()
        while (excess := len(victim.my_dice) - 3) > 0 and victim.my_dice.other_than(*tried):
            chosen = victim.choose_dice(victim.my_dice.other_than(*tried), excess, excess)
            victim.remove(chosen)
            tried += chosen


@card(
    "UH 38",
    "Spot a Yellow character and reveal a card in your hand, to make an opponent pick and remove "
    "a die of theirs whose value is that card's cost.",
)
@on_play
def trick(do: Do) -> None:
    shown = do.choose(do.hand) if do.spot("yellow", "character") else None
    if shown and do.reveal(shown):
        opponent = do.acting(do.opponent())
        remove_one(opponent, opponent.my_dice.with_value(shown.cost))


@card("UH 44", "Resolve a die of yours that shows a cost, and add that cost to its value.")
@on_play
def vicious_tactics(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice.with_cost)):
        do.resolve(die, bonus=die.cost)


@card(
    "UH 50",
    "Renew 1. Spot a Blue character to choose any blank die, which cannot be rerolled this round.",
    renew(1),
)
@on_play
def as_the_force_wills_it(do: Do) -> None:
    if do.spot("blue", "character") and (die := do.choose(do.dice.showing("blank"))):
        no_reroll = cannot(Rolled, lambda _, roll: roll.reroll and roll.die is die)
        do.lasting(no_reroll, until=when.end_of_round)


@card(
    "UH 51",
    "Turn a die of an opponent's to any side. Then discard as many cards off the top of any one "
    "deck as the value that the die now shows.",
)
@on_play
def deep_meditation(do: Do) -> None:
    if die := turn_one(do, do.their_dice):
        do.discard_top(die.value, do.player())


@card(
    "UH 52",
    "Choose any character die, and turn another character die to match its symbol and value. "
    "Then, if you spot a Yellow character, give any character 1 shield.",
)
@on_play
def echo_three_to_echo_seven(do: Do) -> None:
    dice = do.dice.that("character")
    model = do.choose(dice)
    turned = model and turn_one(do, dice.other_than(model), model.symbol, value=model.value)
    if turned and do.spot("yellow", "character"):
        do.give_shields(do.choose(do.characters), 1)


def _from_discard_pile(do: Do) -> bool:
    return do.played is not None and do.played.origin == "discard"


@card(
    "UH 53",
    "Renew 1. Give any Blue character 1 shield. If you played this out of the discard pile, draw "
    "a card.",
    renew(1),
)
@on_play
def fear_nothing(do: Do) -> None:
    do.give_shields(do.choose(do.characters.that("blue")), 1)
    if _from_discard_pile(do):
        do.draw()


@card("UH 54", "Spot 2 blank dice of yours, no fewer, to turn both to any sides.")
@on_play
def i_dont_need_luck(do: Do) -> None:
    if len(blanks := do.my_dice.showing("blank")) >= 2:
        do.turn(do.choose_dice(blanks, 2, 2))


@card(
    "UH 55",
    "Activate 2 characters of yours with no color in common. Then give either of them 2 shields.",
)
@on_play
def i_have_you(do: Do) -> None:
    able = do.activatable(do.my_characters)
    pair = do.choose_some(able, 2, 2, valid=lambda picked: not share_a_color(picked), ordered=True)
    if len([each for each in pair if do.activate(each)]) == 2:
        do.give_shields(do.choose(each for each in pair if each.is_character), 2)


@card(
    "UH 56",
    "Renew 1. Remove a Blue character die of yours to heal that die's character by 2.",
    renew(1),
)
@on_play
def restore(do: Do) -> None:
    for die in remove_one(do, do.my_dice.that("blue", "character")).items:
        do.heal(die.character, 2)


hold_the_line = card(
    "UH 64",
    "Play only if an opponent's pool holds more dice than yours. Remove a die of an opponent's.",
    only_if(lambda do: any(len(each.pool) > len(do.my_dice) for each in do.you.opponents)),
    on_play(lambda do: remove_one(do, do.their_dice)),
)


@card(
    "UH 65",
    "Up to 2 characters of yours each get 1 shield. With Hold the Line (UH 64) in your discard "
    "pile, you may hand the battlefield to an opponent to do that a second time.",
)
@on_play
def maintain_position(do: Do) -> None:
    do.give_shields(do.choose_cards(do.my_characters, 0, 2), 1)
    able = do.discard_pile.printed_as("UH 64") and do.has_battlefield
    if do.may(able) and do.take_battlefield(do.opponent()):
        do.give_shields(do.choose_cards(do.my_characters, 0, 2), 1)


@card(
    "UH 66",
    "Spot a Blue character and activate a Red character of yours, to remove a die of value 1 or "
    "less that does not show damage.",
)
@on_play
def this_is_war(do: Do) -> None:
    if do.spot("blue", "character") and activate_one(do, do.my_characters.that("red")):
        remove_one(do, do.dice.not_showing(*DAMAGE).valued(most=1))


@card(
    "UH 76",
    "Play a support that has a die out of your hand, for 2 less. An opponent of your choice may "
    "roll that die into their own pool.",
)
@on_play
def a_gift(do: Do) -> None:
    supports = do.playable_hand.that("support").where(lambda support: support.facts.sides)
    if play := do.play_one(supports, discount=2, wait=True):
        opponent = do.acting(do.opponent())
        if opponent.may():
            roll_die_of(opponent, play.card)


@card(
    "UH 77",
    "Remove any die of value 1 or more. Then each opponent gains half its value in resources, "
    "rounded up.",
)
@on_play
def strike_a_deal(do: Do) -> None:
    if removed := remove_one(do, do.dice.valued(1)):
        for opponent in do.you.opponents:
            do.gain(half_rounded_up(removed.value), opponent)


@card("UH 78", "Gain 2 actions, but you cannot take the resolve dice action this turn.")
@on_play
def swift(do: Do) -> None:
    do.gain_actions(2)
    no_resolving = cannot(Acted, when.by_you, lambda do, act: isinstance(act.move, ResolveDice))
    do.lasting(no_resolving, until=when.end_of_turn)


def _foresee(do: Do) -> bool:
    number = do.choose_any_number(likely=4)
    die = reroll_one(do, do.dice)
    came_true = die is not None and die.value == number
    if came_true:
        do.remove(die)
    return came_true


@card(
    "UH 88",
    "Choose a number and reroll any die. If it lands on that value, remove it. If not, you may "
    "do all of this one more time.",
)
@on_play
def bendus_foresight(do: Do) -> None:
    if not _foresee(do) and do.may(do.dice):
        _foresee(do)


@card(
    "UH 89",
    "Renew 2. Spot a character who is a Jedi or Sith, to play a Blue ability out of your discard "
    "pile on a different character, for 1 less. If you played this event out of the discard pile, "
    "roll in that ability's die.",
    renew(2),
)
@on_play
def grow_beyond(do: Do) -> None:
    if teacher := do.choose(do.spot("character").any_of("jedi", "sith")):
        abilities, rolls = do.discard_pile.that("blue", "ability"), _from_discard_pile(do)
        play = do.play_one(abilities, do.cards.other_than(teacher), discount=1, wait=rolls)
        if play and rolls:
            roll_die_of(do, play.card)


def _ataru_master(die: Die) -> Card | None:
    return die.bearer if die.bearer and die.bearer.upgrades.titled("Ataru Mastery") else None


@card(
    "UH 90",
    "Resolve a character or upgrade die of yours that shows a shield as melee damage. If that "
    "die's character has the upgrade Ataru Mastery, add that character's shields to the value.",
)
@on_play
def hawk_bat_swoop(do: Do) -> None:
    shields = do.my_dice.any_of("character", "upgrade").showing("shield")
    if die := do.choose(do.resolvable(shields, as_if="melee")):
        master = _ataru_master(die)
        do.resolve(die, as_if="melee", bonus=master.shields if master else 0)


@card(
    "UH 91",
    "Resolve a character or upgrade die of yours that shows melee, to remove any die. If the "
    "resolved die's character has the upgrade Ataru Mastery, give that character 2 shields.",
)
@on_play
def saber_swarm(do: Do) -> None:
    if way := do.resolve_one(do.my_dice.any_of("character", "upgrade"), "melee"):
        remove_one(do, do.dice)
        do.give_shields(_ataru_master(way.die), 2)


@card(
    "UH 96",
    "If you spot a Blue character, resolve a Red character die of yours as another symbol. If you "
    "spot a Red character, draw a card.",
)
@on_play
def i_am_no_jedi(do: Do) -> None:
    if do.spot("blue", "character"):
        resolve_as_another_symbol(do, do.my_dice.that("red", "character"))
    if do.spot("red", "character"):
        do.draw()


@card(
    "UH 105",
    "With another copy in your discard pile, search your deck for an upgrade, play it for 3 less, "
    "and shuffle. Then set aside this card and every copy in your discard pile.",
)
@on_play
def black_market_connection(do: Do) -> None:
    if has_discarded_copy(do):
        do.play(do.search("upgrade"), discount=3)
        do.shuffle()
        do.set_aside(do.discard_pile.titled(do.this.title).plus([do.this]))


@card(
    "UH 106",
    "If you spot both a bounty hunter and a bounty, remove any die of value 2 or less. Either "
    "way, gain 1 resource.",
)
@on_play
def complicated_profession(do: Do) -> None:
    if do.spot("bounty hunter") and do.spot("bounty"):
        remove_one(do, do.dice.valued(most=2))
    do.gain(1)


@card(
    "UH 107",
    "Spot a Yellow character to remove a die of yours. Then gain 1 resource and, if you spot a "
    "Red character, take one extra action.",
)
@on_play
def greed(do: Do) -> None:
    if do.spot("yellow", "character") and remove_one(do, do.my_dice):
        do.gain(1)
        if do.spot("red", "character"):
            do.gain_actions()


@card("UH 110", "Remove a non-unique character die of yours to remove any die.")
@on_play
def hold_fast(do: Do) -> None:
    if remove_one(do, do.my_dice.that("non-unique", "character")):
        remove_one(do, do.dice)


@card(
    "UH 111",
    "If you spot 2 characters with a subtype in common but no color, deal a character 2 damage. "
    "If you spot 2 with a color in common but no subtype, heal a character by 2.",
)
@on_play
def unique_perspectives(do: Do) -> None:
    if any_two(do.spot("character"), lambda two: share_a_subtype(two) and not share_a_color(two)):
        do.deal_to_one(2)
    if any_two(do.spot("character"), lambda two: share_a_color(two) and not share_a_subtype(two)):
        do.heal(do.choose(do.characters), 2)
