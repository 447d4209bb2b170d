"""The registry of sentences, and the slots that their patterns are made of.

In a pattern, `{card}` is a slot, `[...]` is optional, `is/are` is either word and `card(s)` may
lack its ending. Cucumber expressions cannot put a slot in an optional part, which every move needs.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from destiny_engine import facts
from destiny_engine.facts import Side
from destiny_steps.faults import StepError
from destiny_steps.features import Phase
from destiny_steps.titles import Mention

ORDINALS = (
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
)
RULE_SOURCES = ("limit", "uniqueness", "upkeep", "mulligan", "battlefield")
CHOSEN_WORDS = (*facts.SYMBOLS, *facts.COLORS, *facts.SUBTYPES, *facts.CARD_TYPES, "top", "bottom")
TRAIT_WORDS = (
    *facts.COLORS,
    *facts.AFFILIATIONS,
    *facts.CARD_TYPES,
    *facts.SUBTYPES,
    "unique",
    "non-unique",
    "elite",
    "non-elite",
    "diceless",
    *facts.RARITIES,
)
STATES = (
    "in play",
    "set aside",
    "defeated",
    "ready",
    "exhausted",
    "detected",
    "flipped",
    "face down",
    "out of the game",
    "on its card",
    "on their cards",
    "on their card",
)
REASONS = (
    "points",
    "affiliation",
    "color",
    "uniqueness",
    "no characters",
    "plots",
    "card type",
    "side",
    "restriction",
    "size",
    "copies",
    "battlefields",
    "dice",
)
LARGEST_NUMBER = 999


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


@dataclass(frozen=True)
class AbilityName:
    source: Name | str
    """A card or die, or one of the rules that ask for choices."""
    keyword: str | None = None


@dataclass(frozen=True)
class Replacement:
    upgrade: Name


Chosen = Name | Replacement | dict[str, Any]
"""One thing chosen. What needs no looking up is already in the protocol's form."""
Reader = Callable[[str, Sequence[Mention]], Any]


def _either(words: Sequence[str]) -> str:
    return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})".replace("twilek", "twi'?lek")


def _list_of(item: str) -> str:
    return f"{item}(?:(?:,? and |, ){item})*"


def _items(text: str) -> list[str]:
    return re.split(",? and |, ", text)


def number(text: str) -> int:
    if len(text) > 6 or abs(int(text)) > LARGEST_NUMBER:
        raise StepError(f"{text[:20]} is too large: numbers go up to {LARGEST_NUMBER}.")
    return int(text)


_PLAYER = r"player \d"
_CARD = rf"(?:{_PLAYER}'s )?(?:the )?(?:{_either(ORDINALS)} )?(?:elite |three-dice )?<\d+>"
_DIE = f"{_CARD} die"
_COPIES = rf"(?:\d+ cop(?:y|ies) of )?{_CARD}"
_SPARES = r"(?:an?|\d+) <\d+> di(?:c?e)"
_THING = f"{_CARD}(?: die)?"
_VALUED = _either([each for each in facts.SYMBOLS if each not in facts.VALUELESS])
_FACE = rf"\+?(?:\d\d?|x) {_VALUED}s?|\+\d\d?|(?:a )?(?:special|blank)"
_SIDE = rf"(?:{_FACE})(?: costing \d\d?(?: indirect)?)?"
_OPTION = f"the {_either(ORDINALS)} option"
_CHOSEN = rf"(?:replacing {_CARD}|{_OPTION}|{_THING}|{_PLAYER}|{_SIDE}|\d+|{_either(CHOSEN_WORDS)})"
_CHOICE = f"(?:nothing|{_list_of(_CHOSEN)})"
_ABILITY = (
    rf"(?:(?:{_either(facts.KEYWORDS)}|the shields) on )?{_THING}|(?:the )?{_either(RULE_SOURCES)}"
)
_TOKENS = r"\d+ (?:damage|shields?|resources?|charm tokens?)"


def _name(text: str, mentions: Sequence[Mention]) -> Name:
    before, index, after = re.split("[<>]", text)
    words = before.split()
    owner = re.search(r"player (\d)", before)
    return Name(
        mentions[int(index)],
        is_die=bool(after),
        player=int(owner[1]) if owner else None,
        ordinal=next((ORDINALS.index(word) + 1 for word in words if word in ORDINALS), None),
        dice=3 if "three-dice" in words else 2 if "elite" in words else 1,
        copies=number(words[0]) if words and words[0].isdigit() else 1,
    )


def _side(text: str, _: Sequence[Mention] = ()) -> Side:
    return Side.parse(re.sub(r"^a |(?<=[a-tv-z])s\b", "", text))


def _word(text: str, _: Sequence[Mention] = ()) -> str:
    return re.sub("^an? |'", "", text)


def _player(text: str, _: Sequence[Mention] = ()) -> int:
    return int(text[-1])


def side_as_json(side: Side) -> dict[str, Any]:
    return {name: getattr(side, name) for name in Side.__slots__}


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
        return {"number": number(text)}
    if re.fullmatch(_SIDE, text):
        return {"side": side_as_json(_side(text))}
    return {"word": _word(text)}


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
    return kind if kind in ("damage", "charm") else kind.rstrip("s") + "s", number(amount)


def _share(text: str, mentions: Sequence[Mention]) -> tuple[Name, int]:
    amount, _, card = text.partition(" to ")
    return _name(card, mentions), number(amount)


