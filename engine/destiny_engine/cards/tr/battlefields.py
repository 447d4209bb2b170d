"""Transformations battlefields."""

from collections.abc import Callable

from destiny_engine.dsl import Ability, Cards, Do, PhaseBegan, after, card, claim, when


def _mortis(touch: Callable[[Do, Cards], object]) -> tuple[Ability, ...]:
    def touch_all(do: Do, _: PhaseBegan) -> None:
        touch(do, do.characters)
        do.flip(do.this)

    def touch_one(do: Do) -> None:
        touch(do, do.choose_cards(do.characters, 1, 1))
        if do.may():
            do.flip(do.this)

    return after(PhaseBegan, when.upkeep_phase)(touch_all), claim(touch_one)


mortis_day = card(
    "TR 10A",
    "Upkeep heals every character by 1 and flips it. "
    "Claim: heal a character by 1; you may flip it.",
    *_mortis(lambda do, characters: do.heal(characters, 1)),
)


mortis_night = card(
    "TR 10B",
    "Upkeep deals every character 1 and flips it. Claim: deal a character 1; you may flip it.",
    *_mortis(lambda do, characters: do.deal(characters, 1)),
)
