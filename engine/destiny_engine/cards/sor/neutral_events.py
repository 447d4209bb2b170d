"""Spirit of Rebellion neutral events."""

from destiny_engine.dsl import Do, card, on_play


@card("SoR 121", "Resolve a ranged die of yours on every character of one opponent.")
@on_play
def salvo(do: Do) -> None:
    die = do.choose(do.resolvable(do.my_dice, "ranged"))
    do.resolve(die, "ranged", against=do.opponent().characters)


@card("SoR 129", "An opposing character loses 1 shield to a character of yours.")
@on_play
def momentum_shift(do: Do) -> None:
    if giver := do.choose(do.their_characters.where(lambda each: each.shields)):
        do.move_shields(1, giver, do.choose(do.my_characters.where(do.has_room_for_shields)))


@card(
    "SoR 131",
    "Set it aside with a hand card hidden on it, or play free the card hidden on another copy and "
    "discard that copy.",
)
@on_play
def premonitions(do: Do) -> None:
    if do.either("stack a card", "play a stacked card"):
        do.set_aside(do.this)
        do.stack(do.choose(do.hand), do.this)
        return
    copies = [copy for player in do.players for copy in player.aside.titled(do.this.title)]
    if copy := do.choose(each for each in copies if each.stacked):
        do.play(copy.stacked[0], free=True)
        do.discard(copy)


@card("SoR 132", "If you spot a Blue character, any one character heals 1 damage.")
@on_play
def rejuvenate(do: Do) -> None:
    if do.spot("blue", "character"):
        do.heal(do.choose(do.characters), 1)


@card("SoR 136", "Remove one ranged die from any pool.")
@on_play
def evade(do: Do) -> None:
    do.remove(do.choose(do.dice.showing("ranged")))


@card("SoR 137", "Swap the battlefield for a set-aside one, and use the new one's Claim ability.")
@on_play
def new_orders(do: Do) -> None:
    battlefield = do.choose(do.spare_battlefields)
    if do.switch_battlefield(battlefield):
        do.use_claim_ability(battlefield)


@card("SoR 138", "Remove one melee die from any pool.")
@on_play
def parry(do: Do) -> None:
    do.remove(do.choose(do.dice.showing("melee")))
