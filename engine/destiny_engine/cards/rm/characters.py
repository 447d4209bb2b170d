"""Redemption characters."""

from destiny_engine.dsl import (
    DAMAGE,
    DETECT,
    GUARDIAN,
    HITS_HARDER_WHEN_HURT,
    PILOTING,
    Activated,
    BringsAside,
    Card,
    Claimed,
    Dealt,
    Defeated,
    Detected,
    Do,
    Effect,
    Event,
    HandDrawn,
    HasKeyword,
    Lost,
    Option,
    PhaseBegan,
    PhaseEnded,
    Played,
    Removed,
    RollOff,
    SetupEnded,
    Taken,
    adds,
    after,
    after_leaving_hand,
    all_discards,
    before,
    card,
    carry_out,
    grants_keyword,
    grants_trait,
    is_this,
    may_deal_one_indirect,
    may_draw,
    other_dice,
    power_action,
    printed,
    refers_to,
    remove_one,
    roll_one,
    set_aside_copies,
    sets,
    special,
    stats,
    team_has,
    team_up,
    turn_one,
    when,
)


def _draw_on_master(do: Do, _: Activated) -> None:
    master = do.choose(do.my_characters.that("sith").other_than(do.this))
    if master and do.deal(master, 1):
        roll_one(do, master.dice.on_card)


@card(
    "RM 1",
    "After you activate her, deal another Sith of yours 1 damage to roll in a character die "
    "that is on it. After a Sith character of yours is defeated, she gains its dice, and is a "
    "Sith, for the rest of the game.",
    after(Activated, when.you_activate_this)(_draw_on_master),
)
@after(Defeated, lambda do, defeat: defeat.controller is do.you and defeat.card.has("sith"))
def darth_zannah(do: Do, defeat: Defeated) -> None:
    do.give_dice(defeat.dice, do.this)
    do.lasting(grants_trait("sith", is_this))


def _stoke_anger(do: Do, _: HandDrawn) -> None:
    copies = [each for ref in ("AW 82", "SoR 71") for each in do.you.aside.printed_as(ref)[:2]]
    if do.may(copies):
        do.shuffle_in(copies)


@card(
    "RM 2",
    "Before you draw your starting hand, you may shuffle two Feel Your Anger (AW 82) and two Anger "
    "(SoR 71) into your deck. After you activate him, deal an opponent 2 indirect damage, and that "
    "opponent must turn his character dice to sides that they pick.",
    refers_to("AW 82", "SoR 71"),
    before(HandDrawn, when.about_you)(_stoke_anger),
)
@after(Activated, when.you_activate_this)
def kylo_ren(do: Do, _: Activated) -> None:
    opponent = do.opponent()
    do.deal_indirect(2, opponent)
    do.acting(opponent).turn(do.this_dice)


_you_play_an_event = after(Played, when.you_play("event"))


@card(
    "RM 3A",
    "After you play an event, put 1 resource on him and, if that leaves 7 or more on him, you may "
    "spend 2 resources to flip him.",
)
@_you_play_an_event
def maul(do: Do, _: Played) -> None:
    do.place(do.this, resources=1)
    # An event that plays another triggers this twice, and he may have flipped in between.
    if do.this in do.cards.printed_as("RM 3A") and do.this.resources >= 7 and do.may_spend(2):
        do.flip(do.this)


def _one_or_both(do: Do, options: dict[str, Effect], both: object) -> None:
    """Do one of two things or, if `both` is allowed and wanted, the two in any order."""
    branches = {
        Option(number, label): effect for number, (label, effect) in enumerate(options.items(), 1)
    }
    for option in do.choose_some(branches, 1, 2 if both else 1, ordered=True):
        branches[option](do)


