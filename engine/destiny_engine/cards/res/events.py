"""Resurgence events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    NOT_DAMAGE,
    Cards,
    Dealt,
    Dice,
    Do,
    Healed,
    Player,
    Rolled,
    after,
    card,
    has_discarded_copy,
    needs_spotted,
    on_play,
    only_if,
    refers_to,
    remove_one,
    renew,
    reroll_one,
    roll_one,
    turn_one,
    turn_some,
    turnable,
    when,
    with_lowest_value,
    works_from,
)


@card(
    "RES 6",
    "Deal a character of yours up to 3 damage. Then resolve a character or upgrade die of yours "
    "that shows a blank as melee damage, with the damage that was taken as its value.",
)
@on_play
def anger_and_power(do: Do) -> None:
    if dealt := do.deal_to_one(do.choose_number(3), do.my_cards):
        blanks = do.my_dice.any_of("character", "upgrade").showing("blank")
        do.resolve_one(blanks, as_if="melee", fixed_value=dealt.taken)


@card(
    "RES 7",
    "Spot a Blue character to remove a damage die. You may spend 1 resource to turn a die to a "
    "blank. Then, if the turned die is yours, you may remove a different die of value 2 or less.",
)
@on_play
def dark_forces(do: Do) -> None:
    removed = do.spot("blue", "character") and remove_one(do, do.dice.showing(*DAMAGE))
    if do.may(do.can_spend(1) and turnable(do, do.dice, "blank")) and do.spend(1):
        turned = turn_one(do, do.dice, "blank")
        if removed and turned and turned.pool is do.you:
            do.remove(do.may_choose(do.dice.other_than(turned).valued(most=2)))


@card(
    "RES 8",
    "Play only if you spot a Blue character. Choose a die of value 3 or less, which your opponent "
    "must resolve for free. Then deal a character as much damage as it was resolved for.",
    needs_spotted("blue", "character"),
)
@on_play
def just_reward(do: Do) -> None:
    die = do.choose(do.dice.valued(most=3))
    if way := do.acting(do.opponent()).resolve(die, free=True):
        do.deal_to_one(way.value)


@card(
    "RES 19",
    "Reveal an opponent's hand. They must discard a card, of their choice, that costs the same as "
    "another card there.",
)
@on_play
def effective_intelligence(do: Do) -> None:
    forced = do.acting(do.opponent())
    do.reveal(hand := forced.hand)
    paired = hand.where(lambda each: hand.other_than(each).costing(each.cost, each.cost))
    forced.discard(forced.choose(paired))


reserve_attack = card(
    "RES 20",
    "Ambush. Play only if your hand has no other card, and nobody has claimed the battlefield this "
    "round. Deal a character 2 damage.",
    AMBUSH,
    only_if(lambda do: not do.hand.other_than(do.this)),
    only_if(lambda do: not any(player.has_claimed for player in do.players)),
    on_play(lambda do: do.deal_to_one(2)),
)


@card(
    "RES 21",
    "Spot a Red character to reveal your deck's top card. Then discard it to remove a die whose "
    "value is no more than its cost.",
)
@on_play
def uncharted_tactics(do: Do) -> None:
    top = do.deck.first(1)
    if do.spot("red", "character") and do.reveal(top) and do.discard(top):
        remove_one(do, do.dice.valued(most=top[0].cost))


@card(
    "RES 35",
    "You choose a character, and an opponent must choose one too. Reroll a die. Then deal its "
    "value as damage to each character chosen, and remove it.",
)
@on_play
def raise_the_stakes(do: Do) -> None:
    picks = [do.choose_to_damage(), do.acting(do.opponent()).choose_to_damage()]
    if die := reroll_one(do, do.dice):
        do.deal(do.cards.where(lambda each: each in picks), die.value)
        do.remove(die)


@card(
    "RES 36",
    "Spot a bounty hunter or scoundrel to remove an opponent's damage die. Then, if your discard "
    "pile has another copy of this, you may discard from hand to remove a die of value 2 or less.",
)
@on_play
def scum_and_villainy(do: Do) -> None:
    spotted = do.spot("scoundrel") or do.spot("bounty hunter")
    removed = spotted and remove_one(do, do.their_dice.showing(*DAMAGE))
    if removed and has_discarded_copy(do) and do.discard(do.may_choose(do.hand)):
        remove_one(do, do.dice.valued(most=2))


@card(
    "RES 37",
    "Remove a Yellow character die of yours that shows a blank to deal an opponent 2 indirect "
    "damage.",
)
@on_play
def unlucky_for_some(do: Do) -> None:
    if remove_one(do, do.my_dice.that("yellow", "character").showing("blank")):
        do.deal_indirect(2, do.opponent())


@card("RES 44", "Resolve up to 2 discard dice of yours as indirect damage.")
@on_play
def deceit(do: Do) -> None:
    do.resolve_many(lambda: do.my_dice.showing("discard"), 2, as_if="indirect")


@card(
    "RES 49",
    "Deal a Blue character of yours 1 damage. Then roll in a set-aside Force Retaliation die.",
    refers_to("DoP 14"),
)
@on_play
def desperate_power(do: Do) -> None:
    if do.deal_to_one(1, do.my_cards.that("blue")):
        do.roll_spare("DoP 14")


@card(
    "RES 50",
    "Renew 1. Spot a Blue character to heal an opponent's character by 1. Then remove one of its "
    "character dice.",
    renew(1),
)
@on_play
def healing_touch(do: Do) -> None:
    patient = do.choose(do.their_characters) if do.spot("blue", "character") else None
    if patient and do.heal(patient, 1):
        remove_one(do, patient.dice)


@card(
    "RES 51",
    "Renew 3. Give a character shields equal to a die's value, then remove that die.",
    renew(3),
)
@on_play
def sanctuary(do: Do) -> None:
    ward, die = do.choose(do.characters), do.choose(do.dice)
    if die and do.give_shields(ward, die.value):
        do.remove(die)


def _resolve_each_at_one_less(do: Do, dice: Dice) -> None:
    plain = dice.other_than(*dice.modifiers)
    for die in do.choose_some(plain, len(plain), ordered=True, usual=plain):
        joined = do.ways(die, modifiers=dice.modifiers, bonus=-len(dice.valued(1)))
        if not (dice.modifiers and do.resolve_one_way(joined)):
            do.resolve(die, bonus=-1)


@card(
    "RES 62",
    "Spot a Red character to choose up to 2 damage dice that show no cost. Then an opponent must "
    "resolve them, each at 1 less.",
)
@on_play
def endure(do: Do) -> None:
    free = do.dice.showing(*DAMAGE).other_than(*do.dice.with_cost)
    if do.spot("red", "character") and (dice := do.choose_dice(free, 0, 2)):
        _resolve_each_at_one_less(do.acting(do.opponent()), dice)


def _play_for_free(do: Do, _: Healed) -> None:
    if do.may(do.this in do.playable(do.hand, free=True)):
        do.play(do.this, free=True)


@card(
    "RES 63",
    "After you heal a character, you may play it from hand for free. Turn a die of yours that "
    "shows no damage to damage, and an opponent's damage die to a side with no damage.",
    works_from(after(Healed, when.by_you)(_play_for_free), "hand"),
)
@on_play
def resurgence(do: Do) -> None:
    turn_one(do, do.my_dice.not_showing(*DAMAGE), *DAMAGE)
    turn_one(do, do.their_dice.showing(*DAMAGE), *NOT_DAMAGE)


@card(
    "RES 64",
    "Resolve a trooper die of yours that shows damage, at 1 more for each trooper that you spot, "
    "2 more at most.",
)
@on_play
def troopers_advance(do: Do) -> None:
    bonus = min(len(do.spot("trooper")), 2)
    do.resolve_one(do.my_dice.that("trooper").showing(*DAMAGE), bonus=bonus)


@card(
    "RES 75",
    "Reroll a die of yours to reroll 2 dice of one opponent. Then you may remove whichever of "
    "those two has the lower value. You break a tie.",
)
@on_play
def for_the_greater_good(do: Do) -> None:
    paid = reroll_one(do, do.my_dice)
    if paid and (theirs := do.reroll(do.choose_dice(do.opponent().pool, 2, 2))):
        do.remove(do.may_choose(with_lowest_value(theirs.items)))


@card(
    "RES 76",
    "Remove a die of an opponent's. Then you may do all of these: draw a card, heal a character by "
    "1, and put 1 resource on any card in play.",
)
@on_play
def nobodys_listening(do: Do) -> None:
    if remove_one(do, do.their_dice) and do.may():
        do.draw()
        do.heal(do.choose(do.characters), 1)
        do.place(do.choose(do.cards), resources=1)


def _recent_attackers(do: Do) -> list[Player]:
    def hurt_you(player: Player) -> bool:
        hit = Cards([each.card for each in do.last_turn(Dealt, player) if each.actor is player])
        return bool(hit.that("character").of(do.you))

    return list(filter(hurt_you, do.you.opponents))


@card(
    "RES 77",
    "Play only if an opponent, in their last turn this round, dealt damage to a character of "
    "yours. Discard a card at random from their hand, and the top card of their deck.",
    only_if(_recent_attackers),
)
@on_play
def the_axe_forgets(do: Do) -> None:
    if attacker := do.choose(_recent_attackers(do)):
        do.discard_at_random(1, attacker)
        do.discard_top(1, attacker)


def _an_opponent_just_rerolled(do: Do) -> bool:
    rolls = ((player, roll) for player in do.you.opponents for roll in do.last_turn(Rolled, player))
    return any(roll.reroll and roll.actor is player for player, roll in rolls)


@card(
    "RES 89",
    "Play only if an opponent, in their last turn this round, rerolled any dice. Exhaust a Blue "
    "ability of yours to remove a die whose value is no more than that ability's cost.",
    only_if(_an_opponent_just_rerolled),
)
@on_play
def force_advantage(do: Do) -> None:
    ability = do.choose(do.my_cards.that("blue", "ability").ready)
    if ability and do.exhaust(ability):
        remove_one(do, do.dice.valued(most=ability.cost))


@card(
    "RES 94", "Remove a die of yours that shows a modifier or a cost to remove an opponent's die."
)
@on_play
def cost_of_war(do: Do) -> None:
    if remove_one(do, do.my_dice.with_cost.plus(do.my_dice.modifiers)):
        remove_one(do, do.their_dice)


@card(
    "RES 95",
    "Discard from play a Red support of yours that costs 3 or less to discard from play any "
    "upgrade, downgrade or support that costs no more than it.",
)
@on_play
def tactical_sacrifice(do: Do) -> None:
    given_up = do.choose(do.my_cards.that("red", "support").costing(most=3))
    if given_up and do.discard(given_up):
        targets = do.cards.any_of("support", "upgrade", "downgrade")
        do.discard(do.choose(targets.costing(most=given_up.cost)))


@card(
    "RES 96",
    "Turn 2 vehicle or trooper dice of yours to blanks. Then play a card from hand for 1 less.",
)
@on_play
def the_long_game(do: Do) -> None:
    if turn_some(do, do.my_dice.any_of("trooper", "vehicle"), 2, "blank", least=2):
        do.play_one(do.playable_hand, discount=1)


def _weather_the_rocks(do: Do) -> None:
    for each in do.in_turn_order:
        each.deal_indirect(min(4, len(each.my_dice.showing("blank"))), each.you)


asteroid_field = card(
    "RES 103",
    "Play only if your pool has a vehicle die. Every player deals themselves 1 indirect damage per "
    "blank in their own pool, 4 at most.",
    only_if(lambda do: do.my_dice.that("vehicle")),
    on_play(lambda do: do.together(_weather_the_rocks)),
)


@card("RES 104", "Spot a bounty to roll in a bounty hunter die of yours.")
@on_play
def as_you_wish(do: Do) -> None:
    if do.spot("bounty"):
        roll_one(do, do.my_cards.dice.that("bounty hunter").on_card)


@card(
    "RES 105",
    "Spot a scoundrel to remove an opponent's die of value 1 or less. Then you may either spot a "
    "villain character to roll in a set-aside Greedo die, or instead spot a hero character to roll "
    "in a set-aside Han Solo die.",
    refers_to("LEG 21", "SoH 96"),
)
@on_play
def going_somewhere_solo(do: Do) -> None:
    if do.spot("scoundrel") and remove_one(do, do.their_dice.valued(most=1)):
        villain, hero = do.spot("villain", "character"), do.spot("hero", "character")
        if do.may(villain or hero):
            spotted, ref = (villain, "LEG 21") if do.either("Greedo", "Han") else (hero, "SoH 96")
            if spotted:
                do.roll_spare(ref)


@card(
    "RES 110",
    "Spot a Twi'lek to remove any die. Then you may spot a second Twi'lek to gain 1 resource.",
)
@on_play
def lekku_warning(do: Do) -> None:
    if do.spot("twilek") and remove_one(do, do.dice) and do.may(len(do.spot("twilek")) > 1):
        do.gain(1)


@card("RES 111", "Resolve a mod or droid die of yours at 1 more.")
@on_play
def mechanical_efficiency(do: Do) -> None:
    do.resolve_one(do.my_dice.any_of("droid", "mod"), bonus=1)


@card(
    "RES 112",
    "Take every charm token off one character. Then, if that was 2 or more, deal a character 2 "
    "damage.",
)
@on_play
def suspicion(do: Do) -> None:
    suspect = do.choose(do.characters)
    if suspect and do.place(suspect, charm=-suspect.charm).at_least(2):
        do.deal_to_one(2)
