"""Random legal teams and decks, and a game ready to be set up with them."""

from dataclasses import dataclass
from functools import cache
from random import Random

from destiny_engine import cards, catalogue
from destiny_engine.core import building
from destiny_engine.core.abilities import RefersTo, Text
from destiny_engine.core.game import Game
from destiny_engine.core.state import Card, Die, Place, Player, Zone
from destiny_engine.editions import editions
from destiny_engine.facts import DECK_TYPES, Facts
from destiny_engine.simulation.chance import RandomDecider
from destiny_engine.terms import Format

_PLOT_LOYALTY = 0.98
"""How often a redrawn list keeps its plot. Without it, plots that suit few lists never play."""


@dataclass
class _List:
    team: list[tuple[Facts, int]]
    """Each card with the number of dice that it is taken with."""
    deck: list[Facts]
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


def new_game(edition: str, format: Format, players: int, random: Random) -> Game:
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
        illegal = [n for n, p in enumerate(game.players) if any(building.illegalities(p).values())]
        if not illegal:
            game.phase = "setup"
            return game
        for number in illegal:
            plot = lists[number].plot if random.random() < _PLOT_LOYALTY else None
            lists[number] = _draw_list(edition, sides[number], random, plot)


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
    deck = [card for card in by_title.values() for _ in range(random.randint(1, 2))][:30]
    battlefields = random.sample(_of_types(edition, side, "battlefield"), 2)
    # A second battlefield is legal only with a card that calls for one, so it is rarely tried.
    return _List(team, deck, battlefields if plot and random.random() < 0.1 else battlefields[:1])


def _shuffled(edition: str, affiliation: str, random: Random) -> list[Facts]:
    pool = _of_types(edition, affiliation, *DECK_TYPES)
    return random.sample(pool, min(len(pool), 90))


def _bring(player: Player, chosen: _List, random: Random) -> None:
    for facts, dice in chosen.team:
        card = _add_card(player, facts, "play", dice)
        card.other_face = random.choice(_faces(card) or [None])
        for face in filter(None, (facts, card.other_face, card.other_face)):
            _add_spare_die(player, face)
    player.deck += [_add_card(player, facts, "deck") for facts in chosen.deck]
    for facts in chosen.battlefields:
        card = _add_card(player, facts, "set-aside")
        card.other_face = next(iter(_faces(card)), None)
    faces = [*(facts for facts, _ in chosen.team), *chosen.deck, *chosen.battlefields]
    faces += [back for facts, _ in chosen.team for back in catalogue.faces(facts)]
    texts = (player.game.effects.text(player.game.edition.facts(face)) for face in faces)
    refs = (ref for text in texts for each in text.of_kind(RefersTo) for ref in each.refs)
    copies = random.randint(1, 2)
    for facts in map(catalogue.facts, dict.fromkeys(refs)):
        for _ in range(copies):
            _add_card(player, facts, "set-aside").facedown = True
            _add_spare_die(player, facts)


def _faces(card: Card) -> list[Facts]:
    return [card.game.edition.facts(face) for face in catalogue.faces(card.facts)]


def _add_card(player: Player, facts: Facts, zone: Zone, dice: int = 1) -> Card:
    game, number = player.game, len(player.game.cards)
    facts = game.edition.facts(facts)
    card = Card(
        game, f"card-{number}", number, facts, facts.type, player, player, zone, bought_dice=dice
    )
    game.cards.append(card)
    for _ in range(dice if facts.sides else 0):
        place: Place = "card" if zone == "play" else "set-aside"
        card.dice.append(Die(game, f"die-{len(game.dice)}", facts, card, player, card, place))
        game.dice.append(card.dice[-1])
    return card


def _add_spare_die(player: Player, facts: Facts) -> None:
    facts = player.game.edition.facts(facts)
    if facts.sides:
        player.game.dice.append(Die.spare(f"die-{len(player.game.dice)}", facts, player))
