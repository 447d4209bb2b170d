"""Redemption characters."""

from destiny_engine.dsl import (
    DAMAGE,
    DETECT,
    GUARDIAN,
    PILOTING,
    Activated,
    BringsAside,
    Defeated,
    Detected,
    Do,
    Effect,
    Event,
    HasKeyword,
    Lost,
    Option,
    PhaseBegan,
    PhaseEnded,
    Played,
    RollOff,
    SetupEnded,
    Taken,
    adds,
    after,
    before,
    card,
    carry_out,
    grants_keyword,
    grants_trait,
    is_this,
    may_deal_one_indirect,
    power_action,
    printed,
    refers_to,
    sets,
    special,
    stats,
    team_has,
    team_up,
    when,
)


def _draw_on_master(do: Do, _: Activated) -> None:
    master = do.choose(do.my_characters.that("sith").other_than(do.this))
    if master and do.deal(master, 1):
        do.roll(do.choose(master.dice.on_card))


@card(
    "RM 1",
    "After you activate her, deal another Sith of yours 1 damage to roll in one of its dice. "
    "When a Sith of yours is defeated, she inherits its dice and becomes a Sith.",
    after(Activated, when.you_activate_this)(_draw_on_master),
)
@after(Defeated, lambda do, defeat: defeat.controller is do.you and defeat.card.has("sith"))
def darth_zannah(do: Do, defeat: Defeated) -> None:
    do.give_dice(defeat.dice, do.this)
    do.lasting(grants_trait("sith", is_this))


_you_play_an_event = after(Played, when.you_play("event"))


@card(
    "RM 3A",
    "He gains a resource for each event you play. From 7 on, you may then pay 2 to flip him.",
)
@_you_play_an_event
def maul(do: Do, _: Played) -> None:
    do.place(do.this, resources=1)
    if do.this.resources >= 7 and do.may_spend(2):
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
    "He gains a resource for each event you play. Power action: play an even-cost Blue event "
    "for 1 less. Special: gain 2 resources or resolve any die, or both if he has 7.",
    _you_play_an_event(lambda do, _: do.place(do.this, resources=1)),
    power_action(
        lambda do: do.play_one(
            do.hand.that("blue", "event").where(lambda event: event.cost % 2 == 0), discount=1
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
    "Team Up 1: Maul. Guardian. Power action: discard from hand and pay 3 to flip him.",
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
    "Guardian. Special: deal 2 damage or turn a die to a value of 0, or both if he has 6 damage.",
    GUARDIAN,
)
@special
def savage_opress_flipped(do: Do) -> None:
    options: dict[str, Effect] = {
        "deal 2 damage": lambda do: do.deal_to_one(2),
        "turn a die to a value of 0": lambda do: do.turn(
            do.choose(do.dice.other_than(do.die)), value=0
        ),
    }
    _one_or_both(do, options, both=do.character and do.character.damage >= 6)


@card("RM 14", "Each opponent may give up the starting roll in return for 2 shields.")
@before(RollOff)
def kendal_ozzel(do: Do, _: RollOff) -> None:
    for opponent in map(do.acting, do.you.opponents):
        if opponent.may():
            opponent.lasting(sets(stats.FORFEITS, True, lambda do, player: player is do.you))
            opponent.distribute_shields(2, opponent.my_characters)


@card("RM 16", "Detect. If he detects a hero card, give an opposing character 2 shields.", DETECT)
@after(Detected, lambda do, found: found.by.source is do.this and found.card.has("hero"))
def tseebo(do: Do, _: Detected) -> None:
    do.give_shields(do.choose(do.their_characters), 2)


pirate_loyalist = card("RM 27", "No abilities.")


@printed(
    "RM 27",
    "Power action: with another pirate, lend an opponent a ready character for the action phase "
    "to take 1 resource.",
)
@power_action
def pirate_loyalist_as_printed(do: Do) -> None:
    if do.spot("pirate").other_than(do.this):
        opponent, hireling = do.opponent(), do.choose(do.my_characters.ready)
        if do.acting(opponent).take_control(hireling):
            do.later(after(PhaseEnded, when.action_phase)(lambda do, _: do.take_control(hireling)))
            do.take(1, opponent)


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
    "Needs a Jedi on the team. Its weapons have Redeploy.",
    team_has("a Jedi", "jedi"),
    grants_keyword("redeploy", lambda do, each: each.host is do.this and each.has("weapon")),
)