@card(
    "RM 3B",
    "After you play an event, put 1 resource on him. Power action: play an even-cost Blue event "
    "from hand for 1 less. Special: either gain 2 resources or resolve any die. With 7 or more "
    "resources on him, you may do both in any order.",
    _you_play_an_event(lambda do, _: do.place(do.this, resources=1)),
    power_action(
        lambda do: do.play_one(
            do.playable_hand.that("blue", "event").where(lambda event: event.cost % 2 == 0),
            discount=1,
        )
    ),
)
@special
def maul_flipped(do: Do) -> None:
    options: dict[str, Effect] = {
        "gain 2 resources": lambda do: do.gain(2),
        "resolve any die": lambda do: do.resolve_one(do.dice.other_than(do.die)),
    }
    _one_or_both(do, options, both=do.character and do.character.resources >= 7)


@card(
    "RM 4A",
    "Team Up 1: Maul. Guardian. Power action: discard a card from hand and spend 3 resources. Then "
    "flip him.",
    *team_up(1, lambda do, mate: mate.titled("Maul")),
    GUARDIAN,
)
@power_action
def savage_opress(do: Do) -> None:
    discarded, paid = do.discard(do.choose(do.hand)), do.spend(3)
    if discarded and paid:
        do.flip(do.this)


@card(
    "RM 4B",
    "Guardian. Special: either deal any character 2 damage, or turn any die to a side whose value "
    "is 0. If he has 6 or more damage, you may do both, in either order.",
    GUARDIAN,
)
@special
def savage_opress_flipped(do: Do) -> None:
    options: dict[str, Effect] = {
        "deal 2 damage": lambda do: do.deal_to_one(2),
        "turn a die to a value of 0": lambda do: turn_one(do, other_dice(do, do.dice), value=0),
    }
    _one_or_both(do, options, both=do.character and do.character.damage >= 6)


@card("RM 5", "Special: use the special of another card in play, be it yours or an opponent's.")
@special
def tenth_brother(do: Do) -> None:
    do.use_special(do.choose(do.cards.other_than(do.this).where(do.specials)))


def _call_up_snowtrooper(do: Do, _: PhaseBegan) -> None:
    if do.you.aside.printed_as("RM 15") and do.may_spend(2):
        do.put_into_play(set_aside_copies(do, "RM 15"))


general_veers = card(
    "RM 13",
    "After the game's first round starts, you may spend 2 resources to have a set-aside "
    "Snowtrooper (RM 15) join your team. Power action: take control of the battlefield.",
    refers_to("RM 15"),
    after(PhaseBegan, when.action_phase, lambda do, _: do.round == 1)(_call_up_snowtrooper),
    power_action(lambda do: do.take_battlefield()),
)


@card(
    "RM 14",
    "Before the starting roll, each opponent may choose to lose that roll, to distribute 2 shields "
    "among their characters as they wish.",
)
@before(RollOff)
def kendal_ozzel(do: Do, _: RollOff) -> None:
    for opponent in map(do.acting, do.you.opponents):
        if opponent.may():
            opponent.lasting(sets(stats.FORFEITS, True, lambda do, player: player is do.you))
            opponent.distribute_shields(2, opponent.my_characters)


def _is_on_hoth(do: Do) -> bool:
    return do.battlefield is not None and do.battlefield.facts.subtitle == "Hoth"


snowtrooper = card(
    "RM 15",
    "It has +1 health while the battlefield in play is on Hoth.",
    adds(stats.HEALTH, 1, lambda do, each: each is do.this and _is_on_hoth(do)),
)


@card(
    "RM 16",
    "Detect. After his own Detect detects a hero card, give 2 shields to an opponent's character.",
    DETECT,
)
@after(Detected, lambda do, found: found.by.source is do.this and found.card.has("hero"))
def tseebo(do: Do, _: Detected) -> None:
    do.give_shields(do.choose(do.their_characters), 2)


@card(
    "RM 26",
    "Detect. After a detected card leaves a hand, whoever's it is, you may draw a card. Special: "
    "roll into your pool the die of a card that you choose in any discard pile. That die is set "
    "aside after being resolved or removed.",
    DETECT,
    *after_leaving_hand(lambda do, event: event.was_detected, may_draw),
)
@special
def garindan(do: Do) -> None:
    if chosen := do.choose(
        each for each in all_discards(do) if each.dice and not each.dice.in_pool
    ):
        do.roll(chosen.dice.first(1))


