"""Gherkin's silent traps, tags, links, ids and outlines."""

import re

import pytest

from destiny_rules.lint.book import lint
from destiny_steps.drivers.reference import reference_engine
from destiny_steps.verdicts.judge import run

pytestmark = pytest.mark.usefixtures("new_set")

FILES = {
    "same name under two rules": """
        Feature: F
          Rule: A
            Scenario: Same
              Then the game goes on
          Rule: B
            Scenario: same.  <-- at line 3 has this name
              Then the game goes on""",
    "no steps, no check, no name": """
        Feature: F
          Scenario: A  <-- no steps
          Scenario: B  <-- checks nothing
            When Player 1 passes
          Scenario:  <-- no name
            Then the game goes on""",
    "only a background's steps": """
        Feature: F
          Background:
            Then the game goes on
          Scenario: A  <-- no steps""",
    "misspelt keywords": """
        Feature: F
          Scenario: A
            Gvien Player 1 has Rey (AW 38)  <-- Did you mean 'Given'?
            Adn Rey has 1 shield  <-- Did you mean 'And'?
            Thn Rey has 1 shield  <-- Did you mean 'Then'?""",
    "first step with no keyword": """
        Feature: F
          Scenario: A
            Player 1 has Rey (AW 38)  <-- would never run
            Then Rey is ready
          Scenario: B
            Wehn Player 1 passes  <-- would never run
            Then the game goes on""",
    "wrapped step": """
        Feature: F
          Scenario: A
            Given Player 1 has Rey (AW 38)
              plus something more  <-- stays on one line
            Then Rey is ready""",
    "description of a scenario": """
        Feature: F
          Scenario: A
            The table is empty,
            and nobody moves.
            Then the game goes on""",
    "description that opens with a numbered card": """
        Feature: F
          Scenario: A
            Rey (AW 38) starts with nothing.
            Then the game goes on""",
    "misspelt headings": """
        Featrue: F  <-- 'Feature:'
          @prose
          Rlue: A  <-- 'Rule:'
            Senario: B  <-- 'Scenario:'
              Then the game goes on
            Scenario C  <-- 'Scenario:'
              Then the game goes on""",
    "steps with no scenario": """
        Feature: F
          Rule: A
            Given Player 1 has 1 resource  <-- would never run
            Then Player 1 has 1 resource
          Rule: B
            Test: passing
              When Player 1 passes
              Then it is Player 2's turn  <-- would never run
            Scenario: C
              Then the game goes on""",
    "lines that Gherkin takes from a description": """
        Feature: F
          Rule: A
            The
            # of dice matters.  <-- starts with '#'
            Example: two dice.  <-- '**Example:**'
            This is the golden
            Rule: cards win.  <-- '**Rule:**'
            Background: history.  <-- '**Background:**'
            Scenario: a story.  <-- '**Scenario:**'
            So said
            @judge on the forum.  <-- read as tags

            Scenario: B
              Then the game goes on""",
    "prose and comments that are safe": """
        # A comment
        Feature: F
          Rule: A
            When a die is rolled, look at it.
            Then it is in the pool,
            and the golden
            rule: applies.
            Given two dice, pick one.
            Examples: none.
            **Example:** this.
            * a list
            | a | table |

            # A comment
            Scenario: B
              # A comment
              Given it is round 2
              # A comment
              * Player 1 has 1 resource
              Then the game goes on""",
    "tables and blocks of text": """
        Feature: F
          Scenario: A
            Given it is round 2
              | a |  <-- No step takes a table
              | b |
            Then the game goes on
              ```  <-- No step takes a block of text
              words
              ```""",
    "only comments": "# nothing  <-- no 'Feature:' line",
    "no feature": "Scenario: A  <-- must open with\n  Then the game goes on",
    "empty feature": "Feature: F  <-- has no entry",
    "two features": """
        Feature: F
          Scenario: A
            Then the game goes on
        Feature: G  <-- one 'Feature:'
          Scenario: B
            Then the game goes on""",
    "another language": "# language: fr  <-- English\nFonctionnalité: F",
    "tags": """
        Feature: F
          @propsed  <-- Did you mean '@proposed'?
          @since:ffg-17  <-- Did you mean '@since:ffg-1.7'?
          @wip  <-- The tags are
          @id:a/b  <-- may hold only
          Rule: A
            @id:b  <-- goes on a 'Rule:'
            Scenario: B
              Then the game goes on""",
    "no edition": """
        Feature: F
          @since:arh-1.07 @until:ffg-launch
          Scenario: A  <-- leave none
            Then the game goes on
          @until:ffg-launch
          Scenario: B  <-- ffg-launch lacks LEG 38
            Given Player 1 has Clone Trooper (LEG 38)
            Then the game goes on""",
    "links": """
        Feature: F
          See [[nowhere.at-all]].  <-- leads nowhere
          @prose
          Rule: A

            [[shields.must-block]] and [[aw35|Luke]] are fine.
            [[sheilds.must-block]]  <-- Did you mean 'shields.must-block'?
            [[Hunker Down]]  <-- [[AW 164]]
            [[AW 999]]  <-- AW runs from 1 to 174
            [[NEW 37]]  <-- The engine lacks NEW 37
            [[AW 35  <-- not closed
          @prose @proposed
          Rule: B
            [[NEW 37]]""",
    "ids": """
        Feature: F
          @prose @id:sample.a
          Rule: A
          @prose
          @id:sample.a  <-- taken, at sample.feature:2
          Rule: B""",
    "outlines": """
        Feature: F
          Scenario Outline: A  <-- needs 'Examples:'
            Then it is round <n>
          Scenario Outline: B
            Then it is round <rounds>  <-- Did you mean 'round'?
            @house  <-- takes no tags
            Examples:
              | round |
              | 1     |
              | 2     |""",
    "a table as Markdown has it, and a fault in one row": """
        Feature: F
          Scenario Outline: A
            Then it is round <n>  <-- With the row at line 9: Unknown step
            And Player 1 pases  <-- Unknown step
            Examples:
              | n    |
              |------|  <-- row of dashes
              | 1    |
              | last |""",
    "ragged table": """
        Feature: F
          Scenario Outline: A
            Then it is round <n>
            Examples:
              | n |
              | 1 | 2 |  <-- as many cells""",
}


