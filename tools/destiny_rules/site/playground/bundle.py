"""The runtime's files for the site: Pyodide, and one archive of the Python that it runs."""

import io
import json
import zipfile
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from destiny_engine import data
from destiny_rules.rulebook.entries import Book
from destiny_rules.rulebook.in_force import LIMITS, edition_limits
from destiny_rules.rulebook.index import OUTLINE
from destiny_rules.site.playground import runtime

FOLDER = "playground/runtime/"
RUNTIME_PATHS = [FOLDER + name for name in (*runtime.FILES, "destiny.zip")]
"""What a browser needs to run the engine."""

_PACKAGES = (
    "destiny_engine",
    "destiny_steps",
    "destiny_rules",
    "charset_normalizer",
    "gherkin",
    "spellchecker",
    "typing_extensions",
)
_LIBRARIES = ("charset-normalizer", "gherkin-official", "pyspellchecker", "typing-extensions")
_LEFT_OUT = (
    "destiny_rules/site/",
    "destiny_rules/cli/",
    "destiny_engine/simulation/",
    "destiny_steps/conformance/smoke/",
    "destiny_rules/running/diagnoses.py",
)
_NOTICE = f"""\
Apart from destiny.zip, these files are Pyodide {runtime.VERSION}, unchanged, under the Mozilla
Public License 2.0. They include CPython, under the Python Software Foundation License.
Source and licences: https://github.com/pyodide/pyodide

destiny.zip holds this project's code and the libraries that it needs, with their licences.
"""


def runtime_files(book: Book) -> dict[str, bytes]:
    """By path on the site. Raises `NoRuntime`."""
    files = runtime.pyodide_files() | {"destiny.zip": archive(book), "NOTICE.txt": _NOTICE.encode()}
    return {FOLDER + name: content for name, content in files.items()}


def archive(book: Book) -> bytes:
    members = dict([*_code(), *_data(), *_licences(), *_outline(book)])
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as zipped:
        for name, content in sorted(members.items()):
            # With no dates, the same book gives the same bytes.
            zipped.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _code() -> Iterator[tuple[str, bytes]]:
    for package in _PACKAGES:
        spec = find_spec(package)
        assert spec and spec.origin, f"{package} is a dependency"
        origin = Path(spec.origin)
        if spec.submodule_search_locations is None:
            yield origin.name, origin.read_bytes()
            continue
        for path in [*origin.parent.rglob("*.py"), *origin.parent.rglob("*.json")]:
            name = path.relative_to(origin.parent.parent).as_posix()
            if not name.startswith(_LEFT_OUT):
                yield name, path.read_bytes()


def _data() -> Iterator[tuple[str, bytes]]:
    """As JSON, which the engine reads in place of YAML."""
    for path in data.FOLDER.rglob("*.yaml"):
        name = path.relative_to(data.FOLDER).as_posix().removesuffix(".yaml")
        contents = data.read(name, lambda rows: rows)
        yield f"destiny_engine/data/{name}.json", json.dumps(contents).encode()


def _licences() -> Iterator[tuple[str, bytes]]:
    for library in _LIBRARIES:
        for file in metadata.files(library) or ():
            if file.name.startswith("LICENSE"):
                yield f"licences/{library}.txt", file.read_binary()


def _outline(book: Book) -> Iterator[tuple[str, bytes]]:
    """A book of ids and their editions, where `book_root` looks: enough to check and to cite."""
    yield "destiny_rules/book/mkdocs.yml", b""
    yield "destiny_rules/book/features/rules/", b""
    ids = {
        "/".join(topic.place): [(entry.id, entry.rule.line) for entry in topic.entries]
        for topic in book.topics
        if topic.place
    }
    yield f"destiny_rules/book/features/{OUTLINE}", json.dumps(ids).encode()
    yield f"destiny_rules/book/features/{LIMITS}", json.dumps(edition_limits(book.entries)).encode()
