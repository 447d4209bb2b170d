"""Display of Power characters."""

from destiny_engine.dsl import (
    BLUE_AFTER_SETUP,
    CHARM,
    DAMAGE,
    GUARDIAN,
    PILOTING,
    Activate,
    Activated,
    Card,
    Cards,
    Claimed,
    Dealt,
    Defeated,
    Do,
    Drawn,
    Gained,
    HasKeyword,
    PhaseBegan,
    Played,
    Removed,
    SetupEnded,
    Taken,
    action,
    adds,
    after,
    always,
    before,
    card,
    deal_gap_between_hands,
    grants_keyword,
    may_activate_this,
    may_draw,
    note_card,
    other_dice,
    pick_this_die,
    power_action,
    refers_to,
    remove_one,
    rerolled_by,
    resolve_or_remove,
    resolves_as,
    roll_one,
    sets,
    shield_and_reroll,
    special,
    spend_charm,
    stats,
    team_up,
    turn_one,
    when,
)


def _punish_removal(do: Do, removals: list[Removed]) -> None:
    do.discard_at_random(1, removals[0].by.you)


@card(
    "DoP 1",
    "After an opponent removes any of his character dice, discard a card at random from their "
    "hand. Power action: deal 1 damage to a character of an opponent who holds at most 3 cards, or "
    "2 instead if they hold none.",
    after(Removed, when.by_opponent, when.this_die).one_or_more(_punish_removal),
)
@power_action
def darth_vader(do: Do) -> None:
    exposed = do.their_cards.where(lambda each: len(each.controller.hand) <= 3)
    if target := do.choose_to_damage(exposed):
        do.deal(target, 1 if target.controller.hand else 2)


def _demand_blank(do: Do, _: Activated) -> None:
    die = do.choose(do.their_dice.that("character"))
    if die and not do.acting(die.controller).turn(die, "blank"):
        turn_one(do, do.this_dice, "special")


@card(
    "DoP 2",
    "After you activate him, choose a character die of an opponent's. Then they must turn it to a "
    "blank. If they cannot, turn a character die of his to a special. Special: deal a character 2 "
    "damage, and you may remove a die that shows a blank.",
    after(Activated, when.you_activate_this)(_demand_blank),
)
@special
def fifth_brother(do: Do) -> None:
    do.deal_to_one(2)
    do.remove(do.may_choose(do.dice.showing("blank")))


def _pick_quarry(do: Do, _: SetupEnded) -> None:
    if quarry := do.choose(do.their_characters):
        note_card(do, quarry)


def _give_chase(do: Do, _: Activated) -> None:
    do.compel(do.you, lambda move: isinstance(move, Activate) and move.card is do.this)


@card(
    "DoP 3",
    "After setup, choose a character of an opponent's. After it is activated, your next action "
    "must be to activate her, if you can. After you activate her, you may resolve one of her "
    "character dice.",
    after(SetupEnded)(_pick_quarry),
    after(Activated, lambda do, activation: activation.card in do.this.notes)(_give_chase),
)
@after(Activated, when.you_activate_this)
def reva(do: Do, _: Activated) -> None:
    do.resolve(do.may_choose(do.resolvable(do.this.dice)))


@card(
    "DoP 4",
    "After you play a Blue ability on him, place 1 resource on him. Action: if he has no more than "
    "2 character dice, take 3 resources off him. Then he gains a set-aside copy of his die.",
    after(Played, when.you_play_on_this("blue", "ability"))(
        lambda do, _: do.place(do.this, resources=1)
    ),
)
@action
def the_son(do: Do) -> None:
    if len(do.this.dice) <= 2 and do.place(do.this, resources=-3):
        do.add_die(do.this)


def _costs_something(do: Do, play: Played) -> bool:
    return (play.card.keywords["renew"] if play.renewed else play.card.cost) >= 1


@card(
    "DoP 15",
    "After you play a Red event that costs at least 1, an opponent is dealt 1 unblockable indirect "
    "damage.",
)
@after(Played, when.you_play("red", "event"), _costs_something)
def gar_saxon(do: Do, _: Played) -> None:
    do.deal_indirect(1, do.opponent(), unblockable=True)


@card(
    "DoP 16",
    "Team Up 1: each other droid. After an opponent draws any cards in the action phase, deal a "
    "character 1 damage.",
    *team_up(1, lambda do, mate: mate.has("droid") and mate is not do.this),
)
@after(Drawn, when.during_action_phase, lambda do, draw: do.you.opposes(draw.holder)).one_or_more
def general_kalani(do: Do, _: list[Drawn]) -> None:
    do.deal_to_one(1)


