"""Empire at War supports."""

from destiny_engine.dsl import Acted, Do, action, after, cannot, card, printed, special, when


@card("EaW 42", "Special: remove any die whose value is at most 2.")
@special
def chopper(do: Do) -> None:
    do.remove(do.choose(do.dice.other_than(do.die).where(lambda die: die.value <= 2)))


@card("EaW 85", "Action: exhaust it, and an opponent gives up 1 resource or a die, as they like.")
@action
def hutt_ties(do: Do) -> None:
    if do.exhaust(do.this):
        opponent = do.acting(do.opponent())
        if opponent.either("lose a resource", "remove a die"):
            opponent.lose(1)
        else:
            opponent.remove(opponent.choose(opponent.my_dice))


def _bar_from_next_turn(do: Do, acted: Acted) -> None:
    opponent = do.opponent()
    turn = when.NextTurn(do, opponent)

    def same_action(_: Do, other: Acted) -> bool:
        return other.actor is opponent and type(other.move) is type(acted.move)

    do.lasting(cannot(Acted, same_action, turn.is_now), until=turn.is_over)


@card("EaW 115", "After your action, you may set it aside to deny an opponent that action a turn.")
@after(Acted, when.by_you)
def running_interference(do: Do, acted: Acted) -> None:
    if do.may(do.this.in_play) and do.set_aside(do.this):
        _bar_from_next_turn(do, acted)


@printed("EaW 115", "After your action, you may exhaust it to deny an opponent that action a turn.")
@after(Acted, when.by_you)
def running_interference_as_printed(do: Do, acted: Acted) -> None:
    if do.may_exhaust():
        _bar_from_next_turn(do, acted)
