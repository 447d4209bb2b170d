"""The work that needs every scenario: finding all faults, and files such as the search data."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from destiny_rules.site.cards.governing import Governing
from destiny_rules.site.data import BRIEFS, CLUES, LISTING
from destiny_rules.site.decks.deck_page import RULINGS
from destiny_rules.site.downloads import CASES, Export
from destiny_rules.site.generate import Plan
from destiny_rules.site.guides.engines import ENGINES
from destiny_rules.site.guides.pages import STEPS
from destiny_rules.site.playground.bundle import FOLDER, runtime_files
from destiny_rules.site.playground.data import PHRASES
from destiny_rules.site.press.rereading import Rereader
from destiny_rules.site.replays import data_script
from destiny_rules.site.search.clues import clues
from destiny_steps.faults import Fault

FILES = (BRIEFS, CASES, CLUES, ENGINES, LISTING, PHRASES, RULINGS, STEPS)
"""Those that are made here, along with the playground's runtime."""
_STEP_SECONDS = 0.05


@dataclass(frozen=True)
class Progress:
    faults: list[Fault] | None = None
    """Once there is something to tell, all that `Plan.faults_in` would not give unasked."""
    is_done: bool = False


class WholeBook:
    """Each call names a `save`, and the files are read again when that is a new one."""

    def __init__(self, root: Path) -> None:
        self._root, self._rereader = root, Rereader(root)
        self._save = -1
        self._has_played = False

    def check(self, save: int) -> Progress:
        """Goes a little further, so that a file that is asked for meanwhile need not wait long."""
        self._catch_up(save)
        enough = time.monotonic() + _STEP_SECONDS
        while (progress := next(self._checking)).faults is None and time.monotonic() < enough:
            pass
        return progress

    def content(self, save: int, path: str) -> bytes:
        """Empty if there is no such file."""
        self._catch_up(save)
        if path == CLUES and not self._has_played:
            return self._early_clues().encode()
        if path not in self._made:
            self._made |= self._make(path)
        return self._made.get(path, b"")

    def _catch_up(self, save: int) -> None:
        if save > self._save:
            self._plan = Plan(self._root, book=self._rereader.read()[0])
            self._save, self._checking = save, self._check(self._plan)
            self._made: dict[str, bytes] = {}
            self._early = ""

    def _check(self, plan: Plan) -> Iterator[Progress]:
        evident = plan.faults_in(())
        for entry in plan.book.entries:
            plan.contents.every_wording(entry)
            yield Progress()
        faults = [fault for fault in plan.faults_as_written() if fault not in evident]
        yield Progress(None if self._has_played else faults)
        for _ in plan.contents.replays.playing():
            yield Progress()
        self._has_played = True
        done = Progress([*faults, *plan.failures(plan.book.topics)], is_done=True)
        while True:
            yield done

    def _make(self, path: str) -> dict[str, bytes]:
        if path.startswith(FOLDER):
            return runtime_files(self._plan.book)
        if path == ENGINES:
            next(progress for progress in self._checking if progress.is_done)
        text = Export(self._plan.book).text() if path == CASES else self._plan.text(path)
        return {path: text.encode()}

    def _early_clues(self) -> str:
        """Search need not wait for every scenario to be played, which only adds to its ranking."""
        if not self._early:
            contents = self._plan.contents
            governing = Governing(contents.book, contents.cards, None)
            self._early = data_script(CLUES, clues(contents, governing))
        return self._early