@card(
    "DoP 17",
    "After the upkeep phase begins, each opponent's hand size is 1 lower for that phase unless "
    "they deal a character of theirs 1 damage. If he is elite, it must be 2 instead.",
)
@after(PhaseBegan, when.upkeep_phase)
def nute_gunray(do: Do, _: PhaseBegan) -> None:
    refusers = [
        opponent.you
        for opponent in map(do.acting, do.you.opponents)
        if not opponent.deal(opponent.may_choose(opponent.my_characters), 2 if do.this.elite else 1)
    ]
    do.lasting(adds(stats.HAND_SIZE, -1, lambda _, player: player in refusers), when.end_of_phase)


@card(
    "DoP 18",
    "Power action: remove a die of yours that shows a resource to discard either a deck's top card "
    "or a card at random from an opponent's hand. Then draw a card if that was not an event.",
)
@power_action
def tiaan_jerjerrod(do: Do) -> None:
    if remove_one(do, do.my_dice.showing("resource")):
        if do.either("discard from a deck", "discard from a hand"):
            discarded = do.discard_top(1, do.player())
        else:
            discarded = do.discard_at_random(1, do.opponent())
        if Cards(discarded.items).without("event"):
            do.draw()


@card(
    "DoP 29",
    "Guardian. Before it is defeated, spot a scoundrel, which gains its character dice for the "
    "rest of the game.",
    GUARDIAN,
)
@before(Defeated, when.this_card)
def ig_rm_thug_droid(do: Do, _: Defeated) -> None:
    do.give_dice(do.this.dice, do.choose(do.spot("scoundrel").other_than(do.this)))


@card(
    "DoP 30",
    "Power action: remove a die of yours to roll into your pool a scoundrel or bounty hunter die "
    "that is on a card you have in play.",
)
@power_action
def jabba_the_hutt(do: Do) -> None:
    if remove_one(do, do.my_dice):
        roll_one(do, do.my_cards.dice.any_of("bounty hunter", "scoundrel").on_card)


def _you_hurt_your_own(do: Do, hit: Dealt) -> bool:
    return when.you_damage_your_character(do, hit) and when.during_action_phase(do, hit)


@card(
    "DoP 31",
    "After setup, he is also Blue. After the first time in each action phase that you deal damage "
    "to a character of yours, you may draw a card. Power action: an opponent is dealt indirect "
    "damage equal to the gap between your hand and theirs, at most 4.",
    BLUE_AFTER_SETUP,
    after(Dealt, when.first_each_round(_you_hurt_your_own))(may_draw),
)
@power_action
def maul(do: Do) -> None:
    deal_gap_between_hands(do, most=4)


def _you_hurt_your_yellow(do: Do, hit: Dealt) -> bool:
    return _you_hurt_your_own(do, hit) and hit.card.has("yellow")


@card(
    "DoP 32",
    "Charm. After the first time in each action phase that you deal damage to a Yellow character "
    "of yours, gain 1 resource. Power action: take a charm token off a character to deal it 1 "
    "damage.",
    CHARM,
    after(Dealt, when.first_each_round(_you_hurt_your_yellow))(lambda do, _: do.gain(1)),
)
@power_action
def qira(do: Do) -> None:
    do.deal(spend_charm(do, do.characters), 1)


@card(
    "DoP 33",
    "She has Guardian while you control a Sith. After you activate her, roll into your pool a "
    "set-aside die of Mandalorian Super Commando (WotF 37) and, if she is elite, one of Maul "
    "(SoH 3).",
    grants_keyword("guardian", lambda do, each: each is do.this and do.my_cards.that("sith")),
    refers_to("WotF 37", "SoH 3"),
)
@after(Activated, when.you_activate_this)
def rook_kast(do: Do, _: Activated) -> None:
    do.roll_spare("WotF 37")
    if do.this.elite:
        do.roll_spare("SoH 3")


@card(
    "DoP 34",
    "After you activate her, you may remove a character or upgrade die of hers that shows melee "
    "damage to deal a character 1 unblockable damage.",
)
@after(Activated, when.you_activate_this)
def xian(do: Do, _: Activated) -> None:
    if do.remove(do.may_choose(do.this.all_dice.showing("melee"))):
        do.deal_to_one(1, unblockable=True)


@card(
    "DoP 43",
    "Special: reveal your deck's top 3 cards, and you may play one of them at its cost. If it was "
    "Blue, a character gets 2 shields. If Red, deal a character 2 damage. If Yellow, you may turn "
    "a die to any side.",
)
@special
def kanan_jarrus(do: Do) -> None:
    if play := do.play_one(do.reveal(do.deck.first(3)).items, optional=True):
        if play.card.has("blue"):
            do.give_shields(do.choose(do.characters), 2)
        if play.card.has("red"):
            do.deal_to_one(2)
        if play.card.has("yellow"):
            do.turn(do.may_choose(other_dice(do, do.dice)))


