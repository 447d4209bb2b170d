"""Covert Missions characters."""

from destiny_engine.dsl import (
    DAMAGE,
    GUARDIAN,
    HITS_HARDER_WHEN_HURT,
    PILOTING,
    SYMBOLS,
    USED_THIS_GAME,
    VALUELESS,
    Activated,
    Card,
    Defeated,
    Do,
    Piloted,
    Played,
    Player,
    Removed,
    Resolved,
    SetupEnded,
    adds,
    after,
    after_claiming_or_taking,
    before,
    cannot,
    card,
    force_discard,
    grants_keyword,
    is_badly_hurt,
    is_mine,
    lowers_points,
    may_deal_one_indirect,
    may_include,
    pick_this_die,
    power_action,
    remove_one,
    rollable,
    special,
    stats,
    turn_one,
    turnable,
    when,
)


def _is_first_ability(do: Do, play: Played) -> bool:
    return USED_THIS_GAME not in do.this.notes and when.you_play_on_this("ability")(do, play)


def _use_up_decrease(do: Do, play: Played) -> None:
    # The note ends the ongoing decrease ahead of payment, so this play takes it along.
    do.note(USED_THIS_GAME)
    play.discount += 2


@card(
    "CM 1",
    "The first ability that you play on him each game costs 2 less. Special: choose an upgrade on "
    "him, and deal an opponent its cost as indirect damage.",
    adds(stats.COST, -2, _is_first_ability),
    before(Played, _is_first_ability)(_use_up_decrease),
)
@special
def darth_bane(do: Do) -> None:
    if upgrade := do.choose(do.this.upgrades):
        do.deal_indirect(upgrade.cost, do.opponent())


@card(
    "CM 2",
    "Piloting. Special: deal a character 2 damage. Then, if that has just defeated it, the vehicle "
    "that it was piloting is discarded.",
    PILOTING,
)
@special
def darth_vader(do: Do) -> None:
    if target := do.choose_to_damage():
        vehicle = target.piloting
        if do.deal(target, 2) and target.defeated and vehicle in do.cards:
            do.discard(vehicle)


@card(
    "CM 3",
    "Up to 4 Blue hero cards with different titles may go in your deck. After you activate him, "
    "you may put a hero card from any discard pile under its owner's deck. Then deal a character "
    "1 damage.",
    may_include("blue", "hero", up_to=4, different=True),
)
@after(Activated, when.you_activate_this)
def pong_krell(do: Do, _: Activated) -> None:
    heroic = [each for player in do.players for each in player.discard_pile.that("hero")]
    if do.put_on_bottom(do.may_choose(heroic)):
        do.deal_to_one(1)


@card(
    "CM 4",
    "After you activate it, you may remove a character die of its own that shows damage, to remove "
    "any die that shows 2 or less damage.",
)
@after(Activated, when.you_activate_this)
def snokes_praetorian_guard(do: Do, _: Activated) -> None:
    if do.remove(do.may_choose(do.this_dice.showing(*DAMAGE))):
        remove_one(do, do.dice.showing(*DAMAGE).valued(most=2))


commander_pyre = card(
    "CM 20",
    "After you claim the battlefield or take control of it, you may deal an opponent 1 indirect "
    "damage.",
    *after_claiming_or_taking(may_deal_one_indirect),
)


_CHEAPER_DEATH_STAR = lowers_points(1, lambda do, mate: mate.has("death star", "plot"))


@card(
    "CM 21",
    "Your Death Star plot costs 1 point less. After you activate him, you may turn a die of "
    "yours to a side with a value of 1.",
    _CHEAPER_DEATH_STAR,
)
@after(Activated, when.you_activate_this)
def director_krennic(do: Do, _: Activated) -> None:
    do.turn(do.may_choose(turnable(do, do.my_dice, value=1)), value=1)


def _is_covered_by_pilot(do: Do, removal: Removed) -> object:
    vehicle = do.this.piloting
    return vehicle and removal.die in vehicle.all_dice and do.this_dice.of(do.you)


elrik_vonreg = card(
    "CM 22",
    "Piloting. While a character die of his is in your pool, opponents' effects cannot remove the "
    "support dice or upgrade dice of the vehicle that he is piloting.",
    PILOTING,
    cannot(Removed, when.opponents_effect, _is_covered_by_pilot),
)


@card(
    "CM 23",
    "It has Guardian while you control Director Krennic. Power action: turn its die to a side "
    "with the symbol and the value that another die of yours shows.",
    grants_keyword(
        "guardian", lambda do, each: each is do.this and do.my_cards.titled("Director Krennic")
    ),
)
@power_action
def imperial_death_trooper(do: Do) -> None:
    die = do.choose(do.this_dice)
    if die and (model := do.choose(do.my_dice.other_than(die))):
        do.turn(die, model.symbol, value=model.value)


