"""Faltering Allegiances upgrades."""

from destiny_engine.dsl import (
    DAMAGE,
    NOT_A_MODIFIER,
    NOT_DAMAGE,
    REDEPLOY,
    SUBTYPES,
    Card,
    Die,
    Discarded,
    Do,
    Effect,
    Limit,
    Played,
    Removed,
    Resolved,
    Rolled,
    SideCost,
    Taken,
    Token,
    Trait,
    action,
    action_for,
    activate_one,
    after,
    anyone,
    before,
    cannot,
    card,
    carry_out,
    costs_less,
    discard_this_from_play,
    discarded_at_damage,
    discarded_if,
    exhaust_and_spend,
    instead,
    is_on,
    modify,
    non_unique_on,
    ongoing,
    only_on,
    other_dice,
    pick_this_die,
    power_action,
    redeploys_on,
    refers_to,
    remove_one,
    resolve_or_remove,
    resolve_this_die,
    resolves_alone,
    roll_die_of,
    sets,
    special,
    stats,
    turn_one,
    turnable,
    when,
)


def _spin_again(do: Do, roll: Rolled) -> None:
    if do.may_exhaust(do.host and do.host.has("inquisitor")):
        do.reroll(roll.die)


@card(
    "FA 11",
    "After its die rolls a blank while this is on an Inquisitor, you may exhaust this to reroll "
    "the die. Action, which any player may use: discard a card from hand to reroll its die.",
    after(Rolled, when.this_die_rolls("blank"))(_spin_again),
)
@action_for(anyone)
def inquisitor_lightsaber(do: Do) -> None:
    if do.discard(do.choose(do.hand)):
        do.reroll(pick_this_die(do, do.this_dice))


sith_warblade = card(
    "FA 12",
    "Redeploy. Before you resolve its die, attached character is dealt 1 damage.",
    REDEPLOY,
    before(Resolved, when.by_you, when.this_die).each_die(lambda do, _: do.deal(do.character, 1)),
)


@card(
    "FA 13",
    "Your copies of it are non-unique while it is on Taron Malicos. After you play it, take every "
    "shield off one character, and deal that character 1 damage if 3 or more came off.",
    non_unique_on("Taron Malicos"),
)
@after(Played, when.you_play_this)
def tarons_lightsaber(do: Do, _: Played) -> None:
    target = do.choose(do.characters)
    if do.remove_shields(target).amount >= 3:
        do.deal(target, 1)


def _strike_back(do: Do, _: Taken) -> None:
    if do.may_exhaust():
        die = do.choose(do.this.dice)
        do.roll(die)
        resolve_or_remove(do, die)


@card(
    "FA 20",
    "After attached character takes damage, if it is a trooper, you may exhaust this to roll in "
    "its die and resolve it if you can, or else remove it. Special: either deal 3 damage to a "
    "non-unique character, or remove a character die or upgrade die of a unique character's.",
    after(Taken, when.attached_character, lambda do, hit: hit.card.has("trooper"))(_strike_back),
)
@special
def fn_2199s_riot_baton(do: Do) -> None:
    if do.either("deal 3 damage", "remove a die"):
        do.deal_to_one(3, do.cards.that("non-unique"))
    else:
        remove_one(do, other_dice(do, do.characters.that("unique").all_dice))


kyuzo_petar = card(
    "FA 29",
    "While attached character is Yellow, you may resolve its die as though the side had no plus.",
    resolves_alone(lambda do: do.character and do.character.has("yellow")),
)


bd_1 = card(
    "FA 36",
    "Power action: spot a Jedi character, and move this upgrade onto it. Special: heal attached "
    "character by 2.",
    power_action(
        lambda do: do.move(do.this, do.choose(do.spot("jedi", "character").other_than(do.host)))
    ),
    special(lambda do: do.heal(do.character, 2)),
)


@card(
    "FA 37",
    "Power action: turn its die to any side if this is on Cal Kestis. On any character, if its die "
    "now shows something other than damage, you may roll in a set-aside copy of the die, which is "
    "set aside again after it is resolved or removed.",
    refers_to("FA 37"),
)
@power_action
def cal_kestis_lightsaber(do: Do) -> None:
    if is_on(do, "Cal Kestis"):
        do.turn(pick_this_die(do, do.this_dice))
    if do.may(do.this_dice.not_showing(*DAMAGE) and do.spare_dice("FA 37")):
        do.roll_spare("FA 37")


