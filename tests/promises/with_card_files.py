"""Runs `destiny-rules` with some card files in place of today's definitions of those cards.

    python with_card_files.py FOLDER test ...

FOLDER has a folder of files for each set. It takes a process of its own, since definitions are
loaded once.
"""

import importlib
import pkgutil
import sys
from pathlib import Path

from destiny_engine.cards.kit import Definition
from destiny_rules.cli import main


def modules_in(package, folders):
    names = (each.name for each in pkgutil.iter_modules(folders))
    return [importlib.import_module(f"{package.__name__}.{name}") for name in names]


def definitions(module):
    return {name: each for name, each in vars(module).items() if isinstance(each, Definition)}


def put_in_force(folder):
    """Adds the files to their set's package, where the engine finds them as it finds any."""
    package = importlib.import_module(f"destiny_engine.cards.{folder.name}")
    todays = modules_in(package, package.__path__)
    package.__path__.append(str(folder))
    stored = modules_in(package, [str(folder)])
    refs = {each.ref for module in stored for each in definitions(module).values()}
    for module in todays:
        for name, definition in definitions(module).items():
            if definition.ref in refs:
                delattr(module, name)


if __name__ == "__main__":
    for folder in Path(sys.argv[1]).iterdir():
        put_in_force(folder)
    main(sys.argv[2:])
