"""Redemption supports."""

from destiny_engine.dsl import (
    CAN_BE_ACTIVATED,
    FULL_PRICE,
    Ability,
    Activated,
    Claimed,
    Dealt,
    Discount,
    Do,
    Effect,
    Lost,
    Played,
    Resolved,
    Token,
    action,
    after,
    before,
    card,
    carry_out,
    discard_this_from_play,
    discarded_if,
    instead,
    needs_spotted,
    power_action,
    printed,
    refers_to,
    remove_one,
    reroll_one,
    share_a_color,
    share_a_subtype,
    special,
    when,
    works_from,
)


@card(
    "RM 11",
    "Action: spot an Inquisitor and exhaust this to choose a character die of an opponent's. Then "
    "that opponent is dealt 2 indirect damage unless they resolve it.",
)
@action
def interrogation_chair(do: Do) -> None:
    if do.spot("inquisitor") and do.exhaust(do.this):
        die = do.choose(do.their_dice.that("character"))
        if die and not do.acting(prisoner := die.controller).may_resolve(die):
            do.deal_indirect(2, prisoner)


@card(
    "RM 12",
    "Play only if you spot a witch. After you play it, you may deal 1 damage to any character that "
    "has a curse.",
    needs_spotted("witch"),
)
@after(Played, when.you_play_this)
def nightsister_assassins(do: Do, _: Played) -> None:
    do.deal(do.may_choose(do.open_to(None).carrying("curse")), 1)


@card(
    "RM 22",
    "It can be activated. After you activate it, you may play for free a set-aside E-Web "
    "Emplacement (SoR 5). You may also either take control of the battlefield, or give an opponent "
    "control of it.",
    CAN_BE_ACTIVATED,
    refers_to("SoR 5"),
)
@after(Activated, when.you_activate_this)
def assault_team_501st(do: Do, _: Activated) -> None:
    guns = do.playable(do.you.aside.printed_as("SoR 5"), free=True)
    if do.may(guns):
        do.play(guns[0], free=True)
    if do.may():
        if do.either("take the battlefield", "give it to an opponent"):
            do.take_battlefield()
        elif do.has_battlefield:
            do.take_battlefield(do.opponent())


@card(
    "RM 23",
    "Its cost cannot be decreased. After you activate it, you may roll in a set-aside copy of its "
    "die, which is set aside again after being resolved or removed.",
    FULL_PRICE,
)
@after(Activated, when.you_activate_this)
def blizzard_1(do: Do, _: Activated) -> None:
    if do.may(do.spare_dice("RM 23")):
        do.roll_spare("RM 23")


@card(
    "RM 24",
    "Special: switch the battlefield for a set-aside one, and give an opponent control of it.",
)
@special
def xj9_cs14(do: Do) -> None:
    do.switch_battlefield(do.choose(do.spare_battlefields))
    do.take_battlefield(do.opponent())


def _den(token: Token) -> tuple[Ability, ...]:
    def soak(do: Do, hit: Dealt) -> None:
        if do.may(do.this.in_play):
            hit.cancel()
            do.place_tokens(do.this, {token: hit.amount})

    return (
        discarded_if(lambda do: do.this.tokens(token) >= 3),
        instead(Dealt, lambda do, hit: hit.card.has("yellow"))(soak),
        after(Lost, when.about_opponent)(lambda do, _: do.place_tokens(do.this, {token: -1})),
    )


den_of_thieves = card(
    "RM 33",
    "It is discarded once it has 3 or more damage. Before any Yellow character would be dealt "
    "damage, you may instead put that much damage on this. After an opponent loses any resources, "
    "take 1 damage off this.",
    *_den("damage"),
)


den_of_thieves_as_printed = printed(
    "RM 33",
    "It is discarded once it has 3 or more resources. Before any Yellow character would be dealt "
    "damage, you may instead put that many resources on this. After an opponent loses any "
    "resources, take 1 resource off this.",
    *_den("resources"),
)


