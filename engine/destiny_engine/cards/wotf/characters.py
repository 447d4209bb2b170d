"""Way of the Force characters."""

from destiny_engine.dsl import (
    DAMAGE,
    Activated,
    Borrow,
    Defeated,
    Do,
    Played,
    Removed,
    Resolved,
    SetupEnded,
    Symbol,
    adds,
    after,
    before,
    card,
    is_this,
    may_include,
    may_roll_this_die,
    other_dice,
    power_action,
    printed,
    remove_one,
    resolves_as,
    sets,
    special,
    stats,
    turn_one,
    turn_some,
    turnable,
    when,
)


@card(
    "WotF 1",
    "After you activate him, you may turn a character die of his to melee damage. Either way, "
    "turn a die of an opponent's that shows melee damage to any side.",
)
@after(Activated, when.you_activate_this)
def count_dooku(do: Do, _: Activated) -> None:
    do.turn(do.may_choose(turnable(do, do.this_dice, "melee")), "melee")
    turn_one(do, do.their_dice.showing("melee"))


@card(
    "WotF 2",
    "Special: resolve a Blue upgrade die of yours that is not an ability's. It stays in the pool.",
)
@special
def fifth_brother(do: Do) -> None:
    do.resolve_one(do.my_dice.that("blue", "upgrade").without("ability"), afterwards="stay")


def _first_ability_while_hurt(do: Do, play: Played) -> object:
    is_first = when.first_each_round(when.you_play_on_this("blue", "ability"))
    return do.this.damage and is_first(do, play)


force_sensitive_outcast = card(
    "WotF 3",
    "While she has any damage, each round's first Blue ability that you play on her costs 1 less.",
    adds(stats.COST, -1, _first_ability_while_hurt),
)


def _drive_on(do: Do, *showing: Symbol) -> None:
    servant = do.choose(do.my_characters.other_than(do.this))
    if servant and do.deal(servant, 1):
        do.resolve_one(servant.dice, *showing, bonus=2)


snoke = card(
    "WotF 4",
    "Power action: deal another character of yours 1 damage, to resolve a character die of that "
    "character's that shows damage, for 2 more.",
    power_action(lambda do: _drive_on(do, *DAMAGE)),
)


snoke_as_printed = printed(
    "WotF 4",
    "Power action: deal another character of yours 1 damage, to resolve any character die of that "
    "character's for 2 more.",
    power_action(_drive_on),
)


@card(
    "WotF 18",
    "Special: turn another die of yours to any side. If you control the battlefield, you may "
    "resolve it for 1 more.",
)
@special
def arihnda_pryce(do: Do) -> None:
    die = turn_one(do, other_dice(do, do.my_dice))
    if do.has_battlefield:
        do.may_resolve(die, bonus=1)


executioner = card(
    "WotF 19",
    "After a character of an opponent's is defeated, you may roll in this character's die.",
    after(Defeated, when.opposing_character)(may_roll_this_die),
)


@card(
    "WotF 20",
    "After you activate him, turn any number of dice to a value of 1, among your vehicle dice "
    "and your non-unique character dice.",
)
@after(Activated, when.you_activate_this)
def firmus_piett(do: Do, _: Activated) -> None:
    fleet = do.my_dice.that("vehicle").plus(do.my_dice.that("non-unique", "character"))
    turn_some(do, fleet, None, value=1)


@card(
    "WotF 21",
    "Weapons played on him ignore all play restrictions, and his upgrade limit is 1 higher. Power "
    "action: if your pool has 4 of his weapon dice, deal any character 4 damage.",
    sets(
        stats.UNRESTRICTED, True, lambda do, play: play.host is do.this and play.card.has("weapon")
    ),
    adds(stats.UPGRADE_LIMIT, 1, is_this),
)
@power_action
def general_grievous(do: Do) -> None:
    if len(do.this.all_dice.that("weapon").in_pool.of(do.you)) >= 4:
        do.deal_to_one(4)


@card(
    "WotF 35",
    "After you remove any dice of an opponent's, one or several at once, you may deal that "
    "opponent 1 indirect damage for each.",
)
@after(Removed, when.by_you, lambda do, event: do.you.opposes(event.pool)).one_or_more
def dj(do: Do, events: list[Removed]) -> None:
    for player in do.you.opponents:
        count = sum(event.pool is player for event in events)
        if do.may(count):
            do.deal_indirect(count, player)


@card(
    "WotF 36",
    "Special: deal an opponent 1 indirect damage for each die of yours that shows a special, "
    "counting this one.",
)
@special
def jabba_the_hutt(do: Do) -> None:
    dice = do.my_dice.plus([do.die] if do.die else [])
    do.deal_indirect(len(dice.showing("special")), do.opponent())


