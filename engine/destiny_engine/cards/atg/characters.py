"""Across the Galaxy characters."""

from destiny_engine.dsl import (
    Activated,
    Defeated,
    Do,
    Player,
    Removed,
    after,
    before,
    card,
    lowers_points,
    may_include,
    power_action,
    set_aside_instead,
    special,
    when,
)


@card(
    "AtG 1",
    "Power action: if any character dice of his were removed in an opponent's last turn this "
    "round, discard a card from hand to roll those dice into your pool.",
)
@power_action
def darth_vader(do: Do) -> None:
    removed = [removal.die for removal in do.last_turn(Removed, *do.you.opponents)]
    lost = do.this.dice.where(lambda die: die in removed)
    if lost and do.discard(do.choose(do.hand)):
        do.roll(lost.on_card)


def _rob(do: Do) -> Player | None:
    """Take 1 resource from an opponent, and return them if they are left with none."""
    opponent = do.opponent()
    do.take(1, opponent)
    return None if opponent.resources else opponent


def _pay_everyone(do: Do) -> None:
    for player in do.players:
        do.gain(1, player)


@card(
    "AtG 36",
    "Power action: everyone gains 1 resource. Special: take 1 from an opponent, and gain 1 if "
    "they are left with none.",
    power_action(_pay_everyone),
)
@special
def tobias_beckett(do: Do) -> None:
    if _rob(do):
        do.gain(1)


@card(
    "AtG 37",
    "Special: take 1 resource from an opponent. If they are left with none, deal a character of "
    "theirs 2 damage.",
)
@special
def val(do: Do) -> None:
    if broke := _rob(do):
        do.deal(do.choose(broke.characters), 2)


@card(
    "AtG 73",
    "Each Clone Trooper (LEG 38) costs your team 1 point less. Special: the battlefield becomes "
    "yours, and you use its Claim ability or its power action, used already this round or not.",
    lowers_points(1, lambda do, mate: mate.facts.original == "LEG 38"),
)
@special
def clone_commander_cody(do: Do) -> None:
    do.take_battlefield()
    do.use_claim_or_power_action(do.battlefield)


@card(
    "AtG 75",
    "After you activate it, you may look at your deck's top 4 cards, and reveal one mod there to "
    "take into hand. The rest go under your deck in any order.",
)
@after(Activated, when.you_activate_this)
def rebel_engineer(do: Do, _: Activated) -> None:
    if do.may(do.deck):
        seen = do.look_at(do.deck.first(4))
        mod = do.choose(seen.that("mod"))
        do.reveal(mod)
        do.return_to_hand(mod)
        do.put_on_bottom(do.in_any_order(seen.other_than(mod)))


@card(
    "AtG 89",
    "Power action: play a Yellow vehicle from your hand for 1 less, with Ambush. If it is a "
    "Millennium Falcon, you may activate it.",
)
@power_action
def lando_calrissian(do: Do) -> None:
    play = do.play_one(do.hand.that("yellow", "vehicle"), discount=1, ambush=True, wait=True)
    if play and do.may(play.card.titled("Millennium Falcon")):
        do.activate(play.card)


@card(
    "AtG 90",
    "Up to 5 Yellow villain cards may go in your deck. Special: an opponent either gives you 1 "
    "resource or has 2 damage dealt to each of their characters. If you spot a villain card, the "
    "price is 2 resources instead.",
    may_include("yellow", "villain", up_to=5),
)
@special
def leia_organa(do: Do) -> None:
    opponent, price = do.opponent(), 2 if do.spot("villain") else 1
    if not (do.acting(opponent).may(opponent.resources >= price) and do.take(price, opponent)):
        do.deal(opponent.characters, 2)


@card(
    "AtG 91",
    "If you have a vehicle support, she becomes a mod on it rather than be defeated, and "
    "readies it if it is a Millennium Falcon. As a mod, she leaves play only to be set aside.",
    set_aside_instead(lambda do, _: do.this.type == "upgrade"),
)
@before(Defeated, when.this_card)
def l3_37(do: Do, _: Defeated) -> None:
    vehicle = do.choose(do.spot("vehicle", "support"))
    if vehicle and do.become(do.this, "upgrade", vehicle) and vehicle.titled("Millennium Falcon"):
        do.ready(vehicle)


qira = card(
    "AtG 135",
    "Yellow events may go in your deck, both hero and villain.",
    may_include("yellow", "event"),
)
