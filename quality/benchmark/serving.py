"""How long `serve` takes to show its first page, and to show a file that was saved."""

import re
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

_PATIENCE_SECONDS = 900
_ADDED = "Saved while serving"


def serve_times(command: list[str], root: Path, env: dict[str, str]) -> tuple[float, float]:
    """Seconds to the home page, and from saving a file of the rules to its page showing that.

    `root` is a copy of the book that may be edited. Pyodide should have been fetched already.
    """
    file = min((root / "features/rules").glob("6-*/*.feature"))
    place = file.relative_to(root / "features").with_suffix("").parts
    address = "".join(re.sub(r"^\d+-", "", part) + "/" for part in place)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site, started = f"http://127.0.0.1:{port}/", time.perf_counter()
    serve = [*command, "serve", "--port", str(port)]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(serve, cwd=root, env=env, stdout=quiet, stderr=quiet) as server:
        try:
            first = _when_shown(server, site, "</html>") - started
            # An author has the page open before editing its file.
            _when_shown(server, site + address, "</html>")
            text = file.read_text("utf-8").replace("Rule: ", f"Rule: {_ADDED} ", 1)
            saved = time.perf_counter()
            file.write_text(text, "utf-8")
            return first, _when_shown(server, site + address, _ADDED) - saved
        finally:
            server.terminate()


def _when_shown(server: subprocess.Popen[bytes], url: str, text: str) -> float:
    direct, deadline = build_opener(ProxyHandler({})), time.perf_counter() + _PATIENCE_SECONDS
    while server.poll() is None and time.perf_counter() < deadline:
        with suppress(OSError), direct.open(url, timeout=_PATIENCE_SECONDS) as response:
            if text.encode() in response.read():
                return time.perf_counter()
        time.sleep(0.05)
    raise RuntimeError(f"serve did not show '{text}' at {url}")
