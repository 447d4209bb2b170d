""" "What if?": putting the engine's question to the author, and writing down the answer."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, NotRequired, TypedDict

from destiny_engine import cards, catalogue
from destiny_engine.editions import editions
from destiny_engine.protocol import messages
from destiny_engine.protocol.messages import Answer, Atom, Choice, Offer, QuestionReply, Reply
from destiny_rules.playground.sheet import Sheet
from destiny_steps.cases.scripts import Case, Script
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.language.draft import Move
from destiny_steps.verdicts.answer_lines import as_list, atom_text, source_text
from destiny_steps.verdicts.judge import Result, run


class Option(Offer):
    text: str


class Question(TypedDict):
    """A sharing-out has a `total`. Any other has `about`, `least` and `most`."""

    text: str
    options: list[Option]
    total: NotRequired[int]
    about: NotRequired[str | None]
    least: NotRequired[int]
    most: NotRequired[int]


class _ChoiceList(NamedTuple):
    """The choices that one step lists."""

    step: int
    kind: str
    """That of its move or answer."""
    player: int
    choices: list[Choice]


def open_question(result: Result) -> QuestionReply | None:
    """The choice at which a run stopped for want of an answer."""
    reply = result.reply
    if result.verdict == "failed-script" and reply and reply["type"] == "question":
        return reply
    return None


def question_of(result: Result) -> Question | None:
    """The choice at which a run stopped, in words."""
    if not (asked := open_question(result)):
        return None
    names = result.case.script.names
    player = f"Player {asked.get('player')}"
    options: list[Option] = [{**each, "text": atom_text(each, names)} for each in asked["options"]]
    if asked["kind"] == "assign":
        text = f"How does {player} share out {asked['total']}?"
        return {"text": text, "options": options, "total": asked["total"]}
    about = _summary(asked, result.case)
    if asked["kind"] == "may":
        text = f"Does {player} use {source_text(asked, names)}?"
        options = [{"text": "yes"}, {"text": "no"}]
        return {"text": text, "about": about, "options": options, "least": 1, "most": 1}
    if asked["kind"] == "random":
        text = "What is picked at random?"
    else:
        after = f", after {_listed(asked['so_far'], result.case.script)}" * bool(asked["so_far"])
        text = f"What does {player} choose for {source_text(asked, names)}{after}?"
    least, most = asked["least"], min(asked["most"], len(options))
    return {"text": text, "about": about, "options": options, "least": least, "most": most}


def _summary(asked: QuestionReply, case: Case) -> str | None:
    """What the card that asks does, in this edition."""
    card = case.script.position.cards.get(asked.get("source", ""))
    if not card or asked["keyword"]:
        return None
    facts, as_printed = catalogue.facts(card["ref"]), card["ref"] in case.script.position.as_printed
    return cards.text(facts, editions()[case.edition], as_printed=as_printed).summary


def answer(text: str, edition: str, line: int, picks: list[int]) -> str:
    """The text with an answer to the open question of the scenario at `line`, if it has one.

    `picks` are the numbers of the options chosen, in order, or for a sharing-out their amounts.
    """
    sheet = Sheet(text)
    script = sheet.script_at(line)
    if sheet.faults or not script:
        return text
    result = run(Case(script, edition), reference_engine)
    if not (asked := open_question(result)):
        return text
    move = next(m for p in script.probes for m in p.moves if m.step == result.step_index)
    if asked["kind"] == "choose":
        _choose(sheet, script, move, asked, [asked["options"][each] for each in picks])
        _drop_implied_yes(sheet, script, move, asked, edition)
    else:
        add_answer(sheet, script, move, _sentence(asked, picks, script))
    return "\n".join(sheet.lines)


def _sentence(asked: QuestionReply, picks: list[int], script: Script) -> str:
    options = [atom_text(option, script.names) for option in asked["options"]]
    if asked["kind"] == "random":
        verb = "are" if len(picks) > 1 else "is"
        return f"{as_list([options[each] for each in picks])} {verb} picked at random"
    if asked["kind"] == "assign":
        shares = [f"{n} to {card}" for n, card in zip(picks, options, strict=True) if n]
        return f"Player {asked['player']} assigns {as_list(shares)}"
    verb = "declines" if picks[0] else "uses"
    return f"Player {asked['player']} {verb} {source_text(asked, script.names)}"


def _listed(choices: Sequence[Sequence[Atom]], script: Script) -> str:
    return ", then ".join(as_list([atom_text(a, script.names) for a in each]) for each in choices)


def _choose(
    sheet: Sheet, script: Script, move: Move, asked: QuestionReply, picked: Sequence[Atom]
) -> None:
    """One resolution lists its choices on one line, so a later one joins those already written."""

    def chooses(earlier: list[Choice]) -> str:
        listed = _listed([*earlier, picked], script)
        return f"Player {asked['player']} chooses {listed} for {source_text(asked, script.names)}"

    begun = [
        written
        for written in _choice_lists(script, move)
        if written.player == asked["player"]
        and written.choices
        and [*filter(None, written.choices)] == [*filter(None, asked["so_far"])]
        and asked["so_far"]
    ]
    if not begun:
        add_answer(sheet, script, move, chooses(asked["so_far"]))
        return
    written = begun[-1]
    step = script.scenario.steps[written.step]
    if written.kind == "choose":
        longer = chooses(written.choices)
    else:
        joiner = "then" if re.search(r"\bchoosing\b", step.text, re.IGNORECASE) else "choosing"
        longer = f"{step.text.rstrip('.')}, {joiner} {_listed([picked], script)}"
    at = sheet.line_of(step) - 1
    sheet.lines[at] = f"{_indent(sheet.lines[at])}{step.keyword} {longer}"


def _drop_implied_yes(
    sheet: Sheet, script: Script, move: Move, asked: QuestionReply, edition: str
) -> None:
    """A listed choice says yes to the "may" that leads to it, which leaves its `uses` over."""
    if not (asked["so_far"] and move.answers):
        return
    last, step = move.answers[-1]
    if last["kind"] != "use" or last["choices"]:
        return
    ability = last["player"], last["source"], last["keyword"]
    if ability != (asked["player"], asked["source"], asked["keyword"]):
        return
    at = sheet.line_of(script.scenario.steps[step]) - 1
    shorter = Sheet("\n".join(sheet.lines[:at] + sheet.lines[at + 1 :]))
    if shorter.faults:
        return
    result = run(Case(shorter.scripts[sheet.scripts.index(script)], edition), reference_engine)
    if not _is_missed(result.reply, asked):
        sheet.lines = shorter.lines


def _is_missed(reply: Reply | None, asked: QuestionReply) -> bool:
    """Whether this reply, to a move without its `uses`, shows that the move needs it."""
    if reply and reply["type"] == "question":
        # The same choice comes up again where the "may" is that of another ability of the card.
        is_again = reply["kind"] == "choose" and reply["source"] == asked["source"]
        return (is_again or reply["kind"] == "may") and reply["so_far"] == asked["so_far"]
    return reply is not None and reply["type"] == "refused"


def _own_steps(script: Script, move: Move) -> list[int]:
    """Those that write a move, less its answers. A resolve action has one for each die."""
    if move.written["kind"] != "resolve":
        return [move.step]
    answering = {step for _, step in move.answers}
    steps = [n for n in range(move.step, len(script.scenario.steps)) if n not in answering]
    return steps[: len(move.written["dice"])]


def _choice_lists(script: Script, move: Move) -> Iterator[_ChoiceList]:
    parts: list[tuple[messages.Move | Answer, int]] = [(move.written, move.step), *move.answers]
    for part, step in parts:
        match part["kind"]:
            case "resolve":
                for die, own in zip(part["dice"], _own_steps(script, move), strict=False):
                    yield _ChoiceList(own, part["kind"], part["player"], die["choices"])
            case "play" | "activate" | "action" | "claim" | "use" | "choose":
                yield _ChoiceList(step, part["kind"], part["player"], part["choices"])


def add_answer(sheet: Sheet, script: Script, move: Move, sentence: str) -> None:
    last = max([move.step, *_own_steps(script, move), *(step for _, step in move.answers)])
    line = sheet.line_of(script.scenario.steps[last])
    sheet.lines.insert(line, f"{_indent(sheet.lines[line - 1])}And {sentence}")


def _indent(line: str) -> str:
    return line.removesuffix(line.lstrip())
