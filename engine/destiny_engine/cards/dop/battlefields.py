"""Display of Power battlefields."""

from destiny_engine.dsl import (
    Activated,
    Do,
    Requirement,
    after,
    card,
    claim,
    power_action,
    refers_to,
    turn_one,
    when,
    works_from,
)


@card(
    "DoP 91",
    "Power action: play a card from your hand to reroll as many dice as its printed cost. Give a "
    "character 1 shield.",
)
@power_action
def jedi_temple(do: Do) -> None:
    if play := do.play_one(do.playable_hand):
        do.reroll(do.choose_dice(do.dice, play.base_cost, play.base_cost))
    do.give_shields(do.choose(do.characters), 1)


@card(
    "DoP 99",
    "After you activate a character, you may hand the battlefield to an opponent to deal them 1 "
    "indirect damage.",
)
@after(Activated, when.you_activate("character"))
def hangar_bay(do: Do, _: Activated) -> None:
    if do.may(do.has_battlefield) and do.take_battlefield(opponent := do.opponent()):
        do.deal_indirect(1, opponent)


@card(
    "DoP 107",
    "Power action: reveal a card in your hand to turn a die of an opponent's to a value that "
    "equals that card's cost.",
)
@power_action
def daiyu_city(do: Do) -> None:
    if (shown := do.choose(do.hand)) and do.reveal(shown):
        turn_one(do, do.their_dice, value=shown.cost)


@card(
    "DoP 116",
    "It must be brought with a die of Jawa Scavenger (RIV 4). Claim: roll that set-aside die into "
    "your pool and resolve it. If you cannot, remove it to take 1 of an opponent's resources.",
    works_from(
        Requirement("kit", lambda do: do.spare_dice("RIV 4"), "a Jawa Scavenger die"), "set-aside"
    ),
    refers_to("RIV 4"),
)
@claim
def jawa_trade_route(do: Do) -> None:
    for die in do.roll_spare("RIV 4").items:
        if not do.resolve(die) and do.remove(die):
            do.take(1, do.opponent())
