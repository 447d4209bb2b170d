"""Resurgence characters."""

from destiny_engine.dsl import (
    BLUE_AFTER_SETUP,
    CHARACTER_SUBTYPES,
    CHARM,
    DAMAGE,
    GUARDIAN,
    PILOTING,
    RESILIENCE,
    YELLOW_AFTER_SETUP,
    Activate,
    Activated,
    Card,
    Cards,
    Dealt,
    Defeated,
    Dice,
    Die,
    DieDiscount,
    DieText,
    Discarded,
    Do,
    Effect,
    HandDrawn,
    Played,
    Removed,
    Resolved,
    SetupEnded,
    Trait,
    adds,
    after,
    before,
    card,
    carry_out,
    die_costs_less,
    grants_trait,
    is_mine,
    is_this,
    is_you,
    may_draw,
    may_include,
    may_include_color,
    ongoing,
    other_dice,
    pick_this_die,
    power_action,
    refers_to,
    remove_this_die,
    reroll_one,
    special,
    spend_charm,
    spend_from_this,
    stats,
    team_up,
    turn_one,
    turnable,
    when,
)


def _call_a_sister(do: Do, _: Played) -> None:
    if do.may(do.spare_dice("AW 12")):
        do.roll_spare("AW 12")


@card(
    "RES 1",
    "Team Up 1: other witches. Resilience. After each curse you play, you may roll in a set-aside "
    "Nightsister die. Special: deal an opponent 1 indirect damage for each curse or Blue ability "
    "that you spot, 5 at most.",
    *team_up(1, lambda do, mate: mate is not do.this and mate.has("witch")),
    RESILIENCE,
    after(Played, when.you_play("curse"))(_call_a_sister),
    refers_to("AW 12"),
)
@special
def allya(do: Do) -> None:
    magick = do.spot("curse").plus(do.spot("blue", "ability"))
    do.deal_indirect(min(5, len(magick)), do.opponent())


@card(
    "RES 2",
    "Up to 4 hero events with different titles may go in your deck, if its other rules allow. "
    "Power action: play a card. Then deal a character 1 damage for a hero card, or turn a die to "
    "a blank for a villain card.",
    may_include("hero", "event", up_to=4, different=True),
)
@power_action
def barriss_offee(do: Do) -> None:
    if play := do.play_one(do.hand_or_renewable, renew=True):
        if play.card.has("hero"):
            do.deal_to_one(1)
        if play.card.has("villain"):
            turn_one(do, do.dice, "blank")


the_hunter = card(
    "RES 3",
    "The cost on his die is 1 less while an opponent's pool has a die that shows a blank.",
    die_costs_less(lambda do: 1 if do.their_dice.showing("blank") else 0),
)


def _another_blue_of_yours(do: Do, defeat: Defeated) -> bool:
    return defeat.controller is do.you and defeat.card is not do.this and defeat.card.has("blue")


def _inherit_an_ability(do: Do, defeat: Defeated) -> None:
    do.move(do.may_choose(defeat.card.upgrades.that("blue", "ability")), do.this)


@card(
    "RES 4",
    "Before another Blue character of yours is defeated, you may move one of its Blue abilities "
    "here. Before this one is defeated, you may move one of its Blue abilities to a different Blue "
    "character.",
    before(Defeated, _another_blue_of_yours)(_inherit_an_ability),
)
@before(Defeated, when.this_card)
def sith_acolyte(do: Do, _: Defeated) -> None:
    if ability := do.may_choose(do.this.upgrades.that("blue", "ability")):
        heirs = do.cards.where(lambda host: "blue" in do.counts_as(host, ability))
        do.move(ability, do.choose(heirs.other_than(do.this)))


def _pick_discards(do: Do, count: int) -> None:
    hand = do.opponent().hand
    if do.may(leads_to=hand):
        do.discard(do.choose_cards(do.look_at(hand), count, count))
    else:
        do.discard(do.at_random(hand, count))


