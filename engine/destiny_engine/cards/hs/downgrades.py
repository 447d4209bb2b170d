"""High Stakes downgrades."""

from destiny_engine.dsl import (
    Defeated,
    Do,
    PhaseBegan,
    adds,
    after,
    card,
    needs_spotted,
    only_if,
    stats,
    when,
)


@card(
    "HS 4",
    "Play only if you spot an Inquisitor. Damage dealt to attached character is 1 higher. After "
    "the upkeep phase begins, that character's owner may discard this to deal 5 damage to an "
    "Inquisitor of an opponent of theirs.",
    needs_spotted("inquisitor"),
    adds(stats.DAMAGE_DEALT, 1, when.attached_character),
)
@after(PhaseBegan, when.upkeep_phase)
def no_second_chances(do: Do, _: PhaseBegan) -> None:
    if do.character and do.this.in_play:
        hunted = do.acting(do.character.owner)
        hunters = hunted.their_characters.that("inquisitor")
        if hunted.may(leads_to=hunters or None) and hunted.discard(do.this):
            hunted.deal_to_one(5, hunters)


@card(
    "HS 28",
    "Play only if you have a defeated unique character. After attached character is defeated, you "
    "may ready any bounty hunter.",
    only_if(lambda do: do.you.defeated.that("unique")),
)
@after(Defeated, when.attached_character)
def now_its_personal(do: Do, _: Defeated) -> None:
    do.ready(do.may_choose(do.cards.that("bounty hunter").exhausted))
