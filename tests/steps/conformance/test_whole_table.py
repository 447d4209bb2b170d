import pytest
from wrong_engines import DICE_ONLY, engine_with, keeps_dice_of_the_fallen

from destiny_rules.running.selection import select
from destiny_steps.conformance.declaration import Declaration
from destiny_steps.conformance.engine_under_test import run_if_declared

NIGHTSISTER = "ruling.nightsister-aw12.may-defeat-herself"
SHOT = [
    "Given Player 1 has elite Rey (AW 38) and First Order Stormtrooper (AW 2)",
    "And the First Order Stormtrooper die shows 1 ranged",
    "And the first Rey die shows 1 resource",
    "And the second Rey die shows 1 resource",
    "And Player 1 holds Dodge (AW 155) and Block (AW 153)",
    "And Player 2's deck is Dodge (AW 155) and Block (AW 153)",
    "When Player 1 resolves the First Order Stormtrooper die on Hired Gun",
    "Then Hired Gun has 1 damage",
]
UPKEEP = [
    "Given Player 1 has First Order Stormtrooper (AW 2)",
    "When Player 1 passes",
    "And Player 2 passes",
    "Then it is round 2",
]


def judged(case, change, **declared):
    engine = engine_with(change, **declared)
    hello = engine({"type": "hello", "protocol": 1})
    return run_if_declared(case, engine, Declaration(hello), whole_table=True)


@pytest.fixture
def outcome(feature):
    def run(steps, change, **declared):
        return judged(select([str(feature(steps))]).cases[-1], change, **declared)

    return run


def on_table(edit):
    def change(_, reply):
        if reply["type"] == "state":
            table = reply["state"]
            edit(table, {row["id"]: row for row in (*table["cards"], *table["dice"])})

    return change


def on_list(edit):
    def change(_, reply):
        return reply | {"moves": edit(reply["moves"])} if reply["type"] == "moves" else None

    return change


def test_dice_that_no_step_looks_at_make_a_difference():
    case = select([NIGHTSISTER]).cases[-1]
    result = judged(case, keeps_dice_of_the_fallen)
    assert result.verdict == "differs"
    assert "The place of the Nightsister die: on its card, where the" in result.message
    assert judged(case, None).verdict == "passed"


def test_a_failed_step_comes_before_a_difference(outcome):
    change = on_table(
        lambda table, rows: (rows["hired-gun-1"].update(damage=2), table.update(round=7))
    )
    assert outcome(SHOT, change).verdict == "failed-check"


@pytest.mark.parametrize(
    ("edit", "path"),
    [
        (lambda table, _: table.update(claimed=[1]), ("claimed",)),
        (lambda table, _: table["players"][1].update(resources=1), ("players", 2, "resources")),
        (lambda table, _: table["players"][1]["deck"].reverse(), ("players", 2, "deck")),
        (lambda _, rows: rows["rey-1"].update(exhausted=True), ("cards", "rey-1", "exhausted")),
        (lambda _, rows: rows["rey-die-2"].update(side=0), ("dice", "rey-die-2", "side")),
        (
            lambda _, rows: rows["rey-1"].update(zone="discard", damage=3),
            ("cards", "rey-1", "zone"),
        ),
        (lambda table, _: table.update(winners=[1], round=5), ("winners",)),
        (lambda table, _: table["dice"].append({"id": "extra"}), ("dice", "extra", "id")),
    ],
)
def test_each_kind_of_field_is_compared_and_told_once(outcome, edit, path):
    result = outcome(SHOT, on_table(edit))
    assert [each.path for each in result.differences] == [("state", *path)]


def draws_from_the_bottom(table, rows):
    player = table["players"][0]
    player["hand"], player["deck"] = player["deck"], player["hand"]
    for zone in ("hand", "deck"):
        for card in player[zone]:
            rows[card]["zone"] = zone


