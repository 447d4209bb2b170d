import re

import pytest

from destiny_engine.protocol.server import hello
from destiny_rules.running.selection import select
from destiny_steps.conformance.declaration import Declaration
from destiny_steps.conformance.gaps import GAPS
from destiny_steps.conformance.needs import needs_of
from destiny_steps.drivers.reference import events_in, reference_engine

# For each gap, an entry that runs into it, and one that comes near and does not.
ENTRIES = {
    "no-events": ("events.resolve-then-discard", "reroll.discard-to-reroll"),
    "no-upgrades": ("upgrades.die-on-card", "supports.enter-play"),
    "no-downgrades": ("downgrades.attach-to-opponent", "upgrades.die-on-card"),
    "no-supports": ("supports.enter-play", "upgrades.die-on-card"),
    "no-plots": ("plots.start-in-play", "supports.enter-play"),
    "no-elite": ("elite.two-or-more-dice", "die-costs.cannot-pay"),
    "no-replacing": ("upgrades.replace-for-discount", "upgrades.die-on-card"),
    "no-reroll-action": ("reroll.discard-to-reroll", "reroll-symbol.up-to-value"),
    "no-card-actions": ("action-abilities.example-underworld-connections", "special.value-fixed"),
    "no-power-actions": (
        "power-action.per-card",
        "action-abilities.example-underworld-connections",
    ),
    "no-specials": ("special.uses-card-ability", "power-action.per-card"),
    "no-modifiers": ("modifier.not-alone", "showing.includes-modifiers"),
    "no-die-costs": ("die-costs.cannot-pay", "modifier.adds-value"),
    "one-die-per-action": ("resolve-dice.same-symbol", "disrupt.loses-value"),
    "no-ordering": ("simultaneous.own-order", "before-abilities.interrupt"),
    "no-upkeep": ("upkeep.gain-two", "passing.may-act-later"),
    "one-seat": ("indirect.opponent-distributes", "disrupt.loses-value"),
}


@pytest.fixture(scope="module")
def cases_of():
    cases = select([entry for pair in ENTRIES.values() for entry in pair]).cases
    newest = {case.script: case for case in cases}
    return lambda entry: [case for script, case in newest.items() if script.entry == entry]


@pytest.mark.parametrize("gap", GAPS)
def test_a_gap_is_touched_by_its_own_rule_and_not_by_a_neighbour(cases_of, gap):
    own, neighbour = ([gap in needs_of(c).gaps for c in cases_of(each)] for each in ENTRIES[gap])
    assert (any(own), any(neighbour)) == (True, False)


@pytest.mark.parametrize("gap", GAPS)
def test_a_request_is_judged_from_the_barest_events(cases_of, gap):
    declared, covered = Declaration(hello() | {"gaps": [gap]}), []
    for case in cases_of(ENTRIES[gap][0]):
        for probe in case.script.probes:
            request = case.request(probe) | {"trace": "events"}
            told = events_in(reference_engine(request))
            bare = [{k: e[k] for k in ("kind", "mechanic", "keyword", "symbol")} for e in told]
            assert Declaration(hello()).covers(request, bare)
            covered.append(declared.covers(request, bare))
    assert (all(covered), declared.has_every_mechanic) == (False, False)


def test_a_case_that_touches_a_declared_gap_is_unsupported(run_reported, feature, mock_engine):
    path = feature(*([f"When Player {n} passes", "Then the game goes on"] for n in (1, 2)))
    engine = mock_engine(mechanics=["rounds"], gaps=["one-seat", "no-events"])
    outcome, report = run_reported(path, "--edition", "arh-1.07", "--engine", engine, "--verbose")
    assert [case.get("missing") for case in report["cases"]] == [None, ["gap one-seat"]]
    assert "The engine declares: gap one-seat." in outcome.stdout


def test_an_unknown_gap_is_refused_with_the_known_ones(cli, feature, holding, mock_engine):
    outcome = cli("test", feature(holding(1)), "--engine", mock_engine(gaps=["events"]))
    assert outcome.exit_code == 2
    assert "It declares the gap 'events'. The gaps are no-events, no-upgrades," in outcome.output


def test_the_protocol_page_gives_each_meaning(repository):
    page = (repository / "docs/protocol.md").read_text("utf-8")
    section = page.partition("### Gaps")[2].partition("\n#")[0]
    rows = re.findall(r"^\| `(.+?)` \| (.+) \|$", section, re.MULTILINE)
    assert dict(rows) == {name: gap.meaning for name, gap in GAPS.items()}
