import re
from fnmatch import fnmatch
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from destiny_engine import catalogue
from destiny_rules.site.search.words import ARTICLES, IRREGULAR, stem, words

LOOKUPS = Path(__file__).parent.parent / "search"
FIRST_THREE = """async (queries) => {
  const search = await Destiny.search();
  return queries.map((query) => search.find(query).items.slice(0, 3).map((item) => item.id));
}"""
NOT_FOUND = """async () => {
  const search = await Destiny.search();
  const isFound = (card) => {
    const ids = search.find(card.title).items.map((item) => item.id);
    const first = ids.indexOf(card.original ?? card.id);
    return first >= 0 && ids.indexOf(card.id) >= first && search.find(card.id).items[0] === card;
  };
  return [...search.book.items.values()].filter((item) => item.isCard && !isFound(item));
}"""
one_screen = pytest.mark.parametrize("screen", ["desktop"])


def misses(page, name):
    lookups = yaml.safe_load((LOOKUPS / name).read_text("utf-8"))
    page.goto("./")
    results = dict(zip(lookups, page.evaluate(FIRST_THREE, list(lookups)), strict=True))
    missed = {
        query: ids
        for query, ids in results.items()
        if not any(
            fnmatch(found.replace(" ", "-"), wanted)
            for found in ids
            for wanted in lookups[query].split()
        )
    }
    print(f"{name}: {len(lookups) - len(missed)} of {len(lookups)} in the first three")
    return missed, list(lookups)


@one_screen
def test_look_ups_are_answered_in_the_first_three_results(page):
    missed, asked = misses(page, "lookups.yaml")
    assert missed.keys().isdisjoint(asked[:10]), missed
    # A new entry may rightly push an old answer down, and that alone must not fail its author.
    assert len(missed) <= len(asked) / 10, missed


@one_screen
@pytest.mark.parametrize(
    ("name", "least"),
    [
        ("card_lookups", 0.85),
        ("unseen_lookups", 0.9),
        ("blind_lookups", 0.9),
        ("blind_rule_lookups", 0.5),
    ],
)
def test_most_other_look_ups_are_answered_too(page, name, least):
    missed, asked = misses(page, f"{name}.yaml")
    assert 1 - len(missed) / len(asked) >= least


@one_screen
def test_a_query_is_cut_into_the_words_that_the_index_has(page, book):
    texts = [f"{entry.title} {entry.text}" for entry in book.entries[::7]]
    texts += [str(card) for card in catalogue.cards()]
    page.goto("./")
    cut = "(texts) => Destiny.search().then(() => texts.map(Destiny.Words.words))"
    assert page.evaluate(cut, texts) == list(map(words, texts))


@one_screen
def test_a_word_has_the_same_term_in_the_build_as_in_a_query(page):
    page.goto("./")
    stems, irregular, articles = page.evaluate("""async () => {
      const { spelling } = (await Destiny.search()).reader;
      const { ARTICLES, IRREGULAR, stem } = Destiny.Words;
      const stems = [...spelling.counts.keys()].map((word) => [word, stem(word)]);
      return [stems, [...IRREGULAR], [...ARTICLES]];
    }""")
    assert len(stems) > 5000
    assert [word for word, term in stems if stem(word) != term] == []
    assert (dict(irregular), set(articles)) == (IRREGULAR, ARTICLES)


@one_screen
def test_a_name_or_a_number_leads_to_its_own_result_first(page):
    wanted = {
        "aw35": "AW 35",
        "Awakenings #35": "AW 35",
        "01035": "AW 35",
        "c3po": "SoR 30",
        "twilek": "DoP 78",
        "owtf": "AW 42",
        "Jango1": "AW 21",
        "eJango2": "SoH 40",
        "hunkerdonw": "AW 164",
        "all in": "AW 152",
        "crime lord": "AW 23",
        "conv49": "CONV 49",
        "EoD1 73": "EoD1 73",
        "13005D": "TR 5D",
        "arh standard": "arh-standard",
        "https://example.org/go/shields.limit-three/": "shields.limit-three",
        "queue.first": "queue.first-in-first-out",
    }
    page.goto("./")
    results = page.evaluate(FIRST_THREE, list(wanted))
    assert [ids[0] for ids in results] == list(wanted.values())


@one_screen
def test_every_printing_is_found_by_its_number_and_by_its_title(page):
    page.goto("./")
    assert page.evaluate(NOT_FOUND) == []


def test_the_header_search_leads_to_the_entry(page):
    page.goto("glossary/")
    page.get_by_role("searchbox").fill("overwrite twice")
    page.locator(".results a").first.click()
    expect(page.locator(".entry:target")).to_have_id("upgrades.replace-once-per-round")
    expect(page.locator(".entry:target h2")).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("overwrite twice")


@pytest.mark.parametrize("address", ["./", "rules/"])
def test_a_query_in_the_address_is_searched(page, address):
    page.goto(f"{address}?q=Padm%C3%A9+amidala")
    expect(page.locator(".results a").first).to_contain_text(re.compile("Padm. Amidala"))
    expect(page.locator(".results a").first).to_be_in_viewport()


def test_a_card_without_a_page_is_said_to_have_no_rulings(page):
    page.goto("../sample/?q=new37")
    status = page.locator(".search-status")
    expect(status).to_contain_text("NEW 37 has no rulings here")
    expect(status.get_by_role("link")).to_have_attribute("href", re.compile("/card/99037$"))
    page.goto("./?q=shield")
    page.get_by_role("searchbox").fill("<img src=x onerror=zzqzz>")
    expect(page.locator(".search-panel img")).to_have_count(0)
    page.get_by_role("searchbox").fill("captain qqzqq")
    expect(status).to_contain_text("Nothing has “qqzqq”")
    page.get_by_role("searchbox").fill("sabune")
    expect(page.locator(".results a").first).to_contain_text("Sabine")
    page.get_by_role("searchbox").fill("sawine")
    expect(status).to_contain_text("Read “sawine” as “sabine”")
    page.get_by_role("searchbox").fill("zzqzz")
    expect(status).to_contain_text("Nothing matches")


@one_screen
def test_search_works_by_keyboard_alone(page):
    page.goto("rules/")
    page.keyboard.press("/")
    page.keyboard.type("mulligan")
    expect(page.locator(".results a").first).to_have_attribute("data-id", "setup.mulligan")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".results a").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".entry:target")).to_have_id("setup.mulligan")
