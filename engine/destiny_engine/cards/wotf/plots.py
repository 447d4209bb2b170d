"""Way of the Force plots."""

from destiny_engine.dsl import (
    BattlefieldChosen,
    Cards,
    Discount,
    Do,
    Played,
    Resolved,
    SetupEnded,
    action,
    after,
    before,
    card,
    grants_keyword,
    is_mine,
    is_you,
    sets,
    stats,
    when,
)


@card("WotF 29", "After setup, an opponent must lose 1 resource.")
@after(SetupEnded)
def blockade(do: Do, _: SetupEnded) -> None:
    do.lose(1, do.opponent())


@card(
    "WotF 81",
    "Action: exhaust it, either to put 1 resource on it, or to resolve a die of yours with its "
    "value increased by 1 per resource on this.",
)
@action
def long_term_plan(do: Do) -> None:
    if not do.exhaust(do.this):
        return
    if do.either("place 1 resource", "resolve a die"):
        do.place(do.this, resources=1)
    else:
        do.resolve_one(do.my_dice, bonus=do.this.resources)


@card(
    "WotF 115",
    "Your unique upgrades have Redeploy. After you play a unique upgrade, you may gain 1 resource "
    "by exhausting this.",
    grants_keyword(
        "redeploy", lambda do, each: is_mine(do, each) and each.has("unique", "upgrade")
    ),
)
@after(Played, when.you_play("unique", "upgrade"))
def built_to_last(do: Do, _: Played) -> None:
    if do.may_exhaust():
        do.gain(1)


@card(
    "WotF 127",
    "You bring 2 battlefields. If yours would be chosen during setup, you pick one of the two "
    "instead, and the other is set aside.",
    sets(stats.BATTLEFIELDS, 2, is_you),
)
@before(BattlefieldChosen, lambda do, event: do.phase == "setup" and event.card.owner is do.you)
def home_turf_advantage(do: Do, event: BattlefieldChosen) -> None:
    event.card = do.choose(do.spare_battlefields.of(do.you)) or event.card


def _favor(amount: int, *, alone: bool) -> Discount:
    def applies(do: Do, play: Played) -> bool:
        is_dear_event = play.card.has("event") and play.base_cost >= 3
        return do.this.ready and is_dear_event and (len(do.my_characters) == 1) == alone

    return Discount(amount, applies, pay=lambda do: do.exhaust(do.this))


calling_in_favors = card(
    "WotF 138",
    "Before you play an event whose cost is 3 or more, you may exhaust this to pay 1 less. If you "
    "have just one character in play, pay 2 less instead.",
    _favor(1, alone=False),
    _favor(2, alone=True),
)


def _podracers_in(do: Do, way: Resolved) -> Cards:
    return do.cards.that("podracer").where(lambda each: any(die.card is each for die in way.dice))


@card(
    "WotF 155",
    "After you resolve a podracer die of yours, you may put 1 resource on that podracer. If it has "
    "4 or more on it, every copy of this plot is set aside and you gain 4 resources.",
)
@after(Resolved, when.by_you, _podracers_in).each_die
def boonta_eve_classic(do: Do, way: Resolved) -> None:
    for racer in _podracers_in(do, way):
        if do.may():
            do.place(racer, resources=1)
        if racer.resources >= 4:
            do.set_aside(do.cards.titled(do.this.title))
            do.gain(4)
