"""Seeded games through the public API, between made-up lists drawn from every set."""

from functools import cache
from random import Random

from destiny_engine import catalogue
from destiny_engine.decks.deck import Member
from destiny_engine.editions import editions
from destiny_engine.facts import DECK_TYPES
from destiny_engine.play import Deck, Match

IDLE = ("reroll", "pass", "claim")


@cache
def pool(edition, *types):
    sets = editions()[edition].sets
    cards = (card for code in sets for card in catalogue.cards_in(code).values())
    return [card for card in cards if card.type in types and not card.is_back]


def random_deck(random, edition, size):
    """It need not be legal, but has one character of each title."""
    team = {card.title: card for card in random.sample(pool(edition, "character"), 2)}.values()
    plots = random.sample(pool(edition, "plot"), 1) if edition == "arh-1.07" else []
    return Deck(
        tuple(
            Member(card.ref, random.randint(1, len(card.points) or 1)) for card in (*team, *plots)
        ),
        tuple(card.ref for card in random.sample(pool(edition, *DECK_TYPES), size // 2) * 2),
        (random.choice(pool(edition, "battlefield")).ref,),
    )


def new_match(seed, size=10, players=2, **options):
    random = Random(seed)
    edition = random.choice([*editions(), *["arh-1.07"] * 8])
    decks = [random_deck(random, edition, size) for _ in range(players)]
    return Match(decks, seed, edition, **options)


def play_on(match, random, decisions=10_000):
    """Moves that do little are drawn less often, or they would crowd out the others."""
    for _ in range(decisions):
        if match.winners:
            break
        options = match.pending.options
        assert len({str(option) for option in options}) == len(options) > 0
        weights = [1 if option.kind in IDLE else 4 for option in options]
        match.choose(random.choices(options, weights)[0])
    return match
