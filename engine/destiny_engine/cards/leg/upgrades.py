"""Legacies upgrades."""

from functools import partial

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    NOT_A_MODIFIER,
    REDEPLOY,
    Activated,
    Card,
    Defeated,
    Do,
    Played,
    Removed,
    Resolved,
    Taken,
    XValue,
    action,
    activate_in_order,
    after,
    before,
    card,
    character_dice,
    die_costs_less,
    grants_keyword,
    is_attached_character,
    needs_spotted,
    only_on,
    other_dice,
    pick_this_die,
    power_action,
    printed,
    redeploys_on,
    remove_one,
    remove_this_die,
    roll_die_of,
    special,
    turn_one,
    when,
)


@card("LEG 6", "After you activate attached character, you may look at any deck's top card.")
@after(Activated, when.you_activate_attached)
def crystal_ball(do: Do, _: Activated) -> None:
    if player := do.may_choose(do.players):
        do.look_at(player.deck.first(1))


@card(
    "LEG 7",
    "Blue character only. Special: pick any support or upgrade in play, and spend as many "
    "resources as it costs to discard it.",
    only_on("blue"),
)
@special
def force_rend(do: Do) -> None:
    options = do.discardable(do.cards.any_of("support", "upgrade"))
    target = do.choose(options.where(lambda each: do.can_spend(each.cost)))
    if target and do.spend(target.cost):
        do.discard(target)


def _roll_in_against_the_shieldless(do: Do, price: int) -> None:
    exposed = any(not player.characters.shielded for player in do.you.opponents)
    if exposed and do.spend(price):
        roll_die_of(do, do.this)


mauls_lightsaber = card(
    "LEG 8",
    "Blue character only. Power action: if none of an opponent's characters has a shield, spend 1"
    " resource to roll in its die.",
    only_on("blue"),
    power_action(partial(_roll_in_against_the_shieldless, price=1)),
)


mauls_lightsaber_as_printed = printed(
    "LEG 8",
    "Blue character only. Power action: if none of an opponent's characters has a shield, roll in"
    " its die.",
    only_on("blue"),
    power_action(partial(_roll_in_against_the_shieldless, price=0)),
)


@card("LEG 15", "After its die is resolved, it is discarded from play unless you spend 1 resource.")
@after(Resolved, when.this_die).each_die
def fragmentation_grenade(do: Do, _: Resolved) -> None:
    if do.this.in_play and not do.may_spend(1):
        do.discard(do.this)


@card(
    "LEG 16",
    "Unique Red character only. Power action: either use the battlefield's Claim ability, or "
    "switch the battlefield for an unused one that any player brought.",
    only_on("unique", "red"),
)
@power_action
def grand_moff(do: Do) -> None:
    if do.either("use the Claim ability", "switch the battlefield"):
        do.use_claim_ability(do.battlefield)
    else:
        do.switch_battlefield(do.choose(do.spare_battlefields))


kallus_bo_rifle = card("LEG 17", "Ambush.", AMBUSH)


@card(
    "LEG 26",
    "Special: deal any character 1 damage, or 2 instead if it already has 3 or more damage.",
)
@special
def hunter_instinct(do: Do) -> None:
    if target := do.choose_to_damage():
        do.deal(target, 2 if target.damage >= 3 else 1)


@card(
    "LEG 27",
    "Yellow character only. Special: deal any character 2 damage. You may also spend 1 resource "
    "to deal 2 damage to the same character or another.",
    only_on("yellow"),
)
@special
def wrist_rockets(do: Do) -> None:
    do.deal_to_one(2)
    if do.may_spend(1):
        do.deal_to_one(2)


force_meditation = card(
    "LEG 36",
    "You must spot a Blue character to play it. Special: discard any one deck's top 2 cards.",
    needs_spotted("blue", "character"),
    special(lambda do: do.discard_top(2, do.player())),
)


@card(
    "LEG 37",
    "Blue character only. Special: give attached character 1 shield, and deal any character 1 "
    "unblockable damage for each shield that attached character now has.",
    only_on("blue"),
)
@special
def obi_wan_kenobis_lightsaber(do: Do) -> None:
    if bearer := do.character:
        do.give_shields(bearer, 1)
        do.deal_to_one(bearer.shields, unblockable=True)


@card(
    "LEG 44", "Special: deal any character 2 damage, or 3 instead if you control the battlefield."
)
@special
def camouflaged_rifle(do: Do) -> None:
    do.deal_to_one(3 if do.has_battlefield else 2)


@card(
    "LEG 45",
    "Unique Red character only. Power action: remove a die of an opponent's whose symbol also "
    "shows on a die of yours.",
    only_on("unique", "red"),
)
@power_action
def rebellion_leader(do: Do) -> None:
    remove_one(do, do.their_dice.showing(*do.my_dice.symbols))


@card(
    "LEG 53",
    "Yellow character only. Special: remove any die that shows damage, and gain as many resources "
    "as the resource cost that it showed, whatever its value.",
    only_on("yellow"),
)
@special
def roguish_charm(do: Do) -> None:
    if die := do.choose(other_dice(do, do.dice).showing(*DAMAGE)):
        cost = die.side.cost
        do.remove(die)
        do.gain(cost)


