"""Way of the Force supports."""

from destiny_engine.dsl import AMBUSH, Discarded, Do, Played, XValue, after, before, card, when

imperial_troop_transport = card(
    "WotF 32",
    "Its X counts your non-unique characters.",
    XValue(lambda do: len(do.my_characters.that("non-unique"))),
)


@card(
    "WotF 33",
    "Ambush. When played, it may deal an opponent 1 indirect damage for each vehicle that you "
    "spot.",
    AMBUSH,
)
@after(Played, when.you_play_this)
def planetary_bombardment(do: Do, _: Played) -> None:
    if do.may():
        do.deal_indirect(len(do.spot("vehicle")), do.opponent())


@card("WotF 129", "Before it is discarded from play, you may put it in its owner's hand.")
@before(Discarded, when.this_card)
def arc_170_starfighter(do: Do, _: Discarded) -> None:
    if do.may():
        do.return_to_hand(do.this)
