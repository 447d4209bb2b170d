"""The packs in which a site is saved."""

import json

import pytest

from destiny_rules.site import packing

PAGE = '<head><script src="../assets/site/a.js"></script></head>\n<p>{}</p>\r\n<p>Îmwe</p>\n'
SAVED = {
    "assets/site/a.js": b"one\none\n\ntwo",
    "assets/picture.png": bytes(range(256)),
    **{f"page-{n}/index.html": PAGE.format(n).encode() for n in range(200)},
}
NOT_SAVED = {"downloads/a.json": b"{}", "playground/runtime/destiny.zip": b"PK", ".git/a": b"a"}


@pytest.fixture
def packed(tmp_path_factory, monkeypatch):
    monkeypatch.setattr(packing, "PACK_BYTES", 1000)

    def packed(changes):
        site = tmp_path_factory.mktemp("packed")
        for path, content in (SAVED | NOT_SAVED | changes).items():
            (site / path).parent.mkdir(parents=True, exist_ok=True)
            (site / path).write_bytes(content)
        packing.pack(site)
        return site

    return packed


def version(site):
    return json.loads((site / "packs/version.json").read_bytes())["version"]


def packs(site):
    return {file.name: file.read_bytes() for file in site.glob("packs/*.bin")}


def test_the_packs_hold_the_site_as_it_is_published(packed, unpacked):
    site = packed({})
    assert dict(unpacked(site)) == {path: (site / path).read_bytes() for path in SAVED}
    script = f"assets/site@{version(site)}/a.js"
    assert f'src="../{script}"' in (site / "page-7/index.html").read_text("utf-8")
    assert (site / script).read_bytes() == SAVED["assets/site/a.js"]


def test_the_same_files_give_the_same_packs_even_when_packed_twice(packed):
    first, second = packed({}), packed({"downloads/a.json": b"[]"})
    packing.pack(second)
    assert (version(first), packs(first)) == (version(second), packs(second))


@pytest.mark.parametrize(
    ("path", "new_packs"),
    [
        ("assets/site/a.js", 1),
        ("page-7/index.html", 1),
        ("page-70a/index.html", 1),
        ("playground/runtime/destiny.zip", 0),
    ],
)
def test_a_change_makes_a_new_version_and_leaves_other_packs_alone(packed, path, new_packs):
    before, after = packed({}), packed({path: b"new"})
    assert version(before) != version(after)
    assert len(packs(before)) > 20
    assert len(packs(after).keys() - packs(before).keys()) == new_packs
