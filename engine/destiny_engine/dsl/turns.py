"""Effects on a player's later turns."""

from math import inf

from destiny_engine.core.do import Do
from destiny_engine.core.events import Acted
from destiny_engine.core.state import Player
from destiny_engine.dsl import when
from destiny_engine.dsl.abilities import after, cannot


def must_pass(do: Do, turns: float = inf) -> None:
    """You can only pass in this many of your later turns this round, by default in all."""
    later = when.NextTurn(do, do.you, turns)
    do.lasting(cannot(Acted, when.by_you, later.is_now), until=later.is_over)


def extra_action_next_turn(do: Do, player: Player) -> None:
    """In their next turn this round, a player gains an extra action once they have taken one."""
    turn = when.NextTurn(do, player)
    first_action = after(Acted, lambda _, act: act.actor is player, turn.is_now)
    do.later(first_action(lambda do, _: do.gain_actions(1, player)), until=turn.is_over)


def is_first_action(do: Do) -> bool:
    """Whether nobody has taken an action yet this round."""
    return not do.history(Acted)


def is_first_turn(do: Do) -> bool:
    """Whether no turn has ended yet this round, be it with an action or a pass."""
    return not do.game.turns
