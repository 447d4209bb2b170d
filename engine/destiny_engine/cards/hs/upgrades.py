"""High Stakes upgrades."""

from destiny_engine.dsl import (
    DAMAGE,
    REDEPLOY,
    UNBLOCKABLE,
    Activated,
    Borrow,
    Card,
    Defeated,
    Dice,
    Die,
    Discarded,
    Do,
    EntersWith,
    Exhausted,
    Limit,
    Played,
    Resolved,
    Rolled,
    Substitution,
    action,
    adds,
    after,
    as_if_spotting,
    before,
    cannot,
    card,
    deal_two_unblockable,
    discard_this_from_play,
    instead,
    modify,
    non_unique_on,
    only_on,
    other_dice,
    power_action,
    redeploys_on,
    refers_to,
    remove_one,
    resolve_as_another_symbol,
    roll_die_of,
    rollable,
    special,
    spend_from_this,
    stats,
    turn_one,
    turn_some,
    when,
)


@card(
    "HS 10",
    "Blue character only. Special: choose a character or upgrade die of an opponent's, and deal "
    "any character its value as unblockable damage. Then turn that die to a blank.",
    only_on("blue", "character"),
)
@special
def force_crush(do: Do) -> None:
    die = do.choose(other_dice(do, do.their_dice).any_of("character", "upgrade"))
    if die and do.deal_to_one(die.value, unblockable=True):
        do.turn(die, "blank")


@card(
    "HS 11",
    "Special: if an opposing die shows a blank, you may exhaust this to roll in a character die of "
    "attached character. Either way, this die is rerolled instead of being removed.",
)
@special
def grand_inquisitors_lightsaber(do: Do) -> None:
    bearer = do.character
    if bearer and do.may_exhaust(do.their_dice.showing("blank") and rollable(do, bearer.dice)):
        roll_die_of(do, bearer)
    do.reroll_instead()


@card(
    "HS 12",
    "Action: exhaust it to turn a die of yours to a blank. Then turn another die of yours to any "
    "side.",
)
@action
def sith_wayfinder(do: Do) -> None:
    if do.exhaust(do.this) and (blanked := turn_one(do, do.my_dice, "blank")):
        turn_one(do, do.my_dice.other_than(blanked))


@card(
    "HS 24",
    "Unique Red character only. After you play it, you may deal a character of yours 1 damage, to "
    "resolve a character or upgrade die of that character with its value 1 higher.",
    only_on("unique", "red", "character"),
)
@after(Played, when.you_play_this)
def cruel_tactician(do: Do, _: Played) -> None:
    victim = do.may_choose(do.open_to(None).of(do.you))
    if victim and do.deal(victim, 1):
        do.resolve_one(victim.all_dice.any_of("character", "upgrade"), bonus=1)


@card(
    "HS 36",
    "After its die rolls a blank, discard it to play a set-aside Chemical Strike, as if you could "
    "spot a Yellow character.",
    refers_to("HS 29"),
)
@after(Rolled, when.this_die_rolls("blank"))
def gas_bomb(do: Do, _: Rolled) -> None:
    if discard_this_from_play(do):
        strike = do.you.aside.titled("Chemical Strike").first(1)
        do.assuming(as_if_spotting("yellow", "character")).play_one(strike)


@card(
    "HS 37",
    "Modify vehicle support. After an effect exhausts that support without activating it, you may "
    "exhaust this to ready it.",
    *modify("vehicle", "support"),
)
@after(Exhausted, when.attached_card, lambda do, event: not event.by_activation)
def path_engine(do: Do, event: Exhausted) -> None:
    if event.card.has("support") and do.may_exhaust(event.card.exhausted):
        do.ready(event.card)


def _one_of_two_weapons(do: Do, die: Die) -> object:
    return die.card is do.this and do.character and len(do.character.upgrades.that("weapon")) == 2


ahsoka_tanos_lightsaber = card(
    "HS 49",
    "While it is on Ahsoka Tano, your copies of it are non-unique. Its die's value is 1 higher "
    "while attached character has exactly two weapon upgrades.",
    non_unique_on("Ahsoka Tano"),
    adds(stats.VALUE, 1, _one_of_two_weapons),
)


@card(
    "HS 50",
    "After you play it, you may discard a Blue card from hand to give attached character 2 "
    "shields.",
)
@after(Played, when.you_play_this)
def ki_adi_mundis_lightsaber(do: Do, _: Played) -> None:
    if do.discard(do.may_choose(do.hand.that("blue"))):
        do.give_shields(do.character, 2)


def _is_bearers_weapon(do: Do, die: Die) -> object:
    return do.character and die.bearer is do.character and die.has("weapon")


cara_dunes_blaster = card(
    "HS 62",
    "Blanks on attached character's weapon dice may be resolved as 1 melee damage. On Cara Dune, "
    "this has Redeploy.",
    Substitution(_is_bearers_weapon, ("blank",), "melee", 1),
    redeploys_on(titled="Cara Dune"),
)


beskar_spear = card("HS 74", "Redeploy. Its die deals unblockable damage.", REDEPLOY, UNBLOCKABLE)


@card(
    "HS 75",
    "It enters play with 1 resource on it. Before you resolve its die showing damage, you may "
    "take 1 resource off it so that the die resolves against as many characters as you choose.",
    EntersWith(1),
)
@before(Resolved, when.by_you, when.this_die_for_damage)
def whistling_birds(do: Do, way: Resolved) -> None:
    targets = do.open_to(way.symbol)
    if do.may(do.this.resources, leads_to=targets) and spend_from_this(do, 1):
        way.against = do.choose_cards(targets)


