"""High Stakes characters."""

from destiny_engine.dsl import (
    DAMAGE,
    DETECT,
    GUARDIAN,
    NO_BLUE_ABILITIES,
    PILOTING,
    Activated,
    Card,
    Cards,
    Defeated,
    Dice,
    Do,
    HandDrawn,
    HasKeyword,
    PhaseEnded,
    Played,
    SetupEnded,
    Substitution,
    Token,
    after,
    before,
    cannot,
    card,
    flip_from,
    half_rounded_up,
    may_give_shield,
    pick_this_die,
    power_action,
    printed,
    refers_to,
    remove_this_die,
    rollable,
    sets,
    special,
    spend_from_this,
    stats,
    stays_in_play,
    team_up,
    titles_differ,
    when,
    with_lowest_value,
)


@card(
    "HS 1",
    "After you activate it, set aside a card at random from an opponent's discard pile, to deal "
    "that player as much indirect damage as the card costs.",
)
@after(Activated, when.you_activate_this)
def alazmec_colonist(do: Do, _: Activated) -> None:
    opponent = do.opponent()
    for relic in do.set_aside(do.at_random(opponent.discard_pile)).items:
        do.deal_indirect(relic.cost, opponent)


def _live_on_in_the_mask(do: Do, _: Defeated) -> None:
    if do.this.defeated and (wearer := do.choose(do.my_characters)):
        do.flip(do.this)
        do.put_into_play(do.this, wearer)


def _play_blue_ability(do: Do, cards: Cards) -> None:
    do.play_one(cards.that("blue", "ability"), discount=int(bool(do.their_dice.showing("blank"))))


darth_momin = card(
    "HS 2A",
    "After he is defeated, he comes back into play flipped and ready, attached to a character of "
    "yours. Power action: play a Blue ability out of your hand, for 1 less if any opposing die "
    "shows a blank.",
    after(Defeated, when.this_card)(_live_on_in_the_mask),
    power_action(lambda do: _play_blue_ability(do, do.playable_hand)),
)


@card(
    "HS 2B",
    "It cannot be replaced. Power action: deal attached character 1 damage, and play a Blue "
    "ability out of your discard pile, for 1 less if any opposing die shows a blank.",
    cannot(Played, lambda do, play: play.replacing is do.this),
)
@power_action
def mask_of_momin(do: Do) -> None:
    do.deal(do.character, 1)
    _play_blue_ability(do, do.discard_pile)


@card(
    "HS 3",
    "Team Up 1: each other Inquisitor. Special: deal a character 1 damage, and resolve a character "
    "or upgrade die of yours that shows damage. That die has +2 if an opponent shows a blank.",
    *team_up(1, lambda do, mate: mate is not do.this and mate.has("inquisitor")),
)
@special
def grand_inquisitor(do: Do) -> None:
    do.deal_to_one(1)
    bonus = 2 if do.their_dice.showing("blank") else 0
    do.resolve_one(do.my_dice.any_of("character", "upgrade"), *DAMAGE, bonus=bonus)


@card(
    "HS 13",
    "After you activate him, put 1 resource on him. Power action: exhaust him and take 4 resources "
    "off him, to bring a defeated character of yours back ready and place 5 damage on it.",
    after(Activated, when.you_activate_this)(lambda do, _: do.place(do.this, resources=1)),
)
@power_action
def dr_pershing(do: Do) -> None:
    if do.exhaust(do.this) and spend_from_this(do, 4):
        clone = do.choose(do.you.defeated)
        do.put_into_play(clone)
        do.place(clone, damage=5)


incinerator_trooper = card(
    "HS 14",
    "After it is defeated, deal every character of yours 1 damage.",
    after(Defeated, when.this_card)(lambda do, _: do.deal(do.my_characters, 1)),
)


@card(
    "HS 15",
    "Detect 2. After you activate him, you may play a detected weapon or vehicle of an opponent's "
    "for free. Then deal yourself half its cost, rounded up, as indirect damage. After the action "
    "phase ends, that card goes back to its owner's hand if it has stayed in play.",
    HasKeyword("detect", 2),
)
@after(Activated, when.you_activate_this)
def moff_gideon(do: Do, _: Activated) -> None:
    exposed = do.detected_cards.where(lambda each: do.you.opposes(each.owner))
    if prize := do.may_choose(do.playable(exposed.any_of("weapon", "vehicle"), free=True)):
        stayed = stays_in_play(prize)
        if do.play(prize, free=True, wait=True):
            do.deal_indirect(half_rounded_up(prize.cost), do.you)
            phase_ends = after(PhaseEnded, when.action_phase)
            do.later(phase_ends(lambda do, _: stayed() and do.return_to_hand(prize)))


