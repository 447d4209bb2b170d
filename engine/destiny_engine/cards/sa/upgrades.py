"""Seeking Answers upgrades."""

from destiny_engine.dsl import (
    AMBUSH,
    REDEPLOY,
    Acted,
    Dealt,
    Defeated,
    Discarded,
    Do,
    Moved,
    Played,
    Resolved,
    ResolveDice,
    Rolled,
    ShieldsGained,
    action,
    after,
    before,
    cannot,
    card,
    instead,
    may_pay_for_elite,
    may_roll_this_die,
    only_on,
    other_dice,
    power_action,
    redeploys_on,
    remove_one,
    remove_this_die,
    roll_die_of,
    rollable,
    special,
    spots_two_or,
    turn_one,
    when,
)


@card(
    "SA 12",
    "It has Redeploy while on a witch. After you play it, you may discard a card of odd cost from "
    "hand to roll its die into your pool.",
    redeploys_on("witch"),
)
@after(Played, when.you_play_this)
def ichor_sword(do: Do, _: Played) -> None:
    odd = do.hand.where(lambda each: each.cost % 2)
    if do.discard(do.may_choose(odd, rollable(do, do.this.dice))):
        roll_die_of(do, do.this)


@card(
    "SA 13",
    "Redeploy. Nothing but uniqueness can discard it from play. Before attached character is "
    "defeated by an opponent's effect, that opponent may move this to a hero character of theirs.",
    REDEPLOY,
    cannot(Discarded, when.this_card, lambda do, loss: loss.reason not in ("uniqueness", "defeat")),
    # A defeat is let through the prohibition so that Redeploy can answer it, and is stopped here.
    instead(Discarded, when.this_card, lambda do, loss: loss.reason == "defeat")(
        lambda do, loss: loss.cancel()
    ),
)
@before(Defeated, when.opponents_effect, when.attached_character)
def sith_dagger(do: Do, defeat: Defeated) -> None:
    victor = do.acting(defeat.by.author)
    victor.move(do.this, victor.may_choose(victor.my_characters.that("hero")))


architect_of_war = card(
    "SA 28",
    "Leader character only. Special: discard an opponent's top 2 deck cards. Special: deal a "
    "character 3 damage.",
    only_on("leader", "character"),
    special(lambda do: do.discard_top(2, do.opponent())),
    special(lambda do: do.deal_to_one(3)),
)


@card(
    "SA 42",
    "Ambush. After its die deals damage to a character of an opponent's, that opponent cannot use "
    "the resolve dice action in their next turn this round.",
    AMBUSH,
)
@after(Dealt, when.from_this_die, lambda do, hit: hit.card in do.their_characters)
def vibroknuckle_duster(do: Do, hit: Dealt) -> None:
    stunned = hit.card.controller
    turn = when.NextTurn(do, stunned)
    resolving = cannot(
        Acted,
        turn.is_now,
        lambda _, act: act.actor is stunned and isinstance(act.move, ResolveDice),
    )
    do.lasting(resolving, until=turn.is_over)


@card(
    "SA 55",
    "It has Redeploy while on a Jedi. Before you resolve its die showing damage, you may remove 1 "
    "shield from any card to add 1 to the value.",
    redeploys_on("jedi"),
)
@before(Resolved, when.by_you, when.this_die_for_damage).each_die
def legacy_lightsaber(do: Do, way: Resolved) -> None:
    if do.remove_shields(do.may_choose(do.cards.shielded), 1):
        way.bonus += 1


@card(
    "SA 56",
    "Blue character only. Before attached character gains any shields, you may remove 1 shield "
    "from it to deal an opponent 1 indirect damage.",
    only_on("blue", "character"),
)
@before(ShieldsGained, when.attached_character)
def qui_gon_jinns_teachings(do: Do, gain: ShieldsGained) -> None:
    if do.may(gain.card.shields) and do.remove_shields(gain.card, 1):
        do.deal_indirect(1, do.opponent())


@card(
    "SA 70",
    "Redeploy. Power action: turn its die to a reroll side and resolve it. Then you may spot Finn "
    "or 2 Red characters to roll the die into your pool again.",
    REDEPLOY,
)
@power_action
def finns_glie_44_blaster_pistol(do: Do) -> None:
    die = turn_one(do, do.this_dice, "reroll")
    if do.resolve(die):
        covered = spots_two_or(do, "red", "Finn")
        if do.may(covered and do.this.in_play):
            do.roll(die)


sabines_westar = card(
    "SA 81",
    "After you play it on Sabine Wren, you may pay 1 resource to make it elite.",
    after(
        Played, when.you_play_this, lambda do, play: play.host and play.host.titled("Sabine Wren")
    )(may_pay_for_elite),
)


def _rolled_into_your_pool(do: Do, roll: Rolled) -> bool:
    return roll.pool is do.you and not roll.reroll


def _match_this_die(do: Do, roll: Rolled) -> None:
    symbol = roll.die.symbol
    matching = do.dice.where(lambda die: symbol and do.faces(die, symbol))
    do.turn(do.may_choose(matching), symbol)


force_assistance = card(
    "SA 87",
    "Blue character only. After you roll its die into your pool, you may turn any die to the "
    "symbol that its die shows. Action: exhaust it to roll its die into your pool. Special: give 1 "
    "shield to a character.",
    only_on("blue", "character"),
    after(Rolled, when.this_die, when.by_you, _rolled_into_your_pool)(_match_this_die),
    action(lambda do: do.exhaust(do.this) and roll_die_of(do, do.this)),
    special(lambda do: do.give_shields(do.choose(do.characters), 1)),
)


@card(
    "SA 92",
    "Power action: remove its die to remove a die of an opponent's that matches it in both symbol "
    "and value.",
)
@power_action
def special_operative(do: Do) -> None:
    if removed := remove_this_die(do):
        symbols = [die.side.symbol for die in removed.items]
        remove_one(do, do.their_dice.showing(*symbols).with_value(removed.value))


standard_issue_blaster = card(
    "SA 93",
    "Redeploy. After you play it, or after it moves to a character, you may roll its die into your "
    "pool.",
    REDEPLOY,
    after(Played, when.you_play_this)(may_roll_this_die),
    after(Moved, when.this_card, lambda do, move: do.counts_as(move.host, do.this))(
        may_roll_this_die
    ),
)


gaderffii = card(
    "SA 100",
    "It has Redeploy while on a Yellow character. Special: remove a die of an opponent's.",
    redeploys_on("yellow"),
    special(lambda do: remove_one(do, other_dice(do, do.their_dice))),
)


@card("SA 112", "Ambush. Action: exhaust it to give 1 shield to attached character.", AMBUSH)
@action
def ib_94_blaster_pistol(do: Do) -> None:
    if do.exhaust(do.this):
        do.give_shields(do.character, 1)
