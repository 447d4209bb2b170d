"""`build` and `serve`, as a user runs them."""

import json
import socket
import subprocess
import sys
from pathlib import Path

import few_pages
import pytest

from destiny_rules.site.output import may_replace

PROGRAM = str(Path(sys.executable).with_name("destiny-rules"))
KEYWORDS = "features/rules/1-basics/02-keywords.feature"
CARDS = [{"code": "01035", "text": "<b>Hum</b> - Sing *twice*.\n&lt;u&gt;Bow."}, {"code": "99001"}]
MKDOCS_SERVE = f"""\
import sys
sys.path.append({str(Path(few_pages.__file__).parent)!r})
from few_pages import few_cards
from mkdocs.__main__ import cli
if __name__ == "__main__":
    with few_cards():
        cli(["serve", "--dev-addr", "127.0.0.1:" + sys.argv[-1]])
"""
SHOWN = "<blockquote>Hum - Sing *twice*.\n&lt;u&gt;Bow.</blockquote>"


def run(folder: Path, *command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)


@pytest.fixture
def ours(cli, sample, few_cards, monkeypatch):
    """Runs a command in the sample, in this process, which has the engine loaded already."""
    monkeypatch.chdir(sample)
    return cli


def test_written_pages_build_without_the_plugin_and_a_build_replaces_them(sample, ours):
    (sample / "cards.json").write_text(json.dumps(CARDS))
    build = ("build", "--out", "out", "--card-text", "cards.json")
    written = ours(*build, "--pages")
    assert written.exit_code == 0
    assert "Card text: 1 matched, 1 passed over" in written.stdout
    assert "cards.json:1: No card here has the code '99001'." in written.stderr
    assert (sample / "out/docs/rules/basics/blocking/index.md").is_file()
    plain = run(sample / "out", sys.executable, "-m", "mkdocs", "build", "--strict")
    assert plain.returncode == 0, plain.stderr
    assert SHOWN in (sample / "out/site/card/aw-35/index.html").read_text()
    without_plugin = published(sample / "out/site")

    assert ours(*build).exit_code == 0
    assert not (sample / "out/docs").exists()
    assert SHOWN in (sample / "out/card/aw-35/index.html").read_text()
    assert published(sample / "out") == without_plugin


def test_mkdocs_builds_the_same_site_and_is_left_to_when_there_is_a_hook(sample, ours):
    def version():
        assert ours("build").exit_code == 0
        return json.loads((sample / "site/packs/version.json").read_bytes())["version"]

    alone = version()
    (sample / "hook.py").write_text("def on_post_build(config):\n    open('hooked', 'w').close()\n")
    with (sample / "mkdocs.yml").open("a") as settings:
        settings.write("hooks: [hook.py]\n")
    assert version() == alone
    assert (sample / "hooked").exists()


def published(site: Path) -> list[str]:
    """A page and the export. Markdown spaces a page in its own way, so the versions may differ."""
    version = json.loads((site / "packs/manifest.json").read_bytes())["version"]
    page = (site / "rules/basics/blocking/index.html").read_text()
    assert f"assets/site@{version}/core.js" in page
    return [page.replace(version, ""), (site / "downloads/cases-1.json").read_text()]


@pytest.mark.parametrize("command", ["build", "serve"])
def test_bad_card_text_is_told_before_anything_is_built(sample, command, ours):
    (sample / "cards.json").write_text('[\n{"code": "01035", "text": 7}]')
    port = ["--port", str(free_port())] * (command == "serve")
    result = ours(command, *port, "--no-playground", "--card-text", "cards.json")
    assert result.exit_code == 2
    assert result.stderr.startswith("Error: cards.json:2: ")
    assert not (sample / "site").exists()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def test_a_build_will_not_publish_the_card_text(ours):
    result = ours("build", "--card-text", "site/cards.json")
    assert result.exit_code == 2
    assert "would be published" in result.stderr


