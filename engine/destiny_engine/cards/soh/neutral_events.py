"""Spark of Hope neutral events."""

from destiny_engine.dsl import (
    AMBUSH,
    CHARACTER_SUBTYPES,
    DAMAGE,
    IGNORING_RESTRICTIONS,
    Cards,
    Discarded,
    Do,
    Effect,
    Resolved,
    activate_in_order,
    activate_one,
    after,
    card,
    carry_out,
    grants_trait,
    on_play,
    ongoing,
    remove_one,
    spot_by_subtype,
    stats,
    turn_one,
    turn_some,
    when,
    works_from,
)


@card("SoH 112", "Remove every die that shows damage of any kind from one opponent's pool.")
@on_play
def alter_fate(do: Do) -> None:
    do.remove(do.opponent().pool.showing(*DAMAGE))


@card(
    "SoH 113",
    "Spot a Blue character to choose one of these: turn a die of yours to any side; discard 2 "
    "cards off the top of any deck; remove any trooper die.",
)
@on_play
def clever_distraction(do: Do) -> None:
    options: dict[str, Effect] = {
        "turn one of your dice": lambda do: turn_one(do, do.my_dice),
        "discard 2 cards from a deck": lambda do: do.discard_top(2, do.player()),
        "remove a trooper die": lambda do: remove_one(do, do.dice.that("trooper")),
    }
    if do.spot("blue", "character"):
        carry_out(do, options)


@card(
    "SoH 114",
    "Turn any die to a side whose value is at least 1. Then turn up to 2 other dice, whoever's "
    "they are, to match its symbol and value.",
)
@on_play
def dark_reflections(do: Do) -> None:
    if die := turn_one(do, do.dice, where=lambda side: side.value):
        turn_some(do, do.dice.other_than(die), 2, die.symbol, value=die.value)


@card(
    "SoH 116",
    "Resolve a character die or upgrade die of yours that shows melee damage, and leave it in your "
    "pool. Its value is 2 higher if its character has a Niman Mastery upgrade.",
)
@on_play
def draw_closer(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice.any_of("character", "upgrade"), "melee")):
        mastered = die.bearer and die.bearer.upgrades.titled("Niman Mastery")
        do.resolve(die, "melee", bonus=2 if mastered else 0, afterwards="stay")


@card(
    "SoH 117",
    "Ambush. Spot a hero character to give 1 shield to any character. Separately, spot a villain "
    "character to deal any character 1 damage.",
    AMBUSH,
)
@on_play
def polarity(do: Do) -> None:
    if do.spot("hero", "character"):
        do.give_shields(do.choose(do.characters), 1)
    if do.spot("villain", "character"):
        do.deal_to_one(1)


@card(
    "SoH 118",
    "Activate a Blue character of yours. Then you may resolve a character die or upgrade die of "
    "that character's, and if it has a Niman Mastery on it, you may also turn any die to any side.",
)
@on_play
def pushing_slash(do: Do) -> None:
    if character := activate_one(do, do.my_characters.that("blue")):
        do.resolve(do.may_choose(do.resolvable(character.all_dice)))
        if character.attachments.titled("Niman Mastery"):
            do.turn(do.may_choose(do.dice))


@card(
    "SoH 125",
    "Deal any character 1 damage. Then you may spend 1 resource, and if you do, another "
    "character with a subtype in common with the first is dealt 2 damage.",
)
@on_play
def chain_lightning(do: Do) -> None:
    first = do.choose_to_damage()
    # The damage may defeat it, and take with it the subtypes that it had gained.
    subtypes = first.subtypes if first else []
    if do.deal(first, 1):
        others = do.open_to(None).other_than(first).any_of(*subtypes)
        if do.may(do.can_spend(1), leads_to=others) and do.spend(1):
            do.deal_to_one(2, others)


def _keep_to_one_target(do: Do, way: Resolved, targets: Cards) -> Cards:
    volley = [each for each in do.history(Resolved, "action") if each.by is way.by]
    earlier = [target for each in volley for target in each.targets]
    return targets.where(lambda target: not earlier or target in earlier)


@card(
    "SoH 126",
    "Resolve up to 2 dice of yours that show ranged damage, all against one character. The value "
    "of each is 1 higher.",
)
@on_play
def focused_fire(do: Do) -> None:
    focused = do.assuming(ongoing(stats.TARGETS, "limit")(_keep_to_one_target))
    focused.resolve_many(lambda: do.my_dice, 2, symbol="ranged", bonus_each=1)


@card(
    "SoH 127",
    "Remove a die of yours that shows damage, to either discard any support in play that costs no "
    "more than the value it showed, or deal an opponent that value in indirect damage.",
)
@on_play
def hull_breach(do: Do) -> None:
    if removed := remove_one(do, do.my_dice.showing(*DAMAGE)):
        if do.either("discard a support", "deal indirect damage"):
            supports = do.cards.that("support").costing(most=removed.value)
            do.discard(do.choose(do.discardable(supports)))
        else:
            do.deal_indirect(removed.value, do.opponent())


@card(
    "SoH 128",
    "Spot a Red character to choose one of these: resolve a die of yours with its value 1 higher; "
    "activate 2 cards of yours, characters or supports; remove any scoundrel die.",
)
@on_play
def off_the_sensors(do: Do) -> None:
    options: dict[str, Effect] = {
        "resolve one of your dice": lambda do: do.resolve_one(do.my_dice, bonus=1),
        "activate 2 cards": lambda do: activate_in_order(do, do.my_cards, 2, least=2),
        "remove a scoundrel die": lambda do: remove_one(do, do.dice.that("scoundrel")),
    }
    if do.spot("red", "character"):
        carry_out(do, options)


