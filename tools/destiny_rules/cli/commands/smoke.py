"""`destiny-rules smoke`."""

import click

from destiny_rules.bad_input import BadInput
from destiny_rules.running.diagnoses import advice_text, diagnosis_text
from destiny_rules.running.other_engine import (
    ENGINE_HELP,
    TIMEOUT_HELP,
    OtherEngine,
    checked_timeout,
)
from destiny_steps.conformance.smoke.diagnosis import diagnose
from destiny_steps.conformance.smoke.signs import sign_in_fault
from destiny_steps.conformance.smoke.topics import topics


@click.command("smoke")
@click.option("--engine", metavar="CMD", required=True, help=ENGINE_HELP)
@click.option("--timeout", type=float, metavar="SECONDS", help=TIMEOUT_HELP)
@click.option("--verbose", "-v", is_flag=True, help="Show whole messages, and every probe.")
def command(engine: str, timeout: float | None, verbose: bool) -> None:
    """Find what an engine's adapter mistranslates.

    It tries each message and each shape of move, answer and choice that the engine declares.
    """
    other = OtherEngine(engine, checked_timeout(timeout, "--timeout"))
    try:
        with other.open() as candidate, candidate.engine() as ask:
            diagnosis = diagnose(ask, candidate.declared)
    except BadInput as error:
        if sign := sign_in_fault(error.message):
            raise BadInput(f"{error.message}\n{advice_text(topics()[sign[0]])}") from None
        raise
    click.echo(diagnosis_text(diagnosis, verbose=verbose))
    raise SystemExit(int(bool(diagnosis.findings) or diagnosis.is_empty))
