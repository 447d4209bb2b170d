"""Display of Power supports, plots and battlefields."""

from destiny_engine.cards import when
from destiny_engine.cards.kit import (
    after,
    before,
    card,
    claim,
    grants_trait,
    is_this,
    power_action,
    refers_to,
    sets,
    works_from,
)
from destiny_engine.core import stats
from destiny_engine.core.abilities import Requirement
from destiny_engine.core.do import Do
from destiny_engine.core.events import Activated, Declared, Resolved, Rolled
from destiny_engine.facts import CHARACTER_SUBTYPES, Trait


def _order_bombardment(do: Do, _: Resolved) -> None:
    if do.may_exhaust():
        do.roll_spare("WotF 33")


@card(
    "DoP 23",
    "After you resolve a Red leader die, you may exhaust it to roll in a Planetary Bombardment "
    "die. Power action: roll one in, or pay 2 to discard a support.",
    after(Resolved, when.by_you, lambda do, way: way.dice.that("red", "leader"))(
        _order_bombardment
    ),
    refers_to("WotF 33"),
)
@power_action
def executor(do: Do) -> None:
    if do.either("roll a Planetary Bombardment die", "discard a support"):
        do.roll_spare("WotF 33")
    elif do.spend(2):
        do.discard(do.choose(do.cards.that("support")))


@card(
    "DoP 51",
    "After you resolve a reroll die, you may exhaust it to give 1 shield, or 2 if you made 3 "
    "rerolls this turn.",
)
@after(Resolved, when.by_you, lambda do, way: way.symbol == "reroll")
def guardians_of_peace(do: Do, _: Resolved) -> None:
    if do.may_exhaust():
        rerolls = sum(roll.reroll and roll.actor is do.you for roll in do.history(Rolled, "turn"))
        do.give_shields(do.choose(do.characters), 2 if rerolls >= 3 else 1)


twilek_resistance_fighter = card(
    "DoP 78",
    "It can carry one weapon, which you play or move as if it were a non-unique character.",
    sets(
        stats.STANDS_IN,
        frozenset[Trait](["character", "non-unique"]),
        lambda do, pair: pair[1] is do.this and pair[0].has("weapon"),
    ),
    sets(stats.UPGRADE_LIMIT, 1, is_this),
)


@card(
    "DoP 91",
    "Power action: play a card from hand to reroll as many dice as it cost, and give a "
    "character 1 shield.",
)
@power_action
def jedi_temple(do: Do) -> None:
    if play := do.play_one(do.hand):
        do.reroll(do.choose_dice(do.dice, play.cost, play.cost))
    do.give_shields(do.choose(do.characters), 1)


def _cash_in(do: Do, _: Declared) -> None:
    most = min(2, do.this.resources)
    if do.may(leads_to=range(most + 1)):
        do.gain(do.place(do.this, resources=-do.choose_number(most)).amount)
        do.set_aside(do.this)


kuat_drive_yards = card(
    "DoP 94",
    "As you play a capital ship, you may collect up to 2 resources from it and set it aside. It "
    "gains one for each Red resource die you resolve.",
    before(Declared, when.by_you, lambda do, intent: intent.play.card.has("capital ship"))(
        _cash_in
    ),
    after(Resolved, when.by_you, lambda do, way: way.symbol == "resource" and way.dice.that("red"))(
        lambda do, way: do.place(do.this, resources=len(way.dice.that("red")))
    ),
)


@card(
    "DoP 96",
    "After you activate it, a unique character gains a character subtype of your choice for the "
    "action phase.",
)
@after(Activated, when.you_activate_this)
def tydirium(do: Do, _: Activated) -> None:
    disguised = do.choose(do.characters.that("unique"))
    if subtype := disguised and do.choose(CHARACTER_SUBTYPES, rule="choosing-subtypes.fixed-list"):
        do.lasting(grants_trait(subtype, lambda _, each: each is disguised), when.end_of_phase)


@card(
    "DoP 116",
    "It must be brought with a Jawa Scavenger die. Claim: roll that die in and resolve it, or "
    "failing that remove it to take 1 resource.",
    works_from(Requirement("kit", lambda do: do.spare_dice("RIV 4")), "set-aside"),
    refers_to("RIV 4"),
)
@claim
def jawa_trade_route(do: Do) -> None:
    for die in do.roll_spare("RIV 4").items:
        if not do.resolve(die) and do.remove(die):
            do.take(1, do.opponent())
