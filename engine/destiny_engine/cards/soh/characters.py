"""Spark of Hope characters."""

from destiny_engine.dsl import (
    IGNORING_MODIFY,
    Activated,
    Defeated,
    Do,
    after,
    card,
    may_deal_one_indirect,
    ongoing,
    power_action,
    refers_to,
    set_aside_copies,
    spotting_cards_of,
    stats,
    team_has,
    turn_one,
    when,
)


@card(
    "SoH 3",
    "Power action: reroll a die of his or his upgrades', and once more if you discard a card. "
    "If it shows melee, you may remove it to deal its value to each of two characters.",
)
@power_action
def maul(do: Do) -> None:
    if die := do.choose(do.this.all_dice.in_pool):
        do.reroll(die)
        if do.discard(do.may_choose(do.hand)):
            do.reroll(die)
        if do.may(die.symbol == "melee") and (removed := do.remove(die)):
            do.deal(do.choose_cards(do.characters, 2, 2), removed.value)


@card(
    "SoH 4",
    "You must assign indirect damage to it last. If you have another witch, activating it may "
    "deal 1 damage to a character with a curse.",
    # An effect that has already moved it to the front prevails.
    ongoing(stats.ASSIGNING_ORDER)(lambda do, each, order: order or int(each is do.this)),
)
@after(Activated, when.you_activate_this)
def nightsister_zombie(do: Do, _: Activated) -> None:
    cursed = do.characters.where(lambda each: each.attachments.that("curse"))
    do.deal(do.may_choose(cursed, do.spot("witch").other_than(do.this)), 1)


@card(
    "SoH 5",
    "Her defeat sets your Nightsister Zombies aside. Power action: pay 1 to add a set-aside one "
    "to your team exhausted, or two if she is elite.",
    refers_to("SoH 4"),
    after(Defeated, when.this_card)(
        lambda do, _: do.set_aside(do.my_cards.titled("Nightsister Zombie"))
    ),
)
@power_action
def old_daka(do: Do) -> None:
    if do.spend(1):
        raised = set_aside_copies(do, "SoH 4", 2 if do.this.elite else 1)
        do.put_into_play(raised, exhausted=True)


def _study_a_deck(do: Do, _: Activated) -> None:
    if player := do.may_choose(do.players):
        do.look_at(player.deck.first(4))


@card(
    "SoH 23",
    "Activating him may show you the top 4 cards of a deck. Power action: reveal an opponent's "
    "top 4. You may play an event among them, spotting that player's cards as yours.",
    after(Activated, when.you_activate_this)(_study_a_deck),
)
@power_action
def thrawn(do: Do) -> None:
    opponent = do.opponent()
    top = opponent.deck.first(4)
    do.reveal(top)
    do.assuming(spotting_cards_of(opponent)).play_one(top.that("event"), optional=True)


@card(
    "SoH 59",
    "Needs a Jedi on the team. Power action: play a Blue upgrade on it from your hand for 1 less.",
    team_has("a Jedi", "jedi"),
)
@power_action
def youngling(do: Do) -> None:
    do.play_one(do.hand.that("blue", "upgrade"), [do.this], discount=1)


@card("SoH 94", "Power action: play a mod on him from hand or discard pile for 1 less.")
@power_action
def chopper(do: Do) -> None:
    mods = do.hand.plus(do.discard_pile).that("mod")
    do.assuming(IGNORING_MODIFY).play_one(mods, [do.this], discount=1)


ewok_warrior = card(
    "SoH 95",
    "Needs a unique Ewok on the team. After you activate it, you may deal 1 indirect damage.",
    team_has("a unique Ewok", "unique", "ewok"),
    after(Activated, when.you_activate_this)(may_deal_one_indirect),
)


@card(
    "SoH 96",
    "Power action: turn a scoundrel die of yours from a resource to any side. If that is a Wookiee "
    "die, you may resolve it for free.",
)
@power_action
def han_solo(do: Do) -> None:
    die = turn_one(do, do.my_dice.that("scoundrel").showing("resource"))
    if die and die.has("wookiee"):
        do.may_resolve(die, free=True)


@card("SoH 97", "After you activate him, you may play a trap from hand or discard pile.")
@after(Activated, when.you_activate_this)
def wicket(do: Do, _: Activated) -> None:
    do.play_one(do.hand.plus(do.discard_pile).that("trap"), optional=True)
