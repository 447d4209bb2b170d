"""Across the Galaxy supports."""

from destiny_engine.dsl import (
    AMBUSH,
    Do,
    EventResolved,
    Played,
    XValue,
    action,
    after,
    card,
    deck_or_discard_pile,
    docks_with,
    instead,
    up_to_copies,
    when,
)


@card(
    "AtG 10",
    "Action: exhaust it to heal a Blue character by 1 and put a card from your discard pile "
    "under your deck. If you did both and have Darth Vader, draw.",
)
@action
def darth_vaders_meditation_chamber(do: Do) -> None:
    if do.exhaust(do.this):
        healed = do.heal(do.choose(do.characters.that("blue")), 1)
        returned = do.put_on_bottom(do.choose(do.discard_pile))
        if healed and returned and do.spot().titled("Darth Vader"):
            do.draw()


@card("AtG 12", "It is discarded to cancel the next event that an opponent plays.")
@instead(EventResolved, when.by_opponent)
def stifle(do: Do, event: EventResolved) -> None:
    if do.discard(do.this):
        event.cancel()


@card(
    "AtG 31",
    "Ambush. Your deck may hold up to 4. After you play it, search your deck for another, show "
    "that and take it into your hand, and shuffle.",
    AMBUSH,
    up_to_copies(4),
)
@after(Played, when.you_play_this)
def tie_fighter(do: Do, _: Played) -> None:
    wingman = do.choose_cards(do.look_at(do.deck).titled(do.this.title), 0, 1)
    do.reveal(wingman)
    do.return_to_hand(wingman)
    do.shuffle()


x_wing = card(
    "AtG 86",
    "A deck may hold four. Its X counts the copies that you have in play.",
    up_to_copies(4),
    XValue(lambda do: len(do.my_cards.titled("X-Wing"))),
)


escape_craft = card(
    "AtG 102",
    "Power action: it becomes a mod on your Millennium Falcon. Action: it becomes a support again.",
    *docks_with("Millennium Falcon"),
)


@card(
    "AtG 103", "When you play it, you may fetch Escape Craft from deck or discard pile as its mod."
)
@after(Played, when.you_play_this)
def millennium_falcon(do: Do, _: Played) -> None:
    if do.may(do.this.in_play):
        with deck_or_discard_pile(do) as searched:
            do.put_into_play(do.choose_cards(searched.printed_as("AtG 102"), 0, 1), do.this)
