"""The words of the card language, read from the engine's source.

A public name is a word unless its docstring, or that of a member it overrides, opens with
`CORE_ONLY`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pkgutil import resolve_name
from typing import Any, Literal, get_args, get_origin

import griffe

from destiny_engine import dsl
from destiny_rules.site.card_code.source import find

CORE_ONLY = "Core only."

HANDED = ("Card", "Die", "Player", "Cards", "Dice", "Done", "Side", "Facts")
"""The classes, besides `Do` and the events, whose fields a card reads."""

# A card file has no need to import these, but meets them in signatures.
_UNEXPORTED = (
    "facts.Facts", "facts.CardType", "facts.Keyword", "terms.Zone", "terms.Place", "terms.Phase",
    "core.abilities.Stage", "core.context.Cause", "core.context.Span", "core.events.cards.Reason",
    "core.events.dice.Afterwards", "core.verbs.done.Some", "core.verbs.resolve_rules.Terms",
    "core.verbs.play_rules.PlayTerms",
)  # fmt: skip


@dataclass(eq=False)
class Word:
    id: str
    """Such as `after`, `when.this_card`, `do.deal` or `Card.has`."""
    home: str
    """The module or class that defines it, under `destiny_engine`."""
    signature: str
    """What follows its name: its parameters, its type or its value."""
    description: str
    gives: str = ""
    """The type that it has or, when called, returns."""
    members: list["Word"] = field(default_factory=list)
    kind_of: list[str] = field(default_factory=list)
    """The classes among the words whose members it has too, nearest first."""
    rule: str | None = None
    """For an event, the id of the entry that governs it."""

    @property
    def name(self) -> str:
        return self.id.rpartition(".")[2]


@cache
def words() -> dict[str, Word]:
    """Every word by its id. A class comes ahead of its members."""
    named = [find(f"dsl.{name}") for name in dsl.__all__] + [find(path) for path in _UNEXPORTED]
    named.sort(key=lambda each: (_home(each), each.lineno))
    classes = {each.path for each in named if each.is_class}
    found: list[Word] = []
    for each in named:
        found.append(word := _word(each.name, each))
        if isinstance(each, griffe.Class):
            word.kind_of = [base.name for base in each.mro() if base.path in classes]
        for member in _members(each, classes):
            owner = "do" if each.name == "Do" else each.name
            word.members.append(inner := _word(f"{owner}.{member.name}", member))
            inner.members = [_word(f"{inner.id}.{m.name}", m) for m in _members(member, classes)]
            found += [inner, *inner.members]
    return {word.id: word for word in found}


def is_core_only(thing: griffe.Object) -> bool:
    bases = thing.parent.mro() if isinstance(thing.parent, griffe.Class) else []
    versions = [thing, *(base.members[thing.name] for base in bases if thing.name in base.members)]
    return any(each.docstring and each.docstring.value.startswith(CORE_ONLY) for each in versions)


def _members(owner: griffe.Object, classes: set[str]) -> Iterator[griffe.Object]:
    """Its own, and those that it inherits from a class that is no word itself."""
    layers = [owner] if owner.is_module or owner.is_class else []
    if isinstance(owner, griffe.Class):
        listed = [base for base in owner.mro() if base.path in classes]
        told = {each.path for base in listed for each in (base, *base.mro())}
        layers += [base for base in owner.mro() if base.path not in told]
    members = {name: each for layer in reversed(layers) for name, each in layer.members.items()}
    for name, each in members.items():
        if isinstance(each, griffe.Alias) or name.startswith("_") or is_core_only(each):
            continue
        if not (each.is_attribute and _shows_constructor(owner)):
            yield each


def _word(id: str, thing: griffe.Object) -> Word:
    word = Word(id, _home(thing), "", thing.docstring.value if thing.docstring else "")
    if isinstance(thing, griffe.Function):
        word.gives = str(thing.returns)
        result = "" if word.gives == "None" else f" -> {word.gives}"
        word.signature = _parameters(thing.parameters) + result
    elif isinstance(thing, griffe.Class):
        word.signature = _constructor(thing).removesuffix("()") if _shows_constructor(thing) else ""
        word.rule = getattr(_value(thing), "rule", None)
    elif isinstance(thing, griffe.Attribute):
        word.gives = str(thing.annotation or "")
        word.signature = f": {word.gives}"
        if thing.parent is thing.module:
            _describe_constant(word, thing)
    return word


def _describe_constant(word: Word, constant: griffe.Attribute) -> None:
    value = _value(constant)
    if isinstance(value, dsl.stats.Stat):
        word.description = f"{value.meaning[:1].upper()}{value.meaning[1:]}."
    elif isinstance(value, dsl.Ability):
        word.signature = ": Ability"
    elif isinstance(value, type):
        word.signature = _constructor(constant.module[value.__name__]) + " -> Ability"
    elif isinstance(value, tuple):
        word.signature = f" = {value}".replace("'", '"')
    elif get_origin(value) is Literal:
        word.signature = " = " + " | ".join(f'"{each}"' for each in get_args(value))
    else:
        word.signature = f" = {constant.value}".replace("'", "")


def _shows_constructor(thing: griffe.Object) -> bool:
    """Whether its fields are told in a signature, and not one by one."""
    if not isinstance(thing, griffe.Class) or thing.name in (*HANDED, "Do"):
        return False
    return not issubclass(_value(thing), dsl.Event)


def _constructor(made: griffe.Class) -> str:
    if issubclass(_value(made), dict):
        fields = (f"{each.name}: {each.annotation}" for each in made.attributes.values())
        return f"({', '.join(fields)})"
    # Cards set an ability's zones with `works_from`.
    return _parameters(each for each in made.parameters if each.name != "zones")


def _parameters(parameters: Iterable[griffe.Parameter]) -> str:
    kinds = griffe.ParameterKind
    written: list[str] = []
    for each in (each for each in parameters if each.name not in ("self", "cls")):
        stars = "*" * (each.kind is kinds.var_positional) + "**" * (each.kind is kinds.var_keyword)
        if each.kind is kinds.keyword_only and not any(text[0] == "*" for text in written):
            written.append("*")
        default = f" = {each.default}".replace("'", '"') if each.default and not stars else ""
        written.append(f"{stars}{each.name}: {each.annotation}{default}")
    return f"({', '.join(written)})"


def _home(thing: griffe.Object) -> str:
    inside = thing.parent if thing.parent and not thing.is_module else thing
    return inside.path.partition(".")[2]


def _value(thing: griffe.Object) -> Any:
    return resolve_name(f"{thing.module.path}:{thing.name}")
