"""`destiny-rules` without the thousands of cards' pages, which are most of a small book's build."""

from contextlib import contextmanager
from unittest import mock

from destiny_rules.cli import main
from destiny_rules.site import generate

KEPT = {
    "aw",
    "new",
    "new-1",
    "ex-99",
    *(f"aw-{n}" for n in (2, 10, 35, 38, 47, 127, 128, 129, 164)),
}
"""Tests open these."""
_card_pages = generate.card_pages


@contextmanager
def few_cards():
    def kept(contents):
        return (page for page in _card_pages(contents) if page.path.split("/")[1] in KEPT)

    with mock.patch.object(generate, "card_pages", kept):
        yield


if __name__ == "__main__":
    with few_cards():
        main()
