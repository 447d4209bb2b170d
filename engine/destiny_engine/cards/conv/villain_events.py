"""Convergence villain events."""

from destiny_engine.dsl import (
    CHARACTER_SUBTYPES,
    DAMAGE,
    Dice,
    Do,
    Trait,
    all_differ,
    card,
    on_play,
    only_if,
    remove_one,
    turn_some,
    turnable,
)


@card(
    "CONV 6",
    "Spot a Sith to pick any other character, and turn each of its character dice to a side that "
    "you choose.",
)
@on_play
def a_tale_of_tragedy(do: Do) -> None:
    sith = do.choose(do.spot("sith"))
    if listener := sith and do.choose(do.characters.other_than(sith)):
        do.turn(listener.dice.in_pool)


@card(
    "CONV 7",
    "Pick any character, and discard one downgrade that is on it. If it is a Sith, you may turn "
    "any die to a blank.",
)
@on_play
def breaking_bonds(do: Do) -> None:
    if freed := do.choose(do.characters):
        do.discard(do.choose(freed.downgrades))
        if freed.has("sith"):
            do.turn(do.may_choose(turnable(do, do.dice, "blank")), "blank")


@card("CONV 8", "Remove every shield from every character of each opponent's.")
@on_play
def fit_of_rage(do: Do) -> None:
    do.remove_shields(do.their_characters)


@card(
    "CONV 9",
    "Play only if some player's pool holds exactly one die. Remove any die of value 2 or less.",
    only_if(lambda do: any(len(player.pool) == 1 for player in do.players)),
)
@on_play
def forsaken(do: Do) -> None:
    remove_one(do, do.dice.valued(most=2))


@card("CONV 23", "Discard a card from hand to remove any die of value 2 or more.")
@on_play
def a_sinister_peace(do: Do) -> None:
    if do.discard(do.choose(do.hand)):
        remove_one(do, do.dice.valued(2))


@card(
    "CONV 24",
    "Spot a leader to pick an opponent's character. Deal it 2 damage unless that opponent gives "
    "you 1 resource.",
)
@on_play
def make_demands(do: Do) -> None:
    target = do.choose_to_damage(do.their_cards) if do.spot("leader") else None
    if target and not do.acting(target.controller).may_give(1, do.you):
        do.deal(target, 2)


@card("CONV 26", "Resolve up to 3 dice of yours that show damage, in any order, each for 1 more.")
@on_play
def pulverize(do: Do) -> None:
    do.resolve_many(lambda: do.my_dice.showing(*DAMAGE), 3, bonus_each=1)


@card("CONV 27", "Spot a Red character to turn up to 2 droid dice of yours to any sides.")
@on_play
def roger_roger(do: Do) -> None:
    if do.spot("red", "character"):
        turn_some(do, do.my_dice.that("droid"), 2)


@card(
    "CONV 41",
    "Each player secretly bids any number, and the bids are revealed. Everyone with the highest "
    "bid is dealt that much indirect damage, and may play a card out of their hand for free.",
)
@on_play
def barter_with_blood(do: Do) -> None:
    bidders = do.in_turn_order
    bids = [bidder.choose_any_number(likely=10) for bidder in bidders]
    winners = [bidder for bidder, bid in zip(bidders, bids, strict=True) if bid == max(bids)]
    do.together(lambda do: [do.deal_indirect(max(bids), each.you) for each in winners])
    for winner in winners:
        winner.play_one(winner.playable_hand, optional=True, free=True)


def _one_from_each_pool(dice: Dice) -> bool:
    return len({die.controller for die in dice}) == len(dice)


@card(
    "CONV 42",
    "Spot a scoundrel to pick one die from the pool of each opponent. Resolve them in any order, "
    "as if they were yours.",
)
@on_play
def conveyex_robbery(do: Do) -> None:
    if do.spot("scoundrel"):
        count = len(do.you.opponents)
        do.resolve_many(
            lambda: do.their_dice,
            count,
            least=count,
            valid=_one_from_each_pool,
            hopeful=all_differ(lambda die: die.controller),
        )


@card(
    "CONV 43",
    "Each opponent picks a character subtype. Then you remove every opponent's character die that "
    "has none of the subtypes picked.",
)
@on_play
def exterminate(do: Do) -> None:
    spared: list[Trait] = []
    for opponent in map(do.acting, do.you.opponents):
        spared += opponent.choose_some(
            CHARACTER_SUBTYPES, 1, 1, rule="choosing-subtypes.fixed-list"
        )
    do.remove(do.their_dice.that("character").without(*spared))


@card(
    "CONV 45",
    "Reveal your deck's top 3 cards, and an opponent discards one of them. Then you may play one "
    "of the others for free, and you discard the rest.",
)
@on_play
def hard_bargain(do: Do) -> None:
    top, opponent = do.deck.first(3), do.acting(do.opponent())
    revealed = do.reveal(top)
    if opponent.discard(opponent.choose(top)) and revealed:
        do.play_one(top.where(lambda each: each in do.deck), optional=True, free=True)
        do.discard(top.where(lambda each: each in do.deck))


@card(
    "CONV 46",
    "Resolve a die of yours that shows ranged or melee damage against a character, for 1 more per "
    "bounty downgrade on that character.",
)
@on_play
def hunt_them_down(do: Do) -> None:
    do.resolve_one(
        do.my_dice,
        "ranged",
        "melee",
        bonus_against=lambda prey: len(prey.downgrades.that("bounty")),
    )
