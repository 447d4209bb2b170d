"""Hands the generated files to MkDocs."""

import logging
import re
import sys
from collections.abc import Iterator
from logging.handlers import BufferingHandler
from pathlib import Path

from markupsafe import Markup
from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import clean_directory

from destiny_rules.site import packing
from destiny_rules.site.downloads import CASES, Export
from destiny_rules.site.generate import generate
from destiny_rules.site.navigation import Nav
from destiny_rules.site.playground.bundle import runtime_files
from destiny_rules.site.playground.runtime import NoRuntime

_CELL = re.compile(r"<td>.*?</td>")
_ID = re.compile(r'<[^<>]* id="([^"]*)"')
_FAILURE = Markup("""\
<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="refresh" content="5"><title>The site cannot be built</title>
<h1>The site cannot be built</h1>
<pre style="white-space: pre-wrap; overflow-wrap: anywhere">{}</pre>
<p>Mend that and save the file, and this page will come back.</p></html>
""")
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
        for path, text in site.guides.items():
            if guide := files.get_file_from_path(path):
                guide.content_string = text
        # Links to the export are checked against an empty file, which `on_post_build` fills.
        for path, text in (site.files | {CASES: ""}).items():
            if files.get_file_from_path(path):
                raise PluginError(f"docs/{path}:1: This page is generated. Rename the file.")
            # As bytes, or on Windows MkDocs would change the line endings.
            files.append(file := File.generated(config, path, content=text.encode()))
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
        _outlive_failures(server)
        return server


def failure_text(error: Exception) -> str:
    if isinstance(error, MkDocsException):
        return error.message
    if isinstance(error, RecursionError):
        return "mkdocs.yml or a template refers to itself, or is nested too deep."
    return f"{type(error).__name__}: {error}"


def _outlive_failures(server: LiveReloadServer) -> None:
    """After a rebuild that fails, MkDocs would print a traceback and keep every request waiting."""
    build, missing_page = server.builder, server.error_handler

    def build_or_tell() -> None:
        told = BufferingHandler(capacity=sys.maxsize)
        told.setLevel(logging.ERROR)
        logging.getLogger("mkdocs").addHandler(told)
        try:
            build()
            server.error_handler = missing_page
        except Exception as error:
            log.error(failure_text(error))
            causes = "\n".join(record.getMessage() for record in told.buffer)
            page = _FAILURE.format(causes).encode(errors="replace")
            # With no pages left, every address has this one.
            clean_directory(server.root)
            server.error_handler = lambda _: page
        finally:
            logging.getLogger("mkdocs").removeHandler(told)

    server.builder = build_or_tell


def _titles(nav: Nav) -> Iterator[tuple[str, str]]:
    """By path. MkDocs leaves the title of a page that a plugin has made as it is."""
    for item in nav:
        for title, target in item.items() if isinstance(item, dict) else ():
            yield from [(target, title)] if isinstance(target, str) else _titles(target)


def _root(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path).resolve().parent
