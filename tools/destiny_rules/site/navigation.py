"""The site's outline: folders of topics, and the tabs above them."""

from dataclasses import dataclass, field
from functools import cache
from html import escape

from destiny_engine import catalogue
from destiny_engine.decks.formats import formats
from destiny_rules.rulebook.entries import Book, Entry, Topic
from destiny_rules.site import addresses
from destiny_steps.language.titles import slug

Nav = list["str | dict[str, str | Nav]"]
"""As in mkdocs.yml. Titles are HTML, which is how MkDocs themes take them."""

SECTIONS = {
    "rules": ("Rules", "The core rules, in the order of the Rules Reference."),
    "errata": ("Errata", "Cards that no longer do what is printed on them."),
    "clarifications": ("Card clarifications", "Official rulings on single cards."),
    "faq": ("FAQ", "Official answers on how cards and rules meet."),
    "edge-cases": ("Edge cases", "Corners of the rules, and mistakes that engines have made."),
    "community": ("Community", "Clarifications from players. They are not official."),
    "cards": ("Cards in play", "What each card does, shown by playing it."),
}
RULINGS = ("errata", "clarifications", "faq", "edge-cases", "community")

# Written pages are listed once they exist. One that is not named here joins the last tab.
GUIDES = {
    "Rulings": (addresses.NOT_COVERED,),
    "Decks": ("decks.md",),
    "Engines": (
        "engines.md", "tutorial.md", "differences.md", "protocol.md", "playing.md",
        "compare-engines.md",
        "coverage.md",
    ),
    "Contribute": (
        "contributing.md", "playground.md", "table.md",
        "scenarios.md", "steps.md", "commands.md", "maintaining.md", "card-language.md",
        "architecture.md", "quality.md", "site.md", "search.md", "offline.md",
    ),
}  # fmt: skip


@dataclass(eq=False)
class Folder:
    place: tuple[str, ...]
    part: int = 0
    """Among the core rules, the number by which the Rules Reference knows it."""
    children: list["Folder | Topic"] = field(default_factory=list)

    @property
    def title(self) -> str:
        name = folder_title(self.place)
        return f"{self.part}. {name}" if self.part else name

    @property
    def blurb(self) -> str:
        return SECTIONS[self.place[0]][1] if len(self.place) == 1 else ""

    @property
    def address(self) -> str:
        return addresses.of_place(self.place)

    @property
    def folders(self) -> list["Folder"]:
        return [child for child in self.children if isinstance(child, Folder)]

    @property
    def topics(self) -> list[Topic]:
        return [child for child in self.children if isinstance(child, Topic)]

    @property
    def entries(self) -> list[Entry]:
        return [entry for child in self.children for entry in child.entries]


def folder_title(place: tuple[str, ...]) -> str:
    if len(place) == 1:
        return SECTIONS[place[0]][0]
    return _inner_title(place[-1])


@cache
def _inner_title(folder: str) -> str:
    sets = {
        slug(name): each.name
        for each in catalogue.sets().values()
        for name in (each.code, each.name)
    }
    return sets.get(folder) or folder.replace("-", " ").capitalize()


def folders_of(book: Book) -> dict[tuple[str, ...], Folder]:
    folders: dict[tuple[str, ...], Folder] = {("rules",): Folder(("rules",))}
    for topic in book.topics:
        place = addresses.place(topic)
        for depth in range(1, len(place)):
            if place[:depth] not in folders:
                folders[place[:depth]] = Folder(place[:depth], _part(topic) if depth == 2 else 0)
                if depth > 1:
                    folders[place[: depth - 1]].children.append(folders[place[:depth]])
        folders[place[:-1]].children.append(topic)
    return folders


def _part(topic: Topic) -> int:
    number = topic.place[1].partition("-")[0]
    return int(number) if topic.section == "rules" and number.isdecimal() else 0


def guides(written: set[str], generated: set[str]) -> dict[str, list[str]]:
    """The pages of each tab of guides."""
    tabs = {
        tab: [page for page in pages if page in written | generated]
        for tab, pages in GUIDES.items()
    }
    named = {page for pages in GUIDES.values() for page in pages}
    list(tabs.values())[-1].extend(sorted(written - named))
    return tabs


def outline(folders: dict[tuple[str, ...], Folder], guide_tabs: dict[str, list[str]]) -> Nav:
    def sections(*names: str) -> Nav:
        return [_item(folders[name,]) for name in names if (name,) in folders]

    deck_pages = [addresses.DECK_CHECK, *guide_tabs.get("Decks", ())]
    format_pages = [f"{addresses.of_format(name)}index.md" for name in formats()]
    tabs: Nav = [
        {"Home": "index.md"},
        *sections("rules"),
        {"Rulings": ["rulings/index.md", *sections(*RULINGS), *guide_tabs.get("Rulings", ())]},
        {"Cards": ["card/index.md", *sections("cards")]},
        {"Decks": [*deck_pages, "formats/index.md", *format_pages]},
        {"Editions": "editions/index.md"},
        {"Glossary": "glossary/index.md"},
        {"A\N{EN DASH}Z": "a-z/index.md"},
    ]
    own = (tab for tab in guide_tabs if tab not in ("Rulings", "Decks"))
    return tabs + [{tab: list(guide_tabs[tab])} for tab in own]


def _item(node: Folder | Topic) -> dict[str, str | Nav]:
    if isinstance(node, Topic):
        return {escape(node.feature.name): f"{addresses.of_topic(node)}index.md"}
    return {escape(node.title): [f"{node.address}index.md", *map(_item, node.children)]}
