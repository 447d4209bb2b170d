"""Seeking Answers events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    SYMBOLS,
    Cards,
    Discarded,
    Do,
    Event,
    Removed,
    Revealed,
    TurnEnded,
    activate_one,
    before,
    card,
    half_rounded_up,
    needs_showing,
    on_play,
    only_if,
    remove_one,
    renew,
    share_a_color,
    share_a_subtype,
    spend_charm,
    spotting_cards_of,
    turn_one,
    when,
    works_from,
)


@card("SA 7", "Defeat a unique Red leader character of yours to ready any Sith character.")
@on_play
def apology_accepted(do: Do) -> None:
    if do.defeat(do.choose(do.my_characters.that("unique", "red", "leader"))):
        do.ready(do.choose(do.characters.that("sith").exhausted))


@card(
    "SA 8",
    "Spot a Blue character to deal any character half the value, rounded up, that one of the "
    "damaged character's own character dice shows. Then turn that die to a blank.",
)
@on_play
def desecration(do: Do) -> None:
    exposed = do.characters.where(lambda each: each.dice.in_pool)
    if do.spot("blue", "character") and (victim := do.choose_to_damage(exposed)):
        die = do.choose(victim.dice.in_pool)
        if die and do.deal(victim, half_rounded_up(die.value)):
            do.turn(die, "blank")


@card(
    "SA 9",
    "Spot a witch to play, for 1 less, an event in the discard pile of an opponent. It spots that "
    "opponent's cards as though they were yours.",
)
@on_play
def magical_ichor(do: Do) -> None:
    if do.spot("witch"):
        opponent = do.opponent()
        borrowing = do.assuming(spotting_cards_of(opponent))
        borrowing.play_one(opponent.discard_pile.that("event"), discount=1)


@card(
    "SA 18",
    "Look at the hand of an opponent. You may remove any die whose value equals the cost of a card "
    "there.",
)
@on_play
def espionage(do: Do) -> None:
    costs = {each.cost for each in do.look_at(do.opponent().hand)}
    do.remove(do.may_choose(do.dice.where(lambda die: die.value in costs)))


@card(
    "SA 19",
    "Resolve a trooper or weapon die of yours that shows ranged damage. The damage is unblockable.",
)
@on_play
def only_stormtroopers_are_so_precise(do: Do) -> None:
    do.resolve_one(do.my_dice.any_of("trooper", "weapon"), "ranged", unblockable=True)


@card(
    "SA 20",
    "Name a card. Then search the deck of an opponent for one copy of it, which you set aside. "
    "Shuffle that deck.",
)
@on_play
def scanning_crew(do: Do) -> None:
    title, opponent = do.name_a_card().title, do.opponent()
    do.set_aside(do.choose_cards(do.look_at(opponent.deck).titled(title), 0, 1))
    do.shuffle(opponent)


@card(
    "SA 21", "Ambush. Deal a character of yours 1 unblockable damage to give it 2 shields.", AMBUSH
)
@on_play
def shield_recharge(do: Do) -> None:
    target = do.choose_to_damage(do.my_cards)
    if do.deal(target, 1, unblockable=True):
        do.give_shields(target, 2)


@card("SA 22", "Spot a Red leader to resolve a die of an opponent's that does not show damage.")
@on_play
def youre_far_too_trusting(do: Do) -> None:
    if do.spot("red", "leader"):
        do.resolve_one(do.their_dice.not_showing(*DAMAGE))


def _opponent_just_removed_your_die(do: Do) -> bool:
    return any(
        removal.pool is do.you and removal.actor is opponent
        for opponent in do.you.opponents
        for removal in do.last_turn(Removed, opponent)
    )


@card(
    "SA 34",
    "Play only if, in their last turn this round, an opponent removed a die of yours. Remove a die "
    "of an opponent's that shows 2 or less.",
    only_if(_opponent_just_removed_your_die),
)
@on_play
def e_chu_ta(do: Do) -> None:
    remove_one(do, do.their_dice.valued(most=2))


@card(
    "SA 35",
    "Ambush. Remove a Yellow character or upgrade die of yours that shows damage to deal its value "
    "in damage to each of 2 characters.",
    AMBUSH,
)
@on_play
def prizefighter(do: Do) -> None:
    dice = do.my_dice.that("yellow").any_of("character", "upgrade").showing(*DAMAGE)
    if removed := remove_one(do, dice):
        do.deal(do.choose_cards(do.open_to(None), 2, 2), removed.value)


@card("SA 36", "Spot a scoundrel to resolve, for free, any player's die that shows a cost.")
@on_play
def swindle(do: Do) -> None:
    if do.spot("scoundrel"):
        do.resolve_one(do.dice.with_cost, free=True)


@card(
    "SA 47",
    "Play only if one die of yours shows a shield and another a special. Renew 1. Remove a die of "
    "an opponent's that shows 2 or less.",
    needs_showing("shield", "special"),
    renew(1),
)
@on_play
def in_harmony(do: Do) -> None:
    remove_one(do, do.their_dice.valued(most=2))


@card(
    "SA 48",
    "Choose one: play a weapon from hand or from your discard pile for 1 less; or give 1 shield to "
    "a character, 2 instead if you spot a Yellow character.",
)
@on_play
def lukes_offer(do: Do) -> None:
    if do.either("play a weapon", "give shields"):
        do.play_one(do.playable_hand.plus(do.discard_pile).that("weapon"), discount=1)
    else:
        do.give_shields(do.choose(do.characters), 2 if do.spot("yellow", "character") else 1)


@card(
    "SA 49",
    "Renew 1. Resolve a Blue die of yours that shows damage. Give 1 shield to a character, or 2 "
    "instead if this was played out of the discard pile.",
    renew(1),
)
@on_play
def proficient_attack(do: Do) -> None:
    do.resolve_one(do.my_dice.that("blue"), *DAMAGE)
    replayed = do.played and do.played.origin == "discard"
    do.give_shields(do.choose(do.characters), 2 if replayed else 1)


@card("SA 50", "Pick a symbol. Then draw 1 card per die of one opponent that shows it, 3 at most.")
@on_play
def seeking_answers(do: Do) -> None:
    symbol = do.choose_word(SYMBOLS)
    do.draw(min(3, len(do.opponent().pool.showing(symbol))))


@card(
    "SA 51",
    "Spot a Blue character to remove a die of an opponent's that shows damage. You may spot a Jedi "
    "and pay 1 resource to remove a die of an opponent's that does not show damage.",
)
@on_play
def the_way_of_the_jedi(do: Do) -> None:
    if do.spot("blue", "character"):
        remove_one(do, do.their_dice.showing(*DAMAGE))
    if do.spot("jedi") and do.their_dice.not_showing(*DAMAGE) and do.may_spend(1):
        remove_one(do, do.their_dice.not_showing(*DAMAGE))


@card(
    "SA 62",
    "Spot a spy to reveal the hand of an opponent. Then you may discard 1 card from your own hand "
    "to play an event from theirs, paying its cost.",
)
@on_play
def behind_enemy_lines(do: Do) -> None:
    if do.spot("spy"):
        hand = do.opponent().hand
        do.reveal(hand)
        if do.discard(do.may_choose(do.hand, do.playable(hand.that("event")))):
            do.play_one(hand.that("event"))


@card(
    "SA 63",
    "Remove 3 dice of yours to end the action phase, switch the battlefield for an unused one that "
    "a player brought, and use the new one's Claim ability. Either way, set this event aside.",
)
@on_play
def code_k_one_zero(do: Do) -> None:
    if do.remove(do.choose_dice(do.my_dice, 3, 3)):
        do.end_action_phase()
        if do.switch_battlefield(do.choose(do.spare_battlefields)):
            do.use_claim_ability(do.battlefield)
    do.set_aside(do.this)


@card(
    "SA 64",
    "Spot a unique Red character to reveal any deck's top 3 cards. You may play one event among "
    "them, paying its cost.",
)
@on_play
def contingency_plan(do: Do) -> None:
    if do.spot("unique", "red", "character"):
        revealed = Cards(do.reveal(do.player().deck.first(3)).items)
        do.play_one(revealed.that("event"), optional=True)


@card(
    "SA 65",
    "Activate a character or support of yours. Then, if an opponent's pool has more dice than "
    "yours, you may activate another.",
)
@on_play
def deploy(do: Do) -> None:
    if activate_one(do, do.my_cards):
        outnumbered = any(len(each.pool) > len(do.my_dice) for each in do.you.opponents)
        do.activate(do.may_choose(do.activatable(do.my_cards), outnumbered))


@card(
    "SA 66",
    "Choose a die of yours that belongs to a piloted vehicle. If it is in your pool as your "
    "opponent's next turn ends, remove 2 dice of an opponent's.",
)
@on_play
def lightspeed_skipping(do: Do) -> None:
    def shake_them_off(do: Do, _: TurnEnded) -> None:
        do.remove(do.choose_dice(do.opponent().pool, 2, 2))

    if die := do.choose(do.my_dice.where(lambda each: each.card and each.card.pilots)):
        turn = when.NextTurn(do, do.opponent())
        survives = before(TurnEnded, turn.is_now, lambda do, _: die in do.my_dice)
        do.later(survives(shake_them_off), until=turn.is_over)


@card(
    "SA 76",
    "Discard any deck's top card. Then reroll up to as many dice as it costs, in any pools.",
)
@on_play
def get_around(do: Do) -> None:
    top = do.player().deck.first(1)
    if do.discard(top):
        do.reroll(do.choose_dice(do.dice, 0, top[0].cost))


@card(
    "SA 77",
    "Play only if one die of yours shows indirect damage and another a resource. Deal a character "
    "1 damage, and gain 1 resource.",
    needs_showing("indirect", "resource"),
)
@on_play
def so_long_sky_trash(do: Do) -> None:
    do.deal_to_one(1)
    do.gain(1)


@card(
    "SA 78",
    "Play only if some one color or subtype is on all of your characters. Remove a die of an "
    "opponent's.",
    only_if(lambda do: share_a_color(do.my_characters) or share_a_subtype(do.my_characters)),
)
@on_play
def this_is_the_way(do: Do) -> None:
    remove_one(do, do.their_dice)


@card(
    "SA 83",
    "Every player gains 1 resource. Choose one: put this card at the bottom of your deck, or heal "
    "a character of 1 damage.",
)
@on_play
def blue_milk(do: Do) -> None:
    for player in do.in_turn_order:
        player.gain(1)
    if do.either("put this under the deck", "heal"):
        do.put_on_bottom(do.this)
    else:
        do.heal(do.choose(do.characters), 1)


@card(
    "SA 84",
    "Ambush. Remove a Jedi or Sith die of yours to activate a Blue character of yours.",
    AMBUSH,
)
@on_play
def lightsaber_feint(do: Do) -> None:
    if remove_one(do, do.my_dice.any_of("jedi", "sith")):
        activate_one(do, do.my_characters.that("blue"))


@card(
    "SA 85",
    "Resolve a Blue die of yours that does not show damage to remove a die of an opponent's that "
    "does.",
)
@on_play
def methodical(do: Do) -> None:
    if do.resolve_one(do.my_dice.that("blue").not_showing(*DAMAGE)):
        remove_one(do, do.their_dice.showing(*DAMAGE))


@card("SA 89", "Spot a capital ship to remove any player's die.")
@on_play
def presence(do: Do) -> None:
    if do.spot("capital ship"):
        remove_one(do, do.dice)


@card(
    "SA 90",
    "Play only if one die of yours shows ranged damage and another a focus. Turn any die to any "
    "side, and deal a character 1 damage.",
    needs_showing("ranged", "focus"),
)
@on_play
def war_is_inevitable(do: Do) -> None:
    turn_one(do, do.dice)
    do.deal_to_one(1)


@card(
    "SA 97",
    "Ambush. Resolve a die of yours whose value is 1 as though it showed ranged damage.",
    AMBUSH,
)
@on_play
def cheap_shot(do: Do) -> None:
    do.resolve_one(do.my_dice.with_value(1), as_if="ranged")


@card(
    "SA 98",
    "Every player reveals their deck's top 3 cards and adds up the costs. Each player with the "
    "highest total that is not over 7 gains 2 resources.",
)
@on_play
def sabacc(do: Do) -> None:
    hands = {player: player.reveal(player.deck.first(3)).items for player in do.in_turn_order}
    totals = {player: sum(each.cost for each in hand) for player, hand in hands.items()}
    best = max((total for total in totals.values() if total <= 7), default=None)
    for player, total in totals.items():
        if total == best:
            player.gain(2)


def _roll_in_a_great_die(do: Do) -> None:
    if great := do.choose(do.spot("character").where(lambda each: each.points >= 18)):
        do.roll(do.choose(great.dice.other_than(*do.my_dice)))


def _play_in_response(do: Do, threat: Event) -> None:
    if do.may(do.playable([do.this], free=True)) and do.play(do.this, free=True):
        threat.waive()


anticipation = card(
    "SA 103",
    "Spot a character worth 18 points or more to roll a character die of that character into your "
    "pool. Before an opponent's effect reveals this in your hand or discards it from there, you "
    "may play it for free.",
    on_play(_roll_in_a_great_die),
    works_from(before(Revealed, when.this_card, when.opponents_effect)(_play_in_response), "hand"),
    works_from(before(Discarded, when.this_card, when.opponents_effect)(_play_in_response), "hand"),
)


@card("SA 104", "Remove a charm token from a character to remove any character die.")
@on_play
def charm_offensive(do: Do) -> None:
    if spend_charm(do, do.characters):
        remove_one(do, do.dice.that("character"))


@card(
    "SA 105",
    "Play only if, in their last turn this round, an opponent removed a die of yours. Renew 0. "
    "Reroll every die in every pool.",
    only_if(_opponent_just_removed_your_die),
    renew(0),
)
@on_play
def dank_farrik(do: Do) -> None:
    do.reroll(do.dice)


@card(
    "SA 106",
    "Spot a location to claim the battlefield, though an opponent may have claimed it already this "
    "round. Then gain 2 resources.",
)
@on_play
def harvest(do: Do) -> None:
    if do.spot("location") and do.claim_battlefield():
        do.gain(2)


@card("SA 107", "Ambush. Spot a musician to put 1 charm token on any character.", AMBUSH)
@on_play
def mad_about_me(do: Do) -> None:
    if do.spot("musician"):
        do.place(do.choose(do.characters), charm=1)


@card(
    "SA 108",
    "Play only if you have just one character in play. Remove a die of an opponent's. Then, if no "
    "character has less remaining health than yours, you may remove any die that does not show "
    "damage.",
    only_if(lambda do: len(do.my_characters) == 1),
)
@on_play
def solitary(do: Do) -> None:
    if remove_one(do, do.their_dice):
        least = min(each.remaining_health for each in do.characters)
        is_weakest = do.my_characters.where(lambda each: each.remaining_health == least)
        do.remove(do.may_choose(do.dice.not_showing(*DAMAGE), is_weakest))
