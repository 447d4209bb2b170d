"""What each line of a feature file is meant to be.

Gherkin takes any line that it does not recognise for description, and drops some that it does, so
a slip can make a scenario vanish without a word. This pass reports such lines. It also rewrites
keywords and mends each faulty line in place, so that the parser can go on to the rest of the file.
"""

import re
from typing import Literal

from destiny_steps.faults import Fault, nearest
from destiny_steps.limits import MOST_FAULTS

_HEADINGS = {
    "feature": "Feature",
    "business need": "Feature",
    "rule": "Rule",
    "background": "Background",
    "scenario": "Scenario",
    "example": "Scenario",
    "scenario outline": "Scenario Outline",
    "scenario template": "Scenario Outline",
    "examples": "Examples",
    "scenarios": "Examples",
}
_KEYWORDS = ("given", "when", "then", "and", "but")
_HEADING = re.compile(rf"({'|'.join(_HEADINGS)}) ?: ?(.*)", re.IGNORECASE | re.ASCII)
_STEP = re.compile(rf"({'|'.join(_KEYWORDS)}|\*):? (.+)", re.IGNORECASE | re.ASCII)
_TAGS = re.compile(r"@[^\s@]+(?: ?@[^\s@]+)*")
_WORDS = re.compile(r"[A-Za-z ]{3,20}")
_LANGUAGE = re.compile(r"# ?language ?: ?(?!en$)[a-zA-Z_-]+")
_RULED_ROW = re.compile(r"(?:\| ?:?-{2,}:? ?)+\|")
_FENCES = ('"""', "```")

STRAY_STEPS = "These steps would never run: they need a 'Scenario:' line above them."

_Within = Literal["start", "Feature", "Rule", "steps", "Examples"]


def check_lines(lines: list[str], path: str) -> tuple[str, list[Fault]]:
    """The text for the parser, line for line, and the faults found on the way."""
    scan = _Scan(lines, path)
    for index, text in enumerate(scan.texts):
        if text and not scan.stopped and len(scan.faults) <= MOST_FAULTS:
            scan.take(index)
    return "\n".join(scan.lines), scan.faults


def _tags(text: str) -> str | None:
    """A line of tags as Gherkin wants it, if that is what the text is."""
    text = text.partition(" #")[0].lower().replace(": ", ":")
    text = re.sub(r" ?[,;] ?(?=@|$)", " ", text).strip()
    return text if _TAGS.fullmatch(text) else None


