"""Reading a publisher's copy of the card database. All the words here are made up."""

import json

import pytest

from destiny_rules.site import card_text
from destiny_rules.site.card_text import BadCardText, plain_lines, read_card_text

CARDS = [
    {"code": "01035", "set_code": "AW", "position": 35, "name": "Luke Skywalker", "text": "Café."},
    {"code": "01002", "set_code": "AW", "position": 2, "text": None},
    {"code": "13001B", "set_code": "TR", "position": 2, "text": "<b>Back</b>"},
    {"code": "25013", "name": "Slave 1", "text": "Hum."},
]
LINES = "\n".join(json.dumps(card, ensure_ascii=False) for card in CARDS)


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(content):
        (file := tmp_path / "cards.json").write_bytes(
            content if isinstance(content, bytes) else content.encode()
        )
        return read_card_text(file.relative_to(tmp_path))

    return read


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(CARDS),
        json.dumps(CARDS + CARDS, indent=2).replace("\n", "\r\n").encode("utf-16"),
        LINES,
        f"{LINES}\n\n".encode("utf-8-sig"),
        LINES.encode("cp1252"),
        LINES.replace('"01035"', "1035").replace("13001B", "13001b"),
    ],
)
def test_each_form_gives_the_same_cards(read, content):
    found = read(content)
    assert found.texts == {"AW 35": "Café.", "TR 1B": "Back", "UA 13": "Hum."}
    assert (found.matched, found.passed_over) == (4, [])


def test_a_card_that_is_unknown_or_is_another_card_here_is_passed_over(read):
    found = read(LINES + '\n{"code": "99001"}\n{"code": "01001", "name": "Tea", "text": "Sip."}')
    assert "AW 1" not in found.texts
    assert list(map(str, found.passed_over)) == [
        "cards.json:5: No card here has the code '99001'.",
        "cards.json:6: 01001 is Captain Phasma (AW 1) here, not 'Tea'.",
    ]


@pytest.mark.parametrize(
    ("markup", "plain"),
    [
        ("<b>Hum</b> - Sing a <i>song</i.> ([melee]).", "Hum - Sing a song ([melee])."),
        ("One\r\n\r\n two<br/>three<p><em>four</em></p>", "One\ntwo\nthree\nfour"),
        ("Pick<ul><li>Tea.</li><li>Jam.</li></ul>â€¢ Bun.", "Pick\n• Tea.\n• Jam.\n• Bun."),
        ("1 < 2 &amp; 3 > 2 &lt;b&gt;", "1 < 2 & 3 > 2 <b>"),
        ('<img src="x">a\0\ud800b', "ab"),
    ],
)
def test_markup_becomes_plain_lines(markup, plain):
    assert plain_lines(markup) == plain


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ("", "1: The file has the text of no card"),
        ('[{"code": "01035"}]', "1: The file has the text of no card"),
        ('[\n{"code": "01035",\n"text": "Hu', "3: This is not JSON, or is cut short"),
        (LINES + "\n{'code': 1}", "5: This is not JSON"),
        ("<!doctype html>", "1: This is not JSON"),
        ("[" * 100_000, "1: This JSON is too deep"),
        ('{"cards": []}', '1: This is not a card with a "code"'),
        ('[\n{"code": "01035"},\n\n7]', '4: This is not a card with a "code"'),
        ('\n{"code": "01035", "text": ["a"]}', "2: The \"text\" of '01035' must be a string"),
        (json.dumps({"code": "01035", "text": "a" * 5001}), '1: The "text" of'),
        (LINES + '\n{"code": "01035", "text": "Other."}', "5: 01035 has other text on line 1"),
        (b"PK\x03\x04", "1: The file is a word processor's document or a zip"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_file_is_told_with_its_line(read, content, told):
    with pytest.raises(BadCardText) as error:
        read(content)
    assert str(error.value).startswith(f"cards.json:{told}")


def test_a_file_that_is_missing_or_too_large_is_told(read, tmp_path):
    with pytest.raises(BadCardText, match=r"absent\.json:1: The file cannot be read"):
        read_card_text(tmp_path / "absent.json")
    with pytest.raises(BadCardText, match="over 20 MB"):
        read(b" " * (card_text.MOST_BYTES + 1))
