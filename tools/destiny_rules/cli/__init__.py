"""The `destiny-rules` command."""

from destiny_rules.cli.group import main

__all__ = ["main"]
