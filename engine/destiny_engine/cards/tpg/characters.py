"""Two-Player Game characters."""

from destiny_engine.dsl import COLORS, Activated, Do, after, card, special, when


@card(
    "TPG 1",
    "After you activate him, you may name a color. Then reveal one card at random from an "
    "opponent's hand and, if it has that color, deal any one character 2 damage.",
)
@after(Activated, when.you_activate_this)
def kylo_ren(do: Do, _: Activated) -> None:
    if color := do.may_choose(COLORS):
        picked = do.at_random(do.opponent().hand)
        do.reveal(picked)
        if picked.that(color):
            do.deal_to_one(2)


@card(
    "TPG 2", "Special: deal any one character 2 damage, or 3 instead if it already has 6 or more."
)
@special
def captain_phasma(do: Do) -> None:
    if target := do.choose_to_damage():
        do.deal(target, 3 if target.damage >= 6 else 2)


@card(
    "TPG 24",
    "After you activate her, if she has at least 1 shield, you may deal any one character 1 "
    "damage.",
)
@after(Activated, when.you_activate_this)
def rey(do: Do, _: Activated) -> None:
    do.deal(do.may_choose(do.open_to(None), do.this.shields), 1)


@card(
    "TPG 25",
    "Special: give any one character 1 shield. You may turn one other die, in any pool, to a side "
    "of your choice.",
)
@special
def poe_dameron(do: Do) -> None:
    do.give_shields(do.choose(do.characters), 1)
    do.turn(do.may_choose(do.dice.other_than(do.die)))
