"""Is `yaml` in the browser, where PyYAML takes seconds to read the cards.

JSON is YAML too, so the bundle holds each data file as JSON under its own name.
"""

import json
from typing import Any

SafeLoader = None


class YAMLError(Exception):
    """The engine names it. The bundle's files were read once already, so it is never raised."""


MarkedYAMLError = YAMLError


def load(text: str, _loader: None) -> Any:
    return json.loads(text)
