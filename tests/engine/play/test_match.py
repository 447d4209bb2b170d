"""A match as a value: the same choices give the same game, and none of it leaks."""

import copy
import pickle
import re
from random import Random

import pytest
from deck_lists import LEGAL
from random_matches import new_match, play_on

from destiny_engine.play import Deck, Match, Option


def looks(match):
    return match.table(), match.pending, match.moves, match.story


def test_always_taking_the_first_option_ends_a_game():
    match = Match([Deck.parse(LEGAL.as_text())] * 2, seed=1)
    while not match.winners:
        match.choose(match.pending.options[0])
    assert match.winners in ([1], [2])
    assert match.pending.options == []


def test_the_seed_decides_the_game():
    first, again, other = (Match([LEGAL, LEGAL], seed).table() for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("seed", range(4))
def test_undo_goes_back_through_every_decision(seed):
    match, random, seen = new_match(seed, narrate=True, ask_chance=seed == 0), Random(seed), []
    for _ in range(40):
        seen.append(looks(match))
        play_on(match, random, decisions=1)
    while seen:
        match.undo()
        assert looks(match) == seen.pop()
    with pytest.raises(ValueError, match="nothing to take back"):
        match.undo()


def test_the_last_choice_of_a_game_can_be_taken_back():
    match = play_on(new_match(5), Random(5))
    match.undo()
    assert not match.winners
    assert match.pending.options


@pytest.mark.parametrize(
    "duplicate", [Match.copy, copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))]
)
def test_a_duplicate_plays_on_alike_and_apart(duplicate):
    for seed in range(3):
        match = play_on(new_match(seed, narrate=True), Random(seed), decisions=31 + seed)
        before, twin = looks(match), duplicate(match)
        assert looks(twin) == before
        play_on(twin, Random(9))
        assert looks(match) == before
        assert looks(play_on(match, Random(9))) == looks(twin)


def test_telling_the_story_does_not_change_the_game():
    told, untold = (play_on(new_match(6, narrate=n), Random(6)) for n in (True, False))
    assert told.moves == untold.moves
    assert untold.story == []
    assert any(line.rule == "activate.exhaust-and-roll" for line in told.story)


def test_a_view_hides_the_decks_the_other_hand_and_what_was_brought():
    match = new_match(7)
    view, whole = match.view(1), match.table()
    assert view["players"][0]["hand"] == whole["players"][0]["hand"]
    assert set(view["players"][1]["hand"]) == set(view["players"][0]["deck"]) == {None}
    theirs = [card for card in whole["cards"] if card["owner"] == 2]
    hidden = [card for card in theirs if card["zone"] in ("deck", "hand") or card["facedown"]]
    assert not {card["id"] for card in hidden} & {card["id"] for card in view["cards"]}
    assert view == match.copy().view(1) != match.view(2)


def test_no_die_in_a_view_points_to_a_hidden_card():
    view = new_match(7).view(1)
    assert {die["card"] for die in view["dice"]} <= {None, *(card["id"] for card in view["cards"])}


def test_a_list_that_was_not_read_is_told_plainly():
    with pytest.raises(TypeError, match=r"Deck\.parse"):
        Match([LEGAL.as_text()] * 2)


def test_changing_what_a_match_hands_out_does_not_change_it():
    match = play_on(new_match(8), Random(8), decisions=20)
    before = copy.deepcopy(looks(match))
    match.pending.options.reverse()
    match.moves[0]["answers"].clear()
    match.as_request()["position"]["cards"].clear()
    assert looks(match) == looks(match.copy()) == before


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda: Match([LEGAL]), "from 2 to 6 decks"),
        (lambda: Match([LEGAL, LEGAL], edition="third"), "no edition 'third'"),
        (lambda: Match([LEGAL, LEGAL]).view(3), "no Player 3"),
        (lambda: Match([LEGAL, LEGAL]).why_not("rey"), "has the id 'rey'"),
        (lambda: Match([LEGAL, LEGAL]).choose(Option("Win")), "'Win' is not an option"),
    ],
)
def test_misuse_is_told_plainly(misuse, cause):
    with pytest.raises(ValueError, match=cause):
        misuse()


def test_the_guide_runs(repository, capsys):
    guide = (repository / "docs/playing.md").read_text("utf-8")
    blocks = re.findall(r"```(python|text)\n(.*?)```", guide, re.DOTALL)
    names = {}
    for kind, block in blocks:
        if kind == "python":
            exec(block, names)
        else:
            assert capsys.readouterr().out == block
    assert [kind for kind, _ in blocks].count("text") >= 2
