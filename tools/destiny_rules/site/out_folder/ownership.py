"""Which of a folder's files a build made."""

import gzip
import json
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

MARKER = "built-by-destiny-rules.txt"
"""A file of docs/ that every build holds, by which a later build knows that it may replace it."""
LEDGER = ".destiny-rules-files"
"""Lists the files that builds have made."""
STAGING = ".destiny-rules-staging-"

_NEVER_LISTED = re.compile(
    r"404\.html|built-by-destiny-rules\.txt|entries\.json|manifest\.webmanifest|service-worker\.js"
    r"|sitemap\.xml(\.gz)?|data/offline\.json|downloads/\w+-1(\.schema)?\.json|playground/runtime/.*"
    r"|packs/(\w+\.bin|manifest\.json|version\.json)|assets/[\w-]+@[0-9a-f]{12}/.*"
    r"|assets/(screenshot\.png|images/favicon\.png|vendor/minisearch-LICENSE\.txt)"
    r"|assets/stylesheets/(main|palette)\.\w+\.min\.css(\.map)?"
)
_OF_PAGES = re.compile(
    r"base\.yml|mkdocs\.yml|packing\.py|docs/(glossary|questions|slang)\.yaml"
    r"|docs/((assets|data|theme)/.*|(go|cards)/.*index\.html|card/.*index\.md)"
)


def may_replace(folder: Path) -> bool:
    """Whether `folder` is absent, empty or a previous build, even one that was cut short."""
    if not folder.exists():
        return True
    return folder.is_dir() and (
        (folder / LEDGER).is_file()
        or _is_build(folder)
        or all(path.name.startswith(STAGING) for path in folder.iterdir())
    )


def _is_build(folder: Path) -> bool:
    # docs/ holds the marker too, but not the generated entries.json.
    listings = (folder / "entries.json", folder / "docs" / "entries.json")
    return (folder / MARKER).is_file() and any(path.is_file() for path in listings)


def files_in(folder: Path) -> set[str]:
    """A link counts as a file, and is never followed."""
    found: set[str] = set()
    for inner, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name != ".git" and not name.startswith(STAGING)]
        links = [name for name in folders if Path(inner, name).is_symlink()]
        place = Path(inner).relative_to(folder)
        found.update((place / name).as_posix() for name in (*names, *links))
    return found - {LEDGER}


def built_files(folder: Path, present: set[str], coming: set[str]) -> set[str]:
    """Those of the `present` files that an earlier build made."""
    if (folder / LEDGER).is_file():
        return present & set(os.fsdecode((folder / LEDGER).read_bytes()).splitlines())
    # Earlier releases kept no ledger, but listed most of their files for other reasons.
    listed = {*coming, *_listed(folder)}
    is_pages = (folder / "base.yml").is_file()
    return {
        name
        for name in present
        if name in listed
        or _NEVER_LISTED.fullmatch(name.removeprefix("docs/") if is_pages else name)
        or (is_pages and _OF_PAGES.fullmatch(name))
    }


def _listed(folder: Path) -> Iterator[str]:
    for listing in (_in_packs, _kept_offline, _redirects, _in_navigation):
        with suppress(OSError, EOFError, ValueError, LookupError, TypeError, zlib.error):
            yield from listing(folder)


def _in_packs(folder: Path) -> Iterator[str]:
    for each in json.loads((folder / "packs/manifest.json").read_bytes())["packs"]:
        pack = json.loads(gzip.decompress((folder / f"packs/{each['hash']}.bin").read_bytes()))
        yield from (name for name, _ in (*pack["texts"], *pack["binaries"]))


def _kept_offline(folder: Path) -> Iterator[str]:
    for address in json.loads((folder / "data/offline.json").read_bytes()):
        yield re.sub("/$", "/index.html", address).removeprefix("./")


def _redirects(folder: Path) -> Iterator[str]:
    for entry in json.loads((folder / "entries.json").read_bytes()):
        yield f"go/{entry['id']}/index.html"


def _in_navigation(folder: Path) -> Iterator[str]:
    for page in re.findall(r"\S+\.md$", (folder / "mkdocs.yml").read_text("utf-8"), re.MULTILINE):
        yield f"docs/{page}"
