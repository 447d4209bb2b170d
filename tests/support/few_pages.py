"""`destiny-rules` without the thousands of cards' pages, which are most of a small book's build."""

from destiny_rules.cli import main
from destiny_rules.site import generate

if __name__ == "__main__":
    generate.card_pages = lambda contents: ()
    main()
