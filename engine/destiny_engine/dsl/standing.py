"""Whole ongoing abilities that several cards have in common."""

from collections.abc import Callable

from destiny_engine.core import stats
from destiny_engine.core.abilities import (
    ANYWHERE,
    Ability,
    DieText,
    Effect,
    Ongoing,
    StateTrigger,
    Substitution,
)
from destiny_engine.core.do import Do
from destiny_engine.core.events import Played, Readied, Resolved, SideCost, Taken
from destiny_engine.core.state import Card, Die
from destiny_engine.dsl import when
from destiny_engine.dsl.abilities import (
    before,
    cannot,
    grants_keyword,
    only_if,
    sets,
    works_from,
)
from destiny_engine.dsl.phrases import discard_this_from_play, is_badly_hurt
from destiny_engine.dsl.subjects import is_mine, is_this
from destiny_engine.facts import Symbol, Trait

# Cards

CAN_BE_ACTIVATED = sets(stats.NEEDS_DIE, False, when.this_card)
"""This support can be activated, though it has no die."""

STAYS_EXHAUSTED_IN_UPKEEP = cannot(Readied, when.this_card, lambda do, _: do.phase == "upkeep")
"""This card does not ready during the upkeep phase."""

NO_BLUE_ABILITIES = cannot(Played, when.you_play_on_this("blue", "ability"))
"""You cannot play Blue abilities on this character."""


def redeploys_on(*traits: Trait, titled: str | None = None) -> Ability:
    """This upgrade has Redeploy while on a card with any of these traits, or with this title."""

    def suits(host: Card) -> bool:
        return any(map(host.has, traits)) or bool(titled and host.titled(titled))

    return grants_keyword(
        "redeploy", lambda do, card: card is do.this and card.host and suits(card.host)
    )


def gives_piloting(*titles: str) -> Ability:
    """Your characters with any of these titles have Piloting."""
    return grants_keyword(
        "piloting",
        lambda do, card: is_mine(do, card) and card.titled(*titles) and card.is_character,
    )


def discarded_if(holds: Effect) -> Ability:
    """This card is discarded from play as soon as a test passes."""
    return StateTrigger(lambda do: holds(do) and do.discardable([do.this]), discard_this_from_play)


def discarded_at_damage(amount: int) -> Ability:
    """This card is discarded from play once it has this much damage on it."""
    return discarded_if(lambda do: do.this.damage >= amount)


def takes_damage(health: int, *kinds: Symbol | None) -> tuple[Ability, ...]:
    """This support is dealt these kinds of damage as a character with this health would be."""
    return sets(stats.OPEN_TO, kinds, is_this), sets(stats.HEALTH, health, is_this)


def lends_shields(lender: Callable[[Do], Card | None], to: Trait = "character") -> Ability:
    """One card's shields may block damage to other characters with a trait."""

    def could_block(do: Do, damage: Taken) -> object:
        card, target = lender(do), damage.card
        blockable = not (damage.unblockable or damage.redirected)
        return (
            blockable
            and card
            and card.shields
            and card is not target
            and target.has("character", to)
        )

    def block(do: Do, damage: Taken) -> None:
        if (card := lender(do)) and do.may(card.shields):
            used = do.remove_shields(card, do.choose_number(min(card.shields, damage.amount), 1))
            damage.block(used.amount)

    return before(Taken, could_block)(block)


# Playing this card


def costs_less(amount: Callable[[Do, Played], int]) -> Ability:
    """This card's cost is decreased. `do` is that of the player who plays it."""

    def change(do: Do, play: Played, cost: int) -> int:
        return cost - amount(do.acting(play.player), play) if play.card is do.this else cost

    return works_from(Ongoing(stats.COST, change), *ANYWHERE)


def _no_less_than_printed(do: Do, play: Played, lowest: int) -> int:
    return max(lowest, do.this.cost) if play.card is do.this else lowest


FULL_PRICE = works_from(Ongoing(stats.LOWEST_COST, _no_less_than_printed, "limit"), *ANYWHERE)
"""This card's cost cannot be decreased."""


def needs_showing(*symbols: Symbol) -> Ability:
    """The card can be played only if each of these symbols shows on a die of yours."""
    return only_if(lambda do: all(do.my_dice.showing(symbol) for symbol in symbols))


# This card's die


def _pass_shields_by(do: Do, way: Resolved) -> None:
    way.unblockable = True


UNBLOCKABLE = DieText(_pass_shields_by)
"""Damage dealt by this die is unblockable."""


def _hit_harder(do: Do, way: Resolved) -> None:
    if is_badly_hurt(do):
        way.bonus += 1


HITS_HARDER_WHEN_HURT = before(Resolved, when.by_you, when.this_die_for_damage).each_die(
    _hit_harder
)
"""With 6 or more damage on this character, you resolve each of its dice for 1 more damage."""


def resolves_as(becomes: Symbol, *symbols: Symbol, while_: Effect = lambda do: True) -> Ability:
    """You may resolve this die's sides with these symbols as another, while a test passes."""
    return Substitution(lambda do, die: die.card is do.this and while_(do), symbols, becomes)


def resolves_alone(while_: Effect) -> Ability:
    """While a test passes, this die's modifiers may be resolved as if they had no plus."""
    return sets(stats.RESOLVES_ALONE, True, lambda do, way: way.die.card is do.this and while_(do))


def die_costs_less(
    amount: Callable[[Do], int],
    dice: Callable[[Do, Die], object] = lambda do, die: die.card is do.this,
    *,
    resources_only: bool = False,
) -> Ability:
    """The costs on dice are decreased, by default those on this card's die."""

    def change(do: Do, cost: SideCost, due: int) -> int:
        applies = dice(do, cost.die) and (cost.side.cost or not resources_only)
        return due - amount(do) if applies else due

    return Ongoing(stats.DIE_COST, change)
