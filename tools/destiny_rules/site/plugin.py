"""Hands the generated files to MkDocs."""

import logging
import re
from pathlib import Path

from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files

from destiny_rules.site.downloads import CASES, Export
from destiny_rules.site.generate import generate
from destiny_rules.site.playground.bundle import runtime_files
from destiny_rules.site.playground.runtime import NoRuntime

_CELL = re.compile(r"<td>.*?</td>")
log = logging.getLogger("mkdocs.plugins.destiny-rules")


class Options(Config):  # type: ignore[no-untyped-call]
    playground = config_options.Type(bool, default=False)
    """Whether to add the runtime with which the playground runs scenarios."""


class RulebookPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    previewing = False
    export: Export

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.previewing = command == "serve"

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        site = generate(_root(config))
        faults = [str(fault) for fault in site.faults]
        if faults and not self.previewing:
            raise PluginError("\n".join(["The rulebook has faults.", *faults]))
        # A preview carries on, and shows the faults on every page until they are mended.
        for fault in faults:
            log.warning(fault)
        config.extra.update(site.extra, faults=faults, playground=self.config.playground)
        config.nav = site.nav
        self.export = site.export
        # Links to the export are checked against an empty file, which `on_post_build` fills.
        for path, text in (site.files | {CASES: ""}).items():
            if files.get_file_from_path(path):
                raise PluginError(f"docs/{path}:1: This page is generated. Rename the file.")
            files.append(File.generated(config, path, content=text))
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

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: object
    ) -> LiveReloadServer:
        server.watch(str(_root(config) / "features"))
        return server


def _root(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path).resolve().parent
