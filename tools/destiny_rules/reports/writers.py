"""Each format is drawn from the JSON report, so they cannot disagree."""

import json
from collections.abc import Callable

from destiny_rules.reports.data import Report
from destiny_rules.reports.junit import junit
from destiny_rules.reports.pages import badge, html


def _json(report: Report) -> str:
    """A line for each case. Indented, one request alone would take a thousand."""
    head = json.dumps({key: value for key, value in report.items() if key != "cases"}, indent=1)
    cases = ",\n  ".join(map(json.dumps, report["cases"]))
    return f'{head[:-2]},\n "cases": [\n  {cases}\n ]\n}}\n'


WRITERS: dict[str, Callable[[Report], str]] = {
    "json": _json,
    "junit": junit,
    "html": html,
    "badge": badge,
}
