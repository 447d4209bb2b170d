"""Faltering Allegiances supports."""

from destiny_engine.dsl import (
    DAMAGE,
    Acted,
    Activated,
    CardResolved,
    Die,
    Do,
    EntersWith,
    Exhausted,
    PhaseBegan,
    Played,
    Resolved,
    Substitution,
    Symbol,
    action,
    after,
    card,
    discard_this_from_play,
    instead,
    may_place_resource,
    needs_spotted,
    power_action,
    refers_to,
    remove_any_shields,
    reroll_one,
    sets,
    stats,
    stays_in_play,
    when,
    works_from,
)


def _store_up_pain(do: Do, _: Played) -> None:
    do.place(do.this, damage=len(do.choose_cards(do.spot("blue", "character"))))


@card(
    "FA 10",
    "After you play it, spot as many Blue characters as you like, to put 1 damage on it for each. "
    "Action: move 1 of its damage onto a Blue character of yours, to reroll any die.",
    after(Played, when.you_play_this)(_store_up_pain),
)
@action
def painful_lessons(do: Do) -> None:
    if do.this.damage and do.move_damage(1, do.this, do.choose(do.my_characters.that("blue"))):
        reroll_one(do, do.dice)


def _scramble(do: Do) -> None:
    activations = do.last_turn(Activated, *do.you.opponents)
    provoked = any(when.by_opponent(do, each) and each.card.has("vehicle") for each in activations)
    stayed = stays_in_play(do.this)

    def pay_for_upkeep(do: Do, _: PhaseBegan) -> None:
        if stayed() and not (do.may(len(do.deck) >= 4) and do.discard_top(4)):
            do.discard(do.this)

    paid = do.discard(do.may_choose(do.hand.other_than(do.this), provoked))
    if paid and do.play(do.this, free=True):
        do.later(after(PhaseBegan, when.upkeep_phase)(pay_for_upkeep))


tie_striker = card(
    "FA 19",
    "Action, from your hand: if an opponent activated a vehicle in their last turn this round, "
    "you may discard another card from hand to play this for free. If it was played so, after "
    "that round's upkeep phase begins, discard it from play unless you discard your deck's top 4 "
    "cards.",
    works_from(action(_scramble), "hand"),
)


@card(
    "FA 35",
    "Play only if you spot a Jedi. It enters play exhausted. Action: exhaust and discard it, and "
    "take as many shields as you like off your characters, to resolve that many Blue dice of "
    "yours, in an order that you choose.",
    needs_spotted("jedi"),
    EntersWith(exhausted=True),
)
@action
def pursuit_of_perfection(do: Do) -> None:
    if do.exhaust(do.this) and do.discard(do.this):
        removed = remove_any_shields(do, do.my_characters).amount
        do.resolve_many(lambda: do.my_dice.that("blue"), removed, least=removed)


def _cycle_a_card(do: Do, _: Exhausted) -> None:
    if do.discard(do.may_choose(do.hand)):
        do.draw()


@card(
    "FA 58",
    "After you exhaust it, by activating it or otherwise, you may discard from hand to draw 1 "
    "card. Power action: exhaust it to make an opponent lose 1 resource, or 2 if they have more "
    "characters in play than you.",
    after(Exhausted, when.this_card, when.by_you)(_cycle_a_card),
)
@power_action
def stinger_mantis(do: Do) -> None:
    if do.exhaust(do.this):
        opponent = do.opponent()
        do.lose(2 if len(do.my_characters) < len(opponent.characters) else 1, opponent)


def _reaches_two_blue_dice(do: Do, way: Resolved) -> bool:
    ways = [each for each in do.history(Resolved, "action") if each.actor is do.you]
    earlier = sum(len(each.dice.that("blue")) for each in ways[: ways.index(way)])
    return earlier < 2 <= earlier + len(way.dice.that("blue"))


