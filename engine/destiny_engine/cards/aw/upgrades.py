"""Awakenings upgrades."""

from collections.abc import Callable

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    NOT_DAMAGE,
    REDEPLOY,
    Condition,
    Defeated,
    Die,
    DieText,
    Do,
    Effect,
    Played,
    Resolved,
    RoundEnded,
    Taken,
    action,
    after,
    before,
    card,
    carry_out,
    deal_two_unblockable,
    discard_this_from_play,
    force_removal,
    formerly,
    grants_keyword,
    instead,
    is_host,
    may_draw,
    needs_spotted,
    only_on,
    other_dice,
    remove_this_die,
    special,
    when,
)


@card(
    "AW 7",
    "Red character only. Special: resolve a Red die of yours at 2 more, or remove an opposing one.",
    only_on("red"),
)
@special
def commanding_presence(do: Do) -> None:
    die = do.choose(other_dice(do, do.my_dice.plus(do.their_dice)).that("red"))
    if die in do.my_dice:
        do.resolve(die, bonus=2)
    else:
        do.remove(die)


@card("AW 8", "Redeploy. Special: an opponent shares 2 damage among their characters.", REDEPLOY)
@special
def f_11d_rifle(do: Do) -> None:
    opponent = do.opponent()
    do.acting(opponent).distribute(2, opponent)


@card(
    "AW 13",
    "Blue character only. Special: anyone but its bearer is dealt 1 unblockable damage, and "
    "you may then turn a die of theirs or of their upgrades.",
    only_on("blue"),
)
@special
def force_choke(do: Do) -> None:
    target = do.choose(do.characters.other_than(do.host))
    if target and do.deal(target, 1, unblockable=True):
        do.turn(do.may_choose(target.all_dice.in_pool))


@card(
    "AW 14",
    "Blue character only. Action: remove its die to set any die to a blank.",
    only_on("blue"),
)
@action
def immobilize(do: Do) -> None:
    if remove_this_die(do):
        do.turn(do.choose(do.dice), "blank")


@card(
    "AW 15",
    "Blue character only. Special: deal 2 damage, and keep and reroll the die if shields "
    "block any.",
    only_on("blue"),
)
@special
def kylo_rens_lightsaber(do: Do) -> None:
    hits = do.hit(dict.fromkeys(do.choose_cards(do.characters, 1, 1), 2))
    if any(hit.shielded for hit in hits):
        do.reroll_instead()


@card(
    "AW 16",
    "Special: swap it for a Blue ability upgrade from your hand, whatever that card's "
    "restrictions. You may then pay 1 to roll the new die.",
)
@special
def sith_holocron(do: Do) -> None:
    # An opponent's Holocron cannot go to your hand, so there is nothing to switch.
    if not do.host or do.this.owner is not do.you:
        return
    ability = do.choose(do.hand.that("blue", "ability", "upgrade"))
    switched = ability and do.return_to_hand(do.this) and do.put_into_play(ability, do.host)
    if ability and switched and ability.dice.on_card and do.may_spend(1):
        do.roll(ability.dice.on_card)


@card("AW 17", "Special: one opponent's characters are each dealt 2 damage, and it is discarded.")
@special
def infantry_grenades(do: Do) -> None:
    do.deal(do.opponent().characters, 2)
    discard_this_from_play(do)


def _put_out_a_contract(do: Do, timing: Callable[..., Condition[RoundEnded]]) -> None:
    victim = do.may_choose(do.characters, do.you.resources >= 5)
    if victim and do.spend(5):
        marked = victim.instance
        round_ends = timing(RoundEnded, lambda do, _: victim.instance == marked)
        do.later(round_ends(lambda do, _: do.defeat(victim)))


crime_lord = card(
    "AW 23",
    "Yellow character only. Special: you may pay 5 to have a character defeated before the round "
    "ends.",
    only_on("yellow"),
    special(lambda do: _put_out_a_contract(do, before)),
)


crime_lord_formerly = formerly(
    "AW 23",
    "Yellow character only. Special: you may pay 5 to have a character defeated after the round "
    "ends.",
    only_on("yellow"),
    special(lambda do: _put_out_a_contract(do, after)),
    until="ffg-1.7",
)


