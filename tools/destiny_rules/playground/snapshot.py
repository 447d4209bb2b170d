"""What Python does before the browser copies its memory, and after it starts from the copy."""

import importlib
import os
import random
from pathlib import Path

_folders: dict[Path, dict[str, bytes]] = {}
"""Files are no part of the memory, and writing these out is quicker than unzipping them again."""


def prepare(calls: str) -> None:
    """Load the module of a page's calls. The bundle is unpacked in the working folder."""
    importlib.import_module(calls).warm_up()
    for folder, _, names in os.walk("."):
        _folders[Path(folder)] = {name: Path(folder, name).read_bytes() for name in names}
    # No visit may start with the chance of an earlier one.
    random.seed(0)


def restore_files() -> None:
    """Much is read only when first needed, such as the cards of each set."""
    for folder, files in _folders.items():
        folder.mkdir(exist_ok=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)
