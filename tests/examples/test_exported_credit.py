"""The runner of exported cases gives a wrong engine what `destiny-rules test` gives it."""

import json
import shlex
import shutil
import subprocess

import jsonschema
import pytest
from javascript_relay import REFERENCE_ENGINE

from destiny_rules.reports.formats import format_schema

ENTRIES = ["die-costs.cannot-pay", "blank", "modifier", "defeated", "shields", "resolve-dice"]
TURN_CHECK = "move.player !== game.state.turn"
# Changes to the tutorial's engine, each with its verdict on a second die that cannot be paid for.
CHANGES = {
    "none": ("", "", "passed"),
    "one die": (TURN_CHECK, f"{TURN_CHECK} || move.dice.length > 1", "unsupported"),
    "refuses all": (TURN_CHECK, "true", "failed-script"),
    "gap": ("cards: [],", 'cards: [], gaps: ["no-die-costs"],', "unsupported"),
    "stray round": ("script.finish();", "script.finish(); game.state.round++;", "differs"),
}
# Swaps what no player could tell apart, all through the reference engine's reply.
SWAPPING = """
export async function handle(request) {
  const reply = await relay(request);
  if (reply.type !== "state") return reply;
  const { cards, dice } = request.position;
  const swaps = new Map();
  for (const things of [cards.filter((card) => card.zone !== "play"), dice]) {
    for (const a of things) {
      const copies = things.filter((o) => o !== a && o.ref === a.ref && o.owner === a.owner);
      const b = copies.find((o) => !swaps.has(o.id));
      if (b && !swaps.has(a.id)) swaps.set(a.id, b.id).set(b.id, a.id);
    }
  }
  const state = JSON.parse(JSON.stringify(reply.state), (_, value) => swaps.get(value) ?? value);
  for (const player of state.players) player.hand.reverse();
  for (const die of state.dice.filter((each) => each.side !== null)) {
    const sides = request.cards[die.ref].sides.map((side) => JSON.stringify(side));
    die.side = sides.lastIndexOf(sides[die.side]);
  }
  for (const card of state.cards) delete card.charm;
  state.cards.reverse();
  return { ...reply, state };
}
"""
TERSE = """
export async function handle(request) {
  const reply = await relay(request);
  for (const move of reply.moves ?? []) delete move.as;
  return reply;
}
"""


@pytest.fixture(scope="module")
def exported(cli, tmp_path_factory):
    path = tmp_path_factory.mktemp("exported") / "cases.json"
    cli("export", *ENTRIES, "--edition", "arh-1.07", "--whole-table", "--out", path)
    return path


@pytest.fixture
def verdicts(tmp_path, repository):
    def run(engine, cases, runner=repository / "examples/javascript"):
        shutil.copy(runner / "run-cases.mjs", tmp_path)
        (tmp_path / "engine.mjs").write_text(engine)
        command = ["node", tmp_path / "run-cases.mjs", cases]
        done = subprocess.run(command, capture_output=True, text=True)
        found = {case: verdict for verdict, case in map(str.split, done.stdout.splitlines()[:-1])}
        assert done.returncode == bool({*found.values()} - {"passed", "unsupported"}), done.stderr
        return found

    return run


@pytest.mark.parametrize("change", CHANGES)
def test_the_export_and_the_pipe_agree(
    verdicts, exported, run_reported, repository, tmp_path, change
):
    old, new, verdict = CHANGES[change]
    code = (repository / "examples/javascript/engine.mjs").read_text("utf-8")
    found = verdicts(code.replace(old, new), exported)
    engine = shlex.join(["node", str(tmp_path / "engine.mjs")])
    _, report = run_reported(*ENTRIES, "--edition", "arh-1.07", "--engine", engine, "--whole-table")
    assert found == {case["id"]: case["verdict"] for case in report["cases"]}
    cannot_pay = [each for case, each in found.items() if case.startswith(ENTRIES[0])]
    assert cannot_pay[1] == verdict


def test_the_released_runner_passes_a_right_engine(verdicts, exported, release):
    found = verdicts(REFERENCE_ENGINE, exported, release / "javascript")
    assert set(found.values()) == {"passed"}


def test_a_listed_move_may_leave_its_null_fields_out(verdicts, exported, release):
    relay = REFERENCE_ENGINE.replace("export async function handle", "async function relay")
    assert set(verdicts(relay + TERSE, exported).values()) == {"passed"}
    # The released runner knows no defaults, and so gives no verdict on such a move.
    found = verdicts(relay + TERSE, exported, release / "javascript")
    assert set(found.values()) == {"passed", "unsupported"}


def test_what_no_player_could_tell_apart_is_no_difference(verdicts, cli, feature, tmp_path):
    steps = [
        "Given Player 1 has elite Rey (AW 38) and First Order Stormtrooper (AW 2)",
        "And Player 1 holds Dodge (AW 155)",
        "And Player 1 holds 3 cards",
        "And the first Rey die shows 1 resource",
        "And the First Order Stormtrooper die shows 2 ranged",
        "When Player 1 discards Dodge to reroll the First Order Stormtrooper die",
        "Then the game goes on",
    ]
    cli("export", feature(steps), "--whole-table", "--out", tmp_path / "cases.json")
    relay = REFERENCE_ENGINE.replace("export async function handle", "async function relay")
    assert set(verdicts(relay + SWAPPING, tmp_path / "cases.json").values()) == {"passed"}


def test_each_table_is_written_once_and_only_when_asked_for(cli, exported):
    suite = json.loads(exported.read_text())
    jsonschema.validate(suite, format_schema("cases"))
    probes = [probe for case in suite["cases"] for probe in case["probes"]]
    stated = [p for p in probes if p["request"]["type"] == "state" and not p["refusal"]]
    assert {probe["table"] for probe in stated} == set(range(len(suite["tables"])))
    assert len(set(map(json.dumps, suite["tables"]))) == len(suite["tables"])
    assert '"table' not in cli("export", ENTRIES[0]).stdout
