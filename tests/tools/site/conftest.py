import shutil
from collections.abc import Callable
from pathlib import Path

import pytest

from destiny_rules.site.output import MARKER, build_site

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def make_sample(tmp_path_factory: pytest.TempPathFactory, repository: Path) -> Callable[[], Path]:
    """Makes a copy of the sample book, with the real theme."""

    def make() -> Path:
        root = tmp_path_factory.mktemp("sample")
        shutil.copytree(HERE / "sample", root, dirs_exist_ok=True)
        for name in ("theme", "assets"):
            shutil.copytree(repository / "docs" / name, root / "docs" / name)
        for name in (MARKER, "service-worker.js", "manifest.webmanifest"):
            shutil.copy(repository / "docs" / name, root / "docs")
        shutil.copy(repository / "mkdocs.yml", root)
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
def site(published: Path, repository: Path) -> Path:
    """The real book, built."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SITE_URL", "https://example.org/book/")
        build_site(repository, published / "book")
    return published / "book"


@pytest.fixture(scope="session")
def sample_site(published: Path, make_sample: Callable[[], Path]) -> Path:
    build_site(make_sample(), published / "sample")
    return published / "sample"
