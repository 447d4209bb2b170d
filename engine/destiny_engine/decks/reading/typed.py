"""Lists that are lines of text: typed by hand, or the databases' download."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace

from destiny_engine.decks.formats import find_format, formats
from destiny_engine.decks.reading import headings, limits, meaning, mentions, names, tables
from destiny_engine.decks.reading.headings import Heading
from destiny_engine.decks.reading.listing import Copies, Doubt, Listing
from destiny_engine.decks.reading.problems import LINE_END, Candidate, Problem, one_line, quoted
from destiny_engine.facts import AFFILIATIONS, title_key

_NAME_LABELS = ("name", "deckname", "title", "decktitle")
_REMARK_LABELS = (
    "affiliation", "author", "by", "color", "colors", "colour", "colours", "comment", "date",
    "description", "faction", "factions", "link", "note", "notes", "player", "points", "sets",
    "source", "total", "totalcards", "totalpoints", "url", "version",
)  # fmt: skip

_PLAIN = str.maketrans(
    {"\u00d7": "x", "\u2013": "-", "\u2014": "-", "\u201c": '"', "\u201d": '"', "\u00af": "-"}
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\u00ad", "")
)
_RULE = re.compile(r"[-=_*~+|: \u2500\u2550]{2,}")
_SKIPPED = re.compile(r"(?:```|~~~)[\w ]*|https?://\S+|sep=.")
_COMMENT = re.compile(r"(?:^|\s)(?://|#(?!\s?\d+[a-dA-D]?\b(?:[)\]]|$| \(| x\d)))")
_MARKUP = re.compile(r"\*\*|`|\[/?(?:b|i|u|url)(?:=[^\]]*)?\]|(?<=\])\(https?://[^)]*\)")
_BULLET = re.compile(r"^(?:(?:[-+](?!\d)|[*>\u2022\u00b7\u25e6\u25aa\u25cf\u2023]) ?|\[[ x]\] )+")
_ORDINAL = re.compile(r"(\d{1,3})[.)] ")
_FRAMED = re.compile(r"##+ .*|[=~_*<-]{2}.*[=~_*>-]{2}|\[.*\]|.*:")
_LABELLED = re.compile(r"([^:]+):(.*)")
_BETWEEN_CARDS = re.compile(r"[/;]| [+&] ")


@dataclass(frozen=True)
class _Line:
    number: int
    written: str
    plain: str
    """With ordinary spaces and punctuation. Tabs are kept."""
    underlined: bool


def read(text: str) -> Listing:
    written = LINE_END.split(text.rstrip(), limits.LINES)
    if len(written) > limits.LINES:
        return Listing.refused(len(written), f"The list has more than {limits.LINES} lines.")
    for number, line in enumerate(written, 1):
        if len(line) > limits.LINE_LENGTH:
            message = f"The line is longer than {limits.LINE_LENGTH} characters."
            return Listing.refused(number, message)
    plain = [*map(_plain, written), ""]
    lines = [
        _Line(at + 1, line.strip(), plain[at], bool(_RULE.fullmatch(plain[at + 1].strip())))
        for at, line in enumerate(written)
    ]
    return _Reader(lines).read()


def _plain(line: str) -> str:
    line = line.translate(_PLAIN)
    if line.isascii() and line.isprintable() and "  " not in line:
        return line.strip()
    line = unicodedata.normalize("NFKC", line)[: limits.LINE_LENGTH]
    return "\t".join(map(one_line, line.split("\t")))


class _Reader:
    def __init__(self, lines: list[_Line]) -> None:
        self.lines = lines
        self.listing = Listing(next((line.number for line in lines if line.plain.strip()), 1))
        self.heading = Heading()
        self.table: tables.Table | None = None
        self.entries = 0
        self.entries_above_heading = 0
        self.ordinal = 0
        self.is_download = False

    def read(self) -> Listing:
        summary = _download_summary(self.lines)
        if summary:
            self.is_download = True
            self.listing.name = one_line(summary[0].written) or None
        skipped = {line.number for line in summary}
        for line in self.lines:
            if line.number not in skipped:
                self._read_line(line)
            if self.entries > limits.ENTRIES:
                return Listing.too_long(line.number)
        return self.listing.finished()

    def _read_line(self, line: _Line) -> None:
        text = line.plain.strip()
        if not text.strip(",;\t"):
            # A gap ends what a heading says of types: the next cards may just lack their own.
            if self.entries > self.entries_above_heading:
                self.heading = replace(self.heading, types=())
        elif _RULE.fullmatch(text) or _SKIPPED.fullmatch(text) or self._read_label(line):
            pass
        elif table := tables.Table.headed(line.plain):
            self.table = table
        elif text.startswith(("#", "//")):
            self._read_comment(line, text)
        elif self.table and (row := self.table.read(line.plain)):
            self._read_row(line, self.table, *row)
        else:
            self._read_words(line, text)

    def _read_label(self, line: _Line) -> bool:
        """Reads a line such as `Format: ARH Standard`, if it is one."""
        found = re.match(r"([^:\t]+)[:\t](.*)", line.plain)
        label = title_key(found[1]) if found else ""
        if not found or (label in _NAME_LABELS and ":" not in line.written):
            return False
        if label in _NAME_LABELS:
            name = line.written.partition(":")[2]
            self.listing.name = one_line(name.removeprefix("**")) or None
        elif label == "format":
            self._read_format(line, _COMMENT.split(found[2])[0].strip(" \t*,;"))
        return label in (*_NAME_LABELS, "format", *_REMARK_LABELS)

    def _read_format(self, line: _Line, words: str) -> None:
        found = find_format(words)
        if not found:
            known = ", ".join(each.title for each in formats().values())
            self._report(line, f"No format is called {quoted(words)}. The formats are {known}.")
        elif self.listing.format not in (None, found.name):
            self._report(line, "The list has already named another format.")
        else:
            self.listing.format = found.name

    def _read_comment(self, line: _Line, text: str) -> None:
        """A comment may be a Markdown heading."""
        words = text.lstrip("#/ ")
        if heading := headings.known(words):
            self._start(heading)
        elif text.startswith("##") and words:
            self._read_words(line, f"## {words}")

    def _read_row(self, line: _Line, table: tables.Table, kind: str, words: str) -> None:
        heading = (headings.known(kind) if kind else None) or self.heading
        if title_key(mentions.parse(words).words) != "total":
            self._read_cards(line, _split(words), heading, lambda card: table.row(kind, card))

    def _read_words(self, line: _Line, text: str) -> None:
        framed = bool(_FRAMED.fullmatch(text))
        text = _MARKUP.sub("", _COMMENT.split(text.removeprefix("## "))[0])
        text = tables.without_cells(_BULLET.sub("", text).strip())
        lead = ""
        if ordinal := _ORDINAL.match(text):
            lead, text = ordinal[0], text[ordinal.end() :]
            number, before = int(ordinal[1]), self.ordinal
            self.ordinal = number
            if number not in (1, before + 1) and mentions.parse(text).count is None:
                self._ask_if_count(line, number, text)
                return
        if not title_key(text):
            return
        if mentions.parse(text).is_known:
            if text.endswith(":") or line.plain.startswith("##"):
                self._ask_if_heading(line, text)
            else:
                self._read_cards(line, [text], self.heading, lambda card: lead + card)
        elif heading := headings.known(text):
            self._start(heading)
        elif not self._read_labelled_cards(line, text):
            self._read_unknown(line, text, lead, framed or line.underlined)

    def _read_labelled_cards(self, line: _Line, text: str) -> bool:
        """Reads a line such as `Characters: eRey / eFinn`, if it is one."""
        found = _LABELLED.fullmatch(text)
        if not found or not title_key(found[2]):
            return False
        label, rest = found[1], found[2].strip()
        heading = headings.known(label)
        parts = [each for part in _split(rest) for each in _split_at_commas(part)]
        if not heading and (_is_like_card(label) or not any(map(_is_card, parts))):
            return False
        if title_key(label) in ("deck", "decklist") and self._may_name(parts):
            self.listing.name = one_line(line.written.partition(":")[2])
        elif title_key(rest) != "none":
            heading = heading or replace(self.heading, types=())
            self._read_cards(line, parts, heading, lambda cards: f"{label}: {cards}")
        return True

    def _read_unknown(self, line: _Line, text: str, lead: str, stands_out: bool) -> None:
        """A line that is not one known card: several, a name, a heading, or a mistake."""
        parts = _split(text)
        words, has_total = headings.without_tally(text)
        if self.is_download and line.underlined and not mentions.parse(text).is_marked:
            self._start(Heading())
        elif not text.endswith(":") and self._may_name(_split(words) if has_total else parts):
            self.listing.name = one_line(line.written).strip("#*=,; ") or None
        elif (stands_out or has_total) and not _is_like_card(
            words if has_total or text.endswith(":") else text
        ):
            self._start(Heading())
        else:
            self._read_cards(line, parts, self.heading, lambda cards: lead + cards)

    def _may_name(self, parts: list[str]) -> bool:
        first = not self.entries and self.listing.name is None and self.heading == Heading()
        return first and not any(map(_is_like_card, parts))

    def _start(self, heading: Heading) -> None:
        self.heading = heading
        self.entries_above_heading = self.entries

    def _read_cards(
        self, line: _Line, parts: list[str], heading: Heading, as_line: Callable[[str], str]
    ) -> None:
        at_top = not self.entries and self.listing.name is None and heading == Heading()
        for at, part in enumerate(parts):
            self.entries += 1
            mention = mentions.parse(part)
            try:
                copies = meaning.resolve(mention, heading.types)
            except Doubt as doubt:
                message = doubt.message
                if not (mention.is_known or mention.is_marked):
                    message += (
                        " If this is the list's name, put 'Name:' before it."
                        if at_top
                        else " If this is a remark or a heading, put '#' before it."
                    )
                offers = [
                    _offer(
                        each, as_line(" / ".join([*parts[:at], each.written(), *parts[at + 1 :]]))
                    )
                    for each in doubt.options
                ]
                self._report(line, message, offers)
            else:
                self.listing.add(copies, aside=heading.aside)
                if heading is self.heading and copies.card.type not in heading.types:
                    self.heading = replace(heading, types=())

    def _ask_if_count(self, line: _Line, number: int, text: str) -> None:
        self.entries += 1
        options = [*self._options(f"{number}x {text}"), *self._options(text)]
        message = f"{number} may be a count or a place in a numbered list."
        self._report(line, message, [_offer(each, each.written()) for each in options])

    def _ask_if_heading(self, line: _Line, text: str) -> None:
        message = f"{quoted(text)} may be a card or a heading. Put '//' before a heading."
        self._report(line, message, [_offer(each, each.written()) for each in self._options(text)])

    def _options(self, text: str) -> tuple[Copies, ...]:
        try:
            return (meaning.resolve(mentions.parse(text), self.heading.types),)
        except Doubt as doubt:
            return doubt.options

    def _report(self, line: _Line, message: str, offers: list[Candidate] | None = None) -> None:
        problem = Problem(line.number, line.written, message, tuple(offers or ()))
        self.listing.problems.append(problem)


def _offer(copies: Copies, replacement: str) -> Candidate:
    return Candidate(copies.card.ref, replacement, copies.written())


def _download_summary(lines: list[_Line]) -> list[_Line]:
    """A download's name, affiliation, factions and sets, in any language, if it starts with them.

    They are known by their place, since the name and the factions may be titles of cards.
    """
    filled = [line for line in lines if line.plain.strip() and not _SKIPPED.fullmatch(line.plain)]
    for at in range(2, min(8, len(filled) - 3)):
        sets, heading, _, card = filled[at : at + 4]
        if ":" in sets.plain and heading.underlined and card.plain.endswith(")"):
            # A deck of gray cards has no line of factions.
            length = 2 if at == 2 or title_key(filled[at - 1].plain) in AFFILIATIONS else 3
            summary = filled[at - length : at + 1]
            rest = [mentions.parse(line.plain) for line in summary[1:-1]]
            ends_in_set = any(
                names.set_called(" ".join(sets.plain.split()[-words:])) for words in range(1, 5)
            )
            if ends_in_set and not any(each.is_marked for each in rest):
                return summary
    return []


def _split(text: str) -> list[str]:
    if _is_card(text):
        return [text]
    return [part.strip() for part in _BETWEEN_CARDS.split(text) if title_key(part)] or [text]


def _split_at_commas(text: str) -> list[str]:
    """Keeps together what makes one card, such as a title and its subtitle."""
    pieces, parts = [piece for piece in text.split(",") if title_key(piece)], []
    while pieces:
        taken = next((n for n in (3, 2) if _is_card(",".join(pieces[:n]).strip())), 1)
        parts.append(",".join(pieces[:taken]).strip())
        del pieces[:taken]
    return parts or [text]


def _is_card(text: str) -> bool:
    return mentions.parse(text).is_known


def _is_like_card(text: str) -> bool:
    mention = mentions.parse(text)
    return mention.is_known or mention.is_marked or names.is_near(mention.words)
