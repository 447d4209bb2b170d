"""What a preview shows in place of a site that cannot be built."""

import logging
import sys
from collections.abc import Callable
from logging.handlers import BufferingHandler

from markupsafe import Markup
from mkdocs.exceptions import MkDocsException

_FAILURE = Markup("""\
<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="refresh" content="5"><title>The site cannot be built</title>
<h1>The site cannot be built</h1>
<pre style="white-space: pre-wrap; overflow-wrap: anywhere">{}</pre>
<p>Mend that and save the file, and this page will come back.</p></html>
""")
log = logging.getLogger("mkdocs.plugins.destiny-rules")


def failure_text(error: Exception) -> str:
    if isinstance(error, MkDocsException):
        return error.message
    if isinstance(error, RecursionError):
        return "mkdocs.yml or a template refers to itself, or is nested too deep."
    return f"{type(error).__name__}: {error}"


def failure_of(work: Callable[[], object]) -> bytes | None:
    """Does the work. If that fails, it is logged, and this gives a page that says why."""
    told = BufferingHandler(capacity=sys.maxsize)
    told.setLevel(logging.ERROR)
    logging.getLogger("mkdocs").addHandler(told)
    try:
        work()
    except Exception as error:
        log.error(failure_text(error))
        causes = "\n".join(record.getMessage() for record in told.buffer)
        return _FAILURE.format(causes).encode(errors="replace")
    finally:
        logging.getLogger("mkdocs").removeHandler(told)
    return None