@card(
    "FA 38",
    "Jedi character only. Special: turn to a blank every character die of every character but the "
    "attached one, yours too. Then each character is dealt 1 damage per die of its that turned.",
    only_on("jedi"),
)
@special
def force_repulse(do: Do) -> None:
    dice = turnable(do, other_dice(do, do.characters.other_than(do.host).dice), "blank")
    if do.turn(dice, "blank"):
        for character in [die.character for die in dice]:
            do.deal(character, 1)


@card(
    "FA 39",
    "It is discarded from play whenever you control Cal Kestis' Lightsaber. On Jaro Tapal it has "
    "Redeploy. Power action: discard this from play to put Cal Kestis' Lightsaber on the same "
    "character, playing it from hand for free.",
    discarded_if(lambda do: do.my_cards.titled("Cal Kestis' Lightsaber")),
    redeploys_on(titled="Jaro Tapal"),
)
@power_action
def jaro_tapals_lightsaber(do: Do) -> None:
    if do.discard(do.this) and do.character:
        do.play_one(do.playable_hand.titled("Cal Kestis' Lightsaber"), [do.character], free=True)


@card(
    "FA 46",
    "Redeploy. Action: resolve its die that shows ranged damage, with 1 added to its value. On "
    "Cassian Andor, the damage is unblockable.",
    REDEPLOY,
)
@action
def cassians_blaster(do: Do) -> None:
    die = pick_this_die(do, do.resolvable(do.this_dice, "ranged"))
    do.resolve(die, "ranged", bonus=1, unblockable=is_on(do, "Cassian Andor"))


@card(
    "FA 47",
    "Red character only. After you play it, do one of these, or two different ones if it is on "
    "Jyn Erso: roll its die into your pool, resolve a die of yours, activate any character.",
    only_on("red"),
)
@after(Played, when.you_play_this)
def jyn_ersos_blaster(do: Do, _: Played) -> None:
    options: dict[str, Effect] = {
        "roll this die": lambda do: roll_die_of(do, do.this),
        "resolve one of your dice": lambda do: do.resolve_one(do.my_dice),
        "activate a character": lambda do: activate_one(do, do.characters),
    }
    taken: list[int] = []
    for _option in range(2 if is_on(do, "Jyn Erso") else 1):
        taken += carry_out(do, options, besides=taken)


def _choose_a_disguise(do: Do, _: Played) -> None:
    for model in do.choose_cards(do.characters, 1, 1):
        do.note(*model.subtypes)


def _wear_the_disguise(do: Do, wearer: Card, traits: frozenset[Trait]) -> frozenset[Trait]:
    if wearer is not do.character:
        return traits
    return traits.union(subtype for subtype in SUBTYPES if subtype in do.this.notes)


@card(
    "FA 48",
    "Spy character only. After you play it, choose any character in play, whose subtypes attached "
    "character gains. Special: resolve any character die that has a subtype in common with "
    "attached character.",
    only_on("spy"),
    after(Played, when.you_play_this)(_choose_a_disguise),
    ongoing(stats.TRAITS)(_wear_the_disguise),
)
@special
def master_of_disguise(do: Do) -> None:
    subtypes = do.character.subtypes if do.character else []
    do.resolve_one(do.unowned_dice.that("character").any_of(*subtypes))


def _adds_to_ranged(do: Do, pair: tuple[Die, Resolved]) -> bool:
    die, way = pair
    is_yours = die.card is do.this and way.by.you is do.you
    return is_yours and die is not way.die and die.symbol == way.symbol == "ranged"


def _is_added_as_modifier(do: Do, cost: SideCost) -> bool:
    return cost.die.card is do.this and cost.die in cost.resolution.modifiers


dl_18_blaster = card(
    "FA 59",
    "You may resolve its die's ranged sides as modifiers, and they cost no resources if you do.",
    sets(stats.MODIFIES, True, _adds_to_ranged),
    sets(stats.DIE_COST, 0, _is_added_as_modifier),
)


@card(
    "FA 60",
    "Its die cannot modify another die. Power action: resolve its die against yourself, as though "
    "the side had no plus. Then deal an opponent 1 indirect damage, and 1 more for each damaged "
    "character that you can spot.",
    ongoing(stats.MODIFIES, "limit")(lambda do, pair, can: can and pair[0].card is not do.this),
)
@power_action
def saws_rps_6_rocket_launcher(do: Do) -> None:
    plain = do.assuming(NOT_A_MODIFIER)
    if resolve_this_die(plain, opponent=do.you):
        do.deal_indirect(len(do.spot("character").damaged) + 1, do.opponent())


