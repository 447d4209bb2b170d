"""High Stakes characters."""

from math import ceil

from destiny_engine.dsl import (
    DAMAGE,
    PILOTING,
    Activated,
    Defeated,
    Do,
    HandDrawn,
    SetupEnded,
    Substitution,
    after,
    before,
    card,
    power_action,
    printed,
    refers_to,
    remove_this_die,
    sets,
    stats,
    titles_differ,
    when,
)


@card(
    "HS 25",
    "Before an opposing character is defeated, you may move a weapon or equipment from it to him.",
)
@before(Defeated, when.opposing_character)
def cad_bane(do: Do, defeat: Defeated) -> None:
    do.move(do.may_choose(defeat.card.upgrades.any_of("weapon", "equipment")), do.this)


ig_11 = card(
    "HS 27",
    "He may join a hero team that has a hero engineer.",
    sets(stats.MIXES, True, lambda do, each: each is do.this and do.spot("hero", "engineer")),
)


@card(
    "HS 51",
    "With a weapon, her damage sides may count as ranged. Power action: resolve her damage die, "
    "at +1 against a villain or for a shield against a hero.",
    Substitution(
        lambda do, die: die.card is do.this and do.this.upgrades.that("weapon"), DAMAGE, "ranged"
    ),
)
@power_action
def cara_dune(do: Do) -> None:
    die = do.choose(do.resolvable(do.this.dice, *DAMAGE))
    # The bonus depends on the target, so that is chosen before the die's value is read.
    if target := die and do.choose(do.characters):
        do.resolve(die, *DAMAGE, against=[target], bonus=int(target.has("villain")))
        if target.has("hero"):
            do.give_shields(do.choose(do.characters), 1)


rebel_pilot = card("HS 52", "Piloting.", PILOTING)


@card(
    "HS 53",
    "Piloting. A pilot that you activate may gain a shield for each blank that its character "
    "dice rolled.",
    PILOTING,
)
@after(Activated, when.by_you, lambda do, activation: activation.card.has("pilot", "character"))
def wedge_antilles(do: Do, activation: Activated) -> None:
    # Not `showing`: a die that has been removed since still rolled its blank.
    blanks = activation.rolled.that("character").where(lambda die: die.side.symbol == "blank")
    if do.may(blanks):
        do.give_shields(activation.card, len(blanks))


_arm_with_ambush = power_action(
    lambda do: do.play_one(do.hand_or_renewable.that("upgrade"), [do.this], renew=True, ambush=True)
)


@card(
    "HS 63",
    "Power action: play an upgrade on him with Ambush. After you activate him, you may trade "
    "his damage die for half its value in resources, rounded up.",
    _arm_with_ambush,
)
@after(Activated, when.you_activate_this)
def din_djarin(do: Do, _: Activated) -> None:
    if removed := do.remove(do.may_choose(do.this.dice.showing(*DAMAGE))):
        do.gain(ceil(removed.value / 2))


@printed(
    "HS 63",
    "Power action: play an upgrade on him with Ambush. After you activate him, you may gain 1 "
    "resource if his die shows damage.",
    _arm_with_ambush,
)
@after(Activated, when.you_activate_this)
def din_djarin_as_printed(do: Do, _: Activated) -> None:
    if do.may(do.this.dice.showing(*DAMAGE)):
        do.gain(1)


@card(
    "HS 65", "Power action: remove his die to put a token on a support or upgrade, or take one off."
)
@power_action
def kuiil(do: Do) -> None:
    if remove_this_die(do) and (target := do.choose(do.cards.any_of("support", "upgrade"))):
        change = 1 if do.either("add a token", "remove a token") else -1
        token = "resources" if do.either("a resource", "a damage") else "damage"
        do.place(target, **{token: change})


def _post_bounties(do: Do, _: HandDrawn) -> None:
    bounties = do.you.aside.that("bounty", "downgrade")
    chosen = do.choose_some(bounties, 0, 2, valid=titles_differ)
    if chosen:
        do.shuffle_in(chosen)


@card(
    "HS 96",
    "Before your starting hand, shuffle in up to 2 different set-aside bounties. After setup "
    "you may add a set-aside Bounty Board.",
    before(HandDrawn, when.about_you)(_post_bounties),
    refers_to("CONV 39", "CONV 143", "CONV 47"),
)
@after(SetupEnded)
def greef_karga(do: Do, _: SetupEnded) -> None:
    board = do.you.aside.titled("Bounty Board").first(1)
    if do.may(board):
        do.put_into_play(board)
