"""Covert Missions plots."""

from destiny_engine.dsl import (
    DAMAGE,
    Card,
    Cards,
    Dice,
    Do,
    Resolved,
    SetupEnded,
    StateTrigger,
    action,
    after,
    card,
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
    "Unless your characters are exactly a Sith and an apprentice, it is set aside and deals you "
    "1 indirect damage. Action: exhaust it to resolve the only character die in your pool at "
    "+1.",
    StateTrigger(_not_master_and_apprentice, _break_the_rule),
)
@action
def rule_of_two(do: Do) -> None:
    dice = do.my_dice.that("character")
    if len(dice) == 1 and do.exhaust(do.this):
        do.resolve(dice[0], bonus=1)


@card(
    "CM 30",
    "Action: remove 2 resource dice of yours to put 2 resources on this. If you do and it has 15 "
    "or more, you win.",
)
@action
def construct_the_death_star(do: Do) -> None:
    funds = do.my_dice.showing("resource")
    if len(funds) >= 2 and do.remove(do.choose_dice(funds, 2, 2)):
        do.place(do.this, resources=2)
        if do.this.resources >= 15:
            do.win_game()


def _has_passed(apprentice: Card) -> bool:
    trained = len(apprentice.upgrades.that("blue", "ability")) >= 3
    return trained and apprentice.shields >= 3 and apprentice.dice.in_pool.value >= 3


@card(
    "CM 65",
    "Action: pick your apprentice with 3 Blue abilities, 3 shields and character dice that show "
    "3 or more in all. It heals 3, readies, and gains Jedi and a die. Set this aside.",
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
    "It starts with 20 shields, and your pilot and vehicle dice can aim ranged damage at it. "
    "Action, once it has none: pay 1 to reroll a pilot die and a vehicle die, and win if both "
    "show damage.",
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
    "For a team whose characters are all Spectres.",
    each_character("a Spectre", lambda each: each.has("spectre")),
)


def _shoulder_damage(do: Do) -> bool:
    """Moving none is moving "up to 2" in full."""
    givers = do.characters.damaged.where(do.my_characters.other_than)
    if not (givers and (amount := do.choose_number(2))):
        return True
    giver = do.choose(givers)
    taker = do.choose(do.my_characters.other_than(giver), rule="move.somewhere-else")
    return bool(do.move_damage(amount, giver, taker))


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
    "You must bring a Pyke Sentinel, which joins an opponent after setup. Action, while no "
    "opponent has one: set this aside and remove four of your dice with different symbols to "
    "gain 10 resources.",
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
        crew = do.choose_some(do.my_dice, 4, 4, valid=lambda dice: len(Dice(dice).symbols) == 4)
        if do.remove(crew):
            do.gain(10)
