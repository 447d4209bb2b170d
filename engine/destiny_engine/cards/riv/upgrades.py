"""Rivals upgrades."""

from destiny_engine.dsl import REDEPLOY, Do, action, card, deal_two_unblockable, only_on, special

crafted_lightsaber = card(
    "RIV 6",
    "It can be played only on a character that is exhausted.",
    only_on(where=lambda do, host: host.exhausted),
)


verpine_sniper_rifle = card(
    "RIV 10", "Special: deal any character 2 unblockable damage.", special(deal_two_unblockable)
)


@card(
    "RIV 15",
    "Action: exhaust it to reroll as many as you like of its character's character dice and "
    "upgrade dice.",
)
@action
def supply_pack(do: Do) -> None:
    if do.exhaust(do.this) and do.character:
        do.reroll(do.choose_dice(do.character.all_dice.in_pool))


@card(
    "RIV 16",
    "Special: deal any character 2 damage. Then, instead of removing this die, you may reroll it.",
)
@special
def t_21_repeating_blaster(do: Do) -> None:
    if do.deal_to_one(2) and do.may():
        do.reroll_instead()


vibrosword = card("RIV 17", "Redeploy.", REDEPLOY)
