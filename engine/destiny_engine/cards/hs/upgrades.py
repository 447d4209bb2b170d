"""High Stakes upgrades."""

from destiny_engine.dsl import (
    DAMAGE,
    REDEPLOY,
    Activated,
    Borrow,
    Defeated,
    Die,
    Discarded,
    Do,
    EntersWith,
    Limit,
    Played,
    Resolved,
    adds,
    after,
    before,
    cannot,
    card,
    instead,
    non_unique_on,
    only_on,
    special,
    stats,
    when,
)


def _one_of_two_weapons(do: Do, die: Die) -> object:
    return die.card is do.this and do.character and len(do.character.upgrades.that("weapon")) == 2


ahsoka_tanos_lightsaber = card(
    "HS 49",
    "On Ahsoka Tano, your copies are non-unique. Its die has +1 while its character has exactly "
    "two weapons.",
    non_unique_on("Ahsoka Tano"),
    adds(stats.VALUE, 1, _one_of_two_weapons),
)


@card(
    "HS 75",
    "It enters with 1 resource. Before you resolve its damage, you may remove a resource from it "
    "so that the die resolves against as many characters as you choose.",
    EntersWith(1),
)
@before(Resolved, when.this_die, when.by_you, lambda do, way: way.symbol in DAMAGE)
def whistling_birds(do: Do, way: Resolved) -> None:
    if do.may(do.this.resources, leads_to=do.characters) and do.place(do.this, resources=-1):
        way.against = do.choose_cards(do.characters)


@card(
    "HS 83",
    "Apprentice only. On play, pick a defeated Jedi or Sith of yours. The apprentice gains its "
    "abilities.",
    only_on("apprentice"),
)
@after(Played, when.you_play_this)
def learned_from_my_master(do: Do, _: Played) -> None:
    master = do.choose_cards(do.you.defeated.any_of("jedi", "sith"), 1, 1)
    instance = do.this.instance
    do.lasting(
        Borrow(lambda do: do.this.host if do.this.instance == instance else None, lambda _: master)
    )


def _duel(do: Do) -> None:
    if do.discard(do.choose(do.hand)):
        do.resolve_one(do.dice, *DAMAGE)


makashi_mastery = card(
    "HS 84",
    "Blue character only, one form each. On play, you may remove a melee die. Special: discard "
    "from hand to resolve any damage die.",
    only_on("blue"),
    Limit(1, "form"),
    after(Played, when.you_play_this)(
        lambda do, _: do.remove(do.may_choose(do.dice.showing("melee")))
    ),
    special(_duel),
)


@card(
    "HS 95",
    "Redeploy. After you activate its character, you may deal 1 damage if you control the "
    "battlefield.",
    REDEPLOY,
)
@after(Activated, when.you_activate_attached)
def westar_35_blaster_pistol(do: Do, _: Activated) -> None:
    do.deal(do.may_choose(do.characters, do.has_battlefield), 1)


@card(
    "HS 103",
    "Redeploy. Only uniqueness can discard it from play. An opponent who defeats its bearer may "
    "take it first.",
    REDEPLOY,
    cannot(Discarded, when.this_card, lambda do, loss: loss.reason not in ("uniqueness", "defeat")),
    # A defeat is let through the prohibition so that Redeploy can answer it, and is stopped here.
    instead(Discarded, when.this_card, lambda do, loss: loss.reason == "defeat")(
        lambda do, loss: loss.cancel()
    ),
)
@before(Defeated, when.opponents_effect, lambda do, defeat: defeat.card is do.host)
def darksaber(do: Do, defeat: Defeated) -> None:
    victor = do.acting(defeat.by.author)
    victor.move(do.this, victor.may_choose(victor.my_characters))
