"""`destiny-rules simulate`."""

import json
from functools import partial
from pathlib import Path

import click

from destiny_engine import cards, catalogue
from destiny_engine.editions import newest
from destiny_engine.facts import Facts
from destiny_engine.simulation.games import Outcome, pairing, play, setting_for
from destiny_engine.simulation.lists import card_pool
from destiny_rules.bad_input import BadInput
from destiny_rules.cli.options import jobs_option
from destiny_rules.decks import console
from destiny_rules.decks.checking import MOST_BYTES, ReadList, UnreadList, check_bytes
from destiny_rules.terminal import counted
from destiny_steps.drivers import command_lines
from destiny_steps.parallel import spread

TELL_EVERY = 500
_GAMES_A_BATCH = 10


@click.command("simulate")
@click.option("--games", type=click.IntRange(min=1), default=100, show_default=True)
@click.option("--seed", type=int, default=0, help="The first game's seed; each next game adds 1.")
@click.option(
    "--decks",
    "decks_file",
    type=click.Path(exists=True, dir_okay=False),
    metavar="FILE",
    help="Play duels between the lists in this file, legal or not, such as one of JSON Lines.",
)
@jobs_option
@click.option("--no-invariants", is_flag=True, help="Only play, as when measuring speed.")
@click.option("--replay", is_flag=True, help="Tell every event, on standard error.")
@click.option("--json", "as_json", is_flag=True, help="Print the summary as JSON.")
def command(
    games: int,
    seed: int,
    decks_file: str | None,
    jobs: int,
    no_invariants: bool,
    replay: bool,
    as_json: bool,
) -> None:
    """Play seeded random games, checking invariants.

    Without --decks, the seeds take the games through every edition and kind of game.
    """
    actions, cpu_seconds, faults = 0, 0.0, []
    lists = _read_lists(decks_file) if decks_file else []
    unplayed = {card.original: catalogue.facts(card.original) for card in _cards_in(lists)}
    one_game = partial(_play, lists=lists, check=not no_invariants, replay=replay)
    outcomes = spread(one_game, range(seed, seed + games), 1 if replay else jobs, _GAMES_A_BATCH)
    for number, outcome in enumerate(outcomes, 1):
        actions += outcome.actions
        cpu_seconds += outcome.cpu_seconds
        for ref in outcome.played:
            unplayed.pop(ref, None)
        if outcome.fault:
            faults.append({"seed": outcome.seed, "fault": outcome.fault})
            click.echo(_fault_text(outcome, lists), err=True)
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


def _read_lists(file: str) -> list[ReadList]:
    with Path(file).open("rb") as opened:
        checked = check_bytes(opened.read(MOST_BYTES + 1), file, None)
    if unread := [each for each in checked if isinstance(each, UnreadList)]:
        raise BadInput("\n".join(map(console.report, unread)))
    lists = [each for each in checked if isinstance(each, ReadList)]
    for each in lists:
        if lacking := [card for card in _cards_in([each]) if not cards.knows(card)]:
            raise BadInput(f"{each.source}: The engine does not play {lacking[0]}.")
    return lists


def _cards_in(lists: list[ReadList]) -> list[Facts]:
    """Those that the games can play."""
    if not lists:
        return card_pool(newest().name)
    decks = (each.deck for each in lists)
    refs = (
        r for d in decks for r in (*(member.ref for member in d.team), *d.cards, *d.battlefields)
    )
    return [catalogue.facts(ref) for ref in dict.fromkeys(refs)]


def _pair(seed: int, lists: list[ReadList]) -> list[ReadList]:
    return [lists[index] for index in pairing(seed, len(lists))] if lists else []


def _play(seed: int, lists: list[ReadList], check: bool, replay: bool) -> Outcome:
    observer = partial(click.echo, err=True) if replay else None
    return play(seed, [each.deck for each in _pair(seed, lists)], check=check, observer=observer)


def _fault_text(outcome: Outcome, lists: list[ReadList]) -> str:
    setting = setting_for(outcome.seed)
    game = f"{setting.edition}, {setting.format}"
    replay = f"destiny-rules simulate --games 1 --seed {outcome.seed} --replay"
    if lists:
        game = " against ".join(each.source for each in _pair(outcome.seed, lists))
        replay += f" --decks {command_lines.join([lists[0].file])}"
    where = f"seed {outcome.seed} ({game}), action {outcome.actions}"
    return f"Fault at {where}: {outcome.fault}\n  Replay: {replay}"
