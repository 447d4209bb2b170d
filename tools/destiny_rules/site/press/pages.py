"""Pages as MkDocs takes them."""

import re
from collections.abc import Callable, Iterator

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from destiny_rules.site.navigation import Nav

_ID = re.compile(r'<[^<>]* id="([^"]*)"')
_PLAIN_TITLE = re.compile(r"# ([A-Za-z][A-Za-z0-9 ,-]*[a-z])\n")


class HtmlPage(Page):
    """A generated page, which is HTML already. Markdown would take seconds to find that out."""

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = (self.markdown or "").strip()
        self.present_anchor_ids = set(_ID.findall(self.content))


class Guide(Page):
    """A written page, whose title other pages can list before it has been read."""

    def __init__(self, file: File, config: MkDocsConfig, read: Callable[[Page], None]) -> None:
        super().__init__(None, file, config)
        self._read = read

    @property
    def title(self) -> str | None:  # type: ignore[override]
        if self.markdown is None:
            if plain := _PLAIN_TITLE.match(self.file.content_string):
                return plain[1]
            self._read(self)
        title: str | None = super().title
        return title


def titles_in(nav: Nav) -> Iterator[tuple[str, str]]:
    """By path. MkDocs leaves the title of a page that a plugin has made as it is."""
    for item in nav:
        for title, target in item.items() if isinstance(item, dict) else ():
            yield from [(target, title)] if isinstance(target, str) else titles_in(target)
