"""Every verb reports a waived event as done, and a cancelled one as not."""

import pytest
from tables import add, rolled, small_game

from destiny_engine import dsl
from destiny_engine.protocol.state import state

VERBS = {
    dsl.Exhausted: lambda do: do.exhaust(do.this),
    dsl.Drawn: lambda do: do.draw(1),
    dsl.Discarded: lambda do: do.discard_top(1),
    dsl.Rolled: lambda do: do.reroll(do.my_dice),
    dsl.Removed: lambda do: do.remove(do.my_dice),
    dsl.Turned: lambda do: do.turn(do.my_dice),
    dsl.Defeated: lambda do: do.defeat(do.this),
    dsl.Dealt: lambda do: do.deal(do.this, 2),
    dsl.Healed: lambda do: do.heal(do.this, 2),
    dsl.ShieldsGained: lambda do: do.give_shields(do.this, 2),
    dsl.ShieldsRemoved: lambda do: do.remove_shields(do.this, 1),
    dsl.TokensChanged: lambda do: do.place(do.this, resources=2),
    dsl.Gained: lambda do: do.gain(2),
    dsl.Spent: lambda do: do.spend(2),
}


@pytest.mark.parametrize(("stop", "is_done"), [(dsl.Event.waive, True), (dsl.Event.cancel, False)])
@pytest.mark.parametrize("kind", VERBS)
def test_the_report(kind, stop, is_done):
    game = small_game()
    do = dsl.Do.of_card(game.players[0].characters[0])
    do.this.damage, do.this.shields, do.you.resources = 3, 1, 2
    add(game, "AW 157", "deck")
    rolled(game, "AW 2", "2 ranged")
    do.lasting(dsl.before(kind)(lambda _, event: stop(event)))
    before = state(game)
    done = VERBS[kind](do)
    assert (bool(done), done.amount) == (is_done, 0)
    assert state(game) == before
