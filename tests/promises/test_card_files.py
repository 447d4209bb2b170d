"""A card file that was written for a release still plays."""

import runpy
import subprocess
import sys
from pathlib import Path

from coverage import Coverage

from destiny_engine.cards.kit import Definition

WITH_CARD_FILES = Path(__file__).with_name("with_card_files.py")


def test_stored_definitions_pass_the_books_scenarios(release, book, tmp_path):
    folder, lines_run = release / "cards", tmp_path / "lines"
    files = list(folder.glob("*/*.py"))
    defined = (each for path in files for each in runpy.run_path(path).values())
    refs = {each.ref for each in defined if isinstance(each, Definition)}
    # Other cards' entries use these cards as props, which shows nothing more of them.
    entries = [e for e in book.entries if e.topic.section != "cards" or e.subject in refs]
    scripts = [s for e in entries for s in e.scripts if refs & {*s.cards} and not s.proposed]
    cases = [case for script in scripts for case in script.cases]
    places = dict.fromkeys(f"{c.script.scenario.path}:{c.script.scenario.line}" for c in cases)

    traced = [sys.executable, "-m", "coverage", "run", "--rcfile=/dev/null"]
    traced += [f"--data-file={lines_run}", f"--include={folder}/*"]
    command = [*traced, WITH_CARD_FILES, folder, "test", *places]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stdout.startswith(f"{len(cases)} passed, 0 failed"), done.stdout + done.stderr

    # Every stored line ran, so it was not today's definitions that passed.
    measured = Coverage(lines_run, config_file=False)
    measured.load()
    for path in files:
        *_, lines_not_run = measured.analysis2(str(path))
        assert lines_not_run == "", path
