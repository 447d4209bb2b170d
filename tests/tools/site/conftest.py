import shutil
from collections.abc import Callable
from pathlib import Path

import pytest

from destiny_rules.site.output import MARKER, build_site

HERE = Path(__file__).parent
AWAITING = """
  @id:community.awaited @proposed
  Rule: A card that the engine lacks
    The rule is still published.

    Scenario: It is held
      Given Player 1 holds Some <u>New</u> Card (NEW 1)
      When Player 1 passes
      Then Player 1 holds 1 card
"""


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
def make_awaiting_sample(make_sample: Callable[[], Path]) -> Callable[[], Path]:
    """The same with a proposal that awaits a card. It can be read only `with_new_set`."""

    def make() -> Path:
        root = make_sample()
        with (root / "features/community/proposals.feature").open("a") as proposals:
            proposals.write(AWAITING)
        return root

    return make


@pytest.fixture(scope="session")
def sample_site(published: Path, make_awaiting_sample, with_new_set) -> Path:
    with with_new_set():
        build_site(make_awaiting_sample(), published / "sample")
    return published / "sample"
