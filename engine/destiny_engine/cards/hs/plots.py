"""High Stakes plots."""

from destiny_engine.dsl import Do, Taken, before, card, team_needs


@card(
    "HS 45",
    "Needs Grogu on the team. Before your Grogu takes damage, you may exhaust this so that another "
    "character of yours takes it instead.",
    team_needs("Grogu on the team", lambda do: do.my_characters.titled("Grogu")),
)
@before(Taken, lambda do, damage: damage.card in do.my_characters.titled("Grogu"))
def protect_the_child(do: Do, damage: Taken) -> None:
    protectors = do.my_characters.other_than(damage.card)
    if do.may_exhaust(protectors):
        do.redirect(damage, do.choose(protectors))
