"""Empire at War characters."""

from destiny_engine.dsl import (
    GUARDIAN,
    LASTS_THE_ROUND,
    AboutToAct,
    Activated,
    Card,
    Defeated,
    Do,
    Event,
    Moved,
    PhaseEnded,
    Played,
    action,
    adds,
    after,
    before,
    card,
    is_first_use,
    is_you,
    power_action,
    printed,
    refers_to,
    remove_this_die,
    sets,
    special,
    stats,
    stays_in_play,
    turnable,
    when,
)


def _refit(do: Do) -> None:
    if do.spend(2):
        do.ready(do.choose(do.cards.that("vehicle").exhausted))


ciena_ree = card("EaW 1", "Power action: pay 2 resources to ready a vehicle.", power_action(_refit))


ciena_ree_as_printed = printed(
    "EaW 1", "Action: pay 2 resources to ready a vehicle.", action(_refit)
)


@card("EaW 2", "Special: play a Red event from hand, for 1 less per character of yours in play.")
@special
def general_hux(do: Do) -> None:
    do.play_one(do.playable_hand.that("red", "event"), discount=len(do.my_characters))


magnaguard = card(
    "EaW 3",
    "Before damage would defeat it, it is instead defeated after this round ends.",
    LASTS_THE_ROUND,
)


@card(
    "EaW 4",
    "After you activate him, you may pick a number. Then see an opponent's hand, and discard one "
    "card of your choice there that has that cost.",
)
@after(Activated, when.you_activate_this)
def thrawn(do: Do, _: Activated) -> None:
    if do.may():
        number = do.choose_any_number(likely=6)
        do.discard(do.choose(do.look_at(do.opponent().hand).costing(number, number)))


@card(
    "EaW 8",
    "Special: deal an opponent's character 1 damage for each card by which your hand is larger "
    "than that opponent's.",
)
@special
def quinlan_vos(do: Do) -> None:
    if target := do.choose_to_damage(do.their_cards):
        do.deal(target, len(do.hand) - len(target.controller.hand))


@card(
    "EaW 9",
    "Before another Blue character of yours is defeated, you may move one of its upgrades to this "
    "character. The upgrade's die goes back to its card.",
)
@before(Defeated, lambda do, event: event.card in do.my_characters.that("blue").other_than(do.this))
def servant_of_the_dark_side(do: Do, defeat: Defeated) -> None:
    do.move(do.may_choose(defeat.card.upgrades), do.this)


@card(
    "EaW 10",
    "After you activate her, you may roll in a set-aside ID9 Seeker Droid (EaW 13) die, whose X is "
    "how many such dice your pool holds. It is set aside again after it is resolved or removed.",
    refers_to("EaW 13"),
)
@after(Activated, when.you_activate_this)
def seventh_sister(do: Do, _: Activated) -> None:
    if do.may(do.spare_dice("EaW 13")):
        do.roll_spare("EaW 13")


@card(
    "EaW 11",
    "Special: remove any character die that shows a blank. Then that die's character is dealt 2 "
    "damage.",
)
@special
def grand_inquisitor(do: Do) -> None:
    die = do.choose(do.dice.that("character").showing("blank"))
    if die and do.remove(die):
        do.deal(die.character, 2)


@card("EaW 16", "Special: deal any character 1 damage or, if it is undamaged, 3 instead.")
@special
def bazine_netal(do: Do) -> None:
    if target := do.choose_to_damage():
        do.deal(target, 1 if target.damage else 3)


@card(
    "EaW 17",
    "After you activate him, you may move 1 damage off an opponent's character and onto any other "
    "character. Shields do not block it.",
)
@after(Activated, when.you_activate_this)
def bossk(do: Do, _: Activated) -> None:
    if giver := do.may_choose(do.their_characters.damaged):
        do.move_damage(1, giver, do.choose(do.characters.other_than(giver)))


@card(
    "EaW 18",
    "Action: play an upgrade on him out of your hand, at its cost. Then you may activate him.",
)
@action
def cad_bane(do: Do) -> None:
    if do.play_one(do.playable_hand.that("upgrade"), [do.this], wait=True) and do.may(
        do.this.ready
    ):
        do.activate(do.this)


gamorrean_guard = card("EaW 19", "Guardian.", GUARDIAN)