pirate_loyalist = card("RM 27", "No abilities.")


@printed(
    "RM 27",
    "Power action: spot another pirate and give an opponent control of a ready character of yours "
    "until the action phase ends, to take 1 resource from that opponent.",
)
@power_action
def pirate_loyalist_as_printed(do: Do) -> None:
    if do.spot("pirate").other_than(do.this):
        opponent, hireling = do.opponent(), do.choose(do.my_characters.ready)
        if do.acting(opponent).take_control(hireling):
            do.later(after(PhaseEnded, when.action_phase)(lambda do, _: do.take_control(hireling)))
            do.take(1, opponent)


@card(
    "RM 28",
    "Piloting. After you activate him, if any character die of his shows damage, you may spend 1 "
    "resource to remove a die of an opponent's that shows damage.",
    PILOTING,
)
@after(Activated, when.you_activate_this)
def skreek(do: Do, _: Activated) -> None:
    threats = do.their_dice.showing(*DAMAGE)
    if do.may(do.this_dice.showing(*DAMAGE) and do.can_spend(1), leads_to=threats) and do.spend(1):
        remove_one(do, threats)


@card(
    "RM 29",
    "Power action: look at your deck's top 4 cards, play a downgrade among them, and put the rest "
    "on the bottom in any order. Then deal 1 damage to an opponent's character that has a "
    "downgrade.",
)
@power_action
def ziro_the_hutt(do: Do) -> None:
    seen = do.look_at(do.deck.first(4))
    play = do.play_one(seen.that("downgrade"), wait=True)
    do.put_on_bottom(do.in_any_order(seen.where(lambda each: each in do.deck)))
    if play and not seen.falls_short:
        do.deal_to_one(1, do.their_cards.carrying("downgrade"))


@card(
    "RM 36",
    "Power action: remove a character die of his that shows damage, to play an event from your "
    "hand for 1 less.",
)
@power_action
def burryaga_agaburry(do: Do) -> None:
    if remove_one(do, do.this_dice.showing(*DAMAGE)):
        do.play_one(do.playable_hand.that("event"), discount=1)


@card(
    "RM 37",
    "Team Up 1: Cal Kestis. Guardian. Before he takes damage, you may resolve a character die of "
    "his that shows damage.",
    *team_up(1, lambda do, mate: mate.titled("Cal Kestis")),
    GUARDIAN,
)
@before(Taken, when.this_card)
def jaro_tapal(do: Do, _: Taken) -> None:
    do.resolve(do.may_choose(do.resolvable(do.this_dice, *DAMAGE)), *DAMAGE)


jedi_apprentice = card(
    "RM 38",
    "Include it only with a Jedi on your team. Weapons on it have Redeploy.",
    team_has("a Jedi", "jedi"),
    grants_keyword("redeploy", lambda do, each: each.host is do.this and each.has("weapon")),
)


@card(
    "RM 39",
    "Guardian. After you activate her, reveal your deck's top card, and give any character as many "
    "shields as that card costs.",
    GUARDIAN,
)
@after(Activated, when.you_activate_this)
def leia_organa(do: Do, _: Activated) -> None:
    for top in do.reveal(do.deck.first(1)).items:
        do.give_shields(do.choose(do.characters), top.cost)


@card(
    "RM 40",
    "Your apprentice characters each have +1 health. Special: do two different ones of these: "
    "discard at random from an opponent's hand; give any character 1 shield; roll into your pool "
    "an apprentice die that is on another card of yours.",
    adds(stats.HEALTH, 1, lambda do, other: other in do.my_characters.that("apprentice")),
)
@special
def luminara_unduli(do: Do) -> None:
    options: dict[str, Effect] = {
        "discard a card": lambda do: do.discard_at_random(1, do.opponent()),
        "give 1 shield": lambda do: do.give_shields(do.choose(do.characters), 1),
        "roll an apprentice die": lambda do: roll_one(
            do, do.my_cards.that("apprentice").other_than(do.this).dice.on_card
        ),
    }
    carry_out(do, options, 2)


