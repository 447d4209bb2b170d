"""High Stakes characters."""

from math import ceil

from destiny_engine.dsl import (
    DAMAGE,
    PILOTING,
    Activated,
    Card,
    Cards,
    Defeated,
    Do,
    HandDrawn,
    SetupEnded,
    Substitution,
    after,
    before,
    card,
    flip_from,
    power_action,
    printed,
    refers_to,
    remove_this_die,
    sets,
    special,
    stats,
    team_up,
    titles_differ,
    when,
)


@card(
    "HS 3",
    "Team Up 1: each other Inquisitor. Special: deal a character 1 damage, and resolve a character "
    "or upgrade die of yours that shows damage. That die has +2 if an opponent shows a blank.",
    *team_up(1, lambda do, mate: mate is not do.this and mate.has("inquisitor")),
)
@special
def grand_inquisitor(do: Do) -> None:
    do.deal_to_one(1)
    bonus = 2 if do.their_dice.showing("blank") else 0
    do.resolve_one(do.my_dice.any_of("character", "upgrade"), *DAMAGE, bonus=bonus)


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


def _fall_into_their_hands(do: Do, _: Defeated) -> None:
    if do.this.defeated and flip_from(do, "HS 39A"):
        do.put_into_play(do.this, controller=do.opponent())


def _borrow_die(do: Do, ability: Card) -> None:
    """With its card out of play, the die is set aside again once it leaves the pool."""
    do.roll(ability.dice.where(lambda die: die.place == "set-aside").first(1))


@card(
    "HS 39A",
    "Once defeated, he comes back flipped, under an opponent's control. After you activate him, "
    "deal him 1 damage, find a Blue ability in your deck, discard it, roll in its die for one use, "
    "and shuffle.",
    after(Defeated, when.this_card)(_fall_into_their_hands),
)
@after(Activated, when.you_activate_this)
def grogu(do: Do, _: Activated) -> None:
    do.deal(do.this, 1)
    if ability := do.search("blue", "ability"):
        do.discard(ability)
        _borrow_die(do, ability)
    do.shuffle()


def _break_free(do: Do) -> None:
    if do.this.in_play and flip_from(do, "HS 39B"):
        do.acting(do.opponent()).take_control(do.this)


@card(
    "HS 39B",
    "After a character of yours is defeated, this flips and passes to an opponent. Power action: "
    "set aside a Blue ability from any discard pile to roll in its die for one use.",
    after(Defeated, lambda do, defeat: defeat.controller is do.you)(
        lambda do, _: do.together(_break_free)
    ),
)
@power_action
def force_experiments(do: Do) -> None:
    discarded = Cards(each for player in do.players for each in player.discard_pile)
    ability = do.choose(discarded.that("blue", "ability"))
    if ability and do.set_aside(ability):
        _borrow_die(do, ability)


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
    if target := die and do.choose(do.open_to(die.symbol)):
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
    blanks = activation.blanks.that("character")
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
