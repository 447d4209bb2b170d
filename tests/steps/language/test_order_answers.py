"""Which simultaneous abilities a "puts ... before ..." answer is taken for."""

from types import SimpleNamespace

import pytest

from destiny_engine.core.decisions import Order
from destiny_engine.protocol.answers.decider import ScriptedDecider
from destiny_engine.protocol.answers.written import Halt


def told(*pairs):
    decider = ScriptedDecider()
    answers = [
        {
            "kind": "order",
            "player": 1,
            "first": {"source": first, "keyword": None},
            "then": {"source": then, "keyword": None},
        }
        for first, then in pairs
    ]
    decider.begin(0, answers, [])
    return decider


def triggers(*sources):
    groups = [[SimpleNamespace(source_ids=(source,), keyword=None)] for source in sources]
    return Order(SimpleNamespace(id=1), groups, "a-rule")


def test_an_answer_that_contradicts_an_earlier_one_waits_for_the_next_time():
    decider = told(("a", "b"), ("b", "a"))
    assert [decider.order(triggers("a", "b")) for _ in range(2)] == [[0, 1], [1, 0]]
    decider.finish()


def test_it_is_refused_if_there_is_no_next_time():
    decider = told(("a", "b"), ("b", "a"))
    decider.order(triggers("a", "b"))
    with pytest.raises(Halt) as halt:
        decider.finish()
    assert (halt.value.reply["answer"], halt.value.reply["reason"]) == (1, "no order allows that")


def test_an_answer_covers_every_ability_of_its_source():
    assert told(("b", "a")).order(triggers("a", "a", "b", "b")) == [2, 3, 0, 1]
