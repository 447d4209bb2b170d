"""Spirit of Rebellion neutral events."""

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    NEEDS_BATTLEFIELD,
    Do,
    Played,
    before,
    card,
    has_discarded_copy,
    on_play,
    remove_one,
    when,
    with_lowest_value,
)


@card(
    "SoR 119",
    "Resolve a Red die of yours that shows a disrupt. Then deal every character of one opponent "
    "1 damage.",
)
@on_play
def bombing_run(do: Do) -> None:
    if do.resolve_one(do.my_dice.that("red"), "disrupt"):
        do.deal(do.opponent().characters, 1)


@card(
    "SoR 120",
    "Resolve one or more dice of yours that all show melee damage, or all show ranged damage. "
    "Then an opponent loses 1 resource.",
)
@on_play
def collateral_damage(do: Do) -> None:
    if do.resolve_many(lambda: do.my_dice.showing("melee", "ranged"), least=1, same_symbol=True):
        do.lose(1, do.opponent())


@card(
    "SoR 121",
    "Resolve a die of yours that shows ranged damage against every character of one opponent.",
)
@on_play
def salvo(do: Do) -> None:
    die = do.choose(do.resolvable(do.my_dice, "ranged"))
    do.resolve(die, "ranged", against=do.opponent().characters)


@card(
    "SoR 122", "Remove a Red die of yours that shows ranged damage. Then remove an opponent's die."
)
@on_play
def suppression(do: Do) -> None:
    if remove_one(do, do.my_dice.that("red").showing("ranged")):
        remove_one(do, do.their_dice)


@card(
    "SoR 127",
    "Resolve a die of yours that shows melee damage. Then remove every character die and upgrade "
    "die of the character that it was resolved against.",
)
@on_play
def decisive_blow(do: Do) -> None:
    if way := do.resolve_one(do.my_dice, "melee"):
        do.remove(way.targets.all_dice.in_pool)


@card(
    "SoR 128",
    "Play only while you control the battlefield. Remove an opponent's die that shows damage. "
    "Then, if that was a character die, its character is dealt 1 damage.",
    NEEDS_BATTLEFIELD,
)
@on_play
def high_ground(do: Do) -> None:
    die = do.choose(do.their_dice.showing(*DAMAGE))
    if die and do.remove(die):
        do.deal(die.character, 1)


@card("SoR 129", "Move 1 shield off an opponent's character and onto a character of yours.")
@on_play
def momentum_shift(do: Do) -> None:
    if giver := do.choose(do.their_characters.shielded):
        do.move_shields(1, giver, do.choose(do.my_characters.where(do.has_room_for_shields)))


@card(
    "SoR 130",
    "Spot a Blue character to reroll any 2 dice. Then remove whichever of the two has the lower "
    "value, picking one if they tie.",
)
@on_play
def overconfidence(do: Do) -> None:
    if do.spot("blue", "character") and (rerolled := do.reroll(do.choose_dice(do.dice, 2, 2))):
        remove_one(do, with_lowest_value(rerolled.items))


@card(
    "SoR 131",
    "Choose one. Either set this aside with a card from your hand stacked facedown on it, or play "
    "for free the card that is stacked on another set-aside copy, and discard that copy.",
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


@card("SoR 132", "Spot a Blue character to have any one character heal 1 damage.")
@on_play
def rejuvenate(do: Do) -> None:
    if do.spot("blue", "character"):
        do.heal(do.choose(do.characters), 1)


@card(
    "SoR 133",
    "Spot a Blue character to reroll any number of the character dice and upgrade dice of that "
    "character. Then you may draw 1 card.",
)
@on_play
def trust_your_instincts(do: Do) -> None:
    spotted = do.choose(do.spot("blue", "character"))
    if spotted and do.reroll(do.choose_dice(spotted.all_dice.in_pool)) and do.may():
        do.draw()


@card("SoR 136", "Remove one die that shows ranged damage, from any pool.")
@on_play
def evade(do: Do) -> None:
    remove_one(do, do.dice.showing("ranged"))


@card(
    "SoR 137",
    "Switch the battlefield for an unused one that any player brought, and use the new one's "
    "Claim ability.",
)
@on_play
def new_orders(do: Do) -> None:
    battlefield = do.choose(do.spare_battlefields)
    if do.switch_battlefield(battlefield):
        do.use_claim_ability(battlefield)


@card("SoR 138", "Remove one die that shows melee damage, from any pool.")
@on_play
def parry(do: Do) -> None:
    remove_one(do, do.dice.showing("melee"))


@card("SoR 139", "Ambush. The next card that you play in this turn gains Ambush.", AMBUSH)
@on_play
def swiftness(do: Do) -> None:
    def hasten(_: Do, play: Played) -> None:
        play.ambush = True

    do.later(before(Played, when.by_you)(hasten), until=when.end_of_turn)


@card("SoR 142", "Remove a Yellow character die of yours to give 2 shields to its character.")
@on_play
def bolt_hole(do: Do) -> None:
    die = do.choose(do.my_dice.that("yellow", "character"))
    if die and do.remove(die):
        do.give_shields(die.character, 2)


@card("SoR 143", "Switch one card from your hand with one from your discard pile.")
@on_play
def cheat(do: Do) -> None:
    if do.hand and do.discard_pile:
        given, taken = do.choose(do.hand), do.choose(do.discard_pile)
        if do.discard(given):
            do.return_to_hand(taken)


@card(
    "SoR 144",
    "An opponent loses 1 resource, or 3 instead if your discard pile holds another copy of this "
    "event.",
)
@on_play
def diversion(do: Do) -> None:
    do.lose(3 if has_discarded_copy(do) else 1, do.opponent())


@card(
    "SoR 145",
    "Resolve a die of yours that shows a resource. Then you and an opponent switch all resources.",
)
@on_play
def fair_trade(do: Do) -> None:
    if do.resolve_one(do.my_dice, "resource"):
        do.swap_resources(do.opponent())


@card(
    "SoR 146",
    "Spot a Yellow character to see an opponent's hand, and discard from it one event with a cost "
    "of at most 1.",
)
@on_play
def friends_in_low_places(do: Do) -> None:
    if do.spot("yellow", "character"):
        do.discard(do.choose(do.look_at(do.opponent().hand).that("event").costing(most=1)))


@card("SoR 147", "To discard any support from play, discard as many cards from hand as it costs.")
@on_play
def sabotage(do: Do) -> None:
    support = do.choose(do.cards.that("support").costing(most=len(do.hand)))
    if support and do.discard(do.choose_cards(do.hand, support.cost, support.cost)):
        do.discard(support)
