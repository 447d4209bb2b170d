import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from destiny_engine.editions import newest
from destiny_rules.site.output import MARKER

REPOSITORY = Path(__file__).parents[3]
FEW_PAGES = REPOSITORY / "tests/support/few_pages.py"
CORE_RULE = """\
Feature: Passing

  @id:sample.passing
  Rule: A player may pass
    Scenario: The turn moves on
      When Player 1 passes
      Then it is Player 2's turn
"""


class Checkout:
    """A repository with a one-entry book, and a copy of the engine that is its own to change."""

    def __init__(self, root: Path) -> None:
        self.root, self.engine = root, root / "engine/destiny_engine"
        for name in ("engine", "docs/theme", "docs/assets"):
            shutil.copytree(REPOSITORY / name, root / name)
        for name in (MARKER, "service-worker.js", "manifest.webmanifest"):
            shutil.copy(REPOSITORY / "docs" / name, root / "docs")
        shutil.copy(REPOSITORY / "mkdocs.yml", root)
        self.write("docs/scenarios.md", "# Writing scenarios\n")
        self.write("features/rules/passing.feature", CORE_RULE)

    def write(self, name: str, text: str) -> Path:
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    def add_set(self) -> None:
        """Add the set NEW, with no cards, as the guide says to."""
        folder = "engine/destiny_engine/data"
        sets, edition = f"{folder}/sets.yaml", f"{folder}/editions/{newest().name}.yaml"
        row = '{code: NEW, name: A new set, size: 40, database: "https://example.org/card/99"}'
        self.write(sets, f"{self.read(sets)}- {row}\n")
        self.write(edition, self.read(edition).replace("sets: [", "sets: [NEW, "))

    def read(self, name: str) -> str:
        return (self.root / name).read_text("utf-8")

    def run(self, *arguments: str, status: int = 0) -> str:
        program = [FEW_PAGES] if arguments[0] == "build" else ["-m", "destiny_rules"]
        sources = (self.engine.parent, REPOSITORY / "steps", REPOSITORY / "tools")
        done = subprocess.run(
            [sys.executable, *program, *arguments],
            cwd=self.root,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sources))},
            capture_output=True,
            text=True,
        )
        output = done.stdout + done.stderr
        assert done.returncode == status, output
        assert "Traceback" not in output
        return output

    def build(self) -> None:
        self.run("build", "--out", "site")

    def page_of(self, entry_id: str) -> str:
        """Where an entry's permanent address leads in the built site."""
        found = re.search(r'url=\.\./\.\./([^#"]*)', self.read(f"site/go/{entry_id}/index.html"))
        assert found
        return found[1]


@pytest.fixture
def checkout(tmp_path: Path) -> Checkout:
    return Checkout(tmp_path)


@pytest.fixture(scope="session")
def quoted():
    """The first block of code in a language that a guide shows."""

    def block(guide: str, language: str) -> str:
        text = (REPOSITORY / "docs" / guide).read_text("utf-8")
        return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)[0]

    return block