def _you_resolve_his_discard(do: Do, way: Resolved) -> bool:
    return way.symbol == "discard" and when.this_die(do, way) and way.actor is do.this.controller


@card(
    "RES 14",
    "The first time each round that you resolve his discard side, you may see the opponent's hand "
    "and pick what they discard.",
)
@DieText
def crosshair(do: Do, way: Resolved) -> None:
    if when.first_each_round(_you_resolve_his_discard)(do, way):
        way.effect = _pick_discards


@card(
    "RES 15",
    "After you activate her, reveal and reorder an opponent's top 2 cards, and look at and reorder "
    "your own top 2. Then discard the top card of a deck that you choose. If that deck is yours, "
    "deal a character 1 damage.",
)
@after(Activated, when.you_activate_this)
def dedra_meero(do: Do, _: Activated) -> None:
    theirs = do.reveal(do.opponent().deck.first(2))
    do.put_on_top(do.in_any_order(theirs.items))
    mine = do.look_at(do.deck.first(2))
    do.put_on_top(do.in_any_order(mine))
    if theirs and not mine.falls_short:
        do.discard_top(1, player := do.player())
        if player is do.you:
            do.deal_to_one(1)


_REQUISITIONS = ("CONV 127", "CONV 126", "SoH 129")


def _two_of_each_at_most(cards: list[Card]) -> bool:
    return all(len(Cards(cards).printed_as(ref)) <= 2 for ref in _REQUISITIONS)


@card(
    "RES 16",
    "Your roll for the battlefield in setup counts 2 more. Before you draw your starting hand, you "
    "may shuffle in up to 2 set-aside copies each of Measure for Measure, Fresh Supplies and "
    "Seizing Territory.",
    adds(stats.STARTING_ROLL, 2, is_you),
    refers_to("CONV 127", "CONV 126", "SoH 129"),
)
@before(HandDrawn, when.about_you)
def linus_mosk(do: Do, _: HandDrawn) -> None:
    brought = [each for ref in _REQUISITIONS for each in do.you.aside.printed_as(ref)]
    if do.may(leads_to=brought):
        do.shuffle_in(do.choose_cards(brought, valid=_two_of_each_at_most))


def _card_effect_discards(do: Do, discard: Discarded) -> bool:
    return discard.origin in ("hand", "deck") and when.card_effect(do, discard)


@card(
    "RES 17",
    "After the first time each round that a card effect discards from any hand or deck, you may "
    "draw 1 card. Power action: reveal any deck's top card. Then you may turn a die to a value "
    "equal to that card's cost.",
    after(Discarded, when.first_each_round(_card_effect_discards))(may_draw),
)
@power_action
def major_partagaz(do: Do) -> None:
    if shown := do.reveal(do.player().deck.first(1)):
        cost = shown.items[0].cost
        do.turn(do.may_choose(turnable(do, do.dice, value=cost)), value=cost)


@card(
    "RES 18",
    "He is also Blue after setup. Power action: play a card. Then you may turn any character die "
    "to a value equal to the cost that was paid.",
    BLUE_AFTER_SETUP,
)
@power_action
def palpatine(do: Do) -> None:
    if play := do.play_one(do.hand_or_renewable, renew=True):
        dice = turnable(do, do.dice.that("character"), value=play.cost)
        do.turn(do.may_choose(dice), value=play.cost)


@card(
    "RES 29",
    "After you remove his die, you may draw a card. Special: turn a bounty hunter or scoundrel die "
    "to any side. Then, if the die is yours, you may resolve it.",
    after(Removed, when.by_you, when.this_die)(may_draw),
)
@special
def bib_fortuna(do: Do) -> None:
    die = turn_one(do, other_dice(do, do.dice.any_of("scoundrel", "bounty hunter")))
    if die and die.pool is do.you:
        do.may_resolve(die)


def _press_the_advantage(do: Do, way: Resolved) -> None:
    if do.may(any(opponent.defeated for opponent in do.you.opponents)):
        way.bonus += 1


def _you_damage_your_character(do: Do, hit: Dealt) -> bool:
    return when.by_you(do, hit) and is_mine(do, hit.card) and hit.card.has("character")


