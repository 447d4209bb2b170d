""" "What if?": the rolls that the author left unstated, and stating one."""

from dataclasses import replace
from typing import TypedDict

from destiny_engine.facts import Color
from destiny_engine.protocol.messages import Answer, Reply, RollAnswer
from destiny_rules.playground.questions import add_answer
from destiny_rules.playground.sheet import Sheet
from destiny_steps.cases.scripts import Case
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.language.draft import STATE, Probe

_MOST_DICE = 12


class UnstatedRoll(TypedDict):
    die: str
    color: Color
    sides: list[str]


def unstated_rolls(case: Case) -> list[UnstatedRoll]:
    """The dice that the last move rolled into a pool with no side given, each with its sides."""
    if not (moves := case.script.moves):
        return []
    *earlier, last = moves

    def reply(*answers: tuple[Answer, int]) -> Reply:
        move = replace(last, answers=[*last.answers, *answers])
        return reference_engine(case.request(Probe(last.step, STATE, [*earlier, move])))

    played = reply()
    if played["type"] != "state":
        return []
    pooled = [die for die in played["state"]["dice"] if die["place"] == "pool"]
    rolls: list[UnstatedRoll] = []
    for die in pooled[:_MOST_DICE]:
        facts = case.facts(die["ref"])
        # An answer that nothing calls for is refused, so one that is taken shows a roll.
        usual: RollAnswer = {"kind": "roll", "die": die["id"], "side": len(facts.sides) - 1}
        if reply((usual, last.step))["type"] == "state":
            sides = list(dict.fromkeys(map(str, facts.sides)))
            rolls.append(
                {"die": case.script.names[die["id"]], "color": facts.color, "sides": sides}
            )
    return rolls


def roll(text: str, line: int, die: str, side: str) -> str:
    """The text with a roll added to the last move of the scenario at `line`."""
    sheet = Sheet(text)
    if (script := sheet.script_at(line)) and (moves := script.moves):
        add_answer(sheet, script, moves[-1], f"{die} rolls {side}")
    return "\n".join(sheet.lines)