@pytest.mark.parametrize("out", ["mine", "mine/notes.txt", "mine/notes.txt/site", ".", "docs/new"])
def test_build_leaves_other_folders_alone(sample, out, ours):
    (sample / "mine").mkdir()
    (sample / "mine/notes.txt").write_text("mine")
    result = ours("build", "--out", out)
    assert result.exit_code == 2
    assert "Traceback" not in result.stderr
    assert (sample / "mine/notes.txt").read_text() == "mine"


def test_a_build_is_known_by_its_marker(sample_site, sample):
    assert may_replace(sample_site)
    assert not may_replace(sample / "docs")


def test_a_broken_link_in_an_entry_fails_the_build(sample):
    feature = sample / KEYWORDS
    feature.write_text(feature.read_text().replace("It was dropped.", "See [[no.such-entry]]."))
    built = run(sample, PROGRAM, "build")
    assert built.returncode == 1
    assert f"{KEYWORDS}:12: " in built.stderr
    theirs = run(sample, sys.executable, "-m", "mkdocs", "build", "--strict")
    assert theirs.returncode == 1
    assert f"{KEYWORDS}:12: " in theirs.stderr


def test_a_broken_link_in_a_guide_fails_the_build_and_spares_the_last_one(
    sample, sample_site, ours
):
    out = sample / "out"
    out.mkdir()
    kept = ["built-by-destiny-rules.txt", "entries.json"]
    for name in kept:
        (out / name).write_bytes((sample_site / name).read_bytes())
    (sample / "docs/engines.md").write_text("# Engines\n\nSee [this](missing.md).\n")
    result = ours("build", "--out", "out")
    assert result.exit_code == 1
    assert "docs/engines.md:3: " in result.stderr
    assert sorted(path.name for path in out.iterdir()) == kept


def test_serve_outlives_any_file_that_is_saved_wrong(sample, serving, capfd):
    def shows(name, content, text):
        (sample / name).write_bytes(content)
        return comes_to_hold("scenarios/", text)

    settings = (sample / "mkdocs.yml").read_bytes()
    with serving(sample, "--no-playground") as comes_to_hold:
        assert comes_to_hold("scenarios/", "Writing scenarios")
        (sample / "docs/slang.yaml").write_text("\nloop: &a [*a]\n")
        assert shows("docs/scenarios.md", "# Padmé".encode("cp1252"), "Padmé")
        assert comes_to_hold("scenarios/", "docs/slang.yaml:2: ")
        assert shows("mkdocs.yml", settings + b"nav: &a [*a]", "Expected nav item")
        assert shows("mkdocs.yml", settings, "Padmé")
    assert "Traceback" not in "".join(capfd.readouterr())


def test_serve_refuses_a_port_in_use(ours):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = ours("serve", "--port", str(taken.getsockname()[1]))
    assert result.exit_code == 2
    assert "--port" in result.stderr


def test_serve_shows_an_edit_and_outlives_a_fault(sample, serving):
    (sample / "cards.json").write_text(json.dumps(CARDS))
    with serving(sample, "--no-playground", "--card-text", "cards.json") as comes_to_hold:
        assert comes_to_hold("rules/basics/keywords/", "It was dropped.")
        feature = sample / KEYWORDS
        feature.write_text(feature.read_text().replace("It was dropped.", "See [[no.such-entry]]."))
        assert comes_to_hold("rules/basics/keywords/", f"{KEYWORDS}:12: ")
        assert comes_to_hold("card/aw-35/", SHOWN)
        assert comes_to_hold("packs/version.json", '"draft"')
        assert comes_to_hold("rules/basics", "livereload(")
        assert comes_to_hold("no/such/page/", "There is no such page")
        assert comes_to_hold("../mkdocs.yml", "There is no such page")


def test_mkdocs_serves_too_and_outlives_a_fault(sample, serving):
    (sample / "serve.py").write_text(MKDOCS_SERVE)
    settings = (sample / "mkdocs.yml").read_bytes()
    with serving(sample, program=["serve.py"]) as comes_to_hold:
        assert comes_to_hold("rules/basics/keywords/", "It was dropped.")
        (sample / "mkdocs.yml").write_bytes(settings + b"nav: &a [*a]")
        assert comes_to_hold("rules/basics/keywords/", "Expected nav item")
