"""`Player 1 can ...`, which is checked against an engine's list of legal moves."""

import pytest
from wrong_engines import DICE_ONLY, engine_with

from destiny_engine.protocol.schema import mechanics
from destiny_steps.conformance.declaration import Declaration
from destiny_steps.conformance.engine_under_test import run_if_declared

TABLE = """\
Given Player 1 has Hired Gun (AW 47)
And Holdout Blaster (AW 63) is attached to Hired Gun
And the Hired Gun die shows 1 resource
And Player 1 holds Jetpack (AW 66)
And Player 2 has First Order Stormtrooper (AW 2)
"""
ALL = (
    "play Jetpack on Hired Gun replacing Holdout Blaster, activate Hired Gun, "
    "resolve the Hired Gun die, discard Jetpack to reroll, claim the battlefield or pass"
)
LISTING = [*DICE_ONLY["mechanics"], "legal-moves"]


@pytest.fixture
def on_engine(play):
    def run(step, change=None, **declared):
        engine = engine_with(change, **declared)
        hello = engine({"type": "hello"})
        return run_if_declared(play(f"{TABLE}Then {step}").case, engine, Declaration(hello))

    return run


@pytest.mark.parametrize(
    ("step", "verdict"),
    [
        (f"Player 1 can only {ALL}", "passed"),
        ("Player 1 can play Jetpack on Hired Gun, replacing Holdout Blaster, or pass", "passed"),
        ("Player 1 can play Jetpack on Hired Gun", "failed-check"),
        ("Player 1 can resolve the Hired Gun die as melee", "failed-check"),
        ("Player 1 can take the second power action on Hired Gun", "failed-check"),
        ("Player 1 can pass or decline an extra action", "failed-check"),
        ("Player 2 can pass", "failed-check"),
    ],
)
def test_each_move_must_be_listed_just_as_it_is_named(play, step, verdict):
    assert play(f"{TABLE}Then {step}").verdict == verdict


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("Player 1 can only pass", "no move but those in the step"),
        ("Player 1 can resolve the Hired Gun die as melee", None),
        ("Player 1 can take the second power action on Hired Gun", None),
    ],
)
def test_a_failure_gives_the_list_as_a_step(play, step, expected):
    result = play(f"{TABLE}Then {step}")
    assert (result.expected, result.actual) == (expected or step, f"Player 1 can only {ALL}")
    assert result.message.startswith("The list of legal moves is not as stated.")


def test_nobody_can_move_in_a_game_that_is_over(play):
    steps = """
        Given Player 1 has Hired Gun (AW 47)
        And the Hired Gun die shows 2 ranged costing 1
        And Player 1 has 1 resource
        And Player 2 has First Order Stormtrooper (AW 2)
        And First Order Stormtrooper has 6 damage
        When Player 1 resolves the Hired Gun die on First Order Stormtrooper
        Then Player 2 can pass"""
    assert play(steps).actual == "nobody has a move"


@pytest.mark.parametrize("declared", [DICE_ONLY, {"mechanics": set(mechanics()) - {"legal-moves"}}])
def test_an_engine_that_lists_no_moves_is_not_asked(on_engine, declared):
    result = on_engine("Player 1 can resolve the Hired Gun die", pytest.fail, **declared)
    assert (result.verdict, result.missing) == ("unsupported", ["mechanic legal-moves"])


@pytest.mark.parametrize(
    ("move", "missing"),
    [
        ("resolve the Hired Gun die", []),
        ("claim the battlefield", ["mechanic battlefield"]),
        (
            "play Jetpack on Hired Gun replacing Holdout Blaster",
            ["mechanic playing", "gap no-replacing", "card AW 66"],
        ),
    ],
)
def test_an_engine_answers_only_for_moves_that_it_plays(on_engine, move, missing):
    declared = {"mechanics": [*LISTING, "cards"], "cards": ["AW 63"], "gaps": ["no-replacing"]}
    result = on_engine(f"Player 1 can {move}", **declared)
    assert [each for each in result.missing if each in missing] == missing
    assert result.verdict == ("unsupported" if missing else "passed")


def test_a_die_that_waits_for_its_target_needs_its_symbol(play):
    steps = """
        Given Player 1 has First Order Stormtrooper (AW 2)
        And the First Order Stormtrooper die shows 2 ranged
        Then Player 1 can resolve the First Order Stormtrooper die"""
    hello = engine_with(mechanics=["resolving", "legal-moves"], cards=[])({"type": "hello"})
    assert Declaration(hello).admission(play(steps).case)[0] == ["mechanic damage"]


def test_fields_may_be_left_out_or_added(on_engine):
    def terse(_, reply):
        reply["moves"] = [{k: v for k, v in m.items() if v} | {"x": 1} for m in reply["moves"]]

    assert on_engine(f"Player 1 can only {ALL}", terse).verdict == "passed"


def test_a_move_that_is_listed_twice_fails(on_engine):
    result = on_engine("Player 1 can pass", lambda _, reply: reply["moves"].extend(reply["moves"]))
    assert (result.verdict, result.actual) == ("failed-check", "that is listed 2 times")
