"""Two-Player Game events."""

from destiny_engine.dsl import AMBUSH, DAMAGE, Cards, Do, card, on_play, turn_one


@card(
    "TPG 11",
    "Deal any one character as much damage as the value of one opposing die that shows damage.",
)
@on_play
def first_strike(do: Do) -> None:
    if dice := do.their_dice.showing(*DAMAGE):
        do.deal(do.choose_to_damage(), do.choose_dice(dice, 1, 1).value)


@card("TPG 12", "Turn one die, in any pool, to a damage side.")
@on_play
def i_have_you_now(do: Do) -> None:
    turn_one(do, do.dice, *DAMAGE)


@card(
    "TPG 13",
    "Reveal 2 cards at random from one opponent's hand. Then deal any one character as much "
    "damage as there are events and supports among them.",
)
@on_play
def imperial_envoy(do: Do) -> None:
    picked = do.at_random(do.opponent().hand, 2)
    revealed = do.reveal(picked)
    count = len(Cards(revealed.items).any_of("event", "support"))
    if len(picked) == 2 and revealed and count:
        do.deal_to_one(count)


mobilize = card("TPG 14", "You gain 4 resources.", on_play(lambda do: do.gain(4)))


@card("TPG 16", "Ambush. You look at the hand of every opponent.", AMBUSH)
@on_play
def as_i_have_foreseen(do: Do) -> None:
    do.look_at([each for opponent in do.you.opponents for each in opponent.hand])


@card(
    "TPG 17",
    "Turn one die of yours to a melee side. Turn one opposing die that shows melee to a blank "
    "side.",
)
@on_play
def clash(do: Do) -> None:
    turn_one(do, do.my_dice, "melee")
    turn_one(do, do.their_dice.showing("melee"), "blank")


@card("TPG 19", "Turn one upgrade die, in any pool, to a blank side.")
@on_play
def your_skills_are_complete(do: Do) -> None:
    turn_one(do, do.dice.that("upgrade"), "blank")


subjugate = card("TPG 22", "Remove any one die.", on_play(lambda do: do.remove(do.choose(do.dice))))


@card("TPG 34", "Resolve one die of yours that shows damage, with 2 added to its value.")
@on_play
def direct_hit(do: Do) -> None:
    do.resolve_one(do.my_dice, *DAMAGE, bonus=2)


@card(
    "TPG 36",
    "Choose a symbol that a die in any pool shows. Then turn a different die, in any pool, to a "
    "side with that symbol.",
)
@on_play
def recon(do: Do) -> None:
    if symbol := do.choose(do.dice.symbols):
        showing = do.dice.showing(symbol)
        turn_one(do, do.dice.where(showing.other_than), symbol)


@card(
    "TPG 38",
    "Turn one die of yours to a side of your choice. You may spend 1 resource to do the same to a "
    "different die of yours.",
)
@on_play
def concentrate(do: Do) -> None:
    first = do.choose(do.my_dice)
    do.turn(first)
    second = do.may_choose(do.my_dice.other_than(first), do.can_spend(1))
    if second and do.spend(1):
        do.turn(second)


@card(
    "TPG 40", "Choose 2 dice from any pools. Then an opponent picks one of the two and removes it."
)
@on_play
def distraction(do: Do) -> None:
    if len(do.dice) >= 2:
        pair = do.choose_dice(do.dice, 2, 2)
        opponent = do.acting(do.opponent())
        opponent.remove(opponent.choose(pair))


@card(
    "TPG 41",
    "Reroll one die of yours. Then you may resolve it with 1 added to its value. If you do not "
    "resolve it, remove it.",
)
@on_play
def do_or_do_not(do: Do) -> None:
    die = do.choose(do.my_dice)
    if do.reroll(die) and not do.may_resolve(die, bonus=1):
        do.remove(die)


@card(
    "TPG 42",
    "Reroll one die of yours. Then deal any one character as much damage as the value that it now "
    "shows.",
)
@on_play
def fierce_resolve(do: Do) -> None:
    die = do.choose(do.my_dice)
    if die and do.reroll(die):
        do.deal_to_one(die.value)


@card("TPG 45", "Choose any number of one opponent's dice that show damage, and reroll them.")
@on_play
def sound_the_alarm(do: Do) -> None:
    do.reroll(do.choose_dice(do.opponent().pool.showing(*DAMAGE)))