@card(
    "RES 30",
    "Before you resolve his die as damage, you may add 1 to its value if an opponent has a "
    "defeated character. After the first time in each action phase that you deal damage to a "
    "character of yours, you may deal a character 1 damage.",
    before(Resolved, when.by_you, when.this_die_for_damage).each_die(_press_the_advantage),
)
@after(Dealt, when.during_action_phase, when.first_each_round(_you_damage_your_character))
def dryden_vos(do: Do, _: Dealt) -> None:
    do.deal(do.may_choose(do.open_to(None)), 1)


@card(
    "RES 31",
    "Resilience. After an opponent activates a character, you may reroll any character die. Power "
    "action: play a bounty on an opponent's character, from your hand or discard pile. Then either "
    "deal that character 1 damage or give Jango 1 shield.",
    RESILIENCE,
    after(Activated, when.opponent_activates("character"))(
        lambda do, _: do.reroll(do.may_choose(do.dice.that("character")))
    ),
)
@power_action
def jango_fett(do: Do) -> None:
    bounties = do.playable_hand.plus(do.discard_pile).that("bounty", "downgrade")
    if play := do.play_one(bounties, do.their_characters, wait=True):
        if do.either("deal 1 damage", "give 1 shield"):
            do.deal(play.host, 1)
        else:
            do.give_shields(do.this, 1)


@card(
    "RES 32",
    "After setup, put 1 resource on him. Before you resolve a die that shows a cost, you may "
    "remove 1 resource from him to make that cost 1 less. Special: deal an opponent 2 indirect "
    "damage, and put 1 resource on him.",
    after(SetupEnded)(lambda do, _: do.place(do.this, resources=1)),
    DieDiscount(
        1,
        lambda do, _: do.this.resources,
        lambda do: spend_from_this(do, 1),
        uses=lambda do: do.this.resources,
    ),
)
@special
def moralo_eval(do: Do) -> None:
    do.deal_indirect(2, do.opponent())
    do.place(do.this, resources=1)


def _pick_a_disguise(do: Do, _: SetupEnded) -> None:
    do.note(*do.choose_some(CHARACTER_SUBTYPES, 1, 1, rule="choosing-subtypes.fixed-list"))


def _in_disguise(do: Do, wearer: Card, traits: frozenset[Trait]) -> frozenset[Trait]:
    chosen = [each for each in CHARACTER_SUBTYPES if wearer is do.this and each in wearer.notes]
    return traits.union(chosen)


def _models_for(do: Do, die: Die) -> Dice:
    others = do.dice.that("character").other_than(die).valued(die.value)
    return others.where(lambda model: do.resolvable([die], as_if=model.symbol))


@card(
    "RES 33",
    "After setup, she gains a character subtype of your choice. Power action: resolve her die as "
    "the symbol on another character die that shows at least as high a value. Any damage that it "
    "deals is unblockable.",
    after(SetupEnded)(_pick_a_disguise),
    ongoing(stats.TRAITS)(_in_disguise),
)
@power_action
def zam_wesell(do: Do) -> None:
    die = pick_this_die(do, do.this_dice.where(lambda die: _models_for(do, die)))
    if die and (model := do.choose(_models_for(do, die))):
        do.resolve(die, as_if=model.symbol, unblockable=True)


def _may_strike(do: Do, dice: Dice) -> None:
    do.resolve(do.may_choose(do.resolvable(dice, *DAMAGE, bonus=1)), *DAMAGE, bonus=1)


def _rush_in(do: Do, _: Activated) -> None:
    do.compel(do.you, lambda move: isinstance(move, Activate) and move.card is do.this)


@card(
    "RES 45",
    "After an opponent activates a character, your next action must be to activate him, if you "
    "can. After Guardian on a character of yours removes a die, you may resolve one of his "
    "character or upgrade dice that shows damage, at 1 more.",
    after(Activated, when.opponent_activates("character"))(_rush_in),
)
@after(Removed, when.by_keyword("guardian"), lambda do, removal: is_mine(do, removal.by.this))
def anakin_skywalker(do: Do, _: Removed) -> None:
    _may_strike(do, do.this.all_dice)


