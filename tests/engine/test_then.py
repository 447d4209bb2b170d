"""A dropped "then" is the commonest fault in a card, so its code is held to its summary."""

import ast
import re

import pytest

from destiny_engine import cards
from destiny_rules.site.card_code.usage import card_sources

# Words of the card language that test a "then" themselves.
WORDS_WITH_A_THEN = {"take_the_hit"}
# Naming something cannot fall short, so the "then" that follows it needs no test.
THEN_AFTER_NAMING = re.compile(
    r"\b(name a card|(choose|picks?) a (color|symbol|type:[^.]*|character subtype))(, which[^.]*)?"
    r"\. Then\b",
    re.IGNORECASE,
)


def conditions_in(code: str) -> int:
    count = 0
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.BoolOp):
            count += len(node.values) - 1
        count += isinstance(node, ast.If | ast.IfExp | ast.While)
        count += isinstance(node, ast.Name) and node.id in WORDS_WITH_A_THEN
    return count


def drops_a_then(summary: str, code: str) -> bool:
    gates = re.findall(r"\bthen\b", THEN_AFTER_NAMING.sub("", summary), re.IGNORECASE)
    return len(gates) > conditions_in(code)


def test_each_then_of_a_summary_is_a_test_in_its_code():
    sources = card_sources().values()
    assert [each.ref for each in sources if drops_a_then(cards.summary(each.ref), each.code)] == []


@pytest.mark.parametrize(
    ("code", "dropped"),
    [
        ("do.draw(2)\ndo.gain(1)", True),
        ("if do.draw(2):\n    do.gain(1)", False),
    ],
)
def test_a_dropped_then_is_caught(code, dropped):
    assert drops_a_then("Draw 2 cards. Then gain 1 resource.", code) == dropped


def test_only_a_choice_that_is_always_possible_needs_no_test():
    assert not drops_a_then("Choose a symbol. Then gain 1 resource.", "do.gain(1)")
    assert drops_a_then("Choose a symbol that a die shows. Then gain 1 resource.", "do.gain(1)")
