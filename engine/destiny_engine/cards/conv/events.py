"""Convergence events."""

from destiny_engine.dsl import SUBTYPES, Card, Do, card, on_play


@card(
    "CONV 41",
    "Everyone secretly bids a number. Whoever bids highest, or ties, gets their bid as "
    "indirect damage and the option of a free card from hand.",
)
@on_play
def barter_with_blood(do: Do) -> None:
    bidders = do.in_turn_order
    bids = [bidder.choose_any_number(likely=10) for bidder in bidders]
    winners = [bidder for bidder, bid in zip(bidders, bids, strict=True) if bid == max(bids)]
    do.together(lambda do: [do.deal_indirect(max(bids), each.you) for each in winners])
    for winner in winners:
        winner.play_one(winner.hand, optional=True, free=True)


def _share_a_subtype(characters: list[Card]) -> bool:
    return any(all(each.has(subtype) for each in characters) for subtype in SUBTYPES)


@card(
    "CONV 93",
    "Spot characters of one subtype to discard a support, upgrade or downgrade "
    "costing their number.",
)
@on_play
def convergence(do: Do) -> None:
    count = len(do.choose_some(do.spot("character"), valid=_share_a_subtype))
    targets = do.cards.any_of("support", "upgrade", "downgrade")
    do.discard(do.choose(targets.where(lambda each: each.cost == count)))


@card(
    "CONV 97",
    "With a scoundrel, resolve a character or upgrade die and gain its value in resources.",
)
@on_play
def reap_the_reward(do: Do) -> None:
    if do.spot("scoundrel") and (done := do.resolve_one(do.my_dice.any_of("character", "upgrade"))):
        do.gain(done.value)


@card(
    "CONV 107", "Resolve a character die of yours as a shield. With Soresu Mastery, the die stays."
)
@on_play
def circle_of_shelter(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice.that("character"), as_if="shield")):
        master = die.character and die.character.attachments.titled("Soresu Mastery")
        do.resolve(die, as_if="shield", afterwards="stay" if master else "return")


@card(
    "CONV 111",
    "Resolve up to two character dice of your Blue characters as unblockable, if they show melee.",
)
@on_play
def twin_strike(do: Do) -> None:
    do.resolve_many(
        lambda: do.my_dice.that("blue", "character"), 2, symbol="melee", unblockable=True
    )


@card(
    "CONV 128",
    "An opponent discards a random card. If it was their last, they also lose the top 3 cards "
    "of their deck.",
)
@on_play
def no_answer(do: Do) -> None:
    opponent = do.opponent()
    if do.discard_at_random(1, opponent) and not opponent.hand:
        do.discard_top(3, opponent)
