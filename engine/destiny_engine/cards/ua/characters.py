"""Uncharted Alliances characters."""

from destiny_engine.dsl import Activated, Do, after, card, carry_out, lowers_points, when


def _rouse_a_creature(do: Do) -> None:
    do.activate(do.choose(do.activatable(do.cards.that("creature"))))


def _shift_damage(do: Do) -> None:
    if giver := do.choose(do.characters.where(lambda each: each.damage)):
        taker = do.choose(do.characters.other_than(giver), rule="move.somewhere-else")
        do.move_damage(1, giver, taker)


_INSTINCTS = {
    "activate a creature": _rouse_a_creature,
    "move 1 damage": _shift_damage,
    "reroll a die": lambda do: do.reroll(do.choose(do.dice)),
}


@card(
    "UA 15",
    "He costs 1 point less on a team with another Spectre. After you activate him, you may do two "
    "of these: activate a creature, move 1 damage between characters, reroll a die.",
    lowers_points(1, lambda do, mate: mate is do.this and do.spot("spectre").other_than(mate)),
)
@after(Activated, when.you_activate_this)
def ezra_bridger(do: Do, _: Activated) -> None:
    if do.may():
        carry_out(do, _INSTINCTS, 2)
