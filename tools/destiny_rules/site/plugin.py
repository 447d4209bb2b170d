"""Hands the generated files to MkDocs."""

import re
from pathlib import Path

from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.utils import clean_directory

from destiny_rules.site import packing
from destiny_rules.site.downloads import CASES, Export
from destiny_rules.site.generate import Plan
from destiny_rules.site.playground.bundle import runtime_files
from destiny_rules.site.playground.runtime import NoRuntime
from destiny_rules.site.press.failures import failure_of, log
from destiny_rules.site.press.pages import HtmlPage, titles_in
from destiny_rules.site.press.themed import is_generated

NAME = "destiny-rules"
_CELL = re.compile(r"<td>.*?</td>")


class Options(Config):  # type: ignore[no-untyped-call]
    playground = config_options.Type(bool, default=False)
    """Whether to add the runtime with which the playground runs scenarios."""
    card_text = config_options.DictOfItems(config_options.Type(str), default={})
    """The printed words of cards by ref, which `--card-text` has read."""


class RulebookPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    previewing = False
    export: Export

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.previewing = command == "serve"

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        plan = Plan(_root(config), self.config.card_text)
        faults = [str(fault) for fault in plan.faults()]
        if faults and not self.previewing:
            raise PluginError("\n".join(["The rulebook has faults.", *faults]))
        # A preview carries on, and shows the faults on every page until they are mended.
        for fault in faults:
            log.warning(fault)
        site = plan.whole()
        config.extra.update(site.extra, faults=faults, playground=self.config.playground)
        config.nav = site.nav
        self.export = site.export
        titles = dict(titles_in(site.nav))
        for path, text in site.guides.items():
            if guide := files.get_file_from_path(path):
                guide.content_string = text
        # Links to the export are checked against an empty file, which `on_post_build` fills.
        for path, text in (site.files | {CASES: ""}).items():
            if files.get_file_from_path(path):
                raise is_generated(path)
            # As bytes, or on Windows MkDocs would change the line endings.
            files.append(file := File.generated(config, path, content=text.encode()))
            if path.endswith(".md"):
                HtmlPage(titles.get(path), file, config)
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
        _outlive_failures(server)
        return server


def options_in(config: MkDocsConfig) -> Options:
    plugin = config.plugins.get(NAME)
    if not isinstance(plugin, RulebookPlugin):
        raise PluginError(f"mkdocs.yml must have '{NAME}' among its plugins.")
    return plugin.config


def _outlive_failures(server: LiveReloadServer) -> None:
    """After a rebuild that fails, MkDocs would print a traceback and keep every request waiting."""
    build, missing_page = server.builder, server.error_handler

    def build_or_tell() -> None:
        if page := failure_of(build):
            # With no pages left, every address has this one.
            clean_directory(server.root)
        server.error_handler = (lambda _: page) if page else missing_page

    server.builder = build_or_tell


def _root(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path).resolve().parent
