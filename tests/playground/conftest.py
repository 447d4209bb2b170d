import os
import shutil
from pathlib import Path

import pytest

from destiny_rules.playground.runtime import cached_package

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")
LACKING = [
    *["chromium"] * (not CHROMIUM),
    *["npm"] * (not shutil.which("npm") and not cached_package().is_file()),
]

# In CI whatever is missing is a failure. Elsewhere the summary says what was left out.
collect_ignore = ["browser"] if LACKING and not os.environ.get("CI") else []


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    if collect_ignore:
        terminalreporter.write_line(
            f"Left out the playground's browser tests: install {' and '.join(LACKING)}."
        )


@pytest.fixture(scope="session")
def chromium_path() -> str:
    assert CHROMIUM, "The playground's browser tests need chromium."
    return CHROMIUM


@pytest.fixture(scope="session")
def repository() -> Path:
    return Path(__file__).parents[2]
