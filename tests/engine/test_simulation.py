import json
from random import Random

import pytest
from click.testing import CliRunner

from destiny_engine import cards
from destiny_engine.core import actions, placing
from destiny_engine.core.abilities import Requirement, Text
from destiny_engine.core.flow import turns
from destiny_engine.editions import editions
from destiny_engine.protocol import queries
from destiny_engine.simulation import games, invariants
from destiny_engine.simulation.lists import new_game
from destiny_rules.cli import main


def simulate(*options):
    return CliRunner().invoke(main, ["simulate", *options])


def test_a_seeded_batch_covers_every_edition_and_format_without_a_fault():
    batch = 3 * len(games.settings())
    result = simulate("--games", str(batch), "--json")
    summary = json.loads(result.stdout)
    assert (result.exit_code, summary["games"], summary["fault_details"]) == (0, batch, [])
    assert summary["actions"] > 20 * batch
    assert {each.edition for each in games.settings()} == editions().keys()
    assert {each.format for each in games.settings()} == {"duel", "free-for-all", "alliances"}


def test_a_seed_decides_the_whole_game_with_or_without_invariants():
    stories = [
        simulate("--games", "1", "--seed", "7", "--replay", *more).stderr
        for more in ([], ["--no-invariants"])
    ]
    assert stories[0] == stories[1]
    assert "The game is over" in stories[0]


@pytest.fixture
def game(plain_pool):
    game = new_game("ffg-launch", "duel", 2, Random(1))
    turns.start(game)
    assert list(invariants.broken(game)) == []
    return game


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda game: game.turn.hand.append(game.turn.deck[0]), "a card is in two places"),
        (lambda game: game.turn.deck.pop(), "but listed in 'None'"),
        (lambda game: game.turn.pool.append(game.dice[0]), "listed in the pool of"),
        (lambda game: placing.place_die(game.characters.dice[0], "set-aside"), "while its card"),
        (lambda game: setattr(game.turn, "resources", -1), "fewer than 0 resources"),
        (lambda game: setattr(game.characters[0], "shields", 4), "over its shield limit"),
        (lambda game: game.clock.queue.append(None), "the queue is not empty"),
    ],
)
def test_a_spoilt_game_is_noticed(game, spoil, fault):
    spoil(game)
    assert any(fault in each for each in invariants.broken(game))


def test_a_view_that_leaks_is_noticed(game, monkeypatch):
    monkeypatch.setattr(queries, "can_see", lambda player, card: card.zone != "deck")
    assert any("can see" in each for each in invariants.broken(game))


def test_a_fault_prints_its_seed_and_a_replay(monkeypatch, plain_pool):
    monkeypatch.setattr(actions.Claim, "legal", classmethod(lambda cls, do: iter(())))
    result = simulate("--games", "1", "--seed", "4")
    assert result.exit_code == 1
    assert "accepted but not listed" in result.stderr
    assert "destiny-rules simulate --games 1 --seed 4 --replay" in result.stderr


def test_plots_that_suit_few_lists_are_still_brought(plain_pool, made_up):
    """One list in 20 suits this plot. Of 200 players about 40 bring it, or 4 if none held to it."""
    lone = Requirement("team", lambda do: [c.title for c in do.you.characters] == ["Character 1"])
    plain_pool[plot := made_up(40, "plot", points=(0,))] = Text("For Character 1 alone.", (lone,))
    starts = (new_game("arh-1.07", "duel", 2, Random(seed)) for seed in range(100))
    assert sum(card.facts is plot for game in starts for card in game.in_play) > 20


LISTS = [
    {"slots": {"01035": {"quantity": 1, "dice": 2}, "01155": {"quantity": 9, "dice": 0}}},
    {"slots": {"01002": {"quantity": 6, "dice": 6}, "01165": {"quantity": 1, "dice": 0}}},
]


@pytest.fixture
def lists_file(tmp_path):
    path = tmp_path / "my lists.jsonl"
    path.write_text("".join(f"{json.dumps(each)}\n" for each in LISTS))
    return path


def test_given_lists_are_played_though_illegal_or_without_a_battlefield(lists_file):
    result = simulate("--decks", str(lists_file), "--games", "6", "--json")
    summary = json.loads(result.stdout)
    assert (result.exit_code, summary["faults"], summary["never_played"]) == (0, 0, [])
    story = simulate("--decks", str(lists_file), "--games", "1", "--replay").stderr
    assert "Player 1 activates Luke Skywalker" in story


def test_a_plot_that_leaves_play_during_setup_counts_as_played(lists_file):
    path_to_mastery = {"18092": {"quantity": 1, "dice": 0}}
    lists_file.write_text(json.dumps({"slots": LISTS[0]["slots"] | path_to_mastery}))
    result = simulate("--decks", str(lists_file), "--games", "1", "--json")
    assert "UH 92" not in json.loads(result.stdout)["never_played"]


def test_a_fault_between_given_lists_names_them_and_replays_with_them(monkeypatch, lists_file):
    monkeypatch.setattr(invariants, "broken", lambda game: ["spoilt"])
    result = simulate("--decks", str(lists_file), "--games", "1", "--seed", "1")
    assert f"({lists_file}:2 against {lists_file}:1)" in result.stderr
    assert f"--seed 1 --replay --decks '{lists_file}'" in result.stderr


def test_a_list_with_a_card_that_has_no_definition_stops_the_games(monkeypatch, lists_file):
    monkeypatch.delitem(cards._definitions("AW"), "AW 155")
    result = simulate("--decks", str(lists_file))
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"{lists_file}:1: The engine does not play Dodge (AW 155)." in result.stderr


def test_a_list_that_cannot_be_read_stops_the_games_and_is_named_by_line(lists_file):
    lists_file.write_text(lists_file.read_text() + '{"slots": {"99999": {"quantity": 1}}}\n')
    result = simulate("--decks", str(lists_file))
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"{lists_file}:3" in result.stderr
