"""Empire at War neutral events."""

from destiny_engine.dsl import DAMAGE, Dice, Do, Removed, card, fetch, on_play, only_if, printed


def _both_turn_to_damage(do: Do, most: int | None) -> None:
    for player in (do.acting(do.opponent()), do):
        dice = player.my_dice.where(lambda die: do.faces(die, *DAMAGE))
        player.turn(player.choose_dice(dice, 0, most), *DAMAGE)


heat_of_battle = card(
    "EaW 123",
    "An opponent turns as many as two of their dice to damage, and then so do you.",
    on_play(lambda do: _both_turn_to_damage(do, 2)),
)


heat_of_battle_as_printed = printed(
    "EaW 123",
    "An opponent turns as many of their dice as they like to damage, and then so do you.",
    on_play(lambda do: _both_turn_to_damage(do, None)),
)


@card(
    "EaW 128",
    "Everyone activates a character, you first. If all did, whoever rolls the lowest total on "
    "character dice loses those dice.",
)
@on_play
def battle_of_wills(do: Do) -> None:
    rolled: dict[Do, Dice] = {}
    for player in do.in_turn_order:
        if character := player.choose(player.activatable(player.my_characters)):
            rolled[player] = player.activate_for_dice(character).that("character")
    if len(rolled) < len(do.players):
        return
    lowest = min(dice.value for dice in rolled.values())
    for player in [player for player, dice in rolled.items() if dice.value == lowest]:
        player.remove(rolled[player])


@card(
    "EaW 130",
    "If you spot a Blue character, fetch and show a Blue weapon from your deck. Shuffle the deck.",
)
@on_play
def lightsaber_pull(do: Do) -> None:
    if do.spot("blue", "character"):
        fetch(do, "blue", "weapon")
    do.shuffle()


@card("EaW 137", "Exhaust any one support.")
@on_play
def disable(do: Do) -> None:
    do.exhaust(do.choose(do.cards.that("support").ready))


def _lately_removed(do: Do) -> Dice:
    removals = do.last_turn(Removed, *do.you.opponents)
    return Dice().plus(each.die for each in removals if each.pool is do.you).of(do.you)


@card(
    "EaW 147",
    "Needs a die of yours removed in an opponent's last turn of this round. Roll one back in.",
    only_if(_lately_removed),
)
@on_play
def endurance(do: Do) -> None:
    do.roll(do.choose(_lately_removed(do).on_card))