@card("SoH 129", "Ambush. Spot a trooper, and the battlefield passes to your control.", AMBUSH)
@on_play
def seizing_territory(do: Do) -> None:
    if do.spot("trooper"):
        do.take_battlefield()


@card("SoH 130", "Choose any character without shields, and remove a character die of its.")
@on_play
def shields_are_down(do: Do) -> None:
    if character := do.choose(do.characters.where(lambda each: not each.shields)):
        remove_one(do, character.dice)


@card("SoH 131", "Spot a vehicle to swap the battlefield for one that is set aside.")
@on_play
def shortcut(do: Do) -> None:
    if do.spot("vehicle"):
        do.switch_battlefield(do.choose(do.spare_battlefields))


@card(
    "SoH 132",
    "Ambush. Play a card with the title subtype, out of your hand or discard pile, for 1 less. Its "
    "play restrictions are ignored.",
    AMBUSH,
)
@on_play
def you_are_in_command_now(do: Do) -> None:
    titles = do.playable_hand.plus(do.discard_pile).that("title")
    do.assuming(IGNORING_RESTRICTIONS).play_one(titles, discount=1)


@card("SoH 139", "Remove every die that shows a resource from one opponent's pool.")
@on_play
def bad_credit(do: Do) -> None:
    do.remove(do.opponent().pool.showing("resource"))


@card("SoH 140", "Discard any support, upgrade or downgrade in play that has no matching die.")
@on_play
def disassemble(do: Do) -> None:
    targets = do.cards.any_of("support", "upgrade", "downgrade")
    do.discard(do.choose(targets.diceless))


@card("SoH 141", "Spot 3 exhausted characters to remove every character die, yours included.")
@on_play
def encircle(do: Do) -> None:
    if len(do.spot("character").exhausted) >= 3:
        do.remove(do.dice.that("character"))


@card(
    "SoH 142",
    "Ambush. Resolve a character die or droid die of yours that shows melee damage. The damage is "
    "unblockable, and the value is 1 higher, or 2 higher instead for a Mr. Bones die.",
    AMBUSH,
)
@on_play
def i_performed_violence(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice.any_of("character", "droid"), "melee")):
        do.resolve(die, "melee", bonus=2 if die.titled("Mr. Bones") else 1, unblockable=True)


@card(
    "SoH 143",
    "Spot 3 characters with one subtype in common to gain 1 resource. If you spot 6 such "
    "characters, gain 2 instead.",
)
@on_play
def kinship(do: Do) -> None:
    most = max(map(len, spot_by_subtype(do)))
    if most >= 3:
        do.gain(2 if most >= 6 else 1)


@card(
    "SoH 144",
    "Spot a Yellow character to choose one of these: reroll up to 3 dice in any pools; have an "
    "opponent lose 1 resource; remove any leader die.",
)
@on_play
def outpace(do: Do) -> None:
    options: dict[str, Effect] = {
        "reroll up to 3 dice": lambda do: do.reroll(do.choose_dice(do.dice, 0, 3)),
        "make an opponent lose 1 resource": lambda do: do.lose(1, do.opponent()),
        "remove a leader die": lambda do: remove_one(do, do.dice.that("leader")),
    }
    if do.spot("yellow", "character"):
        carry_out(do, options)


@card("SoH 145", "Choose any die, and reroll it up to 5 times. You see each roll, and may stop.")
@on_play
def practice_makes_perfect(do: Do) -> None:
    die = do.choose(do.dice)
    for _ in range(5):
        if not (die and do.may(die.pool) and do.reroll(die)):
            break


@card(
    "SoH 147",
    "The battlefield's controller chooses one of the dice in their own pool. Then you either "
    "remove it, or resolve it as though it were yours.",
)
@on_play
def simple_mistake(do: Do) -> None:
    holders = (each for each in do.in_turn_order if each.has_battlefield)
    if (holder := next(holders, None)) and (die := holder.choose(holder.my_dice)):
        if do.either("remove the die", "resolve the die"):
            do.remove(die)
        else:
            do.resolve(die)


@card(
    "SoH 148",
    "Choose a character subtype that a character of yours has. Your other characters gain it until "
    "the round ends.",
)
@on_play
def unify(do: Do) -> None:
    found = [each for each in CHARACTER_SUBTYPES if do.my_characters.that(each)]
    if subtype := do.choose(found):
        holders = do.my_characters.that(subtype)
        (model,) = do.choose_some(holders, 1, 1, usual=holders[:1])
        gift = grants_trait(subtype, lambda do, card: card in do.my_characters.other_than(model))
        do.lasting(gift, until=when.end_of_round)


def _hurt_to_hurt(do: Do) -> None:
    if do.deal_to_one(2, do.my_cards):
        do.deal_indirect(2, do.opponent())


def _may_recover(do: Do, _: Discarded) -> None:
    if do.may(do.this.zone == "discard"):
        do.return_to_hand(do.this)


inflict_pain = card(
    "SoH 154",
    "Deal a character of yours 2 damage, to deal an opponent 2 indirect damage. After this is "
    "discarded from your deck, you may take it into your hand.",
    on_play(_hurt_to_hurt),
    works_from(
        after(Discarded, when.this_card, lambda do, event: event.origin == "deck")(_may_recover),
        "discard",
    ),
)
