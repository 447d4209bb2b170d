"""Display of Power plots."""

from destiny_engine.dsl import Declared, Do, Resolved, after, before, card, when


def _cash_in(do: Do, _: Declared) -> None:
    most = min(2, do.this.resources)
    if do.may(leads_to=range(most + 1)):
        do.gain(do.place(do.this, resources=-do.choose_number(most)).amount)
        do.set_aside(do.this)


kuat_drive_yards = card(
    "DoP 94",
    "As you play a capital ship, you may collect up to 2 resources from it and set it aside. It "
    "gains one for each Red resource die you resolve.",
    before(Declared, when.by_you, lambda do, intent: intent.play.card.has("capital ship"))(
        _cash_in
    ),
    after(Resolved, when.you_resolve("resource"), lambda do, way: way.dice.that("red"))(
        lambda do, way: do.place(do.this, resources=len(way.dice.that("red")))
    ),
)
