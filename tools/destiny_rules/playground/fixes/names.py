"""Changing the names in a step as it was written."""

import re
from collections.abc import Iterable, Iterator

from destiny_engine.terms import ORDINALS
from destiny_steps.language.matching import vocabulary
from destiny_steps.language.slots import either
from destiny_steps.language.titles import fold, title_spans

_BEFORE = re.compile(rf"(?:player \d's )?(?:the )?(?:{either(ORDINALS)} )?$")
_AMOUNT = re.compile(r"(?:\d+ cop(?:y|ies) of )?(?:player \d's )?(?:elite |three-dice )?$")
_NUMBER = re.compile(r"(?: ?\([^()]*\d[a-z]? ?\))?")
_JOINER = r"(?:,? and |, )"


def _spans(step: str, title: str) -> Iterator[tuple[int, int]]:
    """Each with any number that follows the title."""
    for start, end in title_spans(step, title):
        number = _NUMBER.match(fold(step), end)
        yield start, number.end() if number else end


def _opening(pattern: re.Pattern[str], step: str, start: int) -> int:
    found = pattern.search(fold(step)[:start])
    return found.start() if found else start


def retitled(step: str, title: str, words: str) -> Iterator[str]:
    """With `words` for the title and its number, at each place in turn where it stands."""
    return (step[:start] + words + step[end:] for start, end in _spans(step, title))


def renamed(step: str, title: str, name: str, *, is_die: bool) -> Iterator[str]:
    """Likewise for the whole name, with its owner and ordinal."""
    for start, end in _spans(step, title):
        if fold(step).startswith(" die", end) == is_die:
            yield step[: _opening(_BEFORE, step, start)] + name + step[end + len(" die") * is_die :]


def unlisted(step: str, title: str) -> str | None:
    """Without the last card of this title, or None if it is in no list of several."""
    for start, end in reversed([*_spans(step, title)]):
        before, after = step[: _opening(_AMOUNT, step, start)], step[end:]
        if joiner := re.match(_JOINER, after):
            return before + after[joiner.end() :]
        if joiner := re.search(f"{_JOINER}$", before):
            return before[: joiner.start()] + after
    return None


def tidied(step: str, titles: Iterable[str]) -> str:
    """With the capitals of a step, which a phone's keyboard does not give."""
    step = re.sub(r"^(?:The|It|There)\b", lambda word: word[0].lower(), step.rstrip("."))
    for title in (each for each in titles if fold(each) not in vocabulary()):
        for start, end in reversed(title_spans(step, title)):
            step = step[:start] + title + step[end:]
    return re.sub(r"\bplayer(?= \d)", "Player", step)


def swapped(step: str, pattern: str, words: str) -> Iterator[str]:
    for found in re.finditer(pattern, fold(step), re.IGNORECASE):
        yield step[: found.start()] + words + step[found.end() :]
