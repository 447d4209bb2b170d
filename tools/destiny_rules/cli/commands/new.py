"""`destiny-rules new`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from destiny_engine import cards, data
from destiny_rules.bad_input import BadInput, in_words
from destiny_rules.rulebook.entries import as_typed
from destiny_rules.rulebook.index import book_index, ids_under
from destiny_rules.rulebook.paths import checkout
from destiny_rules.starters.card import start_card
from destiny_rules.starters.clarification import Clarification
from destiny_rules.starters.naming import CannotStart, named_card
from destiny_steps.drivers import command_lines
from destiny_steps.files.reader import FILL_IN

_LONGEST_LINE = 500


def _one_line(_: click.Context, __: click.Parameter, value: str | tuple[str, ...]) -> str:
    text = " ".join((value if isinstance(value, str) else " ".join(value)).split())
    if len(text) > _LONGEST_LINE or not text.isprintable():
        raise click.BadParameter(f"Give plain text of at most {_LONGEST_LINE} characters.")
    return text


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except CannotStart as error:
        raise BadInput(str(error)) from None
    except OSError as error:
        raise BadInput(in_words(error, "write")) from None


@click.group("new")
def command() -> None:
    """Start a clarification or a card.

    Nothing is ever overwritten.
    """


@command.command()
@click.argument("card", nargs=-1, required=True, callback=_one_line)
@click.option("--source", default="", callback=_one_line, help="Who ruled so, where and when.")
@click.option("--title", default="", callback=_one_line, help="The question, or the ruling.")
def clarification(card: str, source: str, title: str) -> None:
    """Start a proposed ruling in features/community.

    CARD is a number such as 'AW 164', a title, or both: 'Hunker Down (AW 164)'.
    """
    features = (checkout() or Path.cwd()) / "features"
    with _refusing():
        draft = Clarification(named_card(card), title, source)
        path, entry_id = draft.write(features / "community", book_index() | ids_under(features))
    shown = as_typed(path)
    click.echo(f"Started {shown}\nIts permanent id is {entry_id}")
    if not cards.is_played(draft.card.ref):
        click.echo(f"The engine lacks {draft.card.ref}, so the ruling will await the engine.")
    click.echo(f"Replace each {FILL_IN} with your own words, then run:")
    for name in ("check", "test"):
        click.echo(f"  {command_lines.join(['destiny-rules', name, shown])}")


@command.command()
@click.argument("card", nargs=-1, required=True, callback=_one_line)
def card(card: str) -> None:
    """Start a card that the engine lacks.

    It adds the card's definition for you to complete, and its facts too if the catalogue lacks
    them. CARD is a number such as 'NEW 37', a title, or both: 'Its Title (NEW 37)'.
    """
    root = checkout()
    if not root or not (engine := root / "engine" / "destiny_engine").is_dir():
        raise BadInput("A card is added to the engine's source. Run this in the repository.")
    with _refusing():
        named = named_card(card)
        places = start_card(named, engine)
    if named.facts and named.facts.reprint_of:
        click.echo(
            f"{named.ref} is a reprint, and shares the definition of {named.facts.original}."
        )
    click.echo(f"Started {named.ref}. It is unsupported until you complete:")
    for path, line in places:
        click.echo(f"  {as_typed(path)}:{line}")
    click.echo("Then show each of its abilities in a scenario, and run: destiny-rules check")
    if not data.FOLDER.resolve().is_relative_to(engine.resolve()):
        click.echo(
            "This destiny-rules runs another copy of the engine, and will not see the card. "
            "Use 'uv run destiny-rules', or the one that 'make test' installs in .venv."
        )
