"""Empire at War villain events."""

from destiny_engine.dsl import Do, PlayCard, card, on_play


@card(
    "EaW 81",
    "If you spot a Yellow character, an opponent shows their hand and you pick an event there, "
    "which must be their next action if it can be.",
)
@on_play
def coercion(do: Do) -> None:
    if do.spot("yellow", "character"):
        opponent = do.opponent()
        do.reveal(opponent.hand)
        if event := do.choose(opponent.hand.that("event")):
            do.compel(opponent, lambda move: isinstance(move, PlayCard) and move.card is event)
