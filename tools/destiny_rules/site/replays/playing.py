"""Runs one scenario on the reference engine in each of its editions, and packs its stories."""

import json
from dataclasses import dataclass, field

from destiny_rules.lint.unplayed import awaited_cards
from destiny_rules.rulebook.in_force import LimitOf, drop_lapsed
from destiny_rules.site.replays.alike import in_each_edition
from destiny_rules.site.replays.packing import PackedStory, ShownCards, pack, shown_cards
from destiny_steps.cases.scripts import Script
from destiny_steps.story import Story, tell


@dataclass
class Version:
    """Most scenarios go the same way in every edition, and are stored once."""

    story: str
    """A `PackedStory` as JSON, which is small to hold."""
    cards: dict[str, ShownCards]
    """By each edition in which it goes this way."""


@dataclass
class Replay:
    """What came of one scenario."""

    versions: list[Version] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    """Why it does not pass, for each edition in which it does not."""
    unsupported: list[str] | None = None
    """The cards whose facts the engine has, but not their text."""
    obstacles: list[str] = field(default_factory=list)
    """The rules by which a move is refused or an effect does nothing."""
    limits: dict[str, object] = field(default_factory=dict)
    """By each rule that the engine cited, the editions to which the book then limited it."""


def play(limit_of: LimitOf, script: Script) -> Replay:
    replay = Replay()
    if script.awaited or script.faults:
        return replay
    stories = in_each_edition(lambda case: tell(script, case.edition, reasons=True), script)
    packed: list[PackedStory] = []
    for edition, told in zip(script.editions, stories, strict=True):
        replay.limits |= {rule: limit_of(rule) for rule in _cited(told)}
        story = _in_force(told, edition, limit_of)
        if story["verdict"] != "passed":
            replay.failures.append(f"In {edition}: {story['message']}")
        if story["verdict"] == "unsupported":
            replay.unsupported = awaited_cards(script)
        elif story["verdict"] == "passed" and not story["frames"]:
            replay.failures.append(f"In {edition}: the engine cannot tell its story")
        elif story["frames"]:
            replay.obstacles += _obstacles(story)
            if (small := pack(story)) not in packed:
                packed.append(small)
                replay.versions.append(Version(compact(small), {}))
            replay.versions[packed.index(small)].cards[edition] = shown_cards(story)
    return replay


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _in_force(told: Story, edition: str, limit_of: LimitOf) -> Story:
    """A copy, since other editions may share the story."""
    story = told.copy()
    story["frames"] = [frame.copy() for frame in told["frames"]]
    story["refusals"] = [refusal.copy() for refusal in told["refusals"]]
    drop_lapsed(story, edition, limit_of)
    return story


def _cited(story: Story) -> set[str]:
    rules = [*(each["rule"] for each in story["frames"]), *(r["rule"] for r in story["refusals"])]
    return {rule for rule in rules if rule}


def _obstacles(story: Story) -> list[str]:
    stops = (frame for frame in story["frames"] if frame["kind"] in ("NoEffect", "Stopped"))
    rules = [*(each["rule"] for each in story["refusals"]), *(each["rule"] for each in stops)]
    return [rule for rule in rules if rule]
