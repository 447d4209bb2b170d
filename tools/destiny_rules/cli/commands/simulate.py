"""`destiny-rules simulate`."""

import json
import signal
from collections.abc import Iterator
from functools import partial
from multiprocessing import Pool

import click

from destiny_engine.editions import newest
from destiny_engine.simulation.games import Outcome, play, setting_for
from destiny_engine.simulation.lists import card_pool
from destiny_rules.cli.options import jobs_option
from destiny_rules.terminal import counted

TELL_EVERY = 500


@click.command("simulate")
@click.option("--games", type=click.IntRange(min=1), default=100, show_default=True)
@click.option("--seed", type=int, default=0, help="The first game's seed; each next game adds 1.")
@jobs_option
@click.option("--no-invariants", is_flag=True, help="Only play, as when measuring speed.")
@click.option("--replay", is_flag=True, help="Tell every event, on standard error.")
@click.option("--json", "as_json", is_flag=True, help="Print the summary as JSON.")
def command(
    games: int, seed: int, jobs: int, no_invariants: bool, replay: bool, as_json: bool
) -> None:
    """Play seeded random games, checking invariants.

    The seeds take the games through every edition and format.
    """
    actions, cpu_seconds, faults = 0, 0.0, []
    unplayed = {card.ref: card for card in card_pool(newest().name)}
    outcomes = _outcomes(
        range(seed, seed + games), 1 if replay else jobs, not no_invariants, replay
    )
    for number, outcome in enumerate(outcomes, 1):
        actions += outcome.actions
        cpu_seconds += outcome.cpu_seconds
        for ref in outcome.played:
            unplayed.pop(ref, None)
        if outcome.fault:
            faults.append({"seed": outcome.seed, "fault": outcome.fault})
            click.echo(_fault_text(outcome), err=True)
        if number % TELL_EVERY == 0:
            click.echo(f"Playing: {number} of {games}, {len(faults)} faults", err=True)
    speed = round(actions / cpu_seconds) if cpu_seconds else 0
    if as_json:
        summary = {
            "games": games,
            "actions": actions,
            "faults": len(faults),
            "cpu_seconds": round(cpu_seconds, 3),
        }
        more = {
            "actions_per_cpu_second": speed,
            "fault_details": faults,
            "never_played": list(unplayed),
        }
        click.echo(json.dumps(summary | more))
    else:
        shown = ", ".join(map(str, list(unplayed.values())[:20])) + ", ..." * (len(unplayed) > 20)
        click.echo(f"Never played: {counted(len(unplayed), 'card')}{': ' * bool(shown)}{shown}")
        click.echo(
            f"{counted(games, 'game')}, {actions} actions, {counted(len(faults), 'fault')}, "
            f"{cpu_seconds:.1f} CPU seconds ({speed} actions a second)"
        )
    raise SystemExit(int(bool(faults)))


def _outcomes(seeds: range, jobs: int, check: bool, replay: bool) -> Iterator[Outcome]:
    observer = partial(click.echo, err=True) if replay else None
    one_game = partial(play, check=check, observer=observer)
    if jobs == 1:
        yield from map(one_game, seeds)
        return
    # This process sees to Ctrl-C. Each worker would print a traceback.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(one_game, seeds, 10)


def _fault_text(outcome: Outcome) -> str:
    setting = setting_for(outcome.seed)
    where = f"seed {outcome.seed} ({setting.edition}, {setting.format}), action {outcome.actions}"
    replay = f"destiny-rules simulate --games 1 --seed {outcome.seed} --replay"
    return f"Fault at {where}: {outcome.fault}\n  Replay: {replay}"
