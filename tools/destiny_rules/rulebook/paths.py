"""Where the rulebook's files are."""

from pathlib import Path


def book_root() -> Path:
    """The folder with mkdocs.yml, docs/ and features/.

    That is the checkout around the working folder, or else the copy that came with this package.
    """
    package = Path(__file__).resolve().parents[1]
    here = Path.cwd()
    for folder in (here, *here.parents, package / "book", *package.parents):
        if is_book_root(folder):
            return folder
    raise FileNotFoundError("destiny-rules is installed without its rulebook")


def is_book_root(folder: Path) -> bool:
    return (folder / "mkdocs.yml").is_file() and (folder / "features" / "rules").is_dir()


def checkout() -> Path | None:
    """The copy of the repository that the working folder is in, where new files belong."""
    root = book_root()
    return root if Path.cwd().is_relative_to(root) else None
