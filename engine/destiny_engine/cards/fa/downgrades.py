"""Faltering Allegiances downgrades."""

from destiny_engine.dsl import Activated, DieText, Do, Resolved, action, after, card, when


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


@card(
    "FA 77",
    "After its host is activated, that player picks one of the host's character dice. You may "
    "then turn that die to any side, by spotting an exhausted character or by discarding this.",
)
@after(Activated, when.attached_character)
def tailed(do: Do, event: Activated) -> None:
    die = do.acting(event.card.controller).choose(event.card.dice.in_pool)
    if die and do.may():
        if do.either("spot an exhausted character", "discard this downgrade"):
            if do.spot("character").exhausted:
                do.turn(die)
        elif do.this.in_play and do.discard(do.this):
            do.turn(die)
