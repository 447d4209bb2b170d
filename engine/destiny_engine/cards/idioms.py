"""For card files written against release 0.1.0. New ones import `destiny_engine.dsl`."""

from destiny_engine.dsl.idioms import *  # noqa: F403
