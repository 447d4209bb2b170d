"""Hands the generated files to MkDocs."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path

from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from destiny_rules.site import packing
from destiny_rules.site.downloads import CASES, Export
from destiny_rules.site.generate import generate
from destiny_rules.site.navigation import Nav
from destiny_rules.site.playground.bundle import runtime_files
from destiny_rules.site.playground.runtime import NoRuntime

_CELL = re.compile(r"<td>.*?</td>")
_ID = re.compile(r'<[^<>]* id="([^"]*)"')
log = logging.getLogger("mkdocs.plugins.destiny-rules")


class Options(Config):  # type: ignore[no-untyped-call]
    playground = config_options.Type(bool, default=False)
    """Whether to add the runtime with which the playground runs scenarios."""
    card_text = config_options.DictOfItems(config_options.Type(str), default={})
    """The printed words of cards by ref, which `--card-text` has read."""


class _HtmlPage(Page):
    """A generated page, which is HTML already. Markdown would take seconds to find that out."""

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = (self.markdown or "").strip()
        self.present_anchor_ids = set(_ID.findall(self.content))


class RulebookPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    previewing = False
    export: Export

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.previewing = command == "serve"

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        site = generate(_root(config), self.config.card_text)
        faults = [str(fault) for fault in site.faults]
        if faults and not self.previewing:
            raise PluginError("\n".join(["The rulebook has faults.", *faults]))
        # A preview carries on, and shows the faults on every page until they are mended.
        for fault in faults:
            log.warning(fault)
        config.extra.update(site.extra, faults=faults, playground=self.config.playground)
        config.nav = site.nav
        self.export = site.export
        titles = dict(_titles(site.nav))
        # Links to the export are checked against an empty file, which `on_post_build` fills.
        for path, text in (site.files | {CASES: ""}).items():
            if files.get_file_from_path(path):
                raise PluginError(f"docs/{path}:1: This page is generated. Rename the file.")
            files.append(file := File.generated(config, path, content=text))
            if path.endswith("/index.md"):
                _HtmlPage(titles.get(path), file, config)
        try:
            runtime = runtime_files(site.book) if self.config.playground else {}
        except NoRuntime as error:
            raise PluginError(str(error)) from None
        for path, content in runtime.items():
            files.append(File.generated(config, path, content=content))
        return files

    def on_page_content(self, html: str, /, **_: object) -> str:
        # In a table GitHub needs `\|` for a bar, even in code, where MkDocs shows both.
        return _CELL.sub(lambda cell: cell[0].replace("\\|", "|"), html)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        Path(config.site_dir, CASES).write_bytes(self.export.text().encode())
        (packing.mark_as_draft if self.previewing else packing.pack)(Path(config.site_dir))

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: object
    ) -> LiveReloadServer:
        server.watch(str(_root(config) / "features"))
        return server


def _titles(nav: Nav) -> Iterator[tuple[str, str]]:
    """By path. MkDocs leaves the title of a page that a plugin has made as it is."""
    for item in nav:
        for title, target in item.items() if isinstance(item, dict) else ():
            yield from [(target, title)] if isinstance(target, str) else _titles(target)


def _root(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path).resolve().parent