class _Scan:
    def __init__(self, lines: list[str], path: str) -> None:
        self.lines, self.path = lines[:], path
        self.texts = [line.lstrip() for line in lines]
        self.faults: list[Fault] = []
        self.stopped = False
        self.block: _Within = "start"
        self.keyword = ""
        self.heading_at = 0
        self.has_body = False
        """Whether the block has reached its steps or its table."""
        self.prose_at: int | None = None
        """The block's last line of description so far."""
        self.tagged = False
        """Whether tags are waiting for their heading."""
        self.fenced = False
        self.passed = -1
        """Lines up to this one are dealt with."""
        self.following = self._following()

    def _following(self) -> list[int]:
        """For each line, the next that is not blank, a comment or tags; else the line itself."""
        found = list(range(len(self.texts)))
        upcoming = None
        for index, text in reversed(list(enumerate(self.texts))):
            found[index] = upcoming or index
            if text and text[0] not in "#@":
                upcoming = index
        return found

    def take(self, index: int) -> None:
        text = self.texts[index]
        if index <= self.passed:
            return
        if text[0] == "#":
            self._comment(index)
        elif text[0] == "@":
            self._tag_line(index)
            self.tagged |= bool(self.lines[index].strip())
        elif self._heading(index) or self._misspelt_heading(index):
            return
        elif self.block == "start":
            self._no_feature(index)
        elif self.block == "steps":
            self._among_steps(index)
        elif self.block == "Examples":
            self._among_examples(index)
        else:
            self._description(index)

    def _put(self, index: int, text: str, fault: str | None = None) -> None:
        self.lines[index] = " " * self._indent(index) + text if text else ""
        if fault:
            self.faults.append(Fault(self.path, index + 1, fault))

    def _indent(self, index: int) -> int:
        return len(self.lines[index]) - len(self.lines[index].lstrip())

    def _next(self, index: int) -> str:
        return self.texts[self.following[index]] if self.following[index] > index else ""

    def _line(self, index: int) -> str:
        return self.texts[index] if 0 <= index < len(self.texts) else ""

    def _no_feature(self, index: int) -> None:
        self._put(index, "", "The file must open with a line such as 'Feature: My rulings'.")
        self.stopped = True

    def _comment(self, index: int) -> None:
        if self.block == "start" and _LANGUAGE.fullmatch(self.texts[index]):
            self._put(index, "", "Scenarios are written in English. Remove this line.")
            self.stopped = True
        if self.block in ("start", "Examples") or self.has_body:
            return
        last = index
        while self._line(last + 1).startswith("#"):
            last += 1
        self.passed = last
        below = self._line(last + 1)
        labels_a_block = below.startswith("@") or _HEADING.match(below)
        is_comment = self.block == "steps" or (labels_a_block and self.prose_at != index - 1)
        if not is_comment and not self.tagged:
            message = (
                "Gherkin drops a line of description that starts with '#'. Reword or rewrap it. "
                "A comment goes directly above a tag or heading, after a blank line."
            )
            self._put(index, "", message)

    def _tag_line(self, index: int) -> None:
        tags, below = _tags(self.texts[index]), self._next(index)
        heading = _HEADING.match(below)
        kind = _HEADINGS[heading[1].lower()] if heading else None
        if kind in ("Examples", "Background"):
            self._put(index, "", f"'{kind}:' takes no tags. Put them on the scenario or its rule.")
        elif tags and (heading or self._meant_heading(below) or self.block == "start"):
            self._put(index, tags)
        elif heading and self.prose_at != index - 1:
            message = "Each tag starts with '@' and holds no space, as in '@proposed @house'."
            kept = re.findall(r"@[^\s@]+", self.texts[index].lower())
            self._put(index, " ".join(kept), message)
        else:
            message = (
                "A line that starts with '@' is read as tags, which go directly above 'Rule:' or "
                "'Scenario:'. In a description, reword or rewrap the line."
            )
            self._put(index, "", message)

    def _heading(self, index: int) -> bool:
        found = _HEADING.fullmatch(self.texts[index])
        if not found:
            return False
        kind, written = _HEADINGS[found[1].lower()], found[1]
        if self._is_prose(index, kind, written):
            if (
                kind not in ("Feature", "Examples")
                and written[0].isupper()
                and not written.isupper()
            ):
                message = (
                    f"Gherkin reads '{written}:' as the start of a new block. In a description, "
                    f"write '**{written}:**' or rewrap the line."
                )
                self._put(index, f"**{written}:** {found[2]}", message)
            self.prose_at = index
        else:
            self._open(index, kind, found[2])
        return True

    def _is_prose(self, index: int, kind: str, written: str) -> bool:
        """Whether a line that starts like a heading is part of a description."""
        if self.block not in ("Feature", "Rule") or self.tagged:
            return False
        runs_on = self.prose_at == index - 1
        if kind == "Rule":
            is_nested = self.block == "Rule" and self._indent(index) > self._indent(self.heading_at)
            return is_nested or (runs_on and written == "rule")
        if kind in ("Feature", "Examples"):
            return True
        return not self._leads_to_steps(index) and (runs_on or written.lower() == "example")

    def _leads_to_steps(self, index: int) -> bool:
        """Allows for one line between, such as a first step with a misspelt keyword."""
        below = self._next(index)
        further = "" if _HEADING.match(below) else self._next(self.following[index])
        return bool(_STEP.match(below) or _STEP.match(further))

    def _open(self, index: int, kind: str, name: str, fault: str | None = None) -> None:
        if self.block == "start" and kind != "Feature":
            self._no_feature(index)
            return
        if kind == "Feature" and self.block != "start":
            kind, fault = "Rule", "A file has one 'Feature:'. Move this one to a file of its own."
        elif kind == "Background" and self.block not in ("Feature", "Rule"):
            kind, fault = "Scenario", "One 'Background:' may stand above the first scenario."
        elif kind == "Examples" and (self.keyword == "Background" or self.block == "Rule"):
            kind, fault = "Scenario", "'Examples:' goes below the steps of a 'Scenario Outline:'."
        self._put(index, f"{kind}: {name}".rstrip(), fault)
        blocks: dict[str, _Within] = {"Feature": "Feature", "Rule": "Rule", "Examples": "Examples"}
        self.block, self.keyword, self.heading_at = blocks.get(kind, "steps"), kind, index
        self.has_body = self.tagged = self.fenced = False
        self.prose_at = None

    def _meant_heading(self, text: str) -> tuple[str, str] | None:
        """The heading and name of a line with a misspelt keyword or no colon."""
        word, colon, name = text.partition(":")
        if colon and _WORDS.fullmatch(word) and (meant := nearest(word, _HEADINGS, 0.74)):
            return _HEADINGS[meant], name.strip()
        for keyword in sorted(_HEADINGS, key=len, reverse=True):
            if f"{text.lower()} ".startswith(f"{keyword} "):
                return _HEADINGS[keyword], text[len(keyword) :].strip()
        return None

    def _misspelt_heading(self, index: int) -> bool:
        text = self.texts[index]
        if text[0] == "|" or _STEP.match(text) or not (meant := self._meant_heading(text)):
            return False
        kind, name = meant
        if kind == "Rule":
            is_likely = self.block == "Feature" and bool(re.match(r"\w{4}:", text))
        else:
            has_colon = ":" in text[:20] and not _HEADING.match(text)
            is_likely = self._starts_steps(self.following[index]) or (
                has_colon and kind != "Examples" and self._leads_to_steps(index)
            )
            kind = "Scenario" if kind == "Examples" and not self.has_body else kind
        if not (self.block == "start" or self.has_body or self.tagged or is_likely):
            return False
        self._open(index, kind, name, f"This is not a heading as written. Did you mean '{kind}:'?")
        return True

    def _starts_steps(self, index: int) -> bool:
        """Whether these lines are steps, as against prose that opens with 'Given'."""
        run: list[str] = []
        while len(run) < 40 and (found := _STEP.match(self._line(index + len(run)))):
            run.append(found[1].lower())
        return run[:1] == ["given"] and ("when" in run or "then" in run)

    def _description(self, index: int) -> None:
        self.fenced ^= self.texts[index].startswith("```")
        if self.fenced or not self._starts_steps(index):
            self.prose_at = index
            return
        self._put(index, self.texts[index], STRAY_STEPS)
        while _STEP.match(self._line(index)):
            self.passed, index = index, index + 1

    def _among_steps(self, index: int) -> None:
        text = self.texts[index]
        step = _STEP.fullmatch(text)
        is_wrapped = self.prose_at == index - 1 and step and step[1] in _KEYWORDS[1:]
        if step and (self.has_body or not is_wrapped):
            self._put(index, f"{step[1].capitalize()} {step[2]}")
            self.has_body = True
        elif text.startswith(("|", *_FENCES)):
            self._step_argument(index)
        else:
            self._no_keyword(index)

    def _no_keyword(self, index: int) -> None:
        word, _, rest = self.texts[index].partition(" ")
        # Above the first step, description is allowed, and "The" is as near "Then" as "Thn" is.
        keywords = _KEYWORDS if self.has_body else _KEYWORDS[:1]
        meant = nearest(word, keywords, 0.6 if self.has_body else 0.7) if word != "the" else None
        if word.lower() in _KEYWORDS and not rest:
            self._put(index, "", f"'{word}' has no sentence after it.")
        elif meant:
            message = f"'{word}' is not a keyword. Did you mean '{meant.title()}'?"
            self._put(index, f"{meant.title()} {rest or word}", message)
            self.has_body = True
        elif self.has_body or self.keyword == "Background":
            self.has_body = True
            message = "A step starts with Given, When, Then, And or But, and stays on one line."
            self._put(index, f"And {self.texts[index]}", message)
        else:
            self.prose_at = index

    def _step_argument(self, index: int) -> None:
        text, last = self.texts[index], index
        if text[0] == "|":
            message = (
                "No step takes a table. Write a step for each row, or put 'Examples:' above it "
                "to run the scenario once for each."
            )
            while self._line(last + 1).startswith("|"):
                last += 1
        else:
            message = "No step takes a block of text. Move it to the entry's description."
            for end in range(index + 1, len(self.texts)):
                if _HEADING.match(self.texts[end]):
                    break
                if self.texts[end].startswith(text[:3]):
                    last = end
                    break
        self._put(index, "", message)
        self.lines[index : last + 1] = [""] * (last + 1 - index)
        self.passed = last

    def _among_examples(self, index: int) -> None:
        text = self.texts[index]
        if _RULED_ROW.fullmatch(text):
            self._put(index, "", "Gherkin takes a row of dashes for values. Remove it.")
        elif text[0] == "|":
            fault = None if text.endswith("|") else "A row of a table ends with '|'."
            self._put(index, text + " |" * bool(fault), fault)
            self.has_body = True
        elif self.has_body or _STEP.match(text):
            self._put(index, "", "Only rows that start with '|' go under 'Examples:'.")
