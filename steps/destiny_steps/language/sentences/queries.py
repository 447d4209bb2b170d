"""Checks on more than the table: traits, what a player can see, and whether a list is legal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from destiny_engine import catalogue
from destiny_engine.facts import RARITIES, SUBTYPES, Side
from destiny_steps.faults import StepError
from destiny_steps.language.checks import Test
from destiny_steps.language.draft import STATE, Draft
from destiny_steps.language.grammar import Parsed, sentence
from destiny_steps.language.slots import REASONS, Name
from destiny_steps.language.titles import plain
from destiny_steps.remedies import Prepare

if TYPE_CHECKING:
    from destiny_engine.protocol.messages import LegalityQuery, ViewQuery
    from destiny_engine.terms import ListPart


def _trait(draft: Draft, name: Name, field: str, test: Test, value: object) -> None:
    """A card that is not in the position is looked at outside the game."""
    position, facts = draft.position, name.mention.facts
    if facts and all(row["id"] in position.unnamed for row in draft.copies(name)):
        position.add_card(facts, name.player or 1, "outside", name.dice)
    thing = draft.id_of(name)
    draft.expect(("traits", thing, field), test, value, {"type": "traits", "of": [thing]})


@sentence("Traits", "{card or die} is[ {not}] {traits}", "then")
def traits(draft: Draft, name: Name, negated: str | None, words: list[str]) -> None:
    """Colors, affiliation, type, subtypes, rarity, unique, elite or diceless, as they are now.
    "Not" denies each one."""
    for word in words:
        if word in RARITIES:
            _trait(draft, name, "rarity", "is-not" if negated else "is", word)
        elif word in ("elite", "non-elite", "diceless"):
            holds = (word == "non-elite") == bool(negated)
            _trait(draft, name, word.removeprefix("non-"), "is", holds)
        else:
            _trait(draft, name, "traits", "has-none" if negated else "has-all", [word])


@sentence("Traits", "{card or die} has[ the] subtype(s) {subtypes}", "then")
def subtypes(draft: Draft, name: Name, words: list[str]) -> None:
    """Exactly these."""
    _trait(draft, name, "traits", "has-all", words)
    _trait(draft, name, "traits", "has-none", [each for each in SUBTYPES if each not in words])


@sentence("Traits", "{card or die} has no subtypes", "then")
def no_subtypes(draft: Draft, name: Name) -> None:
    """None at all."""
    _trait(draft, name, "traits", "has-none", list(SUBTYPES))


@sentence("Traits", "{card} {has/does not have} {keyword}", "then")
def keyword(draft: Draft, name: Name, verb: str, word: str) -> None:
    """Printed or gained."""
    _trait(draft, name, "keywords", "has-all" if verb == "has" else "has-none", [word])


@sentence("Traits", "{card} has {number}[ {remaining}] health", "then")
def health(draft: Draft, name: Name, amount: int | None, remaining: str | None) -> None:
    """With effects in force. A card that is no character has "no health"."""
    _trait(draft, name, "remaining_health" if remaining else "health", "is", amount)


@sentence("Traits", "{card} is worth {number} point(s)", "then")
def points(draft: Draft, name: Name, amount: int | None) -> None:
    """The point value that it was taken at, or "no points"."""
    _trait(draft, name, "points", "is", amount)


@sentence("Traits", "{card} costs {count}", "then")
def cost(draft: Draft, name: Name, amount: int) -> None:
    """Its cost while it is not being played."""
    _trait(draft, name, "cost", "is", amount)


@sentence("Traits", "{card or die} is numbered {set and number}", "then")
def numbered(draft: Draft, name: Name, text: str) -> None:
    """A parallel die has the number of the card that it was made for."""
    if not (ref := catalogue.parse_ref(text)):
        raise StepError(f"No card has the number {text.upper()}.")
    _trait(draft, name, "ref", "is", ref)


def _as_spelt(text: str, known: list[str | None]) -> str:
    """Steps are read without case or accents, so take the spelling from the cards."""
    return next((each for each in known if each and plain(each) == text), text)


@sentence("Traits", "{card or die} is {titled/subtitled} {text}", "then")
def titled(draft: Draft, name: Name, which: str, text: str) -> None:
    """A die has the title of its matching card. Characters and battlefields have subtitles."""
    field = which.removesuffix("d")
    refs = [*draft.position.refs(), *([name.mention.facts.ref] if name.mention.facts else [])]
    known = [getattr(draft.position.facts(ref), field) for ref in refs]
    _trait(draft, name, field, "is", _as_spelt(text, known))


@sentence("Traits", "{card or die} has the sides {sides}", "then")
def sides(draft: Draft, name: Name, faces: list[Side]) -> None:
    """All six, in printed order."""
    _trait(draft, name, "sides", "is", [side.as_json() for side in faces])


@sentence("Traits", "{die} has a value of {count}", "then")
def value(draft: Draft, name: Name, amount: int) -> None:
    """What a die in a pool is worth, with ongoing effects and X worked out."""
    _trait(draft, name, "value", "is", amount)


def _view(player: int) -> ViewQuery:
    return {"type": "view", "player": player}


@sentence("What a player sees", "{player} {can/cannot} see {cards or dice}", "then")
def sees(draft: Draft, player: int, verb: str, names: list[Name]) -> None:
    """Whether the player can tell, right now, which card or die it is."""
    for name in names:
        path = ("view", "dice" if name.is_die else "cards")
        for each in draft.ids_of([name]):
            wanted = {"where": {"id": each}, "count": int(verb == "can")}
            draft.expect(path, "count", wanted, _view(player))


@sentence("What a player sees", "{player} was[ {not}] shown {cards}", "then")
def was_shown(draft: Draft, player: int, negated: str | None, names: list[Name]) -> None:
    """Looked at, searched or revealed during the last move."""
    test: Test = "has-none" if negated else "has-all"
    draft.expect(("view", "shown"), test, draft.ids_of(names), _view(player))


@sentence("What a player sees", "{player} can see that {fact}", "then")
def sees_that(draft: Draft, player: int, fact: Parsed) -> None:
    """Any fact, checked against that player's view of the table."""
    if (
        fact.sentence.group not in ("The game", "Players", "Cards", "Dice")
        or "then" not in fact.sentence.phases
    ):
        raise StepError("'can see that' takes a fact about the table.")
    draft.query = _view(player)
    try:
        fact.sentence.handler(draft, *fact.arguments)
    finally:
        draft.query = STATE


