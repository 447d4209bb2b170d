import subprocess
import sys

import pytest


@pytest.fixture
def run_pytest(tmp_path):
    def run(*arguments, cwd=tmp_path):
        command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments]
        return subprocess.run(command, cwd=cwd, capture_output=True, text=True)

    return run
