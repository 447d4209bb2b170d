"""What holds of the core as a program. The rules themselves are tested in features/."""

import ast
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from destiny_engine import catalogue, core
from destiny_engine.core import actions
from destiny_engine.core.decisions import Refusal
from destiny_engine.core.events import Gained
from destiny_engine.core.flow import turns
from destiny_engine.dsl import after, card
from destiny_engine.editions import editions
from destiny_engine.protocol.state import state
from destiny_engine.simulation.lists import new_game

ENGINE = Path(core.__file__).parent.parent


def strings_in(folder):
    trees = (ast.parse(path.read_text("utf-8")) for path in folder.rglob("*.py"))
    nodes = (node for tree in trees for node in ast.walk(tree))
    return {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def test_every_rule_that_the_engine_cites_is_an_entry(book):
    cited = {s for s in strings_in(ENGINE) if re.fullmatch(r"[a-z-]+\.[a-z0-9-]+", s)}
    cited = {each for each in cited if not each.endswith((".json", ".yaml"))}
    assert len(cited) > 80
    assert cited - book.by_id.keys() == set()


def test_the_core_names_no_card_and_no_edition():
    names = {name for each in catalogue.cards() for name in (each.ref, each.title)}
    assert strings_in(ENGINE / "core") & {*names, *editions()} == set()


@pytest.fixture
def game(plain_pool):
    game = new_game("ffg-launch", "duel", 2, Random(1))
    turns.start(game)
    return game


def test_a_snapshot_brings_a_game_back_after_many_moves(game):
    random = Random(1)
    before, snapshot = state(game), game.snapshot()
    for _ in range(30):
        turns.make(random.choice(turns.legal_moves(game)))
    assert state(game) != before
    game.restore(snapshot)
    assert state(game) == before


@pytest.mark.parametrize("recursive", [False, True], ids=["through the queue", "by interrupting"])
def test_abilities_that_never_stop_are_refused_and_undone(game, recursive):
    player = game.turn
    (again,) = card("EX 1", "", after(Gained)(lambda do, _: do.gain(1))).text.abilities
    referee = game.referee(player)
    referee.lasting(replace(again, timing="before") if recursive else again)
    die = player.characters.dice[0]
    referee.roll(die)
    die.face = [str(side) for side in die.facts.sides].index("1 resource")
    before = state(game)
    with pytest.raises(Refusal, match="without end"):
        turns.attempt(actions.ResolveDice(player, [actions.Part(die, [])]))
    assert state(game) == before
