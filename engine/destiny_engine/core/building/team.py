"""The rules for building a team."""

from collections.abc import Iterator
from typing import Literal

from destiny_engine.core import stats
from destiny_engine.core.building.violation import Violation, by_title, named, repeats
from destiny_engine.core.selections import Cards
from destiny_engine.core.state import Card, Player
from destiny_engine.facts import Trait

MOST_POINTS = 30


def team_points(card: Card) -> int:
    """What a card counts for on its team, after Team Up and the like."""
    return card.game.stat(stats.POINTS, card, card.points)


def team_traits(player: Player) -> set[Trait]:
    return {trait for character in player.characters for trait in character.traits}


def mismatches(card: Card, team: set[Trait]) -> Iterator[Literal["affiliation", "color"]]:
    """What a plot or a card in the deck needs of the team, and does not find."""
    if card.facts.affiliation not in ("neutral", *team):
        yield "affiliation"
    if card.facts.color not in ("gray", *team):
        yield "color"


def lacking(card: Card, reason: str) -> str:
    """A mismatch in words."""
    wanted = card.facts.color.title() if reason == "color" else card.facts.affiliation
    return f"{card.facts} needs a {wanted} character on the team"


def team_violations(player: Player) -> Iterator[Violation]:
    team = player.cards
    allied = Cards([card for ally in player.side for card in ally.cards])
    if not player.characters:
        message = "The team has no character."
        yield Violation("team", "no characters", "team.at-least-one-character", message)
    yield from _points(team)
    for copies in by_title(team):
        yield from _eligibility(copies)
    yield from _plots(player, allied)
    yield from _uniqueness(allied)
    unmixed = allied.that("character").where(lambda c: not c.game.stat(stats.MIXES, c, False))
    if (heroes := unmixed.that("hero")) and (villains := unmixed.that("villain")):
        message = f"Heroes cannot join villains: {named(heroes)} with {named(villains)}."
        rule = "team.no-hero-with-villain"
        yield Violation("team", "affiliation", rule, message, heroes + villains)


def _points(team: Cards) -> Iterator[Violation]:
    if (total := sum(map(team_points, team))) > MOST_POINTS:
        costs = ", ".join(
            f"{team_points(card)} for {'elite ' * (card.bought_dice > 1)}{card.facts}"
            for card in team
        )
        message = f"The team costs {total} points, and may cost {MOST_POINTS}: {costs}."
        yield Violation("team", "points", "team.thirty-points", message, team)
    for card in team.where(lambda card: card.bought_dice > max(1, len(card.facts.points))):
        message = f"{card.facts} has no point value for {card.bought_dice} dice."
        yield Violation("team", "points", "point-value.by-dice-count", message, [card])


def _eligibility(copies: Cards) -> Iterator[Violation]:
    if cards := copies.without("character", "plot"):
        message = f"{named(cards)} is not a character or a plot."
        yield Violation("team", "card type", "edge.team-holds-characters-and-plots", message, cards)
    if cards := copies.where(lambda card: card.facts.is_back and not card.facts.points):
        message = f"{named(cards)} is the back of a card and has no point value."
        yield Violation("team", "side", "double-sided.build-with-side-a", message, cards)


def _plots(player: Player, allied: Cards) -> Iterator[Violation]:
    plots = player.cards.that("plot")
    if len(plots) > (most := player.game.stat(stats.PLOTS, player, 1)):
        message = f"The team has {len(plots)} plots, and may have {most}: {named(plots)}."
        yield Violation("team", "plots", "plots.at-most-one", message, plots)
    for copies in repeats(allied.that("plot")):
        if len({card.owner for card in copies}) > 1:
            message = f"Teammates both have {named(copies)}."
            rule = "alliances.no-duplicate-battlefield-or-plot"
            yield Violation("team", "plots", rule, message, copies)
    for plot in plots:
        for reason in mismatches(plot, team_traits(player)):
            yield Violation("team", reason, f"plots.{reason}", f"{lacking(plot, reason)}.", [plot])


def _uniqueness(team: Cards) -> Iterator[Violation]:
    holders: dict[str, Cards] = {}
    unique: dict[str, str] = {}
    for card in team:
        faces = {face.title_key: face for face in (card.other_face, card.facts) if face}
        for key, face in faces.items():
            holders.setdefault(key, Cards()).append(card)
            if face.unique:
                unique[key] = face.title
    for key, title in unique.items():
        if len(cards := holders[key]) > 1:
            on_a_back = any(card.facts.title_key != key for card in cards)
            rule = "double-sided.back-title-unique" if on_a_back else "uniqueness.one-per-team"
            message = f"{title} is unique, and on the team {len(cards)} times: {named(cards)}."
            yield Violation("team", "uniqueness", rule, message, cards)
