"""Faltering Allegiances downgrades."""

from destiny_engine.dsl import (
    ANYWHERE,
    Activated,
    Cards,
    DieText,
    Do,
    EnteredPlay,
    Resolved,
    StateTrigger,
    Turned,
    action,
    after,
    cannot,
    card,
    discard_this_from_play,
    instead,
    modify,
    when,
    works_from,
)


def _bank_resources(do: Do, way: Resolved) -> None:
    if way.symbol == "resource" and do.you is do.this.controller:
        way.effect = lambda do, value: do.place(do.this, resources=value)


@card(
    "FA 25",
    "When you resolve its die for resources, they go on this card instead of being gained. "
    "Action: take as many resources off it as attached character's point value and discard it, to "
    "take control of that character.",
    DieText(_bank_resources),
)
@action
def extort_cooperation(do: Do) -> None:
    victim = do.host
    if victim and do.this.resources >= victim.points:
        do.place(do.this, resources=-victim.points)
        if do.discard(do.this):
            do.take_control(victim)


def _offer_to_bury_it(do: Do, entry: EnteredPlay) -> None:
    if any(each.may_spend(2) for each in do.acting(entry.controller).in_turn_order):
        entry.cancel()
        do.discard(do.this)


def _titles_on_host(do: Do) -> Cards:
    return do.discardable(do.character.attachments.that("title") if do.character else ())


burned = card(
    "FA 76",
    "Before it enters play, any player may pay 2 resources to have it discarded instead. While it "
    "is in play, every title on attached character is discarded.",
    works_from(instead(EnteredPlay, when.this_card)(_offer_to_bury_it), *ANYWHERE),
    StateTrigger(_titles_on_host, lambda do: do.discard(_titles_on_host(do))),
)


@card(
    "FA 77",
    "After attached character is activated, its controller must pick one of its character dice. "
    "Then you may turn that die to any side, by either spotting an exhausted character or "
    "discarding this.",
)
@after(Activated, when.attached_character)
def tailed(do: Do, event: Activated) -> None:
    die = do.acting(event.card.controller).choose(event.card.dice.in_pool)
    if die and do.may():
        if do.either("spot an exhausted character", "discard this downgrade"):
            if do.spot("character").exhausted:
                do.turn(die)
        elif discard_this_from_play(do):
            do.turn(die)


restraining_bolt = card(
    "FA 87",
    "Modify an opponent's droid character or droid support. That card's own dice cannot be turned.",
    *modify("droid"),
    cannot(Turned, lambda do, turn: do.host and turn.die.card is do.host),
)
