"""A game laid out by hand, for tests of what no scenario can see."""

from random import Random

from destiny_engine import cards, catalogue
from destiny_engine.core import placing
from destiny_engine.core.game import Game
from destiny_engine.core.state import Card, Die
from destiny_engine.editions import newest
from destiny_engine.simulation.chance import RandomDecider


class Greedy(RandomDecider):
    """Picks as many options as it can, the first ones first, and keeps each question."""

    def __init__(self):
        super().__init__(Random(0))
        self.asked = []

    def pick(self, question):
        self.asked.append(question)
        return max(question.selections(), key=len)


def small_game():
    """Player 1 is to act, with Admiral Ackbar against a Hired Gun."""
    game = Game(newest(), cards.text, Greedy(), "duel", 2)
    add(game, "AW 47", player=2)
    add(game, "AW 27")
    return game


def add(game, ref, zone="play", *, player=1, host=None):
    owner, facts, order = game.players[player - 1], catalogue.facts(ref), len(game.cards)
    card = Card(game, f"card-{order}", order, facts, facts.type, owner, owner, zone)
    game.cards.append(card)
    if (pile := owner.pile(zone)) is not None:
        pile.append(card)
    game.index_cards()
    if host:
        placing.attach(card, host)
    return card


def rolled(game, ref, side):
    """A die in Player 1's pool, with its card in play."""
    player = game.players[0]
    is_upgrade = catalogue.facts(ref).type == "upgrade"
    card = add(game, ref, host=player.characters[0] if is_upgrade else None)
    die = Die(game, f"{card.id}-die", card.facts, card, player, card, "card")
    card.dice.append(die)
    game.dice.append(die)
    die.face = [str(each) for each in card.facts.sides].index(side)
    placing.place_die(die, "pool", player)
    return die
