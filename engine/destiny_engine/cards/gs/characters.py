"""Galactic Struggle characters."""

from destiny_engine.dsl import PILOTING, Do, HandDrawn, Piloted, after, before, card, special, when


@card(
    "GS 1",
    "Special: either deal any character 1 damage for each support die in your pool, or play a "
    "support from hand for 2 less.",
)
@special
def palpatine(do: Do) -> None:
    if do.either("deal damage", "play a support"):
        do.deal_to_one(len(do.my_dice.that("support")))
    else:
        do.play_one(do.playable_hand.that("support"), discount=2)


imperial_navy_squad_leader = card("GS 2", "Piloting.", PILOTING)


@card(
    "GS 19",
    "Before your starting hand is drawn, you may search your deck for Millennium Falcon (GS 21) "
    "and play it for 3 less. Your deck is shuffled either way.",
)
@before(HandDrawn, when.about_you)
def lando_calrissian(do: Do, _: HandDrawn) -> None:
    if do.may():
        found = do.choose_cards(do.look_at(do.deck).printed_as("GS 21"), 0, 1)
        do.play(next(iter(found), None), discount=3)
    do.shuffle()


@card(
    "GS 20",
    "Piloting. After he starts to pilot a vehicle, you may reroll a pilot die of yours.",
    PILOTING,
)
@after(Piloted, when.this_pilots)
def nien_nunb(do: Do, _: Piloted) -> None:
    do.reroll(do.may_choose(do.my_dice.that("pilot")))
