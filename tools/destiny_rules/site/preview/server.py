"""MkDocs' server with its live reload, answering from a draft and not from a finished build."""

import posixpath
import tempfile
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from threading import Event, Thread
from typing import Any
from urllib.parse import quote, urlsplit
from wsgiref.types import StartResponse, WSGIEnvironment

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer

from destiny_rules.site.press.failures import failure_of, log
from destiny_rules.site.preview.draft import Draft
from destiny_rules.site.preview.helper import Helper

_POLLING_SECONDS = 0.2


def preview(root: Path, config: MkDocsConfig, options: dict[str, Any]) -> None:
    """Serve until interrupted. `config` is mkdocs.yml with `options` laid over it."""

    def settings() -> MkDocsConfig:
        now = load_config(config.config_file_path, site_dir=scratch, **options)
        now.site_url = server.url
        return now

    with tempfile.TemporaryDirectory() as scratch, closing(Helper(root)) as helper:
        server = _Server(Draft(root, settings, helper), config)
        for path in (config.docs_dir, config.config_file_path, root / "features", *config.watch):
            server.watch(str(path))
        try:
            server.run()
        except KeyboardInterrupt:
            log.info("Shutting down...")
        finally:
            server.shutdown()


class _Server(LiveReloadServer):
    request_queue_size = 64

    def __init__(self, draft: Draft, config: MkDocsConfig) -> None:
        host, port = config.dev_addr
        mount = urlsplit(config.site_url or "/").path
        super().__init__(self._reread, str(host), port, ".", mount, _POLLING_SECONDS)
        self._draft, self._is_saved = draft, Event()
        self._failure: bytes | None = None
        """The page that every address has while nothing can be built."""

    def run(self) -> None:
        self.server_bind()
        self.server_activate()
        self._draft.read_ahead()
        # Before the last look at the files, so that no save is missed.
        self.observer.start()
        self._draft.reread()
        self._is_saved.set()
        Thread(target=self._keep_checking, daemon=True).start()
        self.serve_thread.start()
        log.info(f"Serving on {self.url}")
        self._build_loop()  # type: ignore[no-untyped-call]

    def _reread(self) -> None:
        self._failure = failure_of(self._draft.reread)
        self._is_saved.set()

    def _keep_checking(self) -> None:
        while self._is_saved.wait():
            self._is_saved.clear()
            failure_of(self._check)

    def _check(self) -> None:
        try:
            self._draft.check(self._reload)
        except Exception:
            if not self._shutdown:
                raise

    def _reload(self) -> None:
        with self._epoch_cond:
            self._visible_epoch += 1
            self._epoch_cond.notify_all()

    def _serve_request(
        self, environ: WSGIEnvironment, start_response: StartResponse
    ) -> Iterable[bytes] | None:
        def respond(status: str, content: bytes, name: str = ".html") -> list[bytes]:
            if name.endswith(".html"):
                content = self._inject_js_into_html(content, epoch)  # type: ignore[no-untyped-call]
            kind = "text/html" if name == ".html" else self._guess_type(name)  # type: ignore[no-untyped-call]
            start_response(status, [("Content-Type", kind), ("Content-Length", str(len(content)))])
            return [content]

        epoch = self._visible_epoch
        address = environ["PATH_INFO"].encode("latin-1").decode("utf-8", "ignore")
        if address.startswith("/livereload/") or not f"{address}/".startswith(self.mount_path):
            is_theirs = address.startswith("/livereload/") or address == "/"
            return super()._serve_request(environ, start_response) if is_theirs else None
        path = address[len(self.mount_path) :] + "index.html" * address.endswith("/")
        path = posixpath.normpath(f"/{path}").lstrip("/")
        answers: list[tuple[str, bytes, str]] = []
        if failure := self._failure or failure_of(lambda: answers.append(self._answer(path))):
            return respond("500 Internal Server Error", failure)
        if answers[0][0].startswith("302"):
            start_response(answers[0][0], [("Location", f"{quote(address)}/")])
            return []
        return respond(*answers[0])

    def _answer(self, path: str) -> tuple[str, bytes, str]:
        """A status, a content and the name of its file."""
        if (content := self._draft.content(path)) is not None:
            return "200 OK", content, path
        if self._draft.has(posixpath.join(path, "index.html")):
            return "302 Found", b"", path
        return "404 Not Found", self._draft.content("404.html") or b"404 Not Found", "404.html"
