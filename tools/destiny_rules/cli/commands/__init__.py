"""The subcommands. Each module defines one, as `command`."""
