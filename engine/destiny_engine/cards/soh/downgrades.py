"""Spark of Hope downgrades."""

from dataclasses import replace

from destiny_engine.dsl import (
    DAMAGE,
    Activated,
    Dealt,
    Defeated,
    Die,
    Do,
    Played,
    Side,
    action,
    action_if,
    after,
    card,
    character_dice,
    discard_this_from_play,
    discarded_if,
    is_first_turn,
    may_gain_one,
    needs_spotted,
    ongoing,
    remove_one,
    stats,
    when,
)

chancellors_edict = card(
    "SoH 6",
    "After it is played, remove all of its character's shields. After that character is defeated, "
    "you may give 2 shields to any character.",
    after(Played, when.this_card)(lambda do, _: do.remove_shields(do.character)),
    after(Defeated, when.attached_character)(
        lambda do, _: do.give_shields(do.may_choose(do.characters), 2)
    ),
)


@card("SoH 7", "Action: exhaust it to remove a character die of its character that shows a blank.")
@action
def hex_curse(do: Do) -> None:
    if do.exhaust(do.this):
        remove_one(do, character_dice(do).showing("blank"))


@card(
    "SoH 8",
    "It is discarded from play if you control no witch. Action: exhaust it to resolve a character "
    "die of its character, as though that die were in your pool.",
    discarded_if(lambda do: not do.my_cards.that("witch")),
)
@action
def possessed(do: Do) -> None:
    if do.exhaust(do.this):
        do.resolve_one(character_dice(do))


@card(
    "SoH 9",
    "Action, only if its character is ready and never in a round's first turn: exhaust this to "
    "deal that character 1 damage, or 2 instead if you spot a witch.",
)
@action_if(lambda do: do.character and do.character.ready and not is_first_turn(do))
def uncontrollable_rage(do: Do) -> None:
    if do.exhaust(do.this):
        do.deal(do.character, 2 if do.spot("witch") else 1)


@card(
    "SoH 24",
    "After its character is defeated, you may take the battlefield and use its Claim ability or "
    "its power action, whether or not that was already used this round.",
)
@after(Defeated, when.attached_character)
def priority_target(do: Do, _: Defeated) -> None:
    if do.may():
        do.take_battlefield()
        do.use_claim_or_power_action(do.battlefield)


def _damage_to_resources(do: Do, die: Die, sides: tuple[Side, ...]) -> tuple[Side, ...]:
    if die.card is not do.host:
        return sides
    return tuple(replace(s, symbol="resource") if s.symbol in DAMAGE else s for s in sides)


refusal = card(
    "SoH 60",
    "On its character's character dice, each ranged, melee or indirect symbol is a resource symbol "
    "instead. After that character is dealt damage, discard this.",
    ongoing(stats.SIDES)(_damage_to_resources),
    after(Dealt, when.attached_character)(lambda do, _: discard_this_from_play(do)),
)


@card(
    "SoH 98",
    "After its character is activated, you may discard this to deal that character 1 damage for "
    "each of its character and upgrade dice that shows damage of any kind.",
)
@after(Activated, when.attached_character)
def ensnare(do: Do, activation: Activated) -> None:
    if do.may(do.this.in_play) and do.discard(do.this):
        do.deal(activation.card, len(activation.card.all_dice.showing(*DAMAGE)))


@card(
    "SoH 99",
    "After its character is activated, you may discard this to remove a character or upgrade die "
    "of that character that shows damage of any kind.",
)
@after(Activated, when.attached_character)
def net_trap(do: Do, event: Activated) -> None:
    die = do.may_choose(event.card.all_dice.showing(*DAMAGE), do.this.in_play)
    if die and do.discard(do.this):
        do.remove(die)


@card(
    "SoH 100",
    "After its character is activated, you may discard this to reroll as many as you like of that "
    "character's character and upgrade dice.",
)
@after(Activated, when.attached_character)
def rolling_logs(do: Do, activation: Activated) -> None:
    if do.may(do.this.in_play) and do.discard(do.this):
        do.reroll(do.choose_dice(activation.card.all_dice.in_pool))


dead_or_alive = card(
    "SoH 138",
    "You must spot a bounty hunter to play it. You may gain 1 resource after its character is "
    "activated, and you may gain 1 after that character is defeated.",
    needs_spotted("bounty hunter"),
    after(Activated, when.attached_character)(may_gain_one),
    after(Defeated, when.attached_character)(may_gain_one),
)