@card(
    "HS 25",
    "Before an opponent's character is defeated, you may move a weapon or equipment upgrade from "
    "it onto him.",
)
@before(Defeated, when.opposing_character)
def cad_bane(do: Do, defeat: Defeated) -> None:
    do.move(do.may_choose(defeat.card.upgrades.any_of("weapon", "equipment")), do.this)


@card(
    "HS 26",
    "Power action: reroll its die and a character die of an opponent's. Then deal 2 damage to the "
    "character whose die rolled lower, your pick on a tie. If that damage was dealt to this "
    "character, remove its die to gain 1 resource.",
)
@power_action
def gamorrean_fighter(do: Do) -> None:
    own, theirs = pick_this_die(do, do.this_dice), do.choose(do.their_dice.that("character"))
    rolled = Dice(do.reroll([die for die in (own, theirs) if die]).items)
    if len(rolled) == 2:
        losers = [die.character for die in with_lowest_value(rolled)]
        loser = do.choose(filter(None, losers)) if len(losers) > 1 else losers[0]
        if do.this in do.deal(loser, 2).items and do.remove(own):
            do.gain(1)


ig_11 = card(
    "HS 27",
    "He may join a team that has a hero engineer, and its deck may hold both hero and villain "
    "cards.",
    sets(stats.MIXES, True, lambda do, each: each is do.this and do.spot("hero", "engineer")),
)


@card("HS 38", "Power action: exhaust 2 weapons on her to roll their dice into your pool.")
@power_action
def ahsoka_tano(do: Do) -> None:
    weapons = do.this.upgrades.that("weapon").ready
    if len(weapons) >= 2 and do.exhaust(pair := do.choose_cards(weapons, 2, 2)):
        do.roll(rollable(do, pair.dice))


def _fall_into_their_hands(do: Do, _: Defeated) -> None:
    if do.this.defeated and flip_from(do, "HS 39A"):
        do.put_into_play(do.this, controller=do.opponent())


def _borrow_die(do: Do, ability: Card) -> None:
    """With its card out of play, the die is set aside again once it leaves the pool."""
    do.roll(ability.dice.where(lambda die: die.place == "set-aside").first(1))


@card(
    "HS 39A",
    "After he is defeated, he comes back into play flipped, under an opponent's control. After "
    "you activate him, deal him 1 damage, search your deck for a Blue ability, discard it and "
    "roll in its die, which is set aside after it is resolved or removed. Shuffle your deck.",
    after(Defeated, when.this_card)(_fall_into_their_hands),
)
@after(Activated, when.you_activate_this)
def grogu(do: Do, _: Activated) -> None:
    do.deal(do.this, 1)
    if ability := do.search("blue", "ability"):
        do.discard(ability)
        _borrow_die(do, ability)
    do.shuffle()


def _break_free(do: Do) -> None:
    if do.this.in_play and flip_from(do, "HS 39B"):
        do.acting(do.opponent()).take_control(do.this)


@card(
    "HS 39B",
    "After a character of yours is defeated, this flips and passes to an opponent's control. "
    "Power action: set aside a Blue ability from any discard pile to roll in its die, which is "
    "set aside after it is resolved or removed.",
    after(Defeated, lambda do, defeat: defeat.controller is do.you)(
        lambda do, _: do.together(_break_free)
    ),
)
@power_action
def force_experiments(do: Do) -> None:
    discarded = Cards(each for player in do.players for each in player.discard_pile)
    ability = do.choose(discarded.that("blue", "ability"))
    if ability and do.set_aside(ability):
        _borrow_die(do, ability)


guardian_of_the_whills = card(
    "HS 40", "Guardian. You cannot play Blue abilities on it.", GUARDIAN, NO_BLUE_ABILITIES
)


@card(
    "HS 41",
    "After you play a card out of your discard pile, you may give any character 1 shield. Power "
    "action: play a Blue weapon or Blue equipment out of your discard pile.",
    after(
        Played, when.by_you, lambda do, play: play.origin == "discard" and play.card.owner is do.you
    )(may_give_shield),
)
@power_action
def ki_adi_mundi(do: Do) -> None:
    do.play_one(do.discard_pile.that("blue").any_of("weapon", "equipment"))


