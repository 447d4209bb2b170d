"""Faltering Allegiances downgrades."""

from destiny_engine.dsl import DieText, Do, Resolved, action, card


def _bank_resources(do: Do, way: Resolved) -> None:
    if way.symbol == "resource" and do.you is do.this.controller:
        way.effect = lambda do, value: do.place(do.this, resources=value)


@card(
    "FA 25",
    "Its die's resources go on it. Action: once they equal the attached character's points, "
    "discard it to take control of that character.",
    DieText(_bank_resources),
)
@action
def extort_cooperation(do: Do) -> None:
    victim = do.host
    if victim and do.this.resources >= victim.points:
        do.place(do.this, resources=-victim.points)
        if do.discard(do.this):
            do.take_control(victim)
