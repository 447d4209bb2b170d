"""Spark of Hope hero events."""

from destiny_engine.dsl import Cards, Do, PhaseBegan, after, card, on_play, stays_in_play, when


@card("SoH 66", "With an apprentice or Jedi, move any shields between characters.")
@on_play
def moving_rocks(do: Do) -> None:
    if do.spot().any_of("apprentice", "jedi"):
        givers = do.choose_cards(do.characters.where(lambda each: each.shields))
        amounts = [do.choose_number(giver.shields, 1) for giver in givers]
        moved = [do.remove_shields(*pair).amount for pair in zip(givers, amounts, strict=True)]
        for giver, amount in zip(givers, moved, strict=True):
            do.distribute_shields(amount, do.characters.other_than(giver))


@card(
    "SoH 81",
    "Defeat a leader of yours and discard a vehicle of yours. Then discard an opposing vehicle, "
    "and deal its player both costs as indirect damage.",
)
@on_play
def lightspeed_assault(do: Do) -> None:
    defeated = do.defeat(do.choose(do.my_characters.that("leader")))
    wrecked = do.discard(do.choose(do.my_cards.that("vehicle")))
    if defeated and wrecked:
        opponent = do.opponent()
        rammed = do.discard(do.choose(opponent.cards.that("vehicle")))
        do.deal_indirect(sum(each.cost for each in wrecked.items + rammed.items), opponent)


@card("SoH 85", "Play a vehicle free from an opposing discard pile. It is discarded in upkeep.")
@on_play
def take_control(do: Do) -> None:
    wrecks = Cards(each for player in do.you.opponents for each in player.discard_pile)
    if play := do.play_one(wrecks.that("vehicle"), free=True):
        stayed = stays_in_play(play.card)
        upkeep_begins = after(PhaseBegan, when.upkeep_phase)
        do.later(upkeep_begins(lambda do, _: stayed() and do.discard(play.card)))
