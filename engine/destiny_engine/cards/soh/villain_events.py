"""Spark of Hope villain events."""

from destiny_engine.dsl import AMBUSH, CHARACTER_SUBTYPES, Do, card, on_play, remove_one


@card("SoH 10", "Remove any upgrade die. Then deal a character as much damage as that die showed.")
@on_play
def act_of_betrayal(do: Do) -> None:
    if removed := remove_one(do, do.dice.that("upgrade")):
        do.deal_to_one(removed.value)


@card(
    "SoH 11",
    "Choose any character, and reroll as many of its character dice as you like. If a curse is on "
    "that character, deal it 1 damage.",
)
@on_play
def dark_magick(do: Do) -> None:
    if character := do.choose(do.characters):
        do.reroll(do.choose_dice(character.dice.in_pool))
        if character.attachments.that("curse"):
            do.deal(character, 1)


@card(
    "SoH 12",
    "Reveal a card at random from an opponent's hand, and deal them its cost in indirect damage.",
)
@on_play
def sinister_ruse(do: Do) -> None:
    opponent = do.opponent()
    for picked in do.at_random(opponent.hand):
        do.reveal(picked)
        do.deal_indirect(picked.cost, opponent)


@card("SoH 13", "Discard one of your equipment or weapon upgrades from play, to remove any die.")
@on_play
def tantrum(do: Do) -> None:
    gear = do.my_cards.that("upgrade").any_of("equipment", "weapon")
    if do.discard(do.choose(do.discardable(gear))):
        remove_one(do, do.dice)


@card("SoH 14", "Spot up to 3 witch characters to heal any one character by 1 damage for each.")
@on_play
def weave_the_ichor(do: Do) -> None:
    if witches := do.choose_cards(do.spot("witch", "character"), 0, 3):
        do.heal(do.choose(do.characters), len(witches))


@card(
    "SoH 25",
    "Spot a leader to look through an opponent's hand, and put one event there on top of their "
    "deck.",
)
@on_play
def counterintelligence(do: Do) -> None:
    if do.spot("leader"):
        do.put_on_top(do.choose(do.look_at(do.opponent().hand).that("event")))


@card(
    "SoH 26",
    "If your pool holds more character dice than one opponent's does, remove a character die of "
    "theirs. Do the same for support dice, and again for upgrade dice.",
)
@on_play
def crushing_advantage(do: Do) -> None:
    pool = do.opponent().pool
    for kind in ("character", "support", "upgrade"):
        if len(do.my_dice.that(kind)) > len(pool.that(kind)):
            remove_one(do, pool.that(kind))


@card(
    "SoH 27",
    "Remove every Jedi die, yours included. Each character is dealt 1 damage for each of its "
    "character dice that was removed.",
)
@on_play
def execute_order_66(do: Do) -> None:
    matching = [die.character for die in do.remove(do.dice.that("jedi")).items]
    do.hit({character: matching.count(character) for character in do.characters})


@card(
    "SoH 28",
    "Pick a character subtype. Then either reroll as many dice with it as you like, whoever's they "
    "are, or resolve 2 dice of yours with it.",
)
@on_play
def rally_the_troops(do: Do) -> None:
    subtypes = do.choose_some(CHARACTER_SUBTYPES, 1, 1, rule="choosing-subtypes.fixed-list")
    if do.either("reroll dice", "resolve 2 dice"):
        do.reroll(do.choose_dice(do.dice.that(*subtypes)))
    else:
        do.resolve_many(lambda: do.my_dice.that(*subtypes), 2, least=2)


@card("SoH 29", "Gain 1 resource for each defeated character that one opponent has.")
@on_play
def to_victory(do: Do) -> None:
    do.gain(len(do.opponent().defeated))


@card("SoH 30", "Remove any die whose value is also showing on another die, which must be yours.")
@on_play
def warning_siren(do: Do) -> None:
    remove_one(do, do.dice.where(lambda die: do.my_dice.other_than(die).with_value(die.value)))


@card(
    "SoH 43",
    "Spot a Yellow character to discard any support in play. Then deal yourself its cost in "
    "indirect damage.",
)
@on_play
def desperate_measures(do: Do) -> None:
    if do.spot("yellow", "character"):
        support = do.choose(do.discardable(do.cards.that("support")))
        if support and do.discard(support):
            do.deal_indirect(support.cost, do.you)


@card(
    "SoH 44",
    "Put up to 2 cards of your choice from an opponent's discard pile on top of their deck, in the "
    "order that you like.",
)
@on_play
def misinformation(do: Do) -> None:
    do.put_on_top(do.choose_some(do.opponent().discard_pile, 0, 2, ordered=True))


@card(
    "SoH 45",
    "Ambush. Move up to 2 damage off one character of an opponent's, onto another character with a "
    "bounty on it.",
    AMBUSH,
)
@on_play
def tireless_pursuit(do: Do) -> None:
    wanted = do.characters.carrying("bounty")
    givers = do.their_characters.damaged.where(wanted.other_than)
    if givers and (amount := do.choose_number(2)):
        giver = do.choose(givers)
        taker = do.choose(wanted.other_than(giver), rule="move.somewhere-else")
        do.move_damage(amount, giver, taker)


@card("SoH 55", "Defeat up to 3 characters of yours, to gain 1 resource for each that is defeated.")
@on_play
def acceptable_losses(do: Do) -> None:
    do.gain(do.defeat(do.choose_cards(do.my_characters, 0, 3)).amount)
