"""For card files written against release 0.1.0. New ones import `destiny_engine.dsl`."""

from destiny_engine.dsl.dice import *  # noqa: F403
from destiny_engine.dsl.phrases import *  # noqa: F403
