"""Which card a mention means, and how many copies with how many dice."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from destiny_engine import catalogue
from destiny_engine.decks.formats import formats
from destiny_engine.decks.reading import limits, names
from destiny_engine.decks.reading.listing import (
    TEAM_TYPES,
    Copies,
    Doubt,
    can_be_elite,
    count_may_mean_dice,
)
from destiny_engine.decks.reading.mentions import Mention
from destiny_engine.decks.reading.problems import quoted
from destiny_engine.facts import Facts, title_key

Ways = list[tuple[int, ...]]
"""Each way to read an entry, as the dice of each copy."""

_TEAM_POINTS = 30
_MOST_DICE = 10
"""These two bound only how many copies are offered when the count is in doubt."""
_MOST_IN_A_DECK = 6
"""A bare number above this is not taken for a count without asking."""
_MOST_OFFERED = 12


def resolve(
    mention: Mention,
    types: Sequence[str] = (),
    ways: Callable[[Facts], Ways] | None = None,
    *,
    by_position: bool = False,
) -> Copies:
    """Raises `Doubt` unless there is one answer. `types` are those of the heading above it."""
    if (mention.count or 0) > limits.COPIES:
        raise Doubt(f"A count may be at most {limits.COPIES}.")
    cards, fault = _cards(mention, types, by_position or mention.downloaded)
    if fault and (mention.figure or 0) > _TEAM_POINTS:
        mention = replace(mention, figure=None)
    options = [
        Copies(card, dice)
        for card in cards
        for dice in (ways(card) if ways else _ways(mention, card))
    ]
    if fault:
        raise Doubt(fault, options)
    (card,) = cards
    if mention.elite and card.type not in TEAM_TYPES:
        raise Doubt(f"{card} is not a character or a plot, so it cannot be elite.", options)
    return only(card, [each.dice for each in options])


def only(card: Facts, ways: Ways) -> Copies:
    """Raises `Doubt` unless there is just one way."""
    if not ways:
        raise Doubt(f"Each copy of {card} must have from 1 to {limits.DICE} dice.")
    if len(ways) == 1:
        return Copies(card, ways[0])
    if len({len(way) for way in ways}) == 1:
        question = f"whether {card} is elite" if max(ways) == (2,) else f"how many dice {card} has"
    elif max(map(max, ways)) == 1:
        question = f"how many copies of {card} there are"
    else:
        question = f"whether this is elite {card} or copies of it"
    raise Doubt(f"The list does not tell {question}.", (Copies(card, way) for way in ways))


def shared_out(dice: int, copies: int) -> Ways:
    """Dice shared among copies as evenly as they go, if each can have a fair number."""
    if not 0 < copies <= dice <= copies * limits.DICE:
        return []
    each, over = divmod(dice, copies)
    return [(each + 1,) * over + (each,) * (copies - over)]


def ways_with_dice(card: Facts, dice: int) -> Ways:
    """What a character with this many dice may be."""
    if card.unique:
        return shared_out(dice, 1)
    fewest = (dice + 1) // 2 if can_be_elite(card) else dice
    return [way for copies in range(dice, fewest - 1, -1) for way in shared_out(dice, copies)]


def ways_uncounted(card: Facts) -> Ways:
    """What a member of a team may be when nothing is said of its copies or dice."""
    if card.unique or card.type == "plot" or not card.points:
        return [(dice,) for dice in range(1, max(1, len(card.points)) + 1)]
    # Team Up and the like may take a point off each copy.
    prices = [max(1, points - 1) for points in card.points]
    ways = (way for dice in range(1, _MOST_DICE + 1) for way in ways_with_dice(card, dice))
    return [way for way in ways if sum(prices[dice - 1] for dice in way) <= _TEAM_POINTS]


def _ways(mention: Mention, card: Facts) -> Ways:
    if card.type in TEAM_TYPES and card.points:
        return _ways_on_team(mention, card)
    figure, as_written = mention.figure, _ways_counted(mention, card)
    if figure is None:
        return as_written
    if mention.count is None and 0 <= figure <= _MOST_IN_A_DECK:
        return _ways_counted(replace(mention, count=figure), card)
    if str(figure) == card.number or figure == card.cost or not 0 <= figure <= limits.COPIES:
        return as_written
    return list(dict.fromkeys([*as_written, (1,) * figure]))


def _ways_on_team(mention: Mention, card: Facts) -> Ways:
    """People write a character's points after it, just as they write a count."""
    figure = mention.figure
    if figure is None:
        return _ways_priced(mention, card, mention.points)
    as_points = _ways_priced(mention, card, figure)
    is_alone = card.unique or card.type == "plot"
    most = 2 if is_alone else _TEAM_POINTS // max(1, card.points[0]) + 1
    if mention.count is not None or not 0 <= figure <= most:
        return as_points
    as_count = _ways_counted(replace(mention, count=figure), card)
    if mention.points is not None or not _dice_at(card, figure):
        return as_count
    return as_points if is_alone and figure != 1 else list(dict.fromkeys(as_points + as_count))


