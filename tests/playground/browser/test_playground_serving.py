import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from urllib.request import urlopen


def _wait_for(address, wanted):
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        with suppress(OSError), urlopen(address, timeout=10) as response:
            if wanted in response.read():
                return True
        time.sleep(0.2)
    return False


def test_serve_keeps_the_runtime_when_it_builds_again(small_book, tmp_path):
    book = shutil.copytree(small_book, tmp_path / "book")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site = f"http://127.0.0.1:{port}/"
    command = [sys.executable, "-m", "destiny_rules", "serve", "--playground", "--port", str(port)]
    with subprocess.Popen(command, cwd=book, stdout=subprocess.DEVNULL) as serving:
        try:
            assert _wait_for(f"{site}playground/", b"playground-runtime")
            file = book / "features/rules/1-basics/shields.feature"
            file.write_text(file.read_text().replace("is then removed", "is then spent"))
            assert _wait_for(f"{site}rules/basics/shields/", b"is then spent")
            assert _wait_for(f"{site}playground/runtime/destiny.zip", b"destiny_engine")
        finally:
            serving.terminate()
