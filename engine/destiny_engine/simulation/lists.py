"""A game ready to be set up, with random legal lists or with given ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from destiny_engine import cards, catalogue
from destiny_engine.core import building
from destiny_engine.core.abilities import BringsAside, Text
from destiny_engine.core.game import Game
from destiny_engine.core.state import Player
from destiny_engine.decks.deck import Deck
from destiny_engine.decks.seating import Seat, seat_for_game
from destiny_engine.editions import editions, newest
from destiny_engine.facts import DECK_TYPES, Facts
from destiny_engine.simulation.chance import RandomDecider
from destiny_engine.terms import GameFormat

_PLOT_LOYALTY = 0.98
"""How often a redrawn list keeps its plot. Without it, plots that suit few lists never play."""


@dataclass
class _List:
    team: list[tuple[Facts, int]]
    """Each card with the number of dice that it is taken with."""
    deck: list[Facts]
    """More than enough. The team decides how many are taken."""
    battlefields: list[Facts]

    @property
    def plot(self) -> Facts | None:
        return next((card for card, _ in self.team if card.type == "plot"), None)


@cache
def card_pool(edition: str) -> list[Facts]:
    """The real cards of an edition that the engine plays and that a list can name."""
    return [
        card
        for code in editions()[edition].sets
        for card in catalogue.cards_in(code).values()
        if all(cards.is_played(face.ref) for face in (card, *catalogue.faces(card)))
        and (card.points or not card.is_back)
    ]


@cache
def _of_types(edition: str, affiliation: str, *types: str) -> list[Facts]:
    pool = card_pool(edition)
    return [c for c in pool if c.type in types and c.affiliation in (affiliation, "neutral")]


def new_game(edition: str, format: GameFormat, players: int, random: Random) -> Game:
    """Lists are drawn by rule of thumb, and drawn again until the rules accept them all."""
    sides = [random.choice(("hero", "villain")) for _ in range(players)]
    if format == "alliances":
        sides = sides[:2] * 2
    lists = [_draw_list(edition, side, random) for side in sides]
    while True:
        game = Game(
            editions()[edition], _texts(edition).__getitem__, RandomDecider(random), format, players
        )
        for player, each in zip(game.players, lists, strict=True):
            _bring(player, each, random)
        game.index_cards()
        illegal = [n for n, p in enumerate(game.players) if not building.is_legal(p)]
        if not illegal:
            game.phase = "setup"
            return game
        for number in illegal:
            plot = lists[number].plot if random.random() < _PLOT_LOYALTY else None
            lists[number] = _draw_list(edition, sides[number], random, plot)


def game_between(decks: Sequence[Deck], random: Random) -> Game:
    """A duel in the newest edition, whether or not the lists are legal."""
    edition = newest()
    game = Game(
        edition, _texts(edition.name).__getitem__, RandomDecider(random), "duel", len(decks)
    )
    seat_for_game(game, decks)
    return game


@cache
def _texts(edition: str) -> dict[Facts, Text]:
    rules = editions()[edition]
    played = (rules.facts(card) for card in catalogue.cards() if cards.knows(card))
    return {card: cards.text(card, rules) for card in played}


def _draw_list(edition: str, side: str, random: Random, plot: Facts | None = None) -> _List:
    if not plot and (plots := _of_types(edition, side, "plot")) and random.random() < 0.3:
        plot = random.choice(plots)
    wanted = [plot] if plot else []
    tries = random.choice((1, 2, 5, 5)) if plot else 5
    wanted += random.choices(_of_types(edition, side, "character"), k=tries)
    team, points = [], 0
    for card in wanted:
        dice = random.randint(1, len(card.points))
        if points + card.points[dice - 1] <= 30:
            team.append((card, dice))
            points += card.points[dice - 1]
    characters = [card for card, _ in team if card.type == "character"]
    colors = {card.color for card in characters}
    if not plot or random.random() < 0.7:
        colors.add("gray")
    affiliation = side if any(card.affiliation == side for card in characters) else "neutral"
    by_title = {
        c.title_key: c for c in _shuffled(edition, affiliation, random) if c.color in colors
    }
    deck = [card for card in by_title.values() for _ in range(random.randint(1, 2))]
    battlefields = random.sample(_of_types(edition, side, "battlefield"), 2)
    # A second battlefield is legal only with a card that calls for one, so it is rarely tried.
    return _List(team, deck, battlefields if plot and random.random() < 0.1 else battlefields[:1])


def _shuffled(edition: str, affiliation: str, random: Random) -> list[Facts]:
    pool = _of_types(edition, affiliation, *DECK_TYPES)
    return random.sample(pool, min(len(pool), 90))


def _bring(player: Player, chosen: _List, random: Random) -> None:
    seat = Seat(player)
    for facts, dice in chosen.team:
        card = seat.add_card(facts.ref, "play", dice)
        back = random.choice(catalogue.faces(facts) or [None])
        card.other_face = back and seat.facts(back.ref)
        for face in filter(None, (facts, back, back)):
            seat.add_spare_die(face.ref)
    player.game.index_cards()
    size = building.deck_size(player)
    player.deck += [seat.add_card(facts.ref, "deck") for facts in chosen.deck[:size]]
    for facts in chosen.battlefields:
        seat.add_card(facts.ref, "set-aside")
    aside = building.named_by_cards(player) * random.randint(1, 2)
    pool = card_pool(player.game.edition.name)
    for facts, _ in chosen.team:
        for brings in _texts(player.game.edition.name)[seat.facts(facts.ref)].of_kind(BringsAside):
            fitting = [each.ref for each in pool if brings.fits(each)]
            aside += random.sample(fitting, min(brings.count, len(fitting)))
    for ref in aside:
        seat.add_card(ref, "set-aside").facedown = True
        seat.add_spare_die(ref)
