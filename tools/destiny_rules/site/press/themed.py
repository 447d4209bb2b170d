"""The steps of a MkDocs build, taken for one file at a time."""

from collections.abc import Iterable
from html import escape
from pathlib import PurePosixPath

from mkdocs.commands import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files, InclusionLevel, get_files, set_exclusions
from mkdocs.structure.nav import get_navigation
from mkdocs.structure.pages import Page

from destiny_rules.site.downloads import CASES
from destiny_rules.site.generate import Plan
from destiny_rules.site.pages import COMPILED_TEMPLATES
from destiny_rules.site.press.pages import Guide, HtmlPage, titles_in


def is_generated(path: str) -> PluginError:
    return PluginError(f"docs/{path}:1: This page is generated. Rename the file.")


def is_published(file: File) -> bool:
    return file.inclusion is not InclusionLevel.EXCLUDED


class _PlannedFiles(Files):
    """A generated file joins the written ones when it is first looked up, still empty."""

    def __init__(self, written: Iterable[File], plan: Plan, config: MkDocsConfig) -> None:
        super().__init__(written)
        self._plan, self._config, self._titles = plan, config, dict(titles_in(plan.nav))

    def get_file_from_path(self, path: str) -> File | None:
        file = self.src_uris.get(path) or super().get_file_from_path(path)
        if file or not (path in self._plan or path == CASES):
            return file
        file = File(path, None, self._config.site_dir, self._config.use_directory_urls)
        file.generated_by, file.content_bytes = __package__, b""
        self.append(file)
        set_exclusions([file], self._config)
        if page := self._plan.page(path):
            HtmlPage(self._titles.get(path) or escape(page.title), file, self._config)
        return file


class Themed:
    """A plan with the files of docs/ and the theme."""

    def __init__(self, plan: Plan, config: MkDocsConfig, *, playground: bool) -> None:
        self.plan, self.config = plan, config
        config.extra.update(plan.extra, faults=[], playground=playground)
        config.nav = plan.nav
        self._theme = config.theme.get_env()
        self._theme.bytecode_cache = COMPILED_TEMPLATES
        written = get_files(config)
        written.add_files_from_theme(self._theme, config)
        set_exclusions(written, config)
        self.files = _PlannedFiles(written, plan, config)
        for file in written:
            if file.src_uri in plan or file.src_uri == CASES:
                raise is_generated(file.src_uri)
            if file.src_uri in plan.guides:
                file.content_string = plan.guides[file.src_uri]
        self.guides = [Guide(file, config, self.read) for file in written.documentation_pages()]
        self._nav = get_navigation(self.files, config)

    def file_at(self, path: str) -> File | None:
        """The one that is published under this path."""
        place = PurePosixPath(path)
        sources = [path, f"{place.parent}.md", f"{path.removesuffix('.html')}.md"]
        sources.append(str(place.parent / "README.md"))
        found = filter(None, map(self.files.get_file_from_path, sources))
        return next((f for f in found if f.dest_uri == path and is_published(f)), None)

    def read(self, page: Page) -> None:
        """Give it its content, unless it has that. A link that leads nowhere is logged."""
        if page.content is None:
            if page.file.generated_by and not page.file.content_bytes:
                page.file.content_string = self.plan.text(page.file.src_uri)
            build._populate_page(page, self.config, self.files)

    def write(self, page: Page) -> None:
        self.read(page)
        build._build_page(page, self.config, [], self._nav, self._theme)

    def write_template(self, name: str) -> None:
        """One of the theme's `static_templates`, such as 404.html."""
        build._build_theme_template(name, self._theme, self.files, self.config, self._nav)

    def check_anchors(self, guide: Page) -> None:
        """Log each that a page lacks. Pages that have not been read are passed over."""
        guide.validate_anchor_links(
            files=self.files, log_level=self.config.validation.links.anchors
        )
