"""A failed check, in words."""

from destiny_engine.facts import Side
from destiny_steps.cases.scripts import Case, Script
from destiny_steps.language.checks import Check, Value, count_where

_PLAYER_FIELDS = (
    "turn",
    "owner",
    "controller",
    "pool",
    "battlefield_controller",
    "winners",
    "seats",
)
_EXPECTATIONS = {
    "is-not": "not ",
    "has-all": "including ",
    "has-none": "without ",
    "starts-with": "starting with ",
    "ends-with": "ending with ",
}


def subject(script: Script, check: Check) -> str:
    """What the check is about, as the opening of a sentence."""
    *_, owner, field = check.path
    if check.path[0] == "view":
        return "What that player can see"
    words = str(field).replace("_", " ")
    if check.test == "count":
        return f"The number of {words}"
    name = f"Player {owner}" if isinstance(owner, int) else script.names.get(owner)
    measure = "size" if check.test == "length" else "value"
    return f"The {measure} of '{words}'" + (f" for {name}" if name else "")


def expected_and_actual(case: Case, check: Check, actual: Value) -> tuple[str, str]:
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
    if check.path[-1] in _PLAYER_FIELDS:
        return f"Player {value}"
    return case.script.names.get(value, str(value))
