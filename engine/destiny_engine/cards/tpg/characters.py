"""Two-Player Game characters."""

from destiny_engine.dsl import COLORS, Activated, Do, after, card, special, when


@card(
    "TPG 1",
    "After you activate him, you may guess the color of a random card in an opposing hand. It is "
    "revealed, and a right guess deals 2 damage.",
)
@after(Activated, when.you_activate_this)
def kylo_ren(do: Do, _: Activated) -> None:
    if color := do.may_choose(COLORS):
        picked = do.at_random(do.opponent().hand)
        do.reveal(picked)
        if picked.that(color):
            do.deal_to_one(2)


@card("TPG 2", "Special: deal 2 damage, or 3 to a character that already has at least 6.")
@special
def captain_phasma(do: Do) -> None:
    if target := do.choose(do.characters):
        do.deal(target, 3 if target.damage >= 6 else 2)


@card("TPG 24", "After you activate her with a shield on her, you may deal 1 damage.")
@after(Activated, when.you_activate_this)
def rey(do: Do, _: Activated) -> None:
    do.deal(do.may_choose(do.characters, do.this.shields), 1)


@card("TPG 25", "Special: give 1 shield, and you may turn one other die in any pool.")
@special
def poe_dameron(do: Do) -> None:
    do.give_shields(do.choose(do.characters), 1)
    do.turn(do.may_choose(do.dice.other_than(do.die)))
