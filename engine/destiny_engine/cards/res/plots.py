"""Resurgence plots."""

from destiny_engine.dsl import Do, PhaseBegan, SetupEnded, after, card, refers_to, team_has, when


def _raise_the_outpost(do: Do, _: SetupEnded) -> None:
    if outpost := do.you.aside.printed_as("RES 23").first(1):
        do.put_into_play(outpost, controller=do.opponent())


@card(
    "RES 78",
    "Needs a partisan on the team. After setup, an opponent gets your set-aside Aldhani Outpost. "
    "After upkeep begins, if you have the battlefield and no opponent has an Aldhani Outpost, set "
    "this aside to gain 4 resources.",
    team_has("a partisan", "partisan"),
    refers_to("RES 23"),
    after(SetupEnded)(_raise_the_outpost),
)
@after(PhaseBegan, when.upkeep_phase)
def aldhani_heist(do: Do, _: PhaseBegan) -> None:
    unguarded = do.has_battlefield and not do.their_cards.titled("Aldhani Outpost")
    if unguarded and do.set_aside(do.this):
        do.gain(4)
