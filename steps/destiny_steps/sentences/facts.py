"""Facts: they set the position under `Given` and check it under `Then`."""

from functools import partial

from destiny_engine import catalogue
from destiny_engine.facts import Side
from destiny_engine.protocol import Json
from destiny_steps.draft import Draft
from destiny_steps.faults import StepError
from destiny_steps.grammar import Name, sentence
from destiny_steps.position import FILLER
from destiny_steps.titles import title_key

_setting = partial(sentence, "The game")
_players = partial(sentence, "Players")
_cards = partial(sentence, "Cards")
_dice = partial(sentence, "Dice")


def _impossible(reason: str) -> StepError:
    return StepError(f"Impossible position: {reason}.")


def _title(row: Json) -> str:
    return catalogue.facts(row["ref"]).title


def _zone(pile: str) -> str:
    return pile.split()[0]


def face_numbers(die: Json, side: Side) -> list[int]:
    sides = catalogue.facts(die["ref"]).sides
    if side not in sides:
        known = ", ".join(dict.fromkeys(map(str, sides)))
        raise StepError(f"The {_title(die)} die has no side '{side}'. Its sides are: {known}.")
    return [face for face, each in enumerate(sides) if each == side]


@_setting("there are {count} players", "given")
def free_for_all(draft: Draft, count: int) -> None:
    """Three or four play a free-for-all. Say so before naming them."""
    if not 2 <= count <= 6:
        raise StepError("A game has from 2 to 6 players.")
    draft.position.seat(count)
    draft.fact(None, "format", "duel" if count == 2 else "free-for-all")


@_setting("four players play alliances", "given")
def alliances(draft: Draft) -> None:
    """Players 1 and 3 play against Players 2 and 4."""
    draft.position.seat(4)
    draft.fact(None, "format", "alliances")


@_setting("{card} is played as printed", "given")
def as_printed(draft: Draft, card: Name) -> None:
    """Lifts one card's erratum."""
    key = card.mention.key
    facts = card.mention.facts
    rows = draft.position.candidates(card) or ([] if facts else [draft.position.find(card)])
    faces = [catalogue.facts(r) for row in rows for r in (row["ref"], row["other_face"]) if r]
    named = [facts] if facts else [face for face in faces if title_key(face.title) == key]
    draft.position.as_printed.update(face.ref for face in named)


@_setting("it is round {count}", "given", "then")
def round_number(draft: Draft, number: int) -> None:
    """Rounds count from 1."""
    if number < 1:
        raise _impossible("rounds count from 1")
    draft.fact(None, "round", number)


@_setting("it is {player}'s turn", "given", "then")
def turn(draft: Draft, player: int) -> None:
    """An extra action taken out of turn does not change whose turn it is."""
    draft.fact(None, "turn", draft.position.player(player))


@_setting("the battlefield is {card}", "given", "then")
def battlefield(draft: Draft, name: Name) -> None:
    """It belongs to its controller unless the name says otherwise."""
    if draft.given and draft.position.table["battlefield"]:
        raise _impossible("there is only one battlefield")
    (card,) = draft.introduce([name], None, "play")
    if card["type"] != "battlefield":
        raise _impossible(f"{_title(card)} is not a battlefield")
    if name.player:
        draft.position.stated.add((0, "battlefield owner"))
    draft.fact(None, "battlefield", card["id"])


@_setting("{player} controls the battlefield", "given", "then")
def battlefield_controller(draft: Draft, player: int) -> None:
    """Player 1 does unless stated."""
    draft.fact(None, "battlefield_controller", draft.position.player(player))


@_setting("nobody controls the battlefield", "then")
def no_battlefield_controller(draft: Draft) -> None:
    """As happens in a free-for-all when its controller is eliminated."""
    draft.fact(None, "battlefield_controller", None)


@_setting("the turn order is {players}", "then")
def turn_order(draft: Draft, players: list[int]) -> None:
    """The seats as setup left them."""
    draft.fact(None, "seats", players)


@_setting("{players} win(s)", "then")
def winners(draft: Draft, players: list[int]) -> None:
    """The game is over, and exactly these players have won."""
    draft.expect(draft.path(None, "winners"), "same-items", players)


