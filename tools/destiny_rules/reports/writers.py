"""Each format is drawn from the JSON report, so they cannot disagree."""

import json
from collections.abc import Callable

from destiny_rules.reports.data import Report
from destiny_rules.reports.junit import junit
from destiny_rules.reports.pages import badge, html

WRITERS: dict[str, Callable[[Report], str]] = {
    "json": lambda report: json.dumps(report, indent=1) + "\n",
    "junit": junit,
    "html": html,
    "badge": badge,
}
