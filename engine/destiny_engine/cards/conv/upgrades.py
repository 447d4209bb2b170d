"""Convergence upgrades."""

from functools import partial

from destiny_engine.dsl import (
    AMBUSH,
    DAMAGE,
    NOT_A_MODIFIER,
    REDEPLOY,
    Activated,
    Card,
    Dice,
    Do,
    Limit,
    Played,
    Removed,
    Resolved,
    Taken,
    action,
    adds,
    after,
    before,
    cannot,
    card,
    discard_this_from_play,
    discarded_if,
    is_attached_character,
    is_on,
    may_resolve_this_die,
    needs_spotted,
    non_unique_on,
    only_on,
    other_dice,
    power_action,
    printed,
    redeploys_on,
    remove_one,
    reroll_one,
    roll_die_of,
    roll_one,
    rollable,
    sets,
    special,
    stats,
    turn_one,
    when,
)


def _storm(do: Do, must_exhaust: bool) -> None:
    if do.this.in_play and (not must_exhaust or do.exhaust(do.this)):
        do.place(do.this, resources=1)
    do.deal_to_one(do.this.resources)
    do.reroll_instead()


force_storm = card(
    "CONV 14",
    "Blue character only. Special: exhaust it to put 1 resource on it. Either way, deal any "
    "character 1 damage for each resource there, and reroll this die instead of removing it.",
    only_on("blue"),
    special(partial(_storm, must_exhaust=True)),
)


force_storm_as_printed = printed(
    "CONV 14",
    "Blue character only. Special: put 1 resource on it, deal any character 1 damage for each "
    "resource there, and reroll this die instead of removing it.",
    only_on("blue"),
    special(partial(_storm, must_exhaust=False)),
)


@card(
    "CONV 15",
    "Redeploy. Special: choose any number of characters that each have a blank showing on a "
    "character die, and deal each 1 damage.",
    REDEPLOY,
)
@special
def malice(do: Do) -> None:
    do.deal(do.choose_cards(do.characters.where(lambda each: each.dice.showing("blank"))), 1)


palpatines_lightsaber = card(
    "CONV 16",
    "After you play it, gain 1 resource for each ability upgrade on its character, 2 at most. "
    "While it is on Palpatine, every copy of yours is non-unique.",
    after(Played, when.you_play_this)(
        lambda do, _: do.character and do.gain(min(2, len(do.character.upgrades.that("ability"))))
    ),
    non_unique_on("Palpatine"),
)


@card(
    "CONV 17",
    "Playable only if you spot a Sith. After you play it, you may remove any die that shows a "
    "blank. Special: deal any character 1 damage, or 2 instead if you have removed a die of an "
    "opponent's this round.",
    needs_spotted("sith"),
    after(Played, when.you_play_this)(
        lambda do, _: do.remove(do.may_choose(do.dice.showing("blank")))
    ),
)
@special
def sith_teachings(do: Do) -> None:
    removed = any(when.by_you(do, e) and do.you.opposes(e.pool) for e in do.history(Removed))
    do.deal_to_one(2 if removed else 1)


e_5_blaster_carbine = card("CONV 33", "It has Redeploy while on a droid.", redeploys_on("droid"))


modular_frame = card(
    "CONV 34",
    "Redeploy. Its character has 1 more health. It is discarded unless it is on a droid or on "
    "General Grievous.",
    REDEPLOY,
    adds(stats.HEALTH, 1, is_attached_character),
    discarded_if(
        lambda do: not ((do.host and do.host.has("droid")) or is_on(do, "General Grievous"))
    ),
)


@card(
    "CONV 50",
    "After you play it, you may deal any character with a bounty on it 1 damage. Power action: if "
    "it is on Dengar, turn a character die of his to a side with a value of 1.",
    after(Played, when.you_play_this)(
        lambda do, _: do.deal(do.may_choose(do.characters.carrying("bounty")), 1)
    ),
)
@power_action
def dengars_fire_blade(do: Do) -> None:
    if do.character and is_on(do, "Dengar"):
        turn_one(do, do.character.dice, value=1)


@card(
    "CONV 51",
    "Only for a Yellow character. Special: remove any character die.",
    only_on("yellow"),
)
@special
def skilled_tracker(do: Do) -> None:
    remove_one(do, other_dice(do, do.dice).that("character"))


