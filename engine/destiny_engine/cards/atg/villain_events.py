"""Across the Galaxy villain events."""

from destiny_engine.dsl import Do, card, on_play


@card(
    "AtG 38",
    "Each damaged character of one opponent is dealt 1 unblockable damage. That player then "
    "discards a random card for each of their defeated characters.",
)
@on_play
def act_of_cruelty(do: Do) -> None:
    opponent = do.opponent()
    if do.deal(opponent.characters.damaged, 1, unblockable=True):
        do.discard_at_random(len(opponent.defeated), opponent)
