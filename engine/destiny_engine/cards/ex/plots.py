"""Made-up plots."""

from destiny_engine.dsl import Do, PhaseBegan, after, card, when


@card("EX 88", "After the action phase begins, defeat a character of yours.")
@after(PhaseBegan, when.action_phase)
def example_omen(do: Do, _: PhaseBegan) -> None:
    do.defeat(do.choose(do.my_characters))
