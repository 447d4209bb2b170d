"""Runs each scenario on the reference engine, and packs its story for the scripts of the site."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NotRequired, TypedDict

from destiny_rules.lint.unplayed import awaited_cards
from destiny_rules.rulebook.entries import Topic
from destiny_rules.rulebook.in_force import Limits, drop_lapsed, edition_limits
from destiny_rules.site import addresses
from destiny_rules.site.replays.packing import PackedStory, ShownCards, pack, shown_cards
from destiny_steps.cases.scripts import Script
from destiny_steps.faults import Fault
from destiny_steps.files.blocks import Feature
from destiny_steps.parallel import ahead
from destiny_steps.story import Story, tell


class Version(TypedDict):
    editions: list[str]
    story: PackedStory
    cards: NotRequired[dict[str, ShownCards]]
    """By edition, the cards that read otherwise than those of the topic."""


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
    obstacles: dict[str, list[str]] = field(default_factory=dict)
    """By a scenario's id, the rules by which a move is refused or an effect does nothing."""
    faults: list[Fault] = field(default_factory=list)
    limits: dict[str, list[str] | None] = field(default_factory=dict)
    """By each rule that the engine cited, the editions to which the book then limited it."""


_TOPICS_A_BATCH = 4
# So that `serve` plays again only the files that were edited, or whose rules changed editions.
_played: dict[str, tuple[Feature, Replays]] = {}


def replays_of(topics: Sequence[Topic]) -> dict[Topic, Replays]:
    """An entry of these topics is cited only in the editions in which it holds."""
    limits = edition_limits(entry for topic in topics for entry in topic.entries)
    found = {topic: replays for topic in topics if (replays := _already_played(topic, limits))}
    new = [topic for topic in topics if topic not in found]
    played = ahead(partial(_play, limits), new, _TOPICS_A_BATCH)
    for topic, replays in zip(new, played, strict=True):
        found[topic] = replays
        _played[addresses.of_replays(topic)] = topic.feature, replays
    return {topic: found[topic] for topic in topics}


def _already_played(topic: Topic, limits: Limits) -> Replays | None:
    feature, replays = _played.get(addresses.of_replays(topic), (None, None))
    if replays is None or feature != topic.feature:
        return None
    return replays if all(limits.get(rule) == was for rule, was in replays.limits.items()) else None


def data_script(address: str, data: object) -> str:
    """Data as a script, since a page opened from disk may load scripts but may not fetch."""
    return f"Destiny.supply({_compact(address)},{_compact(data)});\n"


def _play(limits: Limits, topic: Topic) -> Replays:
    replays = Replays()

    def limit_of(rule: str) -> list[str] | None:
        return replays.limits.setdefault(rule, limits.get(rule))

    cards: ShownCards = {}
    stories: dict[str, list[Version]] = {}
    for script in (script for entry in topic.entries for script in entry.scripts):
        if script.awaited or script.faults:
            continue
        for edition in script.editions:
            story = tell(script, edition, reasons=True)
            drop_lapsed(story, edition, limit_of)
            if story["verdict"] != "passed":
                _note_failure(replays, script, f"In {edition}: {story['message']}")
            if story["verdict"] == "unsupported":
                replays.unsupported[script.id] = awaited_cards(script)
            elif story["verdict"] == "passed" and not story["frames"]:
                _note_failure(replays, script, f"In {edition}: the engine cannot tell its story")
            elif story["frames"]:
                replays.obstacles.setdefault(script.id, []).extend(_obstacles(story))
                shown = shown_cards(story)
                own = {ref: c for ref, c in shown.items() if cards.setdefault(ref, c) != c}
                _add(stories.setdefault(script.id, []), pack(story), edition, own)
    if stories:
        replays.pictured = set(stories)
        address = addresses.of_replays(topic)
        replays.source = data_script(address, {"cards": cards, "stories": stories})
    return replays


def _obstacles(story: Story) -> list[str]:
    stops = (frame for frame in story["frames"] if frame["kind"] in ("NoEffect", "Stopped"))
    rules = [*(each["rule"] for each in story["refusals"]), *(each["rule"] for each in stops)]
    return [rule for rule in rules if rule]


def _note_failure(replays: Replays, script: Script, message: str) -> None:
    if script.id not in replays.failures and not script.proposed:
        scenario = script.scenario
        replays.faults.append(Fault(scenario.path, scenario.line, f"The scenario fails. {message}"))
    replays.failures[script.id] = message


def _add(versions: list[Version], story: PackedStory, edition: str, own: ShownCards) -> None:
    """Most scenarios go the same way in every edition, and are stored once."""
    version = next((each for each in versions if each["story"] == story), None)
    if version is None:
        version = Version(editions=[], story=story)
        versions.append(version)
    version["editions"].append(edition)
    if own:
        version.setdefault("cards", {})[edition] = own


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