@card(
    "CM 24",
    "Piloting. Power action: if the vehicle that it is piloting is Red, turn that vehicle's "
    "support die to any side.",
    PILOTING,
)
@power_action
def imperial_pilot(do: Do) -> None:
    vehicle = do.this.piloting
    if vehicle and vehicle.has("red"):
        do.turn(do.choose(vehicle.dice.in_pool.that("support")))


@card(
    "CM 38",
    "After a character of an opponent's is defeated, you may roll in a character or upgrade die of "
    "his, once for each bounty that was on it.",
)
@after(Defeated, when.opposing_character)
def boba_fett(do: Do, defeat: Defeated) -> None:
    for _ in defeat.attachments.that("bounty"):
        do.roll(do.may_choose(rollable(do, do.this.all_dice)))


def _one_of(do: Do, opponents: list[Player]) -> Player | None:
    """The only opponent who fits is no choice."""
    return opponents[0] if len(opponents) == 1 else do.choose(opponents)


def _may_raid(do: Do) -> Player | None:
    exposed = [
        opponent
        for opponent in do.you.opponents
        if opponent.characters.exhausted and not opponent.pool.showing(*DAMAGE)
    ]
    return _one_of(do, exposed) if do.may(exposed) else None


@card(
    "CM 39",
    "After you activate him, you may activate a pirate of yours. You may also take 1 resource from "
    "an opponent who has an exhausted character and no die that shows damage.",
)
@after(Activated, when.you_activate_this)
def kragan_gorr(do: Do, _: Activated) -> None:
    do.activate(do.may_choose(do.activatable(do.my_cards.that("pirate"))))
    if opponent := _may_raid(do):
        do.take(1, opponent)


pyke_sentinel = card("CM 40", "Guardian.", GUARDIAN)


@card(
    "CM 41",
    "After you activate her, you may make an opponent discard a card of their choice from hand, if "
    "they have an exhausted character and no die that shows damage.",
)
@after(Activated, when.you_activate_this)
def synara_san(do: Do, _: Activated) -> None:
    if opponent := _may_raid(do):
        force_discard(do, opponent)


@card("CM 42", "Power action: spot a downgrade to turn a bounty hunter die of yours to damage.")
@power_action
def trandoshan_hunter(do: Do) -> None:
    if do.spot("downgrade"):
        turn_one(do, do.my_dice.that("bounty hunter"), *DAMAGE)


@card(
    "CM 53",
    "After you activate him, you may discard a card from hand to move 1 shield between any two "
    "characters. Then, if that shield went to an apprentice, draw a card.",
)
@after(Activated, when.you_activate_this)
def anakin_skywalker(do: Do, _: Activated) -> None:
    if do.discard(do.may_choose(do.hand)) and (giver := do.choose(do.characters.shielded)):
        taker = do.choose(do.characters.other_than(giver).where(do.has_room_for_shields))
        if taker and do.move_shields(1, giver, taker) and taker.has("apprentice"):
            do.draw()


@card(
    "CM 54",
    "After setup, you may give it 2 shields. Special: give any character 1 shield. Then deal a "
    "character 1 damage, or 2 instead if this one has at least 3 shields.",
    after(SetupEnded)(lambda do, _: do.may() and do.give_shields(do.this, 2)),
)
@special
def jedi_knight(do: Do) -> None:
    if do.give_shields(do.choose(do.characters), 1):
        do.deal_to_one(2 if do.this.shields >= 3 else 1)


def _joins_another_spectre(do: Do, mate: Card) -> object:
    return mate is do.this and do.my_characters.that("spectre").other_than(mate)


@card(
    "CM 55",
    "He costs 1 point less on a team with another Spectre. After you activate him, you may pick "
    "a symbol and a die. If you do, an opponent turns that die to a side without that symbol.",
    lowers_points(1, _joins_another_spectre),
)
@after(Activated, when.you_activate_this)
def kanan_jarrus(do: Do, _: Activated) -> None:
    if symbol := do.may_choose(SYMBOLS, do.dice):
        die = do.choose(do.dice)
        do.acting(do.opponent()).turn(die, *(each for each in (*SYMBOLS, None) if each != symbol))


def _is_flown_by_him(do: Do, way: Resolved) -> object:
    flown = way.dice.that("support").where(lambda die: die.card and do.this in die.card.pilots)
    return way.symbol not in VALUELESS and flown


@card(
    "CM 56",
    "Piloting. Your Death Star plot costs 1 point less. Before you resolve a support die of the "
    "vehicle that he pilots, you may add 1 to its value.",
    PILOTING,
    _CHEAPER_DEATH_STAR,
)
@before(Resolved, when.by_you, _is_flown_by_him).each_die
def luke_skywalker(do: Do, way: Resolved) -> None:
    if do.may():
        way.bonus += 1