@card(
    "WotF 37",
    "Power action: play a weapon or equipment on it from hand. Then deal a character 1 damage.",
)
@power_action
def mandalorian_super_commando(do: Do) -> None:
    if do.play_one(do.playable_hand.any_of("equipment", "weapon"), on=[do.this]):
        do.deal_to_one(1)


@card("WotF 38", "Special: put 1 resource on any support in play, or take 1 off one.")
@special
def sebulba(do: Do) -> None:
    supports = do.cards.that("support")
    if do.either("place a resource", "remove a resource"):
        do.place(do.choose(supports), resources=1)
    else:
        do.place(do.choose(supports.where(lambda each: each.resources)), resources=-1)


@card(
    "WotF 54", "Power action: draw 1 card if he has any upgrade, or 2 instead if he has 3 or more."
)
@power_action
def ezra_bridger(do: Do) -> None:
    if do.this.upgrades:
        do.draw(2 if len(do.this.upgrades) >= 3 else 1)


jedi_sentinel = card(
    "WotF 55",
    "After setup, give any character 1 shield. Special: deal any character 2 damage, or 3 instead "
    "if the Sentinel has at least 3 shields.",
    after(SetupEnded)(lambda do, _: do.give_shields(do.choose(do.characters), 1)),
    special(lambda do: do.deal_to_one(3 if do.this.shields >= 3 else 2)),
)


@card(
    "WotF 56",
    "You may resolve his die's shield sides as melee damage. Power action: move a Blue ability "
    "from him to any other Blue character.",
    resolves_as("melee", "shield"),
)
@power_action
def luke_skywalker(do: Do) -> None:
    if ability := do.choose(do.this.upgrades.that("blue", "ability")):
        do.move(ability, do.choose(do.characters.that("blue").other_than(do.this)))


plo_koon = card(
    "WotF 57",
    "He has the abilities of every non-unique character of yours that is in play.",
    Borrow(lambda do: do.this, lambda do: do.my_characters.that("non-unique")),
)


@card(
    "WotF 71",
    "After you activate a Gungan, you may deal an opponent 1 indirect damage for each character "
    "die of that Gungan's that just rolled a blank.",
)
@after(Activated, when.you_activate("gungan"))
def boss_nass(do: Do, activation: Activated) -> None:
    blanks = activation.blanks.that("character")
    if do.may(blanks):
        do.deal_indirect(len(blanks), do.opponent())


@card(
    "WotF 73",
    "Power action: remove a character die of yours to discard as many cards as its value off the "
    "top of any one deck.",
)
@power_action
def leia_organa(do: Do) -> None:
    if removed := remove_one(do, do.my_dice.that("character")):
        do.discard_top(removed.value, do.player())


@card(
    "WotF 74",
    "Before you activate him, you may take control of the battlefield, by either spending 1 "
    "resource or spotting a Clone Trooper.",
)
@before(Activated, when.you_activate_this)
def rex(do: Do, _: Activated) -> None:
    troopers = do.spot().titled("Clone Trooper")
    if do.may(troopers or do.can_spend(1)):
        ways = do.choose_options("spend 1", "spot a Clone Trooper", usual=2 if troopers else 1)
        if do.spend(1) if ways == [1] else troopers:
            do.take_battlefield()


@card(
    "WotF 88", "After you activate him, you may turn a droid or podracer die of yours to any side."
)
@after(Activated, when.you_activate_this)
def anakin_skywalker(do: Do, _: Activated) -> None:
    do.turn(do.may_choose(do.my_dice.any_of("droid", "podracer")))


@card(
    "WotF 89",
    "Yellow villain upgrades may go in your deck. Special: deal a character 2 damage, or 3 "
    "instead if she has a villain upgrade.",
    may_include("yellow", "villain", "upgrade"),
)
@special
def bo_katan_kryze(do: Do) -> None:
    do.deal_to_one(3 if do.this.upgrades.that("villain") else 2)


@card(
    "WotF 90",
    "After you resolve his die, you may either deal an opponent 1 indirect damage or discard any "
    "one deck's top card.",
)
@after(Resolved, when.by_you, when.this_die).each_die
def cassian_andor(do: Do, _: Resolved) -> None:
    if do.may():
        if do.either("deal indirect damage", "discard from a deck"):
            do.deal_indirect(1, do.opponent())
        else:
            do.discard_top(1, do.player())


@card("WotF 91", "After you activate it, you may look at the hand of an opponent.")
@after(Activated, when.you_activate_this)
def trusted_informant(do: Do, _: Activated) -> None:
    if do.may():
        do.look_at(do.opponent().hand)
