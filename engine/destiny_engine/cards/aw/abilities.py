"""Awakenings ability upgrades."""

from collections.abc import Callable

from destiny_engine.cards import when
from destiny_engine.cards.aw.phrases import discard_this_from_play, other_dice, remove_this_die
from destiny_engine.cards.kit import (
    action,
    after,
    before,
    card,
    grants_keyword,
    instead,
    is_host,
    only_if,
    only_on,
    special,
)
from destiny_engine.core.abilities import DieText
from destiny_engine.core.do import Do
from destiny_engine.core.events import Defeated, Played, Resolved, RoundEnded, Taken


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
    "AW 23",
    "Yellow character only. Special: you may pay 5 to have a character defeated at the "
    "round's end.",
    only_on("yellow"),
)
@special
def crime_lord(do: Do) -> None:
    victim = do.may_choose(do.characters, do.you.resources >= 5)
    if victim and do.spend(5):
        marked = victim.instance
        timing = before if do.says("crime-lord-timing", "before") else after
        round_ends = timing(RoundEnded, lambda do, _: victim.instance == marked)
        do.later(round_ends(lambda do, _: do.defeat(victim)))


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


@card(
    "AW 42",
    "Blue character only. It turns into a ready support just before its bearer is defeated.",
    only_on("blue"),
)
@before(Defeated, when.attached_character)
def one_with_the_force(do: Do, _: Defeated) -> None:
    if do.become(do.this, "support"):
        do.ready(do.this)


@card("AW 50", "The shields on its die can be shared among your characters.")
@DieText
def diplomatic_immunity(do: Do, resolution: Resolved) -> None:
    if resolution.symbol == "shield":
        resolution.effect = lambda do, value: do.distribute_shields(value, do.my_characters)


@card("AW 52", "Special: reroll at most two dice in an opponent's pool.")
@special
def infiltrate(do: Do) -> None:
    do.reroll(do.choose_dice(do.opponent().pool, 0, 2))


@card("AW 56", "Red character only. You may draw a card after playing it.", only_on("red"))
@after(Played, when.you_play_this)
def promotion(do: Do, _: Played) -> None:
    if do.may():
        do.draw()


@card(
    "AW 57",
    "Blue character only. Special: remove any die and deal its value as damage.",
    only_on("blue"),
)
@special
def force_throw(do: Do) -> None:
    if removed := do.remove(do.choose(other_dice(do, do.dice))):
        do.deal(do.choose(do.characters), removed.value)


@card(
    "AW 58",
    "Needs a Blue character spotted to be played. Special: two different picks from 1 damage, "
    "1 resource and 1 shield.",
    only_if(lambda do: do.spot("blue", "character")),
)
@special
def force_training(do: Do) -> None:
    options: dict[str, Callable[[], object]] = {
        "deal 1 damage": lambda: do.deal(do.choose(do.characters), 1),
        "gain 1 resource": lambda: do.gain(1),
        "give 1 shield": lambda: do.give_shields(do.choose(do.characters), 1),
    }
    for number in do.choose_options(*options, count=2):
        list(options.values())[number - 1]()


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


@card(
    "AW 65",
    "Yellow character only. Special: use the special of any other card in play as your own.",
    only_on("yellow"),
)
@special
def cunning(do: Do) -> None:
    # Borrowing another Cunning would only lead back to this same choice.
    others = do.cards.other_than(do.this, *do.cards.printed_as("AW 65"))
    do.use_special(do.choose(others.where(lambda c: do.game.effects.specials(c.facts, c))))


personal_escort = card("AW 78", "Its bearer has Guardian.", grants_keyword("guardian", is_host))


@card("AW 90", "Action: exhaust it to give 1 shield to its bearer, who must have none.")
@action
def hidden_in_shadow(do: Do) -> None:
    if do.character and not do.character.shields and do.exhaust(do.this):
        do.give_shields(do.character, 1)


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
