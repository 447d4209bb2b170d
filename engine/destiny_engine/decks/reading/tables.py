"""Rows copied or saved from a spreadsheet."""

import csv
import io
import re
from dataclasses import dataclass
from typing import Self

from destiny_engine.decks.reading.listing import Doubt
from destiny_engine.decks.reading.problems import quoted
from destiny_engine.facts import title_key

_DELIMITERS = "\t|;,"
_COLUMNS = {
    "count": "count qty quantity copies amount x n",
    "title": "card cards name title cardname cardtitle",
    "subtitle": "subtitle",
    "set": "set setcode setname expansion",
    "number": "number no num position cardnumber collectornumber ref code id",
    "elite": "elite",
    "dice": "dice",
    "type": "type cardtype section zone",
}
_COLUMN_CALLED = {word: column for column, words in _COLUMNS.items() for word in words.split()}
_COUNT = re.compile(r"x? ?\d+(?:\.0+)? ?x?", re.IGNORECASE)
_NO = ("", "no", "n", "false", "0")


def cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter), [])]


def without_cells(line: str) -> str:
    """A row that has no header as plain words, with commas between its cells."""
    if not any(mark in line for mark in '\t|"'):
        return line.strip(",; ")
    delimiter = next((each for each in _DELIMITERS if each in line), ",")
    return ", ".join(filter(None, cells(line, delimiter)))


@dataclass(frozen=True)
class Table:
    delimiter: str
    columns: tuple[str, ...]
    """What each holds, or nothing if it is of no use."""

    @classmethod
    def headed(cls, line: str) -> Self | None:
        """The table that this line is the header of."""
        for delimiter in _DELIMITERS:
            if delimiter in line:
                found = cells(line, delimiter)
                columns = [_COLUMN_CALLED.get(title_key(cell), "") for cell in found]
                # `#` and `Number` are counts unless they have a set to go with.
                either = "count" if {"set", "count"}.isdisjoint(columns) else "number"
                for at, cell in enumerate(found):
                    if cell.lower() in ("#", "number", "no", "no.", "num"):
                        columns[at] = "count" if at == 0 and "count" not in columns else either
                worded = not any(cell[:1].isdigit() for cell in found)
                if "title" in columns and worded and sum(map(bool, found)) > 1:
                    return cls(delimiter, tuple(columns))
        return None

    def read(self, line: str) -> tuple[str, str] | None:
        """A row's type or section and its card as a person would type it, if it fits the table.

        Raises `Doubt` if its count is not a number.
        """
        found = cells(line, self.delimiter)
        if len(found) < 2 or any(found[len(self.columns) :]):
            return None
        row = dict(reversed(list(zip(self.columns, found, strict=False))))
        count, number, dice = (row.get(each, "") for each in ("count", "number", "dice"))
        place = f"{row.get('set', '')} {number.removesuffix('.0')}".strip()
        if not (row.get("title") or place):
            return None
        if count and not _COUNT.fullmatch(count):
            raise Doubt(f"The count {quoted(count)} is not a whole number.")
        kind = row.get("type", "")
        words = [
            count and f"{count.strip('xX ')}x",
            "" if row.get("elite", "").lower() in _NO else "elite",
            row.get("title", ""),
            row.get("subtitle", ""),
            place and (f"(#{place})" if place.isdecimal() and len(place) < 5 else f"({place})"),
            f"({dice} dice)" if dice.isdecimal() and dice != "0" else "",
        ]
        return kind, " ".join(filter(None, words))

    def row(self, kind: str, card: str) -> str:
        """A row that says all in the title's cell."""
        said = {"title": card, "type": kind}
        out = io.StringIO()
        row = [said.pop(column, "") for column in self.columns]
        csv.writer(out, delimiter=self.delimiter, lineterminator="").writerow(row)
        return out.getvalue()
