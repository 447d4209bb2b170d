"""The slots that sentences are made of: how each is written, and what it is read as."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, get_args

from destiny_engine import facts
from destiny_engine.facts import Side
from destiny_engine.terms import ORDINALS, ListReason
from destiny_steps.faults import StepError
from destiny_steps.language.titles import Mention
from destiny_steps.limits import LARGEST_NUMBER

if TYPE_CHECKING:
    from destiny_engine.protocol.messages import Atom, MoveKind

RULE_SOURCES = ("limit", "uniqueness", "upkeep", "mulligan", "battlefield")
CHOSEN_WORDS = (*facts.SYMBOLS, *facts.COLORS, *facts.SUBTYPES, *facts.CARD_TYPES, "top", "bottom")
TRAIT_WORDS = (
    *facts.COLORS, *facts.AFFILIATIONS, *facts.CARD_TYPES, *facts.SUBTYPES, "unique", "non-unique",
    "elite", "non-elite", "diceless", *facts.RARITIES,
)  # fmt: skip
STATES = (
    "in play", "set aside", "defeated", "ready", "exhausted", "detected", "flipped", "face down",
    "out of the game", "on its card", "on their cards", "on their card",
)  # fmt: skip
REASONS: tuple[ListReason, ...] = get_args(ListReason)
SMALL_WORDS = (
    "not", "only", "also", "power", "remaining", "cannot", "can/cannot", "has/does not have",
    "titled/subtitled", "could not have", "apart from its size",
)  # fmt: skip
"""Slots that take only their own name, for a sentence that must know whether it was written."""


@dataclass(frozen=True)
class Name:
    """A card or die as a step names it."""

    mention: Mention
    is_die: bool = False
    player: int | None = None
    ordinal: int | None = None
    dice: int = 1
    """How many dice the card is taken with."""
    copies: int = 1

    def one_by_one(self, mover: int | None = None) -> list[Name]:
        """`3 copies of Dodge` are the first, the second and the third."""
        if self.copies == 1:
            return [self]
        one = replace(self, copies=1, player=self.player or mover)
        return [replace(one, ordinal=place + 1) for place in range(self.copies)]


@dataclass(frozen=True)
class AbilityName:
    source: Name | str
    """A card or die, or one of the rules that ask for choices."""
    keyword: str | None = None


@dataclass(frozen=True)
class Replacement:
    upgrade: Name


@dataclass(frozen=True)
class MoveName:
    """A move as far as its first choice."""

    kind: MoveKind
    subject: Name | None
    """The card or die that it begins with."""
    host: Name | None
    replacing: Name | None
    symbol: str | None
    power: bool
    number: int


Chosen: TypeAlias = "Name | Replacement | Atom"
"""One thing chosen. What needs no looking up is already in the protocol's form."""
Reader = Callable[[str, Sequence[Mention]], object]


class Slot(NamedTuple):
    regex: str
    """What it takes, in a step whose titles are marked."""
    read: Reader


def either(words: Sequence[str]) -> str:
    longest_first = "|".join(sorted(dict.fromkeys(words), key=len, reverse=True))
    return f"(?:{longest_first})".replace("twilek", "twi'?lek")


def _list_of(item: str) -> str:
    return f"{item}(?:(?:,? and |, ){item})*"


def _items(text: str) -> list[str]:
    return re.split(",? and |, ", text)


def _number(text: str) -> int:
    if len(text) > 6 or abs(int(text)) > LARGEST_NUMBER:
        raise StepError(f"{text[:20]} is too large: numbers go up to {LARGEST_NUMBER}.")
    return int(text)


