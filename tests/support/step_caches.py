"""What reading steps remembers, which rests on a catalogue that only tests ever change."""

from destiny_engine import catalogue
from destiny_steps.language import matching, position, titles

CACHES = [
    (module, name)
    for module in (titles, matching, position)
    for name, value in vars(module).items()
    if hasattr(value, "cache_clear") and value.__module__ == module.__name__ and name != "by_title"
] + [(catalogue, "facts")]


def forget():
    for module, name in CACHES:
        getattr(module, name).cache_clear()
