"""Cards as players name them: with no number, by part of the title, or misspelt."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from destiny_engine.facts import title_key
from destiny_steps.faults import StepError, nearest
from destiny_steps.language.matching import mark_titles, matches, vocabulary
from destiny_steps.language.titles import LONGEST_TITLE, by_title, fold, plain

_MOST_WORDS = 40
_MOST_TITLES = 3


def catalogue_titles(text: str) -> list[str]:
    """Those that some run of the text's words spells."""
    words = re.sub(r"'s\b(?= di)", "", plain(text)).split()[:_MOST_WORDS]
    sizes = range(1, LONGEST_TITLE + 1)
    keys = (title_key(" ".join(words[at : at + n])) for at in range(len(words)) for n in sizes)
    return [by_title()[key][0].title for key in dict.fromkeys(keys) if key in by_title()]


def strange_names(marked: str) -> list[str]:
    """Runs of words that the language lacks, if cards in their place would make a sentence."""
    strange = sorted(set(re.findall(r"[a-z][\w-]+", marked)) - vocabulary())
    word = rf"\b(?:{'|'.join(map(re.escape, strange))})\b"
    run = re.compile(rf"{word}(?: {word})*")
    return run.findall(marked) if strange and matches(run.sub("<0>", marked)) else []


@cache
def _spaced_titles() -> dict[str, tuple[str, bool]]:
    """By its plain words, each title and whether it is a character's."""
    firsts = (cards[0] for cards in by_title().values())
    return {f" {plain(card.title)} ": (card.title, card.type == "character") for card in firsts}


@lru_cache(maxsize=256)
def titles_like(name: str, cutoff: float) -> list[str]:
    """The characters that go by this part of their title, or the nearest title, or a few others."""
    holding = [each for words, each in _spaced_titles().items() if f" {name} " in words]
    if characters := [title for title, is_character in holding if is_character]:
        return characters[:_MOST_TITLES]
    key = nearest(title_key(name), by_title(), cutoff)
    others = [title for title, _ in holding] if len(holding) <= _MOST_TITLES else []
    return others or ([by_title()[key][0].title] if key else [])


def in_full(text: str, introduced: Sequence[str], titles: Sequence[str]) -> list[str]:
    """The sentences that a text is, once each card in it has its whole title.

    A card of the position is likelier to be meant than one of the other `titles`.
    """
    for known in (introduced, titles):
        try:
            marked = mark_titles(text, known)[0]
        except StepError:
            return []
        if matches(marked):
            return [text]
        names = dict.fromkeys(strange_names(marked))
        meanings = {name: _meanings(name, introduced) for name in names}
        if names and all(meanings.values()):
            most = max(map(len, meanings.values()))
            return [_spelt_out(text, meanings, choice) for choice in range(most)]
    return []


def _meanings(name: str, introduced: Sequence[str]) -> list[str]:
    whole = [title for title in introduced if f" {name} " in f" {plain(title)} "]
    exact = [card.title for card in by_title().get(title_key(name), [])[:1]]
    near = nearest(name, introduced, 0.75)
    return whole or exact or ([near] if near else titles_like(name, 0.82))


def _spelt_out(text: str, meanings: dict[str, list[str]], choice: int) -> str:
    names = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    for found in reversed([*re.finditer(rf"(?<!\w)(?:{names})(?!\w)", fold(text))]):
        titles = meanings[found[0]]
        text = text[: found.start()] + titles[choice % len(titles)] + text[found.end() :]
    return text