@card(
    "RES 46",
    "Special: do two of these three. Deal a character 1 unblockable damage; give 1 shield to a "
    "character; reroll a die.",
)
@special
def gungi(do: Do) -> None:
    options: dict[str, Effect] = {
        "deal 1 unblockable damage": lambda do: do.deal_to_one(1, unblockable=True),
        "give 1 shield": lambda do: do.give_shields(do.choose(do.characters), 1),
        "reroll a die": lambda do: reroll_one(do, other_dice(do, do.dice)),
    }
    carry_out(do, options, 2)


@card(
    "RES 47",
    "She is also Red after setup. After you resolve a trooper die that shows damage, you may "
    "resolve one of her character dice that shows damage, at 1 more.",
    after(SetupEnded)(lambda do, _: do.lasting(grants_trait("red", is_this))),
)
@after(
    Resolved, when.by_you, lambda _, way: way.symbol in DAMAGE and way.dice.that("trooper")
).each_die
def shaak_ti(do: Do, _: Resolved) -> None:
    _may_strike(do, do.this_dice)


@card(
    "RES 48",
    "Guardian. Special: either resolve a different side of this die, or use the special of an "
    "ability that is on her.",
    GUARDIAN,
)
@special
def yaddle(do: Do) -> None:
    if do.either("resolve another side", "use an ability's special"):
        do.resolve_other_sides(do.die)
    else:
        do.use_special(do.choose(do.this.upgrades.that("ability").where(do.specials)))


def _you_play_red_gear(do: Do, play: Played) -> bool:
    return when.you_play("red", "upgrade")(do, play) or when.you_play("red", "support")(do, play)


@card(
    "RES 58",
    "After the first Red upgrade or support that you play each round, you may draw a card. Power "
    "action: remove his die to defeat a character whose remaining health is 2 or less.",
    after(Played, when.first_each_round(_you_play_red_gear))(may_draw),
)
@power_action
def hunter(do: Do) -> None:
    if remove_this_die(do):
        do.defeat(do.choose(do.characters.where(lambda each: each.remaining_health <= 2)))


@card(
    "RES 59",
    "After you resolve a die that shows a cost, put 1 resource on him. Power action: remove 2 "
    "resources from him to resolve a weapon or partisan die, which is rerolled instead of removed.",
    after(Resolved, when.by_you, lambda _, way: way.costs).each_die(
        lambda do, _: do.place(do.this, resources=1)
    ),
)
@power_action
def luthen_rael(do: Do) -> None:
    if spend_from_this(do, 2):
        do.resolve_one(do.unowned_dice.any_of("partisan", "weapon"), afterwards="reroll")


def _is_rebel_cell(support: Card) -> bool:
    return support.has("trooper") or "partisan" in support.title.lower()


@card(
    "RES 60",
    "Charm. Up to 4 Yellow supports may go in your deck, if its other rules allow. Power action: "
    "play a support from your hand for 1 less, if it is a trooper or its title has the word "
    "partisan.",
    CHARM,
    may_include_color("yellow", "support", up_to=4),
)
@power_action
def mon_mothma(do: Do) -> None:
    do.play_one(do.playable_hand.that("support").where(_is_rebel_cell), discount=1)


wrecker = card(
    "RES 61",
    "After you play a Red support or upgrade, you may resolve one of his character dice that shows "
    "damage, at 1 more. Power action: resolve a die of yours as indirect damage.",
    after(Played, _you_play_red_gear)(lambda do, _: _may_strike(do, do.this_dice)),
    power_action(lambda do: do.resolve_one(do.my_dice, as_if="indirect")),
)


@card(
    "RES 70",
    "Red mods may go in your deck. Power action: play a mod from hand or discard pile for 1 less.",
    may_include_color("red", "mod"),
)
@power_action
def bix_caleen(do: Do) -> None:
    do.play_one(do.playable_hand.plus(do.discard_pile).that("mod"), discount=1)


