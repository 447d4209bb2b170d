"""Empire at War battlefields."""

from destiny_engine.dsl import Do, Played, card, claim, sets, stats


@card("EaW 157", "Claim: move 1 damage onto it from a character, or all its damage to a character.")
@claim
def main_plaza(do: Do) -> None:
    if do.either("move damage here", "move damage away"):
        do.move_damage(1, do.choose(do.characters.where(lambda each: each.damage)), do.this)
    else:
        do.move_damage(do.this.damage, do.this, do.choose(do.characters))


def _controllers_dear_card(do: Do, play: Played) -> bool:
    return do.has_battlefield and play.player is do.you and play.cost >= 3


port_district = card(
    "EaW 159",
    "Its controller's cards have Ambush when played for 3 or more.",
    sets(stats.AMBUSH, True, _controllers_dear_card),
)
