"""Way of the Force hero events."""

from destiny_engine.dsl import Do, card, on_play


@card("WotF 61", "Remove a character die, and its character gets 2 shields.")
@on_play
def pacify(do: Do) -> None:
    die = do.choose(do.dice.that("character"))
    if die and do.remove(die):
        do.give_shields(die.character, 2)


@card(
    "WotF 92",
    "With Cassian Andor or two Yellow characters, resolve any of your dice of one symbol, then "
    "discard that many cards off the top of a deck.",
)
@on_play
def clandestine_operation(do: Do) -> None:
    if len(do.spot("yellow", "character")) >= 2 or do.spot().titled("Cassian Andor"):
        resolved = do.resolve_many(lambda: do.my_dice, same_symbol=True)
        do.discard_top(sum(len(each.dice) for each in resolved), do.player())
