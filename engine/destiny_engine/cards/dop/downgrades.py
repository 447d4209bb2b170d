"""Display of Power downgrades."""

from destiny_engine.dsl import (
    Defeated,
    DieText,
    Do,
    Played,
    Resolved,
    after,
    card,
    controls_host,
    needs_spotted,
    remove_one,
    when,
)


@card(
    "DoP 5",
    "Play only if you spot a Blue character. Its focus sides can turn only the dice of the player "
    "who controls the attached character.",
    needs_spotted("blue", "character"),
)
@DieText
def weak_mind(do: Do, way: Resolved) -> None:
    if do.host and way.side.symbol == "focus":
        way.turnable = do.host.controller.pool


@card(
    "DoP 35",
    "Play only if you spot a Yellow character. After the attached character is defeated, you may "
    "resolve a die of yours for 2 more.",
    needs_spotted("yellow", "character"),
)
@after(Defeated, when.attached_character)
def no_witnesses(do: Do, _: Defeated) -> None:
    do.resolve(do.may_choose(do.resolvable(do.my_dice)), bonus=2)


@card(
    "DoP 102",
    "Play only if you spot a bounty hunter. After the attached character's controller plays a "
    "neutral card, you may exhaust this and remove a die of yours to deal that character 2 damage.",
    needs_spotted("bounty hunter"),
)
@after(Played, lambda do, play: controls_host(do, play.player) and play.card.has("neutral"))
def public_enemy(do: Do, _: Played) -> None:
    if do.may_exhaust(do.my_dice) and remove_one(do, do.my_dice):
        do.deal(do.character, 2)
