"""Fetching Pyodide, with a stand-in for npm."""

import base64
import hashlib
import io
import sys
import tarfile

import pytest
from click.testing import CliRunner

from destiny_rules.cli import main
from destiny_rules.cli.commands import serve
from destiny_rules.site import output
from destiny_rules.site.playground import runtime


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A small package, whose checksum is the pinned one."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name in (*runtime.FILES, "console.html"):
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(name)
            archive.addfile(member, io.BytesIO(name.encode()))
    digest = hashlib.sha512(packed.getvalue()).digest()
    monkeypatch.setattr(runtime, "SHA512", base64.b64encode(digest).decode())
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    return packed.getvalue()


@pytest.fixture
def npm(tmp_path):
    def install(gives=None):
        saving = f"open({runtime.cached_package().name!r}, 'wb').write({gives!r})"
        program = tmp_path / "npm"
        program.write_text(f"#!{sys.executable}\n{saving if gives else 'exit(repr(404))'}\n")
        program.chmod(0o755)
        return program

    return install


def test_it_is_fetched_once_and_only_the_needed_files_are_taken(package, npm):
    program = npm(package)
    assert runtime.pyodide_files() == {name: name.encode() for name in runtime.FILES}
    program.unlink()
    assert runtime.fetch() == package


def test_a_package_with_another_checksum_is_refused_and_not_kept(package, npm):
    npm(package + b"more")
    with pytest.raises(runtime.NoRuntime, match="pinned SHA-512"):
        runtime.fetch()
    assert list(runtime.cached_package().parent.iterdir()) == []


def test_a_damaged_cache_is_fetched_again(package, npm):
    npm(package)
    runtime.fetch()
    runtime.cached_package().write_bytes(package[:50])
    assert runtime.fetch() == runtime.cached_package().read_bytes() == package


def test_a_failure_of_npm_is_passed_on(package, npm):
    npm()
    with pytest.raises(runtime.NoRuntime, match=r"could not fetch .*\n404"):
        runtime.fetch()


def test_a_cache_that_cannot_be_written_is_named(package, tmp_path):
    (tmp_path / "cache").write_text("a file")
    with pytest.raises(runtime.NoRuntime, match="XDG_CACHE_HOME"):
        runtime.fetch()


@pytest.mark.parametrize(
    ("has_npm", "options", "gets_runtime"),
    [(True, [], True), (True, ["--no-playground"], False), (False, [], False)],
)
def test_serve_adds_the_runtime_if_it_can(
    package, npm, monkeypatch, has_npm, options, gets_runtime
):
    asked = []
    monkeypatch.setattr(
        output, "serve_site", lambda *_, playground, card_text: asked.append(playground)
    )
    monkeypatch.setattr(serve.socket, "create_server", lambda address: io.BytesIO())
    if has_npm:
        npm(package)
    result = CliRunner().invoke(main, ["serve", *options])
    assert (result.exit_code, asked) == (0, [gets_runtime])
    assert ("will lack the engine" in result.output) is not has_npm


@pytest.mark.parametrize("command", ["build", "serve"])
def test_without_npm_a_command_says_what_to_do(package, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, [command, "--playground"])
    assert result.exit_code == 1
    assert "needs npm" in result.output
    assert str(runtime.cached_package()) in result.output
    assert not (tmp_path / "site").exists()
