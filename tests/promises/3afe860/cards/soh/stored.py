from destiny_engine.cards import when
from destiny_engine.cards.kit import after, card, power_action
from destiny_engine.core.do import Do
from destiny_engine.core.events import Activated


def _study_a_deck(do: Do, _: Activated) -> None:
    if player := do.may_choose(do.players):
        do.look_at(player.deck.first(4))


@card(
    "SoH 23",
    "Activating him may show you the top 4 cards of a deck. Power action: reveal an opponent's "
    "top 4. You may play an event among them, spotting that player's cards as yours.",
    after(Activated, when.you_activate_this)(_study_a_deck),
)
@power_action
def thrawn(do: Do) -> None:
    opponent = do.opponent()
    top = opponent.deck.first(4)
    do.reveal(top)
    do.play_one(top.that("event"), optional=True, spots=opponent)


@card("SoH 94", "Power action: play a mod on him from hand or discard pile for 1 less.")
@power_action
def chopper(do: Do) -> None:
    mods = do.hand.plus(do.discard_pile).that("mod")
    do.play_one(mods, [do.this], discount=1, ignore_modify=True)
