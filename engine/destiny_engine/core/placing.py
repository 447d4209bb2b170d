"""Putting cards and dice in their places. Only events and the loading of a position call these."""

from destiny_engine.core.state import Card, Die, Place, Player, Zone


def place_die(
    die: Die, place: Place, pool: Player | None = None, holder: Card | None = None
) -> None:
    if die.pool:
        die.pool.pool.remove(die)
    die.place, die.pool, die.holder = place, pool, holder
    if pool:
        pool.pool.append(die)


def send_home(die: Die) -> None:
    place_die(die, "card" if die.card and die.card.in_play else "set-aside")


def match(die: Die, card: Card | None) -> None:
    """Give a die a new matching card, or none, and send it there."""
    if die.card:
        die.card.dice.remove(die)
    die.card = card
    if card:
        card.dice.append(die)
    send_home(die)


def swap_cards(one: Die, other: Die) -> None:
    """Have two dice, each the only one of its card, trade matching cards where they lie."""
    assert one.card and other.card
    one.card, other.card = other.card, one.card
    one.card.dice[:], other.card.dice[:] = [one], [other]


def attach(card: Card, host: Card | None) -> None:
    if card.host and card in card.host.attachments:
        card.host.attachments.remove(card)
    card.host = host
    if host and card.in_play:
        host.attachments.append(card)
    card.game.rearranged()


def clear_tokens(card: Card) -> None:
    card.damage = card.shields = card.resources = card.charm = 0


def relocate(card: Card, zone: Zone, *, on_top: bool = False) -> None:
    game = card.game
    if card.in_play:
        _leave_play(card)
    elif (pile := card.owner.pile(card.zone)) is not None:
        pile.remove(card)
    card.zone, card.controller, card.host = zone, card.owner, None
    card.detected = card.facedown = card.defeated = False
    if (pile := card.owner.pile(zone)) is not None:
        pile.insert(0 if on_top else len(pile), card)
    if zone == "play":
        _enter_play(card)
    if card in game.effects.active_out_of_play:
        game.effects.refresh()


def _enter_play(card: Card) -> None:
    card.instance += 1
    card.since = card.game.effects.next_moment()
    card.game.in_play.append(card)
    for die in card.dice:
        if die.place == "set-aside":
            place_die(die, "card")
    card.game.rearranged()


def _leave_play(card: Card) -> None:
    game = card.game
    game.in_play.remove(card)
    attach(card, None)
    clear_tokens(card)
    card.type, card.piloting, card.used_actions = card.facts.type, None, ()
    card.notes = ()
    card.exhausted = card.elite_by_effect = False
    for pilot in card.pilots:
        pilot.piloting = None
    for die in game.dice:
        if die.holder is card:
            send_home(die)
    for die in card.dice[card.bought_dice :] if card.facts.sides else card.dice[:]:
        match(die, None)
    for die in card.dice:
        place_die(die, "set-aside")
