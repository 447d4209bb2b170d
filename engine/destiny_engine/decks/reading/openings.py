"""The lines above a list's cards, which may look like cards themselves."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from destiny_engine import catalogue
from destiny_engine.decks.reading import mentions, names
from destiny_engine.decks.reading.lines import Line
from destiny_engine.decks.reading.listing import TEAM_TYPES, Listing
from destiny_engine.decks.reading.mentions import Mention
from destiny_engine.facts import AFFILIATIONS, DECK_TYPES, Facts, title_key

_FULL_DECK = 30
_BETWEEN_NAMES = re.compile(r"[/+&,]| and | - ", re.IGNORECASE)


def download_summary(worded: Sequence[Line]) -> Sequence[Line]:
    """A download's name, affiliation, factions and sets, if these lines end in its first card.

    They are known by their place, since they may be in any language, and the name and the factions
    may be titles of cards.
    """
    if len(worded) < 5:
        return ()
    factions, sets, heading, card = worded[-4:]
    if not (heading.underlined and ":" in sets.plain and card.plain.endswith(")")):
        return ()
    # A deck of gray cards has no line of factions.
    is_gray = len(worded) == 5 or title_key(factions.plain) in AFFILIATIONS
    summary = worded[-5 if is_gray else -6 : -2]
    endings = (" ".join(sets.plain.split()[-words:]) for words in range(1, 5))
    has_cards = any(mentions.parse(line.plain).is_marked for line in summary[1:-1])
    return summary if any(map(names.set_called, endings)) and not has_cards else ()


def is_name(first: Line, rest: Listing) -> bool:
    """Whether a typed list's first line is its name, however like a card it is."""
    if _repeats_team(first, rest):
        return True
    if not _stands_apart(first, rest) or any(card.type in TEAM_TYPES for card in _near(first)):
        return False
    copies = Counter(each.card.type for each in rest.brought for _ in each.dice)
    is_whole = copies["battlefield"] and sum(copies[kind] for kind in DECK_TYPES) >= _FULL_DECK
    return bool(is_whole) or (first.underlined and may_be_name(first, rest))


def may_be_name(first: Line, rest: Listing) -> bool:
    """Whether it is the bare title of a card for the deck, far from the rest of those."""
    types = {card.type for card in names.called(first.plain)}
    return bool(types) and types <= set(DECK_TYPES) and _stands_apart(first, rest)


def _stands_apart(first: Line, rest: Listing) -> bool:
    following = next(_cards(rest), None)
    return (
        (not title_key(first.below) or ":" in first.below)
        and not mentions.parse(first.plain).is_marked
        and following is not None
        and following.type not in DECK_TYPES
    )


def _repeats_team(first: Line, rest: Listing) -> bool:
    """As `eHan/eRey` does. Nobody lists a second copy of a unique card, but they may of others."""
    parts = _parts(first)
    if any(part.number or part.set_code or part.count for part in parts):
        return False
    team = {card for card in _cards(rest) if card.type in TEAM_TYPES}
    alone = {card for card in team if card.unique or card.type == "plot"}
    if len(parts) == 1:
        return not title_key(first.below) and not alone.isdisjoint(_shortly(parts[0].words))
    if all(team.intersection(_shortly(part.words)) for part in parts):
        return any(alone.intersection(_shortly(part.words)) for part in parts)
    # With two of them in it, it may have other words too.
    starts = (_shortly(part.words) or _shortly(part.words.partition(" ")[0]) for part in parts)
    return len({frozenset(alone.intersection(cards)) for cards in starts} - {frozenset()}) > 1


def _parts(line: Line) -> list[Mention]:
    return [mentions.parse(part.strip()) for part in _BETWEEN_NAMES.split(line.plain)]


def _cards(listing: Listing) -> Iterator[Facts]:
    """Those that were read, and then those that may have been meant."""
    yield from (each.card for each in listing.brought)
    for problem in listing.problems:
        yield from (catalogue.facts(each.ref) for each in problem.candidates)


def _near(line: Line) -> list[Facts]:
    found = (names.called(part.words) or names.near(part.words) for part in _parts(line))
    return names.called(line.plain) or [card for cards in found for card in cards]


def _shortly(words: str) -> list[Facts]:
    """Players number the characters of one title, as in `Rey2`."""
    return names.called(words) or names.shortened(words) or names.shortened(words.rstrip("12345"))
