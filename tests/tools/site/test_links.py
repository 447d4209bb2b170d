"""The real site, as files."""

import html
import json
import posixpath
import re
from functools import cache
from urllib.parse import unquote, urlsplit

import pytest

REFERENCE = re.compile(r'<(?:a|link|script|img)\b[^>]*? (?:href|src)="([^"]*)"')


@pytest.fixture(scope="module")
def pages(site):
    return {p.relative_to(site).as_posix(): p.read_text("utf-8") for p in site.rglob("*.html")}


@cache
def resolved(folder, reference):
    """The path that it leads to, empty for the page itself, and the anchor. None for the web."""
    url = urlsplit(html.unescape(reference))
    target = posixpath.normpath(posixpath.join("/book", folder, unquote(url.path)))
    target = f"{target}/".removeprefix("/book/").rstrip("/") or "index.html"
    return None if url.scheme else (url.path and target, url.fragment)


def test_no_link_or_anchor_is_broken(site, pages):
    files = {path.relative_to(site).as_posix() for path in site.rglob("*")}
    anchors = {path: set(re.findall(r' id="([^"]*)"', text)) for path, text in pages.items()}
    broken = []
    for path, text in pages.items():
        folder = posixpath.dirname(path)
        for reference in set(REFERENCE.findall(text)):
            # Thousands of neighbouring pages share most of their links.
            climbs = folder and reference.startswith("../") and reference[3:4] not in "#?"
            shared = (posixpath.dirname(folder), reference[3:]) if climbs else (folder, reference)
            if not (found := resolved(*shared)):
                continue
            target, anchor = found[0] or path, found[1]
            if (index := f"{target}/index.html") in pages:
                target = index
            if target not in files or (anchor and anchor not in anchors[target]):
                broken.append((path, reference))
    assert broken == []


def test_every_rule_that_a_picture_cites_has_a_page(site, pages):
    replays = "".join(path.read_text() for path in (site / "data/replays").rglob("*.js"))
    cited = set(re.findall(r'"rule":"([^"]+)"', replays))
    assert cited
    assert {rule for rule in cited if f"go/{rule}/index.html" not in pages} == set()


def test_a_tab_has_the_title_that_the_outline_gives_it(pages):
    assert '<a href="a-z/">A\N{EN DASH}Z</a>' in pages["index.html"]


def test_no_page_uses_an_id_twice(pages):
    for path, text in pages.items():
        ids = re.findall(r'<[^<>]* id="([^"]*)"', text)
        assert len(ids) == len(set(ids)), path


def test_every_entry_is_listed_and_has_a_permanent_link(site, pages, book):
    listed = json.loads((site / "entries.json").read_text("utf-8"))
    assert [row["id"] for row in listed] == [entry.id for entry in book.entries]
    for row in listed:
        assert f'href="../../{row["url"]}"' in pages[f"go/{row['id']}/index.html"]


def test_the_saved_book_has_every_page_within_40_mb_and_300_requests(site, pages, unpacked):
    manifest = json.loads((site / "packs/manifest.json").read_bytes())
    print(f"Saved: {manifest['bytes'] / 1e6:.1f} MB in {len(manifest['packs'])} packs")
    assert manifest["bytes"] == sum(file.stat().st_size for file in site.glob("packs/*.bin"))
    # An update holds two books for a while.
    assert 2 * manifest["bytes"] < 40_000_000
    assert len(manifest["packs"]) < 300
    saved = dict(unpacked(site))
    assert [path for path, text in pages.items() if saved.get(path) != text.encode()] == []
    loaded = [*site.glob("data/**/*.*"), *site.glob("assets/**/*.*")]
    paths = {file.relative_to(site).as_posix() for file in loaded}
    assert {path for path in paths - saved.keys() if "@" not in path} == set()
