"""Legacies villain events."""

from destiny_engine.dsl import Do, card, on_play


@card("LEG 82", "Reveal your top 3 cards, and heal a character by 1 for each with an odd cost.")
@on_play
def witch_magick(do: Do) -> None:
    top = do.deck.first(3)
    do.reveal(top)
    do.heal(do.choose(do.characters), sum(each.cost % 2 for each in top))
