"""Two-Player Game upgrades."""

from destiny_engine.dsl import (
    REDEPLOY,
    Activated,
    Do,
    Played,
    after,
    card,
    grants_keyword,
    is_host,
    is_on,
    only_on,
    special,
    when,
)

captain_phasmas_blaster = card(
    "TPG 4",
    "It has Redeploy while Captain Phasma carries it.",
    grants_keyword("redeploy", lambda do, other: other is do.this and is_on(do, "Captain Phasma")),
)


praetorian_guard = card("TPG 5", "Its bearer has Guardian.", grants_keyword("guardian", is_host))


@card("TPG 6", "Special: draw 1 card. This die is rerolled instead of leaving your pool.")
@special
def dark_counsel(do: Do) -> None:
    do.draw()
    do.reroll_instead()


@card(
    "TPG 7",
    "After you play it on Kylo Ren, deal any one character 1 damage. Special: deal any one "
    "character 2 damage, or 3 instead if it has at least 1 shield.",
    after(Played, when.you_play_this, lambda do, _: is_on(do, "Kylo Ren"))(
        lambda do, _: do.deal_to_one(1)
    ),
)
@special
def crossguard_lightsaber(do: Do) -> None:
    if target := do.choose_to_damage():
        do.deal(target, 3 if target.shields else 2)


@card(
    "TPG 8",
    "Blue character only. Special: remove one die, in any pool, that shows ranged. Then deal any "
    "one character 1 damage.",
    only_on("blue"),
)
@special
def force_stasis(do: Do) -> None:
    if do.remove(do.choose(do.dice.showing("ranged"))):
        do.deal_to_one(1)


@card("TPG 9", "After you activate its bearer, you may take 1 shield off any one character.")
@after(Activated, when.you_activate_attached)
def jedi_rival(do: Do, _: Activated) -> None:
    do.remove_shields(do.may_choose(do.characters.where(lambda each: each.shields)), 1)


@card(
    "TPG 28",
    "Special: give its bearer 1 shield. You may give 1 shield to one other character, on any team.",
)
@special
def teamwork(do: Do) -> None:
    do.give_shields(do.character, 1)
    do.give_shields(do.may_choose(do.characters.other_than(do.character)), 1)


@card(
    "TPG 29", "Special: deal any one character 2 damage, or 3 instead if its bearer is Poe Dameron."
)
@special
def poe_damerons_blaster(do: Do) -> None:
    do.deal_to_one(3 if is_on(do, "Poe Dameron") else 2)


@card(
    "TPG 30",
    "Redeploy. After you play it, give its bearer 1 shield, or 2 instead if its bearer is Rey.",
    REDEPLOY,
)
@after(Played, when.you_play_this)
def reys_lightsaber(do: Do, _: Played) -> None:
    do.give_shields(do.character, 2 if is_on(do, "Rey") else 1)


@card(
    "TPG 31",
    "Special: move 1 damage from its bearer to one opposing character that has no shields.",
)
@special
def inner_strength(do: Do) -> None:
    unshielded = do.their_characters.where(lambda each: not each.shields)
    do.move_damage(1, do.character, do.choose(unshielded))
