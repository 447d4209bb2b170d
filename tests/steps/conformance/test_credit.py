"""Wrong engines, and the passes that they must not get."""

import pytest

from destiny_engine.protocol.server import handle, hello
from destiny_rules.running.selection import select
from destiny_steps.conformance.controls import controls_of
from destiny_steps.conformance.declaration import Declaration
from destiny_steps.conformance.engine_under_test import run_if_declared
from destiny_steps.conformance.needs import first_printing, needs_of
from destiny_steps.verdicts.judge import EngineFault, run

# Scenarios in which a card's text does nothing, and whether the card is needed all the same.
IDLE_CARDS = [
    ("edge.no-indirect-cost/doctor-aphra-gains-a-resource-and-no-card", "LEG 20", True),
    ("edge.losing-zero/disrupting-an-empty-supply-wakes-no-tie-fighter", "SoH 151", True),
    ("damage.zero-is-none/throwing-a-blank-does-not-trigger-torment", "WotF 17", True),
    ("heal.none-removed/healing-an-unhurt-character-does-not-trigger-medic", "AF 67", True),
    (
        "faq.dodge-versus-two-tie-pilots/the-two-pilots-cover-each-other-and-the-trooper",
        "AW 155",
        True,
    ),
    ("team-up.lowers-points/the-same-31-points-without-maul-are-too-many", "RM 4A", True),
    ("edge.spelling-makes-no-new-title/the-two-spellings-cannot-team-up", "AW 48", False),
    ("formats.points-in-play/at-his-printed-18-he-is", "AW 46", False),
    ("uniqueness.unique-or-not/a-non-unique-support-joins-its-twin", "AW 101", False),
    (
        "deckbuilding.example-leia-and-han/the-team-a-full-deck-and-the-battlefield-are-legal",
        "AW 171",
        False,
    ),
    ("card.zuckuss-soh41/zuckuss-takes-a-resource-and-leaves-the-bounty", "CONV 143", False),
]
REFUSING = [
    "die-costs.cannot-pay",
    "resolve-dice.same-symbol",
    "resolve-dice.own-pool-only",
    "blank.cannot-resolve",
    "modifier.not-alone",
    "activate.not-exhausted",
    "play-card.cannot-afford",
    "play-restrictions.only",
    "reroll.no-dice",
    "claim.once-per-round",
    "action-phase.alternate",
]
RESOURCEFUL = "card.contraband-seizure-hs54/val-takes-two-resources-in-one-turn-and-both-come-back"
OTHERS = [RESOURCEFUL, "activate.diceless-support", "edge.no-extra-action-from-upkeep"]
EVERYTHING = Declaration(hello())
TROOPER = "Given Player 1 has Rebel Trooper (AW 30)"
GUARDABLE = ["And Player 2 has Hired Gun (AW 47)", "And the Hired Gun die shows 2 ranged costing 1"]
ACTIVATED = "When Player 1 activates Rebel Trooper"


@pytest.fixture(scope="module")
def cases():
    """By its scenario's id, each in its newest edition."""
    selected = select([*(each for each, _, _ in IDLE_CARDS), *REFUSING, *OTHERS])
    return {case.script.id: case for case in selected.cases}


@pytest.fixture
def case_of(feature):
    return lambda steps, **options: select([str(feature(steps, **options))]).cases[-1]


def of_entry(cases, entry):
    return [case for case in cases.values() if case.script.entry == entry]


def without(field, name):
    """A card goes with all its reprints."""
    return Declaration(hello() | {field: [n for n in hello()[field] if first_printing(n) != name]})


def out_of_turn(move):
    return {"type": "refused", "move": move, "reason": "it is not your turn"}


def refuses_everything(request):
    return out_of_turn(0) if request["moves"] else handle(request)


def ends_the_turn_after_one_die(request):
    for index, move in enumerate(request["moves"]):
        if move["kind"] == "resolve" and len(move["dice"]) > 1:
            return out_of_turn(index)
    return handle(request)


@pytest.mark.parametrize(("scenario", "card", "is_needed"), IDLE_CARDS)
def test_a_card_is_needed_if_the_case_is_about_it_and_not_as_a_prop(
    cases, scenario, card, is_needed
):
    def lacking(request):
        blanked = {card: request["cards"][card] | {"text": "blank"}}
        return handle(request | {"cards": request["cards"] | blanked})

    assert run(cases[scenario], lacking).verdict == "passed"
    result = run_if_declared(cases[scenario], lacking, without("cards", card))
    expected = ("unsupported", [f"card {card}"]) if is_needed else ("passed", [])
    assert (result.verdict, result.missing) == expected