def _disarm(do: Do, _: Played) -> None:
    weapons = do.discardable(do.cards.that("weapon"))
    if do.may(do.can_spend(2), leads_to=weapons) and do.spend(2):
        do.discard(do.choose(weapons))


def _turn_damage_away(do: Do) -> Die | None:
    return turn_one(do, other_dice(do, do.dice).showing(*DAMAGE), *NOT_DAMAGE)


@card(
    "FA 69",
    "Blue character only. Limit 1 form per character. After you play it, you may pay 2 resources "
    "to discard any weapon from play. Special: turn any die that shows damage to a side that does "
    "not. Then turn any die to melee damage.",
    only_on("blue"),
    Limit(1, "form"),
    after(Played, when.you_play_this)(_disarm),
)
@special
def shii_cho_mastery(do: Do) -> None:
    if _turn_damage_away(do):
        turn_one(do, other_dice(do, do.dice), "melee")


@card(
    "FA 70",
    "Blue character only. Special: turn any die that shows damage to a side that does not. You may "
    "discard this to play a Shii-Cho Mastery on the same character for free, out of your hand or "
    "your discard pile.",
    only_on("blue"),
)
@special
def shii_cho_training(do: Do) -> None:
    _turn_damage_away(do)
    student = [do.character] if do.character else []
    copies = do.playable_hand.plus(do.discard_pile).titled("Shii-Cho Mastery")
    if do.may(leads_to=do.playable(copies, student, free=True)) and discard_this_from_play(do):
        do.play_one(copies, student, free=True)


proton_bombs = card(
    "FA 74",
    "Modify vehicle support. After anyone resolves its die, put 1 damage on this. It is discarded "
    "from play once it has 2 or more damage.",
    *modify("vehicle", "support"),
    after(Resolved, when.this_die).each_die(lambda do, _: do.place(do.this, damage=1)),
    discarded_at_damage(2),
)


_TOKENS: tuple[Token, ...] = ("resources", "damage", "shields", "charm")


@card(
    "FA 75",
    "Modify vehicle support. Action: exhaust this and pay 1 resource, to add or remove one token "
    "on attached support or on an upgrade of that support's. A damage token is always 1 damage.",
    *modify("vehicle", "support"),
)
@action
def r3_astromech(do: Do) -> None:
    if exhaust_and_spend(do, 1) and do.host:
        change = 1 if do.either("add a token", "remove a token") else -1
        token = _TOKENS[do.choose_options(*_TOKENS)[0] - 1]
        do.place_tokens(do.choose([do.host, *do.host.upgrades]), {token: change})


@card(
    "FA 86",
    "Redeploy. It costs 1 less to play on a Yellow character. Before you resolve its die, add 1 to "
    "the value if attached character is unique, and another 1 if that character is elite.",
    REDEPLOY,
    costs_less(lambda do, play: int(play.host in do.characters.that("yellow"))),
)
@before(Resolved, when.by_you, when.this_die).each_die
def vibrosword(do: Do, way: Resolved) -> None:
    if wielder := do.character:
        way.bonus += wielder.has("unique") + wielder.elite


def _characters_sharing_a_color(do: Do, _: Played) -> int:
    spotted = do.spot("character")
    return len(spotted.where(lambda each: spotted.other_than(each).any_of(*each.colors)))


pirate_slugthrower = card(
    "FA 89",
    "Redeploy. It cannot be discarded from play. It costs 1 less for each character that you can "
    "spot that has a color in common with another such character.",
    REDEPLOY,
    cannot(Discarded, when.this_card, lambda do, loss: loss.reason != "defeat"),
    # A defeat is let through the prohibition so that Redeploy can answer it, and is stopped here.
    before(Discarded, when.this_card)(lambda do, loss: loss.cancel()),
    costs_less(_characters_sharing_a_color),
)


@card(
    "FA 90",
    "Only on a spy or scoundrel character. Before an opponent would remove a die of yours, you "
    "must discard this, and that one die stays instead.",
    only_on(where=lambda do, host: host.has("spy") or host.has("scoundrel")),
)
@instead(Removed, when.by_opponent, lambda do, removal: removal.pool is do.you).one_or_more
def stolen_datapad(do: Do, removals: list[Removed]) -> None:
    threats = {removal.die: removal for removal in removals}
    if discard_this_from_play(do) and (saved := do.choose(threats)):
        threats[saved].cancel()