def _each(item: str, read: Reader) -> tuple[str, Reader]:
    return _list_of(item), lambda text, mentions: [read(each, mentions) for each in _items(text)]


def _words(*words: str) -> tuple[str, Reader]:
    return _either(words), _word


SLOTS: dict[str, tuple[str, Reader]] = {
    "player": (_PLAYER, _player),
    "players": _each(_PLAYER, _player),
    "number": (r"-?\d+|no", lambda text, _: None if text == "no" else number(text)),
    "count": (r"\d+|no", lambda text, _: 0 if text == "no" else number(text)),
    "ordinal": (_either(ORDINALS), lambda text, _: ORDINALS.index(text) + 1),
    "card": (_CARD, _name),
    "cards": _each(_COPIES, _name),
    "die": (_DIE, _name),
    "dice": _each(_DIE, _name),
    "card or die": (_THING, _name),
    "cards or dice": _each(rf"(?:\d+ cop(?:y|ies) of )?{_THING}", _name),
    "cards or spare dice": _each(f"(?:{_SPARES}|{_COPIES})", _name),
    "cards or players": _each(f"(?:{_CARD}|{_PLAYER})", _chosen),
    "side": (_SIDE, _side),
    "sides": _each(_SIDE, _side),
    "symbol": _words(*facts.SYMBOLS),
    "keyword": _words(*facts.KEYWORDS),
    "ability": (_ABILITY, _ability),
    "choices": (f"{_CHOICE}(?:,? then {_CHOICE})*", _choices),
    "shares": _each(rf"\d+ to {_CARD}", _share),
    "tokens": _each(_TOKENS, _tokens),
    "state": _words(*STATES),
    "pile": _words("hand", "deck", "discard pile"),
    "traits": _each(f"(?:an? )?{_either(TRAIT_WORDS)}", _word),
    "subtypes": _each(_either(facts.SUBTYPES), _word),
    "list": _words("team", "deck", "kit"),
    "reasons": _each(_either(REASONS), _word),
    "set and number": (r"[a-z]+\d? ?\d+[a-d]?", _word),
    "text": ('".*"', lambda text, _: text[1:-1]),
    "fact": (".+", lambda text, mentions: parse(text, mentions)),
    # Small words whose presence a sentence needs to know of.
    **{
        word: (word, _word)
        for word in (
            "not",
            "only",
            "also",
            "power",
            "remaining",
            "cannot",
            "could not have",
            "apart from its size",
        )
    },
}

Handler = TypeVar("Handler", bound=Callable[..., None])


@dataclass(frozen=True)
class Sentence:
    group: str
    template: str
    phases: tuple[Phase, ...]
    handler: Callable[..., None]
    before_game: bool = False
    """Whether it needs a game that has not been set up yet."""

    @property
    def pattern(self) -> str:
        """The template for readers, with the small words written out."""
        return re.sub(
            r"\{([^}]+)\}", lambda m: m[1] if SLOTS[m[1]][0] == m[1] else m[0], self.template
        )

    @property
    def meaning(self) -> str:
        return " ".join((self.handler.__doc__ or "").split())

    @cached_property
    def slots(self) -> list[str]:
        return re.findall(r"\{([^}]+)\}", self.template)

    @cached_property
    def needed_words(self) -> list[str]:
        """Compiling every pattern would slow a cold start, so these sift the candidates first."""
        required = re.sub(r"\[[^\]]*\]|\{[^}]*\}|\w+(?:/\w+)+|\(\w+\)", " ", self.template)
        return re.findall(r"[a-z]+", required)

    @cached_property
    def regex(self) -> re.Pattern[str]:
        def translate(piece: re.Match[str]) -> str:
            text = piece[0]
            if text[0] == "{":
                return f"({SLOTS[text[1:-1]][0]})"
            if text[0] == "(":
                return f"(?:{text[1:-1]})?"
            return {"[": "(?:", "]": ")?", ",": ",?"}.get(text) or _either(text.split("/"))

        return re.compile(
            re.sub(r"\{[^}]+\}|\(\w+\)|[\[\],]|\w+(?:/\w+)+", translate, self.template)
        )


SENTENCES: list[Sentence] = []


def sentence(
    group: str, template: str, *phases: Phase, before_game: bool = False
) -> Callable[[Handler], Handler]:
    """Declare a sentence. Its handler's docstring is its meaning in the step reference."""

    def register(handler: Handler) -> Handler:
        SENTENCES.append(Sentence(group, template, phases, handler, before_game))
        return handler

    return register


@dataclass(frozen=True)
class Parsed:
    sentence: Sentence
    arguments: list[Any]
    """One for each slot, None where an optional part was left out."""


@lru_cache(maxsize=8192)
def matches(marked: str) -> list[tuple[Sentence, tuple[str | None, ...]]]:
    candidates = (s for s in SENTENCES if all(word in marked for word in s.needed_words))
    return [
        (each, found.groups()) for each in candidates if (found := each.regex.fullmatch(marked))
    ]


class UnknownSentence(StepError):
    pass


def parse(marked: str, mentions: Sequence[Mention]) -> Parsed:
    """Read a step whose titles have been marked."""
    found = matches(marked)
    if not found:
        raise UnknownSentence
    if len(found) > 1:
        raise StepError(f"This could be '{found[0][0].pattern}' or '{found[1][0].pattern}'.")
    ((matched, groups),) = found
    pairs = zip(matched.slots, groups, strict=True)
    return Parsed(matched, [text and SLOTS[slot][1](text, mentions) for slot, text in pairs])