_PLAYER = r"player \d"
_PLACE = rf"(?:{either(ORDINALS)}|[1-9]\d{{0,2}}(?:st|nd|rd|th))"
_CARD = rf"(?:{_PLAYER}'s )?(?:the )?(?:{_PLACE} )?(?:elite |three-dice )?<\d+>"
_DIE = f"{_CARD} die"
_COPIES = rf"(?:\d+ cop(?:y|ies) of )?{_CARD}"
_SPARES = r"(?:an?|\d+) <\d+> di(?:c?e)"
_THING = f"{_CARD}(?: die)?"
_VALUED = either([each for each in facts.SYMBOLS if each not in facts.VALUELESS])
_FACE = rf"\+?(?:\d\d?|x) {_VALUED}s?|\+\d\d?|(?:a )?(?:special|blank)"
_SIDE = rf"(?:{_FACE})(?: costing \d\d?(?: indirect)?)?"
_OPTION = f"the {either(ORDINALS)} option"
# No item of a list may match in two ways, or a list that fails would take exponential time.
_WORD = either([each for each in CHOSEN_WORDS if each not in facts.VALUELESS])
_CHOSEN = rf"(?:replacing {_CARD}|{_OPTION}|{_THING}|{_PLAYER}|{_SIDE}|\d+|{_WORD})"
_CHOICE = f"(?:nothing|{_list_of(_CHOSEN)})"
_ABILITY = (
    rf"(?:(?:{either(facts.KEYWORDS)}|the shields) on )?{_THING}|(?:the )?{either(RULE_SOURCES)}"
)
_TOKENS = r"(?:\d+|no) (?:damage|shields?|resources?|charm tokens?)"
_MOVES: dict[MoveKind, str] = {
    "play": f"play {_CARD}(?: on {_CARD})?(?:,? replacing {_CARD})?",
    "activate": f"activate {_CARD}",
    "resolve": f"resolve {_DIE}(?: as {either(facts.SYMBOLS)})?",
    "reroll": f"discard {_CARD} to reroll",
    "action": f"take the(?: {either(ORDINALS)})?(?: power)? action on {_CARD}",
    "claim": "claim the battlefield",
    "pass": "pass",
    "decline": "decline an extra action",
}
_MOVE = f"(?:{'|'.join(_MOVES.values())})"


def _place(word: str) -> int:
    return ORDINALS.index(word) + 1 if word in ORDINALS else int(word[:-2])


def _name(text: str, mentions: Sequence[Mention]) -> Name:
    before, index, after = re.split("[<>]", text)
    words = before.split()
    owner = re.search(r"player (\d)", before)
    copies = _number(words[0]) if words and words[0].isdigit() else 1
    if not copies:
        raise StepError("Name 1 copy or more. To show that a card is gone, say where it is.")
    return Name(
        mentions[int(index)],
        is_die=bool(after),
        player=int(owner[1]) if owner else None,
        ordinal=next((_place(word) for word in words if re.fullmatch(_PLACE, word)), None),
        dice=3 if "three-dice" in words else 2 if "elite" in words else 1,
        copies=copies,
    )


def _side(text: str, _: Sequence[Mention] = ()) -> Side:
    return Side.parse(re.sub(r"^a |(?<=[a-tv-z])s\b", "", text))


def _word(text: str, _: Sequence[Mention] = ()) -> str:
    return re.sub("^an? |'", "", text)


def _count(text: str, _: Sequence[Mention] = ()) -> int:
    return 0 if text == "no" else _number(text)


def _player(text: str, _: Sequence[Mention] = ()) -> int:
    return int(text[-1])


def _chosen(text: str, mentions: Sequence[Mention]) -> Chosen:
    if text.startswith("replacing "):
        return Replacement(_name(text, mentions))
    if "<" in text:
        return _name(text, mentions)
    if text.endswith(" option"):
        return {"option": ORDINALS.index(text.split()[1]) + 1}
    if text.startswith("player "):
        return {"player": _player(text)}
    if text.isdigit():
        return {"number": _number(text)}
    if re.fullmatch(_SIDE, text):
        return {"side": _side(text).as_json()}
    return {"word": _word(text)}


def _noted(text: str, mentions: Sequence[Mention]) -> Chosen:
    return {"word": text} if text in facts.VALUELESS else _chosen(text, mentions)


def _choices(text: str, mentions: Sequence[Mention]) -> list[list[Chosen]]:
    return [
        [] if choice == "nothing" else [_chosen(item, mentions) for item in _items(choice)]
        for choice in re.split(",? then ", text)
    ]


