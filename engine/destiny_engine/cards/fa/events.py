"""Faltering Allegiances events."""

from destiny_engine.dsl import Do, card, on_play, printed, refers_to, titles_differ


def _blank_and_punish(do: Do, cap: int | None) -> None:
    die = do.choose(do.their_dice) if do.spot().any_of("sith", "inquisitor") else None
    if die and do.turn(die, "blank"):
        blanks = len(die.controller.pool.showing("blank")[:cap])
        do.deal_to_one(blanks)


unending_hate = card(
    "FA 7",
    "With a Sith or Inquisitor, turn an opposing die to a blank, then deal 1 damage per blank "
    "in that pool, at most 2.",
    on_play(lambda do: _blank_and_punish(do, cap=2)),
)


unending_hate_as_printed = printed(
    "FA 7",
    "With a Sith or Inquisitor, turn an opposing die to a blank, then deal 1 damage per blank "
    "in that pool, with no maximum.",
    on_play(lambda do: _blank_and_punish(do, cap=None)),
)


@card("FA 26", "Discard a detected card and deal its owner indirect damage equal to its cost.")
@on_play
def booby_trap(do: Do) -> None:
    trapped = do.choose(do.detected_cards)
    if trapped and do.discard(trapped):
        do.deal_indirect(trapped.cost, trapped.owner)


@card(
    "FA 28",
    "An opponent sees their top 2 cards and shows one. You may play either for free; if you do, "
    "they may play the other for free.",
)
@on_play
def rotten_deal(do: Do) -> None:
    opponent = do.acting(do.opponent())
    top = opponent.look_at(opponent.deck.first(2))
    opponent.reveal(opponent.choose(top))
    if play := do.play_one(top, optional=True, free=True):
        opponent.play_one(top.other_than(play.card), optional=True, free=True)


def _affinity(do: Do, most: int | None) -> None:
    attuned = do.spot("character").any_of("apprentice", "sith", "jedi")
    do.draw(len(do.choose_cards(attuned, 0, most)))
    if do.spot("jedi"):
        do.gain(1)
    if do.spot("sith"):
        do.deal_to_one(1)


force_affinity = card(
    "FA 64",
    "Draw a card for each of up to 2 apprentices, Sith or Jedi. A Jedi also gains 1 resource, "
    "and a Sith deals 1 damage.",
    on_play(lambda do: _affinity(do, most=2)),
)


force_affinity_as_printed = printed(
    "FA 64",
    "Draw a card for each of any number of apprentices, Sith or Jedi. A Jedi also gains 1 "
    "resource, and a Sith deals 1 damage.",
    on_play(lambda do: _affinity(do, most=None)),
)


@card(
    "FA 65",
    "Show two set-aside move events with different titles and shuffle them into your deck.",
    refers_to("HS 78", "SA 84"),
)
@on_play
def form_drills(do: Do) -> None:
    moves = do.you.aside.that("move", "event")
    count = min(2, len({move.facts.title_key for move in moves}))
    chosen = do.choose_some(moves, count, count, valid=titles_differ)
    do.reveal(chosen)
    do.shuffle_in(chosen)


@card("FA 80", "Remove a die whose value is below the cost of a card detected in an opposing hand.")
@on_play
def forewarned(do: Do) -> None:
    costs = [each.cost for each in do.opponent().hand if each.detected]
    do.remove(do.choose(do.dice.where(lambda die: die.value < max(costs, default=0))))
