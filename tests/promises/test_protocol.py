"""Requests get the replies that they got, and an engine gets the verdicts that it got."""

import json
import shlex
import sys

import pytest
from releases import kept_part, verdicts

from destiny_engine.protocol.server import handle

WORDING = {"reason", "message"}


def assert_replies_as_stored(reply, stored):
    if stored["type"] == "hello":
        for field in ("editions", "mechanics", "cards"):
            assert set(stored[field]) - set(reply[field]) == set()
            reply = reply | {field: stored[field]}
    assert kept_part(reply, stored, WORDING) == stored


def test_the_engine_command_replies_as_it_did(release, cli):
    exchanges = release.read("exchanges.jsonl")
    lines = "".join(json.dumps(each["request"]) + "\n" for each in exchanges)
    replies = map(json.loads, cli("engine", input=lines).stdout.splitlines())
    for reply, each in zip(replies, exchanges, strict=True):
        assert_replies_as_stored(reply, each["reply"])


def test_handle_replies_as_it_did(release):
    for each in release.read("exchanges.jsonl"):
        # The command refuses bad requests and echoes ids, before and after it calls `handle`.
        if each["reply"]["type"] != "error":
            each["reply"].pop("id", None)
            reply = json.loads(json.dumps(handle(each["request"])))
            assert_replies_as_stored(reply, each["reply"])


@pytest.mark.parametrize(
    "engine",
    [shlex.join([sys.executable, "club_engine.py"]), "club_engine:handle"],
    ids=["program", "function"],
)
def test_an_engine_gets_the_verdicts_that_it_got(release, run_reported, monkeypatch, engine):
    monkeypatch.chdir(release.folder)
    _, report = run_reported("book/features", "--engine", engine, *release.edition_options)
    assert verdicts(report) == verdicts(release.read("reports/club-engine.json"))
