"""Awaiting Fate plots."""

from destiny_engine.dsl import (
    Card,
    Do,
    PhaseBegan,
    Played,
    Resolved,
    action,
    after,
    card,
    grants_trait,
    refers_to,
    reroll_one,
    set_aside_copies,
    stays_in_play,
    turn_some,
    when,
)


@card(
    "AF 10",
    "After upkeep begins, place 1 resource on it. Action: set it aside and remove up to 3 "
    "resources from it to turn as many dice to blanks. Then gain 1 action.",
    after(PhaseBegan, when.upkeep_phase)(lambda do, _: do.place(do.this, resources=1)),
)
@action
def awaiting_fate(do: Do) -> None:
    count = do.place(do.this, resources=-do.choose_number(min(3, do.this.resources))).amount
    if do.set_aside(do.this) and turn_some(do, do.dice, count, "blank", least=count):
        do.gain_actions()


@card(
    "AF 63",
    "After you play a Red support, you may exhaust it to deal an exhausted character 1 damage.",
)
@after(Played, when.you_play("red", "support"))
def warfare(do: Do, _: Played) -> None:
    targets = do.open_to(None).exhausted
    if do.may_exhaust(targets):
        do.deal_to_one(1, targets)


def _welcome(do: Do, ezra: Card, elite: bool) -> None:
    stays = stays_in_play(ezra)
    do.lasting(grants_trait("blue", lambda _, each: each is ezra and stays()))
    if do.put_into_play(ezra) and elite:
        do.make_elite(ezra)


@card(
    "AF 81",
    "After each vehicle die that you resolve, place 1 resource on it. Action: remove 12 resources "
    "from it and set it aside. Then spot a hero character to add your set-aside Ezra Bridger "
    "(DoP 70) to your team. He is also Blue, and is elite if this plot is.",
    after(Resolved, when.by_you, lambda do, way: way.dice.that("vehicle")).each_die(
        lambda do, _: do.place(do.this, resources=1)
    ),
    refers_to("DoP 70"),
)
@action
def far_far_away(do: Do) -> None:
    elite, arrived = do.this.elite, do.place(do.this, resources=-12)
    if do.set_aside(do.this) and arrived and do.spot("hero", "character"):
        for ezra in set_aside_copies(do, "DoP 70"):
            _welcome(do, ezra, elite)


@card("AF 84", "Action: if you spot a Blue character, exhaust this plot to reroll a die.")
@action
def the_force(do: Do) -> None:
    if do.spot("blue", "character") and do.exhaust(do.this):
        reroll_one(do, do.dice)


@card(
    "AF 110",
    "After upkeep begins, if you control at least 2 characters, an opponent must deal 2 "
    "unblockable damage to the character of yours that they pick.",
)
@after(PhaseBegan, when.upkeep_phase)
def dangerous_gambit(do: Do, _: PhaseBegan) -> None:
    if len(do.my_characters) >= 2:
        do.acting(do.opponent()).deal_to_one(2, do.my_cards, unblockable=True)
