import os
import shutil
from collections.abc import Callable
from pathlib import Path

import pytest

from destiny_rules.site.output import MARKER, build_site

HERE = Path(__file__).parent
REPOSITORY = HERE.parent.parent
CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")

# In CI a missing browser is a failure. Elsewhere the summary says what was left out.
collect_ignore = [] if CHROMIUM or os.environ.get("CI") else ["browser"]


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    if collect_ignore:
        terminalreporter.write_line(
            "Left out the site's browser tests: install chromium, or set CHROMIUM to its path."
        )


@pytest.fixture(scope="session")
def chromium_path() -> str:
    assert CHROMIUM, "The site's browser tests need chromium."
    return CHROMIUM


@pytest.fixture(scope="session")
def make_sample(tmp_path_factory: pytest.TempPathFactory) -> Callable[[], Path]:
    """Makes a copy of the sample book, with the real theme."""

    def make() -> Path:
        root = tmp_path_factory.mktemp("sample")
        shutil.copytree(HERE / "sample", root, dirs_exist_ok=True)
        for name in ("theme", "assets"):
            shutil.copytree(REPOSITORY / "docs" / name, root / "docs" / name)
        for name in (MARKER, "service-worker.js", "manifest.webmanifest"):
            shutil.copy(REPOSITORY / "docs" / name, root / "docs")
        shutil.copy(REPOSITORY / "mkdocs.yml", root)
        (root / "docs/scenarios.md").write_text("# Writing scenarios\n\nSee [steps](steps.md).\n")
        (root / "docs/glossary.yaml").write_text("Guardian: sample.guardian\n")
        return root

    return make


@pytest.fixture
def sample(make_sample: Callable[[], Path]) -> Path:
    return make_sample()


@pytest.fixture(scope="session")
def published(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A web root. Each site is built into a sub-path of it."""
    return tmp_path_factory.mktemp("published")


@pytest.fixture(scope="session")
def site(published: Path) -> Path:
    """The real book, built."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SITE_URL", "https://example.org/book/")
        build_site(REPOSITORY, published / "book")
    return published / "book"


@pytest.fixture(scope="session")
def sample_site(published: Path, make_sample: Callable[[], Path]) -> Path:
    build_site(make_sample(), published / "sample")
    return published / "sample"
