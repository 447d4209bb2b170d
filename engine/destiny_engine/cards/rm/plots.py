"""Redemption plots."""

from destiny_engine.dsl import (
    DAMAGE,
    AboutToSetUp,
    BattlefieldTaken,
    Do,
    Event,
    FormatOnly,
    Lost,
    Played,
    Removed,
    RoundEnded,
    Turned,
    action,
    adds,
    after,
    before,
    card,
    each_character,
    flip_from,
    is_you,
    power_action,
    refers_to,
    remove_one,
    roll_die_of,
    set_aside_copies,
    special,
    stats,
    team_has,
    team_up,
    when,
)


@card(
    "RM 10A",
    "After you turn or remove any die, put 1 resource on this. Action: defeat a Sith or apprentice "
    "character of yours and take 6 resources off this. Then flip this, as elite if that character "
    "was elite.",
    after(Turned, when.by_you)(lambda do, _: do.place(do.this, resources=1)),
    after(Removed, when.by_you)(lambda do, _: do.place(do.this, resources=1)),
)
@action
def watch_your_career_with_great_interest(do: Do) -> None:
    pawn = do.choose(do.my_characters.any_of("sith", "apprentice"))
    dice = 2 if pawn and pawn.elite else 1
    defeated = do.defeat(pawn)
    if do.place(do.this, resources=-6) and defeated:
        do.flip(do.this, dice)


@card(
    "RM 10B",
    "Special: play an ability from your hand or discard pile for 2 less. Then roll its die into "
    "your pool.",
)
@special
def darth_vader(do: Do) -> None:
    if play := do.play_one(
        do.playable_hand.plus(do.discard_pile).that("ability"), discount=2, wait=True
    ):
        roll_die_of(do, play.card)


def _advance(do: Do, _: Event) -> None:
    do.place(do.this, damage=1)


@card(
    "RM 21",
    "Team Up 1: each trooper, and General Veers. Put 1 damage on it at the end of the round, and "
    "when you take control of the battlefield. Action: take any amount of that damage off to deal "
    "an opponent as much indirect damage.",
    *team_up(1, lambda do, mate: mate.has("trooper") or mate.titled("General Veers")),
    after(RoundEnded)(_advance),
    after(BattlefieldTaken, when.about_you)(_advance),
)
@action
def relentless_advance(do: Do) -> None:
    removed = do.place(do.this, damage=-do.choose_number(do.this.damage))
    do.deal_indirect(removed.amount, do.opponent())


@card(
    "RM 46",
    "Include it only if all your team's characters are Jedi or apprentices. Action: remove a die "
    "of yours that shows a shield and exhaust this, to remove a die of an opponent's that shows "
    "damage.",
    each_character(
        "a Jedi or an apprentice", lambda each: each.has("jedi") or each.has("apprentice")
    ),
)
@action
def the_jedi_code(do: Do) -> None:
    paid = do.this.ready and remove_one(do, do.my_dice.showing("shield"))
    if paid and do.exhaust(do.this):
        remove_one(do, do.their_dice.showing(*DAMAGE))


@card(
    "RM 71",
    "Include it only with an Ewok on your team. Each time you play a trap, put 1 resource on it. "
    "Action: if it has 3 or more, you may set it aside and spend 3 resources, to have 4 set-aside "
    "Ewok Warriors (SoH 95) join your team. Put 3 damage on each.",
    team_has("an Ewok", "ewok"),
    refers_to("SoH 95"),
    after(Played, when.you_play("trap"))(lambda do, _: do.place(do.this, resources=1)),
)
@action
def sound_the_horn(do: Do) -> None:
    if do.this.resources >= 3 and do.may_spend(3) and do.set_aside(do.this):
        for warrior in do.put_into_play(set_aside_copies(do, "SoH 95", 4)).items:
            do.place(warrior, damage=3)


@card(
    "RM 83",
    "Action: set this aside to resolve up to 2 dice of yours, each with its value increased by 1.",
)
@action
def extra_firepower(do: Do) -> None:
    if do.set_aside(do.this):
        do.resolve_many(lambda: do.my_dice, 2, bonus_each=1)


@card(
    "RM 92A",
    "Team Up 1: each pirate. After an effect of yours makes an opponent lose resources, put as "
    "many on this and, if that leaves it with 4 or more, spot a pirate character to flip this and "
    "attach it to that character.",
    *team_up(1, lambda do, mate: mate.has("pirate")),
)
@after(Lost, when.about_opponent, lambda do, loss: loss.author is do.you)
def the_ultimate_heist(do: Do, loss: Lost) -> None:
    do.place(do.this, resources=loss.amount)
    pirates = do.spot("pirate", "character")
    if do.this.resources >= 4 and pirates and flip_from(do, "RM 92A"):
        do.move(do.this, do.choose(pirates))


@card(
    "RM 92B",
    "Power action: take 1 of an opponent's resources. Special: give 1 of yours to an opponent. "
    "Then resolve a die in any pool, and gain 1 action.",
    power_action(lambda do: do.take(1, do.opponent())),
)
@special
def master_of_pirates(do: Do) -> None:
    if do.give(1, do.opponent()):
        do.resolve_one(do.dice)
        do.gain_actions()


death_of_ct_4040 = card(
    "RM 101",
    "Only for the 40/40 format. Your team may have one more plot, and your deck has 10 more "
    "cards, under the usual rules for building. Before setup, this is set aside.",
    FormatOnly("40/40"),
    adds(stats.PLOTS, 1, is_you),
    adds(stats.DECK_SIZE, 10, is_you),
    before(AboutToSetUp)(lambda do, _: do.set_aside(do.this)),
)
