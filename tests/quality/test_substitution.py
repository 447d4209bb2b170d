import subprocess
import sys

PROGRAM = """
from quality.mutation.planted import CORE
from quality.substitution import engine_with

package, server = CORE / "__init__.py", (CORE.parent / "protocol/server.py").resolve()
engine = engine_with({
    package: package.read_text("utf-8") + "\\nhello = lambda: 'Changed'",
    server: server.read_text("utf-8") + "\\nfrom destiny_engine.core import hello",
})
print(engine({"type": "hello", "protocol": 1}))
"""


def test_a_module_and_a_package_give_way_though_they_were_imported(repository):
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM], cwd=repository, capture_output=True, text=True
    )
    assert done.stdout == "Changed\n", done.stderr
