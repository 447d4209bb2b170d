"""The generated guides. `GUIDES` in navigation.py gives each its tab and place."""

from collections.abc import Iterator
from functools import partial

from destiny_rules.rulebook.entries import Entry
from destiny_rules.site.contents import Contents
from destiny_rules.site.guides.card_language import card_language_page
from destiny_rules.site.guides.engines import engines_page
from destiny_rules.site.pages import Page, grouped
from destiny_steps.cases.scripts import Script
from destiny_steps.language.sentences import SENTENCES
from destiny_steps.language.titles import slug

STEPS = "steps.md"
_STYLES = ("playground", "drafts", "fixes", "table/table")
_TABLE_SCRIPTS = (
    "cards", "arrangement", "session", "controls", "picker", "set-up", "play", "claims", "view",
)  # fmt: skip


def guide_pages(contents: Contents) -> Iterator[Page]:
    yield Page("coverage.md", "Cards the engine plays", "coverage", partial(_played, contents))
    groups = grouped(SENTENCES, lambda sentence: sentence.group)
    yield Page(
        STEPS,
        "Step reference",
        "steps",
        lambda: {"groups": groups, "examples": _step_examples(contents)},
        {"contents": [[slug(group), group] for group in groups]},
    )
    yield _playground_page()
    yield engines_page(contents)
    yield card_language_page()


def _played(contents: Contents) -> dict[str, object]:
    cards = (card for card in contents.cards.values() if card.is_played)
    return {"played": grouped(cards, lambda card: card.set.code)}


def _playground_page() -> Page:
    scripts = (
        "completion",
        "editor",
        "question",
        "story",
        "verdict",
        "examiner",
        "history",
        "proposal",
        "drafts",
        "draft-shelf",
        "draft-list",
        "keeping",
        *(f"table/{name}" for name in _TABLE_SCRIPTS),
        "main",
    )
    meta = {
        "python": "calls",
        "styles": [f"assets/playground/{name}.css" for name in _STYLES],
        "scripts": [
            "assets/decks/rulings.js",
            *(f"assets/playground/{name}.js" for name in scripts),
        ],
        "wide": True,
    }
    return Page("playground.md", "Playground", "playground", {}, meta)


def _step_examples(contents: Contents) -> dict[str, tuple[Entry, Script, int]]:
    """For each sentence, the shortest passing scenario of the book that uses it."""
    examples: dict[str, tuple[Entry, Script, int]] = {}
    scripts = [
        (entry, script)
        for entry in contents.book.entries
        for script in entry.scripts
        if not (script.faults or script.awaited or script.proposed)
    ]
    for entry, script in sorted(scripts, key=lambda pair: len(pair[1].scenario.steps)):
        for index, sentence in enumerate(script.sentences):
            examples.setdefault(sentence.pattern, (entry, script, index))
    return examples
