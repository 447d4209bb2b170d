"""The page of the card language keeps up with the engine and with the cards."""

import ast
import re
from collections import Counter
from textwrap import dedent

import pytest

from destiny_engine import dsl
from destiny_rules.rulebook.index import book_index
from destiny_rules.site.card_code.source import ENGINE, engine, find
from destiny_rules.site.card_code.usage import card_sources, cards_in, simplest_users
from destiny_rules.site.card_code.words import is_core_only, words
from destiny_rules.site.generate import Plan
from destiny_rules.site.guides.card_language import EXAMPLES
from destiny_rules.site.prose import plain

CARD_FILES = sorted(ENGINE.glob("cards/*/*.py"))


@pytest.fixture(scope="module")
def page(make_sample) -> str:
    return Plan(make_sample()).text("card-language.md")


def member_names(holder) -> set[str]:
    inner = [each for each in holder.members.values() if not each.is_alias]
    own = {each.name for each in inner} if holder.is_class else set()
    return own.union(*(member_names(each) for each in inner if each.is_module or each.is_class))


@pytest.fixture(scope="module")
def off_the_page() -> set[str]:
    """The names of members in the engine that no word has, nor any built-in collection."""
    told = {word.name for word in words().values()}
    for word in words().values():
        if word.name[0].isupper():
            told.update(re.findall(r"(\w+): ", word.signature))
    return member_names(engine()) - told - {*dir(dict), *dir(list), *dir(set), *dir(str)}


def lacking(text: str, off_the_page: set[str]) -> set[str]:
    """What a card file uses that the page does not tell."""
    found = set()
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.ImportFrom) and node.module == dsl.__name__:
            found |= {each.name for each in node.names} - words().keys()
        elif isinstance(node, ast.Attribute) and node.attr in off_the_page:
            found.add(node.attr)
    for used in {used for card in cards_in(text) for used in card.uses} - words().keys():
        owner, name = used.rsplit(".", 1)
        # `isinstance` may have narrowed an event to one of its special cases.
        cases = [word.id for word in words().values() if owner in word.kind_of]
        if not any(f"{case}.{name}" in words() for case in cases) and name not in dir(list):
            found.add(used)
    return found


def a_card(body: str) -> str:
    return f'@card("AW 1", "")\ndef one(do: Do, hit: Dealt) -> None:\n    {body}\n'


def test_every_word_has_a_description():
    assert [word.id for word in words().values() if not word.description] == []


def test_cards_use_no_word_that_the_page_lacks(off_the_page):
    found = {str(file): lacking(file.read_text("utf-8"), off_the_page) for file in CARD_FILES}
    assert {file: missing for file, missing in found.items() if missing} == {}


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("from destiny_engine.dsl import Trigger", {"Trigger"}),
        ("test = lambda anything: anything.game", {"game"}),
        (a_card('do.targets("rule")'), {"Do.targets"}),
        (a_card("when.no_such_thing"), {"when.no_such_thing"}),
        (a_card("do.resolution.targets.count(hit.card)"), set()),
    ],
)
def test_a_word_that_the_page_lacks_is_caught(off_the_page, text, missing):
    assert lacking(text, off_the_page) == missing


def test_the_page_has_each_word_once_and_each_link_within_it_leads_somewhere(page):
    ids = Counter(re.findall(r' id="([^"]+)"', page))
    assert {id: ids[id] for id in words() if ids[id] != 1} == {}
    assert set(re.findall(r'href="#([^"]+)"', page)) <= ids.keys()


def test_every_export_condition_and_stat_is_a_word():
    conditions = [
        f"when.{name}"
        for name, each in vars(dsl.when).items()
        if getattr(each, "__module__", None) == dsl.when.__name__ and name[0] != "_"
    ]
    stats = [f"stats.{n}" for n, each in vars(dsl.stats).items() if type(each) is dsl.stats.Stat]
    assert {*dsl.__all__, *conditions, *stats} - words().keys() == set()


