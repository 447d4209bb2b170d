"""`build`: every file of the site, with the work shared among the processors."""

from collections import deque
from functools import partial
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File
from mkdocs.utils import write_file

from destiny_rules.site import packing
from destiny_rules.site.downloads import CASES, Export
from destiny_rules.site.generate import Plan
from destiny_rules.site.playground.bundle import runtime_files
from destiny_rules.site.playground.runtime import NoRuntime
from destiny_rules.site.press.rereading import Rereader
from destiny_rules.site.press.themed import Themed, is_published
from destiny_steps.parallel import FORKS, ahead


def write_site(
    root: Path, config: MkDocsConfig, card_text: dict[str, str], *, playground: bool
) -> None:
    """Into `config.site_dir`. As in a build by MkDocs, what is wrong with a guide is logged."""
    out, plan = (
        Path(config.site_dir),
        Plan(root, card_text, Rereader(root).read(in_parallel=True)[0]),
    )
    if faults := plan.faults():
        raise PluginError("\n".join(["The rulebook has faults.", *map(str, faults)]))
    export = Export(plan.book)
    site = Themed(plan, config, playground=playground)
    written = [file for file in site.files if not file.generated_by]
    paths = plan.paths()
    for path in paths:
        if plan.page(path):
            site.files.get_file_from_path(path)
    # Once here, and not again in each process.
    _ = plan.contents.governing
    # A plan cannot be sent to another process, only inherited by one.
    generating = (ahead if FORKS else map)(partial(_write, site), paths)
    for file in written:
        _copy(site, file)
    for guide in site.guides:
        for target in guide.links_to_anchors or ():
            if target.page:
                site.read(target.page)
        site.check_anchors(guide)
    for name in config.theme.static_templates:
        site.write_template(name)
    try:
        for path, content in runtime_files(plan.book).items() if playground else ():
            write_file(content, str(out / path))
    except NoRuntime as error:
        raise PluginError(str(error)) from None
    deque(generating, maxlen=0)
    packing.pack(out)
    # It is in no pack, and takes longest.
    write_file(export.text().encode(), str(out / CASES))


def _write(site: Themed, path: str) -> None:
    file = site.files.get_file_from_path(path)
    if not file or not is_published(file):
        return
    if file.page:
        site.write(file.page)
        # Thousands of pages need not all be held.
        file.content_bytes, file.page.markdown, file.page.content = b"", None, None
    elif text := site.plan.text(path):
        write_file(text.encode(), file.abs_dest_path)


def _copy(site: Themed, file: File) -> None:
    if not is_published(file):
        return
    if file.page:
        site.write(file.page)
    else:
        file.copy_file()