def _ability(text: str, mentions: Sequence[Mention]) -> AbilityName:
    keyword, _, source = text.rpartition(" on ")
    if "<" not in source:
        return AbilityName(source.removeprefix("the "))
    return AbilityName(_name(source, mentions), keyword.removeprefix("the ") or None)


def _tokens(text: str, _: Sequence[Mention]) -> tuple[str, int]:
    amount, kind = text.split()[:2]
    return kind if kind in ("damage", "charm") else kind.rstrip("s") + "s", _count(amount)


def _share(text: str, mentions: Sequence[Mention]) -> tuple[Name, int]:
    amount, _, card = text.partition(" to ")
    return _name(card, mentions), _number(amount)


def _move(text: str, mentions: Sequence[Mention]) -> MoveName:
    def after(word: str, pattern: str) -> str | None:
        found = re.search(rf"{word} ({pattern})", text)
        return found[1] if found else None

    def named(word: str) -> Name | None:
        return _name(name, mentions) if (name := after(word, _THING)) else None

    return MoveName(
        next(kind for kind, pattern in _MOVES.items() if re.fullmatch(pattern, text)),
        named("(?:play|activate|resolve|discard|action on)"),
        host=named("> on"),
        replacing=named("replacing"),
        symbol=after(" as", r"\w+"),
        power="power" in text,
        number=_place(after("take the", either(ORDINALS)) or "first"),
    )


def _moves(text: str, mentions: Sequence[Mention]) -> list[MoveName]:
    return [_move(each, mentions) for each in re.split(",? or |, (?!replacing)", text)]


def _each(item: str, read: Reader) -> Slot:
    return Slot(_list_of(item), lambda text, found: [read(each, found) for each in _items(text)])


def _words(*words: str) -> Slot:
    return Slot(either(words), _word)


SLOTS: dict[str, Slot] = {
    "player": Slot(_PLAYER, _player),
    "players": _each(_PLAYER, _player),
    "number": Slot(r"-?\d+|no", lambda text, _: None if text == "no" else _number(text)),
    "count": Slot(r"\d+|no", _count),
    "ordinal": Slot(either(ORDINALS), lambda text, _: ORDINALS.index(text) + 1),
    "card": Slot(_CARD, _name),
    "cards": _each(_COPIES, _name),
    "die": Slot(_DIE, _name),
    "dice": _each(_DIE, _name),
    "card or die": Slot(_THING, _name),
    "cards or dice": _each(rf"(?:\d+ cop(?:y|ies) of )?{_THING}", _name),
    "cards or spare dice": _each(f"(?:{_SPARES}|{_COPIES})", _name),
    "cards or players": _each(f"(?:{_CARD}|{_PLAYER})", _chosen),
    "side": Slot(_SIDE, _side),
    "sides": _each(_SIDE, _side),
    "symbol": _words(*facts.SYMBOLS),
    "keyword": _words(*facts.KEYWORDS),
    "ability": Slot(_ABILITY, _ability),
    "choices": Slot(f"{_CHOICE}(?:,? then {_CHOICE})*", _choices),
    "moves": Slot(f"{_MOVE}(?:(?:,? or |, ){_MOVE})*", _moves),
    "noted": _each(rf"(?:{_CARD}|\d+|{either(CHOSEN_WORDS)})", _noted),
    "shares": _each(rf"\d+ to {_CARD}", _share),
    "tokens": _each(_TOKENS, _tokens),
    "state": _words(*STATES),
    "pile": _words("hand", "deck", "discard pile"),
    "traits": _each(f"(?:an? )?{either(TRAIT_WORDS)}", _word),
    "subtypes": _each(either(facts.SUBTYPES), _word),
    "list": _words("team", "deck", "kit"),
    "reasons": _each(either(REASONS), _word),
    "format": Slot(r"[a-z][a-z0-9 -]{0,40}", _word),
    "set and number": Slot(r"[a-z]+\d? ?\d+[a-d]?", _word),
    "text": Slot('".*"', lambda text, _: text[1:-1]),
    # It holds a sentence of its own, which is the parser's to read.
    "fact": Slot(".+", lambda text, _: text),
    **{words: _words(*words.split("/")) for words in SMALL_WORDS},
}
