"""Empire at War villain events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    Do,
    PlayCard,
    card,
    is_first_action,
    on_play,
    ongoing,
    only_if,
    remove_one,
    spots_two,
    stats,
    titles_differ,
)


@card(
    "EaW 61",
    "Resolve a vehicle die of an opponent's as though it were yours, without paying any resource "
    "cost on it.",
)
@on_play
def commandeer(do: Do) -> None:
    waiver = ongoing(stats.DIE_COST, "limit")(lambda do, cost, due: 0 if cost.side.cost else due)
    do.assuming(waiver).resolve_one(do.their_dice.that("vehicle"))


@card(
    "EaW 62",
    "Either remove 1 die that shows a resource cost, or spend 1 resource to remove 2 such dice.",
)
@on_play
def crossfire(do: Do) -> None:
    costly = do.dice.where(lambda die: die.side.cost)
    if do.either("remove a die", "spend 1 resource to remove 2 dice"):
        remove_one(do, costly)
    elif do.spend(1):
        do.remove(do.choose_dice(costly, 2, 2))


@card("EaW 63", "Spot 2 Red characters to discard a weapon that is on any ready character.")
@on_play
def drop_your_weapon(do: Do) -> None:
    if spots_two(do, "red"):
        do.discard(do.choose(do.characters.ready.upgrades.that("weapon")))


@card("EaW 64", "Ambush. Play a support from hand, for 1 less per character of yours.", AMBUSH)
@on_play
def imperial_backing(do: Do) -> None:
    do.play_one(do.playable_hand.that("support"), discount=len(do.my_characters))


prepare_for_war = card(
    "EaW 65",
    "Play only if no player has yet taken an action this round. Gain 1 resource.",
    only_if(is_first_action),
    on_play(lambda do: do.gain(1)),
)


@card("EaW 66", "Ready any Red character that is non-unique.")
@on_play
def red_alert(do: Do) -> None:
    do.ready(do.choose(do.characters.that("non-unique", "red").exhausted))


@card("EaW 67", "Resolve a die of yours, with the resource cost that it shows added to its value.")
@on_play
def ruthless_tactics(do: Do) -> None:
    if die := do.choose(do.resolvable(do.my_dice)):
        do.resolve(die, bonus=die.side.cost)


@card(
    "EaW 68",
    "Choose an opponent, and discard at random from their hand: 2 cards per defeated character of "
    "theirs.",
)
@on_play
def take_prisoner(do: Do) -> None:
    opponent = do.opponent()
    do.discard_at_random(2 * len(opponent.defeated), opponent)


@card("EaW 70", "Resolve a character die of yours as though it showed a focus of the same value.")
@on_play
def as_you_command(do: Do) -> None:
    do.resolve_one(do.my_dice.that("character"), as_if="focus")


@card("EaW 71", "Deal one character as much damage as an opponent has dice that show a blank.")
@on_play
def cornered_prey(do: Do) -> None:
    do.deal_to_one(len(do.opponent().pool.showing("blank")))


@card(
    "EaW 72",
    "Play only if you have just one character. Give 3 shields to any Blue character.",
    only_if(lambda do: len(do.my_characters) == 1),
)
@on_play
def indomitable(do: Do) -> None:
    do.give_shields(do.choose(do.characters.that("blue")), 3)


@card(
    "EaW 73",
    "Turn every die of one opponent's that shows a blank to any side. Then resolve as many of "
    "those dice as you like, in any order, as though they were yours.",
)
@on_play
def it_will_all_be_mine(do: Do) -> None:
    blanks = do.opponent().pool.showing("blank")
    if do.turn(blanks):
        do.resolve_many(lambda: blanks)


@card("EaW 74", "Every non-unique character of every opponent is dealt 1 damage.")
@on_play
def kill_them_all(do: Do) -> None:
    do.deal(do.their_characters.that("non-unique"), 1)


@card(
    "EaW 75",
    "Resolve any number of Blue dice of yours that show damage, in any order. That damage is "
    "unblockable.",
)
@on_play
def unyielding(do: Do) -> None:
    do.resolve_many(lambda: do.my_dice.that("blue").showing(*DAMAGE), unblockable=True)


@card(
    "EaW 78",
    "Remove a Yellow die of yours. Then deal every character of one opponent as much damage as the "
    "value that the die showed.",
)
@on_play
def anarchy(do: Do) -> None:
    if removed := remove_one(do, do.my_dice.that("yellow")):
        do.deal(do.opponent().characters, removed.value)


@card("EaW 79", "Draw 1 card for each character of one opponent's.")
@on_play
def bounty_postings(do: Do) -> None:
    do.draw(len(do.opponent().characters))


@card(
    "EaW 80",
    "Spend any number of resources. Then discard that many cards off the top of an opponent's "
    "deck.",
)
@on_play
def buy_out(do: Do) -> None:
    if spent := do.spend(do.choose_number(do.you.resources)):
        do.discard_top(spent.amount, do.opponent())


@card(
    "EaW 81",
    "Spot a Yellow character to reveal the hand of an opponent and pick an event there. Playing it "
    "must be their next action this round, if they are able.",
)
@on_play
def coercion(do: Do) -> None:
    if do.spot("yellow", "character"):
        opponent = do.opponent()
        do.reveal(opponent.hand)
        if event := do.choose(opponent.hand.that("event")):
            do.compel(opponent, lambda move: isinstance(move, PlayCard) and move.card is event)


@card("EaW 82", "Remove any number of Yellow dice of yours. Then gain 1 resource per die removed.")
@on_play
def only_business_matters(do: Do) -> None:
    if removed := do.remove(do.choose_dice(do.my_dice.that("yellow"))):
        do.gain(removed.amount)


@card("EaW 83", "On each Yellow character of yours, you may play one upgrade from hand for free.")
@on_play
def pilfered_goods(do: Do) -> None:
    hosts = do.my_characters.that("yellow")
    while play := do.play_one(do.playable_hand.that("upgrade"), hosts, optional=True, free=True):
        hosts = hosts.other_than(play.host)


@card("EaW 84", "Spot 2 characters that share a title to remove up to 2 dice.")
@on_play
def twin_shadows(do: Do) -> None:
    if not titles_differ(do.spot("character")):
        do.remove(do.choose_dice(do.dice, 0, 2))


@card("EaW 87", "Every damaged character of one opponent is dealt 1 damage.")
@on_play
def no_survivors(do: Do) -> None:
    do.deal(do.opponent().characters.damaged, 1)
