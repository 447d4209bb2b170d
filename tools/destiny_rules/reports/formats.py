"""The JSON that we publish: exported cases, and the schemas of every format."""

import json
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from destiny_engine.protocol.schema import SCHEMA_FILE, Schema, schema
from destiny_rules.running.selection import Selection
from destiny_steps.cases.scripts import Case
from destiny_steps.conformance.export import Findings, exported


def book_version() -> str:
    return metadata.version("destiny-rules")


def format_schema(name: str) -> Schema:
    """That of `cases` or `report`, holding whatever it borrows so that it stands alone."""
    text = (Path(__file__).parent / "schemas" / f"{name}-1.schema.json").read_text("utf-8")
    own: Schema = json.loads(text.replace(SCHEMA_FILE.name, ""))
    return own | {"$defs": own["$defs"] | schema()["$defs"]} if SCHEMA_FILE.name in text else own


def schema_text(name: str) -> str:
    return json.dumps(format_schema(name), indent=2) + "\n"


def exportable(cases: Iterable[Case]) -> list[Case]:
    """A proposal that names a card which the catalogue lacks has no requests to export."""
    return [case for case in cases if not (case.script.awaited or case.script.faults)]


def export_text(selection: Selection, findings: Iterable[Findings]) -> str:
    titles = (selection.entry(case.script).title for case in selection.cases)
    rows = zip(selection.cases, titles, findings, strict=True)
    return json.dumps(exported(rows, book_version()), separators=(",", ":")) + "\n"
