"""`destiny-rules` without the thousands of cards' pages, which are most of a small book's build."""

from destiny_rules.cli import main
from destiny_rules.site import generate

_pages = generate.pages


def few_pages(*arguments):
    every = _pages(*arguments)
    return (page for page in every if not page.path.startswith("card/") or page.title == "Cards")


if __name__ == "__main__":
    generate.pages = few_pages
    main()
