"""Resurgence plots."""

from destiny_engine.dsl import (
    Cards,
    Defeated,
    Do,
    Event,
    PhaseBegan,
    Removed,
    Revealed,
    SetupEnded,
    action,
    after,
    before,
    card,
    refers_to,
    team_has,
    when,
)


def _seize_evidence(do: Do, _: Event) -> None:
    if do.may_exhaust():
        shown = Cards(do.reveal(do.opponent().deck.first(1)).items)
        do.deal(do.may_choose(do.open_to(None), shown.any_of("hero", "villain")), 1)


def _in_an_opponents_hand(do: Do, reveal: Revealed) -> bool:
    return reveal.origin == "hand" and do.you.opposes(reveal.card.controller)


surveillance_and_seizure = card(
    "RES 22",
    "After you remove a die of an opponent's, or reveal a card in their hand, you may exhaust it "
    "to reveal an opponent's top card. For a hero or villain card, you may deal a character 1 "
    "damage.",
    after(Removed, when.by_you, lambda do, removal: do.you.opposes(removal.pool))(_seize_evidence),
    after(Revealed, when.by_you, _in_an_opponents_hand)(_seize_evidence),
)


def _raise_the_outpost(do: Do, _: SetupEnded) -> None:
    if outpost := do.you.aside.printed_as("RES 23").first(1):
        do.put_into_play(outpost, controller=do.opponent())


@card(
    "RES 78",
    "Needs a partisan on the team. After setup, an opponent gets your set-aside Aldhani Outpost. "
    "After upkeep begins, if you have the battlefield and no opponent has an Aldhani Outpost, set "
    "this aside to gain 4 resources.",
    team_has("a partisan", "partisan"),
    refers_to("RES 23"),
    after(SetupEnded)(_raise_the_outpost),
)
@after(PhaseBegan, when.upkeep_phase)
def aldhani_heist(do: Do, _: PhaseBegan) -> None:
    unguarded = do.has_battlefield and not do.their_cards.titled("Aldhani Outpost")
    if unguarded and do.set_aside(do.this):
        do.gain(4)


@card(
    "RES 97",
    "Before a character of yours is defeated, you may exhaust it to move a non-unique Red title or "
    "ability from that character to another of yours.",
)
@before(Defeated, lambda do, defeat: defeat.controller is do.you)
def flexible_leadership(do: Do, defeat: Defeated) -> None:
    duties = defeat.card.upgrades.that("non-unique", "red").any_of("title", "ability")
    heirs = do.my_characters.other_than(defeat.card)
    if do.may_exhaust(duties and heirs):
        do.move(do.choose(duties), do.choose(heirs))


@card(
    "RES 106",
    "After a character of yours is defeated, you may set it aside to play a Yellow card from hand "
    "for 2 less.",
)
@after(Defeated, lambda do, defeat: defeat.controller is do.you)
def one_last_trick(do: Do, _: Defeated) -> None:
    tricks = do.playable(do.playable_hand.that("yellow"), discount=2)
    if do.may(do.this.in_play, leads_to=tricks) and do.set_aside(do.this):
        do.play_one(tricks, discount=2)


leverage = card(
    "RES 113",
    "Action: exhaust it to draw a card.",
    action(lambda do: do.exhaust(do.this) and do.draw()),
)
