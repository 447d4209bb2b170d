"""`python -m quality.search.first_result SITE`: how long a first visit waits for a search."""

import os
import shutil
import statistics
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import click
from playwright.sync_api import Browser, sync_playwright

_QUERY = "can+force+throw+remove+a+modifer"
_SLOWDOWN = 4
_VISITS = 7
_WATCH = """new MutationObserver(() => {
  if (document.querySelector(".results a")) window.firstResult ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


@click.command()
@click.argument("site", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(site: Path) -> None:
    """Time a search of the build in SITE, on a phone's screen. Use an otherwise idle machine."""
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    handler = partial(_Quiet, directory=str(site))
    with _Server(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium)
        for page in ("", "rules/"):
            url = f"http://127.0.0.1:{server.server_port}/{page}?q={_QUERY}"
            waits = [_first_result(browser, url) for _ in range(_VISITS)]
            click.echo(
                f"/{page}, CPU slowed {_SLOWDOWN} times: "
                f"median {statistics.median(waits):.2f} s, longest {max(waits):.2f} s"
            )
        server.shutdown()


def _first_result(browser: Browser, url: str) -> float:
    """Seconds from asking for the page, with nothing cached."""
    with browser.new_context(viewport={"width": 360, "height": 740}) as reader:
        page = reader.new_page()
        reader.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
        page.add_init_script(_WATCH)
        page.goto(url)
        return float(page.wait_for_function("window.firstResult", polling=500).json_value()) / 1000


if __name__ == "__main__":
    main()