def _answer_violence(do: Do, _: Activated) -> None:
    if do.dice.showing(*DAMAGE):
        turn_one(do, do.their_dice)


@card(
    "DoP 44",
    "After you activate him, if a die in any pool shows damage, turn a die of an opponent's to any "
    "side. Special: exhaust an upgrade on him to either deal a character 2 damage or give one 2 "
    "shields. You may reroll this die instead of removing it.",
    after(Activated, when.you_activate_this)(_answer_violence),
)
@special
def luke_skywalker(do: Do) -> None:
    if do.character and do.exhaust(do.choose(do.character.upgrades.ready)):
        if do.either("deal 2 damage", "give 2 shields"):
            do.deal_to_one(2)
        else:
            do.give_shields(do.choose(do.characters), 2)
    if do.may():
        do.reroll_instead()


@card(
    "DoP 45",
    "Guardian 2. You may resolve his discard sides as melee damage. Power action: give a character "
    "1 shield, and reroll as many as you like of its character and upgrade dice.",
    HasKeyword("guardian", 2),
    resolves_as("melee", "discard"),
)
@power_action
def obi_wan_kenobi(do: Do) -> None:
    shield_and_reroll(do, do.characters)


@card(
    "DoP 46",
    "Charm. After you play a Blue ability, you may heal a character by 1. Power action: take a "
    "charm token off a character to discard the top card of its controller's deck, and you may "
    "heal that character by 1.",
    CHARM,
    after(Played, when.you_play("blue", "ability"))(
        lambda do, _: do.heal(do.may_choose(do.characters), 1)
    ),
)
@power_action
def the_daughter(do: Do) -> None:
    if charmed := spend_charm(do, do.characters):
        do.discard_top(1, charmed.controller)
        if do.may():
            do.heal(charmed, 1)


@card(
    "DoP 47",
    "Power action: resolve a Blue die of yours as if it showed a reroll. You may reroll any of the "
    "dice that it rerolled once more.",
)
@power_action
def tera_sinube(do: Do) -> None:
    if way := do.resolve_one(do.my_dice.that("blue"), as_if="reroll"):
        do.reroll(do.choose_dice(rerolled_by(do, way)))


@card(
    "DoP 56",
    "After setup, she is also Blue. Power action: roll into your pool a set-aside die of Clone "
    "Trooper (LEG 38), which you may reroll.",
    BLUE_AFTER_SETUP,
    refers_to("LEG 38"),
)
@power_action
def aayla_secura(do: Do) -> None:
    clone = do.roll_spare("LEG 38").items
    if do.may(clone):
        do.reroll(clone)


@card(
    "DoP 57",
    "You may activate him after any player activates a capital ship. Power action: choose a "
    "capital ship, which its controller must activate, and give a character 1 shield.",
    after(Activated, lambda do, activation: activation.card.has("capital ship"))(may_activate_this),
)
@power_action
def jun_sato(do: Do) -> None:
    if ship := do.choose(do.cards.that("capital ship")):
        do.acting(ship.controller).activate(ship)
    do.give_shields(do.choose(do.characters), 1)


@card(
    "DoP 58",
    "Piloting. After an opponent claims the battlefield, he gets 1 shield. After the action phase "
    "begins, deal an opponent 1 indirect damage if you control the battlefield.",
    PILOTING,
    after(Claimed, when.about_opponent)(lambda do, _: do.give_shields(do.this, 1)),
)
@after(PhaseBegan, when.action_phase)
def fenn_rau(do: Do, _: PhaseBegan) -> None:
    if do.has_battlefield:
        do.deal_indirect(1, do.opponent())


def _sabotage(do: Do, _: Activated) -> None:
    do.place(do.may_choose(do.cards.that("support")), damage=1)


@card(
    "DoP 59",
    "Piloting. After you activate her, you may place 1 damage on any support. Power action: remove "
    "a vehicle die of yours to discard a support that has at least as much damage as it costs.",
    PILOTING,
    after(Activated, when.you_activate_this)(_sabotage),
)
@power_action
def hera_syndulla(do: Do) -> None:
    if remove_one(do, do.my_dice.that("vehicle")):
        do.discard(do.choose(do.cards.that("support").where(lambda each: each.damage >= each.cost)))


