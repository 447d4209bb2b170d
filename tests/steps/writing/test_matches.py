"""Games played through `destiny_engine.play`, written out as scenarios."""

from collections import Counter
from random import Random

import pytest
from random_matches import new_match, play_on

from destiny_engine import catalogue
from destiny_engine.play import Match
from destiny_engine.protocol.server import handle
from destiny_steps.matches import as_scenario, match_from

GAMES, AT_A_TIME = 200, 25


def without_ids(table):
    """Each card and die as all that can be seen of it, since a scenario gives them new ids."""
    rows = {row["id"]: row for row in (*table["cards"], *table["dice"])}

    def seen(value):
        if isinstance(value, dict):
            return tuple((key, seen(each)) for key, each in value.items() if key != "id")
        if isinstance(value, list):
            return tuple(map(seen, value))
        row = rows.get(value)
        return (row["ref"], row["owner"], row["zone"], row["damage"]) if row else value

    dice = [
        die | {"side": die["pool"] and catalogue.facts(die["ref"]).sides[die["side"]]}
        for die in table["dice"]
    ]
    rest = {key: value for key, value in table.items() if key not in ("cards", "dice")}
    return seen(rest), Counter(map(seen, table["cards"])), Counter(map(seen, dice))


def table_after_finished_moves(match):
    return handle(match.as_request())["state"]


@pytest.mark.parametrize("first", range(0, GAMES, AT_A_TIME))
def test_positions_of_seeded_games_pass_check_and_give_the_same_table(first, cli, tmp_path):
    short_ones = 0
    for seed in range(first, first + AT_A_TIME):
        random = Random(seed)
        match = new_match(seed, players=3 if seed % 25 == 0 else 2, ask_chance=seed % 4 == 0)
        play_on(match, random, decisions=random.randint(10, 70))
        while not match.moves:
            play_on(match, random, decisions=1)
        written = {"midway": (as_scenario(match, brief=True), table_after_finished_moves(match))}
        play_on(match, random)
        assert match.winners
        written["whole"] = as_scenario(match), match.table()
        short_ones += "the game is set up" not in written["midway"][0]
        for name, (text, table) in written.items():
            (tmp_path / f"{seed}-{name}.feature").write_text(text, "utf-8")
            assert without_ids(match_from(text).table()) == without_ids(table), (seed, name)
    checked = cli("check", tmp_path)
    assert checked.exit_code == 0, checked.output
    assert short_ones > AT_A_TIME / 2


def test_a_written_match_passes_as_a_test_and_names_its_winner(cli, tmp_path):
    match = play_on(new_match(1), Random(1))
    text = as_scenario(match)
    (tmp_path / "match.feature").write_text(text, "utf-8")
    assert text.endswith(f"Then Player {match.winners[0]} wins\n")
    assert "1 passed, 0 failed" in cli("test", tmp_path).output


def test_the_shuffles_of_full_decks_fit_in_a_step():
    match = play_on(new_match(2, size=40), Random(2), decisions=20)
    assert without_ids(match_from(as_scenario(match)).table()) == without_ids(
        table_after_finished_moves(match)
    )


def test_a_match_that_is_still_being_set_up_is_written_with_the_hands_kept():
    match = new_match(3)
    text = as_scenario(match)
    assert "the game is set up" in text
    assert "mulligan" not in text
    assert match.moves == []
    assert match_from(text).table()["phase"] == "action"


def test_a_brief_scenario_does_not_start_with_a_die_whose_card_is_in_hand():
    match = match_from("""Feature: F
        Scenario: S
        Given Player 1 has Tusken Raider (AW 22)
        And Player 1 holds Ace in the Hole (AW 92) and Diplomatic Immunity (AW 50)
        When Player 1 plays Ace in the Hole
        And the Diplomatic Immunity die rolls 2 shield
        Then the game goes on""")
    assert "plays Ace in the Hole" in as_scenario(match, brief=True)


def test_a_position_alone_gets_the_defaults():
    table = match_from("Feature: F\nScenario: S\nGiven Player 1 has Rey (AW 38)").table()
    assert [len(player["deck"]) for player in table["players"]] == [10, 10]
    assert table["battlefield"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Line 1"),
        ("Feature: F", "no scenario"),
        ("Feature: F\nScenario: S\nGiven Player 1 has Rey (AW 10)", "Line 3: The title and"),
        ("Feature: F\nScenario: S\nWhen Player 1 passes\nAnd Player 1 passes", "Move 2 cannot"),
    ],
)
def test_a_scenario_that_gives_no_match_says_why(text, cause):
    with pytest.raises(ValueError, match=cause):
        match_from(text)


def test_a_request_is_not_changed_by_the_match_that_starts_from_it():
    request = new_match(4).as_request()
    before = repr(request)
    play_on(Match.from_request(request, seed=1), Random(1), decisions=30)
    assert repr(request) == before
