"""Facts about the game. They set the position under `Given` and check it under `Then`."""

from functools import partial

from destiny_engine import catalogue
from destiny_engine.decks.formats import find_format, formats
from destiny_engine.facts import title_key
from destiny_engine.terms import MOST_PLAYERS
from destiny_steps.faults import StepError, impossible
from destiny_steps.language.draft import Draft
from destiny_steps.language.grammar import sentence
from destiny_steps.language.position import face_refs, title
from destiny_steps.language.slots import Name
from destiny_steps.remedies import Rehome, Reword

_game = partial(sentence, "The game")


@_game("there are {count} players", "given")
def free_for_all(draft: Draft, count: int) -> None:
    """Three or more play a free-for-all. Say so before naming them."""
    if not 2 <= count <= MOST_PLAYERS:
        raise StepError(f"A game has from 2 to {MOST_PLAYERS} players.")
    draft.position.seat(count)
    draft.game_fact({"format": "duel" if count == 2 else "free-for-all"})


@_game("four players play alliances", "given")
def alliances(draft: Draft) -> None:
    """Players 1 and 3 play against Players 2 and 4."""
    draft.position.seat(4)
    draft.game_fact({"format": "alliances"})


@_game("the format is {format}", "given")
def deck_format(draft: Draft, name: str) -> None:
    """Cards have that format's points, and a list must keep to its sets, bans and restrictions."""
    if not (found := find_format(name)):
        known = ", ".join(each.title for each in formats().values())
        raise StepError(
            f"There is no format called '{name}'. The formats are {known}.",
            *(Reword(f"the format is {each.title}") for each in formats().values()),
        )
    if draft.position.deck_format not in (None, found):
        raise StepError("A game has one format. Write a scenario for each.")
    draft.position.deck_format = found


@_game("{card} is played as printed", "given")
def as_printed(draft: Draft, card: Name) -> None:
    """Lifts one card's erratum."""
    key = card.mention.key
    facts = card.mention.facts
    rows = draft.card_copies(card) or ([] if facts else [draft.card(card)])
    faces = [catalogue.facts(ref) for row in rows for ref in face_refs(row)]
    named = [facts] if facts else [face for face in faces if title_key(face.title) == key]
    draft.position.as_printed.update(face.ref for face in named)


@_game("it is round {count}", "given", "then")
def round_number(draft: Draft, number: int) -> None:
    """Rounds count from 1."""
    if number < 1:
        raise impossible("rounds count from 1", Reword("it is round 1"))
    draft.game_fact({"round": number})


@_game("it is {player}'s turn", "given", "then")
def turn(draft: Draft, player: int) -> None:
    """An extra action taken out of turn does not change whose turn it is."""
    draft.game_fact({"turn": player})


@_game("the battlefield is {card}", "given", "then")
def battlefield(draft: Draft, name: Name) -> None:
    """It belongs to its controller unless the name says otherwise."""
    if draft.given and draft.position.table["battlefield"]:
        raise impossible("there is only one battlefield")
    (card,) = draft.introduce([name], None, "play")
    if card["type"] != "battlefield":
        raise impossible(
            f"{title(card)} is not a battlefield",
            Rehome(catalogue.facts(card["ref"]), card["owner"]),
        )
    draft.position.battlefield_has_owner |= draft.given and bool(name.player)
    draft.game_fact({"battlefield": card["id"]})


@_game("{player} controls the battlefield", "given", "then")
def battlefield_controller(draft: Draft, player: int) -> None:
    """Player 1 does unless stated."""
    draft.game_fact({"battlefield_controller": player})


@_game("nobody controls the battlefield", "then")
def no_battlefield_controller(draft: Draft) -> None:
    """As happens in a free-for-all when its controller is eliminated."""
    draft.game_fact({"battlefield_controller": None})


@_game("the turn order is {players}", "then")
def turn_order(draft: Draft, players: list[int]) -> None:
    """The seats as setup left them."""
    draft.game_fact({"seats": players})


@_game("{players} win(s)", "then")
def winners(draft: Draft, players: list[int]) -> None:
    """The game is over, and exactly these players have won."""
    draft.expect(draft.path("winners"), "same-items", players)


@_game("the game goes on", "then")
def no_winner(draft: Draft) -> None:
    """Nobody has won."""
    draft.game_fact({"winners": []})
