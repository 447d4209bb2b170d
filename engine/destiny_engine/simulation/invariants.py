"""What must be true of any game between two moves."""

from collections import Counter
from collections.abc import Iterator
from operator import attrgetter
from random import Random

from destiny_engine.core import actions, stats
from destiny_engine.core.decisions import Refusal
from destiny_engine.core.events import Declared
from destiny_engine.core.flow import turns
from destiny_engine.core.game import Game
from destiny_engine.core.state import Card, Player
from destiny_engine.protocol.queries import visible_to

_UNLISTED = ("set-aside", "under", "outside")
"""The zones that are no pile."""
_CARD_STATE = attrgetter(
    "zone", "controller", "host", "facts", "type", "damage", "shields", "resources", "exhausted"
)
_DIE_STATE = attrgetter("place", "pool", "face", "card")
_PLAYER_STATE = attrgetter("resources", "has_claimed", "has_replaced")


def broken(game: Game) -> Iterator[str]:
    yield from _misplaced_cards(game)
    yield from _misplaced_dice(game)
    if any(player.resources < 0 for player in game.everyone):
        yield "a player has fewer than 0 resources"
    for card in game.in_play:
        if min(card.damage, card.shields, card.resources, card.charm) < 0:
            yield f"{card} has fewer than 0 of a token"
    if game.winners:
        return
    if game.clock.queue:
        yield "the queue is not empty"
    yield from _over_limits(game)
    for player in game.players:
        yield from _leaks(player)


def _misplaced_cards(game: Game) -> Iterator[str]:
    listed = dict.fromkeys(game.in_play, "play")
    count = len(game.in_play)
    for player in game.everyone:
        for zone, pile in (
            ("hand", player.hand),
            ("deck", player.deck),
            ("discard", player.discard_pile),
        ):
            listed.update({card: zone for card in pile if card.owner is player})
            count += len(pile)
    if count != len(listed):
        yield "a card is in two places, or in a pile that is not its owner's"
    for card in game.cards:
        if card.zone != listed.get(card) and (card in listed or card.zone not in _UNLISTED):
            yield f"{card} is in '{card.zone}' but listed in '{listed.get(card)}'"
    for card in game.in_play:
        attached = card.host and card.host.in_play and card in card.host.attachments
        if bool(attached) != (card.type in ("upgrade", "downgrade")) and not game.winners:
            yield f"the {card.type} {card} has the host {card.host}"


def _misplaced_dice(game: Game) -> Iterator[str]:
    pooled = {die: player for player in game.everyone for die in player.pool}
    if len(pooled) != sum(len(player.pool) for player in game.everyone):
        yield "a die is in a pool twice"
    for die in game.dice:
        place, card = die.place, die.card
        if die.pool is not pooled.get(die) or (place == "pool") != (die in pooled):
            yield f"{die} is in '{place}' but listed in the pool of {pooled.get(die)}"
        if card and die not in card.dice:
            yield f"{die} is not among the dice of {card}"
        if place == ("set-aside" if card and card.in_play else "card"):
            yield f"{die} is in '{place}' while its card is in '{card and card.zone}'"
        if place == "held" and not (die.holder and die.holder.in_play):
            yield f"{die} is held by no card in play"


def _over_limits(game: Game) -> Iterator[str]:
    for card in game.characters:
        if card.shields > 3 and card.shields > card.shield_limit:
            yield f"{card} is over its shield limit"
    for card in game.in_play:
        if card.attachments:
            for kind, limit in (
                (card.counted_upgrades, stats.UPGRADE_LIMIT),
                (card.downgrades, stats.DOWNGRADE_LIMIT),
            ):
                over = len(kind) > max(0, game.stat(limit, card, 3))
                if over and game.referee(card.controller).discardable(kind):
                    yield f"{card} is over a limit: {kind}"
    uniques = [card for card in game.in_play if card.facts.unique and card.has("unique")]
    titles = Counter((card.facts.title_key, _side(card)) for card in uniques)
    for card in uniques:
        repeated = titles[card.facts.title_key, _side(card)] > 1
        if repeated and game.referee(card.controller).discardable([card]):
            yield f"one side has two of the unique {card.facts.title_key}"
            return


def _side(card: Card) -> int:
    return card.controller.id % 2 if card.game.format == "alliances" else card.controller.id


def _leaks(viewer: Player) -> Iterator[str]:
    cards, dice = visible_to(viewer)
    # A die gives its card away, unless it is in a pool or the viewer brought it.
    cards += [d.card for d in dice if d.card and d.place != "pool" and d.owner is not viewer]
    for card in cards:
        if _is_secret(card, viewer):
            yield f"{viewer} can see {card.owner}'s {card}, in '{card.zone}'"


def _is_secret(card: Card, viewer: Player) -> bool:
    if card.zone == "hand":
        return card.owner is not viewer and not card.detected
    if card.zone == "under":
        return not (card.host and card.host.controller is viewer)
    if card.facedown and card.type != "battlefield":
        return card.owner is not viewer
    return card.zone == "deck"


def try_unlisted_move(game: Game, listed: list[actions.Move], random: Random) -> Iterator[str]:
    """Try a move that was not listed, which must be refused and change nothing."""
    player = random.choice(game.players)
    card = random.choice([*player.hand, *game.in_play])
    move = random.choice(
        [
            actions.PlayCard(player, card, random.choice([None, *game.characters])),
            actions.Activate(player, card),
            actions.Reroll(player, card),
            actions.Claim(player),
            actions.DeclineExtraAction(player),
        ]
    )
    # An ability used on declaring a card makes even an unaffordable play a legal move.
    if move in listed or game.effects.under["before", Declared]:
        return
    before = _fingerprint(game)
    try:
        turns.make(move)
    except Refusal:
        if _fingerprint(game) != before:
            yield f"the refused move {move} changed the game"
    else:
        yield f"the move {move} was accepted but not listed"


def try_half_legal_move(listed: list[actions.Move]) -> Iterator[str]:
    """Resolve one die twice in an action. It is refused part-way, and must be undone whole."""
    for move in [each for each in listed if isinstance(each, actions.ResolveDice)][:1]:
        game = move.player.game
        before, snapshot = _fingerprint(game), game.snapshot()
        try:
            turns.attempt(actions.ResolveDice(move.player, move.parts * 2))
        except Refusal:
            if _fingerprint(game) != before:
                yield f"the refused move {move} was not undone"
        else:
            if not game.winners:
                yield f"{move.parts[0].die} was resolved twice"
            game.restore(snapshot)


def _fingerprint(game: Game) -> list[object]:
    return [
        *map(_CARD_STATE, game.cards),
        *map(_DIE_STATE, game.dice),
        *map(_PLAYER_STATE, game.everyone),
        *((*player.hand, *player.deck, *player.discard_pile) for player in game.everyone),
        game.turn,
        game.passes,
        len(game.extra_actions),
    ]
