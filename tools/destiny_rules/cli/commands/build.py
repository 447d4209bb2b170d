"""`destiny-rules build`."""

import shutil
from pathlib import Path

import click

from destiny_rules.bad_input import BadInput
from destiny_rules.cli.card_text_option import card_text_option, printed_texts
from destiny_rules.cli.playground_option import playground_option
from destiny_rules.rulebook.paths import book_root


@click.command("build")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="site",
    show_default=True,
    metavar="DIR",
    help="A folder that is new, empty or a previous build.",
)
@click.option("--pages", is_flag=True, help="Write the generated Markdown instead of HTML.")
@playground_option(tried_by_default=False)
@card_text_option
def command(out: Path, pages: bool, playground: bool, card_text: Path | None) -> None:
    """Build the rules site."""
    # `--help` loads every command, and is spared MkDocs and all that the site needs.
    from destiny_rules.site import output  # noqa: PLC0415

    root = book_root()
    if any(out.resolve().is_relative_to(root.resolve() / name) for name in ("docs", "features")):
        raise BadInput(f"{out} is among the rulebook's own files. Choose another folder.")
    if card_text and card_text.resolve().is_relative_to(out.resolve()):
        raise BadInput(f"{card_text} would be published with the site. Move it out of {out}.")
    texts = printed_texts(card_text)
    try:
        if not output.may_replace(out):
            raise BadInput(f"{out} is not an empty folder or a previous build. Choose another.")
        write = output.write_pages if pages else output.build_site
        write(root, out, playground=playground, card_text=texts)
    except OSError as error:
        # `copytree` gathers its errors in a list.
        cause = error.args[0][0][2] if isinstance(error, shutil.Error) else error.strerror or error
        raise BadInput(f"Cannot write to {out}: {cause}") from None
    except output.BuildFailed as failure:
        click.echo(failure, err=True)
        raise SystemExit(1) from None
    click.echo(f"Wrote the pages to {out}" if pages else f"Built the site: {out / 'index.html'}")