@card(
    "RM 34",
    "After an effect of yours makes an opponent lose any resources, you may exhaust this. Then "
    "deal an opponent's character 1 damage for every two pirates or scavengers that you can spot.",
)
@after(Lost, when.about_opponent, lambda do, loss: loss.author is do.you)
def painful_losses(do: Do, _: Lost) -> None:
    if do.may_exhaust() and (amount := len(do.spot("pirate").plus(do.spot("scavenger"))) // 2):
        do.deal_to_one(amount, do.their_cards)


@card(
    "RM 35",
    "Before you resolve its die for damage, you may add 1 to its value if your team's characters "
    "all share a color.",
)
@before(Resolved, when.by_you, when.this_die_for_damage).each_die
def pirate_crew_member(do: Do, way: Resolved) -> None:
    if do.may(share_a_color(do.my_characters)):
        way.bonus += 1


def _report_for_duty(do: Do, _: Claimed) -> None:
    if do.may(do.this in do.playable(do.discard_pile)):
        do.play(do.this)


@card(
    "RM 56",
    "After an opponent claims the battlefield, you may play it out of your discard pile. Power "
    "action: discard it from play to use the battlefield's claim ability or power action, even "
    "one already used this round.",
    works_from(after(Claimed, when.about_opponent)(_report_for_duty), "discard"),
)
@power_action
def k_3po(do: Do) -> None:
    if discard_this_from_play(do):
        do.use_claim_or_power_action(do.battlefield)


redemption = card(
    "RM 57",
    "After you activate it, roll in 2 set-aside Medical Droid (TPG 26) dice. Each is set aside "
    "again after being resolved or removed.",
    after(Activated, when.you_activate_this)(lambda do, _: do.roll_spare("TPG 26", 2)),
    refers_to("TPG 26"),
)


@card(
    "RM 58",
    "After you activate it, you may remove 1 shield from any card. If Luke Skywalker or Dak Ralter "
    "is piloting it, you may instead remove any die whose value is 0.",
)
@after(Activated, when.you_activate_this)
def rogue_one(do: Do, _: Activated) -> None:
    aces = do.this.pilots.titled("Luke Skywalker", "Dak Ralter")
    options: dict[str, Effect] = {
        "remove a shield": lambda do: do.remove_shields(do.choose(do.cards.shielded), 1),
        "remove a die": lambda do: remove_one(do, do.dice.with_value(0)),
    }
    if do.may(leads_to=[*do.cards.shielded, *(do.dice.with_value(0) if aces else ())]):
        carry_out(do, options, besides=() if aces else [2])


@card("RM 59", "After you activate it, spot a unique Red character to reroll any die.")
@after(Activated, when.you_activate_this)
def rogue_two(do: Do, _: Activated) -> None:
    if do.spot("unique", "red", "character"):
        reroll_one(do, do.dice)


@card(
    "RM 60",
    "Action: if your team's characters all share a subtype, exhaust this to heal any character of "
    "2 damage.",
)
@action
def wasaka_berry_plant(do: Do) -> None:
    if share_a_subtype(do.my_characters) and do.exhaust(do.this):
        do.heal(do.choose(do.characters), 2)


@card(
    "RM 61",
    "After you activate it, if it has no damage, you may move onto it 1 damage from any character "
    "that has Guardian.",
)
@after(Activated, when.you_activate_this)
def wookiee_fluttercraft(do: Do, _: Activated) -> None:
    guardians = do.characters.damaged.where(lambda each: "guardian" in each.keywords)
    do.move_damage(1, do.may_choose(guardians, do.this.in_play and not do.this.damage), do.this)


def _scout_ahead(do: Do, _: Activated) -> None:
    seen = do.look_at(do.deck.first(2))
    buried = do.choose(seen)
    if do.put_on_bottom(buried):
        do.return_to_hand(seen.other_than(buried))


@card(
    "RM 72",
    "After you activate it, look at your deck's top 2 cards and put one on the bottom, then take "
    "the other into your hand. Special: either play your deck's bottom card for free, or resolve a "
    "die of yours and leave it in your pool.",
    after(Activated, when.you_activate_this)(_scout_ahead),
)
@special
def outrider(do: Do) -> None:
    if do.either("play the bottom card", "resolve a die"):
        do.play(do.deck[-1] if do.deck else None, free=True)
    else:
        do.resolve_one(do.my_dice, afterwards="stay")


tactical_superiority = card(
    "RM 84",
    "Before you play a card that an opponent owns, you must exhaust this to make it cost 1 less.",
    Discount(
        1,
        when=lambda do, play: do.this.ready and do.you.opposes(play.card.owner),
        pay=lambda do: do.exhaust(do.this),
        optional=False,
    ),
)