@card(
    "RM 41",
    "His shield limit and his upgrade limit are each 1 higher. Power action: remove 1 shield from "
    "a character of yours that has 3 or more, to gain 1 resource.",
    adds(stats.SHIELD_LIMIT, 1, is_this),
    adds(stats.UPGRADE_LIMIT, 1, is_this),
)
@power_action
def qui_gon_jinn(do: Do) -> None:
    if do.remove_shields(do.choose(do.my_characters.where(lambda each: each.shields >= 3)), 1):
        do.gain(1)


def _add_x_wing(do: Do, _: Event) -> None:
    x_wing = do.you.aside.printed_as("AtG 86").first(1)
    if do.may(x_wing):
        do.put_into_play(x_wing)


admiral_ackbar = card(
    "RM 49",
    "Piloting. After setup if he is elite, and after each upkeep phase begins, you may put a "
    "set-aside X-Wing (AtG 86) into play without paying its cost.",
    PILOTING,
    after(SetupEnded, lambda do, _: do.this.elite)(_add_x_wing),
    after(PhaseBegan, when.upkeep_phase)(_add_x_wing),
    refers_to("AtG 86"),
)


@card(
    "RM 50",
    "Detect. After its own Detect detects a support or an upgrade, you may play a set-aside Death "
    "Star Plans (CM 126) on it for free.",
    DETECT,
    refers_to("CM 126"),
)
@after(Detected, when.by_keyword("detect"), lambda do, find: find.by.source is do.this)
def bothan_spy(do: Do, find: Detected) -> None:
    plans = do.playable(do.you.aside.printed_as("CM 126"), [do.this], free=True)
    if find.card.type in ("support", "upgrade") and do.may(plans):
        do.play(plans[0], [do.this], free=True)


def _share_the_pain(do: Do) -> None:
    unmoved = {each: each.damage for each in do.my_characters}
    for _ in range(2):
        takers = do.my_characters.where(lambda each: each.remaining_health)
        giver = do.choose(each for each in unmoved if unmoved[each] and takers.other_than(each))
        if giver and do.move_damage(1, giver, do.choose(takers.other_than(giver))):
            unmoved[giver] -= 1


chewbacca = card(
    "RM 51",
    "Guardian. After any Guardian ability removes a character die of an opponent's, deal 1 damage "
    "to the character that the die matches. Power action: move 2 damage among your characters, as "
    "you wish.",
    GUARDIAN,
    after(Removed, when.by_keyword("guardian"), lambda do, removal: do.you.opposes(removal.pool))(
        lambda do, removal: do.deal(removal.die.character, 1)
    ),
    power_action(lambda do: do.together(_share_the_pain)),
)


@card(
    "RM 52",
    "Piloting. After you activate him, either move 1 shield from one card that you control to "
    "another, or give a character of yours 1 shield.",
    PILOTING,
)
@after(Activated, when.you_activate_this)
def dak_ralter(do: Do, _: Activated) -> None:
    if not do.either("move a shield", "give a shield"):
        do.give_shields(do.choose(do.my_characters), 1)
    elif giver := do.choose(do.my_cards.shielded):
        do.move_shields(1, giver, do.choose(do.my_cards.other_than(giver)))


general_rieekan = card(
    "RM 53",
    "Power action: draw a card for each character die of his that shows a shield.",
    power_action(lambda do: do.draw(len(do.this_dice.showing("shield")))),
)


@card(
    "RM 54",
    "Power action: discard a card from hand to resolve a character die of this character's, with "
    "its value increased by 1.",
)
@power_action
def rebel_sniper(do: Do) -> None:
    if do.discard(do.choose(do.hand)):
        do.resolve_one(do.this_dice, bonus=1)