@pytest.mark.parametrize("text", FILES.values(), ids=FILES)
def test_file(expect_faults, lacking_facts, text):
    expect_faults(text)


def test_an_entry_of_the_book_needs_an_id_and_a_scenario(expect_faults):
    text = """
        Feature: F
          Scenario: Loose  <-- goes under a 'Rule:'
            Then the game goes on
          Rule: A  <-- needs an '@id:'  <-- no scenario"""
    expect_faults(text, ("community", "sample.feature"))


def test_each_row_of_an_outline_is_a_scenario_with_its_own_verdict(book_of):
    book = book_of("""
        Feature: F
          Background:
            Given Player 1 has 2 resources
          Scenario Outline: Counting
            Then Player <who> has <n> resources
            Examples:
              | who | n |
              | 1   | 2 |
              | 2   | 2 |""")
    assert lint(book) == []
    told = [
        (each.id, each.scenario.line, run(each.cases[-1], reference_engine).verdict)
        for each in book.entries[0].scripts
    ]
    assert told == [("f/counting-1-2", 8, "passed"), ("f/counting-2-2", 9, "failed-check")]


WHOLE = """\
Feature: Slips
  Some words.

  @id:sample.a
  Rule: First
    Some words.

    Background:
      Given Player 1 has Rey (AW 38)

    Scenario: Looking
      Then Rey is ready

    Scenario: Moving
      Some words.
      When Player 1 passes
      And Player 2 passes
      Then it is round 2

  @id:sample.b
  Rule: Second
    Some words.

    Scenario: Holding
      Given Player 1 holds Dodge (AW 155)
      Then Player 1 holds Dodge
      But Player 2 holds 0 cards

    Scenario: Waiting
      Then the game goes on
"""


def slips():
    """Each keyword with a letter dropped, doubled or swapped, or left out altogether."""
    keywords = r"(?m)^ *(Feature:|Rule:|Background:|Scenario:|Given|When|Then|And|But|@id:)"
    for found in re.finditer(keywords, WHOLE):
        start, end = found.span(1)
        yield WHOLE[:start] + WHOLE[end:]
        for at in range(start, end):
            yield WHOLE[:at] + WHOLE[at + 1 :]
            yield WHOLE[: at + 1] + WHOLE[at:]
            yield WHOLE[:at] + WHOLE[at + 1] + WHOLE[at] + WHOLE[at + 2 :]


def test_no_slip_in_a_keyword_passes_in_silence(book_of):
    def outline(book):
        return [
            (script.id, [(step.line, step.phase) for step in script.scenario.steps])
            for entry in book.entries
            for script in entry.scripts
        ]

    place = ("community", "sample.feature")
    meant = outline(book_of(WHOLE, place))
    books = {text: book_of(text, place) for text in slips()}
    assert [text for text, book in books.items() if outline(book) != meant and not lint(book)] == []
