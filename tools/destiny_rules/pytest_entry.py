"""What pytest loads by itself. It does nothing outside a checkout of the rulebook.

pytest looks for conftest.py beside the files that it is given, not in the working folder, so the
checkout's own is not enough for `pytest ../elsewhere/any.feature`.
"""

import pytest

from destiny_rules.home import checkout


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    if checkout():
        early_config.pluginmanager.import_plugin("destiny_rules.pytest_plugin")