@card(
    "FA 68",
    "After you resolve 2 or more Blue dice within one action, you may put 1 resource on this, "
    "once for that action. Action: discard this to discard an upgrade or downgrade of an "
    "opponent's that costs no more than the resources that were on this.",
    after(Resolved, when.by_you, _reaches_two_blue_dice)(may_place_resource),
)
@action
def prescient_leap(do: Do) -> None:
    within_reach = do.their_cards.any_of("upgrade", "downgrade").costing(0, do.this.resources)
    if do.discard(do.this):
        do.discard(do.choose(do.discardable(within_reach)))


@card(
    "FA 72",
    "After you resolve a Red die, you may put 1 resource on this. Action: if it has 11 or more "
    "resources, discard it and pay 2 resources, to add to your team a set-aside trooper character "
    "that is non-unique, non-elite and of your team's affiliation.",
    after(Resolved, when.by_you, lambda do, way: way.dice.that("red")).each_die(may_place_resource),
    refers_to("AW 2", "AW 30", "LEG 13"),
)
@action
def kamino_cloning_facility(do: Do) -> None:
    if do.this.resources >= 11 and do.discard(do.this) and do.spend(2):
        team = {each.facts.affiliation for each in do.my_characters.plus(do.you.defeated)}
        sides = team - {"neutral"} or team
        troopers = do.you.aside.that("non-unique", "trooper", "character").any_of(*sides)
        do.put_into_play(do.choose(troopers.where(lambda each: not each.elite)))


@card(
    "FA 73",
    "After an action of an opponent's, in a round in which you have claimed the battlefield, you "
    "may set this aside to gain 1 action, which you can take in spite of having claimed.",
)
@after(Acted, when.by_opponent)
def tactical_advantage(do: Do, _: Acted) -> None:
    if do.may(do.you.has_claimed and do.this.in_play) and do.set_aside(do.this):
        do.gain_actions(despite_claim=True)


_SUPPLIES: tuple[Symbol, ...] = ("resource", "disrupt")


def _is_your_yellow_die(do: Do, die: Die) -> bool:
    return die.pool is do.you and die.has("yellow")


def _stock_up(do: Do, value: int) -> None:
    do.place(do.choose(do.my_cards.printed_as("FA 84")), damage=value)


def _aim_at_the_stockpile(do: Do, way: Resolved) -> None:
    way.effect = _stock_up


def _is_misdirected_modifier(do: Do, pair: tuple[Die, Resolved]) -> bool:
    """A +1 resource is melee only towards the stockpile, so it adds nothing to a real attack."""
    die, way = pair
    is_attack = way.side.symbol in DAMAGE and way.symbol in DAMAGE
    return is_attack and _is_your_yellow_die(do, die) and die.symbol in _SUPPLIES


@card(
    "FA 84",
    "A Yellow die of yours that shows a resource or disrupt can be resolved as melee damage "
    "against this support only, and that damage is placed on it. Action: discard this to deal an "
    "opponent as much indirect damage as there was damage on it.",
    Substitution(_is_your_yellow_die, _SUPPLIES, "melee", shape=_aim_at_the_stockpile),
    sets(stats.MODIFIES, False, _is_misdirected_modifier),
)
@action
def incendiary_stockpile(do: Do) -> None:
    stored = do.this.damage
    if do.discard(do.this):
        do.deal_indirect(stored, do.opponent())


@card(
    "FA 85",
    "Before a card that an opponent has played would resolve, you may discard this from play to "
    "have that card discarded instead. Then they may play a card from their hand for free.",
)
@instead(CardResolved, when.by_opponent)
def sliced_terminal(do: Do, paid: CardResolved) -> None:
    if do.may() and discard_this_from_play(do):
        paid.cancel()
        # The stopped card must reach the discard pile first.
        opponent = do.acting(paid.play.player)
        opponent.queue(do.this, lambda do: do.play_one(do.playable_hand, optional=True, free=True))
