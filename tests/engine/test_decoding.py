"""Bytes become the text that their author typed."""

import pytest

from destiny_engine import data
from destiny_engine.decoding import NotText, decode

TEXT = "- title: Chirrut Îmwe\r\n  subtitle: \u201cPadmé\u2019s friend\u201d\r\n"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_each_encoding_gives_the_same_text(encoding):
    assert decode(TEXT.encode(encoding)) == TEXT


@pytest.mark.parametrize("first", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("copies", [1, 200])
def test_lines_pasted_in_another_encoding_spoil_none(first, copies):
    assert decode((TEXT * copies).encode(first) + TEXT.encode("cp1252")) == TEXT * (copies + 1)


@pytest.mark.parametrize(
    "text", ["", "# coding: cp1252\nPadmé\n", "Source: 日本語 😀\n", "Write é, never Ã©.\n"]
)
def test_utf_8_is_taken_as_it_is(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize(
    ("saved", "line", "cause"),
    [
        (b"%PDF-1.7", 1, "a PDF"),
        (TEXT.encode("utf-16")[:-1], 1, "cut short"),
        (TEXT.encode() * 3 + b"# \x81\n", 7, "not text"),
    ],
)
def test_what_is_not_text_is_refused_with_its_line(saved, line, cause):
    with pytest.raises(NotText, match=cause) as refusal:
        decode(saved)
    assert refusal.value.line == line


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_data_file_is_read_in_each_encoding(tmp_path, monkeypatch, encoding):
    monkeypatch.setattr(data, "FOLDER", tmp_path)
    (tmp_path / "cards.yaml").write_bytes(TEXT.encode(encoding))
    assert data.read("cards", lambda rows: rows[0]["title"]) == "Chirrut Îmwe"