@pytest.mark.parametrize("entry", REFUSING)
def test_only_an_engine_that_allows_something_earns_a_refusal(cases, entry):
    refusing = [
        c for c in of_entry(cases, entry) if any(p.expects_refusal for p in c.script.probes)
    ]
    assert {run_if_declared(case, handle, EVERYTHING).verdict for case in refusing} == {"passed"}
    assert "passed" not in {
        run_if_declared(c, refuses_everything, EVERYTHING).verdict for c in refusing
    }


def test_a_second_die_that_is_refused_as_out_of_turn_earns_nothing(cases):
    case = of_entry(cases, "die-costs.cannot-pay")[1]
    assert run(case, ends_the_turn_after_one_die).verdict == "passed"
    result = run_if_declared(case, ends_the_turn_after_one_die, EVERYTHING)
    assert (result.verdict, list(result.unjudged)) == ("unsupported", [result.step_index])
    assert "cannot also resolve" in result.step.text
    assert "a legal 'resolve' move of two or more dice by Player 1" in result.message
    assert result.message.endswith("it is not your turn")
    assert handle(result.request)["type"] == "state"


def test_a_refusal_by_an_engine_that_has_lost_track_of_the_turn_earns_nothing(case_of):
    def gives_player_1_every_turn(request):
        others = (n for n, move in enumerate(request["moves"]) if move["player"] != 1)
        return next(map(out_of_turn, others), None) or handle(request)

    steps = [TROOPER, GUARDABLE[0], "And Hired Gun is exhausted", ACTIVATED]
    case = case_of([*steps, "Then Player 2 cannot activate Hired Gun"])
    assert run(case, gives_player_1_every_turn).verdict == "passed"
    assert run_if_declared(case, gives_player_1_every_turn, EVERYTHING).verdict == "unsupported"


@pytest.fixture
def unready(case_of):
    exhausted = "And Rebel Trooper is exhausted"
    return case_of([TROOPER, exhausted, "Then Player 1 cannot activate Rebel Trooper"])


@pytest.mark.parametrize("further", ["rolling", "rounds", "battlefield"])
def test_an_engine_is_given_whichever_control_it_declares(unready, further):
    declared, sent = Declaration(hello() | {"mechanics": ["activating", further]}), []

    def overheard(request):
        sent.append(request)
        return handle(request)

    assert run_if_declared(unready, overheard, declared).verdict == "passed"
    kinds = {"rolling": "activate", "rounds": "pass", "battlefield": "claim"}
    assert [each["moves"][0]["kind"] for each in sent] == ["activate", kinds[further]]


def test_an_engine_that_can_be_given_no_control_is_told_what_it_lacks(unready):
    result = run_if_declared(unready, handle, Declaration(hello() | {"mechanics": ["activating"]}))
    assert (result.verdict, result.missing) == ("unsupported", ["mechanic rolling"])


def test_a_breakdown_on_a_control_fails_nothing(unready):
    def brittle(request):
        if (reply := handle(request))["type"] == "state":
            raise EngineFault("It exited.")
        return reply

    result = run_if_declared(unready, brittle, EVERYTHING)
    assert (result.verdict, result.message.endswith("It exited.")) == ("unsupported", True)


def test_no_control_is_sent_where_the_scenario_makes_such_a_move(cases):
    assert controls_of(of_entry(cases, "die-costs.cannot-pay")[0]) == []


@pytest.mark.parametrize("cards", [[], ["CM 40"]])
def test_optional_text_calls_on_no_mechanic(cases, cards):
    declared = Declaration(hello() | {"mechanics": ["activating", "rolling"], "cards": cards})
    own = of_entry(cases, "activate.diceless-support")
    assert [run_if_declared(case, handle, declared).verdict for case in own] == ["passed"] * 2


def test_a_card_that_the_engine_declares_becomes_optional_to_spare_a_mechanic(cases):
    missing, texts = without("mechanics", "resources").admission(cases[RESOURCEFUL])
    assert (missing, "optional" in texts.values()) == ([], True)


def test_a_keyword_is_needed_once_it_asks_something(case_of):
    def mechanics(*steps):
        case = case_of([TROOPER, *steps, "Then the game goes on"], description="[[AW 30]]")
        return needs_of(case).mechanics

    assert "guardian" not in mechanics(ACTIVATED)
    declined = "And Player 1 declines Guardian on Rebel Trooper"
    assert "guardian" in mechanics(*GUARDABLE, ACTIVATED, declined)


def test_a_keyword_that_comes_to_nothing_is_needed_where_the_scenario_is_named_after_it(cases):
    case = cases[
        "edge.no-extra-action-from-upkeep/obi-wan-falls-in-upkeep-and-plays-a-card-with-ambush"
    ]
    assert "ambush" in needs_of(case).mechanics
