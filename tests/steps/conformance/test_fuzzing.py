"""Seeded samples of what the benchmarks do at length."""

import pytest
from wrong_engines import (
    DICE_ONLY,
    chokes_on_disrupt,
    engine_with,
    gives_credit,
    keeps_dice_of_the_fallen,
    refuses_shields,
)

from destiny_engine.protocol.consistency import inconsistencies
from destiny_engine.protocol.schema import validated
from destiny_engine.protocol.server import handle, hello
from destiny_rules.lint.positions import position_faults
from destiny_steps.conformance.declaration import Declaration
from destiny_steps.conformance.fuzzing.campaign import Campaign
from destiny_steps.conformance.fuzzing.telling import headline
from destiny_steps.conformance.fuzzing.trials import Trials
from destiny_steps.conformance.gaps import gaps_of
from destiny_steps.conformance.mechanics import mechanics_of
from destiny_steps.verdicts.judge import EngineFault

FIVE_MOVES = [
    *DICE_ONLY["mechanics"], "activating", "rolling", "cards", "rounds", "battlefield",
    "legal-moves",
]  # fmt: skip


def requests(count, seed=0, **declared):
    trials = Trials(Declaration(hello() | declared), seed)
    return [question.request for number in range(count) for question in trials.make(number)]


def campaign_on(change, **declared):
    trials = Trials(Declaration(hello() | declared), seed=0)
    return Campaign(trials, engine_with(change, **declared), lambda s: not position_faults(s))


def first_finding(change, **declared):
    return next(filter(None, map(campaign_on(change, **declared).run, range(2000))))


def test_the_seed_alone_picks_the_requests():
    assert requests(5, seed=1) == requests(5, seed=1) != requests(5, seed=2)


def test_requests_fit_the_protocol_and_use_every_kind_of_move():
    made = requests(150)
    for request in made:
        assert not next(inconsistencies(validated(request, "request")), None)
    assert {request["type"] for request in made} == {"state", "traits", "moves"}
    kinds = {move["kind"] for request in made for move in request["moves"]}
    assert kinds >= {"play", "activate", "resolve", "reroll", "action", "claim", "pass", "set-up"}


def test_requests_keep_to_what_is_declared():
    mechanics = [*DICE_ONLY["mechanics"], "playing", "cards", "activating", "rolling"]
    gaps = ["no-modifiers", "no-reroll-action"]
    made = requests(40, mechanics=mechanics, cards=["AW 155"], editions=["ffg-1.7"], gaps=gaps)
    assert len(made) > 40
    for request in made:
        events = handle(request | {"trace": "events"})["events"]
        assert request["edition"] == "ffg-1.7"
        assert mechanics_of(request, events) <= set(mechanics)
        assert not gaps_of(request, events, gaps)
        assert {r for r, facts in request["cards"].items() if facts["text"] == "current"} <= {
            "AW 155"
        }


def test_a_fault_is_shrunk_told_once_and_laid_at_its_rule():
    campaign = campaign_on(keeps_dice_of_the_fallen, **DICE_ONLY)
    for number in range(150):
        campaign.run(number)
    (finding,) = campaign.findings
    steps = finding.shrunk.scenario.steps
    assert finding.count > 1
    assert finding.cause.rule == "defeated.leaves-with-dice"
    assert len(steps) <= 8
    assert steps[-1].endswith("die is set aside")


@pytest.mark.parametrize(
    ("change", "kind", "verdict", "words"),
    [
        (gives_credit, "allows", "failed-check", "cannot"),
        (refuses_shields, "refuses", "failed-script", "shield"),
        (chokes_on_disrupt, "crashes", "crashed", "disrupt"),
    ],
)
def test_each_way_of_going_wrong_is_found(change, kind, verdict, words):
    finding = first_finding(change, **DICE_ONLY)
    scenario = finding.shrunk.scenario
    assert (finding.cause.kind, scenario.result.verdict) == (kind, verdict)
    assert len(scenario.steps) <= 7
    assert words in " ".join(scenario.steps)


def test_a_wrong_trait_becomes_a_step():
    def healthier(_, reply):
        for row in reply.get("traits", ()):
            if row.get("health"):
                row["health"] += 1

    assert first_finding(healthier).shrunk.scenario.steps[-1].endswith(" health")


def test_what_no_sentence_states_is_left_to_the_whole_table():
    def forgets_claims(_, reply):
        reply.get("state", {})["claimed"] = []

    scenario = first_finding(forgets_claims).shrunk.scenario
    assert scenario.result.verdict == "differs"
    assert scenario.steps == ["When Player 1 claims the battlefield", "Then the game goes on"]


@pytest.mark.parametrize(
    ("edit", "field"),
    [
        (lambda table: table["dice"].append({"id": "extra"}), "id"),
        (lambda table: table["cards"][0].update(ref="AW 1000"), "ref"),
    ],
)
def test_a_row_or_a_card_number_that_the_game_lacks_still_gets_a_scenario(edit, field):
    finding = first_finding(lambda _, r: edit(r["state"]) if "state" in r else None, **DICE_ONLY)
    assert finding.cause.fields[0] == field
    assert finding.shrunk.scenario.needs_whole_table


