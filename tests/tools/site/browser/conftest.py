import json

import pytest
from browsing import SCREENS, watched_tab, web_server


@pytest.fixture
def server(published):
    with web_server(published) as server:
        yield server


@pytest.fixture(params=SCREENS)
def screen(request):
    return request.param


@pytest.fixture
def page(browser, screen, server, site, sample_site):
    """A tab on the real book, with the sample beside it at ../sample/."""
    with watched_tab(browser, server, screen) as page:
        yield page


@pytest.fixture(scope="session")
def entry_url(site):
    return {row["id"]: row["url"] for row in json.loads((site / "entries.json").read_text("utf-8"))}
