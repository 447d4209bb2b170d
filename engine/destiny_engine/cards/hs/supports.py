"""High Stakes supports."""

from destiny_engine.dsl import (
    AMBUSH,
    ANYWHERE,
    STAYS_EXHAUSTED_IN_UPKEEP,
    Card,
    Cards,
    Discarded,
    Do,
    Piloted,
    Played,
    Resolved,
    Rolled,
    XValue,
    action,
    action_for,
    adds,
    after,
    before,
    card,
    discard_this_from_play,
    gives_piloting,
    instead,
    other_dice,
    power_action,
    refers_to,
    remove_one,
    remove_this_die,
    special,
    stats,
    turn_one,
    turn_some,
    up_to_copies,
    when,
    works_from,
)


@card(
    "HS 8",
    "Power action: spot a Sith to remove a die of yours that shows a blank. Then turn a die of "
    "yours to any side.",
)
@power_action
def sith_eternal_cultist(do: Do) -> None:
    if do.spot("sith") and remove_one(do, do.my_dice.showing("blank")):
        turn_one(do, do.my_dice)


def _redraw_hands(do: Do, _: Played) -> None:
    if do.spot("sith"):
        for player in map(do.acting, do.players):
            player.shuffle_in(player.hand)
            player.draw(player.you.hand_size - len(player.hand))