@card(
    "DoP 60",
    "After she is defeated, deal 1 damage to every character of one opponent. Special: reveal 2 "
    "cards at random from an opponent's hand, and discard any events among them.",
    after(Defeated, when.this_card)(lambda do, _: do.deal(do.opponent().characters, 1)),
)
@special
def tala_durith(do: Do) -> None:
    cards = do.at_random(do.opponent().hand, 2)
    do.reveal(cards)
    do.discard(cards.that("event"))


@card(
    "DoP 69",
    "After an opponent gains any resources in the action phase, place 1 resource on him. Power "
    "action: take up to 3 resources off him to deal an opponent that much indirect damage.",
    after(Gained, when.about_opponent, when.during_action_phase)(
        lambda do, _: do.place(do.this, resources=1)
    ),
)
@power_action
def cham_syndulla(do: Do) -> None:
    spent = do.place(do.this, resources=-do.choose_number(min(3, do.this.resources)))
    do.deal_indirect(spent.amount, do.opponent())


@card(
    "DoP 70",
    "After setup, he is also Blue. Power action: resolve a die of yours that shows a reroll, and "
    "reroll it instead of removing it. Then an opponent must discard a card at random from hand.",
    BLUE_AFTER_SETUP,
)
@power_action
def ezra_bridger(do: Do) -> None:
    if do.resolve_one(do.my_dice, "reroll", afterwards="reroll"):
        opponent = do.opponent()
        do.acting(opponent).discard_at_random(1, opponent)


@card(
    "DoP 71",
    "Charm. Piloting. Power action: take 2 charm tokens off a character to reveal its controller's "
    "hand. Then you may choose a card there that costs at most 3 and roll its die into your pool. "
    "Resolve that die if you can, and otherwise remove it.",
    CHARM,
    PILOTING,
)
@power_action
def han_solo(do: Do) -> None:
    if charmed := spend_charm(do, do.characters, 2):
        hand = charmed.controller.hand
        do.reveal(hand)
        if chosen := do.may_choose(hand.costing(most=3).where(lambda each: each.dice)):
            for die in do.roll(chosen.dice.first(1)).items:
                resolve_or_remove(do, die)


def _guards_a_student(do: Do, each: Card) -> object:
    return each is do.this and do.my_characters.any_of("apprentice", "jedi")


@card(
    "DoP 72",
    "He has Guardian while you control a Jedi or apprentice character. Power action: heal a "
    "character of yours by 1, and deal yourself 1 indirect damage.",
    grants_keyword("guardian", _guards_a_student),
)
@power_action
def kawlan_roken(do: Do) -> None:
    do.heal(do.choose(do.my_characters), 1)
    do.deal_indirect(1, do.you)


def _shake_up(do: Do, _: Activated) -> None:
    do.reroll(do.may_choose(do.dice.other_than(*do.dice.with_cost)))


@card(
    "DoP 100",
    "After you activate him, you may reroll a die that shows no cost. Power action: an opponent "
    "must pay the cost that a character die of his shows. Then you may resolve that die for free.",
    after(Activated, when.you_activate_this)(_shake_up),
)
@power_action
def cikatro_vizago(do: Do) -> None:
    if die := do.choose(do.this.dice.with_cost):
        payer, side = do.acting(do.opponent()), die.side
        if payer.spend(side.cost):
            payer.deal_indirect(side.indirect_cost, payer.you)
            do.may_resolve(die, free=True)


def _raise_the_hat(do: Do, damage: Taken) -> None:
    die = do.may_choose(do.resolvable(do.this.dice, as_if="shield"))
    if do.resolve(die, as_if="shield") and not (damage.unblockable or damage.redirected):
        # Shields must block if they can, even those that arrive this late.
        used = do.remove_shields(do.this, damage.amount).amount
        damage.shielded += used
        damage.block(used)


@card(
    "DoP 101",
    "Before he takes damage, you may resolve a character die of his as if it showed a shield. "
    "Power action: resolve his die that shows damage, for 1 more, against a character that has a "
    "bounty on it.",
    before(Taken, when.this_card)(_raise_the_hat),
)
@power_action
def embo(do: Do) -> None:
    if wanted := do.characters.carrying("bounty"):
        hunting = do.assuming(sets(stats.TARGETS, wanted, always))
        die = pick_this_die(do, do.resolvable(do.this.dice, "melee", "ranged"))
        hunting.resolve(die, "melee", "ranged", bonus=1)


@card(
    "DoP 108",
    "Charm. Power action: take a charm token off a character to resolve one of its character dice "
    "as if it showed a shield, leaving the die in its pool.",
    CHARM,
)
@power_action
def max_rebo(do: Do) -> None:
    if charmed := spend_charm(do, do.characters):
        do.resolve_one(charmed.dice, as_if="shield", afterwards="stay")
