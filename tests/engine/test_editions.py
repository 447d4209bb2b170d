import pytest

from destiny_engine import cards, catalogue
from destiny_engine.editions import editions, newest, switches
from destiny_steps.cases.scripts import Case
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.verdicts.judge import run

FLIPS = [
    (edition.name, switch.name, outcome)
    for edition in editions().values()
    for switch in switches().values()
    for outcome in switch.outcomes
    if outcome != edition.switches[switch.name]
]
DISTINCT_FLIPS = sorted({(switch, editions()[e].switches[switch], to) for e, switch, to in FLIPS})


@pytest.mark.parametrize(("switch", "stated", "flipped"), DISTINCT_FLIPS)
def test_flipping_a_switch_fails_a_scenario_of_its_own_entries(book, switch, stated, flipped):
    def flipped_engine(request):
        return reference_engine(request | {"switches": {**request["switches"], switch: flipped}})

    cases = [
        Case(script, name)
        for entry in switches()[switch].entries
        for script in book.by_id[entry].scripts
        for name in script.editions
        if editions()[name].switches[switch] == stated
    ]
    assert any(
        run(case, flipped_engine).verdict in ("failed-check", "failed-script") for case in cases
    )


@pytest.mark.parametrize("edition", editions().values(), ids=list(editions()))
def test_an_edition_settles_every_switch_and_names_known_sets_and_cards(edition):
    assert edition.switches.keys() == switches().keys()
    assert all(outcome in switches()[name].outcomes for name, outcome in edition.switches.items())
    assert set(edition.sets) <= catalogue.sets().keys()
    assert all(catalogue.find(ref) for ref in edition.errata)


def test_a_misspelt_outcome_is_an_error_and_not_a_no():
    with pytest.raises(KeyError):
        newest().says("replace-limit", "onse")


@pytest.mark.parametrize("switch", [each.name for each in switches().values() if each.card])
def test_a_switch_that_stands_for_a_card_changes_just_where_its_text_does(switch):
    card = catalogue.facts(switches()[switch].card)
    pairs = {(each.switches[switch], cards.text(card, each)) for each in editions().values()}
    assert len(pairs) == len(dict(pairs)) == len({text for _, text in pairs}) > 1