@_setting("the game goes on", "then")
def no_winner(draft: Draft) -> None:
    """Nobody has won."""
    draft.fact(None, "winners", [])


@_players("{player} has {cards}", "given", "then")
def has_cards(draft: Draft, player: int, names: list[Name]) -> None:
    """These characters, supports and plots are in play under the player's control."""
    for card in draft.introduce(names, player, "play"):
        if draft.given and card["type"] in _ELSEWHERE:
            raise _impossible(f"{_title(card)} needs '{_ELSEWHERE[card['type']]}'")
        draft.fact(card, "zone", "play")
        draft.fact(card, "controller", draft.position.player(player))


_ELSEWHERE = {"battlefield": "the battlefield is ...", "downgrade": "... is attached to ..."}


@_players("{player} has no characters", "given")
def has_no_characters(draft: Draft, player: int) -> None:
    """For team building: the player is not given the usual Hired Gun."""
    draft.position.stated.add((player, "team"))


@_players("{player} brings {cards or spare dice}", "given")
def brings(draft: Draft, player: int, names: list[Name]) -> None:
    """These start set aside: battlefields faceup, and the rest hidden from opponents."""
    for name in names:
        facts = name.mention.facts
        if not name.is_die:
            for card in draft.introduce([name], player, "set-aside"):
                card["facedown"] = card["type"] != "battlefield"
            continue
        facts = facts or catalogue.facts(
            (draft.position.candidates(name) or [draft.position.find(name)])[0]["ref"]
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
    draft.fact(draft.player(player), "resources", count)


@_players("{player} has {count} extra action(s)", "given", "then")
def extra_actions(draft: Draft, player: int, count: int) -> None:
    """Those waiting to be taken or declined."""
    if draft.given:
        draft.position.table["extra_actions"] += [draft.position.player(player)] * count
    else:
        draft.expect(draft.path(None, "extra_actions"), "count", {"where": player, "count": count})


@_players("{player} is[ {not}] eliminated", "then")
def eliminated(draft: Draft, player: int, negated: str | None) -> None:
    """Out of a game that goes on without them."""
    draft.fact(draft.player(player), "eliminated", not negated)


def _in_pile(draft: Draft, names: list[Name], player: int, pile: str, test: str) -> None:
    zone = _zone(pile)
    cards = draft.introduce(names, player, zone)
    if not draft.given:
        draft.expect(draft.path(draft.player(player), zone), test, [card["id"] for card in cards])
        return
    for card in cards:
        if card["owner"] != player:
            raise _impossible(f"only Player {player}'s own cards can be in their {pile}")
        card["zone"] = zone


def _pile_size(draft: Draft, player: int, pile: str, count: int) -> None:
    zone = _zone(pile)
    if not draft.given:
        draft.expect(draft.path(draft.player(player), zone), "length", count)
        return
    missing = count - len(draft.position.pile(draft.position.player(player), zone))
    if missing < 0:
        raise _impossible(f"Player {player}'s {pile} already has more cards than that")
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
        draft.position.add_default(FILLER, player, "deck", 10)


@_players("{player}'s deck ends with {cards}", "given", "then")
def deck_bottom(draft: Draft, player: int, names: list[Name]) -> None:
    """Its bottom cards, the lowest last. Under Given, an empty deck first gets ten Take Cover."""
    if draft.given and not draft.position.pile(player, "deck"):
        draft.position.add_default(FILLER, player, "deck", 10)
    _in_pile(draft, names, player, "deck", "ends-with")


@_players("{player}'s {pile} has {count} card(s)", "given", "then")
def pile_size(draft: Draft, player: int, pile: str, count: int) -> None:
    """Under Given, the hand, deck or discard pile is filled up with Take Cover."""
    _pile_size(draft, player, pile, count)


@_players("{player}'s {pile} is empty", "given", "then")
def pile_empty(draft: Draft, player: int, pile: str) -> None:
    """The hand, deck or discard pile has no cards."""
    _pile_size(draft, player, pile, 0)


@_cards("{cards} is/are in {player}'s {pile}", "given", "then")
def in_pile(draft: Draft, names: list[Name], player: int, pile: str) -> None:
    """Anywhere in that hand, deck or discard pile."""
    _in_pile(draft, names, player, pile, "has-all")


@_cards("{cards} is/are attached to {card}", "given", "then")
def attached(draft: Draft, names: list[Name], host_name: Name) -> None:
    """An upgrade belongs to its host's player and a downgrade to the next, unless its name says."""
    host = draft.position.find(host_name)
    for name in names:
        facts = name.mention.facts
        opposing = bool(facts and facts.type == "downgrade")
        player = (
            host["controller"] % len(draft.position.players) + 1 if opposing else host["controller"]
        )
        for card in draft.introduce([name], player if draft.given else None, "play"):
            if draft.given:
                _attach(card, host)
            draft.fact(card, "zone", "play")
            draft.fact(card, "host", host["id"])


def _attach(card: Json, host: Json) -> None:
    if card["type"] in ("event", "battlefield", "plot") or card is host:
        raise _impossible(f"{_title(card)} cannot be attached to {_title(host)}")
    if host["zone"] != "play" or host["type"] not in ("character", "support"):
        raise _impossible(f"{_title(host)} is not a character or support in play")
    if card["type"] != "downgrade":
        card.update(type="upgrade", controller=host["controller"])


@_cards("{cards} is/are under {card}", "given", "then")
def stacked(draft: Draft, names: list[Name], host_name: Name) -> None:
    """Stacked facedown."""
    host = draft.position.find(host_name)
    for card in draft.introduce(names, host["owner"] if draft.given else None, "under"):
        draft.fact(card, "zone", "under")
        draft.fact(card, "host", host["id"])
        card["facedown"] |= draft.given


_CARD_STATES: dict[str, tuple[str, object]] = {
    "in play": ("zone", "play"),
    "set aside": ("zone", "set-aside"),
    "out of the game": ("zone", "outside"),
    "defeated": ("defeated", True),
    "ready": ("exhausted", False),
    "exhausted": ("exhausted", True),
    "detected": ("detected", True),
    "face down": ("facedown", True),
}
_DIE_PLACES = {
    "set aside": "set-aside",
    "out of the game": "outside",
    "on its card": "card",
    "on their card": "card",
    "on their cards": "card",
}


@_cards("{cards or dice} is/are[ {not}] {state}", "given", "then")
def in_state(draft: Draft, names: list[Name], negated: str | None, state: str) -> None:
    """A card can be in play, set aside, defeated, ready, exhausted, detected, flipped, face down or
    out of the game. A die can be on its card, in play, set aside or out of the game."""
    for name in names:
        (_die_state if name.is_die else _card_state)(draft, name, bool(negated), state)


def _die_state(draft: Draft, name: Name, negated: bool, state: str) -> None:
    position, facts = draft.position, name.mention.facts
    is_new = draft.given and facts and not position.candidates(name)
    die = (
        position.add_die(facts, name.player or 1, None) if is_new and facts else position.find(name)
    )
    if state == "in play" and not draft.given:
        places = ["set-aside", "outside"] if negated else ["card", "pool", "held"]
        draft.expect(draft.path(die, "place"), "among", places)
    elif state not in _DIE_PLACES:
        raise StepError(f"A die cannot be said to be {state} here.")
    else:
        draft.fact(die, "place", _DIE_PLACES[state], negated=negated)
        if draft.given:
            die.update(pool=None, side=None, holder=None)


def _card_state(draft: Draft, name: Name, negated: bool, state: str) -> None:
    position = draft.position
    is_new = state in ("set aside", "defeated") and name.mention.facts and draft.given
    cards = (
        draft.introduce([name], None, "set-aside")
        if is_new
        else [position.cards[each] for each in draft.find_all([name])]
    )
    for card in cards:
        if state == "flipped" and card["other_face"] and not draft.given:
            back = max(card["ref"], card["other_face"])
            draft.fact(card, "ref", back, negated=negated)
        elif state not in _CARD_STATES:
            raise StepError(f"{_title(card)} cannot be said to be {state} here.")
        else:
            draft.fact(card, *_CARD_STATES[state], negated=negated)
        if draft.given and card["defeated"]:
            if card["type"] != "character":
                raise _impossible(f"{_title(card)} is not a character, so it cannot be defeated")
            card["zone"] = "set-aside"


@_cards("{card} has {tokens}", "given", "then")
def tokens(draft: Draft, name: Name, amounts: list[tuple[str, int]]) -> None:
    """Any of damage, shields, resources and charm tokens, as a list."""
    card = draft.position.find(name)
    for kind, amount in amounts:
        draft.fact(card, kind, amount)


@_cards("{player} controls {cards}", "given", "then")
def controls(draft: Draft, player: int, names: list[Name]) -> None:
    """Under Given, control changes and ownership does not."""
    cards = draft.position.cards
    for card_id in draft.find_all(names):
        upgrades = [c for c in cards.values() if c["host"] == card_id and c["type"] == "upgrade"]
        for card in (cards[card_id], *(upgrades if draft.given else ())):
            draft.fact(card, "controller", draft.position.player(player))


@_cards("{player} owns {cards or dice}", "then")
def owns(draft: Draft, player: int, names: list[Name]) -> None:
    """The player brought them to the game."""
    for name in names:
        draft.fact(draft.position.find(name), "owner", player)


@_cards("{card} is piloting[ {card}][ nothing]", "given", "then")
def piloting(draft: Draft, pilot: Name, vehicle: Name | None) -> None:
    """The vehicle that a character pilots this round, or nothing."""
    draft.fact(draft.position.find(pilot), "piloting", vehicle and draft.find(vehicle))


@_cards("{card} has {card} on its back", "given")
def back(draft: Draft, front: Name, name: Name) -> None:
    """For a card that is printed with a choice of backs."""
    card, facts = draft.position.find(front), name.mention.facts
    backs = catalogue.facts(card["ref"]).backs
    if not facts or facts.ref not in backs or len(backs) < 2:
        raise _impossible(f"that is not one of several backs of {_title(card)}")
    card["other_face"] = facts.ref
    draft.position.add_back_dice(card)


@_dice("{die} shows {side}", "given", "then")
def shows(draft: Draft, name: Name, side: Side) -> None:
    """The die is in a pool, by default its controller's, with this printed side up."""
    die = draft.position.find(name)
    faces = face_numbers(die, side)
    draft.fact(die, "place", "pool")
    if draft.given:
        die.update(side=faces[0], pool=draft.position.controller(die))
    else:
        draft.expect(draft.path(die, "side"), "among", faces)


@_dice("{dice} is/are in {player}'s pool", "given", "then")
def in_pool(draft: Draft, names: list[Name], player: int) -> None:
    """Under Given, a die that shows no side yet shows its last."""
    for die in map(draft.position.find, names):
        draft.fact(die, "pool", draft.position.player(player))
        if draft.given:
            last = len(catalogue.facts(die["ref"]).sides) - 1
            die.update(place="pool", side=last if die["side"] is None else die["side"])


@_dice("{die} is held on {card}", "given", "then")
def held(draft: Draft, name: Name, holder: Name) -> None:
    """The die lies on a card that it does not match."""
    die = draft.position.find(name)
    for field, value in {"place": "held", "pool": None, "holder": draft.find(holder)}.items():
        draft.fact(die, field, value)


@_dice("{die} matches[ {card}][ no card]", "then")
def matching_card(draft: Draft, name: Name, card: Name | None) -> None:
    """The die's matching card, which effects can change."""
    draft.fact(draft.position.find(name), "card", card and draft.find(card))


@_dice("{card} has {count} die/dice", "then")
def dice_count(draft: Draft, name: Name, count: int) -> None:
    """Its matching dice, wherever they are."""
    wanted = {"where": {"card": draft.find(name)}, "count": count}
    draft.expect(draft.path(None, "dice"), "count", wanted)


@_dice("{player}'s pool has {count} die/dice", "then")
def pool_size(draft: Draft, player: int, count: int) -> None:
    """Whoever owns them."""
    wanted = {"where": {"pool": draft.position.player(player)}, "count": count}
    draft.expect(draft.path(None, "dice"), "count", wanted)


@_dice("{player}'s pool is empty", "given", "then")
def pool_empty(draft: Draft, player: int) -> None:
    """Pools are empty unless stated."""
    if not draft.given:
        pool_size(draft, player, 0)
    elif any(die["pool"] == player for die in draft.position.dice.values()):
        raise _impossible(f"Player {player}'s pool already has dice")
