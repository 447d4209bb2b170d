"""The site as its files now stand, with the faults that are known so far."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import RLock

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from destiny_rules.site import addresses, packing
from destiny_rules.site.generate import Plan
from destiny_rules.site.playground.bundle import FOLDER
from destiny_rules.site.plugin import options_in
from destiny_rules.site.press.failures import log
from destiny_rules.site.press.rereading import Rereader
from destiny_rules.site.press.themed import Themed
from destiny_rules.site.preview import whole_book
from destiny_rules.site.preview.helper import Helper
from destiny_steps.faults import Fault

_MOST_CHECKED_AT_ONCE = 5
"""When more files than this have changed, a page does not wait for their faults."""


class Draft:
    """Any thread may use it. Its files are made one at a time."""

    def __init__(self, root: Path, settings: Callable[[], MkDocsConfig], helper: Helper) -> None:
        self._root, self._settings, self._helper = root, settings, helper
        self._rereader, self._lock = Rereader(root), RLock()
        self._save = 0
        self._found: list[Fault] = []
        """By the last check of the whole book."""
        self._unchecked: set[str] = set()
        """The files that have changed since."""
        self._is_checked = False

    def read_ahead(self) -> None:
        """On several processors, which is safe only while this process has no other thread."""
        self._rereader.read(in_parallel=True)

    def reread(self) -> None:
        with self._lock:
            config = self._settings()
            options = options_in(config)
            book, changed = self._rereader.read()
            self._unchecked |= changed if self._save else set()
            plan = Plan(self._root, options.card_text, book)
            self._site = Themed(plan, config, playground=options.playground)
            self._faults_in = cache(plan.faults_in)
            self._shown: set[tuple[Fault, ...]] = set()
            self._logged: set[Fault] = set()
            self._save += 1

    def content(self, path: str) -> bytes | None:
        """Of the file that a build would have at this path."""
        if path == packing.VERSION:
            return json.dumps(packing.DRAFT).encode()
        with self._lock:
            site, save = self._site, self._save
            file = site.file_at(path)
        if path.startswith(FOLDER) and site.config.extra["playground"]:
            return self._helper.content(save, path) or None
        if file and file.src_uri in whole_book.FILES:
            file.content_bytes = self._helper.content(save, file.src_uri)
        with self._lock:
            if path in site.config.theme.static_templates or (file and file.page):
                return self._page(site, path, file.page if file else None)
            if file and file.generated_by:
                return file.content_bytes or site.plan.text(path).encode() or None
        with suppress(OSError):
            return file.content_bytes if file else None
        return None

    def has(self, path: str) -> bool:
        with self._lock:
            return self._site.file_at(path) is not None

    def check(self, reload: Callable[[], None]) -> None:
        """Find the faults of the whole book, unless a file is saved meanwhile."""
        site, save = self._site, self._save
        while save == self._save:
            progress = self._helper.check(save)
            with self._lock:
                if progress.faults is None or save != self._save:
                    continue
                self._found = progress.faults
                if progress.is_done:
                    self._unchecked, self._is_checked = set(), True
                if self._shown - {faults := self._faults()}:
                    self._shown.clear()
                    reload()
            if progress.is_done:
                self._check_links(site)
                log.info(f"Checked the whole book. Faults: {len(faults)}")
                return

    def _check_links(self, site: Themed) -> None:
        for check in (site.read, site.check_anchors):
            for guide in site.guides:
                with self._lock:
                    if site is self._site:
                        check(guide)

    def _page(self, site: Themed, path: str, page: Page | None) -> bytes | None:
        topics = () if self._is_checked and not self._unchecked else site.plan.book.topics
        own = (t.feature.path for t in topics if path == f"{addresses.of_topic(t)}index.html")
        self._shown.add(faults := self._faults(*own))
        site.config.extra["faults"] = list(map(str, faults))
        (written := Path(site.config.site_dir, path)).unlink(missing_ok=True)
        if page:
            site.write(page)
        else:
            site.write_template(path)
        return written.read_bytes() if written.exists() else None

    def _faults(self, *files: str) -> tuple[Fault, ...]:
        """Those of these files and of any just saved are found now. The rest may be out of date."""
        saved = self._unchecked if len(self._unchecked) <= _MOST_CHECKED_AT_ONCE else ()
        earlier = (fault for fault in self._found if fault.path not in self._unchecked)
        faults = sorted({*earlier, *self._faults_in(frozenset((*saved, *files)))})
        for fault in faults:
            if fault not in self._logged:
                log.warning(str(fault))
        self._logged.update(faults)
        return tuple(faults)
