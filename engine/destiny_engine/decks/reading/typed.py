"""Lists that are lines of text: typed by hand, or the databases' download."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from destiny_engine.decks.formats import find_format
from destiny_engine.decks.reading import (
    headings,
    limits,
    meaning,
    mentions,
    names,
    openings,
    tables,
)
from destiny_engine.decks.reading.headings import Heading
from destiny_engine.decks.reading.lines import Line, lines_of
from destiny_engine.decks.reading.listing import Copies, Doubt, Listing
from destiny_engine.decks.reading.problems import Candidate, Problem, one_line, quoted
from destiny_engine.facts import title_key

_NAME_LABELS = ("name", "deckname", "title", "decktitle")
_REMARK_LABELS = (
    "affiliation", "author", "by", "color", "colors", "colour", "colours", "comment", "date",
    "description", "discord", "email", "faction", "factions", "link", "location", "note", "notes",
    "phone", "player", "playername", "points", "sets", "source", "store", "table", "total",
    "totalcards", "totalpoints", "tournament", "url", "username", "venue", "version",
)  # fmt: skip

_NOTHING = ("none", "na", "no", "nil")

_COMMENT = re.compile(r"(?:^|\s)(?://|#(?!\s?\d+[a-dA-D]?\b(?:[)\]]|$| \(| x\d)))")
_MARKUP = re.compile(
    r"\*\*|`|_(?=\()|(?<=\))_|</?[biu]>|\[/?(?:b|i|u|url)(?:=[^\]]*)?\]"
    r"|\[([^\[\]]*)\]\(https?://[^)]*\)"
)
_CELL_ERROR = re.compile(r"#(?:N/A|[A-Z/0]+[!?])")
_BULLET = re.compile(r"^(?:(?:[-+](?!\d)|[*>\u2022\u00b7\u25e6\u25aa\u25cf\u2023]) ?|\[[ x]\] )+")
_ORDINAL = re.compile(r"(\d{1,3})[.)] ")
_FRAMED = re.compile(r"##+ .*|[=~_*<-]{2}.*[=~_*>-]{2}|\[.*\]|.*:")
_HEADED = re.compile(r"##.*|==.*==|.*:")
"""Frames that nobody puts around a card, however like a title the words are."""
_LABELLED = re.compile(r"([^:]+?)(?::| - )(.*)")
_BETWEEN_CARDS = re.compile(r"[/;]| [+&] ")


def read(text: str) -> Iterator[Listing]:
    """One list, unless the text is several downloads one after another."""
    lines: list[Line] = []
    worded: list[Line] = []
    summary: Sequence[Line] = ()
    for line in lines_of(text):
        if len(line.written) > limits.LINE_LENGTH:
            message = f"The line is longer than {limits.LINE_LENGTH} characters."
            yield Listing.refused(line.number, message)
            return
        if len(lines) == limits.LINES:
            yield Listing.refused(line.number, f"The list has more than {limits.LINES} lines.")
            return
        lines.append(line)
        if line.has_words:
            worded.append(line)
            if found := openings.download_summary(worded):
                if summary:
                    start = lines.index(found[0])
                    yield _Reader(lines[:start]).read_download(summary)
                    lines = lines[start:]
                summary, worded = found, []
    yield _Reader(lines).read_download(summary) if summary else _read_typed(lines)


def _read_typed(lines: list[Line]) -> Listing:
    """People name a list after its team or its best card, so only the rest can tell if they did."""
    first = next((line for line in lines if line.has_words), None)
    listing = _Reader(lines).read()
    if not first or listing.name:
        return listing
    reader = _Reader([line for line in lines if line is not first])
    reader.listing.line, reader.listing.name = listing.line, _as_name(first)
    rest = reader.read()
    if openings.is_name(first, rest):
        return rest
    if openings.may_be_name(first, rest):
        reader.ask_if_name(first)
        return rest
    return listing


class _Reader:
    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.listing = Listing(next((line.number for line in lines if line.plain.strip()), 1))
        self.heading = Heading()
        self.table: tables.Table | None = None
        self.entries = 0
        self.entries_above_heading = 0
        self.ordinal = 0
        self.is_download = False

    def read_download(self, summary: Sequence[Line]) -> Listing:
        self.is_download = True
        self.listing.name = one_line(summary[0].written) or None
        self.lines = [line for line in self.lines if line not in summary]
        return self.read()

    def read(self) -> Listing:
        for line in self.lines:
            self._read_line(line)
            if self.entries > limits.ENTRIES:
                return Listing.too_long(line.number)
        return self.listing.finished()

    def _read_line(self, line: Line) -> None:
        text = line.plain.strip()
        if not text.strip(",;\t"):
            # A gap ends what a heading says of types: the next cards may just lack their own.
            if self.entries > self.entries_above_heading:
                self.heading = replace(self.heading, types=())
        elif not line.has_words or self._read_label(line) or title_key(text) == "noplot":
            pass
        elif find_format(text):
            self._read_format(line, text)
        elif table := tables.Table.headed(line.plain):
            self.table = table
        elif text.startswith(("#", "//")) and not (self.table and _CELL_ERROR.match(text)):
            self._read_comment(line, text)
        elif not (self.table and self._read_row(line, self.table)):
            self._read_words(line, text)

    def _read_label(self, line: Line) -> bool:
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

    def _read_format(self, line: Line, words: str) -> None:
        if title_key(words) in ("", *_NOTHING):
            return
        if not (found := find_format(words)):
            self.listing.doubt_format(line.number, line.written, words)
        elif self.listing.format not in (None, found.name):
            self._report(line, "The list has already named another format.")
        else:
            self.listing.format = found.name

    def _read_comment(self, line: Line, text: str) -> None:
        """A comment may be a Markdown heading."""
        words = text.lstrip("#/ ")
        if heading := headings.known(words):
            self._start(heading)
        elif text.startswith("##") and words:
            self._read_words(line, f"## {words}")

    def _read_row(self, line: Line, table: tables.Table) -> bool:
        """Reads a row of the table, if it is one."""
        try:
            row = table.read(line.plain)
        except Doubt as doubt:
            self._report(line, doubt.message)
            return True
        if row and title_key(mentions.parse(row[1]).words) != "total":
            kind, words = row
            heading = (headings.known(kind) if kind else None) or self.heading
            self._read_cards(line, _split(words), heading, lambda card: table.row(kind, card))
        return bool(row)

    def _read_words(self, line: Line, text: str) -> None:
        framed = bool(_FRAMED.fullmatch(text))
        text = _MARKUP.sub(r"\1", _COMMENT.split(text.removeprefix("## "))[0])
        text = tables.without_cells(_BULLET.sub("", text).strip())
        lead = ""
        if ordinal := _ORDINAL.match(text):
            lead, text = ordinal[0], text[ordinal.end() :]
            number, before = int(ordinal[1]), self.ordinal
            self.ordinal = number
            mention = mentions.parse(text)
            if number not in (1, before + 1) and mention.count is mention.figure is None:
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

    def _read_labelled_cards(self, line: Line, text: str) -> bool:
        """Reads a line such as `Characters: eRey / eFinn`, if it is one."""
        found = _LABELLED.fullmatch(text)
        if not found or not title_key(found[2]):
            return False
        label, rest = found[1], found[2].strip()
        heading = headings.known(label)
        parts = [each for part in _split(rest) for each in _split_at_commas(part)]
        # An entry form opens with such lines as `Event: Worlds`.
        if (
            title_key(label) == "event"
            and not self.entries
            and not any(map(_is_meant_for_card, parts))
        ):
            return True
        if ":" not in text and not (heading and heading.types):
            return False
        if not heading and (_is_like_card(label) or not any(map(_is_card, parts))):
            return False
        if title_key(label) in ("deck", "decklist") and self._may_name(parts):
            self.listing.name = one_line(re.split(":| - ", line.written, maxsplit=1)[-1])
        elif title_key(rest) not in _NOTHING:
            heading = heading or replace(self.heading, types=())
            self._read_cards(line, parts, heading, lambda cards: f"{label}: {cards}")
        return True

    def _read_unknown(self, line: Line, text: str, lead: str, stands_out: bool) -> None:
        """A line that is not one known card: several, a name, a heading, or a mistake."""
        parts = _split(text)
        words, has_total = headings.without_tally(text)
        bare = words if has_total or text.endswith(":") else text
        is_headed = _HEADED.fullmatch(line.plain) and not any(map(_is_meant_for_card, parts))
        if self.is_download and line.underlined and not mentions.parse(text).is_marked:
            self._start(Heading())
        elif not text.endswith(":") and self._may_name(_split(words) if has_total else parts):
            self.listing.name = _as_name(line)
        elif is_headed or ((stands_out or has_total) and not _is_like_card(bare)):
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
        self, line: Line, parts: list[str], heading: Heading, as_line: Callable[[str], str]
    ) -> None:
        at_top = not self.entries and self.listing.name is None and self.heading == Heading()
        for at, part in enumerate(parts):
            self.entries += 1
            mention = mentions.parse(part)
            try:
                copies = meaning.resolve(mention, heading.types)
            except Doubt as doubt:
                message = doubt.message
                if at_top and not (mention.is_known or mention.count or mention.number):
                    message += " If this is the list's name, put 'Name:' before it."
                elif not (mention.is_known or mention.is_marked):
                    message += " If this is a remark or a heading, put '#' before it."
                offers = []
                for each in doubt.options:
                    mended = each.written(mark=" (set aside)" * mention.aside)
                    whole = " / ".join([*parts[:at], mended, *parts[at + 1 :]])
                    offers.append(_offer(each, as_line(whole)))
                self._report(line, message, offers)
            else:
                self.listing.add(copies, aside=heading.aside or mention.aside)
                if heading is self.heading and copies.card.type not in heading.types:
                    self.heading = replace(heading, types=())

    def _ask_if_count(self, line: Line, number: int, text: str) -> None:
        self.entries += 1
        options = [*self._options(f"{number}x {text}"), *self._options(text)]
        message = f"{number} may be a count or a place in a numbered list."
        self._report(line, message, [_offer(each, each.written()) for each in options])

    def ask_if_name(self, line: Line) -> None:
        text = line.plain.strip()
        message = f"{quoted(text)} may be a card or the list's name. Put 'Name:' before a name."
        offers = [_offer(each, each.written(always_count=True)) for each in self._options(text)]
        self.listing.problems.insert(0, Problem(line.number, line.written, message, tuple(offers)))

    def _ask_if_heading(self, line: Line, text: str) -> None:
        message = f"{quoted(text)} may be a card or a heading. Put '//' before a heading."
        self._report(line, message, [_offer(each, each.written()) for each in self._options(text)])

    def _options(self, text: str) -> tuple[Copies, ...]:
        try:
            return (meaning.resolve(mentions.parse(text), self.heading.types),)
        except Doubt as doubt:
            return doubt.options

    def _report(self, line: Line, message: str, offers: list[Candidate] | None = None) -> None:
        problem = Problem(line.number, line.written, message, tuple(offers or ()))
        self.listing.problems.append(problem)


def _offer(copies: Copies, replacement: str) -> Candidate:
    return Candidate(copies.card.ref, replacement, copies.written())


def _as_name(line: Line) -> str | None:
    return one_line(line.written).strip("#*=,; ") or None


def _split(text: str) -> list[str]:
    if _is_card(text):
        return [text]
    parts = [part.strip() for part in _BETWEEN_CARDS.split(text) if title_key(part)] or [text]
    # A comma more often leads to a subtitle, so it parts only what are plainly cards.
    pieces = [piece for part in parts for piece in _split_at_commas(part)]
    said = map(mentions.parse, pieces[1:])
    return pieces if all(each.words and (each.count or each.elite) for each in said) else parts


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


def _is_meant_for_card(text: str) -> bool:
    mention = mentions.parse(text)
    return mention.is_known or mention.is_marked


def _is_like_card(text: str) -> bool:
    return _is_meant_for_card(text) or names.is_near(mentions.parse(text).words)
