"""The refusal of a choice, worded for a reader: who chose what, and for which ability."""

from destiny_engine.core.decisions import Pick, Replacing, T
from destiny_engine.narration.decider import purpose_of
from destiny_engine.narration.names import Names, joined
from destiny_engine.protocol.answers import atoms
from destiny_engine.protocol.answers.options import matching, objection_to
from destiny_engine.protocol.messages import Atom, Choice


def told_objection(names: Names, question: Pick[T], choice: Choice) -> tuple[str, str]:
    """The rule is that of `objection_to`."""
    picked = matching(choice, question.options)
    rule, reason = objection_to(question, picked)
    who, purpose = question.asker.you, purpose_of(names, question)
    if not choice:
        return rule, f"{who} must choose something {purpose}: {reason}"
    if picked is not None:
        return rule, f"{who} cannot choose {names.options(picked)} {purpose}: {reason}"
    unfit = [each for each in choice if matching([each], question.options) is None] or choice
    what = joined(_name(names, each) for each in unfit)
    if not question.options:
        others = "There is nothing to choose from"
    elif len(question.options) == 1:
        others = f"The only option is {names.options(question.options)}"
    else:
        others = f"The options are {names.options(question.options)}"
    return rule, f"{who} cannot choose {what} {purpose}. {others}"


def _name(names: Names, written: Atom) -> str:
    game = names.game
    sides = [side for die in game.dice for side in die.sides]
    things = [*game.cards, *game.dice, *game.everyone, *sides, *map(Replacing, game.cards)]
    for thing in things:
        if atoms.names(written, thing):
            return "to replace " * isinstance(thing, Replacing) + names.of(thing)
    if "side" in written:
        return "that side"
    ((kind, value),) = written.items()
    return f"option {value}" if kind == "option" else str(value)
