"""Rivals battlefields."""

from destiny_engine.dsl import Do, card, claim, remove_one


@card("RIV 19", "Claim: if you have no resources, gain 1.")
@claim
def dry_fields(do: Do) -> None:
    if not do.you.resources:
        do.gain(1)


@card("RIV 20", "Claim: remove a die of yours, to deal any character 1 unblockable damage.")
@claim
def sith_temple(do: Do) -> None:
    if remove_one(do, do.my_dice):
        do.deal_to_one(1, unblockable=True)
