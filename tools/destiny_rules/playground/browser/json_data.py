"""Takes the place of `destiny_engine.data` in the browser, where YAML takes seconds to read.

The bundle keeps each file's name, and holds JSON in it.
"""

import json
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent


def read(name: str) -> Any:
    return json.loads((FOLDER / f"{name}.yaml").read_text("utf-8"))
