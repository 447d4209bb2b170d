"""Unlikely Heroes downgrades."""

from destiny_engine.dsl import (
    Activated,
    Defeated,
    Do,
    action,
    after,
    card,
    may_draw,
    needs_spotted,
    only_if,
    remove_one,
    spotting_cards_of,
    when,
)


@card(
    "UH 5",
    "Action: spot a witch and exhaust this, to make an opponent choose: either they remove a "
    "character die of the attached character, or you gain 1 resource.",
)
@action
def influence(do: Do) -> None:
    if do.spot("witch") and do.exhaust(do.this) and do.host:
        opponent = do.acting(do.opponent())
        if opponent.either("remove a character die", "let them gain 1 resource"):
            remove_one(opponent, do.host.dice)
        else:
            do.gain(1)


@card(
    "UH 20",
    "Action: exhaust it to put 1 resource on it. Then, if it has 2 or more, an opponent must "
    "remove a character die of the attached character. Then you roll that die into your own pool.",
)
@action
def inhibitor_chip(do: Do) -> None:
    charged = do.exhaust(do.this) and do.place(do.this, resources=1)
    if charged and do.this.resources >= 2 and do.host:
        do.roll(remove_one(do.acting(do.opponent()), do.host.dice).items)


@card(
    "UH 34",
    "Play only if you spot a bounty hunter or spy. After its character is defeated, reveal an "
    "opponent's top 4 cards. You may play one of them for free, and it spots that opponent's "
    "cards as yours.",
    only_if(lambda do: do.spot("spy") or do.spot("bounty hunter")),
)
@after(Defeated, when.attached_character)
def data_heist(do: Do, _: Defeated) -> None:
    opponent = do.opponent()
    top = opponent.deck.first(4)
    do.reveal(top)
    do.assuming(spotting_cards_of(opponent)).play_one(top, optional=True, free=True)


tracked_target = card(
    "UH 104",
    "To play it, you must spot a bounty hunter. After its character is activated, and after that "
    "character is defeated, you may draw a card.",
    needs_spotted("bounty hunter"),
    after(Activated, when.attached_character)(may_draw),
    after(Defeated, when.attached_character)(may_draw),
)
