"""Working out what a step that matches no sentence was meant to say."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from itertools import product

from destiny_engine import catalogue
from destiny_engine.facts import SYMBOLS
from destiny_steps.faults import StepError, UnknownCard, UnknownSentence, nearest, suggestion
from destiny_steps.grammar import Sentence
from destiny_steps.parsing import matches
from destiny_steps.sentences import SENTENCES
from destiny_steps.slots import SLOTS
from destiny_steps.titles import LONGEST_TITLE, by_title, plain, title_key

# Only so much of a step is searched, which bounds the time that a diagnosis takes.
_MOST_WORDS = 40
_MOST_SLIPS = 3
_MOST_OFFERED = 6
_NUMBER_WORDS = (
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
)
_NUMERALS = {word: str(number) for number, word in enumerate(_NUMBER_WORDS)} | {"a": "1", "an": "1"}
_COUNTED = "(?:damage|shield|resource|card|charm|extra|di[ce]|cop|player|health|point|to )"


def diagnose(marked: str, introduced: Sequence[str], written: str) -> StepError:
    """`marked` is the step as `written`, with the titles of `introduced` marked."""

    def unknown_card(name: str, hint: str) -> StepError:
        typed = re.search(re.escape(name), written, re.IGNORECASE)
        return UnknownCard(f"Unknown card '{typed[0] if typed else name}'.{hint}")

    card_gaps = list(_gaps(marked, "<0>"))
    for gap in card_gaps:
        shortened = [title for title in introduced if f" {gap} " in f" {plain(title)} "]
        if shortened:
            return unknown_card(gap, f" Write its whole title: '{shortened[0]}'.")
    if cause := _unintroduced(marked):
        return UnknownCard(cause)
    if cause := _bad_side(marked, card_gaps):
        return StepError(cause)
    for gap in card_gaps:
        if hint := suggestion(gap, introduced, 0.75):
            return unknown_card(gap, hint)
    if misspelt := _misspelt(marked, written):
        return UnknownSentence(misspelt)
    strange = _strange_names(marked)
    for gap in (*card_gaps, *strange):
        if hint := _nearest_cards(gap) or suggestion(gap, introduced):
            return unknown_card(gap, hint)
    if strange:
        return unknown_card(strange[0], " Introduce it with its number, as in 'Rey (AW 38)'.")
    if spare := _spare_word(marked):
        return UnknownSentence(spare)
    closest = max(SENTENCES, key=lambda each: _likeness(marked, each))
    return UnknownSentence(f"Unknown step. The nearest sentence is: {closest.pattern}")


def _runs(marked: str) -> Iterator[tuple[int, int]]:
    """Where each run of words that could be a title starts and ends, shortest first."""
    words = list(re.finditer(r"[^\s,]+", marked))[:_MOST_WORDS]
    for size in range(1, LONGEST_TITLE + 1):
        for first, last in zip(words, words[size - 1 :], strict=False):
            if "<" not in marked[first.start() : last.end()]:
                yield first.start(), last.end()


def _gaps(marked: str, filler: str) -> Iterator[str]:
    """Runs of words that stand where a sentence wants something like `filler`."""
    for start, end in _runs(marked):
        if matches(marked[:start] + filler + marked[end:]):
            yield marked[start:end]


def _unintroduced(marked: str) -> str | None:
    runs = (marked[start:end] for start, end in _runs(marked))
    # A title made of the language's own words, such as Focus, counts only if it alone is amiss.
    titles = [run for run in runs if title_key(run) in by_title()]
    unusual = [run for run in titles if not set(run.split()) <= _vocabulary()]
    for names in (*([each] for each in titles), unusual):
        mended = marked
        for name in reversed(names):
            mended = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "<0>", mended)
        if matches(mended):
            copies = by_title()[title_key(names[-1])]
            choices = " or ".join(map(str, copies))
            return f"{copies[0].title} has not been introduced. Write {choices}."
    return None


def _strange_names(marked: str) -> list[str]:
    """Runs of words that the language lacks, if cards in their place would make a sentence."""
    strange = sorted(set(re.findall(r"[a-z][\w-]+", marked)) - _vocabulary())
    word = rf"\b(?:{'|'.join(map(re.escape, strange))})\b"
    run = re.compile(rf"{word}(?: {word})*")
    return run.findall(marked) if strange and matches(run.sub("<0>", marked)) else []


def _nearest_cards(text: str) -> str:
    """The characters that go by this part of their title, or else the cards spelt most like it."""
    characters = (card for card in catalogue.cards() if card.type == "character")
    named = [card for card in characters if f" {text} " in f" {plain(card.title)} "]
    cards = named or by_title().get(nearest(title_key(text), by_title(), 0.75) or "", [])
    return f" Did you mean {' or '.join(map(str, cards[:_MOST_OFFERED]))}?" if cards else ""


def _bad_side(marked: str, card_gaps: list[str]) -> str | None:
    for gap in _gaps(marked, "2 ranged"):
        if not card_gaps or re.match(r"\+?\d", gap):
            amount = re.match(r"(?:\+?\d+ )?", gap)
            start = amount[0] if amount else ""
            hint = suggestion(gap, (start + each for each in SYMBOLS), 0.7)
            if not hint or f"'{gap}'" in hint:
                hint = " Sides read like '2 ranged', '+1 melee', '3 melee costing 1' or 'blank'."
            return f"'{gap}' is not a side of a die.{hint}"
    return None


@cache
def _vocabulary() -> frozenset[str]:
    texts = [re.sub(r"\{[^}]*\}", "", each.template) for each in SENTENCES]
    texts += [re.sub(r"[()]", "", text) for text in texts]
    texts += [pattern for pattern, _ in SLOTS.values()]
    return frozenset(re.findall(r"[a-z]+(?:-[a-z]+)?", " ".join([*texts, "shield resource"])))


def _misspelt(marked: str, written: str) -> str | None:
    words = dict.fromkeys(re.findall(r"[a-z]+(?:-[a-z]+)?", marked))
    doubtful = [w for w in words if w not in _vocabulary() or _is_numeral(w, marked)]
    if len(doubtful) > _MOST_SLIPS:
        return None
    options = [
        [_NUMERALS[word]] if _is_numeral(word, marked) else _near_words(word) for word in doubtful
    ]
    for meant in product(*options):
        changes = dict(zip(doubtful, meant, strict=True))
        if matches(_reworded(marked, changes)):
            return f"Unknown step. Did you mean '{_reworded(written, changes)}'?"
    return None


def _near_words(word: str) -> list[str]:
    near = get_close_matches(word, sorted(_vocabulary()), 3, 0.6)
    return sorted(near, key=lambda each: len(each) < len(word))


def _is_numeral(word: str, marked: str) -> bool:
    return word in _NUMERALS and bool(re.search(rf"\b{word} {_COUNTED}", marked))


def _reworded(text: str, changes: Mapping[str, str]) -> str:
    def reword(found: re.Match[str]) -> str:
        meant = changes.get(plain(found[0]))
        return (meant.capitalize() if found[0].istitle() else meant) if meant else found[0]

    return re.sub(r"[^\W\d]+(?:-[^\W\d]+)?", reword, text)


def _spare_word(marked: str) -> str | None:
    words = marked.split()
    for index, word in enumerate(words[:_MOST_WORDS]):
        is_strange = "<" not in word and word not in _vocabulary()
        if is_strange and (found := matches(" ".join(words[:index] + words[index + 1 :]))):
            return f"Unknown step. Leave out '{word}'. The sentence is: {found[0][0].pattern}"
    return None


def _likeness(marked: str, sentence: Sentence) -> float:
    """Mostly the words that they share, and then how alike they run."""
    words = set(re.findall(r"[a-z]{2,}", marked)) - {"player", "the", "is", "and"}
    literal = re.sub(r"\{[^}]*\}", "", sentence.pattern)
    spellings = f"{literal} {re.sub('[()]', '', literal)}"
    shared = words & set(re.findall(r"[a-z]+", spellings))
    shape = re.sub(r"\[[^\]]*\]", "", sentence.template).replace("{player}", "player")
    written = re.sub(r"(?:the )?<\d+>(?: die)?|\d+", "", marked[:200])
    ratio = SequenceMatcher(None, written, re.sub(r"\{[^}]*\}", "", shape)).ratio()
    return ratio + sum(min(len(word), 6) for word in shared) / 12
