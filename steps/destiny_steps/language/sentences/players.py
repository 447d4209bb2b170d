"""Facts about players. They set the position under `Given` and check it under `Then`."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from destiny_engine import catalogue
from destiny_steps.faults import impossible
from destiny_steps.language.checks import TESTS, Test
from destiny_steps.language.draft import Draft
from destiny_steps.language.grammar import sentence
from destiny_steps.language.position import DEFAULT_DECK_SIZE, FILLER, title
from destiny_steps.language.slots import Name
from destiny_steps.remedies import Number, Rehome, Swap

if TYPE_CHECKING:
    from destiny_engine.terms import Zone

_players = partial(sentence, "Players")
_ZONES: dict[str, Zone] = {"hand": "hand", "deck": "deck", "discard pile": "discard"}


@_players("{player} has {cards}", "given", "then")
def has_cards(draft: Draft, player: int, names: list[Name]) -> None:
    """These characters, supports and plots are in play under the player's control."""
    for card in draft.introduce(names, player, "play"):
        if draft.given and card["type"] in _ELSEWHERE:
            facts = catalogue.facts(card["ref"])
            reason = f"{title(card)} is a {card['type']}, {_ELSEWHERE[card['type']]}"
            raise impossible(reason.format(facts), Rehome(facts, player))
        draft.card_fact(card, {"zone": "play", "controller": player})


_ELSEWHERE = {
    "battlefield": "so it is on neither player's side. Write 'the battlefield is {}'",
    "downgrade": "so it must be attached to a card",
}


@_players("{player} has no characters", "given")
def has_no_characters(draft: Draft, player: int) -> None:
    """For team building: the player is not given the usual Hired Gun."""
    draft.position.stated.add((player, "team"))


@_players("{player} brings {cards or spare dice}", "given")
def brings(draft: Draft, player: int, names: list[Name]) -> None:
    """These start set aside: battlefields faceup, and the rest hidden from opponents."""
    for name in names:
        if not name.is_die:
            for card in draft.introduce([name], player, "set-aside"):
                card["facedown"] = card["type"] != "battlefield"
            continue
        facts = name.mention.facts or catalogue.facts(
            (draft.copies(name) or [draft.die(name)])[0]["ref"]
        )
        for _ in range(name.copies):
            draft.position.add_die(facts, player, None)


@_players("{player} brings no battlefield", "given")
def brings_no_battlefield(draft: Draft, player: int) -> None:
    """For checking a kit: the player is not given the usual one."""
    draft.position.stated.add((player, "battlefield"))


@_players("{player} has {count} resource(s)", "given", "then")
def resources(draft: Draft, player: int, count: int) -> None:
    """Players have none unless stated."""
    if draft.given:
        draft.position.resources[player] = count
    else:
        draft.expect(draft.path("players", player, "resources"), "is", count)


@_players("{player} has {count} extra action(s)", "given", "then")
def extra_actions(draft: Draft, player: int, count: int) -> None:
    """Those waiting to be taken or declined."""
    if draft.given:
        draft.position.table["extra_actions"] += [player] * count
    else:
        draft.expect(draft.path("extra_actions"), "count", {"where": player, "count": count})


@_players("{player} is[ {not}] eliminated", "then")
def eliminated(draft: Draft, player: int, negated: str | None) -> None:
    """Out of a game that goes on without them."""
    draft.expect(draft.path("players", player, "eliminated"), "is", not negated)


def _in_pile(draft: Draft, names: list[Name], player: int, pile: str, test: Test) -> None:
    zone = _ZONES[pile]
    cards = draft.introduce(names, player, zone)
    position, ids = draft.position, [card["id"] for card in cards]
    if not draft.given:
        draft.expect(draft.path("players", player, zone), test, ids)
        return
    for card in cards:
        if card["owner"] != player:
            reason = f"only Player {player}'s own cards can be in their {pile}"
            raise impossible(reason, Number(catalogue.facts(card["ref"])))
        if card["zone"] != zone or test != "has-all":
            position.put_at_bottom(card, zone)
    if len(set(ids)) < len(ids):
        twice = next(card for card in cards if ids.count(card["id"]) > 1)
        reason = "one card is named twice. Give a further copy its number"
        raise impossible(reason, Number(catalogue.facts(twice["ref"])))
    if not TESTS[test](position.pile(player, zone), ids):
        reason = f"a step above has put other cards in Player {player}'s {pile}"
        raise impossible(reason, Swap("holds only", "holds"), Swap("deck is", "deck ends with"))


def _pile_size(draft: Draft, player: int, pile: str, count: int) -> None:
    zone = _ZONES[pile]
    if not draft.given:
        draft.expect(draft.path("players", player, zone), "length", count)
        return
    missing = count - len(draft.position.pile(player, zone))
    if missing < 0:
        reason = f"Player {player}'s {pile} already has more cards than that"
        raise impossible(reason, Swap(r"\w+ cards?", f"{count - missing} cards"))
    draft.position.add_default(FILLER, player, zone, missing)
    draft.position.stated.add((player, zone))


@_players("{player} holds[ {only}] {cards}", "given", "then")
def holds(draft: Draft, player: int, only: str | None, names: list[Name]) -> None:
    """These cards are in the player's hand. Without "only" there may be others."""
    _in_pile(draft, names, player, "hand", "same-items" if only else "has-all")


@_players("{player} holds {count} card(s)", "given", "then")
def holds_count(draft: Draft, player: int, count: int) -> None:
    """Under Given, the hand is filled up with Take Cover."""
    _pile_size(draft, player, "hand", count)


@_players("{player}'s deck is {cards}", "given", "then")
def deck(draft: Draft, player: int, names: list[Name]) -> None:
    """The whole deck, top card first."""
    _in_pile(draft, names, player, "deck", "is")


@_players("{player}'s deck starts with {cards}", "given", "then")
def deck_top(draft: Draft, player: int, names: list[Name]) -> None:
    """Its top cards. Under Given, ten Take Cover follow."""
    _in_pile(draft, names, player, "deck", "starts-with")
    if draft.given:
        draft.position.add_default(FILLER, player, "deck", DEFAULT_DECK_SIZE)


@_players("{player}'s deck ends with {cards}", "given", "then")
def deck_bottom(draft: Draft, player: int, names: list[Name]) -> None:
    """Its bottom cards, the lowest last. Under Given, an empty deck first gets ten Take Cover."""
    if draft.given and not draft.position.pile(player, "deck"):
        draft.position.add_default(FILLER, player, "deck", DEFAULT_DECK_SIZE)
    _in_pile(draft, names, player, "deck", "ends-with")


@_players("{player}'s {pile} has {count} card(s)", "given", "then")
def pile_size(draft: Draft, player: int, pile: str, count: int) -> None:
    """Under Given, the hand, deck or discard pile is filled up with Take Cover."""
    _pile_size(draft, player, pile, count)


@_players("{player}'s {pile} is empty", "given", "then")
def pile_empty(draft: Draft, player: int, pile: str) -> None:
    """The hand, deck or discard pile has no cards."""
    _pile_size(draft, player, pile, 0)


@_players("{cards} is/are in {player}'s {pile}", "given", "then")
def in_pile(draft: Draft, names: list[Name], player: int, pile: str) -> None:
    """Anywhere in that hand, deck or discard pile."""
    _in_pile(draft, names, player, pile, "has-all")