@card(
    "RM 63",
    "Piloting. After an opponent claims the battlefield, deal any character 2 damage. Power "
    "action: deal yourself 1 indirect damage to remove any die that shows damage.",
    PILOTING,
    after(Claimed, when.about_opponent)(lambda do, _: do.deal_to_one(2)),
)
@power_action
def benthic(do: Do) -> None:
    if do.deal_indirect(1, do.you):
        remove_one(do, do.dice.showing(*DAMAGE))


dash_rendar = card(
    "RM 64",
    "Piloting. Power action: play a Yellow card from hand, and give it Ambush.",
    PILOTING,
    power_action(lambda do: do.play_one(do.playable_hand.that("yellow"), ambush=True)),
)


lumpawaroo = card(
    "RM 65",
    "Guardian. After he is dealt damage in the action phase, deal a character half as much, "
    "rounded down. Before you resolve a character die of his that shows damage, its value goes up "
    "by 1 if he has 6 or more damage.",
    GUARDIAN,
    after(Dealt, when.this_card, when.during_action_phase, lambda do, hit: hit.amount >= 2)(
        lambda do, hit: do.deal_to_one(hit.amount // 2)
    ),
    HITS_HARDER_WHEN_HURT,
)


@card(
    "RM 66",
    "You may ignore play restrictions when you play a Blue upgrade on him. Detect 2. After you "
    "activate him, gain 1 resource if an opponent has a detected event.",
    sets(stats.UNRESTRICTED, True, when.you_play_on_this("blue", "upgrade")),
    HasKeyword("detect", 2),
)
@after(Activated, when.you_activate_this)
def obi_wan_kenobi(do: Do, _: Activated) -> None:
    events = [each for opponent in do.you.opponents for each in opponent.hand.that("event")]
    if any(each.detected for each in events):
        do.gain(1)


def _could_join_as_elite(do: Do, character: Card) -> bool:
    dice = character.dice.plus(do.spare_dice(character.facts.original))
    return len(character.facts.points) > 1 and len(dice) > 1


@card(
    "RM 67",
    "After setup, you may spot another Wookiee to have a set-aside Wookiee join your team, elite "
    "or non-elite. Deal yourself as much indirect damage as that character's point value.",
    BringsAside(1, lambda facts: facts.traits >= {"wookiee", "character"}),
)
@after(SetupEnded)
def wullffwarro(do: Do, _: SetupEnded) -> None:
    spotted = do.spot("wookiee").other_than(do.this)
    if recruit := do.may_choose(do.you.aside.that("wookiee", "character"), spotted):
        elite = _could_join_as_elite(do, recruit) and do.either("as elite", "as non-elite")
        do.add_to_team(recruit, elite=elite)
        do.deal_indirect(recruit.points, do.you)


def _stock_droids(do: Do, _: SetupEnded) -> None:
    droids = do.you.aside.that("droid").without("character")
    if do.may(leads_to=droids):
        do.shuffle_in(do.choose_cards(droids, 0, 6))


doctor_aphra = card(
    "RM 87",
    "After setup, you may shuffle into your deck up to 6 set-aside droids that are not characters, "
    "whatever the deckbuilding restrictions. After you play a droid, you may deal an opponent 1 "
    "indirect damage.",
    after(SetupEnded)(_stock_droids),
    BringsAside(6, lambda facts: "droid" in facts.traits and facts.type != "character"),
    after(Played, when.you_play("droid"))(may_deal_one_indirect),
)


def _call_loyalists(do: Do, _: Activated) -> None:
    if do.may(do.spare_dice("RM 27")):
        do.roll_spare("RM 27", 2)


@card(
    "RM 88",
    "After you activate him, you may roll in 2 set-aside Pirate Loyalist (RM 27) dice. Special: "
    "deal an opponent's character 2 damage, or 3 if an effect of yours has made an opponent lose "
    "any resources this round.",
    after(Activated, when.you_activate_this)(_call_loyalists),
    refers_to("RM 27"),
)
@special
def hondo_ohnaka(do: Do) -> None:
    robbed = any(loss.author is do.you and do.you.opposes(loss.player) for loss in do.history(Lost))
    do.deal_to_one(3 if robbed else 2, do.their_cards)
