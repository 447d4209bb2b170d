"""A finding in words, and as a feature file."""

from textwrap import fill, indent

from destiny_steps.conformance.fuzzing.causes import Cause
from destiny_steps.conformance.fuzzing.comparing import Mismatch
from destiny_steps.conformance.fuzzing.restating import Scenario
from destiny_steps.conformance.whole_table import differences
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.verdicts.check_messages import difference_text
from destiny_steps.verdicts.differences import REPEATS

_MOST_LINES, _LONGEST_LINE = 8, 300
_WIDTH = 92
_NOTICE = (
    "The outcome below is the reference engine's. It was not worked out from the rulebooks, "
    "so hold it against them before you change an engine or add it to the book."
)
ON_ANY_MOVE = "The kind of move does not seem to matter."
_HEADLINES = {
    "differs": "The engine's {} differs",
    "refuses": "The engine refuses a legal {} move",
    "asks": "The engine asks for a choice that a {} move does not call for",
    "allows": "The engine allows an illegal {} move",
    "crashes": "The engine breaks down on a {} move",
}
_FIELD_WORDS = {
    "zone": "place for a card",
    "place": "place for a die",
    "id": "list of cards, dice or players",
    "ref": "face for a card",
    "card": "card for a die",
    "shields": "count of shields",
    "resources": "count of resources",
    "winners": "winner",
    "exhausted": "exhaustion of a card",
}


def headline(found: Mismatch, cause: Cause) -> str:
    field = cause.fields[0]
    if field == REPEATS[-1]:
        return "The engine lists a legal move more than once"
    if found.question.request["type"] == "moves" and found.kind == "differs":
        return f"The engine's list of legal {field} moves differs"
    if found.kind != "differs" and found.question.request["type"] != "state":
        return f"The engine gives no usable reply to a `{found.question.request['type']}` request"
    if found.kind != "differs" and not found.question.request["moves"]:
        return "The engine gives no table for a position with no moves"
    if found.answer is not None:
        return f"The engine refuses an answer that a {field} move calls for".replace(
            " a a", " an a"
        )
    if found.kind == "differs":
        field = _FIELD_WORDS.get(field, field.replace("_", " "))
    return _HEADLINES[found.kind].format(field).replace(" a a", " an a")


def engine_outcome(found: Mismatch, scenario: Scenario) -> list[str]:
    """What the engine makes of the scenario, a line for each thing that is amiss."""
    result, declared = scenario.result, found.question.sketch.stock.declared
    lines = result.for_engine_author().message.split("\n")
    if found.kind == "allows":
        lines = ["The engine does not refuse that."]
    elif result.request and result.reply:
        ours = reference_engine(result.request)
        unlike = differences(result.request, ours, result.reply, declared)
        lines = [difference_text(result.case, each) for each in unlike] or lines
    return [line[:_LONGEST_LINE] for line in lines[:_MOST_LINES]]


def feature_text(found: Mismatch, cause: Cause, scenario: Scenario, origin: str) -> str:
    """`origin` says where it comes from. An engine's words go in comments, where any are safe."""
    flag = " --whole-table" * scenario.needs_whole_table
    rerun = f"To see it again: destiny-rules test FILE --engine CMD{flag}"
    comments = [origin, rerun, "", *engine_outcome(found, scenario)]
    links = [f"[[{each}]]" for each in (cause.rule, cause.card) if each]
    notes = [f"The event behind it: {cause.event}."] * bool(cause.event)
    notes += [ON_ANY_MOVE] * cause.on_any_move
    notes += [f"See {' and '.join(links)}."] * bool(links)
    notes += ["No step can state it, so run this with `--whole-table`."] * bool(flag)
    lines = [
        *(f"# {each if each.isprintable() else ascii(each)[1:-1]}".rstrip() for each in comments),
        "Feature: A difference from the reference engine",
        _prose(_NOTICE, "  "),
        "",
        f"  Rule: {headline(found, cause)}",
        *(_prose(each, "    ") for each in notes),
        "",
        f"    @only:{found.question.request['edition']}",
        "    Scenario: The smallest case that shows it",
        indent("\n".join(scenario.steps), "      "),
    ]
    return "\n".join([*lines, ""])


def _prose(text: str, margin: str) -> str:
    return indent(fill(text, _WIDTH, break_on_hyphens=False, break_long_words=False), margin)