def test_every_event_is_a_word_or_is_for_the_core_only():
    for kind in dsl.Event.family():
        if kind.__module__.startswith("destiny_engine.") and not kind.__name__.startswith("_"):
            defined = find(f"{kind.__module__.partition('.')[2]}.{kind.__name__}")
            assert (kind.__name__ in words()) != is_core_only(defined), kind


def test_each_event_cites_an_entry_of_the_book():
    cited = {word.rule for word in words().values() if word.rule}
    assert "damage.placed-on-character" in cited
    assert cited <= book_index().keys()


def test_an_event_links_to_the_entry_that_governs_it(sample):
    topic = sample / "features/rules/1-basics/01-blocking.feature"
    topic.write_text(topic.read_text("utf-8").replace("sample.blocks", dsl.Dealt.rule), "utf-8")
    told = Plan(sample).text("card-language.md").partition('id="Dealt"')[2].partition("<dl")[0]
    assert f'href="../rules/basics/blocking/#{dsl.Dealt.rule}"' in told


@pytest.mark.parametrize(
    "id", ["do.game", "do.begin_play", "do.strip", "do.attempts", "do.occasion", "Dealt.apply"]
)
def test_what_only_the_core_needs_is_left_off(id):
    assert id not in words()


@pytest.mark.parametrize(
    ("id", "signature"),
    [
        ("do.deal", "(cards: Some[Card], amount: int, *, unblockable: bool = False) -> Done[Card]"),
        ("do.history", '(kind: type[E], span: Span = "round") -> list[E]'),
        ("do.hand", ": Cards"),
        ("special", "(effect: Effect) -> Ability"),
        ("Limit", "(count: int, subtype: Trait)"),
        ("Gained.amount", ": int"),
        ("DAMAGE", ' = ("melee", "ranged", "indirect")'),
        ("Span", ' = "action" | "turn" | "round"'),
    ],
)
def test_a_word_has_its_signature(id, signature):
    assert words()[id].signature == signature


@pytest.mark.parametrize(
    ("body", "used"),
    [
        ("do.ready(hit.card)", {"do.ready", "Dealt.card"}),
        ("do.this.ready", {"do.this", "Card.ready"}),
        ("do.cards.ready", {"do.cards", "Cards.ready"}),
        ("do.dice.where(lambda die: die.value)", {"do.dice", "Dice.where", "Die.value"}),
        ("[each.cost for each in do.hand]", {"do.hand", "Card.cost"}),
        ("if die := do.choose(do.dice): die.value", {"do.choose", "do.dice", "Die.value"}),
        ("lambda unknown: (unknown.ready, unknown.remaining_health)", {"Card.remaining_health"}),
    ],
)
def test_namesakes_are_told_apart(body, used):
    (card,) = cards_in(a_card(body))
    assert card.uses == used


def test_a_card_has_all_its_texts_and_only_the_helpers_that_they_need():
    text = """
        from destiny_engine.dsl import card, on_play, printed, special
        def _draw(do): do.draw()
        def _gain(do): do.gain(1)
        today = card("AW 1", "", on_play(_draw))
        other = card("AW 2", "", special(_gain))
        before = printed("AW 1", "")
    """
    first, _ = cards_in(dedent(text))
    assert first.uses == {"card", "printed", "on_play", "do.draw"}
    assert [line.split()[0] for line in first.code.split("\n\n")] == ["def", "today", "before"]


@pytest.mark.parametrize(
    ("kind", "word"),
    [
        ("trigger", "after"),
        ("ongoing", "adds"),
        ("assumption", "do.assuming"),
        ("printed", "printed"),
        ("formerly", "formerly"),
    ],
)
def test_each_example_is_a_card_that_shows_its_point(page, kind, word):
    card = card_sources()[EXAMPLES[kind]]
    assert word in card.uses
    assert " ".join(card.code.split()) in plain(page)


def test_a_word_links_to_a_card_that_uses_it(page):
    ref = simplest_users()["do.assuming"]
    told = page.partition('id="do.assuming"')[2].partition("</dd>")[0]
    assert ".assuming(" in card_sources()[ref].code
    assert f'href="../card/{ref.lower().replace(" ", "-")}/"' in told
