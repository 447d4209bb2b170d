"""Guides and lists of words, as an editor or a slip may leave them. And a build on any system."""

import json
import subprocess
import sys

import few_pages
import pytest

from destiny_rules.site.guides.written import read_guides
from destiny_rules.site.output import build_site
from destiny_rules.site.vocabulary import read_glossary, read_questions, read_slang

READERS = [
    read_slang,
    lambda path, faults: read_glossary(path, {}, faults),
    lambda path, faults: read_questions(path, (), faults),
]
DOUBLING = "k0: &a0 [x]\n" + "".join(f"k{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize("read", READERS, ids=["slang", "glossary", "questions"])
@pytest.mark.parametrize(
    "text",
    [
        "a: &a [b, *a]",
        "&a {b: *a}",
        "? &a [*a]\n: b",
        "a: " + "[" * 900,
        DOUBLING,
        'a: "\\UFFFFFFFF"',
    ],
    ids=["list", "mapping", "key", "deep", "doubling", "escape"],
)
def test_yaml_without_end_is_a_fault(tmp_path, read, text):
    (path := tmp_path / "words.yaml").write_text(text)
    read(path, faults := [])
    assert faults


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_a_guide_is_read_in_any_encoding(tmp_path, encoding):
    (tmp_path / "guide.md").write_bytes("# Padmé\r\n".encode(encoding))
    (tmp_path / ".#guide.md").symlink_to("an editor's lock")
    assert (read_guides(tmp_path, faults := []), faults) == ({"guide.md": "# Padmé\n"}, [])


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (b"PK\x03\x04", "docs/guide.md:1: The file is a word processor's"),
        (b"---\nscripts: &a [*a]\n---\n", "docs/guide.md:2: Write 'scripts' as a list"),
    ],
)
def test_a_guide_that_cannot_be_read_is_a_fault(tmp_path, content, told):
    (tmp_path / "guide.md").write_bytes(content)
    read_guides(tmp_path, faults := [])
    assert [str(fault)[: len(told)] for fault in faults] == [told]


def test_a_rebuild_as_on_windows_makes_the_same_site_and_keeps_additions(
    sample, few_cards, like_windows
):
    def version():
        return json.loads((sample / "site/packs/version.json").read_bytes())["version"]

    build_site(sample, sample / "site")
    first = version()
    (sample / "site/CNAME").write_text("example.org")
    command = [sys.executable, few_pages.__file__, "build"]
    subprocess.run(command, cwd=sample, env=like_windows, check=True, timeout=600)
    assert version() == first
    assert (sample / "site/CNAME").read_text() == "example.org"
