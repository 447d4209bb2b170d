"""Covert Missions neutral events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    SYMBOLS,
    Card,
    Cards,
    Dice,
    Do,
    PhaseBegan,
    Turned,
    activate_one,
    after,
    card,
    costs_less,
    on_play,
    printed,
    remove_one,
    reroll_one,
    stays_in_play,
    turn_one,
    when,
)


@card(
    "CM 106",
    "Turn to any side one die that was turned, by anyone, in an opponent's last turn this round.",
)
@on_play
def acute_awareness(do: Do) -> None:
    turn_one(do, Dice().plus(turn.die for turn in do.last_turn(Turned, *do.you.opponents)))


@card(
    "CM 107",
    "Spot a Jedi or a Sith, to move up to 2 Blue abilities off it and onto one other character "
    "that is an apprentice.",
)
@on_play
def bestow_wisdom(do: Do) -> None:
    master = do.choose(do.spot("character").any_of("jedi", "sith"))
    if master and (apprentices := do.characters.that("apprentice").other_than(master)):
        abilities = do.choose_cards(master.attachments.that("blue", "ability"), 0, 2)
        apprentice = do.choose(apprentices) if abilities else None
        do.together(lambda do: [do.move(each, apprentice) for each in abilities])


def _knows_shien(character: Card | None) -> bool:
    return bool(character and character.attachments.titled("Shien Mastery"))


@card(
    "CM 108",
    "Resolve a die of yours that shows melee damage, with 3 added to its value. Add 4 instead if "
    "it is a character die or upgrade die of a character with Shien Mastery on it.",
)
@on_play
def falling_avalanche(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice, "melee")):
        do.resolve(die, "melee", bonus=4 if _knows_shien(die.bearer) else 3)


@card(
    "CM 109",
    "Spot a Blue character to remove any die that shows damage. Then, if Shien Mastery is on the "
    "spotted character, deal any character 1 damage.",
)
@on_play
def fluid_riposte(do: Do) -> None:
    spotted = do.choose(do.spot("blue", "character"))
    if spotted and remove_one(do, do.dice.showing(*DAMAGE)) and _knows_shien(spotted):
        do.deal_to_one(1)


infuse_the_force = card(
    "CM 110",
    "Do each in turn: spot a Sith to deal any character 1 damage; spot a Jedi to give 1 shield to "
    "any character; spot an apprentice to draw 1 card.",
    on_play(lambda do: do.spot("sith") and do.deal_to_one(1)),
    on_play(lambda do: do.spot("jedi") and do.give_shields(do.choose(do.characters), 1)),
    on_play(lambda do: do.spot("apprentice") and do.draw()),
)


@card(
    "CM 111",
    "Ambush. Either give 1 shield to any character, or pay 1 resource to ready any upgrade.",
    AMBUSH,
)
@on_play
def on_guard(do: Do) -> None:
    if do.either("give a shield", "ready an upgrade"):
        do.give_shields(do.choose(do.characters), 1)
    elif do.spend(1):
        do.ready(do.choose(do.cards.that("upgrade").exhausted))


@card("CM 112", "Reroll any die. Then you may remove another die that shows its new value.")
@on_play
def side_by_side(do: Do) -> None:
    if die := reroll_one(do, do.dice):
        do.remove(do.may_choose(do.dice.other_than(die).with_value(die.value)))


@card("CM 117", "Ambush. Spot a vehicle that is being piloted, to remove any die.", AMBUSH)
@on_play
def assail(do: Do) -> None:
    if any(each.pilots for each in do.spot("vehicle")):
        remove_one(do, do.dice)


command_and_conquer = card(
    "CM 118",
    "Do each in turn: spot a pilot to activate that pilot; spot a leader to turn a character die "
    "of yours to any side; spot a trooper to resolve a die of yours.",
    on_play(lambda do: activate_one(do, do.spot("pilot"))),
    on_play(lambda do: do.spot("leader") and turn_one(do, do.my_dice.that("character"))),
    on_play(lambda do: do.spot("trooper") and do.resolve_one(do.my_dice)),
)


@card(
    "CM 119",
    "Give 1 shield to any character. Spot a mission plot to search your deck for any card, which "
    "goes into your hand unrevealed. Your deck is shuffled either way.",
)
@on_play
def covert_mission(do: Do) -> None:
    do.give_shields(do.choose(do.characters), 1)
    if do.spot("mission", "plot"):
        do.return_to_hand(do.search())
    do.shuffle()


@card(
    "CM 120",
    "Activate a character or support of yours. Then, if your pool has at least 5 dice, turn one of "
    "them to a symbol that none of your dice shows.",
)
@on_play
def embark(do: Do) -> None:
    if activate_one(do, do.my_cards) and len(do.my_dice) >= 5:
        turn_one(do, do.my_dice, where=lambda side: side.symbol not in (None, *do.my_dice.symbols))


@card(
    "CM 121",
    "Activate a character of yours, to give it 1 shield. If you spot 2 pilots, give it 2 instead.",
)
@on_play
def flanked_by_wingmen(do: Do) -> None:
    character = activate_one(do, do.my_characters)
    do.give_shields(character, 2 if len(do.spot("pilot")) >= 2 else 1)


@card(
    "CM 122",
    "Resolve a vehicle die of yours that shows damage, with 1 added to its value for each "
    "character that is piloting the vehicle.",
)
@on_play
def joint_maneuver(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice.that("vehicle"), *DAMAGE)):
        do.resolve(die, *DAMAGE, bonus=len(die.card.pilots) if die.card else 0)


@card(
    "CM 123",
    "Ambush. Play a Red vehicle out of your hand for free. After the upkeep phase begins, it goes "
    "back to its owner's hand if it is still in play.",
    AMBUSH,
)
@on_play
def sneak_attack(do: Do) -> None:
    if play := do.play_one(do.playable_hand.that("red", "vehicle"), free=True):
        stayed = stays_in_play(play.card)
        upkeep_begins = after(PhaseBegan, when.upkeep_phase)
        do.later(upkeep_begins(lambda do, _: stayed() and do.return_to_hand(play.card)))


@card("CM 124", "Deal a Red character of yours 1 damage. Then remove any die.")
@on_play
def under_fire(do: Do) -> None:
    if do.deal_to_one(1, do.my_cards.that("red")):
        remove_one(do, do.dice)


@card(
    "CM 130",
    "Choose a symbol, and reroll up to 5 dice in any pools. You may pay 1 resource to reroll as "
    "many of them as you like once more. Deal an opponent 1 indirect damage for each of those "
    "dice that shows the symbol.",
)
@on_play
def controlled_chaos(do: Do) -> None:
    symbol, dice = do.choose_word(SYMBOLS), do.choose_dice(do.dice, 0, 5)
    do.reroll(dice)
    if dice and do.may_spend(1):
        do.reroll(do.choose_dice(dice.in_pool))
    if matches := dice.showing(symbol):
        do.deal_indirect(len(matches), do.opponent())


@card(
    "CM 131",
    "Discard every downgrade from any one character. Then deal it 1 damage for each that was "
    "discarded, as one hit.",
)
@on_play
def dangerous_escape(do: Do) -> None:
    character = do.choose(do.characters)
    if character and (discarded := do.discard(character.downgrades)):
        do.deal(character, discarded.amount)


@card("CM 132", "Put 1 resource on a support of yours, and 1 on a support that is not yours.")
@on_play
def deadlock(do: Do) -> None:
    do.place(do.choose(do.my_cards.that("support")), resources=1)
    do.place(do.choose(do.cards.that("support").other_than(*do.my_cards)), resources=1)


@card(
    "CM 133",
    "It costs 1 less per opponent with no resources. Remove any die. Then gain 1 resource if you "
    "have at least 3.",
    costs_less(lambda do, _: sum(not each.resources for each in do.you.opponents)),
)
@on_play
def monopolize(do: Do) -> None:
    if remove_one(do, do.dice) and do.you.resources >= 3:
        do.gain(1)


reap = card(
    "CM 134",
    "Ambush. Turn a die of yours to a resource side.",
    AMBUSH,
    on_play(lambda do: turn_one(do, do.my_dice, "resource")),
)


rogue_tendencies = card(
    "CM 135",
    "Do each in turn: spot a scavenger and you gain 1 resource; spot a scoundrel and you reroll up "
    "to 3 dice in any pools; spot a bounty hunter and you discard 1 card at random from an "
    "opponent's hand.",
    on_play(lambda do: do.spot("scavenger") and do.gain(1)),
    on_play(lambda do: do.spot("scoundrel") and do.reroll(do.choose_dice(do.dice, 0, 3))),
    on_play(lambda do: do.spot("bounty hunter") and do.discard_at_random(1, do.opponent())),
)


@card(
    "CM 136",
    "Give an opponent the battlefield, which you must control. Then remove any die that shows a "
    "value of at most 2.",
)
@on_play
def survival_instinct(do: Do) -> None:
    if do.has_battlefield and do.take_battlefield(do.opponent()):
        remove_one(do, do.dice.valued(most=2))


@card(
    "CM 137",
    "Either deal any ready character 1 damage, or spot a mission plot to deal any diceless "
    "character 2 damage.",
)
@on_play
def taken_by_surprise(do: Do) -> None:
    if do.either("damage a ready character", "damage a diceless character"):
        do.deal_to_one(1, do.cards.ready)
    elif do.spot("mission", "plot"):
        do.deal_to_one(2, do.cards.diceless)


@card(
    "CM 138",
    "Take 1 resource off a card of yours that is not a plot, to remove any die that shows damage.",
)
@on_play
def think_on_your_feet(do: Do) -> None:
    stocked = do.my_cards.without("plot").where(lambda each: each.resources)
    if do.place(do.choose(stocked), resources=-1):
        remove_one(do, do.dice.showing(*DAMAGE))


def _eject(do: Do, vehicles: Cards) -> None:
    if vehicle := do.choose(vehicles):
        pilots = vehicle.pilots
        if do.discard(vehicle):
            pilot = do.choose(pilots)
            do.heal(pilot, 2)
            do.give_shields(pilot, 2)


eject = card(
    "CM 149",
    "Ambush. Discard a vehicle of yours that has a matching die, to heal one character that was "
    "piloting it by 2 and give that character 2 shields.",
    AMBUSH,
    on_play(lambda do: _eject(do, do.my_cards.that("vehicle").where(lambda each: each.dice))),
)


eject_as_printed = printed(
    "CM 149",
    "Ambush. Discard any vehicle of yours, to heal one character that was piloting it by 2 and "
    "give that character 2 shields.",
    AMBUSH,
    on_play(lambda do: _eject(do, do.my_cards.that("vehicle"))),
)


harmless_trick = card(
    "CM 150",
    "Spot a Gray character, to remove any die.",
    on_play(lambda do: do.spot("gray", "character") and remove_one(do, do.dice)),
)


@card(
    "CM 151",
    "Set aside 2 cards that are not events out of any one discard pile. Then spot a scavenger, to "
    "gain 1 resource.",
)
@on_play
def salvaged_parts(do: Do) -> None:
    parts = do.choose_cards(do.player().discard_pile.without("event"), 2, 2)
    if do.set_aside(parts) and do.spot("scavenger"):
        do.gain(1)


standoff = card(
    "CM 152",
    "Ambush. Every character in play is given 1 shield.",
    AMBUSH,
    on_play(lambda do: do.give_shields(do.characters, 1)),
)


@card(
    "CM 153",
    "Spot up to 4 characters that are Jawas, to discard 1 card for each off the top of any one "
    "deck.",
)
@on_play
def utinni(do: Do) -> None:
    if jawas := do.choose_cards(do.spot("jawa", "character"), 0, 4):
        do.discard_top(len(jawas), do.player())