@card(
    "EaW 24",
    "After you activate him, you may discard the top card of an opponent's deck, once for each "
    "other character of yours that has any shields.",
)
@after(Activated, when.you_activate_this)
def general_rieekan(do: Do, _: Activated) -> None:
    shielded = do.my_characters.other_than(do.this).shielded
    if do.may(shielded):
        do.discard_top(len(shielded), do.opponent())


@card(
    "EaW 25",
    "Special: play a vehicle out of your hand for free. After the action phase ends, it goes back "
    "to your hand if it has stayed in play.",
)
@special
def hera_syndulla(do: Do) -> None:
    if play := do.play_one(do.playable_hand.that("vehicle"), free=True):
        stayed = stays_in_play(play.card)
        phase_ends = after(PhaseEnded, when.action_phase)
        do.later(phase_ends(lambda do, _: stayed() and do.return_to_hand(play.card)))


def _weapon_onto_this(do: Do, event: Played | Moved) -> bool:
    return event.host is do.this and event.card.has("weapon")


def _ready_the_first_time(do: Do, _: Event) -> None:
    if is_first_use(do):
        do.ready(do.this)


k_2so = card(
    "EaW 26",
    "A weapon costs 2 more to play on him. After the first time in the game that you play a weapon "
    "on him or move one to him, ready him.",
    adds(stats.COST, 2, _weapon_onto_this),
    after(Played, when.by_you, _weapon_onto_this)(_ready_the_first_time),
    after(Moved, when.by_you, _weapon_onto_this)(_ready_the_first_time),
)


@card("EaW 27", "After you activate it, you may reroll a vehicle die of yours.")
@after(Activated, when.you_activate_this)
def rookie_pilot(do: Do, _: Activated) -> None:
    do.reroll(do.may_choose(do.my_dice.that("vehicle")))


@card(
    "EaW 31",
    "After the first time in a round that you activate her, you may spend 1 resource for each die "
    "that you just rolled, to ready her.",
)
@after(Activated, when.first_each_round(when.you_activate_this))
def ahsoka_tano(do: Do, activation: Activated) -> None:
    if do.this.exhausted and do.may_spend(len(activation.rolled)):
        do.ready(do.this)


@card(
    "EaW 32",
    "After you activate it, you may turn a character die of yours to the symbol that this "
    "character's die shows.",
)
@after(Activated, when.you_activate_this)
def jedi_instructor(do: Do, _: Activated) -> None:
    if symbols := do.this_dice.symbols:
        do.turn(do.may_choose(turnable(do, do.my_dice.that("character"), *symbols)), *symbols)


@card("EaW 33", "Before each action that you take, you may resolve one of his character dice.")
@before(AboutToAct, when.by_you, lambda do, _: do.this_dice)
def kanan_jarrus(do: Do, _: AboutToAct) -> None:
    do.resolve(do.may_choose(do.resolvable(do.this_dice)))


@card(
    "EaW 34",
    "Action: remove one of his character dice to defeat any character whose remaining health is 2 "
    "or less.",
)
@action
def mace_windu(do: Do) -> None:
    if remove_this_die(do):
        do.defeat(do.choose(do.characters.where(lambda each: each.remaining_health <= 2)))


ezra_bridger = card(
    "EaW 38",
    "Blue upgrades that you play on him may ignore their play restrictions. Special: take 1 of an "
    "opponent's resources.",
    sets(stats.UNRESTRICTED, True, when.you_play_on_this("blue", "upgrade")),
    special(lambda do: do.take(1, do.opponent())),
)


lando_calrissian = card(
    "EaW 39", "You begin the game with 1 resource more.", adds(stats.STARTING_RESOURCES, 1, is_you)
)


@card(
    "EaW 40",
    "Before you activate her, you may play a weapon on her out of your discard pile. It costs 1 "
    "less if Thermal is a word of its title.",
)
@before(Activated, when.you_activate_this)
def sabine_wren(do: Do, _: Activated) -> None:
    def discount(weapon: Card) -> int:
        return int("Thermal" in weapon.title.split())

    weapons = do.discard_pile.that("weapon", "upgrade")
    affordable = weapons.where(lambda each: do.plays(each, [do.this], discount=discount(each)))
    if weapon := do.may_choose(affordable):
        do.play(weapon, [do.this], discount=discount(weapon))
