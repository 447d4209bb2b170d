"""Covert Missions battlefields."""

from destiny_engine.dsl import (
    BattlefieldTaken,
    Cards,
    Do,
    Piloted,
    after,
    card,
    claim,
    power_action,
    remove_one,
    when,
)


@card(
    "CM 157",
    "Power action: discard a support or upgrade of yours from play, to play a support or upgrade "
    "out of your hand for 1 less. Then draw a card.",
)
@power_action
def abandoned_refinery(do: Do) -> None:
    scrapped = do.discard(do.choose(do.discardable(do.my_cards.any_of("support", "upgrade"))))
    if scrapped and do.play_one(do.playable_hand.any_of("support", "upgrade"), discount=1):
        do.draw()


def _offer_to_pilots_player(do: Do, piloting: Piloted) -> None:
    player = do.acting(piloting.pilot.controller)
    if player.may(do.this.in_play and not player.has_battlefield):
        player.take_battlefield()


colossus = card(
    "CM 158",
    "After a character begins piloting a vehicle, its controller may take control of this. After "
    "you take control of this, you may reroll any die.",
    after(Piloted)(_offer_to_pilots_player),
    after(BattlefieldTaken, when.about_you)(lambda do, _: do.reroll(do.may_choose(do.dice))),
)


@card(
    "CM 159",
    "Claim: discard 1 card off the top of any deck, or 2 instead if you spot a diceless character. "
    "Gain 1 resource if any card so discarded is not an event.",
)
@claim
def pyke_syndicate_mine(do: Do) -> None:
    count = 2 if do.spot("character").diceless else 1
    if Cards(do.discard_top(count, do.player()).items).without("event"):
        do.gain(1)


valley_of_the_dark_lords = card(
    "CM 160",
    "Claim: remove any die that is not a character die.",
    claim(lambda do: remove_one(do, do.dice.without("character"))),
)
