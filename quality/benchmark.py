"""`make benchmark`: the speed, memory and size figures of docs/quality.md."""

import gc
import os
import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import click

from destiny_engine.decks.deck import Deck, Member
from destiny_engine.editions import newest
from destiny_engine.simulation.games import play
from destiny_engine.simulation.lists import new_game
from destiny_rules.rulebook.paths import book_root
from destiny_rules.site.card_code.usage import card_sources

_RULES = Path("features/rules")
_SUMMARY = re.compile(r"""    (?!"\w+ \d+[A-D]?",$)(["']).*\1,?$""")
"""A line that holds nothing but part of a summary."""


@click.command()
@click.argument(
    "parts",
    nargs=-1,
    type=click.Choice(["speed", "memory", "commands", "decks", "growth", "lines"]),
)
def main(parts: tuple[str, ...]) -> None:
    """Measure the named parts, by default all of them. Use an otherwise idle machine."""
    for part in (speed, memory, commands, decks, growth, lines):
        if not parts or part.__name__ in parts:
            part()


def speed(games: int = 720) -> None:
    outcomes = [play(seed, check=False) for seed in range(games)]
    rate = sum(each.actions for each in outcomes) / sum(each.cpu_seconds for each in outcomes)
    click.echo(f"Random play, {games} games: {rate:.0f} actions per CPU second")


def memory(games: int = 10_000) -> None:
    for seed in range(games):
        play(seed, check=False)
        if seed + 1 in (games // 10, games // 2, games):
            gc.collect()
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            objects = len(gc.get_objects())
            click.echo(f"After {seed + 1} games: peak {peak:.0f} MB, {objects} live objects")


def commands() -> None:
    root = book_root()
    one_file = str(min((root / _RULES).glob("6-*/*.feature")))
    with tempfile.TemporaryDirectory() as out:
        for arguments in (
            ["check", one_file],
            ["test", one_file],
            ["test"],
            ["test", "--engine", f"{sys.executable} -m destiny_rules engine"],
            ["build", "--out", out],
        ):
            click.echo(f"{' '.join(arguments[:2])}: {_timed(root, *arguments)}")


def decks(count: int = 200) -> None:
    """Times a folder of random legal lists, typed out, with a format and with none."""
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(count):
            (Path(folder) / f"{seed}.txt").write_text(_random_deck(seed).as_text(), "utf-8")
        for options in ([], ["--format", "galactic-infinite"]):
            # Some are illegal in a format, which is status 1.
            took = _timed(book_root(), "deck", folder, *options, worst_status=1)
            click.echo(f"{' '.join(['deck', *options])}, {count} lists: {took}")


def _random_deck(seed: int) -> Deck:
    player = new_game(newest().name, "duel", 2, Random(seed)).players[0]
    return Deck(
        team=tuple(Member(card.facts.ref, card.bought_dice) for card in player.cards),
        cards=tuple(sorted(card.facts.ref for card in player.deck)),
        battlefields=tuple(card.facts.ref for card in player.aside.that("battlefield")),
    )


def growth() -> None:
    """Times the book as it is, and with each of its scenarios ten times over."""
    with tempfile.TemporaryDirectory() as folder:
        for copies in (1, 10):
            root = _copy_of_book(Path(folder) / str(copies), copies)
            test, build = _timed(root, "test"), _timed(root, "build", "--out", "out")
            click.echo(f"{copies} times the scenarios: test {test}, build {build}")


def _copy_of_book(root: Path, copies: int) -> Path:
    for name in ("docs", "features", "examples"):
        shutil.copytree(book_root() / name, root / name)
    shutil.copy(book_root() / "mkdocs.yml", root)
    scenario = re.compile(r"(?:^ *@.*\n)?^ *Scenario: .*\n(?:^ +\S.*\n)+", re.MULTILINE)

    def repeated(found: re.Match[str]) -> str:
        return "\n".join(found[0].replace("Scenario: ", f"Scenario: {n} ") for n in range(copies))

    for path in (root / "features").rglob("*.feature"):
        path.write_text(scenario.sub(repeated, path.read_text("utf-8")), "utf-8")
    return root


def lines() -> None:
    """A card's lines are those of all its texts, and of the helpers in its file that they need."""
    whole = {
        ref: [line for line in card.code.splitlines() if line]
        for ref, card in card_sources().items()
    }
    code = {ref: [line for line in own if not _SUMMARY.match(line)] for ref, own in whole.items()}
    for label, cards in (("with its summary", whole), ("without it", code)):
        median = statistics.median(map(len, cards.values()))
        largest, ref = max((len(own), ref) for ref, own in cards.items())
        click.echo(f"Lines per card, {label}: median {median:g}, largest {largest} ({ref})")


def _timed(root: Path, *arguments: str, worst_status: int = 0) -> str:
    started, before = time.perf_counter(), os.times()
    command = [sys.executable, "-m", "destiny_rules", *arguments]
    done = subprocess.run(command, cwd=root, capture_output=True)
    if not 0 <= done.returncode <= worst_status or b"Traceback" in done.stderr:
        done.check_returncode()
    wall, after = time.perf_counter() - started, os.times()
    cpu = (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
    return f"{wall:.2f} s ({cpu:.1f} s of CPU)"


if __name__ == "__main__":
    main()
