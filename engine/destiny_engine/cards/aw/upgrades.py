"""Awakenings weapons, equipment and other upgrades that are not abilities."""

from destiny_engine.cards import when
from destiny_engine.cards.aw.phrases import discard_this_from_play, force_removal, other_dice
from destiny_engine.cards.kit import AMBUSH, REDEPLOY, after, card, only_if, only_on, special
from destiny_engine.core.do import Do
from destiny_engine.core.events import Played
from destiny_engine.core.state import Die
from destiny_engine.facts import DAMAGE, SYMBOLS


@card("AW 8", "Redeploy. Special: an opponent shares 2 damage among their characters.", REDEPLOY)
@special
def f_11d_rifle(do: Do) -> None:
    opponent = do.opponent()
    do.acting(opponent).distribute(2, opponent)


@card(
    "AW 15",
    "Blue character only. Special: deal 2 damage, and keep and reroll the die if shields "
    "block any.",
    only_on("blue"),
)
@special
def kylo_rens_lightsaber(do: Do) -> None:
    hits = do.hit(dict.fromkeys(do.choose_cards(do.characters, 1, 1), 2))
    if any(hit.shielded for hit in hits):
        do.reroll_instead()


@card(
    "AW 16",
    "Special: swap it for a Blue ability upgrade from your hand, whatever that card's "
    "restrictions. You may then pay 1 to roll the new die.",
)
@special
def sith_holocron(do: Do) -> None:
    # An opponent's Holocron cannot go to your hand, so there is nothing to switch.
    if not do.host or do.this.owner is not do.you:
        return
    ability = do.choose(do.hand.that("blue", "ability", "upgrade"))
    switched = ability and do.return_to_hand(do.this) and do.put_into_play(ability, do.host)
    if ability and switched and ability.dice.on_card and do.may_spend(1):
        do.roll(ability.dice.on_card)


@card("AW 17", "Special: one opponent's characters are each dealt 2 damage, and it is discarded.")
@special
def infantry_grenades(do: Do) -> None:
    do.deal(do.opponent().characters, 2)
    discard_this_from_play(do)


@card("AW 24", "Special: as many as three characters are each dealt 1 damage.")
@special
def flame_thrower(do: Do) -> None:
    do.deal(do.choose_cards(do.characters, 0, 3), 1)


@card("AW 25", "Redeploy. Special: remove a melee die of yours to deal 3 damage.", REDEPLOY)
@special
def gaffi_stick(do: Do) -> None:
    if do.remove(do.choose(do.my_dice.showing("melee"))):
        do.deal(do.choose(do.characters), 3)


@card("AW 40", "Its bearer gains 1 shield after you play it, or 2 in round 1.")
@after(Played, when.you_play_this)
def jedi_robes(do: Do, _: Played) -> None:
    do.give_shields(do.character, 2 if do.game.round == 1 else 1)


def _two_unblockable(do: Do) -> None:
    do.deal(do.choose(do.characters), 2, unblockable=True)


@card(
    "AW 41",
    "Blue character only. Special: give 2 shields, or deal 2 unblockable damage.",
    only_on("blue"),
)
@special
def luke_skywalkers_lightsaber(do: Do) -> None:
    if do.either("give 2 shields", "deal 2 unblockable damage"):
        do.give_shields(do.choose(do.characters), 2)
    else:
        _two_unblockable(do)


@card("AW 44", "Special: remove any one damage die.")
@special
def reys_staff(do: Do) -> None:
    do.remove(do.choose(do.dice.showing(*DAMAGE)))


@card(
    "AW 51",
    "Ambush. After you play it, an opponent removes a die of theirs that they pick.",
    AMBUSH,
)
@after(Played, when.you_play_this)
def dl_44_heavy_blaster_pistol(do: Do, _: Played) -> None:
    force_removal(do, 1)


iqa_11_blaster_rifle = card(
    "AW 55", "Special: deal 2 unblockable damage.", special(_two_unblockable)
)

lightsaber = card(
    "AW 59", "Redeploy. Special: deal 2 unblockable damage.", REDEPLOY, special(_two_unblockable)
)


def _in_one_pool(dice: list[Die]) -> bool:
    return len({die.pool for die in dice}) <= 1


@card("AW 61", "After you play it, you may reroll any dice from one pool, yours or an opponent's.")
@after(Played, when.you_play_this)
def comlink(do: Do, _: Played) -> None:
    dice = do.my_dice.plus(do.their_dice)
    if do.may(leads_to=dice):
        do.reroll(do.choose_some(dice, valid=_in_one_pool))


@card("AW 62", "Special: set a die of yours to any side without damage.")
@special
def datapad(do: Do) -> None:
    harmless = [symbol for symbol in SYMBOLS if symbol not in DAMAGE]
    do.turn(do.choose(other_dice(do, do.my_dice)), *harmless, None)


holdout_blaster = card("AW 63", "Ambush. Redeploy.", AMBUSH, REDEPLOY)


@card("AW 66", "Special: remove any one melee die, and its bearer gains 1 shield.")
@special
def jetpack(do: Do) -> None:
    do.remove(do.choose(do.dice.showing("melee")))
    do.give_shields(do.character, 1)


@card(
    "AW 67",
    "Needs a Yellow character spotted to be played. Special: one opponent's characters are "
    "each dealt 3 damage, and it is discarded.",
    only_if(lambda do: do.spot("yellow", "character")),
)
@special
def thermal_detonator(do: Do) -> None:
    do.deal(do.opponent().characters, 3)
    discard_this_from_play(do)


@card(
    "AW 102",
    "After you play it, you may remove an opposing character die and keep it here until this "
    "leaves play.",
)
@after(Played, when.you_play_this)
def prized_possession(do: Do, _: Played) -> None:
    do.hold(do.remove(do.may_choose(do.their_dice.that("character"))).items)
