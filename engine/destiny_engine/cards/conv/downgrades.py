"""Convergence downgrades."""

from destiny_engine.dsl import (
    Activated,
    Defeated,
    Do,
    Resolved,
    Silence,
    action_for,
    adds,
    after,
    cannot,
    card,
    controls_host,
    is_host,
    only_on,
    sets,
    stats,
    when,
)


@card(
    "CONV 5",
    "Its host loses every ability but its specials. Action for the host's player: exhaust the "
    "host to discard this.",
    Silence(lambda do: [do.host] if do.host else []),
)
@action_for(controls_host)
def mind_extraction(do: Do) -> None:
    if do.exhaust(do.host):
        do.discard(do.this)


@card("CONV 39", "After its host is defeated, you may draw 3 cards.")
@after(Defeated, when.attached_character)
def death_mark(do: Do, _: Defeated) -> None:
    if do.may():
        do.draw(3)


@card(
    "CONV 40",
    "After its character is defeated, you may play a weapon or equipment for free, out of your "
    "hand or discard pile.",
)
@after(Defeated, when.attached_character)
def enticing_reward(do: Do, _: Defeated) -> None:
    gear = do.playable_hand.plus(do.discard_pile).any_of("equipment", "weapon")
    do.play_one(gear, optional=True, free=True)


target_acquired = card(
    "CONV 76",
    "Only for a damaged character. Its host's player must assign indirect damage to the host, as "
    "far as they can.",
    only_on(where=lambda do, host: host.damage),
    sets(stats.ASSIGNING_ORDER, -1, is_host),
)


@card("CONV 105", "After its host is activated, 3 random cards in that player's hand are revealed.")
@after(Activated, when.attached_character)
def secrets_laid_bare(do: Do, event: Activated) -> None:
    do.reveal(do.at_random(event.card.controller.hand, 3))


def _too_much_for_the_injured(do: Do, way: Resolved) -> bool:
    def own_dice(each: Resolved) -> int:
        return sum(die.card is do.host for die in each.dice)

    modified = way.die.card is do.host and bool(way.modifiers)
    earlier = sum(map(own_dice, do.history(Resolved, "turn")))
    return modified or own_dice(way) > max(0, 1 - earlier)


hampered = card(
    "CONV 121",
    "Only one of its host's character dice can be resolved in a turn, and none can be modified.",
    cannot(Resolved, _too_much_for_the_injured),
)


@card("CONV 143", "After its host is defeated, you may gain 2 resources.")
@after(Defeated, when.attached_character)
def wanted(do: Do, _: Defeated) -> None:
    if do.may():
        do.gain(2)


@card("CONV 160", "After its character is activated, deal that character 1 damage.")
@after(Activated, when.attached_character)
def shock_collar(do: Do, _: Activated) -> None:
    do.deal(do.character, 1)


wounded = card("CONV 161", "Its host has 1 less health.", adds(stats.HEALTH, -1, is_host))
