"""Unlikely Heroes supports."""

from destiny_engine.dsl import (
    Activated,
    Do,
    Played,
    action,
    action_for,
    after,
    anyone,
    before,
    card,
    may_activate_this,
    may_pay_for_elite,
    special,
    when,
)


@card(
    "UH 27",
    "Action: exhaust it to play a Red support that has a die from your discard pile for 1 less.",
)
@action
def separatist_supply_ship(do: Do) -> None:
    if do.exhaust(do.this):
        supports = do.discard_pile.that("red", "support").where(lambda support: support.facts.sides)
        do.play_one(supports, discount=1)


defiant_uprising = card(
    "UH 79",
    "You may activate it after you activate a Blue or Red character.",
    after(
        Activated, when.by_you, lambda do, event: event.card in do.characters.any_of("blue", "red")
    )(may_activate_this),
)


bb_8 = card(
    "UH 86",
    "On play, you may pay 1 to make it elite. Special: draw a card.",
    after(Played, when.you_play_this)(may_pay_for_elite),
    special(lambda do: do.draw()),
)


@card(
    "UH 113",
    "Activating it first deals you 1 indirect damage. Action, for any player: discard 2 cards "
    "from hand to take control of it.",
    before(Activated, when.you_activate_this)(lambda do, _: do.deal_indirect(1, do.you)),
)
@action_for(anyone)
def z_95(do: Do) -> None:
    if len(do.hand) >= 2 and do.discard(do.choose_cards(do.hand, 2, 2)):
        do.take_control(do.this)
