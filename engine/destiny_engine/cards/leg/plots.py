"""Legacies plots."""

from destiny_engine.dsl import Do, SetupEnded, adds, after, card, is_you, stats


@card("LEG 168", "After setup, discard every deck's top card, yours included.")
@after(SetupEnded)
def espionage(do: Do, _: SetupEnded) -> None:
    do.discard([top for player in do.players for top in player.deck.first(1)])


@card("LEG 169", "After setup, one character gets 1 shield.")
@after(SetupEnded)
def fortify(do: Do, _: SetupEnded) -> None:
    do.give_shields(do.choose(do.characters), 1)


@card("LEG 170", "After setup, deal an opponent 2 indirect damage.")
@after(SetupEnded)
def preemptive_strike(do: Do, _: SetupEnded) -> None:
    do.deal_indirect(2, do.opponent())


profitable_connection = card(
    "LEG 171", "You begin the game with 1 more resource.", adds(stats.STARTING_RESOURCES, 1, is_you)
)


@card("LEG 172", "After setup, you draw a card.")
@after(SetupEnded)
def stolen_intel(do: Do, _: SetupEnded) -> None:
    do.draw()


taking_ground = card(
    "LEG 173",
    "In setup, your roll for the battlefield totals 2 more.",
    adds(stats.STARTING_ROLL, 2, is_you),
)
