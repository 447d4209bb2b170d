"""`destiny-rules` without the thousands of cards' pages, which are most of a small book's build."""

from destiny_rules.cli import main
from destiny_rules.site import generate
from destiny_rules.site.pages import card_pages

KEPT = ("card/aw-10/", "card/aw-38/", "card/aw-164/")
"""The playground's browser tests open these."""


def few_card_pages(contents):
    return (page for page in card_pages(contents) if page.path.startswith(KEPT))


if __name__ == "__main__":
    generate.card_pages = few_card_pages
    main()
