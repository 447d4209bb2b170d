"""A failed check, in words."""

from destiny_engine.facts import Side
from destiny_steps.cases.scripts import Case, Script
from destiny_steps.language.checks import LISTED, Check, Value, count_where
from destiny_steps.verdicts.differences import REPEATS, Difference
from destiny_steps.verdicts.move_words import can_text

_PLAYER_FIELDS = (
    "turn",
    "owner",
    "controller",
    "pool",
    "battlefield_controller",
    "winners",
    "seats",
    "claimed",
    "extra_actions",
)
_EXPECTATIONS = {
    "is-not": "not ",
    "has-all": "including ",
    "has-none": "without ",
    "starts-with": "starting with ",
    "ends-with": "ending with ",
}
_SUBJECTS = {
    "round": "The round",
    "turn": "The player whose turn it is",
    "battlefield": "The battlefield",
    "battlefield_controller": "The player who controls the battlefield",
    "seats": "The turn order",
    "winners": "The winner of the game",
    "extra_actions": "The list of those with extra actions",
    "claimed": "The list of those who have claimed",
    "phase": "The phase",
    "format": "The format",
    "dice": "The number of dice",
    "hand": "{}'s hand",
    "deck": "{}'s deck",
    "discard": "{}'s discard pile",
    "eliminated": "Whether {} is eliminated",
    "zone": "The place of {}",
    "place": "The place of {}",
    "host": "The card that {} is on or under",
    "holder": "The card that holds {}",
    "pool": "The pool of {}",
    "side": "The side that {} shows",
    "card": "The card that {} matches",
    "damage": "The damage on {}",
    "shields": "The number of shields on {}",
    "resources": "The number of resources that {} has",
    "charm": "The number of charm tokens on {}",
    "exhausted": "Whether {} is exhausted",
    "defeated": "Whether {} is defeated",
    "detected": "Whether {} is detected",
    "facedown": "Whether {} is face down",
    "elite": "Whether {} is elite",
    "diceless": "Whether {} is diceless",
    "piloting": "The vehicle that {} pilots",
    "notes": "What {} remembers",
    "ref": "The card number of {}",
    "traits": "The kind of card that {} is",
    "keywords": "The list of keywords on {}",
    "sides": "The list of sides on {}",
    "points": "The point value of {}",
}
"""By field. Any other reads well as it is, as in "The remaining health of Rey"."""
_PLACES = {
    "play": "in play",
    "hand": "in a hand",
    "deck": "in a deck",
    "discard": "in a discard pile",
    "set-aside": "set aside",
    "queue": "in the queue",
    "under": "under a card",
    "outside": "out of the game",
    "card": "on its card",
    "pool": "in a pool",
    "held": "held on a card",
}


def subject(script: Script, check: Check) -> str:
    """What the check is about, as the opening of a sentence."""
    if check.path == LISTED:
        return "The list of legal moves"
    *_, owner, field = check.path
    if check.path[0] == "view":
        return "What that player can see"
    if check.path[0] == "legality":
        return f"What is wrong with the {field}"
    name = f"Player {owner}" if isinstance(owner, int) else script.names.get(owner, owner)
    if (field, check.test) == ("extra_actions", "count"):
        return "The number of extra actions"
    words = _SUBJECTS.get(str(field), f"The {str(field).replace('_', ' ')} of {{}}").format(name)
    return f"The number of cards in {words}" if check.test == "length" else words


def expected_and_actual(case: Case, check: Check, actual: Value) -> tuple[str, str]:
    if check.path == LISTED:
        return _of_moves(case, check, actual)
    wanted, prefix = check.value, _EXPECTATIONS.get(check.test, "")
    match check.test:
        case "count":
            count = None if actual is None else count_where(actual, wanted["where"])
            is_sighting = isinstance(wanted["where"], dict) and "id" in wanted["where"]
            wanted, actual = wanted["count"], count
            if is_sighting:
                return ("visible" if wanted else "hidden"), ("visible" if actual else "hidden")
        case "length" if actual is not None:
            actual = len(actual)
        case "has-none" if actual:
            wanted = [each for each in wanted if each in actual]
        case "is-not" if isinstance(wanted, bool):
            wanted, prefix = not wanted, ""
        case "among":
            options = dict.fromkeys(_shown(case, check, each) for each in wanted)
            return " or ".join(options), _shown(case, check, actual)
    return prefix + _shown(case, check, wanted), _shown(case, check, actual)


def _of_moves(case: Case, check: Check, listed: Value) -> tuple[str, str]:
    names = case.script.names
    actual = can_text(listed, names, only=True) or "nobody has a move"
    if check.test == "length":
        return "no move but those in the step", actual
    move = check.value["where"]
    times = count_where(listed, move)
    return can_text([move], names), f"that is listed {times} times" if times else actual


def difference_text(case: Case, difference: Difference) -> str:
    """One sentence, with the engine's value first."""
    if difference.path[0] == "moves":
        move = can_text([difference.expected or difference.actual], case.script.names)
        if difference.path == REPEATS:
            return f"Its list has a move more than once: {move}."
        fault = "leaves out a legal move" if difference.expected else "has a move that is not legal"
        return f"Its list {fault}: {move}."
    if difference.field == "id":
        return (
            f"Its `{difference.path[1]}` has the id {difference.actual!r}, which the request lacks."
        )
    check = Check(0, difference.path, "is", difference.expected)
    expected, actual = expected_and_actual(case, check, difference.actual)
    return f"{subject(case.script, check)}: {actual}, where the reference engine has {expected}."


def _shown(case: Case, check: Check, value: Value) -> str:
    if isinstance(value, list):
        return ", ".join(_shown(case, check, each) for each in value) or "none"
    if isinstance(value, dict) and check.path[-1] == "notes":
        return _shown(case, check, list(value.values()))
    if isinstance(value, dict):
        return str(Side(**value)) if value.keys() == set(Side.__slots__) else str(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None:
        return "none"
    if check.path[-1] == "side" and value in range(6):
        die = case.script.position.dice[str(check.path[-2])]
        return str(case.facts(die["ref"]).sides[value])
    if check.path[-1] in ("zone", "place"):
        return _PLACES.get(str(value), str(value))
    if check.path[-1] in _PLAYER_FIELDS and check.test != "count":
        return f"Player {value}"
    return case.script.names.get(value, str(value))
