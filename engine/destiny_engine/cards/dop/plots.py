"""Display of Power plots."""

from destiny_engine.dsl import (
    DAMAGE,
    NOT_DAMAGE,
    Acted,
    Declared,
    Do,
    PowerActionUsed,
    Reroll,
    Resolved,
    SetupEnded,
    action,
    activate_in_order,
    after,
    before,
    card,
    each_character,
    grants_keyword,
    is_mine,
    note_card,
    reroll_one,
    sets,
    stats,
    team_has,
    turnable,
    when,
)


@card(
    "DoP 11",
    "After an opponent takes the action of discarding to reroll, you may exhaust this plot, if you "
    "spot a Sith or an Inquisitor, to deal a character 1 damage.",
)
@after(Acted, when.by_opponent, lambda do, act: isinstance(act.move, Reroll))
def shroud_of_darkness(do: Do, _: Acted) -> None:
    if do.may_exhaust(do.spot("inquisitor") or do.spot("sith")):
        do.deal_to_one(1)


def _launch_the_fleet(do: Do) -> None:
    if do.set_aside(do.this):
        activate_in_order(do, do.my_cards.that("support"))


@card(
    "DoP 22",
    "Action: set this aside to activate as many of your supports as you like, in any order. "
    "Action: spot a leader and exhaust this to reroll a support die of yours.",
    action(_launch_the_fleet),
)
@action
def admirals_orders(do: Do) -> None:
    if do.spot("leader") and do.exhaust(do.this):
        reroll_one(do, do.my_dice.that("support"))


def _appoint_guardian(do: Do, _: SetupEnded) -> None:
    if chosen := do.may_choose(do.characters.without("jedi")):
        note_card(do, chosen)


@card(
    "DoP 82",
    "Needs a Jedi on the team. After setup, you may give Guardian to a character that is not a "
    "Jedi. Action: exhaust this to heal an apprentice or a Jedi by 1.",
    team_has("a Jedi", "jedi"),
    after(SetupEnded)(_appoint_guardian),
    grants_keyword("guardian", lambda do, each: each in do.this.notes),
)
@action
def the_path(do: Do) -> None:
    if do.exhaust(do.this):
        do.heal(do.choose(do.characters.any_of("apprentice", "jedi")), 1)


@card(
    "DoP 87",
    "Your characters can only be The Son and The Daughter, who may share a team despite their "
    "sides. After you resolve a character die, you may exhaust this to turn a character die: away "
    "from damage if the one resolved showed damage, and to damage if it did not.",
    each_character("The Son or The Daughter", lambda each: each.titled("The Son", "The Daughter")),
    sets(stats.MIXES, True, is_mine),
)
@after(Resolved, when.by_you, lambda do, way: way.dice.that("character"))
def the_father(do: Do, way: Resolved) -> None:
    opposite = NOT_DAMAGE if way.symbol in DAMAGE else DAMAGE
    dice = turnable(do, do.dice.that("character"), *opposite)
    if do.may_exhaust(dice):
        do.turn(do.choose(dice), *opposite)


def _cash_in(do: Do, _: Declared) -> None:
    most = min(2, do.this.resources)
    if do.may(leads_to=range(most + 1)):
        do.gain(do.place(do.this, resources=-do.choose_number(most)).amount)
        do.set_aside(do.this)


kuat_drive_yards = card(
    "DoP 94",
    "Before you play a capital ship, you may take up to 2 resources off this plot and gain them. "
    "Then set it aside. After you resolve a Red die that shows a resource, place 1 resource on it.",
    before(Declared, when.by_you, lambda do, intent: intent.play.card.has("capital ship"))(
        _cash_in
    ),
    after(Resolved, when.you_resolve("resource"), lambda do, way: way.dice.that("red")).each_die(
        lambda do, _: do.place(do.this, resources=1)
    ),
)


@card(
    "DoP 112",
    "After you use a power action of one of your cards, you may exhaust this to reroll a die. Then "
    "give a character 1 shield if you control the battlefield.",
)
@after(PowerActionUsed, when.by_you, lambda do, use: is_mine(do, use.card))
def base_of_operation(do: Do, _: PowerActionUsed) -> None:
    if do.may_exhaust(do.dice) and reroll_one(do, do.dice) and do.has_battlefield:
        do.give_shields(do.choose(do.characters), 1)
