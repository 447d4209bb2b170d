"""The rulebook as a whole: entries, linter, site, reports and command line."""
