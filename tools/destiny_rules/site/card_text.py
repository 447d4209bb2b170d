"""The printed words of cards, from a publisher's own copy of the community database."""

import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import Path

from destiny_engine import catalogue
from destiny_engine.decoding import NotText, decode
from destiny_engine.facts import title_key
from destiny_steps.faults import Fault

MOST_BYTES = 20_000_000
LONGEST_TEXT = 5_000

_SHAPE = 'Give the database\'s list of cards, as in [{"code": "01001", "text": "..."}].'
_BETWEEN_CARDS = re.compile(r"[\s,]*")
_ITEM = re.compile(r"<li\b[^<>]*>", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:br|hr|p|div|ul|ol|li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>", re.IGNORECASE)
_UNPRINTABLE = re.compile("[\0-\x08\x0e-\x1f\x7f\ud800-\udfff]")


class BadCardText(Exception):
    def __init__(self, file: Path, line: int, message: str) -> None:
        super().__init__(str(Fault(str(file), line, message)))


@dataclass
class CardText:
    texts: dict[str, str] = field(default_factory=dict)
    """Plain lines by ref. A card that has no words is not here."""
    matched: int = 0
    lacking: int = 0
    """How many of the catalogue's printings the file does not have."""
    passed_over: list[Fault] = field(default_factory=list)


def read_card_text(file: Path) -> CardText:
    """From the database's array of cards, or a card on each line. Raises `BadCardText`."""
    cards = {
        code: card for card in catalogue.cards() if (code := catalogue.database_code(card.ref))
    }
    found: dict[str, tuple[int, str]] = {}
    passed_over = []
    for line, record in _records(file):
        code, name, text = _fields(record, file, line)
        card = cards.get(code)
        if card is None:
            passed_over.append(Fault(str(file), line, f"No card here has the code {code!r}."))
        elif name and not _is_alike(name, card.title):
            # Another database may have given the number to another set.
            passed_over.append(Fault(str(file), line, f"{code} is {card} here, not {name!r}."))
        elif (first := found.setdefault(card.ref, (line, text)))[1] != text:
            raise BadCardText(file, line, f"{code} has other text on line {first[0]}. Keep one.")
    texts = {ref: text for ref, (_, text) in found.items() if text}
    if not texts:
        raise BadCardText(file, 1, f"The file has the text of no card that is known here. {_SHAPE}")
    return CardText(texts, len(found), len(cards) - len(found), passed_over)


def plain_lines(markup: str) -> str:
    """Symbols stay as the database spells them, such as `[melee]`."""
    text = _TAG.sub("", _BREAK.sub("\n", _ITEM.sub("\n• ", markup)))
    # The database has some of its bullets in the wrong encoding.
    text = _UNPRINTABLE.sub("", html.unescape(text)).replace("â€¢", "•")
    return "\n".join(" ".join(words) for line in text.splitlines() if (words := line.split()))


def _text_of(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            data = opened.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise BadCardText(file, 1, f"The file is over {MOST_BYTES // 1_000_000} MB. {_SHAPE}")
        return re.sub(r"\r\n?", "\n", decode(data))
    except OSError as error:
        raise BadCardText(file, 1, f"The file cannot be read: {error.strerror}.") from None
    except NotText as error:
        raise BadCardText(file, error.line, str(error)) from None


def _records(file: Path) -> Iterator[tuple[int, object]]:
    """Each with the line on which it starts."""
    text, decoder = _text_of(file), json.JSONDecoder()
    at, end, line = 0, len(text.rstrip()), 1
    try:
        if text.lstrip().startswith("["):
            json.loads(text)
            at, end = text.index("[") + 1, end - 1
        counted = 0
        while (gap := _BETWEEN_CARDS.match(text, at)) and (start := gap.end()) < end:
            line, counted = line + text.count("\n", counted, start), start
            record, at = decoder.raw_decode(text, start)
            yield line, record
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        message = f"This is not JSON, or is cut short: {cause}. {_SHAPE}"
        raise BadCardText(file, error.lineno, message) from None
    except (RecursionError, ValueError):
        raise BadCardText(file, line, f"This JSON is too deep or too long. {_SHAPE}") from None


def _fields(record: object, file: Path, line: int) -> tuple[str, str, str]:
    """A card's code, name and plain text."""
    if not isinstance(record, dict) or type(record.get("code")) not in (str, int):
        raise BadCardText(file, line, f'This is not a card with a "code". {_SHAPE}')
    # A code that has been through a spreadsheet has lost its first zero.
    code = str(record["code"]).strip().upper().zfill(5)[:20]
    text = "" if record.get("text") is None else record["text"]
    if not isinstance(text, str) or len(text) > LONGEST_TEXT:
        wanted = f"a string of at most {LONGEST_TEXT:,} characters"
        raise BadCardText(file, line, f'The "text" of {code!r} must be {wanted}.')
    return code, str(record.get("name") or "")[:100], plain_lines(text)


def _is_alike(name: str, title: str) -> bool:
    """The database misspells a few titles."""
    return SequenceMatcher(None, title_key(name), title_key(title)).ratio() > 0.7
