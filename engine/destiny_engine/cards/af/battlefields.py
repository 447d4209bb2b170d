"""Awaiting Fate battlefields."""

from destiny_engine.dsl import DAMAGE, Do, Player, card, claim, power_action, remove_one, turn_one


@card(
    "AF 89",
    "Power action: turn a character die of an opponent's to any side. Then choose a character die "
    "of yours and, if it can be done, turn it to that same symbol and value.",
)
@power_action
def astral_henge(do: Do) -> None:
    if die := turn_one(do, do.their_dice.that("character")):
        do.turn(do.choose(do.my_dice.that("character")), die.symbol, value=die.value)


@card(
    "AF 96",
    "Claim: remove a die of yours to choose an opponent. Then discard a card at random from their "
    "hand. If their hand is empty, deal a character 1 damage.",
)
@claim
def remnant_headquarters(do: Do) -> None:
    if remove_one(do, do.my_dice):
        opponent = do.opponent()
        do.discard_at_random(1, opponent)
        if not opponent.hand:
            do.deal_to_one(1)


@card(
    "AF 104",
    "Power action: remove a character die of yours to heal its character by 1, or by 2 instead if "
    "the die showed damage.",
)
@power_action
def boba_fetts_bacta_chamber(do: Do) -> None:
    for die in remove_one(do, do.my_dice.that("character")).items:
        do.heal(die.character, 2 if die.side.symbol in DAMAGE else 1)


@card("AF 114", "Power action: ready or exhaust an upgrade, whether yours or an opponent's.")
@power_action
def great_forge(do: Do) -> None:
    if do.either("ready an upgrade", "exhaust an upgrade"):
        do.ready(do.choose(do.cards.that("upgrade").exhausted))
    else:
        do.exhaust(do.choose(do.cards.that("upgrade").ready))


def _scout(do: Do, player: Player) -> None:
    top = player.deck.first(1)
    if do.reveal(top) and do.may():
        do.put_on_bottom(top)


@card(
    "AF 115",
    "Power action: reveal an opponent's top card, which you may put on the bottom of their deck. "
    "You may reveal your own top card, and if you do, you may put it on the bottom of your deck.",
)
@power_action
def outlands(do: Do) -> None:
    _scout(do, do.opponent())
    if do.may(do.deck):
        _scout(do, do.you)
