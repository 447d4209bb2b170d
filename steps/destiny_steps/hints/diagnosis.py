"""Working out what a step that cannot be read was meant to say."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import islice, product
from typing import TYPE_CHECKING

from destiny_engine.facts import SYMBOLS, VALUELESS, title_key
from destiny_steps.faults import (
    StepError,
    UnknownCard,
    UnknownSentence,
    WrongKeyword,
    nearest,
)
from destiny_steps.files.blocks import Phase, Step
from destiny_steps.hints.loose_names import catalogue_titles, in_full, strange_names, titles_like
from destiny_steps.hints.nearest_sentence import example, nearest_sentence
from destiny_steps.hints.rewordings import rewordings
from destiny_steps.language.grammar import Sentence
from destiny_steps.language.matching import mark_titles, matches, sentences_for, vocabulary
from destiny_steps.language.titles import LONGEST_TITLE, by_title, fold, numberings, offered, plain
from destiny_steps.remedies import Reword, Swap

if TYPE_CHECKING:
    from spellchecker import SpellChecker

# Only so much of a step is searched, which bounds the time that a diagnosis takes.
_MOST_WORDS = 40
_MOST_SLIPS = 3
_TOO_MUCH_FOR_CAN = (
    "'can' takes a move only as it begins, with no target, modifier or choice. "
    "To show that all of this move is allowed, make it under When."
)
_DENIAL = re.compile(r"\b(?:not?|never|neither|nor|without|cannot|loses?|lost)\b|n'?t\b")


def misplaced(step: Step, sentence: Sentence, introduced: Sequence[str]) -> StepError:
    """For a sentence under a keyword that it does not go with."""
    allowed, used = " or ".join(map(str.title, sentence.phases)), step.phase.title()
    message = f"This sentence goes under {allowed}, not {used}."
    if step.keyword != used:
        message += f" '{step.keyword}' carries on the {used} above it."
    if meant := _reworded(step.text, (step.phase,), introduced):
        return WrongKeyword(f"{message} Did you mean '{meant}'?", Reword(meant))
    return WrongKeyword(message)


# The playground reads one text many times over, as it tries out fixes.
@lru_cache(maxsize=256)
def diagnose(text: str, phase: Phase, marked: str, introduced: tuple[str, ...]) -> StepError:
    """`marked` is the step with the titles of `introduced` marked."""
    return (
        _wrong_shape(text, phase, introduced)
        or _wrong_words(text, marked, introduced)
        or _loosely_worded(text, phase, introduced)
        or _strange_words(text, marked, introduced)
        or _loosely_named(text, introduced)
        or _unknown(text, phase, introduced)
    )


def _did_you_mean(*meant: str) -> StepError:
    return UnknownSentence(f"Unknown step. Did you mean '{meant[0]}'?", *map(Reword, meant))


def _reworded(text: str, phases: Sequence[Phase], introduced: Sequence[str]) -> str | None:
    for offer in rewordings(text):
        if any({*phases} & {*each.phases} for each in sentences_for(offer, introduced)):
            return offer
    return None


def _wrong_shape(text: str, phase: Phase, introduced: Sequence[str]) -> StepError | None:
    if placeholder := re.search(r"<[^<>]+>", text):
        message = f"'{placeholder[0]}' stands for a column of 'Examples:', and there is none."
        return UnknownSentence(message)
    if meant := _reworded(text, (phase,), introduced):
        return _did_you_mean(meant)
    if sentences_for(re.sub(r"(?i)\b(?:can|may)\b", "cannot", text), introduced):
        made = re.sub(r"(?i)\b(?:can|may) (\w+)", r"\1s", text).replace("passs", "passes")
        return UnknownSentence(_TOO_MUCH_FOR_CAN, Reword(made))
    for joint in islice(re.finditer(r"(?i),? (?:and|but|when|then) ", text), _MOST_SLIPS):
        first, rest = text[: joint.start()], text[joint.end() :]
        starts_a_step = rest.lower().startswith("player ") or sentences_for(rest, introduced)
        if starts_a_step and sentences_for(first, introduced):
            message = f"A line holds one step. Start a new one after '{first}'."
            return UnknownSentence(message, Reword(f"{first}\n{rest}"))
    return None


def _unknown_card(written: str, name: str, hint: str, titles: Sequence[str] = ()) -> StepError:
    at = fold(written).find(name)
    typed = written[at : at + len(name)] if at >= 0 else name
    swaps = (Swap(rf"(?<!\w){re.escape(name)}(?!\w)", title) for title in titles)
    return UnknownCard(f"Unknown card '{typed}'.{hint}", *swaps)


def _wrong_words(written: str, marked: str, introduced: Sequence[str]) -> StepError | None:
    card_gaps = list(_gaps(marked, "<0>"))
    for gap in card_gaps:
        if whole := [title for title in introduced if f" {gap} " in f" {plain(title)} "]:
            return _unknown_card(written, gap, f" Write its whole title: '{whole[0]}'.", whole)
    if error := _unintroduced(marked) or _bad_side(marked, card_gaps):
        return error
    for gap in card_gaps:
        if title := nearest(gap, introduced, 0.75):
            return _unknown_card(written, gap, f" Did you mean '{title}'?", [title])
    return _did_you_mean(meant) if (meant := _respelt_step(marked, written)) else None


def _loosely_worded(written: str, phase: Phase, introduced: Sequence[str]) -> StepError | None:
    """A player's own wording, with titles that are cut short or new, or under another keyword."""
    titles = (*introduced, *catalogue_titles(written))
    elsewhere: list[str] = []
    for offer in rewordings(written):
        meant = in_full(offer, introduced, titles)
        if meant and any(
            phase in each.phases
            for each in sentences_for(meant[0], (*titles, *catalogue_titles(meant[0])))
        ):
            return _did_you_mean(*meant)
        elsewhere = elsewhere or meant
    return _did_you_mean(*elsewhere) if elsewhere else None


