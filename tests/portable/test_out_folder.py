"""A rebuild replaces what a build made, keeps the rest, and can be stopped at any moment."""

import json
import os
import signal
from itertools import count

import pytest

from destiny_rules.site import packing
from destiny_rules.site.out_folder.ownership import LEDGER, MARKER, files_in, may_replace
from destiny_rules.site.out_folder.swap import staged
from destiny_steps.signals import exit_on_signals

# A page holds the names of the files that it needs.
OLD = {"index.html": "gone/index.html old.js", "gone/index.html": "old.js", "old.js": ""}
NEW = {"index.html": "new/index.html z.js", "new/index.html": "z.js", "z.js": ""}
MINE = {"CNAME": "example.org", "mine/index.html": "", "gone/photo.png": "", ".nojekyll": ""}


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def build(out, files):
    with staged(out) as staging:
        put(staging, files)


def contents(folder):
    return {name: (folder / name).read_text() for name in files_in(folder)}


@pytest.fixture
def out(tmp_path):
    build(tmp_path / "out", OLD)
    put(tmp_path / "out", MINE)
    return tmp_path / "out"


def test_a_rebuild_keeps_what_the_user_added(out):
    build(out, NEW)
    assert contents(out) == NEW | MINE
    build(out, {"new": "a file for a folder", "z.js/inner": "and the other way"})
    assert files_in(out) == {"new", "z.js/inner", *MINE}
    assert {path.name for path in out.glob(".*")} == {LEDGER, ".nojekyll"}


@pytest.mark.parametrize("name", ["CNAME", "CNAME/index.html", "mine"])
def test_a_build_does_not_write_over_what_the_user_added(out, name):
    with pytest.raises(OSError, match="which no build made"):
        build(out, NEW | {name: "other"})
    assert contents(out) == OLD | MINE


def test_the_ledger_reaches_nothing_outside(out):
    put(out.parent, {"beside": ""})
    put(out, {LEDGER: "../beside\n"})
    build(out, {"z.js": ""})
    assert (out.parent / "beside").exists()


def test_of_two_builds_at_once_the_later_is_published(out):
    with pytest.raises(OSError, match="Another build"), staged(out):
        build(out, NEW)
    assert contents(out) == NEW | MINE


def crash():
    raise SystemExit


@pytest.mark.parametrize("before", [OLD, {}], ids=["again", "first"])
@pytest.mark.parametrize("stop", [crash, lambda: signal.raise_signal(signal.SIGTERM)])
def test_a_swap_may_be_stopped_at_any_moment(tmp_path, before, stop):
    def stopping(real):
        def call(*arguments, **options):
            if next(calls) == moment:
                stop()
            return real(*arguments, **options)

        return call

    for moment in count():
        out, calls, mine = tmp_path / str(moment), count(), MINE if before else {}
        if before:
            build(out, before)
            put(out, mine)
        try:
            with pytest.MonkeyPatch.context() as patch, exit_on_signals(), staged(out) as staging:
                put(staging, NEW)
                for name in ("replace", "unlink", "rmdir", "mkdir"):
                    patch.setattr(os, name, stopping(getattr(os, name)))
            break
        except (KeyboardInterrupt, SystemExit):
            left = contents(out)
        needed = {name for page in left if page.endswith(".html") for name in left[page].split()}
        assert needed | mine.keys() <= left.keys()
        assert "index.html" in left or not before
        assert stop is crash or left == NEW | mine
        assert may_replace(out)
        build(out, {"last": ""})
        assert contents(out) == {"last": ""} | mine
    assert moment > len(NEW)


OF_EVERY_RELEASE = {
    MARKER: "",
    "entries.json": '[{"id": "gone.entry"}]',
    "go/gone.entry/index.html": "",
    "downloads/cases-1.json": "",
    "sitemap.xml.gz": "",
    "assets/stylesheets/main.57a0d79d.min.css": "",
}


@pytest.mark.parametrize("listing", ["offline.json", "packs"])
def test_a_site_with_no_ledger_is_known_by_its_own_lists(tmp_path, listing):
    put(tmp_path, OLD | OF_EVERY_RELEASE)
    if listing == "packs":
        packing.pack(tmp_path)
    else:
        put(tmp_path, {"data/offline.json": json.dumps(["./", "gone/", "old.js"])})
    put(tmp_path, mine := MINE | {"go/mine/index.html": "", "downloads/mine.pdf": ""})
    assert may_replace(tmp_path)
    build(tmp_path, NEW)
    assert contents(tmp_path) == NEW | mine


def test_pages_with_no_ledger_are_known_by_their_navigation(tmp_path):
    put(tmp_path, {MARKER: "", "base.yml": "", "mkdocs.yml": "nav:\n- Gone: gone/index.md\n"})
    put(tmp_path / "docs", OF_EVERY_RELEASE | {"gone/index.md": ""})
    put(tmp_path, mine := {"docs/CNAME": "", "docs/mine.md": ""})
    assert may_replace(tmp_path)
    build(tmp_path, NEW)
    assert contents(tmp_path) == NEW | mine
