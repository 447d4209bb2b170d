"""The reference engine, with other code in place of some of its files."""

import ast
import importlib
import sys
from collections.abc import Mapping
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType

import destiny_engine
from destiny_engine.protocol.messages import Engine

_PACKAGES = Path(destiny_engine.__file__).resolve().parents[1]
_RULES = ("core", "dsl", "cards", "narration", "protocol")


class _Substitute(Loader):
    def __init__(self, path: Path, source: str | ast.Module) -> None:
        parts = path.resolve().relative_to(_PACKAGES).with_suffix("").parts
        self.name = ".".join(parts).removesuffix(".__init__")
        self.path, self.code = path.resolve(), compile(source, path, "exec")

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name != self.name:
            return None
        folders = [str(self.path.parent)] if self.path.stem == "__init__" else None
        return spec_from_file_location(
            name, self.path, loader=self, submodule_search_locations=folders
        )

    def exec_module(self, module: ModuleType) -> None:
        exec(self.code, vars(module))


def engine_with(sources: Mapping[Path, str | ast.Module]) -> Engine:
    """It is imported afresh.

    An engine that was imported before is left unfit for use, so give this a process of its own.
    """
    for part in _RULES:
        vars(destiny_engine).pop(part, None)
        for name in [name for name in sys.modules if name.startswith(f"destiny_engine.{part}")]:
            del sys.modules[name]
    sys.meta_path[:0] = [_Substitute(path, source) for path, source in sources.items()]
    engine: Engine = importlib.import_module("destiny_engine.protocol.server").handle
    return engine
