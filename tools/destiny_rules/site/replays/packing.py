"""A story made small for the site. docs/assets/site/stories.js unpacks it."""

from collections.abc import Mapping
from typing import TypedDict

from destiny_engine.protocol.messages import UnderWay
from destiny_steps.story import Frame, Story, ToldRefusal

ShownCards = dict[str, dict[str, object]]
"""By ref, the facts that a replay shows, and a `summary`."""

_FACTS = (
    "title",
    "subtitle",
    "type",
    "affiliation",
    "color",
    "unique",
    "cost",
    "health",
    "subtypes",
    "sides",
)
_TOKENS = ("damage", "shields", "resources", "charm")
_LABELLED = ("Choice", "Order", "NoEffect", "Stopped")
"""The kinds of frame that the player sets apart."""


class PackedStory(TypedDict):
    names: dict[str, str]
    frames: list[dict[str, object]]
    """Each without what is empty. In place of `state` it has `changes` to the table of the frame
    before, with players, cards and dice by id, in which None removes a key."""
    under_way: list[UnderWay]
    """A frame lists indices into this."""
    refusals: list[ToldRefusal]


def pack(story: Story) -> PackedStory:
    """A story in which each frame holds only what changed, less the cards that stay in a deck."""
    seen = _seen(story)
    frames = []
    under_way: list[UnderWay] = []
    before: dict[str, object] = {}
    for frame in story["frames"]:
        state = frame["state"]
        now = {
            **state,
            "players": {str(row["id"]): row for row in state["players"]},
            "cards": {row["id"]: row for row in state["cards"] if row["id"] in seen},
            "dice": {row["id"]: row for row in state["dice"]},
        }
        frames.append(_packed(frame, _changes(before, now), under_way))
        before = now
    names = {key: name for key, name in story["names"].items() if key in seen}
    return {"names": names, "frames": frames, "under_way": under_way, "refusals": story["refusals"]}


def shown_cards(story: Story) -> ShownCards:
    seen = _seen(story)
    states = [frame["state"] for frame in story["frames"]]
    refs = {row["ref"] for state in states for row in state["cards"] if row["id"] in seen}
    refs |= {row["ref"] for row in states[0]["dice"]}
    return {
        ref: {name: fact for name, fact in facts.items() if name in _FACTS}
        | {"summary": story["summaries"].get(ref)}
        for ref, facts in story["cards"].items()
        if ref in refs
    }


def _seen(story: Story) -> set[str]:
    """The ids of the dice, and of each card that is ever out of a deck or singled out in one."""
    frames = story["frames"]
    seen = {row["id"] for each in frames for row in each["state"]["cards"] if row["zone"] != "deck"}
    seen |= {row["id"] for row in frames[0]["state"]["dice"]}
    return seen.union(*(each["targets"] for each in frames))


def _packed(frame: Frame, changes: object, under_way: list[UnderWay]) -> dict[str, object]:
    for each in frame["under_way"]:
        if each not in under_way:
            under_way.append(each)
    optional = {
        "rule": frame["rule"],
        "kind": frame["kind"] in _LABELLED and frame["kind"],
        "source": frame["source"],
        "targets": frame["targets"],
        "under_way": list(map(under_way.index, frame["under_way"])),
        "queue": frame["queue"],
        "changes": changes,
    }
    filled = {name: value for name, value in optional.items() if value}
    return {"step": frame["step"], "text": frame["text"], **filled}


def _changes(before: Mapping[str, object], after: Mapping[str, object]) -> dict[str, object]:
    changes: dict[str, object] = {key: None for key in before if key not in after}
    for key, value in after.items():
        old = before.get(key)
        is_nothing = value is False or (value == 0 and key in _TOKENS)
        if value == old or (old is None and is_nothing):
            continue
        if isinstance(value, dict):
            changes[key] = _changes(old if isinstance(old, dict) else {}, value)
        else:
            changes[key] = value
    return changes
