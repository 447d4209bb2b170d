"""The report as JUnit XML."""

from itertools import groupby
from operator import itemgetter
from xml.etree import ElementTree

from destiny_rules.reports.data import Failure, Report, ReportedCase
from destiny_rules.terminal import printable
from destiny_steps.verdicts.counting import FATAL, LABELS


def junit(report: Report) -> str:
    """A suite for each part. What neither passes nor fails the run is skipped, with the reason."""
    root = ElementTree.Element("testsuites", name=report["engine"]["name"])
    by_part = itemgetter("part")
    for part, cases in groupby(sorted(report["cases"], key=by_part), by_part):
        suite = ElementTree.SubElement(root, "testsuite", name=printable(part))
        suite.extend(list(map(_case, cases)))
    tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for element in (root, *root):
        element.attrib |= {name: str(len(list(element.iter(tag)))) for name, tag in tags.items()}
    # Jenkins's schema has this for a suite, but not for the whole.
    del root.attrib["skipped"]
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _case(case: ReportedCase) -> ElementTree.Element:
    names = {"classname": printable(case["entry"]), "name": printable(case["id"])}
    element = ElementTree.Element("testcase", names)
    standing = case["standing"]
    message = case.get("message", LABELS[standing])
    change = case.get("baseline")
    is_worse = change is not None and change["change"] == "worse"
    if change and is_worse:
        message = f"{LABELS['worse'].capitalize()}, which has it as {change['was']}. {message}"
    if standing in FATAL or is_worse:
        tag = "error" if case["verdict"] == "crashed" else "failure"
        problem = ElementTree.SubElement(element, tag, type=case["verdict"], message=message)
        problem.text = _details(case["failure"]) if "failure" in case else None
    elif standing != "passed":
        ElementTree.SubElement(element, "skipped", message=f"{LABELS[standing]}: {message}")
    return element


def _details(failure: Failure) -> str:
    lines = [f"{failure['path']}:{failure['line']}: {failure['title']}"]
    notes = {
        "Source": "; ".join(failure.get("sources", [])) or None,
        "Expected": failure["expected"],
        "Actual": failure["actual"],
        "Request": failure.get("request_excerpt"),
        "Reply": failure.get("reply_excerpt"),
        "Rerun": failure["rerun"],
        "Explain": failure.get("explain"),
    }
    lines += [f"{label}: {text}" for label, text in notes.items() if text is not None]
    return "\n".join(map(printable, lines))
