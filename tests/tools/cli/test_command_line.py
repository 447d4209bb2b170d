import os
import signal
import subprocess
import sys

from click.testing import CliRunner

from destiny_rules.cli import main


def test_the_help_gives_each_command_a_whole_sentence():
    for group in ([], ["new"]):
        listed = CliRunner().invoke(main, [*group, "--help"]).output.partition("Commands:")[2]
        assert listed
        assert "..." not in listed


def test_a_misspelt_command_gets_the_nearest():
    result = CliRunner().invoke(main, ["tset"])
    assert (result.exit_code, "Did you mean 'test'?" in result.stderr) == (2, True)


def test_ctrl_c_ends_a_simulation_with_no_traceback():
    script = "from destiny_rules.cli.commands import simulate as s; s.TELL_EVERY = 40; s.command()"
    with subprocess.Popen(
        [sys.executable, "-c", script, "--games", "100000", "--jobs", "2", "--no-invariants"],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell starts its background jobs with Ctrl-C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as simulation:
        progress = simulation.stderr.readline()
        os.killpg(simulation.pid, signal.SIGINT)
        errors = simulation.stderr.read()
    assert progress.startswith("Playing:")
    assert (simulation.returncode, "Aborted!" in errors, "Traceback" in errors) == (1, True, False)
