"""Gives a built site its version, and packs it to be saved for offline use.

`build --pages` copies this file out as a MkDocs hook, so it imports nothing of this project.
docs/assets/offline/worker/book.js reads what it writes.
"""

import base64
import gzip
import hashlib
import json
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils import get_build_datetime

FOLDER = "packs"
VERSION = f"{FOLDER}/version.json"
DRAFT = {"version": "draft"}
"""Tells the service worker that what it has kept of this address must not hide an edit."""
PACK_BYTES = 3_000_000
"""The most that a pack of several files holds. To open one page, a phone unpacks all of it."""

_RUNTIME = "playground/runtime/"
_LEFT_OUT = ("downloads/", _RUNTIME, "service-worker.js", "sitemap.xml")
_ASSET_FOLDER = re.compile(rb'(<(?:script|link)\b[^>]*? (?:src|href)="[^":]*?assets/[\w-]+)/')
# In a pack this stands for the version, or every page would differ from one version to the next.
_BLANK = b"@\0/"

_previewing = False


def on_startup(*, command: str, dirty: bool) -> None:
    global _previewing
    _previewing = command == "serve"


def on_post_build(*, config: MkDocsConfig) -> None:
    (mark_as_draft if _previewing else pack)(Path(config.site_dir))


def mark_as_draft(site: Path) -> None:
    (site / FOLDER).mkdir(exist_ok=True)
    _write(site / VERSION, DRAFT)


def pack(site: Path) -> None:
    """The same files always give the same packs and the same version."""
    # `mkdocs build --dirty` leaves what the last build made.
    for made in [*site.glob(FOLDER), *site.glob("assets/*@*")]:
        shutil.rmtree(made)
    names = (path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    paths = sorted(name for name in names if "/." not in f"/{name}")
    files = {path: _read(site / path) for path in paths if not path.startswith(_LEFT_OUT)}
    runtime = {p: _digest((site / p).read_bytes()) for p in paths if p.startswith(_RUNTIME)}
    (site / FOLDER).mkdir()
    packs = []
    for group in _groups(list(files), files, {path: _digest(path.encode()) for path in files}):
        content = _packed({path: files[path] for path in group})
        packs.append({"first": group[0], "hash": (name := _digest(content)), "bytes": len(content)})
        # Some hosts would have the browser unzip a file named .gz.
        (site / FOLDER / f"{name}.bin").write_bytes(content)
    version = _digest(json.dumps([packs, runtime]).encode())[:12]
    _stamp(site, files, version)
    size = sum(path.stat().st_size for path in (site / FOLDER).iterdir())
    about = {"version": version, "date": get_build_datetime().isoformat(), "bytes": size}
    about["engineBytes"] = sum((site / path).stat().st_size for path in runtime)
    _write(site / FOLDER / "manifest.json", about | {"packs": packs, "runtime": runtime})
    _write(site / VERSION, about)


def _read(file: Path) -> bytes:
    content = file.read_bytes()
    if file.suffix != ".html":
        return content
    head, end, body = content.partition(b"</head>")
    head = re.sub(rb"@[0-9a-f]{12}/", b"/", head)
    return _ASSET_FOLDER.sub(lambda link: link[1] + _BLANK, head) + end + body


def _stamp(site: Path, files: dict[str, bytes], version: str) -> None:
    """Have pages take scripts and styles from `assets/site@<version>/` and the like.

    No cache can then give a page those of another version. A `?v=` would not do: the service
    workers of earlier releases ignore it, and would store new scripts over a saved book's own.
    """
    for folder in [path for path in site.glob("assets/*") if path.is_dir()]:
        shutil.copytree(folder, f"{folder}@{version}")
    for path, content in files.items():
        if path.endswith(".html") and _BLANK in content:
            (site / path).write_bytes(content.replace(_BLANK, f"@{version}/".encode()))


def _groups(paths: list[str], files: dict[str, bytes], rank: dict[str, str]) -> Iterator[list[str]]:
    """Runs of neighbours, which are alike. Names decide the cuts, so an edit moves few of them."""
    if len(paths) == 1 or sum(len(files[path]) for path in paths) <= PACK_BYTES:
        yield paths
        return
    cut = min(range(1, len(paths)), key=lambda at: rank[paths[at]])
    yield from _groups(paths[:cut], files, rank)
    yield from _groups(paths[cut:], files, rank)


def _packed(files: dict[str, bytes]) -> bytes:
    """Pages share most of their lines, too far apart for gzip to see. So each is written once."""
    lines: dict[str, int] = {}
    texts, binaries = {}, {}
    for path, content in files.items():
        try:
            own = content.decode().split("\n")
        except UnicodeDecodeError:
            binaries[path] = base64.b64encode(content).decode()
            continue
        # A line that is new is given in place, and one seen before by its number.
        text: list[str | int] = []
        for line in own:
            text.append(lines.get(line, line))
            lines.setdefault(line, len(lines))
        texts[path] = text
    whole = {"texts": list(texts.items()), "binaries": list(binaries.items())}
    return gzip.compress(_json(whole), compresslevel=6, mtime=0)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _write(file: Path, value: object) -> None:
    file.write_bytes(_json(value))
