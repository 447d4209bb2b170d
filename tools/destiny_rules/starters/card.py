"""What a card lacks of its facts and definition, commented out so that it stays unsupported."""

import json
import keyword
import re
from pathlib import Path

from destiny_engine import cards, catalogue, facts
from destiny_engine.decoding import NotText, decode
from destiny_rules.starters.naming import CannotStart, NamedCard, file_stem
from destiny_rules.whole_files import write_new, write_whole
from destiny_steps.files.reader import FILL_IN

_DEFINITION = '''\
"""{ref}."""

# Complete this definition, then take the `#` off its lines.
# The site's page "Card language" has every word that it can use.
{source}#
# from destiny_engine.cards import Unsupported
# from destiny_engine.dsl import {imports}
#
#
# @card("{ref}", "{fill_in}: what it does, in one sentence of your own.")
# @{ability}
# def {name}(do: Do) -> None:
#     raise Unsupported("{ref}")  # {fill_in}: its effect, such as do.draw()
'''


def start_card(card: NamedCard, engine: Path) -> list[tuple[Path, int]]:
    """Write what the card lacks into the engine's package. Returns each place to complete."""
    if cards.is_played(card.ref):
        raise CannotStart(f"The engine already plays {card.facts}.")
    ref = card.facts.original if card.facts else card.ref
    code = ref.split()[0]
    table = engine / "data" / "sets" / f"{code.lower()}.yaml"
    package = engine / "cards" / code.lower()
    row = None if card.facts else _find([table], rf"^[# ]*- ref: {ref}$")
    definition = _find(sorted(package.glob("*.py")), rf'\bcard\(\s*"{ref}"')
    if definition and (row or card.facts):
        places = " and ".join(f"{path}:{line}" for path, line in filter(None, (row, definition)))
        raise CannotStart(f"{ref} has been started already. Complete it at {places}.")
    if not card.facts:
        row = row or _add_facts(card, table)
    definition = definition or _add_definition(ref, card, package)
    return [*filter(None, [row]), definition]


def _find(paths: list[Path], pattern: str) -> tuple[Path, int] | None:
    for path in filter(Path.exists, paths):
        text = "\n".join(_text(path).splitlines())
        if found := re.search(pattern, text, re.MULTILINE):
            return path, text.count("\n", 0, found.start()) + 1
    return None


def _text(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except NotText as error:
        raise CannotStart(f"{path}:{error.line}: {error}") from None


def _add_facts(card: NamedCard, table: Path) -> tuple[Path, int]:
    title = json.dumps(card.title, ensure_ascii=False) if card.title else FILL_IN
    is_front = card.ref.endswith("A")
    lines = [
        "Complete this card, drop the lines that do not apply, then take the `#` off the rest.",
        f"- ref: {card.ref}",
        f"  title: {title}",
        f"  subtitle: {FILL_IN}",
        f"  type: {FILL_IN}  # {', '.join(facts.CARD_TYPES)}",
        f"  affiliation: {FILL_IN}  # {', '.join(facts.AFFILIATIONS)}",
        f"  color: {FILL_IN}  # {', '.join(facts.COLORS)}",
        f"  rarity: {FILL_IN}  # {', '.join(facts.RARITIES)}",
        f"  unique: {FILL_IN}  # true or false",
        f"  subtypes: [{FILL_IN}]",
        f"  cost: {FILL_IN}",
        f"  health: {FILL_IN}",
        f"  points: [{FILL_IN}]  # with one die, then elite",
        f"  sides: [{FILL_IN}]  # all six, such as +1 melee, 3 ranged costing 1, special, blank",
        *[f"  backs: [{card.ref[:-1]}B]"] * is_front,
    ]
    text = _text(table) if table.exists() else ""
    before = [*re.split(r"\r\n?|\n", text.rstrip("\r\n")), ""] if text else []
    # The whole file is written again, since UTF-8 added to another encoding would spoil both.
    whole = "\n".join([*before, *(f"# {line}" for line in lines), ""])
    write_whole(table, whole.replace("\n", "\r\n" if "\r\n" in text else "\n").encode())
    return table, len(before) + 2


def _add_definition(ref: str, card: NamedCard, package: Path) -> tuple[Path, int]:
    code, number = ref.split()
    ability, url = _likely_ability(card.facts), catalogue.database_url(ref)
    name = file_stem(card.title or "").replace("-", "_")
    is_usable = name.isidentifier() and not keyword.iskeyword(name)
    if not is_usable or name in ("card", ability) or (package / f"{name}.py").exists():
        name = f"card_{number.lower()}"
    package.mkdir(exist_ok=True)
    if not (package / "__init__.py").exists():
        write_new(package / "__init__.py", f'"""{catalogue.sets()[code].name}."""\n'.encode())
    path = package / f"{name}.py"
    text = _DEFINITION.format(
        ref=ref,
        name=name,
        ability=ability,
        imports=", ".join(sorted(("Do", "card", ability))),
        source=f"# Its printed text is at {url}\n" if url else "",
        fill_in=FILL_IN,
    )
    write_new(path, text.encode())
    return path, 3


def _likely_ability(card: facts.Facts | None) -> str:
    """The word of the card language that its facts call for, or else a common one."""
    if not card or card.type == "event":
        return "on_play"
    if any(side.symbol == "special" for side in card.sides):
        return "special"
    return "claim" if card.type == "battlefield" else "action"
