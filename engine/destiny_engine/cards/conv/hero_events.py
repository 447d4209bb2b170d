"""Convergence hero events."""

from destiny_engine.dsl import SUBTYPES, Card, Do, card, on_play


def _share_a_subtype(characters: list[Card]) -> bool:
    return any(all(each.has(subtype) for each in characters) for subtype in SUBTYPES)


@card(
    "CONV 93",
    "Spot characters of one subtype to discard a support, upgrade or downgrade "
    "costing their number.",
)
@on_play
def convergence(do: Do) -> None:
    count = len(do.choose_some(do.spot("character"), valid=_share_a_subtype))
    targets = do.cards.any_of("support", "upgrade", "downgrade")
    do.discard(do.choose(targets.where(lambda each: each.cost == count)))


@card(
    "CONV 97",
    "With a scoundrel, resolve a character or upgrade die and gain its value in resources.",
)
@on_play
def reap_the_reward(do: Do) -> None:
    if do.spot("scoundrel") and (done := do.resolve_one(do.my_dice.any_of("character", "upgrade"))):
        do.gain(done.value)
