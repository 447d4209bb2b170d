"""Small wrong versions of a Python module."""

import ast
import copy
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

_OPERATORS: dict[type[ast.AST], type[ast.AST]] = {
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Is: ast.IsNot, ast.IsNot: ast.Is,
    ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Lt: ast.LtE, ast.LtE: ast.Lt,
    ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add,
    ast.BitOr: ast.BitAnd, ast.BitAnd: ast.BitOr, ast.And: ast.Or, ast.Or: ast.And,
}  # fmt: skip
_NAMES = {"min": "max", "max": "min", "any": "all", "all": "any"}
_UNRUN_FIELDS = ("annotation", "returns")
_Route = tuple[tuple[str, int | None], ...]


@dataclass(frozen=True, eq=False)
class Mutant:
    path: Path
    line: int
    route: _Route
    """The fields and indices that lead from the module to the node."""
    original: ast.AST
    replacement: ast.AST
    scope: str
    """The outermost function around it, or else the name that its statement assigns."""
    statement: ast.AST

    @cached_property
    def change(self) -> str:
        before, after = (ast.unparse(node)[:110] for node in (self.original, self.replacement))
        return f"{before}  ->  {after}"

    def may_mask(self, other: "Mutant") -> bool:
        """They share a function, or this one's statement names what the other changes."""
        together = (self.path, self.scope) == (other.path, other.scope)
        return together or other.scope.rpartition(".")[2] in self._names

    @cached_property
    def _names(self) -> set[str]:
        nodes = ast.walk(self.statement)
        return {getattr(node, field, "") for node in nodes for field in ("id", "attr")}

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.change}"


def mutants(path: Path) -> list[Mutant]:
    """The wording of the log is left alone, as no scenario can check it, and so are strings."""
    tree = ast.parse(path.read_text("utf-8"))
    return [
        Mutant(path, getattr(node, "lineno", 1), route, node, replacement, *_setting(tree, route))
        for route, node in _walk(tree, ())
        for replacement in _replacements(node, route[-1][0])
    ]


def mutated(path: Path, planted: Iterable[Mutant]) -> ast.Module:
    tree = ast.parse(path.read_text("utf-8"))
    for mutant in planted:
        parent = _lineage(tree, mutant.route)[-2]
        name, index = mutant.route[-1]
        if index is None:
            setattr(parent, name, mutant.replacement)
        else:
            getattr(parent, name)[index] = mutant.replacement
    return ast.fix_missing_locations(tree)


def _lineage(tree: ast.AST, route: _Route) -> list[ast.AST]:
    nodes = [tree]
    for name, index in route:
        value = getattr(nodes[-1], name)
        nodes.append(value if index is None else value[index])
    return nodes


def _setting(tree: ast.AST, route: _Route) -> tuple[str, ast.AST]:
    statements = [node for node in _lineage(tree, route) if isinstance(node, ast.stmt)]
    names = []
    for node in statements:
        match node:
            case ast.ClassDef(name=name) | ast.FunctionDef(name=name):
                names.append(name)
            case ast.Assign(targets=[target, *_]) | ast.AnnAssign(target=target):
                names.append(ast.unparse(target))
        if not isinstance(node, ast.ClassDef):
            break
    return ".".join(names), statements[-1]


def _walk(parent: ast.AST, route: _Route) -> Iterator[tuple[_Route, ast.AST]]:
    for name, value in ast.iter_fields(parent):
        children = enumerate(value) if isinstance(value, list) else [(None, value)]
        for index, child in children:
            if isinstance(child, ast.AST) and name not in _UNRUN_FIELDS and not _is_inert(child):
                yield (*route, (name, index)), child
                yield from _walk(child, (*route, (name, index)))


def _is_inert(node: ast.AST) -> bool:
    typing_only = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    wording = isinstance(node, ast.FunctionDef) and node.name in ("__str__", "__repr__")
    called = ast.unparse(node).partition("(")[0] if isinstance(node, ast.Expr | ast.Call) else ""
    logs = called.endswith(("game.note", "clock.observer", "witness.get"))
    if isinstance(node, ast.If) and not node.orelse:
        logs = all(ast.unparse(each).startswith("witness.get()") for each in node.body)
    return (
        typing_only
        or wording
        or logs
        or called == "dataclass"
        or isinstance(node, ast.Assert | ast.JoinedStr)
    )


def _replacements(node: ast.AST, field: str) -> Iterator[ast.AST]:
    match node:
        case ast.Compare(ops=[operator, *rest]):
            yield _with(node, ops=[_OPERATORS[type(operator)](), *rest])
        case ast.BoolOp() | ast.BinOp() | ast.AugAssign() if type(node.op) in _OPERATORS:
            yield _with(node, op=_OPERATORS[type(node.op)]())
        case ast.UnaryOp(op=ast.Not() | ast.USub()):
            yield node.operand
        case ast.Constant(value=bool(flag)):
            yield ast.Constant(not flag)
        case ast.Constant(value=int(number)):
            yield ast.Constant(number + 1)
        case ast.Name(id=name) if name in _NAMES:
            yield _with(node, id=_NAMES[name])
        case ast.Expr(value=ast.Call() | ast.Yield() | ast.YieldFrom()) | ast.Raise():
            yield ast.Pass()
        case ast.Assign(targets=[ast.Attribute(), *_]):
            yield ast.Pass()
        case ast.Return(value=ast.expr() as value) if not isinstance(value, ast.Constant):
            yield ast.Return(ast.Constant(None))
        case ast.expr() if field in ("test", "ifs"):
            yield ast.UnaryOp(ast.Not(), node)


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed
