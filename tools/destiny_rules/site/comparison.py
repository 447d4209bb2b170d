"""How the editions differ, and the scenarios that tell them apart."""

from dataclasses import dataclass

from destiny_engine.editions import Switch, editions, switches
from destiny_rules.rulebook.entries import Book, Entry
from destiny_steps.cases.scripts import Script
from destiny_steps.files.edition_tags import EDITION_TAGS


@dataclass
class Outcome:
    answer: str
    editions: list[str]
    positions: list[tuple[Entry, Script]]


@dataclass
class Difference:
    name: str
    question: str
    entries: list[Entry]
    outcomes: list[Outcome]


def differences(book: Book) -> list[Difference]:
    found = (_difference(switch, book) for switch in switches().values())
    return [difference for difference in found if len(difference.outcomes) > 1]


def _difference(switch: Switch, book: Book) -> Difference:
    entries = [book.by_id[each] for each in switch.entries if each in book.by_id]
    scripts = [(entry, script) for entry in entries for script in entry.scripts]
    # An edition that lacks the mechanic has a setting for the switch, but nothing to compare.
    concerned = [name for name in editions() if any(name in entry.editions for entry in entries)]
    outcomes = []
    for outcome, answer in switch.outcomes.items():
        saying = [name for name in concerned if editions()[name].says(switch.name, outcome)]
        telling = [
            (entry, script)
            for entry, script in scripts
            if script.editions and set(script.editions) <= set(saying)
        ]
        # An untagged scenario may be kept to these editions by its cards alone.
        tagged = [(entry, script) for entry, script in telling if _is_scoped(script)]
        if saying:
            outcomes.append(Outcome(answer, saying, tagged or telling))
    return Difference(switch.name, switch.question, entries, outcomes)


def _is_scoped(script: Script) -> bool:
    return any(script.scenario.tagged(tag) for tag in EDITION_TAGS)
