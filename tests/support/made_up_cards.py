"""Fixtures that hold whichever real cards the engine has."""

from contextlib import contextmanager

import pytest
import step_caches

from destiny_engine import cards, catalogue
from destiny_engine.decks.seating import Seat
from destiny_engine.editions import newest
from destiny_engine.facts import Facts, Side
from destiny_engine.simulation import lists

NEW = catalogue.CardSet("NEW", "A new set", 40, "https://example.org/card/99")
SIDES = ("1 resource", "1 ranged", "2 melee", "1 shield", "1 focus", "blank")


@pytest.fixture(scope="session")
def with_new_set():
    """A context in which the newest edition has the set NEW, whose cards the catalogue lacks."""

    @contextmanager
    def context():
        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(catalogue.sets(), NEW.code, NEW)
            patch.setitem(vars(newest()), "sets", [*newest().sets, NEW.code])
            step_caches.forget()
            yield
        step_caches.forget()

    return context


@pytest.fixture
def new_set(with_new_set):
    with with_new_set():
        yield


@pytest.fixture(scope="session")
def made_up():
    """The facts of a neutral gray card of the set NEW."""

    def facts(number, type, **fields):
        ref, title = f"{NEW.code} {number}", f"{type.title()} {number}"
        return Facts(ref, title, type, "neutral", "gray", "common", **fields)

    return facts


@pytest.fixture
def plain_pool(made_up, monkeypatch):
    """Random lists are drawn from these cards, each with its text. A test may add to them."""
    character = {"health": 10, "points": (8,), "sides": tuple(map(Side.parse, SIDES))}
    plain = [
        *(made_up(number, "character", **character) for number in range(1, 6)),
        *(made_up(number, "battlefield") for number in range(6, 10)),
        *(made_up(number, "support", cost=1) for number in range(10, 40)),
    ]
    pool = dict.fromkeys(plain, cards.BLANK)
    monkeypatch.setattr(lists, "card_pool", lambda edition: list(pool))
    monkeypatch.setattr(lists, "_texts", lambda edition: pool)
    monkeypatch.setattr(Seat, "facts", lambda _, ref: next(c for c in pool if c.ref == ref))
    # Its cache must neither give real cards nor keep these.
    monkeypatch.setattr(lists, "_of_types", lists._of_types.__wrapped__)
    return pool
