"""The figures that no release is measured beside."""

import gc
import re
import resource
import statistics
import sys
from collections.abc import Iterator
from random import Random

from destiny_engine.decks.deck import Deck, Member
from destiny_engine.editions import newest
from destiny_engine.simulation.games import play
from destiny_engine.simulation.lists import new_game
from destiny_rules.site.card_code.usage import card_sources
from quality.benchmark.programs import Program

_SUMMARY = re.compile(r"""    (?!"\w+ \d+[A-D]?",$)(["']).*\1,?$""")
"""A line that holds nothing but part of a summary."""

_SCENARIO = re.compile(r"(?:^ *@.*\n)?^ *Scenario: .*\n(?:^ +\S.*\n)+", re.MULTILINE)


def memory(_: Program, games: int = 10_000) -> Iterator[str]:
    for seed in range(games):
        play(seed, check=False)
        if seed + 1 in (games // 10, games // 2, games):
            gc.collect()
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            objects = len(gc.get_objects())
            yield f"After {seed + 1} games: peak {peak:.0f} MB, {objects} live objects"


def pipe(program: Program) -> Iterator[str]:
    engine = f"{sys.executable} -m destiny_rules engine"
    yield f"The whole book over the pipe: {program.cost('test', '--engine', engine)}"


def decks(program: Program, count: int = 200) -> Iterator[str]:
    """Times a folder of random legal lists, typed out, with a format and with none."""
    (folder := program.root / "lists").mkdir()
    for seed in range(count):
        (folder / f"{seed}.txt").write_text(_random_deck(seed).as_text(), "utf-8")
    for options in ([], ["--format", "galactic-infinite"]):
        # Some are illegal in a format, which is status 1.
        cost = program.cost("deck", folder.name, *options, worst_status=1)
        yield f"{' '.join(['deck', *options])}, {count} lists: {cost}"


def _random_deck(seed: int) -> Deck:
    player = new_game(newest().name, "duel", 2, Random(seed)).players[0]
    return Deck(
        team=tuple(Member(card.facts.ref, card.bought_dice) for card in player.cards),
        cards=tuple(sorted(card.facts.ref for card in player.deck)),
        battlefields=tuple(card.facts.ref for card in player.aside.that("battlefield")),
    )


def growth(program: Program) -> Iterator[str]:
    """Times the book as it is, and with each of its scenarios ten times over."""
    for copies in (1, 10):
        _repeat_scenarios(program, copies)
        for arguments in (["test"], ["build", "--out", f"site-{copies}"]):
            yield f"{arguments[0]}, {copies} times the scenarios: {program.cost(*arguments)}"


def _repeat_scenarios(program: Program, copies: int) -> None:
    def repeated(found: re.Match[str]) -> str:
        return "\n".join(found[0].replace("Scenario: ", f"Scenario: {n} ") for n in range(copies))

    for path in (program.root / "features").rglob("*.feature"):
        path.write_text(_SCENARIO.sub(repeated, path.read_text("utf-8")), "utf-8")


def lines(_: Program) -> Iterator[str]:
    """A card's lines are those of all its texts, and of the helpers in its file that they need."""
    whole = {
        ref: [line for line in card.code.splitlines() if line]
        for ref, card in card_sources().items()
    }
    code = {ref: [line for line in own if not _SUMMARY.match(line)] for ref, own in whole.items()}
    for label, cards in (("with its summary", whole), ("without it", code)):
        median = statistics.median(map(len, cards.values()))
        largest, ref = max((len(own), ref) for ref, own in cards.items())
        yield (f"Lines per card, {label}: median {median:g}, largest {largest} ({ref})")


PARTS = {part.__name__: part for part in (memory, pipe, decks, lines, growth)}