@card(
    "CONV 68",
    "Playable only if you spot a Jedi. Special: send it under the deck of its owner, to draw "
    "3 cards. Either way, you may play a Blue ability out of your hand for 1 less.",
    needs_spotted("jedi"),
)
@special
def jedi_holocron(do: Do) -> None:
    if do.this.in_play and do.put_on_bottom(do.this):
        do.draw(3)
    do.play_one(do.playable_hand.that("blue", "ability"), optional=True, discount=1)


@card(
    "CONV 69",
    "After you activate its character, you may look at any deck's top 2 cards and discard one. "
    "Then the other goes to that player's hand.",
)
@after(Activated, when.you_activate_attached)
def lore_hunter(do: Do, _: Activated) -> None:
    if player := do.may_choose(do.players):
        seen = do.look_at(player.deck.first(2))
        if do.discard(discarded := do.choose(seen)):
            do.return_to_hand(seen.other_than(discarded))


@card(
    "CONV 70",
    "Power action: spot Mace Windu to move this onto him. Special: deal any character 2 "
    "unblockable damage. Then defeat it if it has exactly 1 health remaining.",
    power_action(lambda do: do.move(do.this, do.choose(do.spot("character").titled("Mace Windu")))),
)
@special
def mace_windus_lightsaber(do: Do) -> None:
    target = do.choose_to_damage()
    if target and do.deal(target, 2, unblockable=True) and target.remaining_health == 1:
        do.defeat(target)


republic_jedi_armor = card(
    "CONV 71",
    "After you play it on a Jedi, that Jedi gains 1 shield. Its character has 1 more health.",
    after(Played, when.you_play_this, lambda do, _: do.host and do.host.has("jedi"))(
        lambda do, _: do.give_shields(do.host, 1)
    ),
    adds(stats.HEALTH, 1, is_attached_character),
)


@card(
    "CONV 87",
    "After you play it, discard any deck's top card. Special: play a Red event in any discard pile "
    "as your own, at its cost. Then set the event aside.",
    after(Played, when.you_play_this)(lambda do, _: do.discard_top(1, do.player())),
)
@special
def resistance_ring(do: Do) -> None:
    events = [each for player in do.players for each in player.discard_pile.that("red", "event")]
    if play := do.play_one(events, wait=True):
        do.set_aside(play.card)


@card(
    "CONV 102",
    "After you play it, you may deal its character 1 damage to roll its die into your pool. Then, "
    "on Chewbacca, you may resolve that die.",
)
@after(Played, when.you_play_this)
def chewbaccas_blaster_rifle(do: Do, _: Played) -> None:
    rolled = do.may(do.character) and do.deal(do.character, 1) and roll_die_of(do, do.this)
    if rolled and is_on(do, "Chewbacca"):
        may_resolve_this_die(do)


def _is_equipment_beside_this(do: Do, upgrade: Card) -> bool:
    return upgrade.host is do.character and upgrade.has("equipment")


@card(
    "CONV 103",
    "No equipment on its character, this included, counts toward the upgrade limit. Action: "
    "exhaust it to reroll an equipment die or weapon die of yours.",
    sets(stats.COUNTS_TOWARD_LIMIT, False, _is_equipment_beside_this),
)
@action
def custom_bandolier(do: Do) -> None:
    if do.exhaust(do.this):
        reroll_one(do, do.my_dice.any_of("equipment", "weapon"))


@card(
    "CONV 104",
    "Special: use one of its character's own specials or power actions, even one already used this "
    "round.",
)
@special
def moxie(do: Do) -> None:
    if character := do.character:
        do.use_one_on(character, [*do.specials(character), *do.power_actions(character)])


@card(
    "CONV 117",
    "Only for a Blue character. Special: force an opponent to activate a character of theirs that "
    "you choose. Then you may resolve one of its character dice as your own.",
    only_on("blue"),
)
@special
def force_pull(do: Do) -> None:
    character = do.choose(do.their_characters)
    if character and do.acting(character.controller).activate(character):
        do.resolve(do.may_choose(do.resolvable(character.dice)))


@card(
    "CONV 119",
    "Only for a Blue character, who may keep only 1 form. After you play it, you may remove any "
    "die that shows damage. Special: remove any die that shows damage, and give any character 1 "
    "shield.",
    only_on("blue"),
    Limit(1, "form"),
    after(Played, when.you_play_this)(
        lambda do, _: do.remove(do.may_choose(do.dice.showing(*DAMAGE)))
    ),
)
@special
def soresu_mastery(do: Do) -> None:
    remove_one(do, other_dice(do, do.dice).showing(*DAMAGE))
    do.give_shields(do.choose(do.characters), 1)


