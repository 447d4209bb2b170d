"""Saved objects of Tabletop Simulator, in which each card is one copy.

The database's own export is the exception. It has one object for each character or plot however
many copies there are, and says `elite` whenever a character has two dice in all. So it often hides
the count, and a `Description` may be mended to state it, as in `3x AW 2`.
"""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from destiny_engine import catalogue
from destiny_engine.decks.reading import headings, limits, meaning, mentions
from destiny_engine.decks.reading.documents import Node
from destiny_engine.decks.reading.listing import (
    TEAM_TYPES,
    Copies,
    Doubt,
    Listing,
    can_be_elite,
    full_title,
)
from destiny_engine.decks.reading.problems import Candidate, Problem, one_line
from destiny_engine.facts import Facts, title_key


def read(save: Node) -> Iterator[Listing]:
    """A list for each bag of cards, and one for any cards that lie outside the bags."""
    objects = _contents(save, "ObjectStates") if save.get("ObjectStates") else [save]
    if not any(_cards(objects)):
        yield Listing(save.line).finished()
    yield from _lists(objects, save.string("SaveName"))


def _lists(objects: list[Node], name: str) -> Iterator[Listing]:
    holding = [each for each in objects if any(_cards([each]))]
    loose = [each for each in holding if not _is_bag(each)]
    for each in holding:
        if loose and each is loose[0]:
            yield _listing(each.line, name or each.string("Nickname") * (len(loose) == 1), loose)
        elif _is_bag(each):
            inside = [inner for inner in _contents(each) if any(_cards([inner]))]
            if all(map(_is_bag, inside)):
                yield from _lists(inside, name)
            else:
                is_export = each.string("Description").startswith("Exported from")
                yield _listing(each.line, each.string("Nickname"), inside, is_export)


def _contents(node: Node, key: str = "ContainedObjects") -> list[Node]:
    found = node.get(key)
    return found.items() if found else []


def _kind(node: Node) -> str:
    return title_key(_field(node, "Name"))


def _is_bag(node: Node) -> bool:
    return "bag" in _kind(node) and not _is_aside(node)


def _is_aside(node: Node) -> bool:
    heading = headings.known(_field(node, "Nickname"))
    return bool(heading and heading.aside)


def _field(node: Node, key: str) -> str:
    return one_line(node.string(key)[: limits.LINE_LENGTH])


def _cards(objects: list[Node], aside: bool = False) -> Iterator[tuple[Node, bool]]:
    """Each card at any depth, and whether it is set aside. Dice and tokens are passed over."""
    for each in objects:
        if inside := _contents(each):
            yield from _cards(inside, aside or _is_aside(each))
        elif _kind(each).startswith("card") or (not _kind(each) and each.get("Description")):
            yield each, aside


def _listing(line: int, name: str, objects: list[Node], is_export: bool = False) -> Listing:
    listing = Listing(line, one_line(name[: limits.NAME_LENGTH]) or None)
    cards = list(_cards(objects))
    if len(cards) > limits.ENTRIES:
        return Listing.too_long(line)
    said = [(_field(card, "Nickname"), _field(card, "Description")) for card, _ in cards]
    times = Counter(place.removeprefix("elite ") for _, place in said)
    for (card, aside), (title, place) in zip(cards, said, strict=True):
        is_alone = not aside and times[place.removeprefix("elite ")] == 1
        try:
            for part in place.split(" / ")[: limits.COPIES]:
                listing.add(_copies(title, part, is_alone, is_export), aside=aside)
        except Doubt as doubt:
            listing.problems.append(_problem(card, doubt))
    return listing.finished()


def _copies(title: str, description: str, is_alone: bool, is_export: bool) -> Copies:
    place = mentions.parse(description)
    if not place.number:
        if not title:
            raise Doubt("This card has no title, and no set and number.")
        return meaning.resolve(replace(mentions.parse(title), elite=place.words.lower() == "elite"))
    mention = replace(place, words=title)
    if mention.count is not None or not is_alone:
        return meaning.resolve(mention, by_position=True)
    ways = partial(_ways, elite=mention.elite, is_export=is_export)
    return meaning.resolve(mention, ways=ways, by_position=True)


def _ways(card: Facts, elite: bool, is_export: bool) -> meaning.Ways:
    if card.type not in TEAM_TYPES:
        return [(1,)]
    if elite:
        may_be_two = card.type == "character" and (is_export or not can_be_elite(card))
        return meaning.ways_with_dice(card, 2) if may_be_two else [(2,)]
    if not is_export:
        # A description has no word for a third die.
        return [(1,), *((dice,) for dice in range(3, len(card.points) + 1))]
    ways = meaning.ways_uncounted(card)
    would_say_elite = card.type == "character" and card.sides
    return [way for way in ways if not (would_say_elite and sum(way) == 2)]


def _problem(card: Node, doubt: Doubt) -> Problem:
    """About the stretch from the card's title to its description, which a candidate rewrites."""
    fields = [card.members()[key] for key in ("Nickname", "Description") if key in card.value]
    if not fields:
        return card.problem(doubt.message)
    fields.sort(key=lambda each: each.span.start)
    first, last, written = fields[0].span, fields[-1].span, card.source.written
    between = written[first.end : last.start] or ", "
    candidates = []
    for copies in doubt.options:
        meant = copies.card
        position = next(n for n, at in catalogue.by_position(meant.set_code).items() if at is meant)
        place = copies.written(
            f"{meant.set_code} {position}", always_count=meant.type in TEAM_TYPES
        )
        replacement = (
            f'"Nickname": {json.dumps(full_title(meant))}{between}"Description": "{place}"'
        )
        candidates.append(Candidate(meant.ref, replacement, copies.written()))
    text = written[first.start : last.end]
    return Problem(fields[0].line, text, doubt.message, tuple(candidates))
