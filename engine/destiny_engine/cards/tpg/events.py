"""Two-Player Game events."""

from destiny_engine.dsl import AMBUSH, DAMAGE, Cards, Do, card, on_play, turn_one


@card("TPG 11", "Deal as much damage as one opposing damage die shows.")
@on_play
def first_strike(do: Do) -> None:
    if dice := do.their_dice.showing(*DAMAGE):
        do.deal(do.choose_to_damage(), do.choose_dice(dice, 1, 1).value)


@card("TPG 12", "Turn a die in any pool to damage.")
@on_play
def i_have_you_now(do: Do) -> None:
    turn_one(do, do.dice, *DAMAGE)


@card("TPG 13", "Reveal two opposing hand cards at random, and deal 1 for each event or support.")
@on_play
def imperial_envoy(do: Do) -> None:
    picked = do.at_random(do.opponent().hand, 2)
    revealed = do.reveal(picked)
    count = len(Cards(revealed.items).any_of("event", "support"))
    if len(picked) == 2 and revealed and count:
        do.deal_to_one(count)


mobilize = card("TPG 14", "You gain 4 resources.", on_play(lambda do: do.gain(4)))


@card("TPG 16", "Ambush. You see every opposing hand.", AMBUSH)
@on_play
def as_i_have_foreseen(do: Do) -> None:
    do.look_at([each for opponent in do.you.opponents for each in opponent.hand])


@card("TPG 17", "Turn a die of yours to melee, and blank an opposing melee die.")
@on_play
def clash(do: Do) -> None:
    turn_one(do, do.my_dice, "melee")
    turn_one(do, do.their_dice.showing("melee"), "blank")


@card("TPG 19", "Blank one upgrade die.")
@on_play
def your_skills_are_complete(do: Do) -> None:
    turn_one(do, do.dice.that("upgrade"), "blank")


subjugate = card("TPG 22", "Remove any one die.", on_play(lambda do: do.remove(do.choose(do.dice))))


@card("TPG 34", "Resolve a damage die of yours for 2 more.")
@on_play
def direct_hit(do: Do) -> None:
    do.resolve_one(do.my_dice, *DAMAGE, bonus=2)


@card("TPG 36", "Pick a symbol that one die shows, and turn a different die to it.")
@on_play
def recon(do: Do) -> None:
    if symbol := do.choose(do.dice.symbols):
        showing = do.dice.showing(symbol)
        turn_one(do, do.dice.where(showing.other_than), symbol)


@card("TPG 38", "Turn one die of yours and, if you pay 1 resource, a second.")
@on_play
def concentrate(do: Do) -> None:
    first = do.choose(do.my_dice)
    do.turn(first)
    second = do.may_choose(do.my_dice.other_than(first), do.you.resources)
    if second and do.spend(1):
        do.turn(second)


@card("TPG 40", "Pick two dice, and an opponent decides which of them is removed.")
@on_play
def distraction(do: Do) -> None:
    if len(do.dice) >= 2:
        pair = do.choose_dice(do.dice, 2, 2)
        opponent = do.acting(do.opponent())
        opponent.remove(opponent.choose(pair))


@card("TPG 41", "Reroll a die of yours, and resolve it for 1 more or else remove it.")
@on_play
def do_or_do_not(do: Do) -> None:
    for die in do.reroll(do.choose(do.my_dice)).items:
        if not do.may_resolve(die, bonus=1):
            do.remove(die)


@card("TPG 42", "Reroll a die of yours, and deal as much damage as its new value.")
@on_play
def fierce_resolve(do: Do) -> None:
    for die in do.reroll(do.choose(do.my_dice)).items:
        do.deal_to_one(die.value)


@card("TPG 45", "Reroll as many of one opponent's damage dice as you like.")
@on_play
def sound_the_alarm(do: Do) -> None:
    do.reroll(do.choose_dice(do.opponent().pool.showing(*DAMAGE)))