@card(
    "HS 82",
    "Blue character only. Special: turn up to 3 dice to any sides. Then deal attached character 1 "
    "damage for each die turned, all at once.",
    only_on("blue", "character"),
)
@special
def force_telekinesis(do: Do) -> None:
    if turned := turn_some(do, other_dice(do, do.dice), 3):
        do.deal(do.character, turned.amount)


@card(
    "HS 83",
    "Apprentice character only. After you play it, choose a defeated Jedi or Sith among your "
    "set-aside cards. Attached character gains all of that card's abilities.",
    only_on("apprentice", "character"),
    Borrow(lambda do: do.character, lambda do: [n for n in do.this.notes if isinstance(n, Card)]),
)
@after(Played, when.you_play_this)
def learned_from_my_master(do: Do, _: Played) -> None:
    if master := do.choose(do.you.defeated.any_of("jedi", "sith")):
        do.note(master)


def _duel(do: Do) -> None:
    if do.discard(do.choose(do.hand)):
        do.resolve_one(do.dice, *DAMAGE)


makashi_mastery = card(
    "HS 84",
    "Blue character only. Limit 1 form per character. After you play it, you may remove any die "
    "that shows melee damage. Special: discard a card from hand to resolve any player's die that "
    "shows damage.",
    only_on("blue"),
    Limit(1, "form"),
    after(Played, when.you_play_this)(
        lambda do, _: do.remove(do.may_choose(do.dice.showing("melee")))
    ),
    special(_duel),
)


@card(
    "HS 85",
    "Blue character only. Special: remove any die that shows melee damage. You may discard this to "
    "play Makashi Mastery on attached character for free, out of your hand or discard pile.",
    only_on("blue", "character"),
)
@special
def makashi_training(do: Do) -> None:
    remove_one(do, other_dice(do, do.dice).showing("melee"))
    pupil = [do.character] if do.character and do.this.in_play else []
    copies = do.playable(
        do.playable_hand.plus(do.discard_pile).titled("Makashi Mastery"), pupil, free=True
    )
    if do.may(leads_to=copies) and do.discard(do.this):
        do.play_one(copies, pupil, free=True)


general = card(
    "HS 92",
    "Unique character only. Power action: resolve a character die of yours as if it showed some "
    "other symbol.",
    only_on("unique", "character"),
    power_action(lambda do: resolve_as_another_symbol(do, do.my_dice.that("character"))),
)


@card(
    "HS 93",
    "Unique trooper character only. Before you resolve a character die of attached character, "
    "raise its value by 1.",
    only_on("unique", "trooper", "character"),
)
@before(Resolved, when.by_you, when.attached_characters_die).each_die
def medal_of_bravery(do: Do, way: Resolved) -> None:
    way.bonus += 1


@card(
    "HS 94",
    "Before you resolve its die, you may deal yourself up to 2 indirect damage to raise the die's "
    "value by as much.",
)
@before(Resolved, when.by_you, when.this_die).each_die
def proton_grenades(do: Do, way: Resolved) -> None:
    amount = do.may_choose(range(3))
    if amount and do.deal_indirect(amount, do.you):
        way.bonus += amount


@card(
    "HS 95",
    "Redeploy. After you activate attached character, you may deal any character 1 damage if you "
    "control the battlefield.",
    REDEPLOY,
)
@after(Activated, when.you_activate_attached)
def westar_35_blaster_pistol(do: Do, _: Activated) -> None:
    do.deal(do.may_choose(do.open_to(None), do.has_battlefield), 1)


@card(
    "HS 103",
    "Redeploy. Only uniqueness can discard it from play. Before an opponent's effect defeats "
    "attached character, that opponent may move this onto a character of theirs.",
    REDEPLOY,
    cannot(Discarded, when.this_card, lambda do, loss: loss.reason not in ("uniqueness", "defeat")),
    # A defeat is let through the prohibition so that Redeploy can answer it, and is stopped here.
    instead(Discarded, when.this_card, lambda do, loss: loss.reason == "defeat")(
        lambda do, loss: loss.cancel()
    ),
)
@before(Defeated, when.opponents_effect, lambda do, defeat: defeat.card is do.host)
def darksaber(do: Do, defeat: Defeated) -> None:
    victor = do.acting(defeat.by.author)
    victor.move(do.this, victor.may_choose(victor.my_characters))


amban_blaster = card(
    "HS 104",
    "After you play it, you may remove any character die. Special: deal any character 2 "
    "unblockable damage.",
    after(Played, when.you_play_this)(
        lambda do, _: do.remove(do.may_choose(do.dice.that("character")))
    ),
    special(deal_two_unblockable),
)


@card(
    "HS 105",
    "Power action: resolve, as unblockable, its die if that shows melee damage, and up to 1 other "
    "die of yours that shows damage.",
)
@power_action
def vibroblade(do: Do) -> None:
    blade, others = do.this_dice.showing("melee"), do.my_dice.other_than(*do.this_dice)
    # On its modifier, the blade can be resolved only with a plain melee die.
    due = int(bool(blade and do.resolvable(blade.plus(others), "melee")))

    def fits(dice: Dice) -> bool:
        extra = len(dice.other_than(*blade))
        return extra <= 1 and len(dice) - extra == due

    do.resolve_many(lambda: blade.plus(others.showing(*DAMAGE)), 2, valid=fits, unblockable=True)
