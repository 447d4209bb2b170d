"""The registry of sentences, spelt out for the editor's completion."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import TypedDict

from destiny_engine import cards, catalogue, facts
from destiny_engine.decks.formats import formats
from destiny_engine.terms import ORDINALS
from destiny_rules.rulebook.entries import Book
from destiny_rules.site.playground.kinds import Takes, kinds_of, narrowed
from destiny_steps.language import slots
from destiny_steps.language.grammar import REFUSAL, Sentence, inflected
from destiny_steps.language.sentences import SENTENCES

_SAMPLES = {
    "{a card}": "<0>",
    "{a die}": "the <0> die",
    "{a player}": "player 1",
    "{a side}": "2 ranged",
    "{a number}": "2",
}
"""The slots that docs/assets/playground/completion.js fills itself, as the grammar sees them."""
_ITEMS = (
    *_SAMPLES,
    "nothing",
    "no",
    *(f"{{a number}} {each}" for each in ("damage", "shields", "resources", "charm tokens")),
    "{a number} to {a card}",
    "{a number} copies of {a card}",
    "{a number} {a card} dice",
    "a {a card} die",
    "replacing {a card}",
    *("play {a card}", "play {a card} on {a card}", "play {a card} on {a card} replacing {a card}"),
    *("activate {a card}", "resolve {a die}", "discard {a card} to reroll"),
    *("take the action on {a card}", "take the power action on {a card}"),
    *("claim the battlefield", "pass", "decline an extra action"),
    *(f"{each.title()} on {{a card}}" for each in facts.KEYWORDS),
    "the shields on {a card}",
    *(f"the {each} option" for each in ORDINALS[:3]),
    *("upkeep", "uniqueness", "the limit", "the mulligan", "the battlefield"),
    *("hand", "deck", "discard pile", "team", "kit"),
    *ORDINALS[:3],
    *slots.STATES,
    *slots.CHOSEN_WORDS,
    *slots.TRAIT_WORDS,
    *slots.REASONS,
    *facts.KEYWORDS,
)
_JOINERS = (" and ", " or ", ", then ", ", ")
_SLOT = re.compile(r"\{([^}]+)\}")
_OPTIONAL = re.compile(r"\[([^\[\]]*)\]")


class Wording(TypedDict):
    parts: list[str]
    phase: str
    takes: dict[int, Takes]


class SlotFillers(TypedDict):
    items: list[list[str]]
    joiners: list[str]


class Phrases(TypedDict):
    sentences: list[Wording]
    slots: dict[str, SlotFillers]
    cards: list[list[object]]


def phrases(book: Book) -> Phrases:
    """Sentences come in order of how often the book uses them."""
    scripts = (script for entry in book.entries for script in entry.scripts)
    uses = Counter(sentence.template for script in scripts for sentence in script.sentences)
    sentences: list[Wording] = [
        {"parts": parts, "phase": phase, "takes": takes}
        for sentence in sorted(SENTENCES, key=lambda each: -uses[each.template])
        for wording in map(inflected, _wordings(sentence.template))
        for phase in _phases(sentence, wording)
        for parts, takes in narrowed(_parts(wording), phase)
    ]
    used = {part[1:-1] for each in sentences for part in each["parts"] if part[0] == "{"}
    return {
        "sentences": sentences,
        "slots": {f"{{{name}}}": _slot(name) for name in sorted(used - {"fact"})},
        "cards": [
            [
                card.ref,
                card.title,
                card.subtitle,
                card.type,
                card.color,
                [*map(str, card.sides)],
                cards.is_played(card.ref),
                kinds_of(card),
            ]
            for card in catalogue.cards()
        ],
    }


def _wordings(pattern: str) -> Iterator[str]:
    """Without and with each optional part, and with each small word that has a slot written out."""
    small = (m for m in _SLOT.finditer(pattern) if m[1] in slots.SMALL_WORDS)
    if found := _OPTIONAL.search(pattern):
        middles = ["", found[1]]
    elif found := next(small, None):
        middles = found[1].split("/")
    else:
        yield pattern
        return
    for middle in middles:
        yield from _wordings(pattern[: found.start()] + middle + pattern[found.end() :])


def _phases(sentence: Sentence, wording: str) -> tuple[str, ...]:
    """A move or answer is made under When, and refused under Then."""
    if sentence.phases != ("when", "then"):
        return sentence.phases
    return ("then",) if REFUSAL.search(wording) else ("when",)


def _parts(wording: str) -> list[str]:
    return [part for part in re.split(r"(\{[^}]+\})", wording) if part]


def _slot(name: str) -> SlotFillers:
    """What a slot takes is found by trying things on it, so that it is stated only once."""
    fits = re.compile(slots.SLOTS[name].regex).fullmatch
    items = [item for item in dict.fromkeys(_ITEMS) if fits(_sample(item))]
    if name == "format":
        # Its slot takes any name, so that a wrong one can be told as that.
        return {"items": [[each.title] for each in formats().values()], "joiners": []}
    if "{a side}" in items and "{a card}" not in items:
        # Only the sides that the die has are offered, and not all that read like one.
        items = ["{a side}"]
    joiners = [j for j in _JOINERS if any(fits(j.join([_sample(i)] * 2)) for i in items)]
    return {"items": list(map(_parts, items)), "joiners": joiners}


def _sample(item: str) -> str:
    return "".join(_SAMPLES.get(part, part) for part in _parts(item)).lower()
