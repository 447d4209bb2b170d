"""The source of each card's definitions, and the words that it uses."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from destiny_engine import catalogue
from destiny_rules.site.card_code.source import ENGINE
from destiny_rules.site.card_code.words import Word, words

_DEFINING = ("card", "printed", "formerly")
_HEARING = ("after", "before", "instead", "cannot")
_ITEMS = {"Cards": "Card", "Dice": "Die"}


@dataclass
class CardSource:
    ref: str
    code: str
    """Every text of the card, with the helpers of its file that they need."""
    uses: set[str]
    """Ids of words. An attribute that is no word of its class is here too, as `Class.name`."""


@cache
def card_sources() -> dict[str, CardSource]:
    files = sorted(ENGINE.glob("cards/*/*.py"))
    return {card.ref: card for file in files for card in cards_in(file.read_text("utf-8"))}


@cache
def simplest_users() -> dict[str, str]:
    """For each word that cards use, the card with the least code, and a real one if any is."""

    def rank(card: CardSource) -> tuple[bool, int]:
        return card.ref.split()[0] == catalogue.EXAMPLES, len(card.code)

    worst_first = sorted(card_sources().values(), key=rank, reverse=True)
    return {word: card.ref for card in worst_first for word in card.uses}


def words_behind(ref: str) -> set[str]:
    """The words that a card uses, and those of which the card language makes them."""
    source = card_sources().get(ref)
    found = list(source.uses) if source else []
    for word in found:
        found += _idioms().get(word, set()).difference(found)
    return set(found)


@cache
def _idioms() -> dict[str, set[str]]:
    """What each function and constant of the card language is made of."""
    bodies = (ast.parse(file.read_bytes()).body for file in ENGINE.glob("dsl/*.py"))
    made = {name: _Reading(each) for body in bodies for each in body if (name := _name_given(each))}
    known = made.keys() | words().keys()
    return {name: each.members | (each.names & known) for name, each in made.items()}


def cards_in(text: str) -> Iterator[CardSource]:
    body, lines = ast.parse(text).body, text.splitlines()
    imports = [each for each in body if isinstance(each, ast.ImportFrom)]
    imported = {name.name for each in imports for name in each.names} & words().keys()
    statements = {name: each for each in body if (name := _name_given(each))}
    readings = {name: _Reading(each) for name, each in statements.items()}
    by_ref = defaultdict(list)
    for name, statement in statements.items():
        if ref := _ref_defined(statement):
            by_ref[ref].append(name)
    for ref, needed in by_ref.items():
        for name in needed:
            needed += (readings[name].names & statements.keys()).difference(needed)
        code = [_code(each, lines) for name, each in statements.items() if name in needed]
        uses = [readings[name].members | (readings[name].names & imported) for name in needed]
        yield CardSource(ref, "\n\n".join(code), set().union(*uses))


def _name_given(statement: ast.stmt) -> str | None:
    match statement:
        case (
            ast.FunctionDef(name=name)
            | ast.ClassDef(name=name)
            | ast.Assign(targets=[ast.Name(name)])
            | ast.AnnAssign(target=ast.Name(name))
        ):
            return name
    return None


def _ref_defined(statement: ast.stmt) -> str | None:
    match statement:
        case ast.FunctionDef(decorator_list=[call, *_]) | ast.Assign(value=call):
            match call:
                case ast.Call(ast.Name(name), [ast.Constant(str(ref)), *_]) if name in _DEFINING:
                    return ref
    return None


def _code(statement: ast.stmt, lines: list[str]) -> str:
    first = min(each.lineno for each in (statement, *getattr(statement, "decorator_list", ())))
    return "\n".join(lines[first - 1 : statement.end_lineno])


class _Reading(ast.NodeVisitor):
    """The names and members that one statement uses.

    `do.ready`, `card.ready` and `cards.ready` are three words, so it follows annotations from one
    attribute to the next. Where they run out, a name counts only if one class alone has it.
    """

    def __init__(self, statement: ast.stmt) -> None:
        self.names: set[str] = set()
        self.members: set[str] = set()
        self._types: dict[str, Word | None] = {}
        self.visit(statement)

    def visit_Name(self, node: ast.Name) -> None:
        self.names.add(node.id)
        if isinstance(node.ctx, ast.Store):
            self._types[node.id] = None

    def visit_arg(self, node: ast.arg) -> None:
        self.generic_visit(node)
        self._types[node.arg] = self._type(node.annotation) if node.annotation else None

    def visit_ListComp(self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp) -> None:
        outer = dict(self._types)
        for loop in node.generators:
            self._bind(loop.target, loop.iter, self._item(loop.iter))
            for test in loop.ifs:
                self.visit(test)
        self.visit(node.elt)
        self._types = outer

    visit_SetComp = visit_GeneratorExp = visit_ListComp

    def visit_Assign(self, node: ast.Assign) -> None:
        self._bind(node.targets[0], node.value, self._type(node.value))

    def visit_NamedExpr(self, node: ast.NamedExpr) -> None:
        self._bind(node.target, node.value, self._type(node.value))

    def visit_For(self, node: ast.For) -> None:
        self._bind(node.target, node.iter, self._item(node.iter))
        for each in (*node.body, *node.orelse):
            self.visit(each)

    def visit_Call(self, node: ast.Call) -> None:
        """The last parameter of a lambda takes its type from the call that it is passed to."""
        match node:
            case ast.Call(ast.Attribute(selection, "where")):
                given = self._item(selection)
            case ast.Call(ast.Name(name), [event, *_]) if name in _HEARING:
                given = self._type(event)
            case _:
                given = None
        for each in (node.func, *node.args, *node.keywords):
            if given and isinstance(each, ast.Lambda):
                outer = self._types
                self._types = outer | {each.args.args[-1].arg: given}
                self.visit(each.body)
                self._types = outer
            else:
                self.visit(each)

    def visit_Attribute(self, node: ast.Attribute) -> None:
        self.visit(node.value)
        owner = self._type(node.value)
        if member := _member(owner, node.attr):
            self.members.add(member.id)
        elif owner:
            self.members.add(f"{owner.id}.{node.attr}")

    def _bind(self, target: ast.expr, value: ast.expr, bound: Word | None) -> None:
        self.visit(value)
        self.visit(target)
        if isinstance(target, ast.Name):
            self._types[target.id] = bound

    def _item(self, selection: ast.expr) -> Word | None:
        found = self._type(selection)
        return words()[_ITEMS[found.id]] if found and found.id in _ITEMS else None

    def _type(self, node: ast.expr) -> Word | None:
        match node:
            case ast.Name("do"):
                return words()["Do"]
            case ast.Name(name):
                return self._types.get(name, _class_named(name))
            case ast.Call(ast.Attribute(_, "choose" | "may_choose"), [options, *_]):
                return self._item(options)
            case ast.Call(called):
                return self._type(called)
            case ast.Attribute(value, name) if member := _member(owner := self._type(value), name):
                if member.members:
                    return member
                return owner if member.gives == "Self" else _class_named(member.gives)
        return None


@cache
def _class_named(annotation: str) -> Word | None:
    """`Card` for `Card | None`, and `Done` for `Done[Die]`."""
    name = re.split(r"\W", annotation)[0]
    found = words().get("Do" if name == "Context" else name)
    return found if found and (found.members or found.kind_of) else None


@cache
def _member(owner: Word | None, name: str) -> Word | None:
    if owner is None:
        namesakes = [each for each in words().values() if each.id.endswith(f".{name}")]
        return namesakes[0] if len(namesakes) == 1 else None
    classes = [owner, *(words()[base] for base in owner.kind_of)]
    return next((each for owner in classes for each in owner.members if each.name == name), None)