@card(
    "CM 70",
    "Piloting. After she begins to pilot a vehicle, you may spend 2 resources to ready it.",
    PILOTING,
)
@after(Piloted, when.this_pilots)
def hera_syndulla(do: Do, piloting: Piloted) -> None:
    if piloting.card.exhausted and do.may_spend(2):
        do.ready(piloting.card)


kashyyyk_warrior = card(
    "CM 71",
    "Before you resolve a character die of its own that shows damage, that die's value goes up by "
    "1 if at least 6 damage is on this character.",
    HITS_HARDER_WHEN_HURT,
)


@card(
    "CM 72",
    "Piloting. After you activate him, you may spend 1 resource to exhaust any vehicle.",
    PILOTING,
)
@after(Activated, when.you_activate_this)
def kazuda_xiono(do: Do, _: Activated) -> None:
    vehicle = do.may_choose(do.cards.that("vehicle").ready, do.can_spend(1))
    if vehicle and do.spend(1):
        do.exhaust(vehicle)


@card(
    "CM 73",
    "Piloting. Power action: spot an undamaged vehicle to put 1 damage on it. Then resolve its "
    "support die that shows damage at +1, or at +2 instead if he is piloting it.",
    PILOTING,
)
@power_action
def poe_dameron(do: Do) -> None:
    vehicle = do.choose(do.spot("vehicle").where(lambda each: not each.damage))
    if vehicle and do.place(vehicle, damage=1):
        die = pick_this_die(do, do.resolvable(vehicle.dice.that("support"), *DAMAGE))
        do.resolve(die, *DAMAGE, bonus=2 if do.this.piloting is vehicle else 1)


def _is_another_wookiee(do: Do, other: Card) -> bool:
    return other is not do.this and is_mine(do, other) and other.has("wookiee", "character")


tarfful = card(
    "CM 74",
    "Your other Wookiee characters each have +1 health. Before you resolve a character die of his "
    "that shows damage, its value goes up by 1 if he has at least 6 damage on him.",
    adds(stats.HEALTH, 1, _is_another_wookiee),
    HITS_HARDER_WHEN_HURT,
)


@card(
    "CM 88",
    "After you activate it, you may resolve a scoundrel die of yours as if it showed a resource.",
)
@after(Activated, when.you_activate_this)
def master_smuggler(do: Do, _: Activated) -> None:
    dice = do.resolvable(do.my_dice.that("scoundrel"), as_if="resource")
    do.resolve(do.may_choose(dice), as_if="resource")


@card(
    "CM 89",
    "Piloting. Special: deal an opponent 2 indirect damage, or 3 instead if your pool holds a Blue "
    "die, a Red die and another Yellow die.",
    PILOTING,
)
@special
def sabine_wren(do: Do) -> None:
    dice = do.my_dice.other_than(do.die)
    has_palette = dice.that("blue") and dice.that("red") and dice.that("yellow")
    do.deal_indirect(3 if has_palette else 2, do.opponent())


@card(
    "CM 90",
    "After you resolve a character die of his, you may put a card from hand on the bottom of your "
    "deck, to remove any die that shows the symbol that his did.",
)
@after(Resolved, when.by_you, when.this_die).each_die
def sinjir_rath_velus(do: Do, way: Resolved) -> None:
    if do.put_on_bottom(do.may_choose(do.hand)):
        remove_one(do, do.dice.showing(way.symbol))


@card(
    "CM 91",
    "Piloting. After she begins to pilot a vehicle, you may resolve a support die or upgrade die "
    "of that vehicle.",
    PILOTING,
)
@after(Piloted, when.this_pilots)
def torra_doza(do: Do, piloting: Piloted) -> None:
    do.resolve(do.may_choose(do.resolvable(piloting.card.all_dice)))


@card(
    "CM 92",
    "Before you activate it, you may reroll any die. Then, if it has at least 6 damage on it, you "
    "may remove any die.",
)
@before(Activated, when.you_activate_this)
def vengeful_wookiee(do: Do, _: Activated) -> None:
    if do.reroll(do.may_choose(do.dice)):
        do.remove(do.may_choose(do.dice, is_badly_hurt(do)))


@card(
    "CM 129",
    "Power action: if it is exhausted, take 1 resource from an opponent who has 2 or more "
    "resources more than you.",
)
@power_action
def nar_shaddaa_thief(do: Do) -> None:
    richer = [each for each in do.you.opponents if each.resources >= do.you.resources + 2]
    if do.this.exhausted and (opponent := _one_of(do, richer)):
        do.take(1, opponent)


@card("CM 147", "After you activate it, you may play a Gray neutral card from hand for 1 less.")
@after(Activated, when.you_activate_this)
def jawa_junk_dealer(do: Do, _: Activated) -> None:
    do.play_one(do.playable_hand.that("gray", "neutral"), optional=True, discount=1)
