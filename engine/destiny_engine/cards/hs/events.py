"""High Stakes events."""

from destiny_engine.dsl import Cards, Dice, Do, Removed, card, on_play


@card(
    "HS 18",
    "An opponent discards at random. If it was an event, you may put a discarded card back on "
    "its deck, and then draw with a leader. Set this aside.",
)
@on_play
def intel_breach(do: Do) -> None:
    if Cards(do.discard_at_random(1, do.opponent()).items).that("event"):
        discarded = [each for player in do.players for each in player.discard_pile]
        if do.put_on_top(do.may_choose(discarded)) and do.spot("leader"):
            do.draw()
    do.set_aside(do.this)


@card(
    "HS 30",
    "Gain a resource for each opposing die that you removed on your last turn. Pick one of "
    "them, which its owner may roll back in.",
)
@on_play
def grab(do: Do) -> None:
    removals = do.last_turn(Removed, do.you)
    dice = Dice().plus(
        each.die for each in removals if each.actor is do.you and do.you.opposes(each.pool)
    )
    do.gain(len(dice))
    if die := do.choose(dice.where(lambda die: not die.pool)):
        owner = do.acting(die.owner)
        if owner.may():
            owner.roll(die)


@card(
    "HS 57",
    "Activate a character of yours and an opposing one, then remove one of the dice rolled.",
)
@on_play
def roll_in_the_mud(do: Do) -> None:
    choices = [do.choose(do.activatable(side)) for side in (do.my_characters, do.their_characters)]
    rolled = do.activate_for_dice(filter(None, choices))
    if all(choices):
        do.remove(do.choose(rolled.in_pool))


@card(
    "HS 78",
    "Spot a Blue character that lost a die of its own or of its upgrades on an opponent's last "
    "turn this round, and roll that die back in. With Makashi Mastery on that character, you may "
    "resolve it.",
)
@on_play
def contentious_opportunity(do: Do) -> None:
    lost = [removal.die for removal in do.last_turn(Removed, *do.you.opponents)]
    bearers = {
        die: each for each in do.spot("blue", "character") for die in each.all_dice if die in lost
    }
    if die := do.choose(bearers):
        do.roll(die)
        if bearers[die].attachments.titled("Makashi Mastery"):
            do.may_resolve(die)


@card(
    "HS 79",
    "Exhaust an elite Blue character of yours to play a Blue upgrade costing up to 3 on it for "
    "free.",
)
@on_play
def kyber_quest(do: Do) -> None:
    seeker = do.choose(do.my_characters.that("blue").ready.where(lambda each: each.elite))
    if seeker and do.exhaust(seeker):
        upgrades = do.hand.that("blue", "upgrade").where(lambda upgrade: upgrade.cost <= 3)
        do.play_one(upgrades, [seeker], free=True)


@card(
    "HS 100",
    "An opponent removes a die of yours. Then look at their hand and detect a card of your choice.",
)
@on_play
def slice_(do: Do) -> None:
    opponent = do.acting(do.opponent())
    if opponent.remove(opponent.choose(do.my_dice)):
        do.detect(do.choose(do.look_at(opponent.hand)))
