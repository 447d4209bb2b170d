"""Unlikely Heroes downgrades."""

from destiny_engine.dsl import Do, action, card


@card(
    "UH 20",
    "Action: exhaust it to add a resource. From 2 on, its character's player then removes one "
    "of that character's dice and you roll it into your pool.",
)
@action
def inhibitor_chip(do: Do) -> None:
    charged = do.exhaust(do.this) and do.place(do.this, resources=1)
    if charged and do.this.resources >= 2 and do.host:
        victim = do.acting(do.host.controller)
        do.roll(victim.remove(victim.choose(do.host.dice.in_pool)).items)