@card("AW 24", "Special: as many as three characters are each dealt 1 damage.")
@special
def flame_thrower(do: Do) -> None:
    do.deal(do.choose_cards(do.characters, 0, 3), 1)


@card("AW 25", "Redeploy. Special: remove a melee die of yours to deal 3 damage.", REDEPLOY)
@special
def gaffi_stick(do: Do) -> None:
    if do.remove(do.choose(do.my_dice.showing("melee"))):
        do.deal_to_one(3)


@card(
    "AW 26",
    "Special: a character loses its shields, and you may pay 1 to remove one of its own or "
    "its upgrades' dice.",
)
@special
def on_the_hunt(do: Do) -> None:
    if target := do.choose(do.characters):
        do.remove_shields(target)
        die = do.may_choose(other_dice(do, target.all_dice), do.you.resources)
        if die and do.spend(1):
            do.remove(die)


@card("AW 33", "Special: see an opponent's hand and discard its cheapest card. You break ties.")
@special
def scout(do: Do) -> None:
    opponent = do.opponent()
    costs = {each: do.cost_of(each, opponent) for each in do.look_at(opponent.hand)}
    do.discard(do.choose(each for each in costs if costs[each] == min(costs.values())))


@card(
    "AW 39", "Blue character only. Special: share 3 shields among your characters.", only_on("blue")
)
@special
def force_protection(do: Do) -> None:
    do.distribute_shields(3, do.my_characters)


@card("AW 40", "Its bearer gains 1 shield after you play it, or 2 in round 1.")
@after(Played, when.you_play_this)
def jedi_robes(do: Do, _: Played) -> None:
    do.give_shields(do.character, 2 if do.round == 1 else 1)


@card(
    "AW 41",
    "Blue character only. Special: give 2 shields, or deal 2 unblockable damage.",
    only_on("blue"),
)
@special
def luke_skywalkers_lightsaber(do: Do) -> None:
    if do.either("give 2 shields", "deal 2 unblockable damage"):
        do.give_shields(do.choose(do.characters), 2)
    else:
        deal_two_unblockable(do)


@card(
    "AW 42",
    "Blue character only. It turns into a ready support just before its bearer is defeated.",
    only_on("blue"),
)
@before(Defeated, when.attached_character)
def one_with_the_force(do: Do, _: Defeated) -> None:
    if do.become(do.this, "support"):
        do.ready(do.this)


@card("AW 44", "Special: remove any one damage die.")
@special
def reys_staff(do: Do) -> None:
    do.remove(do.choose(do.dice.showing(*DAMAGE)))


@card("AW 50", "The shields on its die can be shared among your characters.")
@DieText
def diplomatic_immunity(do: Do, way: Resolved) -> None:
    if way.symbol == "shield":
        way.effect = lambda do, value: do.distribute_shields(value, do.my_characters)


@card(
    "AW 51",
    "Ambush. After you play it, an opponent removes a die of theirs that they pick.",
    AMBUSH,
)
@after(Played, when.you_play_this)
def dl_44_heavy_blaster_pistol(do: Do, _: Played) -> None:
    force_removal(do, 1)


@card("AW 52", "Special: reroll at most two dice in an opponent's pool.")
@special
def infiltrate(do: Do) -> None:
    do.reroll(do.choose_dice(do.opponent().pool, 0, 2))


iqa_11_blaster_rifle = card(
    "AW 55", "Special: deal 2 unblockable damage.", special(deal_two_unblockable)
)


promotion = card(
    "AW 56",
    "Red character only. You may draw a card after playing it.",
    only_on("red"),
    after(Played, when.you_play_this)(may_draw),
)


@card(
    "AW 57",
    "Blue character only. Special: remove any die and deal its value as damage.",
    only_on("blue"),
)
@special
def force_throw(do: Do) -> None:
    if removed := do.remove(do.choose(other_dice(do, do.dice))):
        do.deal_to_one(removed.value)


