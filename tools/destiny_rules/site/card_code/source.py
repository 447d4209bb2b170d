"""The engine's source as griffe reads it: signatures and docstrings, those of attributes too."""

from functools import cache
from pathlib import Path

import griffe

import destiny_engine

ENGINE = Path(destiny_engine.__file__).parent
_LANGUAGE = ("facts.py", "terms.py", "core/**/*.py", "dsl/**/*.py")


@cache
def engine() -> griffe.Module:
    """The modules that define the card language. The cards would double the time taken."""
    package = griffe.load(ENGINE.name, search_paths=[ENGINE.parent], submodules=False)
    assert isinstance(package, griffe.Module)
    files = {_module_name(file): file for pattern in _LANGUAGE for file in ENGINE.glob(pattern)}
    for (*folders, name), file in sorted(files.items()):
        parent = package[folders] if folders else package
        code, known = file.read_text("utf-8"), package.modules_collection
        parent[name] = griffe.visit(name, file, code, parent=parent, modules_collection=known)
    griffe.DataclassesExtension().on_package(pkg=package)
    return package


def _module_name(file: Path) -> tuple[str, ...]:
    named = file.parent if file.stem == "__init__" else file.with_suffix("")
    return named.relative_to(ENGINE).parts


def find(path: str) -> griffe.Object:
    """What a name such as `dsl.Card` stands for, where it is defined."""
    found: griffe.Object | griffe.Alias = engine()[path]
    return found.final_target if isinstance(found, griffe.Alias) else found
