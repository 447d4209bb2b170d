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
    RoundEnded,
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
    set_aside_copies,
    special,
    stats,
    team_has,
    team_up,
    when,
)


def _advance(do: Do, _: Event) -> None:
    do.place(do.this, damage=1)


@card(
    "RM 21",
    "Team Up 1: each trooper, and General Veers. It gets 1 damage when the round ends and when "
    "you take the battlefield. Action: take any of that damage off to deal an opponent as much "
    "indirect damage.",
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
    "For a team whose characters are all Jedi or apprentices. Action: remove a shield die of "
    "yours and exhaust this to remove an opposing die that shows damage.",
    each_character(
        "a Jedi or an apprentice", lambda each: each.has("jedi") or each.has("apprentice")
    ),
)
@action
def the_jedi_code(do: Do) -> None:
    paid = do.this.ready and do.remove(do.choose(do.my_dice.showing("shield")))
    if paid and do.exhaust(do.this):
        do.remove(do.choose(do.their_dice.showing(*DAMAGE)))


@card(
    "RM 71",
    "Needs an Ewok on the team. It gets a resource for each trap that you play. Action: if it has "
    "3 or more, you may pay 3 resources and set it aside. Then 4 set-aside Ewok Warriors join "
    "your team, each with 3 damage on it.",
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
    "RM 92A",
    "Team Up 1: each pirate. After an effect of yours makes an opponent lose resources, put as "
    "many on this. If it then has 4 or more, spot a pirate character to flip this onto them.",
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
    "Power action: take 1 of an opponent's resources. Special: hand 1 of yours to an opponent. "
    "If you do, resolve a die in any pool and gain 1 action.",
    power_action(lambda do: do.take(1, do.opponent())),
)
@special
def master_of_pirates(do: Do) -> None:
    if do.take(1, do.you, do.opponent()):
        do.resolve_one(do.dice)
        do.gain_actions()


death_of_ct_4040 = card(
    "RM 101",
    "Only for the 40/40 format. Your team may have one more plot, and your deck has 10 more "
    "cards, under the usual rules for building. Before setup, this is then set aside.",
    FormatOnly("40/40"),
    adds(stats.PLOTS, 1, is_you),
    adds(stats.DECK_SIZE, 10, is_you),
    before(AboutToSetUp)(lambda do, _: do.set_aside(do.this)),
)
