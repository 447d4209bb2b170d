"""The reference engine's side of the protocol: JSON in, JSON out, and no state in between."""

from typing import Final

VERSION: Final = 1
