"""Whether a player's team, deck and kit may be brought to a game."""

from collections import Counter
from collections.abc import Iterator

from destiny_engine.core import stats
from destiny_engine.core.abilities import Allowance, RefersTo, Requirement
from destiny_engine.core.do import Do
from destiny_engine.core.selections import Cards
from destiny_engine.core.state import Card, Player
from destiny_engine.facts import DECK_TYPES, Trait
from destiny_engine.terms import ListPart

_Waiver = tuple[Allowance, Do]


def illegalities(player: Player) -> dict[ListPart, list[str]]:
    """Every reason that each part of a list is illegal, in a game that is not yet set up."""
    found: dict[ListPart, set[str]] = {
        "team": set(_team_faults(player)),
        "deck": set(_deck_faults(player)),
        "kit": set(_kit_faults(player)),
    }
    for requirement, do in player.game.effects.of_kind(Requirement):
        if do.you is player and not requirement.met(do):
            found[requirement.part].add("restriction")
    return {part: sorted(reasons) for part, reasons in found.items()}


def team_points(card: Card) -> int:
    """What a card counts for on its team, after Team Up."""
    return card.game.stat(stats.POINTS, card, card.points)


def _team_faults(player: Player) -> Iterator[str]:
    team, characters = player.cards, player.characters
    allied = Cards([card for ally in player.side for card in ally.cards])
    plots = team.that("plot")
    if not characters:
        yield "no characters"
    if sum(map(team_points, team)) > 30:
        yield "points"
    if team.without("character", "plot"):
        yield "card type"
    if any(card.facts.is_back and not card.facts.points for card in team):
        yield "side"
    if any(card.bought_dice > max(1, len(card.facts.points)) for card in team):
        yield "points"
    if len(plots) > 1 or _repeats(allied.that("plot")):
        yield "plots"
    if _has_unique_twice(allied):
        yield "uniqueness"
    unmixed = allied.that("character").where(lambda c: not c.game.stat(stats.MIXES, c, False))
    if unmixed.that("hero") and unmixed.that("villain"):
        yield "affiliation"
    for plot in plots:
        yield from _mismatches(plot, _team_traits(player))


def _repeats(cards: Cards) -> bool:
    return len({card.title.lower() for card in cards}) < len(cards)


def _has_unique_twice(team: Cards) -> bool:
    titles = [
        {face.title.lower(): face.unique for face in (card.other_face, card.facts) if face}
        for card in team
    ]
    return any(
        unique and title in other
        for own in titles
        for other in titles
        if other is not own
        for title, unique in own.items()
    )


def _team_traits(player: Player) -> set[Trait]:
    return {trait for character in player.characters for trait in character.traits}


def _mismatches(card: Card, team: set[Trait]) -> Iterator[str]:
    if card.facts.affiliation not in ("neutral", *team):
        yield "affiliation"
    if card.facts.color not in ("gray", *team):
        yield "color"


def _deck_faults(player: Player) -> Iterator[str]:
    game, deck = player.game, player.deck
    if len(deck) != 30:
        yield "size"
    team = _team_traits(player)
    if {"hero", "villain"} <= team and game.says("mixed-team-deck", "neither"):
        team -= {"hero", "villain"}
    copies: Counter[str] = Counter()
    offenders: dict[Card, set[str]] = {}
    for card in deck:
        if card.facts.is_back:
            yield "side"
        elif card.type not in DECK_TYPES:
            yield "card type"
        copies[card.title.lower()] += 1
        surplus = copies[card.title.lower()] - game.stat(stats.COPY_LIMIT, card, 2)
        if surplus > 1:
            yield "copies"
        broken = {*_mismatches(card, team), *["copies"] * (surplus > 0)}
        if broken:
            offenders[card] = broken
    waivers = [(each, do) for each, do in game.effects.of_kind(Allowance) if do.you is player]
    for card in _unexcused(offenders, waivers):
        excusable = {r for each, do in waivers if each.fits(do, card) for r in each.waives}
        # Blame what no allowance covers or, if allowances merely ran out or overlap, the rest.
        yield from offenders[card] - excusable or offenders[card] & {"copies"} or offenders[card]


def _unexcused(offenders: dict[Card, set[str]], waivers: list[_Waiver]) -> list[Card]:
    """The cards left over when allowances are matched to as many offending cards as can be."""
    excused: list[list[Card]] = [[] for _ in waivers]

    def seat(card: Card, tried: set[int]) -> bool:
        for index, (allowance, do) in enumerate(waivers):
            if index in tried or not (
                offenders[card] <= {*allowance.waives} and allowance.fits(do, card)
            ):
                continue
            tried.add(index)
            taken = excused[index]
            if len(taken) >= allowance.count:
                moved = next((other for other in taken if seat(other, tried)), None)
                if moved is None:
                    continue
                taken.remove(moved)
            taken.append(card)
            return True
        return False

    return [card for card in offenders if not seat(card, set())]


def _kit_faults(player: Player) -> Iterator[str]:
    allied = Cards([card for ally in player.side for card in ally.aside.that("battlefield")])
    due = player.game.stat(stats.BATTLEFIELDS, player, 1)
    if len(allied.of(player)) != due or _repeats(allied):
        yield "battlefields"
    for card in (*player.cards, *player.deck):
        if card.facts.sides and sum(d.place != "outside" for d in card.dice) < card.bought_dice:
            yield "dice"
    own = player.game.cards.of(player)
    faces = [face for card in own for face in (card.facts, card.other_face) if face]
    text = player.game.effects.text
    wanted = {ref for face in faces for each in text(face).of_kind(RefersTo) for ref in each.refs}
    wanted.update(ref for face in faces for ref in (face.original, face.parallel_die) if ref)
    spares = player.game.dice.of(player).where(lambda die: not die.card)
    if any(wanted.isdisjoint((die.facts.ref, die.facts.original)) for die in spares):
        yield "dice"
