"""Spirit of Rebellion events."""

from destiny_engine.dsl import AMBUSH, DAMAGE, Do, card, on_play, only_if, printed


@card(
    "SoR 71",
    "Needs two blanks in your pool. Resolve an opposing damage die as your own.",
    only_if(lambda do: len(do.my_dice.showing("blank")) >= 2),
)
@on_play
def anger(do: Do) -> None:
    do.resolve_one(do.their_dice, *DAMAGE)


@card("SoR 80", "Reroll an opposing die, which its player then resolves at once or removes.")
@on_play
def doubt(do: Do) -> None:
    for die in do.reroll(do.choose(do.their_dice)).items:
        opponent = do.acting(die.controller)
        if opponent.resolvable([die]) and opponent.either("resolve it", "remove it"):
            opponent.resolve(die)
        else:
            opponent.remove(die)


@card("SoR 101", "Remove Blue dice of yours, and play free a hand card that their total covers.")
@on_play
def destiny(do: Do) -> None:
    removed = do.remove(do.choose_dice(do.my_dice.that("blue")))
    if removed.items:
        covered = do.hand.where(lambda each: do.cost_of(each, do.you) <= removed.value)
        do.play_one(covered, free=True)


@card("SoR 105", "Ambush. Resolve a Blue die of yours, which stays in the pool.", AMBUSH)
@on_play
def my_ally_is_the_force(do: Do) -> None:
    do.resolve_one(do.my_dice.that("blue"), afterwards="stay")


@card(
    "SoR 112",
    "Needs a discard side in your pool. Play a card out of your discard pile for 1 less.",
    only_if(lambda do: do.my_dice.showing("discard")),
)
@on_play
def rebel(do: Do) -> None:
    do.play_one(do.discard_pile, discount=1)


@card("SoR 113", "Each other Long Con in your discard pile gains you 1 resource.")
@on_play
def long_con(do: Do) -> None:
    do.gain(len(do.discard_pile.titled(do.this.title)))


@printed("SoR 113", "Gain 3 resources if your discard pile holds another Long Con.")
@on_play
def long_con_as_printed(do: Do) -> None:
    if do.discard_pile.titled(do.this.title):
        do.gain(3)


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
