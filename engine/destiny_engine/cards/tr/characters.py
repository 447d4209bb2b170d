"""Transformations characters."""

from destiny_engine.dsl import (
    DAMAGE,
    GUARDIAN,
    PARALLEL_DIE,
    Activated,
    Defeated,
    Do,
    PhaseBegan,
    action,
    after,
    card,
    power_action,
    set_aside_instead,
    shield_and_reroll,
    team_up,
    when,
)


@card(
    "TR 1A",
    "Parallel die: CM 53. After you activate him, deal 1 damage to him and 2 to one other "
    "character, on any team. Then flip him if that other character has just been defeated.",
    PARALLEL_DIE,
)
@after(Activated, when.you_activate_this)
def anakin_skywalker(do: Do, _: Activated) -> None:
    victims = do.choose_cards(do.open_to(None).other_than(do.this), 1, 1)
    do.hit({do.this: 1} | dict.fromkeys(victims, 2))
    if do.this.in_play and any(each.defeated for each in victims):
        do.flip(do.this)


@card(
    "TR 1B",
    "Parallel die: AW 10. Power action: either take every shield off any one character, or "
    "resolve one die of yours as melee with 1 added to its value. If any opponent has a defeated "
    "character, you may do both, in either order.",
    PARALLEL_DIE,
)
@power_action
def darth_vader(do: Do) -> None:
    def use(strip: bool) -> None:
        if strip:
            do.remove_shields(do.choose(do.characters))
        else:
            do.resolve_one(do.my_dice, as_if="melee", bonus=1)

    both = any(opponent.defeated for opponent in do.you.opponents)
    first = do.either("remove shields", "resolve a die as melee")
    use(first)
    if do.may(both):
        use(not first)


@card(
    "TR 2A",
    "Parallel die: LEG 31. Team Up 1: Obi-Wan Kenobi and Yoda. After upkeep begins, if he has at "
    "least 3 shields and at least 3 Blue upgrades that have dice, you may spend 2 resources to "
    "flip him.",
    PARALLEL_DIE,
    *team_up(1, lambda do, mate: mate.titled("Obi-Wan Kenobi", "Yoda")),
)
@after(PhaseBegan, when.upkeep_phase)
def luke_skywalker_seeking_the_path(do: Do, _: PhaseBegan) -> None:
    training = do.this.upgrades.that("blue").where(lambda upgrade: upgrade.dice)
    if do.this.shields >= 3 and len(training) >= 3 and do.may_spend(2):
        do.flip(do.this)


@card(
    "TR 2B",
    "Parallel die: AW 35. Power action: either give him 2 shields, or take 2 shields off him to "
    "deal any one character 2 damage. If he has at least 3 Blue upgrades, you may do both, in "
    "either order.",
    PARALLEL_DIE,
)
@power_action
def luke_skywalker_fulfilling_his_destiny(do: Do) -> None:
    def use(defend: bool) -> None:
        if defend:
            do.give_shields(do.this, 2)
        elif do.this.shields >= 2 and do.remove_shields(do.this, 2):
            do.deal_to_one(2)

    first = do.either("give 2 shields", "remove 2 shields to deal 2 damage")
    use(first)
    if do.may(len(do.this.upgrades.that("blue")) >= 3):
        use(not first)


def _return_as_spirit(do: Do, _: Defeated) -> None:
    do.flip(do.this, dice=1)
    do.put_into_play(do.this)


@card(
    "TR 3A",
    "Guardian. After he is defeated, he comes back into play flipped and ready. Action: spot "
    "another Blue character to remove one die, in any pool, that shows damage. Either way defeat "
    "him and, if he was elite, remove up to 3 dice from any pools.",
    GUARDIAN,
    after(Defeated, when.this_card)(_return_as_spirit),
)
@action
def obi_wan_kenobi(do: Do) -> None:
    if do.spot("blue", "character").other_than(do.this):
        do.remove(do.choose(do.dice.showing(*DAMAGE)))
    elite = do.this.elite
    do.defeat(do.this)
    if elite:
        do.remove(do.choose_dice(do.dice, 0, 3))


@card(
    "TR 3B",
    "Parallel die: AW 42. If it would leave play, it is set aside instead. Power action: give any "
    "Blue character 1 shield, and reroll any number of the dice of that character and its "
    "upgrades.",
    PARALLEL_DIE,
    set_aside_instead(),
)
@power_action
def obi_wan_kenobis_spirit(do: Do) -> None:
    shield_and_reroll(do, do.characters.that("blue"))
