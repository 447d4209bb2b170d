"""Reading a deck list, in whichever form it was saved or typed."""

from collections.abc import Iterator
from itertools import chain, islice

from destiny_engine.decks.reading import api, documents, limits, tabletop, typed
from destiny_engine.decks.reading.documents import Node
from destiny_engine.decks.reading.listing import Listing


def read_lists(text: str) -> Iterator[Listing]:
    """Each list in a text, with its problems. There is always at least one."""
    if len(text) > limits.CHARACTERS:
        yield Listing.refused(1, f"The text is longer than {limits.CHARACTERS:,} characters.")
        return
    if documents.is_json(text):
        found: Iterator[Listing] = chain.from_iterable(map(_lists_in, documents.values(text)))
    else:
        found = typed.read(text)
    yield from islice(found, limits.LISTS)
    if extra := next(found, None):
        yield Listing.refused(extra.line, f"The text holds more than {limits.LISTS:,} lists.")


def _lists_in(node: Node | Listing) -> Iterator[Listing]:
    if isinstance(node, Listing):
        yield node
    elif node.items():
        for item in node.items():
            yield from _lists_in(item)
    elif node.get("slots"):
        yield api.read(node)
    elif node.get("ObjectStates") or node.get("ContainedObjects"):
        yield from tabletop.read(node)
    else:
        message = 'This JSON is not a deck list: it has neither "slots" nor "ObjectStates".'
        yield Listing.refused(node.line, message)
