"""How players put things, and how the language does. These are offered, and never applied."""

import re
from collections.abc import Callable, Iterator

from destiny_engine import catalogue
from destiny_engine.facts import SYMBOLS
from destiny_steps.language.titles import card_ref

_MOST_CHANGES = 4
_MOST_OFFERS = 90
_NUMERALS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMERAL = rf"\b({'|'.join(_NUMERALS)})\b"
_COUNTED = "|".join([*SYMBOLS, "damage|card|charm|extra|di[ce]|cop|player|health|point|to "])
_BARE_NUMBER = r"(?<![\w(])[(\[]?([a-z]{2,4} ?\d{1,3}[a-d]?)\b[)\]]?"
_VERBS = "play|activate|resolve|discard|claim|pass|take|use|decline|choose|assign|hold|control|roll"
_SIDE = rf"(?:an? )?(?:\+?\d+ )?(?:{'|'.join(SYMBOLS)})"


def _third_person(found: re.Match[str]) -> str:
    """The reader is Player 1, and so is whoever an order is given to."""
    verb = (found[1] or "").lower()
    irregular = {"": "", "have": " has", "pass": " passes", "am": " is"}
    return "Player 1" + irregular.get(verb, f" {verb}s")


def _digits(found: re.Match[str]) -> str:
    return str(_NUMERALS.index(found[1].lower()))


def _bracketed(found: re.Match[str]) -> str:
    return f"({ref})" if (ref := card_ref(found[1])) else found[0]


def _titled(found: re.Match[str]) -> str:
    ref = card_ref(found[1])
    return str((ref and catalogue.find(ref)) or found[0])


def _with_or(found: re.Match[str]) -> str:
    return re.sub(rf" and (?=(?:{_VERBS})\b)", " or ", found[0])


_HABITS: dict[str, str | Callable[[re.Match[str]], str]] = {
    # Punctuation
    r" (?:#|//).*|[!?,;:]+$": "",
    r'["\u201c\u201d*]|\[\[|\]\]': "",
    " & ": " and ",
    r"\+ (?=\d)": "+",
    # Numbers
    _NUMERAL: _digits,
    rf"{_NUMERAL}(?= (?:{_COUNTED}))": _digits,
    rf"\ban? (?={_COUNTED})": "1 ",
    r"(?<!player )\b(\d+)x? (?=(?-i:[A-Z]))": r"\1 copies of ",
    # Names
    rf"^(?:i|you|we)\b(?: ({_VERBS}|have|am|win|own|bring|reroll|pick)\b)?": _third_person,
    rf"^({_VERBS}|reroll)\b": _third_person,
    r"\b(?:my |the |your )?(?:opponent|opp|enemy)\b": "Player 2",
    r"\b(?:my|your)\b(?! opp| enemy)": "Player 1's",
    r"^player (?=[a-z]+s )": "Player 1 ",
    r"^(?=\d [a-z]+s )": "Player ",
    r"(?<!\w)e(?=(?-i:[A-Z][a-z]))": "elite ",
    r"\b(?:p ?|player)(?=\d)": "Player ",
    r"(?<=player \d)s? (?=turn|hand|deck|pool|discard pile|team)": "'s ",
    rf"(?<=\S ){_BARE_NUMBER}": _bracketed,
    _BARE_NUMBER: _titled,
    r"\ban? |^then ": "",
    r"^(?!the )(.+)'s dic?e\b": r"the \1 die",
    r"(?:'s)? dic?e\b": " die",
    rf"^(?:the )?(.+?)(?:'s)?(?: dic?e)? (?:is on|is at|is showing|shows|has|is|on) ({_SIDE})": (
        r"the \1 die shows \2"
    ),
    rf"^(?:the )?(.+?)(?:'s)?(?: dic?e)? (?:rolls|rolled|lands on) ({_SIDE})": (
        r"the \1 die rolls \2"
    ),
    # Verbs
    r"\b(?:can't|cant|can not|may not)\b": "cannot",
    r"(?<=^player \d) (?:may|could|is able to|is allowed to)\b(?! not)": " can",
    r"(?<=^player \d) can\b.*": _with_or,
    r"\b(is|are|was|does|could)n't\b": r"\1 not",
    r"^it'?s\b": "it is",
    r"\bshould have\b": "has",
    r"\bshould be\b": "is",
    r"\bhas won\b": "wins",
    r"\b(?:takes|took|has taken|gets|gains|is on|is at)(?= \d)": "has",
    r"(?<=^player \d) rerolls ": " discards Take Cover to reroll ",
    r"\b(claims?)(?=$|,| or )": r"\1 the battlefield",
    r"^(player \d) (?:goes first|starts|is next)$|^(player \d)'s turn$": r"it is \1\2's turn",
    r"\bhas(?= the battlefield)": "controls",
    r"^battlefield(?: is|:)": "the battlefield is",
    r"^(?!player )(.+) (?:activates|is activated)$": r"Player 1 activates \1",
    r"^(?!player )(.+) (?:attacks|hits|shoots) ": r"Player 1 resolves the \1 die on ",
    r"\b(?:picks|targets)\b": "chooses",
    r"\buses(?= the .*action on )": "takes",
    r"\bhas(?= \d+ cards?$)": "holds",
    r"\b(?:is showing|rolls|rolled)\b": "shows",
    r"\b(?:shows|rolled)\b": "rolls",
    r"\brolls\b": "activates",
    r"\b(resolves?|reroll) (?:the )?(.+?)(?= on | with |$)": r"\1 the \2 die",
    r"\bhas (.+) in (?:their |his |her )?hand\b": r"holds \1",
    r"^(.+) has (.+) in (?:the |their |his |her )?discard(?: pile)?$": (
        r"\2 is in \1's discard pile"
    ),
    r"^(.+) has (.+) in play$": r"\1 has \2",
    r"^(.+) (?:has|holds|carries|wields|is equipped with) (.+?)(?: attached| equipped)?$": (
        r"\2 is attached to \1"
    ),
    r"^(?!player )(.+?) (?:is |is equipped |equipped )?on (?!its |their )": r"\1 is attached to ",
    r"\b(?:against|at|targeting)\b": "on",
    r" (?:on|targeting) (?!.* on )": ", choosing ",
    # Terms
    r"\b(damage|shield|resource) (?:token|counter)(s?)\b": r"\1\2",
    r"\b(melee|ranged|indirect) damage\b": r"\1",
    r"\bhealth (?:left|remaining)\b": "remaining health",
    r"(?<=\d) (?:damage|shields?)(?= to )": "",
    r"\bis removed\b": "is on its card",
    r"\b(?:damages|dmg|wounds?)\b": "damage",
    r"\b(?:money|credits?)\b": "resources",
    r"\b(?:dead|killed)\b": "defeated",
    r"(?<=\D )(?:dies|died)$": "is defeated",
    r"\b(?:is alive|survives)$": "is not defeated",
    r"\btapped\b": "exhausted",
}


def rewordings(step: str) -> Iterator[str]:
    """What the step might have been, with the fewest changes first."""
    changes = {step.replace("\u2019", "'"): 0}
    queue = list(changes)
    for text in queue:
        if changes[text] == _MOST_CHANGES:
            return
        for habit, wording in _HABITS.items():
            offer = re.sub(habit, wording, text, flags=re.IGNORECASE | re.ASCII)
            if offer not in changes:
                changes[offer] = changes[text] + 1
                queue.append(offer)
                yield offer
            if len(queue) > _MOST_OFFERS:
                return