def _loosely_named(written: str, introduced: Sequence[str]) -> StepError | None:
    meant = in_full(written, introduced, (*introduced, *catalogue_titles(written)))
    return _did_you_mean(*meant) if meant and meant[0] != written else None


def _strange_words(written: str, marked: str, introduced: Sequence[str]) -> StepError | None:
    strange = strange_names(marked)
    for gap in (*_gaps(marked, "<0>"), *strange):
        if titles := titles_like(gap, 0.75):
            cards = offered([card for title in titles for card in by_title()[title_key(title)]])
            hint = f" Did you mean {' or '.join(map(str, cards))}?"
            return _unknown_card(written, gap, hint, titles)
        if title := nearest(gap, introduced):
            return _unknown_card(written, gap, f" Did you mean '{title}'?", [title])
    # Among words with capitals, one without is no title.
    if titled := [name for name in strange if written.islower() or name not in written]:
        return _unknown_card(written, titled[0], " No card has a title like that.")
    return _spare_word(marked)


def _unknown(written: str, phase: Phase, introduced: Sequence[str]) -> StepError:
    titles = (*introduced, *(each for each in catalogue_titles(written) if each in written))
    try:
        marked, mentions = mark_titles(written, titles)
    except StepError:
        # It names a card that the engine awaits, whose title is not known.
        return UnknownSentence("Unknown step. The step reference lists every sentence.")
    spelling = {title_key(title): title for title in titles}
    names = [str(each.facts or spelling[each.key]) for each in mentions]
    # A name that no card has is the likelier fault, and no sentence would mend it.
    for name in re.findall(r"(?<=[a-z] )[A-Z][a-z]+(?: [A-Z][a-z]+)*", written):
        is_strange = {*plain(name).split()} <= {*marked.split()} - vocabulary()
        if is_strange and not titles_like(plain(name), 0.75):
            return _unknown_card(written, plain(name), " No card has a title like that.")
    like = example(nearest_sentence(marked, phase), marked, phase, names)
    is_safe = like.is_faithful and not _DENIAL.search(marked)
    message = f"Unknown step. The nearest sentence reads like '{like.text}'."
    return UnknownSentence(message, *[Reword(like.text)] * is_safe)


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


