import base64
import gzip
import json
import shutil
from collections.abc import Callable
from pathlib import Path

import few_pages
import pytest

from destiny_rules.site.output import MARKER, build_site

HERE = Path(__file__).parent
CARD_TEXT = {"AW 128": "Hum.\n<img src=x onerror=alert(1)>", "AW 129": "Sing."}
"""Made-up words for a card with no erratum, and for one that has one."""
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
    with with_new_set(), few_pages.few_cards():
        build_site(make_awaiting_sample(), published / "sample", card_text=CARD_TEXT)
    return published / "sample"


@pytest.fixture(scope="session")
def unpacked():
    """Gives the path and bytes of each file in a built site's packs, as the worker reads them."""

    def unpack(site: Path):
        manifest = json.loads((site / "packs/manifest.json").read_bytes())
        for each in manifest["packs"]:
            pack = json.loads(gzip.decompress((site / f"packs/{each['hash']}.bin").read_bytes()))
            lines = []
            for path, text in pack["texts"]:
                lines += [line for line in text if isinstance(line, str)]
                whole = "\n".join(lines[line] if isinstance(line, int) else line for line in text)
                yield path, whole.replace("@\0/", f"@{manifest['version']}/").encode()
            yield from ((path, base64.b64decode(data)) for path, data in pack["binaries"])

    return unpack


@pytest.fixture
def few_cards():
    with few_pages.few_cards():
        yield