@card(
    "AW 58",
    "Needs a Blue character spotted to be played. Special: two different picks from 1 damage, "
    "1 resource and 1 shield.",
    needs_spotted("blue", "character"),
)
@special
def force_training(do: Do) -> None:
    options: dict[str, Effect] = {
        "deal 1 damage": lambda do: do.deal_to_one(1),
        "gain 1 resource": lambda do: do.gain(1),
        "give 1 shield": lambda do: do.give_shields(do.choose(do.characters), 1),
    }
    carry_out(do, options, 2)


lightsaber = card(
    "AW 59",
    "Redeploy. Special: deal 2 unblockable damage.",
    REDEPLOY,
    special(deal_two_unblockable),
)


@card(
    "AW 60",
    "Blue character only. Special: an opposing character is dealt 1 damage for every card "
    "that its player holds.",
    only_on("blue"),
)
@special
def mind_probe(do: Do) -> None:
    if target := do.choose(do.their_characters):
        do.deal(target, len(target.controller.hand))


def _in_one_pool(dice: list[Die]) -> bool:
    return len({die.pool for die in dice}) <= 1


@card("AW 61", "After you play it, you may reroll any dice from one pool, yours or an opponent's.")
@after(Played, when.you_play_this)
def comlink(do: Do, _: Played) -> None:
    dice = do.my_dice.plus(do.their_dice)
    if do.may(leads_to=dice):
        do.reroll(do.choose_some(dice, valid=_in_one_pool))


@card("AW 62", "Special: set a die of yours to any side without damage.")
@special
def datapad(do: Do) -> None:
    do.turn(do.choose(other_dice(do, do.my_dice)), *NOT_DAMAGE)


holdout_blaster = card("AW 63", "Ambush. Redeploy.", AMBUSH, REDEPLOY)


@card(
    "AW 65",
    "Yellow character only. Special: use the special of any other card in play as your own.",
    only_on("yellow"),
)
@special
def cunning(do: Do) -> None:
    # Borrowing another Cunning would only lead back to this same choice.
    others = do.cards.other_than(do.this, *do.cards.printed_as("AW 65"))
    do.use_special(do.choose(others.where(do.specials)))


@card("AW 66", "Special: remove any one melee die, and its bearer gains 1 shield.")
@special
def jetpack(do: Do) -> None:
    do.remove(do.choose(do.dice.showing("melee")))
    do.give_shields(do.character, 1)


@card(
    "AW 67",
    "Needs a Yellow character spotted to be played. Special: one opponent's characters are "
    "each dealt 3 damage, and it is discarded.",
    needs_spotted("yellow", "character"),
)
@special
def thermal_detonator(do: Do) -> None:
    do.deal(do.opponent().characters, 3)
    discard_this_from_play(do)


personal_escort = card("AW 78", "Its bearer has Guardian.", grants_keyword("guardian", is_host))


@card("AW 90", "Action: exhaust it to give 1 shield to its bearer, who must have none.")
@action
def hidden_in_shadow(do: Do) -> None:
    if do.character and not do.character.shields and do.exhaust(do.this):
        do.give_shields(do.character, 1)


@card(
    "AW 102",
    "After you play it, you may remove an opposing character die and keep it here until this "
    "leaves play.",
)
@after(Played, when.you_play_this)
def prized_possession(do: Do, _: Played) -> None:
    do.hold(do.remove(do.may_choose(do.their_dice.that("character"))).items)


@card(
    "AW 137",
    "Yellow character only. In place of a defeat, its bearer heals 5 and it is discarded.",
    only_on("yellow"),
)
@instead(Defeated, when.attached_character)
def second_chance(do: Do, event: Defeated) -> None:
    event.cancel()
    do.heal(event.card, 5)
    do.discard(do.this)


@card(
    "AW 164",
    "It is discarded once its bearer takes melee damage. Action: exhaust it to give them 1 shield.",
    after(Taken, when.attached_character, lambda do, hit: hit.symbol == "melee")(
        lambda do, _: discard_this_from_play(do)
    ),
)
@action
def hunker_down(do: Do) -> None:
    if do.exhaust(do.this):
        do.give_shields(do.character, 1)
