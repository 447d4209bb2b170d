"""What is sent to the browser."""

import io
import json
import re
import subprocess
import sys
import zipfile

import pytest

from destiny_rules.rulebook.entries import read_book
from destiny_rules.site.playground.bundle import archive
from destiny_rules.site.playground.phrases import phrases
from destiny_steps.language.matching import matches
from destiny_steps.language.sentences import SENTENCES

SAMPLES = {
    "{a card}": "<0>",
    "{a die}": "the <0> die",
    "{a player}": "player 1",
    "{a side}": "2 ranged",
    "{a number}": "2",
    "{fact}": "it is round 2",
    "{text}": '"rey"',
    "{set and number}": "aw 38",
}
CALLER = """
import sys
sys.path.insert(0, ".")
from destiny_rules.playground.calls import respond
print(respond(*sys.argv[1:]))
"""
RESUMER = """
import os, random, sys
sys.path.insert(0, os.getcwd())
from destiny_rules.playground import snapshot
snapshot.prepare(f"destiny_rules.playground.{sys.argv[1]}")
assert random.getstate() == random.Random(0).getstate()
os.chdir(sys.argv[2])
snapshot.restore_files()
"""


@pytest.fixture(scope="module")
def book(repository):
    return read_book([repository / "features" / "rules"])


def test_the_archive_runs_with_the_standard_library_alone(book, tmp_path):
    zipfile.ZipFile(io.BytesIO(archive(book))).extractall(tmp_path)
    arguments = {
        "text": "Given Player 1 has Rey (AW 38)\nWhen Player 1 passes\nThen Rey is ready",
        "title": "Rey stays ready",
        "answer": f"See [[{book.entries[0].id}]].",
        "source": "A judge",
        "subject": None,
    }
    command = [sys.executable, "-I", "-S", "-c", CALLER, "propose", json.dumps(arguments)]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stderr == ""
    reply = json.loads(done.stdout)
    assert (reply["problems"], reply["label"]) == ([], "proposed")
    assert json.loads((tmp_path / "destiny_engine/data/sets/aw.json").read_text())
    assert len(list((tmp_path / "licences").iterdir())) == 4


@pytest.mark.parametrize("calls", ["calls", "deck_calls"])
def test_a_snapshot_has_every_file_and_no_chance(book, tmp_path, calls):
    first, second = tmp_path / "first", tmp_path / "second"
    zipfile.ZipFile(io.BytesIO(archive(book))).extractall(first)
    second.mkdir()
    subprocess.run([sys.executable, "-ISBc", RESUMER, calls, second], cwd=first, check=True)

    def contents(home):
        return {p.relative_to(home): p.is_file() and p.read_bytes() for p in home.rglob("*")}

    assert contents(second) == contents(first)


def test_completion_offers_every_sentence_and_nothing_that_is_not_one(book):
    offered = phrases(book)

    def filled(parts):
        for part in parts:
            if part in SAMPLES or not re.fullmatch(r"\{.*\}", part):
                yield SAMPLES.get(part, part)
            else:
                yield from filled(offered["slots"][part]["items"][0])

    steps = ["".join(filled(each["parts"])).lower() for each in offered["sentences"]]
    assert [step for step in steps if len(matches(step)) != 1] == []
    assert {matches(step)[0][0] for step in steps} == set(SENTENCES)
