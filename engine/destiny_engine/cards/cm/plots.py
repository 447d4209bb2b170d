"""Covert Missions plots."""

from destiny_engine.dsl import (
    DAMAGE,
    Card,
    Cards,
    Do,
    Resolved,
    SetupEnded,
    StateTrigger,
    action,
    after,
    card,
    choose_different_symbols,
    each_character,
    grants_trait,
    ongoing,
    refers_to,
    stats,
    team_needs,
)


def _not_master_and_apprentice(do: Do) -> bool:
    team = do.my_characters
    paired = any(team.other_than(master).that("apprentice") for master in team.that("sith"))
    return len(team) != 2 or not paired


def _break_the_rule(do: Do) -> None:
    do.set_aside(do.this)
    do.deal_indirect(1, do.you)


@card(
    "CM 12",
    "Unless you control exactly 2 characters, a Sith and a separate apprentice, set this aside "
    "and deal yourself 1 indirect damage. Action: if your pool has just one character die, "
    "exhaust this to resolve that die with 1 added to its value.",
    StateTrigger(_not_master_and_apprentice, _break_the_rule),
)
@action
def rule_of_two(do: Do) -> None:
    dice = do.my_dice.that("character")
    if len(dice) == 1 and do.exhaust(do.this):
        do.resolve(dice[0], bonus=1)


@card(
    "CM 30",
    "Action: remove 2 dice of yours that both show a resource, to put 2 resources on this. Then "
    "you win the game if it has at least 15 on it.",
)
@action
def construct_the_death_star(do: Do) -> None:
    funds = do.my_dice.showing("resource")
    paid = len(funds) >= 2 and do.remove(do.choose_dice(funds, 2, 2))
    if paid and do.place(do.this, resources=2) and do.this.resources >= 15:
        do.win_game()


def _has_passed(apprentice: Card) -> bool:
    trained = len(apprentice.upgrades.that("blue", "ability")) >= 3
    return trained and apprentice.shields >= 3 and apprentice.dice.in_pool.value >= 3


@card(
    "CM 65",
    "Action: spot an apprentice character with 3 Blue abilities, 3 shields, and character dice "
    "that show at least 3 in all. If you do, heal it by 3 and ready it, and it gains Jedi and one "
    "more character die from those set aside, and this is set aside.",
)
@action
def jedi_trials(do: Do) -> None:
    if knight := do.choose(do.spot("apprentice", "character").where(_has_passed)):
        do.heal(knight, 3)
        do.ready(knight)
        instance = knight.instance
        do.lasting(
            grants_trait("jedi", lambda _, each: each is knight and each.instance == instance)
        )
        do.add_die(knight)
        do.set_aside(do.this)


def _attack_run(do: Do, way: Resolved, targets: Cards) -> Cards:
    flying = way.die.has("pilot") or way.die.has("vehicle")
    aimed = flying and way.symbol == "ranged" and way.actor is way.pool is do.you
    return targets.plus([do.this]) if aimed else targets


@card(
    "CM 81",
    "After setup, it is given 20 shields. Your pilot dice and vehicle dice that show ranged "
    "damage can be resolved against it. Action: if it has no shields, pay 1 resource to reroll "
    "one pilot die and one vehicle die of yours. Then you win the game if both show damage.",
    after(SetupEnded)(lambda do, _: do.give_shields(do.this, 20)),
    ongoing(stats.TARGETS)(_attack_run),
)
@action
def destroy_the_death_star(do: Do) -> None:
    if not do.this.shields and do.spend(1):
        dice = do.choose_dice(do.my_dice.that("pilot"), 1, 1)
        dice += do.choose_dice(do.my_dice.that("vehicle").other_than(*dice), 1, 1)
        if do.reroll(dice) and len(dice.showing(*DAMAGE)) == 2:
            do.win_game()


spectre_cell = card(
    "CM 104",
    "It can be included only on a team whose characters are all Spectres.",
    each_character("a Spectre", lambda each: each.has("spectre")),
)


def _shoulder_damage(do: Do) -> bool:
    """Moving none is moving "up to 2" in full."""
    givers = do.characters.damaged.where(do.my_characters.other_than)
    if not (givers and (amount := do.choose_number(2))):
        return True
    giver = do.choose(givers)
    return bool(do.move_damage(amount, giver, do.choose(do.my_characters.other_than(giver))))


@card(
    "CM 105",
    "Action: exhaust it to move up to 2 damage off any character and onto another that you "
    "control. Then you may spot a Wookiee, to heal any character by 1.",
)
@action
def valorous_tribe(do: Do) -> None:
    if do.exhaust(do.this) and _shoulder_damage(do):
        do.heal(do.may_choose(do.characters, do.spot("wookiee")), 1)


def _sentinel_brought(do: Do) -> Cards:
    return do.you.aside.printed_as("CM 40").first(1)


@card(
    "CM 139",
    "It can be included only if you bring a set-aside Pyke Sentinel (CM 40), which joins an "
    "opponent's team after setup. Action: unless an opponent controls a Pyke Sentinel, set this "
    "aside and remove 4 dice of yours that all show different symbols, to gain 10 resources.",
    refers_to("CM 40"),
    team_needs("a set-aside Pyke Sentinel", _sentinel_brought),
    after(SetupEnded)(
        lambda do, _: do.put_into_play(_sentinel_brought(do), controller=do.opponent())
    ),
)
@action
def coaxium_heist(do: Do) -> None:
    guarded = do.their_cards.titled("Pyke Sentinel")
    if not guarded and len(do.my_dice.symbols) >= 4 and do.set_aside(do.this):
        crew = choose_different_symbols(do, do.my_dice, 4)
        if do.remove(crew):
            do.gain(10)