@card(
    "RES 71",
    "Piloting. After any card leaves an opponent's hand as a discard in the action phase, put 1 "
    "resource on him. Power action: remove 2 resources from him to play a Yellow card from hand "
    "for 1 less.",
    PILOTING,
    after(Discarded, when.from_opponents_hand, when.during_action_phase)(
        lambda do, _: do.place(do.this, resources=1)
    ),
)
@power_action
def cassian_andor(do: Do) -> None:
    if spend_from_this(do, 2):
        do.play_one(do.playable_hand.that("yellow"), discount=1)


@card(
    "RES 72",
    "Resilience. After an opponent removes a character die of yours, you may remove a die of an "
    "opponent's. Special: deal a character 2 unblockable damage, or 3 instead if it has no "
    "character die in any pool.",
    RESILIENCE,
    after(Removed, when.by_opponent, when.your_character_die)(
        lambda do, _: do.remove(do.may_choose(do.their_dice))
    ),
)
@special
def enfys_nest(do: Do) -> None:
    if target := do.choose_to_damage():
        do.deal(target, 2 if target.dice.in_pool else 3, unblockable=True)


@card(
    "RES 73",
    "After you activate him, you may either add a resource to, or remove one from, any Red, Yellow "
    "or Gray card in play that is not a plot.",
)
@after(Activated, when.you_activate_this)
def karis_nemik(do: Do, _: Activated) -> None:
    cards = do.cards.any_of("gray", "red", "yellow").without("plot")
    if do.may(cards):
        if do.either("add a resource", "remove a resource"):
            do.place(do.choose(cards), resources=1)
        else:
            do.place(do.choose(cards.where(lambda each: each.resources)), resources=-1)


@card(
    "RES 74",
    "After you activate her, you may roll in a scoundrel or partisan die from a card of yours. You "
    "may spot B2EMO or Cassian Andor to reroll it.",
)
@after(Activated, when.you_activate_this)
def maarva_andor(do: Do, _: Activated) -> None:
    die = do.may_choose(do.my_cards.dice.on_card.any_of("partisan", "scoundrel"))
    if do.roll(die) and do.may(do.spot().titled("Cassian Andor", "B2EMO")):
        do.reroll(die)


@card(
    "RES 87",
    "Up to 4 downgrades in your deck may be of any affiliation and color. She is also Yellow "
    "after setup. Power action: reroll any 2 dice. Then, if their symbols differ, deal 1 "
    "unblockable damage to a character that has a downgrade.",
    may_include("downgrade", up_to=4, any_color=True),
    YELLOW_AFTER_SETUP,
)
@power_action
def asajj_ventress(do: Do) -> None:
    dice = do.choose_dice(do.dice, 2, 2)
    if do.reroll(dice) and len(dice.symbols) == 2:
        do.deal_to_one(1, do.cards.where(lambda each: each.downgrades), unblockable=True)


@card(
    "RES 88",
    "Resilience. Up to 4 Blue upgrades in your deck may be of any affiliation. Special: turn a "
    "die. If it is a villain die, discard 2 cards at random from any one player's hand. If not, "
    "deal a character 2 damage.",
    RESILIENCE,
    may_include("blue", "upgrade", up_to=4),
)
@special
def count_dooku(do: Do) -> None:
    die = do.choose(other_dice(do, do.dice))
    do.turn(die)
    if die and die.has("villain"):
        do.discard_at_random(2, do.player())
    else:
        do.deal_to_one(2)


@card(
    "RES 102",
    "Charm. Power action: take 2 charm tokens off a character to turn one of its character dice to "
    "a blank. If that die is yours, gain 1 resource.",
    CHARM,
)
@power_action
def droopy_mccool(do: Do) -> None:
    charmed = spend_charm(do, do.characters, 2)
    die = turn_one(do, charmed.dice, "blank") if charmed else None
    if die and die.pool is do.you:
        do.gain(1)
