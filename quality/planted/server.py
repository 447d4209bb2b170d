"""`python -m quality.planted.server NAME` serves the reference engine with one fault."""

import ast
import importlib
import sys
from collections.abc import Mapping
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType

from destiny_engine.protocol.lines import serve
from destiny_engine.protocol.messages import Engine
from quality.planted.faults import ROOT, faults

_RULES = ("core", "dsl", "cards", "narration", "protocol")


class _Substitute(Loader):
    def __init__(self, path: Path, source: str | ast.Module) -> None:
        self.name = ".".join(path.relative_to(ROOT / "engine").with_suffix("").parts)
        self.path, self.code = path, compile(source, path, "exec")

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return spec_from_file_location(name, self.path, loader=self) if name == self.name else None

    def exec_module(self, module: ModuleType) -> None:
        exec(self.code, vars(module))


def engine_with(sources: Mapping[Path, str | ast.Module]) -> Engine:
    """The reference engine, imported afresh with these in place of its files.

    An engine that was imported before is left unfit for use, so give this a process of its own.
    """
    for part in _RULES:
        vars(sys.modules["destiny_engine"]).pop(part, None)
        for name in [name for name in sys.modules if name.startswith(f"destiny_engine.{part}")]:
            del sys.modules[name]
    sys.meta_path[:0] = [_Substitute(path, source) for path, source in sources.items()]
    engine: Engine = importlib.import_module("destiny_engine.protocol.server").handle
    return engine


if __name__ == "__main__":
    fault = faults()[sys.argv[1]]
    serve(engine_with({fault.path: fault.source()}), sys.stdin.buffer, sys.stdout.buffer)