@pytest.mark.parametrize(
    ("steps", "edit"),
    [
        (SHOT, lambda table, _: table["players"][0]["hand"].reverse()),
        (SHOT, lambda table, _: table["cards"].reverse()),
        (SHOT, lambda table, rows: (table.pop("round"), rows["rey-1"].pop("exhausted"))),
        (UPKEEP, draws_from_the_bottom),
    ],
)
def test_what_no_player_could_tell_is_no_difference(outcome, steps, edit):
    assert outcome(steps, on_table(edit)).verdict == "passed"


def test_like_dice_and_like_sides_stand_for_each_other(outcome):
    steps = [
        *SHOT[:1],
        "And the First Order Stormtrooper die shows blank",
        *SHOT[2:4],
        "When Player 1 resolves the first Rey die",
        "Then Player 1 has 1 resource",
    ]

    def edit(_, rows):
        rows["rey-die-1"]["id"], rows["rey-die-2"]["id"] = "rey-die-2", "rey-die-1"
        rows["first-order-stormtrooper-die-1"]["side"] = 5

    assert outcome(steps, on_table(edit)).verdict == "passed"


def test_a_finished_game_has_only_its_winners(outcome):
    steps = [*SHOT[:2], "And Player 2 has Hired Gun (AW 47)", "And Hired Gun has 8 damage", SHOT[6]]
    change = on_table(lambda table, _: table.update(turn=2, dice=[], round=9))
    assert outcome([*steps, "Then Player 1 wins"], change).verdict == "passed"


def test_lists_of_moves_are_compared_in_any_order_and_with_nulls_left_out(outcome):
    def terse(moves):
        return [{key: value for key, value in move.items() if value} for move in reversed(moves)]

    assert outcome(UPKEEP, on_list(terse)).verdict == "passed"
    lacking = outcome(UPKEEP, on_list(lambda moves: [m for m in moves if m["kind"] != "claim"]))
    assert (
        "Its list leaves out a legal move: Player 1 can claim the battlefield." in lacking.message
    )
    extra = outcome(UPKEEP, on_list(lambda moves: [*moves, {"kind": "pass", "player": 2}]))
    assert "Its list has a move that is not legal: Player 2 can pass." in extra.message
    twice = outcome(UPKEEP, on_list(lambda moves: [*moves, moves[-1] | {"card": None}]))
    assert twice.message.endswith("Its list has a move more than once: Player 1 can pass.")
    bare = outcome(UPKEEP, on_list(lambda moves: [*moves, {"kind": "resolve", "player": 1}]))
    assert "Player 1 can resolve (no `die`)." in bare.message


def test_a_step_about_a_missing_row_says_that_it_is_missing(outcome):
    result = outcome(SHOT, on_table(lambda table, _: table.update(cards=[])))
    assert result.actual == "the reply has no row with the id 'hired-gun-1'"


def test_an_engine_need_list_only_the_moves_that_it_declares(outcome):
    steps = [
        "Given Player 2 has First Order Stormtrooper (AW 2) and Rey (AW 38)",
        "And the First Order Stormtrooper die shows 1 ranged",
        "And the Rey die shows 1 discard",
        "And Player 2 holds Dodge (AW 155)",
        "And it is Player 2's turn",
        "Then the game goes on",
    ]
    declared = DICE_ONLY | {"mechanics": [*DICE_ONLY["mechanics"], "legal-moves"]}
    shots = on_list(lambda moves: [m for m in moves if "stormtrooper" in m.get("die", "")])
    assert outcome(steps, shots, **declared).verdict == "passed"
    (left_out,) = outcome(steps, on_list(lambda _: []), **declared).differences
    assert left_out.expected["die"] == "first-order-stormtrooper-die-1"


def test_the_flag_needs_an_engine_and_fails_the_run(cli, repository, monkeypatch):
    assert "Add --engine" in cli("test", NIGHTSISTER, "--whole-table").output
    monkeypatch.chdir(repository / "tests/support")
    arguments = ["test", NIGHTSISTER, "--engine", "wrong_engines:untidy"]
    assert cli(*arguments).exit_code == 0
    done = cli(*arguments, "--whole-table")
    assert done.exit_code == 1
    assert "DIFFERS FROM THE REFERENCE ENGINE" in done.output
