import pytest

from destiny_rules.rulebook.entries import read_book


@pytest.fixture(scope="session")
def book():
    return read_book()
