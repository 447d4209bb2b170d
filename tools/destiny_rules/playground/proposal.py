"""From the editor and the author's words to a finished file for features/community.

The steps are the author's, word for word. The engine is asked only how the site will label them.
"""

import re
from collections.abc import Iterator
from itertools import count
from typing import Literal, TypedDict

from destiny_engine import catalogue
from destiny_rules.lint.book import lint
from destiny_rules.playground.sheet import UNNAMED, Sheet
from destiny_rules.playground.trial import Outcome, outcome
from destiny_rules.rulebook.entries import Book
from destiny_rules.rulebook.index import book_index
from destiny_rules.rulebook.links import LINK, NO_SUBJECT, links_in
from destiny_rules.starters.naming import file_stem, title_stem
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.files.blocks import Block
from destiny_steps.files.reader import read_text
from destiny_steps.language.titles import slug
from destiny_steps.verdicts.judge import run

_WIDTH = 92
_KEYWORD = re.compile(r"[#@|>]|[-*+]$|```|\"\"\"|\d+[.)]$|\w*:|(given|when)$", re.IGNORECASE)
"""Words that Gherkin, Markdown or the book would read as markup at the start of a line."""

Field = Literal["text", "title", "answer", "source"]
Label = Literal["proposed", "awaiting", "disputed"]


class Problem(TypedDict):
    field: Field
    message: str


class Unfinished(TypedDict):
    problems: list[Problem]


class Proposal(Unfinished):
    """It has no problems."""

    id: str
    name: str
    content: str
    label: Label


def propose(
    text: str, title: str, answer: str, source: str, subject: str | None
) -> Proposal | Unfinished:
    """The file, or the `problems` to mend first, each with the field that it is in."""
    sheet = Sheet(text)
    words: dict[Field, str] = {"title": title, "answer": answer, "source": source}
    title, answer, source = (" ".join(each.split()) for each in words.values())
    if problems := [*_unfinished(sheet), *_missing(words)]:
        return {"problems": problems}
    name = _unused_name(title, subject)
    entry_id, file = f"community.{name}", f"{name}.feature"
    refs = [ref for script in sheet.scripts for ref in script.cards]
    lines = [
        f"Feature: {title}",
        "",
        f"  @id:{entry_id} @proposed",
        f"  Rule: {title}",
        *_wrapped(_linked(answer, refs, subject)),
        "",
        *([] if subject else [f"    {NO_SUBJECT}"]),
        f"    Source: {source}",
        *_scenarios(sheet, title),
    ]
    content = "\n".join(lines) + "\n"
    book = Book()
    book.add(read_text(content, f"features/community/{file}"), ("community", file))
    if faults := lint(book):
        return {"problems": [_problem(_field(lines, f.line), f.message) for f in faults]}
    cases = [case for script in sheet.scripts for case in script.cases]
    outcomes = {outcome(sheet, run(case, reference_engine)) for case in cases}
    if outcomes & {"asks", "unused"}:
        message = "In some edition, a choice has no answer or an answer is never called for."
        return {"problems": [_problem("text", message)]}
    return {
        "problems": [],
        "id": entry_id,
        "name": file,
        "content": content,
        "label": _label(outcomes),
    }


def _label(outcomes: set[Outcome]) -> Label:
    if outcomes - {"agrees", "awaits"}:
        return "disputed"
    return "awaiting" if "awaits" in outcomes else "proposed"


def _problem(field: Field, message: str) -> Problem:
    return {"field": field, "message": message}


def _field(lines: list[str], line: int) -> Field:
    cited = max(n for n, text in enumerate(lines, 1) if text.startswith("    Source: "))
    return "title" if line == 1 else "answer" if line < cited else "source"


def _unfinished(sheet: Sheet) -> Iterator[Problem]:
    if sheet.faults:
        yield _problem("text", "Mend the marked lines of the scenario.")
    elif not sheet.scripts:
        yield _problem("text", "Write a scenario.")
    elif any(map(sheet.is_open_ended, sheet.scripts)):
        yield _problem("text", "End each scenario with a Then: what you say the outcome is.")


def _missing(words: dict[Field, str]) -> Iterator[Problem]:
    wanted: dict[Field, str] = {
        "title": "Give it a title.",
        "answer": "Give the answer in a sentence or two.",
        "source": "Say where the ruling comes from.",
    }
    for field, text in words.items():
        if not slug(text):
            yield _problem(field, wanted[field])


def _unused_name(title: str, subject: str | None) -> str:
    """For the id and the file alike, in the form that `destiny-rules new` gives."""
    card = catalogue.find(subject or "")
    about = file_stem(f"{card.title} {card.ref.replace(' ', '')}") if card else ""
    stem = ".".join(filter(None, [about, title_stem(title)]))
    # A number at the start of a file's name only orders it, and is left out of its address.
    stem = f"on-{stem}" if stem[0].isdigit() else stem
    index = book_index()
    files = {path.stem for path, _ in index.values() if path.parent.name == "community"}
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(n for n in names if n not in files and f"community.{n}" not in index)


def _linked(answer: str, refs: list[str], subject: str | None) -> str:
    """With each card's first mention a link, and the subject's the first of all."""
    cards = [card for ref in dict.fromkeys([subject, *refs]) if (card := catalogue.find(ref or ""))]
    for card in sorted(cards, key=lambda each: -len(each.title)):
        mention = rf"(?<!\w){re.escape(card.title)}(?!\w)(?: \({re.escape(card.ref)}\))?"
        found = next(
            (m for m in re.finditer(f"{LINK.pattern}|{mention}", answer) if not m[1]), None
        )
        if found and f"[[{card.ref}" not in answer:
            answer = f"{answer[: found.start()]}[[{card.ref}]]{answer[found.end() :]}"
    first = next((link.target for link in links_in(answer) if link.to_card), None)
    if subject and first != subject:
        return f"On [[{subject}]]: {answer}"
    needs_opening = _KEYWORD.match(answer.split()[0]) and not answer.lower().startswith("when ")
    return f"The answer is this: {answer}" if needs_opening else answer


def _wrapped(paragraph: str) -> list[str]:
    lines: list[str] = []
    for word in re.findall(r"(?:\[\[[^\]]*\]\]|\S)+", paragraph):
        if lines and (len(lines[-1]) + len(word) < _WIDTH or _KEYWORD.match(word)):
            lines[-1] += f" {word}"
        else:
            lines.append(f"    {word}")
    return lines


def _scenarios(sheet: Sheet, title: str) -> Iterator[str]:
    for entry in sheet.book.entries:
        for script in entry.scripts:
            scenario = script.scenario
            yield ""
            if tags := _edition_tags(entry.topic.feature, entry.rule, scenario):
                yield f"    {tags}"
            yield f"    Scenario: {title if scenario.name in ('', UNNAMED) else scenario.name}"
            yield from (f"      {line}" for line in scenario.description.splitlines())
            yield from (f"      {step}" for step in scenario.steps)


def _edition_tags(*blocks: Block) -> str:
    tags = (tag for block in blocks for tag in block.tags if ":" in tag and tag[:3] != "id:")
    return " ".join(f"@{tag}" for tag in dict.fromkeys(tags))
