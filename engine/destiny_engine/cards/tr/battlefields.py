"""Transformations battlefields."""

from collections.abc import Callable

from destiny_engine.dsl import Ability, Cards, Do, PhaseBegan, after, card, claim, when


def _mortis(
    touch: Callable[[Do, Cards], object], targets: Callable[[Do], Cards]
) -> tuple[Ability, ...]:
    def touch_all(do: Do, _: PhaseBegan) -> None:
        touch(do, do.characters)
        do.flip(do.this)

    def touch_one(do: Do) -> None:
        touch(do, do.choose_cards(targets(do), 1, 1))
        if do.may():
            do.flip(do.this)

    return after(PhaseBegan, when.upkeep_phase)(touch_all), claim(touch_one)


mortis_day = card(
    "TR 10A",
    "After upkeep begins, every character heals 1 damage, and this flips. Claim: heal any one "
    "character by 1, and you may flip this.",
    *_mortis(lambda do, characters: do.heal(characters, 1), lambda do: do.characters),
)


mortis_night = card(
    "TR 10B",
    "After upkeep begins, every character is dealt 1 damage, and this flips. Claim: deal any one "
    "character 1 damage, and you may flip this.",
    *_mortis(lambda do, characters: do.deal(characters, 1), lambda do: do.open_to(None)),
)
