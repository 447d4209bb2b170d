"""Spark of Hope plots."""

from destiny_engine.dsl import (
    Activated,
    Allowance,
    Do,
    HandDrawn,
    action,
    after,
    before,
    card,
    each_character,
    grants_trait,
    refers_to,
    remove_one,
    rules_out,
    sets,
    stats,
    when,
)


@card(
    "SoH 15",
    "Every opponent's characters gain the Jedi subtype. Before you draw your starting hand, "
    "shuffle into your deck up to 4 copies of Execute Order 66 (SoH 27) that you set aside.",
    grants_trait("jedi", lambda do, card: card.is_character and do.you.opposes(card.controller)),
    refers_to("SoH 27"),
)
@before(HandDrawn, when.about_you)
def order_66(do: Do, _: HandDrawn) -> None:
    if copies := do.choose_cards(do.you.aside.printed_as("SoH 27"), 0, 4):
        do.shuffle_in(copies)


@card(
    "SoH 111",
    "After you activate a character, you may exhaust this and either spot both R2-D2 and C-3PO or "
    "spend 1 resource, to trigger once more an ability that the character has for after you "
    "activate it. A keyword is not such an ability.",
)
@after(Activated, when.you_activate("character"))
def fateful_companions(do: Do, activation: Activated) -> None:
    character = activation.card
    written = do.after_abilities(character, Activated, when.you_activate_this)
    abilities = [each for each in written if each.when(do.of_card(character), activation)]
    together = do.spot().titled("R2-D2") and do.spot().titled("C-3PO")
    if do.may_exhaust(character.in_play and abilities and (together or do.can_spend(1))):
        paid = together if do.either("spot R2-D2 and C-3PO", "spend 1 resource") else do.spend(1)
        if paid:
            do.trigger(character, abilities, activation)


temporary_truce = card(
    "SoH 119",
    "The only characters that your team can include are Kylo Ren and Rey, hero or villain. Your "
    "deck can include both hero and villain cards, but cannot include a Gray card.",
    each_character("Kylo Ren or Rey", lambda each: each.titled("Kylo Ren", "Rey")),
    sets(stats.MIXES, True, lambda do, each: not do.you.opposes(each.controller)),
    Allowance(("affiliation",), lambda do, each: True),
    rules_out("deck", "a deck with no Gray card", lambda do: do.deck.that("gray")),
)


@card(
    "SoH 149",
    "Action: exhaust this and remove a bounty hunter die of yours, to deal any character 1 "
    "unblockable damage. With 3 or more bounties on it, that character is dealt 2 instead.",
)
@action
def any_means_necessary(do: Do) -> None:
    paid = do.exhaust(do.this) and remove_one(do, do.my_dice.that("bounty hunter"))
    if paid and (target := do.choose_to_damage()):
        do.deal(target, 2 if len(target.attachments.that("bounty")) >= 3 else 1, unblockable=True)
