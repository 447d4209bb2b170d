"""Runs each scenario on the reference engine, and packs its story for the scripts of the site."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from destiny_engine.protocol.messages import CardFacts
from destiny_rules.lint.unplayed import awaited_cards
from destiny_rules.rulebook.entries import Topic
from destiny_rules.site import addresses
from destiny_steps.cases.scripts import Script
from destiny_steps.faults import Fault
from destiny_steps.files.blocks import Feature
from destiny_steps.parallel import ahead
from destiny_steps.story import Caption, Story, ToldRefusal, tell


class PackedFrame(Caption):
    changes: dict[str, object]
    """To the table of the frame before, with players, cards and dice by id. None removes a key."""


class PackedStory(TypedDict):
    names: dict[str, str]
    frames: list[PackedFrame]
    refusals: list[ToldRefusal]


class Version(TypedDict):
    editions: list[str]
    story: PackedStory


@dataclass
class Replays:
    """What came of one topic's scenarios."""

    source: str = ""
    """The script that hands the pictures to the page; empty if there are none."""
    pictured: set[str] = field(default_factory=set)
    failures: dict[str, str] = field(default_factory=dict)
    """Why a scenario does not pass, by its id."""
    unsupported: dict[str, list[str]] = field(default_factory=dict)
    """By a scenario's id, the cards whose facts the engine has, but not their text."""
    faults: list[Fault] = field(default_factory=list)


_TOPICS_A_BATCH = 4
# So that `serve` plays again only the files that were edited.
_played: dict[str, tuple[Feature, Replays]] = {}


def replays_of(topics: Sequence[Topic]) -> dict[Topic, Replays]:
    found = {topic: replays for topic in topics if (replays := _already_played(topic))}
    new = [topic for topic in topics if topic not in found]
    for topic, replays in zip(new, ahead(_play, new, _TOPICS_A_BATCH), strict=True):
        found[topic] = replays
        _played[addresses.of_replays(topic)] = topic.feature, replays
    return {topic: found[topic] for topic in topics}


def _already_played(topic: Topic) -> Replays | None:
    feature, replays = _played.get(addresses.of_replays(topic), (None, None))
    return replays if feature == topic.feature else None


def data_script(address: str, data: object) -> str:
    """Data as a script, since a page opened from disk may load scripts but may not fetch."""
    return f"Destiny.supply({_compact(address)},{_compact(data)});\n"


def _play(topic: Topic) -> Replays:
    replays = Replays()
    cards: dict[str, CardFacts] = {}
    stories: dict[str, list[Version]] = {}
    for script in (script for entry in topic.entries for script in entry.scripts):
        if script.awaited or script.faults:
            continue
        for edition in script.editions:
            story = tell(script, edition)
            if story["verdict"] != "passed":
                _note_failure(replays, script, f"In {edition}: {story['message']}")
            if story["verdict"] == "unsupported":
                replays.unsupported[script.id] = awaited_cards(script)
            elif story["frames"]:
                cards |= story["cards"]
                _add(stories.setdefault(script.id, []), pack(story), edition)
    if stories:
        replays.pictured = set(stories)
        address = addresses.of_replays(topic)
        replays.source = data_script(address, {"cards": cards, "stories": stories})
    return replays


def _note_failure(replays: Replays, script: Script, message: str) -> None:
    if script.id not in replays.failures and not script.proposed:
        scenario = script.scenario
        replays.faults.append(Fault(scenario.path, scenario.line, f"The scenario fails. {message}"))
    replays.failures[script.id] = message


def _add(versions: list[Version], story: PackedStory, edition: str) -> None:
    """Most scenarios go the same way in every edition, and are stored once."""
    for version in versions:
        if version["story"] == story:
            version["editions"].append(edition)
            return
    versions.append({"editions": [edition], "story": story})


def pack(story: Story) -> PackedStory:
    """A story in which each frame holds only what changed, less the cards that stay in a deck."""
    states = [frame["state"] for frame in story["frames"]]
    seen = {card["id"] for state in states for card in state["cards"] if card["zone"] != "deck"}
    frames: list[PackedFrame] = []
    before: dict[str, object] = {}
    for frame, state in zip(story["frames"], states, strict=True):
        now = {
            **state,
            "players": {str(row["id"]): row for row in state["players"]},
            "cards": {row["id"]: row for row in state["cards"] if row["id"] in seen},
            "dice": {row["id"]: row for row in state["dice"]},
        }
        frames.append(
            {
                "step": frame["step"],
                "text": frame["text"],
                "rule": frame["rule"],
                "queue": frame["queue"],
                "changes": _changes(before, now),
            }
        )
        before = now
    seen |= {die["id"] for state in states for die in state["dice"]}
    names = {key: name for key, name in story["names"].items() if key in seen}
    return {"names": names, "frames": frames, "refusals": story["refusals"]}


def _changes(before: Mapping[str, object], after: Mapping[str, object]) -> dict[str, object]:
    changes: dict[str, object] = dict.fromkeys(before.keys() - after.keys())
    for key, value in after.items():
        old = before.get(key)
        if value == old or (old is None and value is False):
            continue
        if isinstance(value, dict):
            changes[key] = _changes(old if isinstance(old, dict) else {}, value)
        else:
            changes[key] = value
    return changes


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
