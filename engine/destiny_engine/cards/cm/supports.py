"""Covert Missions supports."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    Do,
    EnteredPlay,
    EntersWith,
    PhaseBegan,
    Resolved,
    Rolled,
    after,
    card,
    discard_this_from_play,
    docks_with,
    when,
)


@card(
    "CM 34",
    "With a Red character, you may pay 1 to remove a die that rolls damage, and then discard this.",
)
@after(Rolled, lambda do, event: event.die.symbol in DAMAGE)
def viper_probe_droid(do: Do, event: Rolled) -> None:
    paid = event.die.pool and do.spot("red", "character") and do.may_spend(1)
    if paid and do.remove(event.die):
        discard_this_from_play(do)


@card(
    "CM 83",
    "Ambush. When it enters play, you may activate a Spectre of yours. After you resolve its "
    "die, you may give each of its pilots 1 shield.",
    AMBUSH,
    after(EnteredPlay, when.this_card)(
        lambda do, _: do.activate(do.may_choose(do.activatable(do.my_cards.that("spectre"))))
    ),
)
@after(Resolved, when.this_die, when.by_you)
def ghost(do: Do, _: Resolved) -> None:
    if do.may(do.this.pilots):
        do.give_shields(do.this.pilots, 1)


phantom = card(
    "CM 84",
    "Power action: it becomes a mod on your Ghost. Action: it becomes a support again.",
    *docks_with("Ghost"),
)


@card(
    "CM 125",
    "It starts with 2 resources and loses one as each action phase begins. When the last goes, "
    "discard it for 2 actions.",
    EntersWith(2),
)
@after(PhaseBegan, when.action_phase)
def tactical_delay(do: Do, _: PhaseBegan) -> None:
    if do.place(do.this, resources=-1) and not do.this.resources and do.discard(do.this):
        do.gain_actions(2)