_FORMAT_REASONS = ["not in format", "banned", "restricted"]


def _legality(
    draft: Draft, player: int, part: ListPart, reasons: list[str], size_counts: bool
) -> None:
    if draft.moves:
        raise StepError("A list is checked before the game, so before any move.")
    query: LegalityQuery = {"type": "legality", "player": player}
    ignored = ["size"] * (not size_counts) + _FORMAT_REASONS * (not draft.position.deck_format)
    if unfounded := [each for each in reasons if each in _FORMAT_REASONS and each in ignored]:
        hint = "Add a step such as 'Given the format is ARH Standard'."
        raise StepError(
            f"'{unfounded[0]}' needs a format. {hint}", Prepare("the format is ARH Standard")
        )
    others = [each for each in REASONS if each not in reasons and each not in ignored]
    if reasons:
        draft.expect(("legality", part), "has-all", reasons, query)
    draft.expect(("legality", part), "has-none", others, query)


@sentence(
    "Building", "{player}'s {list} is legal[ {apart from its size}]", "then", before_game=True
)
def legal(draft: Draft, player: int, part: ListPart, size_aside: str | None) -> None:
    """The team is what the player has, and the kit is the battlefield and dice that they bring."""
    _legality(draft, player, part, [], size_counts=not size_aside)


@sentence("Building", "{player}'s {list} is illegal because of {reasons}", "then", before_game=True)
def illegal(draft: Draft, player: int, part: ListPart, reasons: list[str]) -> None:
    """Exactly these reasons, though a deck's size is disregarded unless named. For a team: points,
    affiliation, color, uniqueness, no characters, plots, card type, side, restriction. For a deck:
    size, copies, affiliation, color, card type, side, restriction. For a kit: battlefields, dice,
    restriction. For any of them, in a format: not in format, banned, restricted."""
    _legality(draft, player, part, reasons, size_counts=False)