@card(
    "HS 9",
    "After you play it, spot a Sith to have every player shuffle their hand into their deck and "
    "draw up to their hand size. Action: exhaust it to draw a card. Then gain 1 resource if an "
    "opponent has a die that shows a blank.",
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


@card(
    "HS 23",
    "Its cost X is how many MSE-6 Droids you control. It does not ready in the upkeep phase. "
    "Action: exhaust it and spot any number of MSE-6 Droids, to turn as many dice to any sides.",
    XValue(lambda do: len(do.my_cards.titled("MSE-6 Droid"))),
    STAYS_EXHAUSTED_IN_UPKEEP,
)
@action
def mse_6_droid(do: Do) -> None:
    if do.exhaust(do.this):
        count = len(do.choose_cards(do.spot().titled("MSE-6 Droid")))
        turn_some(do, do.dice, count, least=count)


def _take_hostage(do: Do, _: Played) -> None:
    if do.remove(do.choose(do.my_dice)):
        do.hold(do.remove(do.choose(do.their_dice.that("character"))).items)


@card(
    "HS 34",
    "After you play it, remove a die of yours to remove a character die of an opponent's and hold "
    "it here. That die goes back to its card if this leaves play. Action, for opponents only: "
    "discard this from play, and its owner gains 1 resource.",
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
    gives_piloting("Cad Bane"),
)
@power_action
def xanadu_blood(do: Do) -> None:
    movable = do.cards.that("upgrade").where(lambda upgrade: _other_bearers(do, upgrade))
    if remove_this_die(do) and (upgrade := do.choose(movable)):
        do.move(upgrade, do.choose(_other_bearers(do, upgrade)))


@card(
    "HS 46",
    "Your Rey has Piloting. After a Blue character starts piloting this, you may give any "
    "character 1 shield.",
    gives_piloting("Rey"),
)
@after(Piloted, when.this_card, lambda do, flight: flight.pilot.has("blue"))
def millennium_falcon(do: Do, _: Piloted) -> None:
    do.give_shields(do.may_choose(do.characters), 1)


@card("HS 47", "After a card of your deck is discarded, you may exhaust this to gain 1 resource.")
@after(Discarded, lambda do, loss: loss.origin == "deck" and loss.holder is do.you)
def renewal(do: Do, _: Discarded) -> None:
    if do.may_exhaust():
        do.gain(1)


@card(
    "HS 48",
    "Action: exhaust it. Then discard your deck's top card to reroll any number of your dice.",
)
@action
def seeing_stone(do: Do) -> None:
    if do.exhaust(do.this) and do.discard_top(1):
        do.reroll(do.choose_dice(do.my_dice))


@card(
    "HS 59",
    "Action: discard it to play a weapon for 1 less. If you played that on a Red character, draw a "
    "card.",
)
@action
def armory(do: Do) -> None:
    if do.discard(do.this):
        play = do.play_one(do.hand_or_renewable.that("weapon"), renew=True, discount=1)
        if play and play.host and play.host.has("red", "character"):
            do.draw()


r2_d2 = card(
    "HS 60",
    "Special: resolve another side of its die.",
    special(lambda do: do.resolve_other_sides(do.die)),
)


def _shield_wedge(do: Do, flight: Piloted) -> None:
    if do.may(flight.pilot.is_character):
        do.give_shields(flight.pilot, 1)


def _strafe(do: Do, _: Rolled) -> None:
    do.place(do.may_choose(do.their_cards.any_of("support", "upgrade")), damage=1)


@card(
    "HS 61",
    "After Wedge Antilles starts piloting it, you may give him 1 shield. After its die rolls a "
    "blank, you may put 1 damage on a support or upgrade of an opponent's. Power action: remove "
    "its die to discard any support or upgrade that has at least its own cost in damage on it.",
    after(Piloted, when.this_card, lambda do, flight: flight.pilot.titled("Wedge Antilles"))(
        _shield_wedge
    ),
    after(Rolled, when.this_die_rolls("blank"))(_strafe),
)
@power_action
def wedges_x_wing(do: Do) -> None:
    if remove_this_die(do):
        wrecks = do.cards.any_of("support", "upgrade").where(lambda each: each.damage >= each.cost)
        do.discard(do.choose(do.discardable(wrecks)))


@card(
    "HS 73",
    "Before an opponent's effect discards it, put 1 damage on it instead. Then discard it if it "
    "has exactly 2 damage.",
)
@instead(Discarded, when.this_card, when.opponents_effect)
def razor_crest(do: Do, loss: Discarded) -> None:
    loss.cancel()
    if do.place(do.this, damage=1) and do.this.damage == 2:
        do.discard(do.this)


@card(
    "HS 76",
    "Special: resolve up to 2 dice of yours. The value of each is 1 higher if you either spend 1 "
    "resource or spot R2-D2.",
)
@special
def c_3po(do: Do) -> None:
    def help_given() -> int:
        spends = do.either("spend 1 resource", "spot R2-D2")
        return int(bool(do.spend(1) if spends else do.spot().titled("R2-D2")))

    do.resolve_many(lambda: other_dice(do, do.my_dice), 2, decide_bonus=help_given)


def _stock_up(do: Do) -> None:
    if do.exhaust(do.this) and remove_one(do, do.my_dice):
        do.place(do.this, resources=1)


@card(
    "HS 91",
    "Action: exhaust it. Then remove a die of yours to put 1 resource on it. Before you resolve a "
    "die, you may discard this to raise that die's value by 1 for each resource that was on this.",
    action(_stock_up),
)
@before(Resolved, when.by_you)
def supply_team(do: Do, way: Resolved) -> None:
    stored = do.this.resources
    if do.may(do.this.in_play) and do.discard(do.this):
        way.bonus += stored


def _fit_outdated_tech(do: Do, _: Played) -> None:
    tech = do.you.aside.titled("Outdated Tech").first(1)
    fits = do.may(tech and do.this.in_play)
    if not (fits and do.put_into_play(tech, do.this, controller=do.opponent())):
        discard_this_from_play(do)


ugly = card(
    "HS 102",
    "After you play it, it is discarded unless you attach a set-aside Outdated Tech to it, under "
    "the control of an opponent that you pick. Action: remove its die to discard every downgrade "
    "on it.",
    refers_to("CM 148"),
    after(Played, when.you_play_this)(_fit_outdated_tech),
    action(lambda do: remove_this_die(do) and do.discard(do.this.downgrades)),
)
