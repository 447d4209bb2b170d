"""High Stakes supports."""

from destiny_engine.dsl import (
    AMBUSH,
    ANYWHERE,
    Card,
    Cards,
    Discarded,
    Do,
    Played,
    action,
    action_for,
    adds,
    after,
    card,
    grants_keyword,
    instead,
    power_action,
    remove_this_die,
    stats,
    up_to_copies,
    when,
    works_from,
)


def _redraw_hands(do: Do, _: Played) -> None:
    if do.spot("sith"):
        for player in map(do.acting, do.players):
            player.shuffle_in(player.hand)
            player.draw(player.you.hand_size - len(player.hand))


@card(
    "HS 9",
    "On play, with a Sith, everyone shuffles their hand away and draws a new one. Action: "
    "exhaust it to draw, and gain 1 resource if an opponent shows a blank.",
    after(Played, when.you_play_this)(_redraw_hands),
)
@action
def fortress_vader(do: Do) -> None:
    if do.exhaust(do.this) and do.draw() and do.their_dice.showing("blank"):
        do.gain(1)


def _joins_a_wingman(do: Do, play: Played) -> object:
    return play.card is do.this and play.by.spot().titled(do.this.title)


outland_tie_fighter = card(
    "HS 22",
    "Your deck may hold up to 4. Ambush. Before you play it, it costs 1 less if you spot another.",
    up_to_copies(4),
    AMBUSH,
    works_from(adds(stats.COST, -1, _joins_a_wingman), *ANYWHERE),
)


def _take_hostage(do: Do, _: Played) -> None:
    if do.remove(do.choose(do.my_dice)):
        do.hold(do.remove(do.choose(do.their_dice.that("character"))).items)


@card(
    "HS 34",
    "On play, remove a die of yours to capture an opposing character die. An opponent's action "
    "discards it and gives its owner 1 resource.",
    after(Played, when.you_play_this)(_take_hostage),
)
@action_for(lambda do, player: do.you.opposes(player))
def hostage_situation(do: Do) -> None:
    do.discard(do.this)
    do.gain(1, do.this.owner)


def _other_bearers(do: Do, upgrade: Card) -> Cards:
    """The cards on an upgrade's side that are characters to you, if it is on one of them."""
    bearers = upgrade.controller.characters.plus(do.hosts_for(upgrade).of(upgrade.controller))
    return bearers.other_than(upgrade.host) if upgrade.host in bearers else Cards()


@card(
    "HS 35",
    "Your Cad Bane has Piloting. Power action: remove its die to move an upgrade between two of "
    "one player's characters.",
    grants_keyword("piloting", lambda do, other: other in do.my_characters.titled("Cad Bane")),
)
@power_action
def xanadu_blood(do: Do) -> None:
    movable = do.cards.that("upgrade").where(lambda upgrade: _other_bearers(do, upgrade))
    if remove_this_die(do) and (upgrade := do.choose(movable)):
        do.move(upgrade, do.choose(_other_bearers(do, upgrade)))


@card(
    "HS 73",
    "An opponent's effect that would discard it puts 1 damage on it instead, and discards it "
    "only at exactly 2.",
)
@instead(Discarded, when.this_card, when.opponents_effect)
def razor_crest(do: Do, loss: Discarded) -> None:
    loss.cancel()
    if do.place(do.this, damage=1) and do.this.damage == 2:
        do.discard(do.this)