@pytest.mark.parametrize(
    "reply_to",
    [
        lambda count: {"type": "error", "message": f"no table after {count} moves"},
        lambda count: {"type": "refused", "move": count},
    ],
)
def test_one_breakdown_is_told_once_whatever_the_move(reply_to):
    def change(request, _):
        return reply_to(len(request["moves"])) if request["moves"] else None

    mechanics = [*DICE_ONLY["mechanics"], "activating", "rolling", "rounds"]
    campaign = campaign_on(change, mechanics=mechanics, cards=[])
    for number in range(12):
        campaign.run(number)
    assert [(each.cause.kind, each.count) for each in campaign.findings] == [("crashes", 12)]


def keeps_the_turn(request, reply):
    if reply["type"] == "state" and any(move["kind"] != "pass" for move in request["moves"]):
        reply["state"]["turn"] = request["moves"][-1]["player"]


def refusing(is_refused):
    def change(request, _):
        numbers = [n for n, move in enumerate(request["moves"]) if is_refused(move)]
        return {"type": "refused", "move": numbers[0]} if numbers else None

    return change


def lets_anyone_move(request, reply):
    if reply.get("rule") == "action-phase.alternate":
        return handle(request | {"moves": request["moves"][: reply["move"]]})
    return None


def cannot_claim(request, reply):
    if reply["type"] == "moves":
        reply["moves"] = [move for move in reply["moves"] if move["kind"] != "claim"]
    return refusing(lambda move: move["kind"] == "claim")(request, reply)


def pays_for(**fields):
    def change(request, reply):
        if reply["type"] == "state" and any(fields.items() <= m.items() for m in request["moves"]):
            reply["state"]["players"][0]["resources"] += 1

    return change


def findings_of(count, *changes):
    def change(request, reply):
        return next(filter(None, [each(request, reply) for each in changes]), None)

    campaign = campaign_on(change, mechanics=FIVE_MOVES, cards=[], editions=["arh-1.07"])
    for number in range(count):
        campaign.run(number)
    return campaign.findings


@pytest.mark.parametrize(
    ("change", "count"),
    [
        (keeps_the_turn, 15),
        (refusing(lambda move: move["player"] == 2), 15),
        (lets_anyone_move, 40),
        (cannot_claim, 25),
    ],
)
def test_one_fault_is_told_once_however_it_shows(change, count):
    (finding,) = findings_of(count, change)
    assert finding.count > 2


@pytest.mark.parametrize(
    ("changes", "fields"),
    [
        ([pays_for(kind="activate"), pays_for(kind="reroll")], ["resources", "resources"]),
        ([refusing(lambda move: move["kind"] in ("claim", "reroll"))], ["claim", "reroll"]),
        ([pays_for(player=2), pays_for(kind="reroll")], ["resources", "resources"]),
    ],
)
def test_two_faults_are_told_apart_though_they_look_alike(changes, fields):
    assert sorted(each.cause.fields[0] for each in findings_of(25, *changes)) == fields


@pytest.mark.parametrize(
    ("edit", "step", "words"),
    [
        (lambda moves: moves.pop(), "Then Player 1 can pass", "pass moves differs"),
        (lambda moves: moves.append(moves[-1]), "Then Player 1 can only ", "more than once"),
    ],
)
def test_a_wrong_list_of_moves_becomes_a_step(edit, step, words):
    (finding,) = findings_of(8, lambda _, r: edit(r["moves"]) and None if r.get("moves") else None)
    assert finding.shrunk.scenario.steps[-1].startswith(step)
    assert words in headline(finding.shrunk.mismatch, finding.cause)


def test_an_answer_that_is_refused_is_laid_at_the_rule_that_calls_for_it():
    def has_no_limit(request, _):
        for number, move in enumerate(request["moves"]):
            for index, answer in enumerate(move["answers"]):
                if answer.get("source") == "limit":
                    return {"type": "refused", "move": number, "answer": index, "cause": "unused"}
        return None

    finding = first_finding(has_no_limit, mechanics=["playing", "cards", "resources"], cards=[])
    assert finding.cause.rule == "upgrades.limit-three"
    assert "refuses an answer" in headline(finding.shrunk.mismatch, finding.cause)


def test_a_fault_in_setup_is_shrunk_without_a_roll_off_that_ties_for_ever():
    def stingy(request, reply):
        if reply["type"] == "state" and request["position"]["phase"] == "setup":
            reply["state"]["players"][0]["resources"] += 1

    steps = first_finding(stingy).shrunk.scenario.steps
    assert "When the game is set up" in steps
    assert len(steps) <= 12


def test_a_difference_that_no_scenario_shows_is_still_a_finding():
    trials = Trials(Declaration(hello() | DICE_ONLY), seed=0)
    campaign = Campaign(trials, engine_with(refuses_shields, **DICE_ONLY), lambda _: False)
    assert next(filter(None, map(campaign.run, range(200)))).shrunk.scenario is None


def test_an_engine_that_cannot_be_restarted_ends_the_campaign():
    def dead(_):
        raise EngineFault("Gone.")

    with pytest.raises(EngineFault):
        Campaign(Trials(Declaration(hello()), 0), dead, lambda _: True).run(1)
