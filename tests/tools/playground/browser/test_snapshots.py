"""The engine starts from a copy of its memory, and nobody can tell but by the time."""

import gzip
import shutil
import zipfile
from base64 import b64encode

from snapshots import PRIVATE, expect_start, snapshots_of, wait_for_snapshots
from villain_list import LEGAL, WITH_A_HERO_CARD, WITH_AN_UNCLEAR_LINE

from destiny_engine import catalogue
from destiny_rules.site.packing import pack

ASK = "calls => Promise.all(calls.map((call) => Destiny.Engine.call(...call)))"
FLIP_A_BIT = """async (name) => {
  const cache = await caches.open(`destiny-started ${Destiny.root}`);
  const address = `${Destiny.root}started/${name}`;
  const bytes = new Uint8Array(await (await cache.match(address)).arrayBuffer());
  bytes[bytes.length >> 1] ^= 1;
  await cache.put(address, new Response(bytes));
}"""
NO_STORAGE = """
Object.defineProperty(self, "caches", { get() { throw new DOMException("", "SecurityError"); } });
"""
STRIKE = """\
Given Player 1 has Darth Vader (AW 10)
And Player 2 has Rey (AW 38) and Finn (AW 45)
And the Darth Vader die shows 3 melee
"""
DECK_CALLS = [
    *(
        ["describeList", {"text": text, "format": name, "index": 0}]
        for text in (LEGAL, WITH_A_HERO_CARD, WITH_AN_UNCLEAR_LINE)
        for name in ("", "arh-standard")
    ),
    ["decodeFile", {"content": b64encode("Padmé Amidala".encode("cp1252")).decode()}],
]


def playground_calls():
    """With a card of every set, and much else that is loaded only when first needed."""
    by_set = {card.set_code: card for card in catalogue.cards() if card.type == "character"}
    texts = [
        *(f"Given Player 1 has {card}\nWhen Player 1 passes" for card in by_set.values()),
        f"{STRIKE}When Player 1 resolves the Darth Vader die on Rey\nThen Rey has 2 damage",
        f"{STRIKE}When Player 1 activates Rey",
        f"{STRIKE}When Player 2 pases\nThen Ray has 1 sheild",
    ]
    place = {"text": f"{STRIKE}When Player 1 passes\nWhen Player 2 activates Finn", "line": 1}
    words = {"title": "A", "answer": "See [[sample.shields]].", "source": "B", "subject": None}
    return [
        *(["examine", {"text": text, "edition": "arh-1.07", "line": 1}] for text in texts),
        ["look", place | {"edition": "arh-1.07", "picks": [], "seed": 7, "by_chance": True}],
        ["propose", {"text": f"{STRIKE}When Player 1 passes\nThen Rey is ready", **words}],
        ["team", {"text": LEGAL}],
    ]


def test_a_snapshot_answers_as_a_browser_that_refuses_storage_does(open_tab, web_root):
    kept, refusing = open_tab(is_returning=True).page, open_tab(service_workers="block").page
    script = NO_STORAGE + (web_root / "book/assets/playground/snapshots.js").read_text("utf-8")
    refusing.context.route(
        "**/snapshots.js", lambda route: route.fulfill(body=script, content_type="text/javascript")
    )
    answers = {}
    for how, page in {"resumed": kept, "fresh": refusing}.items():
        page.goto("playground/")
        answers[how] = page.evaluate(ASK, playground_calls())
        expect_start(page, how)
    assert answers["resumed"] == answers["fresh"]
    assert not snapshots_of(refusing)


def test_a_damaged_snapshot_gives_way_to_a_fresh_start_with_the_same_answers(open_tab):
    page = open_tab(is_returning=True).page
    page.goto("deck-check/")
    expect_start(page, "resumed")
    answers = page.evaluate(ASK, DECK_CALLS)
    (name,) = (name for name in snapshots_of(page) if name.endswith("/deck_calls"))
    page.evaluate(FLIP_A_BIT, name)
    page.reload()
    expect_start(page, "fresh")
    assert page.evaluate(ASK, DECK_CALLS) == answers
    wait_for_snapshots(page, 2)
    page.reload()
    expect_start(page, "resumed")


def test_a_snapshot_holds_nothing_that_its_reader_wrote(open_tab, web_root):
    open_tab(is_returning=True)
    memories = [gzip.decompress(file.read_bytes()) for file in web_root.glob("snapshots/*")]
    assert [b"Hired Gun" in memory for memory in memories] == [True, True]
    assert [PRIVATE.encode() in memory for memory in memories] == [False, False]


def test_a_changed_site_starts_afresh_and_drops_the_old_snapshots(open_tab, web_root, tmp_path):
    page = open_tab(is_returning=True).page
    page.goto("deck-check/")
    expect_start(page, "resumed")
    old = snapshots_of(page)

    site = web_root / "book"
    shutil.copytree(site.rename(tmp_path / "book"), site)
    try:
        with zipfile.ZipFile(site / "playground/runtime/destiny.zip", "a") as bundle:
            bundle.writestr("new.py", "")
        pack(site)
        page.reload()
        expect_start(page, "fresh")
        assert wait_for_snapshots(page, 1, apart_from=old) == snapshots_of(page)
    finally:
        shutil.rmtree(site)
        (tmp_path / "book").rename(site)
