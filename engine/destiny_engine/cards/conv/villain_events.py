"""Convergence villain events."""

from destiny_engine.dsl import Do, card, on_play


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
