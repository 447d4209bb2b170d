"""A replay cites a rule only in the editions in which it holds."""

import operator

from click.testing import CliRunner

from destiny_rules.cli.commands.explain import command
from destiny_rules.rulebook.entries import read_book
from destiny_rules.rulebook.index import book_index
from destiny_rules.site.replays import Replays

ENTRY, RULE = "faq.useless-exhaust-is-not-a-pass", "passing.empty-action"


def test_explain_leaves_out_a_rule_that_is_not_in_force():
    def told(edition):
        result = CliRunner().invoke(command, [ENTRY, "--edition", edition])
        assert result.exit_code == 0
        return result.output

    assert RULE not in told("ffg-launch")
    assert "[action-phase.alternate]" in told("ffg-launch")


def test_a_scenario_is_played_again_when_a_rule_that_it_cites_changes_editions():
    book = read_book(book_index()[each][0] for each in (ENTRY, RULE))
    entry, rule = book.by_id[ENTRY], book.by_id[RULE]
    held_in = rule.editions

    def played(editions):
        rule.editions = editions
        return [Replays(book).of(entry, script) for script in entry.scripts]

    cited = played([*held_in, "ffg-launch"])
    assert RULE in str([each.versions for each in cited])
    assert all(map(operator.is_, played([*held_in, "ffg-launch"]), cited))
    assert RULE not in str([each.versions for each in played([])])