def _unintroduced(marked: str) -> StepError | None:
    runs = (marked[start:end] for start, end in _runs(marked))
    # A title made of the language's own words, such as Focus, counts only if it alone is amiss.
    titles = [run for run in runs if title_key(run) in by_title()]
    unusual = [run for run in titles if not set(run.split()) <= vocabulary()]
    for names in (*([each] for each in titles), unusual):
        mended = marked
        for name in reversed(names):
            mended = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "<0>", mended)
        if matches(mended):
            copies = offered(by_title()[title_key(names[-1])])
            choices = " or ".join(map(str, copies))
            message = f"{copies[0].title} has not been introduced. Write {choices}."
            return UnknownCard(message, *numberings(copies[0].title_key))
    return None


def _bad_side(marked: str, card_gaps: list[str]) -> StepError | None:
    for gap in _gaps(marked, "2 ranged"):
        if not card_gaps or re.match(r"\+?\d", gap):
            amount = re.match(r"\+?\d+ ", gap)
            start = amount[0] if amount else "1 "
            sides = (each if each in VALUELESS else start + each for each in SYMBOLS)
            meant = nearest(gap, sides, 0.7)
            hint = f" Did you mean '{meant}'?"
            if meant in (None, gap):
                hint = " Sides read like '2 ranged', '+1 melee', '3 melee costing 1' or 'blank'."
            # A side that no die has leads on to a list of those that this one does have.
            remedy = Swap(f"(?<= ){re.escape(gap)}(?!\\w)", meant or "99 melee")
            return StepError(f"'{gap}' is not a side of a die.{hint}", remedy)
    return None


def _respelt_step(marked: str, written: str) -> str | None:
    words = dict.fromkeys(re.findall(r"[a-z]+(?:-[a-z]+)?", marked))
    doubtful = [word for word in words if word not in vocabulary()]
    if len(doubtful) > _MOST_SLIPS:
        return None
    for meant in product(*map(_near_words, doubtful)):
        changes = dict(zip(doubtful, meant, strict=True))
        if matches(_respelt(marked, changes)):
            return _respelt(written, changes)
    return None


def _near_words(word: str) -> list[str]:
    """Those a slip of the finger away. A word that is merely like it may mean the opposite."""
    # One edit of a short word leaves it too unlike itself for difflib, which finds longer slips.
    one_off = sorted(_speller().candidates(word) or (), key=lambda e: (len(e) != len(word), e))
    near = dict.fromkeys([*get_close_matches(word, vocabulary(), 3, 0.75), *one_off[:3]])
    return sorted(near, key=lambda each: len(each) < len(word))


@cache
def _speller() -> "SpellChecker":
    # It is slow to import, and only a faulty step calls for it.
    from spellchecker import SpellChecker  # noqa: PLC0415

    speller = SpellChecker(language=None, distance=1)
    speller.word_frequency.load_words(vocabulary())
    return speller


def _respelt(text: str, changes: Mapping[str, str]) -> str:
    def respell(found: re.Match[str]) -> str:
        meant = changes.get(plain(found[0]))
        return (meant.capitalize() if found[0].istitle() else meant) if meant else found[0]

    return re.sub(r"[^\W\d]+(?:-[^\W\d]+)?", respell, text)


def _spare_word(marked: str) -> StepError | None:
    words = marked.split()
    for index, word in enumerate(words[:_MOST_WORDS]):
        # Without a number or a denial, the step would say something else.
        is_idle = not (re.search(r"\d", word) or _DENIAL.search(word) or word in vocabulary())
        if is_idle and matches(" ".join(words[:index] + words[index + 1 :])):
            remedy = Swap(rf"(?<!\S){re.escape(word)}(?!\S)", "")
            return UnknownSentence(f"Unknown step. Leave out '{word}'.", remedy)
    return None
