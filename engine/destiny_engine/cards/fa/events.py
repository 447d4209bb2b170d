"""Faltering Allegiances events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    Ability,
    Card,
    Cards,
    Dice,
    Do,
    KeywordTriggered,
    Player,
    Trait,
    activate_one,
    any_two,
    card,
    half_rounded_up,
    instead,
    must_pass,
    on_play,
    ongoing,
    only_if,
    printed,
    refers_to,
    remove_one,
    resolve_as_another_symbol,
    share_a_color,
    stats,
    titles_differ,
    turn_one,
    when,
)


def _all_characters_are(color: Trait) -> Ability:
    return only_if(lambda do: not do.my_characters.without(color))


@card(
    "FA 5",
    "Play only if every character of yours in play is Blue. Spot a Sith or an Inquisitor to take "
    "every shield off every character.",
    _all_characters_are("blue"),
)
@on_play
def peace_is_a_lie(do: Do) -> None:
    if do.spot("sith") or do.spot("inquisitor"):
        do.remove_shields(do.characters)


@card(
    "FA 6",
    "Turn a die of yours to a blank. Then gain 1 resource if 2 or more dice in one opponent's pool "
    "show blanks.",
)
@on_play
def siphoning_anger(do: Do) -> None:
    turned = turn_one(do, do.my_dice, "blank")
    if turned and any(len(each.pool.showing("blank")) >= 2 for each in do.you.opponents):
        do.gain(1)


def _blank_and_punish(do: Do, cap: int | None) -> None:
    spotted = do.spot("sith") or do.spot("inquisitor")
    if spotted and (die := turn_one(do, do.their_dice, "blank")):
        do.deal_to_one(len(die.controller.pool.showing("blank")[:cap]))


unending_hate = card(
    "FA 7",
    "Spot a Sith or an Inquisitor to turn a die of an opponent's to a blank. Then deal a "
    "character 1 damage per blank in that opponent's pool, but no more than 2.",
    on_play(lambda do: _blank_and_punish(do, cap=2)),
)


unending_hate_as_printed = printed(
    "FA 7",
    "Spot a Sith or an Inquisitor to turn a die of an opponent's to a blank. Then deal a "
    "character 1 damage per blank in that opponent's pool, with no maximum.",
    on_play(lambda do: _blank_and_punish(do, cap=None)),
)


@card(
    "FA 8",
    "Choose a die of an opponent's that shows damage. They may resolve it for free, and it stays "
    "in their pool. Whether or not they do, you may resolve it.",
)
@on_play
def vicious_rebuttal(do: Do) -> None:
    if die := do.choose(do.their_dice.showing(*DAMAGE)):
        do.acting(die.controller).may_resolve(die, free=True, afterwards="stay")
        do.may_resolve(die)


@card(
    "FA 16",
    "Look at 2 cards, picked at random, that an opponent holds. Then discard one of the two, "
    "unless they have a color in common.",
)
@on_play
def exposing_disloyalty(do: Do) -> None:
    seen = do.look_at(do.at_random(do.opponent().hand, 2))
    if not seen.falls_short and not share_a_color(seen):
        do.discard(do.choose(seen))


@card(
    "FA 17",
    "Spot a Red trooper to deal an opponent 3 indirect damage. Then gain 2 resources if you spot a "
    "Red leader.",
)
@on_play
def extermination_order(do: Do) -> None:
    if do.spot("red", "trooper") and do.deal_indirect(3, do.opponent()):
        do.gain(2 if do.spot("red", "leader") else 0)


@card(
    "FA 18",
    "Spot a Red character to discard from play an exhausted support or exhausted upgrade. Then its "
    "controller is dealt half of its cost, rounded down, as indirect damage.",
)
@on_play
def raze(do: Do) -> None:
    exhausted = do.discardable(do.cards.any_of("support", "upgrade").exhausted)
    if do.spot("red", "character") and (target := do.choose(exhausted)):
        controller = target.controller
        if do.discard(target):
            do.deal_indirect(target.cost // 2, controller)


@card(
    "FA 26",
    "Discard a detected card from any hand, to deal its owner as much indirect damage as it costs.",
)
@on_play
def booby_trap(do: Do) -> None:
    trapped = do.choose(do.detected_cards)
    if trapped and do.discard(trapped):
        do.deal_indirect(trapped.cost, trapped.owner)


@card(
    "FA 27",
    "Spot a bounty hunter, and discard as many bounties as you like from one character of an "
    "opponent's. Then remove as many dice, among that character's own and those of its upgrades.",
)
@on_play
def bounty_averted(do: Do) -> None:
    if do.spot("bounty hunter") and (quarry := do.choose(do.their_characters)):
        bounties = do.choose_cards(quarry.attachments.that("bounty"))
        if do.discard(bounties):
            do.remove(do.choose_dice(quarry.all_dice.in_pool, len(bounties), len(bounties)))


@card(
    "FA 28",
    "An opponent must look at their deck's top 2 cards, and then reveal one that they pick. You "
    "may play either of the two for free. Then that opponent may play the other for free.",
)
@on_play
def rotten_deal(do: Do) -> None:
    opponent = do.acting(do.opponent())
    top = opponent.look_at(opponent.deck.first(2))
    if top.falls_short:
        return
    opponent.reveal(opponent.choose(top))
    if play := do.play_one(top, optional=True, free=True):
        opponent.play_one(top.other_than(play.card), optional=True, free=True)


def _turn_to_different_symbols(do: Do, dice: Dice) -> None:
    turned = Dice()
    for die in dice:
        turned.extend(do.turn(die, where=lambda side: side.symbol not in turned.symbols).items)


@card(
    "FA 30",
    "Spot two characters with a color in common and deal each 1 unblockable damage, to choose up "
    "to 2 dice of yours. Then turn them to symbols that differ from each other, and you must pass "
    "in your next turn this round.",
)
@on_play
def discord(do: Do) -> None:
    pair = do.choose_cards(do.spot("character"), 2, 2, valid=share_a_color)
    if len(pair) == 2 and do.deal(pair, 1, unblockable=True):
        _turn_to_different_symbols(do, do.choose_dice(do.my_dice, 0, 2))
        must_pass(do, 1)


@card(
    "FA 33",
    "Turn a Blue character die of yours to any side. Then you may play a move event, out of either "
    "your hand or your discard pile.",
)
@on_play
def apt_lesson(do: Do) -> None:
    if turn_one(do, do.my_dice.that("blue", "character")):
        do.play_one(do.playable_hand.plus(do.discard_pile).that("move", "event"), optional=True)


@card(
    "FA 34",
    "Remove a Jedi character die of yours, to give 3 shields to an apprentice character of yours.",
)
@on_play
def protect_the_younglings(do: Do) -> None:
    if remove_one(do, do.my_dice.that("jedi", "character")):
        do.give_shields(do.choose(do.my_characters.that("apprentice")), 3)


@card(
    "FA 43",
    "Ambush. Spot as many Red characters as you like, to heal one character by 1 for each.",
    AMBUSH,
)
@on_play
def medic(do: Do) -> None:
    if spotted := do.choose_cards(do.spot("red", "character")):
        do.heal(do.choose(do.characters), len(spotted))


@card(
    "FA 44",
    "Activate a character of yours that has Detect. Then, in place of its Detect, reveal an "
    "opponent's hand and choose a card there, which is detected until the action phase ends.",
)
@on_play
def rebel_schemes(do: Do) -> None:
    if spy := activate_one(do, do.my_characters.where(lambda each: "detect" in each.keywords)):
        detects = instead(KeywordTriggered, when.by_keyword("detect"), lambda _, e: e.card is spy)
        do.later(detects(lambda do, usual: usual.cancel()), until=when.end_of_turn)
        hand = do.opponent().hand
        do.reveal(hand)
        do.detect(do.choose(hand))


def _playable_while_aside(secret: Card) -> Ability:
    def change(do: Do, player: Player, cards: Cards) -> Cards:
        waiting = player is do.you and secret.zone == "set-aside" and secret.facedown
        return cards.plus([secret]) if waiting else cards

    return ongoing(stats.PLAYABLE)(change)


@card(
    "FA 45",
    "Draw 1 card per detected card that one opponent holds. Then, if you drew any, set a card from "
    "your hand aside facedown. You may play it as though from hand for the rest of the game.",
)
@on_play
def secret_mission(do: Do) -> None:
    drawn = do.draw(len(do.detected_cards.of(do.opponent())))
    if drawn and drawn.amount:
        for secret in do.set_aside(do.choose(do.hand), facedown=True).items:
            do.lasting(_playable_while_aside(secret))


@card(
    "FA 53",
    "Play only if every character of yours in play is Yellow. Resolve a Yellow support die of "
    "yours as though it showed some other symbol.",
    _all_characters_are("yellow"),
)
@on_play
def change_of_plans(do: Do) -> None:
    resolve_as_another_symbol(do, do.my_dice.that("yellow", "support"))


@card("FA 54", "Resolve a die of yours that shows indirect damage, to remove any die.")
@on_play
def explosive_cocktail(do: Do) -> None:
    if do.resolve_one(do.my_dice, "indirect"):
        remove_one(do, do.dice)


@card(
    "FA 55",
    "Spend as many resources as you like. Then spot an engineer to resolve a support die of yours, "
    "with 1 added to its value per resource so spent.",
)
@on_play
def hey_hey(do: Do) -> None:
    amount = do.choose_number(do.you.resources)
    if do.spend(amount) and do.spot("engineer"):
        do.resolve_one(do.my_dice.that("support"), bonus=amount)


@card(
    "FA 56",
    "Spot a scoundrel or a partisan, to deal yourself 2 indirect damage and remove any die that is "
    "not a character die.",
)
@on_play
def reckless_ambush(do: Do) -> None:
    if do.spot("scoundrel") or do.spot("partisan"):
        do.deal_indirect(2, do.you)
        remove_one(do, do.dice.without("character"))


@card("FA 57", "Spot as many engineers as you like, to gain 1 resource for each. Reveal your hand.")
@on_play
def scrounging_parts(do: Do) -> None:
    do.gain(len(do.choose_cards(do.spot("engineer"))))
    do.reveal(do.hand)


@card(
    "FA 61", "Spot two characters with a color in common, to remove any die. Then gain 1 resource."
)
@on_play
def unity(do: Do) -> None:
    if any_two(do.spot("character"), share_a_color) and remove_one(do, do.dice):
        do.gain(1)


def _affinity(do: Do, most: int | None) -> None:
    attuned = do.spot("character").any_of("apprentice", "sith", "jedi")
    do.draw(len(do.choose_cards(attuned, 0, most)))
    if do.spot("jedi"):
        do.gain(1)
    if do.spot("sith"):
        do.deal_to_one(1)


force_affinity = card(
    "FA 64",
    "Spot up to 2 characters that are apprentices, Sith or Jedi, to draw 1 card for each. If you "
    "spot a Jedi, gain 1 resource. If you spot a Sith, deal a character 1 damage.",
    on_play(lambda do: _affinity(do, most=2)),
)


force_affinity_as_printed = printed(
    "FA 64",
    "Spot any number of characters that are apprentices, Sith or Jedi, to draw 1 card for each. "
    "If you spot a Jedi, gain 1 resource. If you spot a Sith, deal a character 1 damage.",
    on_play(lambda do: _affinity(do, most=None)),
)


@card(
    "FA 65",
    "Choose 2 set-aside move events with different titles. Reveal both, and shuffle them into "
    "your deck.",
    refers_to("HS 78", "SA 84"),
)
@on_play
def form_drills(do: Do) -> None:
    moves = do.you.aside.that("move", "event")
    count = min(2, len({move.facts.title_key for move in moves}))
    chosen = do.choose_some(moves, count, count, valid=titles_differ)
    do.reveal(chosen)
    do.shuffle_in(chosen)


@card(
    "FA 66",
    "Remove a character die or upgrade die of yours that shows damage, to deal each of two "
    "characters half its value, rounded up. This returns to your hand if that die's character has "
    "a Shii-Cho Mastery upgrade.",
)
@on_play
def sarlaac_sweep(do: Do) -> None:
    die = do.choose(do.my_dice.any_of("character", "upgrade").showing(*DAMAGE))
    if die and (removed := do.remove(die)):
        do.deal(do.choose_cards(do.open_to(None), 2, 2), half_rounded_up(removed.value))
    if die and die.bearer and die.bearer.upgrades.titled("Shii-Cho Mastery"):
        do.return_to_hand(do.this)


@card(
    "FA 67",
    "Resolve a die of yours that shows a shield, and leave it in your pool. Then resolve it once "
    "more, and gain 1 resource if you spot a card with Mastery in its title.",
)
@on_play
def will_of_the_force(do: Do) -> None:
    if way := do.resolve_one(do.my_dice, "shield", afterwards="stay"):
        do.resolve(way.die, again=True)
        if do.spot().with_in_title("Mastery"):
            do.gain(1)


@card(
    "FA 71",
    "If you spot a Red character, heal a character by 2. If you spot 2, also turn any die to any "
    "side. If you spot 3, also resolve a die of yours with 1 added to its value.",
)
@on_play
def planned_operation(do: Do) -> None:
    spotted = len(do.spot("red", "character"))
    if spotted >= 1:
        do.heal(do.choose(do.characters), 2)
    if spotted >= 2:
        turn_one(do, do.dice)
    if spotted >= 3:
        do.resolve_one(do.my_dice, bonus=1)


@card(
    "FA 78",
    "Spot a scoundrel to discard cards at random from an opponent's hand, 1 for each different "
    "color that their characters have.",
)
@on_play
def demand_tribute(do: Do) -> None:
    if do.spot("scoundrel"):
        opponent = do.opponent()
        colors = {color for each in opponent.characters for color in each.colors}
        do.discard_at_random(len(colors), opponent)


@card("FA 79", "Deal 1 damage to a Blue character, next to a Red one, and last to a Yellow one.")
@on_play
def faltering_allegiances(do: Do) -> None:
    for color in ("blue", "red", "yellow"):
        do.deal_to_one(1, do.cards.that(color))


@card("FA 80", "Remove a die whose value is below the cost of a card detected in an opposing hand.")
@on_play
def forewarned(do: Do) -> None:
    costs = [each.cost for each in do.opponent().hand if each.detected]
    remove_one(do, do.dice.where(lambda die: die.value < max(costs, default=0)))


@card(
    "FA 81",
    "Choose a detected card that an opponent holds, to gain 1 resource, or 2 if it costs 3 or "
    "more. That card stops being detected.",
)
@on_play
def selling_intel(do: Do) -> None:
    if sold := do.choose(do.detected_cards.where(lambda each: do.you.opposes(each.owner))):
        do.gain(2 if sold.cost >= 3 else 1)
        do.undetect(sold)


@card(
    "FA 82",
    "Play a weapon upgrade or a vehicle support that is in an opponent's discard pile. It costs 1 "
    "less for each card that you can spot that is a Yellow character or a scavenger.",
)
@on_play
def trash_to_treasure(do: Do) -> None:
    pile = Cards([each for opponent in do.you.opponents for each in opponent.discard_pile])
    salvage = pile.that("weapon", "upgrade").plus(pile.that("vehicle", "support"))
    do.play_one(salvage, discount=len(do.spot("yellow", "character").plus(do.spot("scavenger"))))


@card(
    "FA 88",
    "Choose a detected card in any hand, to swap it with the card on top of that player's deck. "
    "The card that comes to hand is detected in its place.",
)
@on_play
def sneaky_diversion(do: Do) -> None:
    if (known := do.choose(do.detected_cards)) and (top := known.owner.deck.first(1)):
        do.return_to_hand(top)
        do.put_on_top(known)
        do.detect(top)