@card(
    "LEG 54",
    "Action: spend 1 resource to resolve its die that shows a modifier, as if there were no plus.",
)
@action
def zeb_orrelios_bo_rifle(do: Do) -> None:
    if do.spend(1):
        do.assuming(NOT_A_MODIFIER).resolve(pick_this_die(do, do.this_dice.modifiers))


@card(
    "LEG 56",
    "You must spot a Blue character to play it. Special: turn a die of yours to any side. You may "
    "also reveal a Blue card in your hand, to turn a die of an opponent's to any side.",
    needs_spotted("blue", "character"),
)
@special
def force_focus(do: Do) -> None:
    turn_one(do, other_dice(do, do.my_dice))
    if do.reveal(do.may_choose(do.hand.that("blue"))):
        turn_one(do, other_dice(do, do.their_dice))


@card(
    "LEG 57",
    "Blue character only. Special: deal 3 damage to any character, 2 to a second one and 1 to a "
    "third, in that order. The three must differ, and may be yours.",
    only_on("blue"),
)
@special
def force_wave(do: Do) -> None:
    targets: list[Card | None] = []
    for amount in (3, 2, 1):
        targets.append(do.choose_to_damage(do.cards.other_than(*targets)))
        do.deal(targets[-1], amount)


heirloom_lightsaber = card(
    "LEG 58", "It has Redeploy while attached to a Blue character.", redeploys_on("blue")
)


@card(
    "LEG 59",
    "Action: remove its die to activate any number of characters and supports of yours, in any "
    "order.",
)
@action
def hush_98_comlink(do: Do) -> None:
    if remove_this_die(do):
        activate_in_order(do, do.my_cards)


e_11_blaster = card("LEG 63", "Redeploy.", REDEPLOY)


@card(
    "LEG 64",
    "Action: resolve its die and one character die of attached character, in either order.",
)
@action
def speeder_bike(do: Do) -> None:
    rider = do.choose(character_dice(do))
    pair = do.this_dice.first(1).plus([rider] if rider else [])
    do.resolve_many(lambda: pair, least=2)


@card("LEG 67", "Special: gain 1 resource, and you may make every player, you too, draw a card.")
@special
def bartering(do: Do) -> None:
    do.gain(1)
    if do.may():
        for player in do.in_turn_order:
            player.draw()


gang_up = card(
    "LEG 68",
    "Its X is how many Yellow characters you have in play.",
    XValue(lambda do: len(do.my_characters.that("yellow"))),
)


vibrocutlass = card(
    "LEG 69",
    "Redeploy. While it is on a Yellow character, its die's resource costs are 1 less.",
    REDEPLOY,
    die_costs_less(
        lambda do: 1 if do.character and do.character.has("yellow") else 0, resources_only=True
    ),
)


@card(
    "LEG 71",
    "Redeploy. Special: deal any character 2 damage, or 3 instead to a villain.",
    REDEPLOY,
)
@special
def canto_bight_pistol(do: Do) -> None:
    if target := do.choose_to_damage():
        do.deal(target, 3 if target.has("villain") else 2)


@card("LEG 72", "Ambush. After you play it, you may take 1 shield off any character.", AMBUSH)
@after(Played, when.you_play_this)
def hidden_blaster(do: Do, _: Played) -> None:
    do.remove_shields(do.may_choose(do.characters.shielded), 1)


@card(
    "LEG 74",
    "After its die makes a character take damage, you may spend 1 resource to remove a character "
    "die of that character.",
)
@after(Taken, when.from_this_die, lambda do, damage: damage.card.is_character)
def stun_baton(do: Do, damage: Taken) -> None:
    if damage.card.dice.in_pool and do.may_spend(1):
        remove_one(do, damage.card.dice)


@card(
    "LEG 123",
    "Before attached character is defeated, you may discard this to give 2 shields to every other "
    "character of yours.",
)
@before(Defeated, when.attached_character)
def diplomatic_protection(do: Do, defeat: Defeated) -> None:
    if do.may(do.this.in_play) and do.discard(do.this):
        do.give_shields(do.my_characters.other_than(defeat.card), 2)


@card(
    "LEG 135",
    "After a card effect of an opponent's removes a character die of attached character, you may "
    "exhaust this to roll that die back into your pool.",
)
@after(Removed, when.card_effect, when.opponents_effect, when.attached_characters_die)
def resilient(do: Do, event: Removed) -> None:
    if do.may_exhaust():
        do.roll(event.die)


bodyguard = card(
    "LEG 166",
    "Non-unique character only. Attached character has Guardian.",
    only_on("non-unique"),
    grants_keyword("guardian", is_attached_character),
)


@card(
    "LEG 167",
    "After you activate attached character, you may reroll any number of the dice of weapons on "
    "that character.",
)
@after(Activated, when.you_activate_attached)
def quickdraw_holster(do: Do, activation: Activated) -> None:
    weapon_dice = activation.card.all_dice.that("weapon").in_pool
    if do.may(leads_to=weapon_dice):
        do.reroll(do.choose_dice(weapon_dice))
