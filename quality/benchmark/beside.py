"""Today's speed beside a release's. The two take turns, so that a busy moment slows both."""

import statistics
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from quality.benchmark.playground import first_verdict_times
from quality.benchmark.programs import Program
from quality.benchmark.serving import serve_times

_ONE_FILE = "features/rules/6-game-concepts/01-dealing-damage.feature"
_RANDOM_PLAY = """
from destiny_engine.simulation.games import play
games = [play(seed, check=False) for seed in range(360)]
print(sum(game.actions for game in games) / sum(game.cpu_seconds for game in games))
"""


@dataclass(frozen=True)
class Trial:
    figures: list[str]
    measure: Callable[[Program], Sequence[float]]
    """Gives a number for each of the figures."""
    turns: int


def _random_play(program: Program) -> list[float]:
    return [float(program.cost_of([sys.executable, "-c", _RANDOM_PLAY]).output)]


def _timing(*arguments: str) -> Callable[[Program], list[float]]:
    return lambda program: [program.cost(*arguments).seconds]


def _serve(program: Program) -> tuple[float, float]:
    return serve_times(list(program.command), program.root, program.environment)


def _playground(program: Program) -> tuple[float, float]:
    if not (site := program.root / "with-playground").exists():
        program.cost("build", "--playground", "--out", site.name)
    return first_verdict_times(site)


TRIALS = {
    "speed": Trial(["Random play, actions per CPU second"], _random_play, 3),
    "file": Trial(["One file from a cold start, s"], _timing("test", _ONE_FILE), 11),
    "book": Trial(["The whole book, s"], _timing("test"), 3),
    "build": Trial(["A cold build, s"], _timing("build", "--out", "site"), 1),
    "serve": Trial(["serve to its first page, s", "A saved file to its page, s"], _serve, 1),
    "playground": Trial(["First verdict, s", "On a second visit, s"], _playground, 3),
}


def compared(trial: Trial, old: Program, new: Program) -> Iterator[str]:
    """Each figure is the median of the turns."""
    turns = [(trial.measure(old), trial.measure(new)) for _ in range(trial.turns)]
    for number, figure in enumerate(trial.figures):
        then, now = (statistics.median(turn[side][number] for turn in turns) for side in (0, 1))
        yield f"{figure}: {then:.2f} then, {now:.2f} now, {now / then:.2f} times"