@card(
    "RM 39",
    "Guardian. After you activate her, show your top card and give a character shields equal to "
    "its cost.",
    GUARDIAN,
)
@after(Activated, when.you_activate_this)
def leia_organa(do: Do, _: Activated) -> None:
    for top in do.reveal(do.deck.first(1)).items:
        do.give_shields(do.choose(do.characters), top.cost)


@card(
    "RM 40",
    "Your apprentices have +1 health. Special, two of: a random opposing discard, 1 shield, "
    "rolling in an apprentice die from another card of yours.",
    adds(stats.HEALTH, 1, lambda do, other: other in do.my_characters.that("apprentice")),
)
@special
def luminara_unduli(do: Do) -> None:
    options: dict[str, Effect] = {
        "discard a card": lambda do: do.discard_at_random(1, do.opponent()),
        "give 1 shield": lambda do: do.give_shields(do.choose(do.characters), 1),
        "roll an apprentice die": lambda do: do.roll(
            do.choose(do.my_cards.that("apprentice").other_than(do.this).dice.on_card)
        ),
    }
    carry_out(do, options, 2)


@card(
    "RM 41",
    "He can hold 1 more shield and 1 more upgrade. Power action: trade a shield from a "
    "character of yours with 3 or more for 1 resource.",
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
    "Piloting. You may add a set-aside X-Wing each upkeep, and after setup if he is elite.",
    PILOTING,
    after(SetupEnded, lambda do, _: do.this.elite)(_add_x_wing),
    after(PhaseBegan, when.upkeep_phase)(_add_x_wing),
    refers_to("AtG 86"),
)


@card(
    "RM 66",
    "Blue upgrades ignore play restrictions on him. Detect 2. After you activate him, gain 1 "
    "resource if an opponent has a detected event.",
    sets(stats.UNRESTRICTED, True, when.you_play_on_this("blue", "upgrade")),
    HasKeyword("detect", 2),
)
@after(Activated, when.you_activate_this)
def obi_wan_kenobi(do: Do, _: Activated) -> None:
    events = [each for opponent in do.you.opponents for each in opponent.hand.that("event")]
    if any(each.detected for each in events):
        do.gain(1)


def _stock_droids(do: Do, _: SetupEnded) -> None:
    droids = do.you.aside.that("droid").without("character")
    if do.may(leads_to=droids):
        do.shuffle_in(do.choose_cards(droids, 0, 6))


doctor_aphra = card(
    "RM 87",
    "After setup you may shuffle in up to 6 set-aside droid cards. After you play a droid, you "
    "may deal 1 indirect damage.",
    after(SetupEnded)(_stock_droids),
    BringsAside(6, lambda facts: "droid" in facts.traits and facts.type != "character"),
    after(Played, when.you_play("droid"))(may_deal_one_indirect),
)


def _call_loyalists(do: Do, _: Activated) -> None:
    if do.may(do.spare_dice("RM 27")):
        do.roll_spare("RM 27", 2)


@card(
    "RM 88",
    "After you activate him, you may roll in 2 Pirate Loyalist dice. Special: deal an opposing "
    "character 2 damage, or 3 if you cost an opponent resources this round.",
    after(Activated, when.you_activate_this)(_call_loyalists),
    refers_to("RM 27"),
)
@special
def hondo_ohnaka(do: Do) -> None:
    robbed = any(loss.author is do.you and do.you.opposes(loss.player) for loss in do.history(Lost))
    do.deal(do.choose(do.their_characters), 3 if robbed else 2)
