"""Uncharted Alliances supports."""

from destiny_engine.dsl import AMBUSH, Do, Played, after, card, up_to_copies, when


@card(
    "UA 14",
    "Ambush. Your deck may hold up to 3. After you play it, you may deal an opponent 1 indirect "
    "damage for each Krykna that you spot, this one included.",
    AMBUSH,
    up_to_copies(3),
)
@after(Played, when.you_play_this)
def krykna(do: Do, _: Played) -> None:
    if do.may():
        do.deal_indirect(len(do.spot().titled(do.this.title)), do.opponent())