def _ways_priced(mention: Mention, card: Facts, points: int | None) -> Ways:
    """Points tell whether it is elite, where nothing else does."""
    as_written = _ways_counted(mention, card)
    if points is None or mention.elite or mention.dice or len(as_written) != 1:
        return as_written
    copies = len(as_written[0])
    fitting = _dice_at(card, points) or _dice_at(card, points / max(1, copies))
    return [(dice,) * copies for dice in fitting or range(1, len(card.points) + 1)]


def _dice_at(card: Facts, points: float) -> list[int]:
    """With how many dice it costs this much, as printed or in some format."""
    versions = card, *(each.facts(card) for each in formats().values())
    prices = (price for version in versions for price in enumerate(version.points, 1))
    return sorted({dice for dice, price in prices if price == points})


def _ways_counted(mention: Mention, card: Facts) -> Ways:
    count = 1 if mention.count is None else mention.count
    if card.type not in TEAM_TYPES or count == 0:
        return [(1,) * count]
    if mention.dice:
        return shared_out(mention.dice, count)
    if mention.elite:
        return [(2,) * count]
    if mention.downloaded:
        if mention.count is None and (card.type == "plot" or not card.sides):
            return ways_uncounted(card)
        if card.type == "character":
            return ways_with_dice(card, count)
    return [(count,), (1,) * count] if count_may_mean_dice(card, count) else [(1,) * count]


def _cards(mention: Mention, types: Sequence[str], by_position: bool) -> tuple[list[Facts], str]:
    """One card and no fault, or else the candidates and the fault."""
    words = mention.words
    titled = names.called(words)
    if mention.number:
        numbered = _numbered(mention, titled)
        if not title_key(words):
            agreed = numbered[-1:] if by_position else numbered
        else:
            agreed = [card for card in numbered if card in (titled or names.shortened(words))]
            if mention.set_code:
                agreed = agreed[-1:] if by_position else agreed[:1]
        if len(agreed) == 1:
            return agreed, ""
        place = f"{mention.set_code or 'number'} {mention.number}"
        if agreed:
            return agreed, f"{place} may be the number on a card or its place in the database."
        in_set = [card for card in titled if card.set_code == mention.set_code]
        others = _narrowed(in_set or titled or names.near(words), mention, types)[:_MOST_OFFERED]
        if not numbered:
            return others, f"No card has the number {place.removeprefix('number ')}."
        there = numbered[-1] if by_position else numbered[0]
        offers = [there] if by_position else numbered
        fault = f"The title {quoted(words)} and the number disagree: {place} is {there.title}."
        return list(dict.fromkeys(others + offers)), fault
    if not titled:
        offers = _narrowed(names.near(words), mention, types)[:_MOST_OFFERED]
        return offers, f"No card is called {quoted(words)}."
    if mention.set_code and all(card.set_code != mention.set_code for card in titled):
        return _narrowed(titled, mention, types), f"{mention.set_code} has no {quoted(words)}."
    cards = _narrowed(titled, mention, types)
    if len(cards) == 1:
        return cards, ""
    if len({card.original for card in cards}) == 1:
        return cards, f"The printings of {quoted(words)} differ in points, uniqueness or subtypes."
    return cards, f"More than one card is called {quoted(words)}."


def _numbered(mention: Mention, titled: list[Facts]) -> list[Facts]:
    """The card that bears the number, and then the one at that position in the databases."""
    number, set_code = mention.number or "", mention.set_code
    if coded := names.by_code(number):
        return [coded]
    if not set_code:
        return names.distinct(card for card in titled if card.number in (number, number + "A"))
    found = [
        catalogue.find(f"{set_code} {number}") or catalogue.find(f"{set_code} {number}A"),
        catalogue.by_position(set_code).get(int(number)) if number.isdecimal() else None,
    ]
    return [card for card in dict.fromkeys(found) if card]


def _narrowed(cards: list[Facts], mention: Mention, types: Sequence[str]) -> list[Facts]:
    """Each hint counts only if some card fits it."""
    if len(cards) > 1:
        elite = mention.elite or (mention.dice or 0) > (mention.count or 1)
        hints: list[Callable[[Facts], bool]] = [
            lambda card: card.set_code == mention.set_code,
            lambda card: card.type == mention.type,
            lambda card: elite and card.type in TEAM_TYPES,
            lambda card: elite and can_be_elite(card),
            lambda card: card.type in types,
        ]
        for fits in hints:
            cards = list(filter(fits, cards)) or cards
    return names.distinct(cards)
