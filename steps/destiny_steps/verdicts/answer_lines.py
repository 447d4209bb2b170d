"""An engine's question, as the lines that would answer it."""

from collections.abc import Mapping, Sequence

from destiny_engine.facts import Side
from destiny_engine.protocol.messages import AbilitySource, Atom, Offer, QuestionReply
from destiny_engine.terms import ORDINALS

Names = Mapping[str, str]


def as_list(items: Sequence[str], joiner: str = "and") -> str:
    return f" {joiner} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]])) or "nothing"


def atom_text(atom: Atom | Offer, names: Names) -> str:
    if "card" in atom:
        return names.get(atom["card"], atom["card"])
    if "die" in atom:
        return names.get(atom["die"], atom["die"])
    if "replacing" in atom:
        return f"replacing {names.get(atom['replacing'], atom['replacing'])}"
    if "player" in atom:
        return f"Player {atom['player']}"
    if "side" in atom:
        return str(Side(**atom["side"]))
    if "option" in atom:
        gloss = f" ({atom.get('label')})" if "label" in atom else ""
        return f"the {ORDINALS[atom['option'] - 1]} option{gloss}"
    return str(atom.get("word", atom.get("number")))


def source_text(question: QuestionReply | AbilitySource, names: Names) -> str:
    source, keyword = question["source"], question.get("keyword")
    name = names.get(source) or (source if source in ("upkeep", "uniqueness") else f"the {source}")
    if keyword == "shields":
        return f"the shields on {name}"
    return f"{keyword.title()} on {name}" if keyword else name


def answer_lines(question: QuestionReply, names: Names) -> list[str]:
    """One line for each option, or one example where the answer is a sharing-out."""
    player = f"Player {question.get('player')}"
    options = question.get("options", [])
    if question["kind"] == "assign":
        return [f"{player} assigns {_example_shares(question, names)}"]
    picks = [atom_text(each, names) for each in options]
    if (least := question.get("least", 1)) > 1:
        picks = [as_list(picks[:least])]
    if question["kind"] == "random":
        return [f"{pick} {'are' if least > 1 else 'is'} picked at random" for pick in picks]
    source = source_text(question, names)
    if question["kind"] == "may":
        return [f"{player} uses {source}", f"{player} declines {source}"]
    so_far = question.get("so_far", [])
    made = [as_list([atom_text(each, names) for each in choice]) for choice in so_far]
    picks += ["nothing"] * (least == 0)
    return [f"{player} chooses {', then '.join([*made, pick])} for {source}" for pick in picks]


def _example_shares(question: QuestionReply, names: Names) -> str:
    spare = question["total"] - sum(option["least"] for option in question["options"])
    shares = []
    for option in question["options"]:
        extra = min(spare, option["most"] - option["least"])
        spare -= extra
        if amount := option["least"] + extra:
            shares.append(f"{amount} to {atom_text(option, names)}")
    return as_list(shares)
