"""Legacies hero events."""

from destiny_engine.dsl import Do, PhaseEnded, after, card, on_play, when


@card("LEG 101", "Resolve a Blue character's melee die of yours, at +1 for each shield on them.")
@on_play
def ataru_strike(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice.that("blue", "character"), "melee")):
        do.resolve(die, "melee", bonus=die.character.shields if die.character else 0)


@card("LEG 105", "Remove a die whose value is at most the number of shields on your team.")
@on_play
def unbreakable(do: Do) -> None:
    shields = sum(character.shields for character in do.my_characters)
    do.remove(do.choose(do.dice.where(lambda die: die.value <= shields)))


@card("LEG 110", "Ready all your characters, and lose the game once this action phase is over.")
@on_play
def final_moment(do: Do) -> None:
    do.ready(do.my_characters)
    do.later(after(PhaseEnded, when.action_phase)(lambda do, _: do.lose_game()))
