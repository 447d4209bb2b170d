"""Spirit of Rebellion battlefields."""

from destiny_engine.dsl import DAMAGE, Do, Rolled, cannot, card, claim, remove_one


@card("SoR 151", "Claim: pick a character die, which nobody can roll in the next round.")
@claim
def carbon_freezing_chamber(do: Do) -> None:
    die = do.choose(do.characters.dice.plus(do.dice.that("character")))
    next_round = do.round + 1
    frozen = cannot(Rolled, lambda do, roll: roll.die is die and do.round == next_round)
    do.lasting(frozen, until=lambda _: do.round > next_round)


@card("SoR 152", "Claim: move any upgrade between two characters of one player.")
@claim
def cargo_hold(do: Do) -> None:
    upgrade = do.choose(do.characters.upgrades)
    if upgrade and (host := upgrade.host):
        do.move(upgrade, do.choose(host.controller.characters.other_than(host)))


@card("SoR 153", "Claim: play a support for 1 less, out of your hand or your discard pile.")
@claim
def docking_bay(do: Do) -> None:
    do.play_one(do.playable_hand.plus(do.discard_pile).that("support"), discount=1)


@card("SoR 154", "Claim: remove all the shields on one character.")
@claim
def ewok_village(do: Do) -> None:
    do.remove_shields(do.choose(do.characters))


@card(
    "SoR 155",
    "Claim: draw 2 cards, and put any number of the cards in your hand under your deck, in any "
    "order.",
)
@claim
def mazs_castle(do: Do) -> None:
    do.draw(2)
    do.put_on_bottom(do.choose_some(do.hand, ordered=True))


moisture_farm = card("SoR 156", "Claim: gain 1 resource.", claim(lambda do: do.gain(1)))


@card("SoR 157", "Claim: a character heals 1 damage.")
@claim
def otoh_gunga(do: Do) -> None:
    do.heal(do.choose(do.characters), 1)


@card("SoR 158", "Claim: remove a die of an opponent's that shows ranged damage.")
@claim
def secluded_beach(do: Do) -> None:
    remove_one(do, do.their_dice.showing("ranged"))


@card("SoR 159", "Claim: resolve up to 3 dice of yours that show damage, of the same kind or not.")
@claim
def secret_facility(do: Do) -> None:
    do.resolve_many(lambda: do.my_dice.showing(*DAMAGE), 3)


@card("SoR 160", "Claim: discard 1 card at random from an opponent's hand.")
@claim
def war_torn_streets(do: Do) -> None:
    do.discard_at_random(1, do.opponent())