@card(
    "HS 51",
    "While she has a weapon, you may resolve her damage sides as ranged. Power action: resolve a "
    "character die of hers that shows damage. Against a villain character its value is 1 higher, "
    "and against a hero character you give any character 1 shield.",
    Substitution(
        lambda do, die: die.card is do.this and do.this.upgrades.that("weapon"), DAMAGE, "ranged"
    ),
)
@power_action
def cara_dune(do: Do) -> None:
    die = do.choose(do.resolvable(do.this.dice, *DAMAGE))
    # The bonus depends on the target, so that is chosen before the die's value is read.
    if target := die and do.choose(do.open_to(die.symbol)):
        do.resolve(die, *DAMAGE, against=[target], bonus=int(target.has("villain")))
        if target.has("hero"):
            do.give_shields(do.choose(do.characters), 1)


rebel_pilot = card("HS 52", "Piloting.", PILOTING)


@card(
    "HS 53",
    "Piloting. After you activate a pilot, you may give that character 1 shield for each "
    "character die that just rolled a blank.",
    PILOTING,
)
@after(Activated, when.by_you, lambda do, activation: activation.card.has("pilot", "character"))
def wedge_antilles(do: Do, activation: Activated) -> None:
    blanks = activation.blanks.that("character")
    if do.may(blanks):
        do.give_shields(activation.card, len(blanks))


_arm_with_ambush = power_action(
    lambda do: do.play_one(do.hand_or_renewable.that("upgrade"), [do.this], renew=True, ambush=True)
)


@card(
    "HS 63",
    "Power action: play an upgrade on him with Ambush. After you activate him, you may remove a "
    "character die of his that shows damage, to gain half its value in resources, rounded up.",
    _arm_with_ambush,
)
@after(Activated, when.you_activate_this)
def din_djarin(do: Do, _: Activated) -> None:
    if removed := do.remove(do.may_choose(do.this.dice.showing(*DAMAGE))):
        do.gain(half_rounded_up(removed.value))


@printed(
    "HS 63",
    "Power action: play an upgrade on him with Ambush. After you activate him, you may gain 1 "
    "resource if any character die of his shows damage.",
    _arm_with_ambush,
)
@after(Activated, when.you_activate_this)
def din_djarin_as_printed(do: Do, _: Activated) -> None:
    if do.may(do.this.dice.showing(*DAMAGE)):
        do.gain(1)


@card(
    "HS 64",
    "Detect. After you activate him, you may discard a card from hand to draw one. If he is elite, "
    "roll in two Veteran Stormtrooper (LEG 13) dice, which are set aside after they are resolved "
    "or removed.",
    DETECT,
    refers_to("LEG 13"),
)
@after(Activated, when.you_activate_this)
def han_solo(do: Do, _: Activated) -> None:
    if do.discard(do.may_choose(do.hand)):
        do.draw()
    if do.this.elite:
        do.roll_spare("LEG 13", 2)


_TOKENS: tuple[Token, ...] = ("resources", "damage", "shields", "charm")


@card(
    "HS 65",
    "Power action: remove his die to put 1 token on any support or upgrade, or take 1 off.",
)
@power_action
def kuiil(do: Do) -> None:
    if remove_this_die(do) and (target := do.choose(do.cards.any_of("support", "upgrade"))):
        change = 1 if do.either("add a token", "remove a token") else -1
        token = _TOKENS[do.choose_options(*_TOKENS)[0] - 1]
        do.place_tokens(target, {token: change})


def _post_bounties(do: Do, _: HandDrawn) -> None:
    bounties = do.you.aside.that("bounty", "downgrade")
    chosen = do.choose_some(bounties, 0, 2, valid=titles_differ)
    if chosen:
        do.shuffle_in(chosen)


@card(
    "HS 96",
    "Before you draw your starting hand, shuffle into your deck up to 2 set-aside bounty "
    "downgrades with different titles. After setup, you may put a set-aside Bounty Board into "
    "play without paying for it.",
    before(HandDrawn, when.about_you)(_post_bounties),
    refers_to("CONV 39", "CONV 143", "CONV 47"),
)
@after(SetupEnded)
def greef_karga(do: Do, _: SetupEnded) -> None:
    board = do.you.aside.titled("Bounty Board").first(1)
    if do.may(board):
        do.put_into_play(board)