@card(
    "CONV 120",
    "Only for a Blue character. Special: give any character 2 shields. You may discard this to "
    "play Soresu Mastery on its character, for free, out of your hand or discard pile.",
    only_on("blue"),
)
@special
def soresu_training(do: Do) -> None:
    do.give_shields(do.choose(do.characters), 2)
    bearer = [do.character] if do.character else []
    masteries = do.playable(
        do.playable_hand.plus(do.discard_pile).titled("Soresu Mastery"), bearer, free=True
    )
    if do.may(leads_to=masteries) and discard_this_from_play(do):
        do.play_one(masteries, bearer, free=True)


a_300_blaster = card("CONV 138", "Redeploy.", REDEPLOY)


@card(
    "CONV 139",
    "After you play it: on a leader, roll its die into your pool; on a trooper, you may spend 1 "
    "resource to roll in a character die of that trooper's.",
)
@after(Played, when.you_play_this)
def quicksilver_baton(do: Do, _: Played) -> None:
    if do.host and do.host.has("leader"):
        roll_die_of(do, do.this)
    dice = do.character.dice if do.character and do.character.has("trooper") else Dice()
    if rollable(do, dice) and do.may_spend(1):
        roll_one(do, dice)


@card(
    "CONV 140",
    "Before its character takes damage, you may discard this to block 2 of it, or 3 instead for a "
    "trooper.",
)
@before(Taken, when.attached_character)
def riot_shield(do: Do, damage: Taken) -> None:
    able = not damage.unblockable
    if do.may(able, rule="unblockable.ignores-card-blocks") and discard_this_from_play(do):
        damage.block(3 if damage.card.has("trooper") else 2)


@card(
    "CONV 156",
    "Special: deal every character of one opponent's 1 unblockable damage. On Enfys Nest, also "
    "remove a character die of that opponent's.",
)
@special
def enfys_nests_electroripper(do: Do) -> None:
    opponent = do.opponent()
    do.deal(opponent.characters, 1, unblockable=True)
    if is_on(do, "Enfys Nest"):
        remove_one(do, opponent.pool.that("character"))


@card(
    "CONV 157",
    "Special: reroll any other die. Then deal any character as much damage as that die now shows.",
)
@special
def mandalorian_jetpack(do: Do) -> None:
    if die := reroll_one(do, other_dice(do, do.dice)):
        do.deal_to_one(die.value)


@card(
    "CONV 158",
    "Ambush. After you resolve a scoundrel die, you may resolve this one as though it had no plus.",
    AMBUSH,
)
@after(Resolved, when.by_you, lambda _, way: way.dice.that("scoundrel")).each_die
def ordnance_launcher(do: Do, _: Resolved) -> None:
    may_resolve_this_die(do.assuming(NOT_A_MODIFIER))


@card(
    "CONV 159",
    "Only for a scoundrel character. Special: either discard 1 card at random from an opponent's "
    "hand, or make an opponent lose 1 resource.",
    only_on("scoundrel"),
)
@special
def unscrupulous(do: Do) -> None:
    if do.either("discard a random card", "force the loss of 1 resource"):
        do.discard_at_random(1, do.opponent())
    else:
        do.lose(1, do.opponent())


@card(
    "CONV 169",
    "Redeploy. After you play it on General Grievous or Obi-Wan Kenobi, you may deal any character "
    "1 damage.",
    REDEPLOY,
)
@after(Played, when.you_play_this)
def grievance_striker(do: Do, _: Played) -> None:
    if is_on(do, "General Grievous") or is_on(do, "Obi-Wan Kenobi"):
        do.deal(do.may_choose(do.open_to(None)), 1)


def _is_unwelcome(do: Do, play: Played) -> bool:
    return play.host is do.host and play.card.has("downgrade") and not play.card.has("bounty")


protective_suit = card(
    "CONV 170",
    "No downgrade but a bounty can be played on its character. Action: return this to your hand.",
    cannot(Played, lambda do, _: do.character, _is_unwelcome),
    action(lambda do: do.return_to_hand(do.this)),
)


@card(
    "CONV 172",
    "After you play it, put 6 resources on it. Special: remove any number of them to deal 2 damage "
    "each to that many different characters.",
    after(Played, when.you_play_this)(lambda do, _: do.place(do.this, resources=6)),
)
@special
def sonic_detonators(do: Do) -> None:
    count = do.place(do.this, resources=-do.choose_number(do.this.resources)).amount
    do.deal(do.choose_cards(do.open_to(None), count, count), 2)
