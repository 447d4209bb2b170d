"""Serves the Python engine named as `module:object`, in a process that can be timed out."""

import os
import pkgutil
import sys

from destiny_engine.protocol.lines import serve


def main(name: str) -> None:
    # Whatever the engine prints goes to standard error, clear of the protocol.
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    try:
        found = pkgutil.resolve_name(name)
        engine = found() if isinstance(found, type) else found
    except Exception as error:
        sys.exit(f"Cannot load {name}: {type(error).__name__}: {error}")
    if not callable(engine):
        sys.exit(f"{name} cannot be called with a request.")
    serve(engine, sys.stdin.buffer, replies)


if __name__ == "__main__":
    main(sys.argv[1])
