"""Abilities that bend the building of a team or deck."""

from collections.abc import Callable, Iterable
from math import inf

from destiny_engine.core import stats
from destiny_engine.core.abilities import Ability, Allowance, Effect, Requirement
from destiny_engine.core.do import Do
from destiny_engine.core.state import Card
from destiny_engine.dsl.abilities import sets, works_from
from destiny_engine.dsl.subjects import is_this
from destiny_engine.facts import COLORS, Color, Trait
from destiny_engine.terms import ListPart


def team_needs(needs: str, met: Effect) -> Requirement:
    """ "Include only if". `needs` follows the card's title and "needs" in a list's fault."""
    return Requirement("team", met, needs)


def team_has(needs: str, *traits: Trait) -> Requirement:
    """ "Include only if you have ... on your team", with `needs` such as "a Jedi"."""
    return team_needs(f"{needs} on the team", lambda do: do.my_characters.that(*traits))


def rules_out(part: ListPart, needs: str, culprits: Callable[[Do], Iterable[Card]]) -> Requirement:
    """A condition that particular cards break, so that a list's fault can name them."""
    return Requirement(part, lambda do: not list(culprits(do)), needs, culprits)


def each_character(needs: str, fits: Callable[[Card], object]) -> Requirement:
    """ "Include only if each character on your team is ...", with `needs` such as "a spy"."""
    wording = f"each character on the team to be {needs}"
    return rules_out("team", wording, lambda do: do.my_characters.where(lambda c: not fits(c)))


def may_include(
    *traits: Trait, up_to: float = inf, different: bool = False, any_color: bool = False
) -> Allowance:
    """ "You can include" cards with all these traits, whatever their affiliation.

    Unless `any_color`, each still needs a character of its color. `different` ones share no title.
    """
    return Allowance(
        ("affiliation", "color") if any_color else ("affiliation",),
        lambda do, card: card.has(*traits),
        up_to,
        different,
    )


def may_include_color(color: Color, *traits: Trait, up_to: float = inf) -> Allowance:
    """ "You can include" cards of this color and these traits, with no character of the color.

    A hero or villain card still needs a character of its affiliation.
    """
    return Allowance(("color",), lambda do, card: card.has(color, *traits), up_to)


def up_to_copies(count: int) -> Ability:
    """ "You can include up to this many copies of this card in your deck"."""
    return works_from(sets(stats.COPY_LIMIT, count, is_this), "deck")


ONE_COLOR_TEAM = team_needs(
    "all the characters on the team to be of one color",
    lambda do: any(all(each.has(color) for each in do.my_characters) for color in COLORS),
)
"""The team needs one color that all of its characters share."""
