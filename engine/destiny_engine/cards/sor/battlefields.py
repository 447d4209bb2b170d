"""Spirit of Rebellion battlefields."""

from destiny_engine.dsl import Do, Rolled, cannot, card, claim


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


@card("SoR 153", "Claim: play a support for 1 less, from hand or discard pile.")
@claim
def docking_bay(do: Do) -> None:
    do.play_one(do.hand.plus(do.discard_pile).that("support"), discount=1)
