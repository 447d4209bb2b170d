"""Spirit of Rebellion villain events."""

from destiny_engine.dsl import DAMAGE, Do, card, on_play, only_if


@card(
    "SoR 71",
    "Needs two blanks in your pool. Resolve an opposing damage die as your own.",
    only_if(lambda do: len(do.my_dice.showing("blank")) >= 2),
)
@on_play
def anger(do: Do) -> None:
    do.resolve_one(do.their_dice, *DAMAGE)


@card("SoR 80", "Reroll an opposing die, which its player then resolves at once or removes.")
@on_play
def doubt(do: Do) -> None:
    for die in do.reroll(do.choose(do.their_dice)).items:
        opponent = do.acting(die.controller)
        if opponent.resolvable([die]) and opponent.either("resolve it", "remove it"):
            opponent.resolve(die)
        else:
            opponent.remove(die)
