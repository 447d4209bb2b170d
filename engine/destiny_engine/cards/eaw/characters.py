"""Empire at War characters."""

from destiny_engine.dsl import (
    GUARDIAN,
    LASTS_THE_ROUND,
    AboutToAct,
    Activated,
    Card,
    Defeated,
    Do,
    action,
    after,
    before,
    card,
    power_action,
    printed,
    refers_to,
    remove_this_die,
    special,
    when,
)


def _refit(do: Do) -> None:
    if do.spend(2):
        do.ready(do.choose(do.cards.that("vehicle").exhausted))


ciena_ree = card("EaW 1", "Power action: pay 2 resources to ready a vehicle.", power_action(_refit))


ciena_ree_as_printed = printed(
    "EaW 1", "Action: pay 2 resources to ready a vehicle.", action(_refit)
)


@card("EaW 2", "Special: play a Red event from hand, for 1 less per character of yours in play.")
@special
def general_hux(do: Do) -> None:
    do.play_one(do.hand.that("red", "event"), discount=len(do.my_characters))


magnaguard = card(
    "EaW 3", "Lethal damage does not defeat it until the round is over.", LASTS_THE_ROUND
)


@card("EaW 9", "It may take one upgrade from another Blue character of yours who is falling.")
@before(Defeated, lambda do, event: event.card in do.my_characters.that("blue").other_than(do.this))
def servant_of_the_dark_side(do: Do, defeat: Defeated) -> None:
    do.move(do.may_choose(defeat.card.upgrades), do.this)


@card(
    "EaW 10",
    "After you activate her, you may roll in a spare ID9 Seeker Droid die.",
    refers_to("EaW 13"),
)
@after(Activated, when.you_activate_this)
def seventh_sister(do: Do, _: Activated) -> None:
    if do.may(do.spare_dice("EaW 13")):
        do.roll_spare("EaW 13")


gamorrean_guard = card("EaW 19", "Guardian.", GUARDIAN)


@card("EaW 31", "After her first activation of a round, you may pay 1 a die rolled to ready her.")
@after(Activated, when.first_each_round(when.you_activate_this))
def ahsoka_tano(do: Do, activation: Activated) -> None:
    if do.this.exhausted and do.may_spend(len(activation.rolled)):
        do.ready(do.this)


@card("EaW 33", "Ahead of each action of yours, you may resolve one of his dice.")
@before(AboutToAct, when.by_you, lambda do, _: do.this_dice)
def kanan_jarrus(do: Do, _: AboutToAct) -> None:
    do.resolve(do.may_choose(do.resolvable(do.this_dice)))


@card("EaW 34", "Action: remove one of his dice to defeat a character within 2 damage of defeat.")
@action
def mace_windu(do: Do) -> None:
    if remove_this_die(do):
        do.defeat(do.choose(do.characters.where(lambda each: each.remaining_health <= 2)))


@card(
    "EaW 40",
    'As she activates, you may first play a discarded weapon on her, for 1 less if "Thermal".',
)
@before(Activated, when.you_activate_this)
def sabine_wren(do: Do, _: Activated) -> None:
    def discount(weapon: Card) -> int:
        return int("Thermal" in weapon.title.split())

    weapons = do.discard_pile.that("weapon")
    affordable = weapons.where(lambda each: do.plays(each, [do.this], discount=discount(each)))
    if weapon := do.may_choose(affordable):
        do.play(weapon, [do.this], discount=discount(weapon))
