"""Rolling, turning and removing dice, and changing which card they match."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from destiny_engine.core.events import (
    DieEvent,
    Held,
    Matched,
    Placed,
    Removed,
    Returned,
    Rolled,
    Turned,
)
from destiny_engine.core.selections import Dice
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.core.verbs.done import Done, Some, done_to, listed
from destiny_engine.core.verbs.tokens import TokenVerbs
from destiny_engine.core.witness import witness
from destiny_engine.facts import Side, Symbol

SideTest = Callable[[Side], object]
"""A test of a side, whose `value` is what the die would show."""
_RESILIENCE = "resilience.one-die-per-action"


class DiceVerbs(TokenVerbs):
    """Rolling, turning and removing dice, and changing which card they match."""

    def roll(self, dice: Some[Die], pool: Player | None = None) -> Done[Die]:
        """Roll dice into a pool, by default yours. Any already in it are left alone."""
        events = [Rolled(self, die, pool or self.you, reroll=False) for die in listed(dice)]
        return self._each_die(dice, len(events), events)

    def roll_spare(self, ref: str, count: int = 1) -> Done[Die]:
        """Roll in set-aside dice of a card's first printing. They go back there afterwards."""
        return self.roll(self.spare_dice(ref).first(count))

    def reroll(self, dice: Some[Die]) -> Done[Die]:
        """Reroll dice in the pools that they are in. A die in no pool is left alone."""
        asked = listed(dice)
        events = [Rolled(self, die, die.pool, reroll=True) for die in asked if die.pool]
        return self._each_die(dice, len(asked), events)

    def put_in_pool(self, die: Die, face: int) -> Done[Die]:
        """Put a die that is in no pool into yours, with the side of this index up."""
        return self._each_die(die, 1, [Placed(self, die, self.you, face)])

    def turn(
        self,
        dice: Some[Die],
        *symbols: Symbol | None,
        value: int | None = None,
        where: SideTest | None = None,
    ) -> Done[Die]:
        """Turn each die to a side of your choice that fits the symbols, value and test given."""
        asked, events = listed(dice), []
        for die in Dice(asked).in_pool:
            faces = self.faces(die, *symbols, value=value, where=where)
            if side := self.choose(faces, rule="turn-die.must-change-side"):
                events.append(Turned(self, die, faces[side]))
        return self._each_die(dice, len(asked), events)

    def turn_to_face(self, die: Die | None, face: int) -> Done[Die]:
        """Turn a die to the side of this index, where 0 is its first, unless that is up."""
        events = [Turned(self, die, face)] if die and die.face != face else []
        return self._each_die(die, 1, events)

    def faces(
        self,
        die: Die,
        *symbols: Symbol | None,
        value: int | None = None,
        where: SideTest | None = None,
    ) -> dict[Side, int]:
        """The sides that a die could be turned to, as printed, each with its index."""
        found = {}
        for face, side in enumerate(die.sides):
            if face == die.face or (symbols and side.symbol not in symbols):
                continue
            if where or value is not None:
                side = replace(side, value=self.game.effects.value(die, side, die.controller))
            if value in (None, side.value) and (not where or where(side)):
                found[die.facts.sides[face]] = face
        return found

    def remove(self, dice: Some[Die]) -> Done[Die]:
        """Remove dice from their pools, except those that Resilience saves."""
        asked = listed(dice)
        events = [
            Removed(self, die, die.pool, die.value)
            for die in self._less_resilient(Dice(asked).in_pool)
            if die.pool
        ]
        removed = self._each_die(dice, len(asked), events)
        removed.value = sum(event.value for event in events if event.die in removed.items)
        return removed

    def return_to_card(self, dice: Some[Die]) -> Done[Die]:
        """Send dice in a pool back to their matching cards, which is not removing them."""
        events = [Returned(self, die) for die in listed(dice)]
        return self._each_die(dice, len(events), events)

    def hold(self, dice: Some[Die]) -> None:
        """Put dice on this card, which they do not match, until it leaves play."""
        self.game.happen([Held(self, die, self.this) for die in listed(dice)])

    def give_dice(self, dice: Some[Die], card: Card | None) -> Done[Die]:
        """Make a card the matching card of these dice."""
        if card is None:
            return Done(False)
        events = [Matched(self, die, card) for die in listed(dice)]
        return self._each_die(dice, len(events), events)

    def add_die(self, card: Card) -> Done[Die]:
        """Give a card one more of its dice, if a spare was brought."""
        supplier = self.of_card(card)
        return self.give_dice(next(iter(supplier.spare_dice(card.facts.original)), None), card)

    def make_elite(self, card: Card | None) -> Done[Die]:
        """Give a card a second die, unless it is elite or no spare was brought."""
        return self.add_die(card) if card and not card.elite else Done(False)

    def lose_elite(self, card: Card) -> None:
        """If a card is elite, its controller sets one of its dice aside."""
        if card.elite and (die := self.acting(card.controller).choose(card.dice)):
            self.game.happen([Matched(self, die, None)])

    def _each_die(self, asked: Some[Die], wanted: int, events: Sequence[DieEvent]) -> Done[Die]:
        return done_to(asked, wanted, [event.die for event in self.game.happen(events)], events)

    def _less_resilient(self, dice: Dice) -> Dice:
        """Leave out the dice that Resilience saves."""
        for character in dict.fromkeys(die.character for die in dice):
            if character and "resilience" in character.keywords:
                own = [die for die in dice if die.card is character]
                lost_one = any(e.die.card is character for e in self.history(Removed, "action"))
                going = None if lost_one else own[0]
                if going and len(own) > 1:
                    going = self.choose(own, rule="resilience.resolver-chooses")
                saved = [die for die in own if die is not going]
                if saved:
                    witness.get().because(self, _RESILIENCE, "Resilience saves {}", saved)
                dice = dice.other_than(*saved)
        return dice
