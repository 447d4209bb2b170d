"""Building, serving and writing out the site."""

import logging
import os
import re
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import yaml
from jinja2 import TemplateError
from mkdocs.commands import build, serve
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from destiny_engine.decoding import decode
from destiny_rules.site import packing
from destiny_rules.site.downloads import CASES
from destiny_rules.site.generate import generate
from destiny_rules.site.out_folder.ownership import MARKER, may_replace
from destiny_rules.site.out_folder.swap import staged
from destiny_rules.site.playground.bundle import runtime_files
from destiny_rules.site.plugin import NAME, options_in
from destiny_rules.site.press.failures import failure_text
from destiny_rules.site.press.whole import write_site
from destiny_rules.site.preview.server import preview

__all__ = ["MARKER", "BuildFailed", "build_site", "may_replace", "serve_site", "write_pages"]

_BROKEN_LINK = re.compile(r"Doc file '(?P<page>[^']+)' contains an? [a-z ]*link '(?P<link>[^']+)'")
_BAD_FILES = (MkDocsException, TemplateError, UnicodeError, RecursionError)
"""What MkDocs raises over a mistake in mkdocs.yml or the theme."""


class BuildFailed(Exception):
    """The message has one fault a line."""


def build_site(
    root: Path, out: Path, *, playground: bool = False, card_text: Mapping[str, str] = {}
) -> None:
    """Build the HTML. If that fails, `out` is left as it was."""
    complaints: list[str] = []
    with staged(out) as staging, _listening(root, complaints.append):
        try:
            options = {"site_dir": str(staging), **_plugin_options(playground, card_text)}
            config = load_config(str(root / "mkdocs.yml"), **options)
            if _is_all_ours(config):
                ours = options_in(config)
                write_site(root, config, ours.card_text, playground=ours.playground)
            else:
                build.build(config)
        except _BAD_FILES as error:
            raise BuildFailed("\n".join(complaints) or failure_text(error)) from None
        if complaints:
            raise BuildFailed("\n".join(complaints))


def write_pages(
    root: Path, out: Path, *, playground: bool = False, card_text: Mapping[str, str] = {}
) -> None:
    """Write a project of plain files, mkdocs.yml and docs/, that builds with no plugin."""
    site = generate(root, card_text)
    if site.faults:
        raise BuildFailed("\n".join(map(str, site.faults)))
    with staged(out) as staging:
        shutil.copytree(root / "docs", staging / "docs", ignore=shutil.ignore_patterns("*.md"))
        shutil.copy(root / "docs" / MARKER, staging)
        shutil.copy(root / "mkdocs.yml", staging / "base.yml")
        hook = Path(shutil.copy(packing.__file__, staging))
        texts = site.guides | site.files | {CASES: site.export.text()}
        files = {path: text.encode() for path, text in texts.items()}
        for path, content in (files | (runtime_files(site.book) if playground else {})).items():
            file = staging / "docs" / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        extra = site.extra | {"playground": playground}
        settings = {
            "INHERIT": "base.yml",
            "plugins": [],
            "hooks": [hook.name],
            "extra": extra,
            "nav": site.nav,
        }
        (staging / "mkdocs.yml").write_bytes(yaml.safe_dump(settings, sort_keys=False).encode())


def serve_site(
    root: Path,
    port: int,
    say: Callable[[str], None],
    *,
    playground: bool = False,
    card_text: Mapping[str, str] = {},
) -> None:
    """Serve until interrupted, and reload whenever features/ or docs/ changes."""
    with _listening(root, say, logging.INFO):
        try:
            options = {"dev_addr": f"127.0.0.1:{port}", **_plugin_options(playground, card_text)}
            config = load_config(str(root / "mkdocs.yml"), **options)
            if _is_all_ours(config):
                preview(root, config, options)
            else:
                serve.serve(str(root / "mkdocs.yml"), watch=[], **options)
        except _BAD_FILES as error:
            raise BuildFailed(failure_text(error)) from None


def _is_all_ours(config: MkDocsConfig) -> bool:
    """Other plugins, hooks and templates count on MkDocs making every page in one go."""
    return list(config.plugins) == [NAME] and not (config.extra_templates or config.draft_docs)


def _plugin_options(playground: bool, card_text: Mapping[str, str]) -> dict[str, Any]:
    """Settings to lay over mkdocs.yml. MkDocs empties a list of plugins, which breaks a reload."""
    options = {"playground": playground, "card_text": dict(card_text)}
    return {"plugins": {NAME: options}} if playground or card_text else {}


@contextmanager
def _listening(
    root: Path, say: Callable[[str], None], level: int = logging.WARNING
) -> Iterator[None]:
    """Pass on what MkDocs logs."""

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            # With nobody to read it, the site is still built and served.
            with suppress(OSError):
                say(_with_line(record.getMessage(), root))

    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    log, listener = logging.getLogger("mkdocs"), Listener()
    log.setLevel(level)
    log.addHandler(listener)
    try:
        yield
    finally:
        log.removeHandler(listener)


def _with_line(message: str, root: Path) -> str:
    """MkDocs names the file that has a broken link, but not the line."""
    found = _BROKEN_LINK.match(message)
    if not found or not (page := root / "docs" / found["page"]).is_file():
        return message
    lines = enumerate(decode(page.read_bytes()).splitlines(), 1)
    line = next((number for number, text in lines if found["link"] in text), 1)
    return f"docs/{found['page']}:{line}: {message}"
