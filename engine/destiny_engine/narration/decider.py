"""Passes each question on to the game's decider, and tells the answer."""

from collections.abc import Sequence

from destiny_engine.core.context import Context
from destiny_engine.core.decisions import Decider, May, Order, Pick, Split, T
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.narration.lines import Said
from destiny_engine.narration.names import Names, joined
from destiny_engine.narration.phrases import source_of
from destiny_engine.narration.teller import NO_EFFECT, Teller

_PURPOSES = {
    "alliances.first-claim-flips": "to use",
    "alliances.three-dice-supports": "to discard",
    "dice-leaving-play.twins-choice": "as the die that goes",
    "downgrades.limit-three": "to discard",
    "focus.not-opponents-dice": "to turn",
    "guardian.damage-symbols": "to remove with Guardian",
    "limits.discard-excess": "to discard",
    "piloting.activate-vehicle": "to pilot",
    "play-card.choose-host": "as the host",
    "reroll-symbol.up-to-value": "to reroll",
    "resilience.resolver-chooses": "as the one die to go",
    "setup.mulligan": "to mulligan",
    "setup.roll-off": "as the battlefield",
    "turn-die.must-change-side": "as the new side",
    "uniqueness.discard-duplicate": "as the copy to lose",
    "upgrades.limit-three": "to discard",
    "upgrades.replace-for-discount": "to replace",
    "upkeep.discard-then-draw": "to discard",
}
"""By the rule that a question is asked under, what the choice is for."""
_REFUSALS_ONLY = (
    "choose-target.must-be-valid",
    "choose-either.empty-option",
    "focus.not-opponents-dice",
    "move.somewhere-else",
    "turn-die.must-change-side",
)
"""These say what would be wrong with another answer, and nothing of the one given."""
_NONE_VALID = "choose-target.none-valid"
_OPTIONAL = "abilities.may-is-optional"


def purpose_of(names: Names, question: Pick[T]) -> str:
    """Such as "to discard", or "for Dodge"."""
    if question.rule in _PURPOSES:
        return _PURPOSES[question.rule]
    asker = question.asker
    return "to set aside" if asker.source_ids == ("limit",) else f"for {names.of(asker)}"


class NarratedDecider:
    def __init__(self, decider: Decider, teller: Teller) -> None:
        self._decider, self._teller, self._names = decider, teller, teller.names
        self._asked: set[tuple[object, str]] = set()
        self._accepted: set[tuple[object, Player]] = set()
        """The occasions of a "may" that was taken up, and whose choice is still to be told."""

    def pick(self, question: Pick[T]) -> list[T]:
        picked = self._decider.pick(question)
        # Other choices can come before the discard, such as which twin's die goes with the card.
        if question.asker.source_ids == ("limit",) and any(isinstance(c, Card) for c in picked):
            self._teller.limit = question.rule
        key = question.asker.occasion, question.rule
        # Some effects ask again until nothing more is picked.
        is_last_call = key in self._asked and question.usual == [] and not picked
        self._asked.add(key)
        if not is_last_call:
            if not question.options:
                self._tell_no_options(question.asker, question.rule)
            elif question.most:
                self._tell_pick(question, picked)
        return picked

    def may(self, question: May) -> bool:
        wanted = self._decider.may(question)
        asker, names = question.asker, self._names
        if wanted:
            # If a choice follows, that tells it.
            if question.leads_to is None:
                verb = "chooses to" if len(question.allowed) > 1 else "must"
                text = names.format(
                    "{} {} use {}", asker.you, verb, option_of(asker, names.of(asker))
                )
                self._teller.say("Choice", Said(text), source_of(asker))
            elif False in question.allowed:
                self._accepted.add((asker.occasion, asker.you))
        elif True in question.allowed:
            rule = question.rule if question.rule == "claim.ability-optional" else _OPTIONAL
            text = f"{asker.you} declines {option_of(asker, names.of(asker))}"
            self._no_effect(asker, Said(text, rule))
        elif question.leads_to is not None and not question.leads_to:
            self._tell_no_options(asker, question.rule)
        elif not self._teller.own_up():
            self._tell_unable(asker, question.rule)
        if not wanted and (scope := self._teller.ability):
            scope.passed_up = self._teller.last
        return wanted

    def split(self, question: Split) -> dict[Card, int]:
        shares = self._decider.split(question)
        if len(shares) > 1:
            given = joined(f"{n} to {self._names.of(card)}" for card, n in shares.items())
            is_damage = question.rule.startswith("damage")
            text = f"{question.player} {'assigns the damage' if is_damage else 'shares out'}"
            said = Said(f"{text}: {given}", question.rule if is_damage else None)
            self._teller.say("Choice", said, None, [card for card, n in shares.items() if n])
        return shares

    def order(self, question: Order) -> list[int]:
        order = self._decider.order(question)
        groups = [question.groups[index] for index in order]
        named = [self._names.of(group) for group in groups]
        if len(set(named)) > 1:
            if len({group[0].you for group in groups}) > 1 and "between" in question.rule:
                named = [f"{name} ({g[0].you})" for name, g in zip(named, groups, strict=True)]
            text = f"{question.player} sets the order: {', then '.join(named)}"
            sources = [source_of(do) for group in groups for do in group]
            self._teller.say("Order", Said(text, question.rule), None, sources)
        return order

    def at_random(self, options: Sequence[T], count: int) -> list[T]:
        picked = self._decider.at_random(options, count)
        if not options:
            self._teller.say(NO_EFFECT, Said("There is no card to pick at random"))
        elif 0 < count < len(options):
            text = f"Chance picks {self._names.of(picked)}, from {self._names.options(options)}"
            self._teller.say("Choice", Said(text), None, picked)
        return picked

    def roll(self, die: Die) -> int:
        return self._decider.roll(die)

    def shuffle(self, deck: Sequence[Card], owner: Player) -> list[Card]:
        return self._decider.shuffle(deck, owner)

    def seat(self, players: Sequence[Player]) -> list[Player]:
        seated = self._decider.seat(players)
        text = f"Chance seats {', then '.join(map(str, seated))}"
        self._teller.say("Choice", Said(text, "free-for-all.random-seating"))
        return seated

    def _tell_pick(self, question: Pick[T], picked: list[T]) -> None:
        asker, names, options = question.asker, self._names, question.options
        purpose, way_out = purpose_of(names, question), self._way_out(question, picked)
        chosen = list(map(names.option, picked))
        what = ", then ".join(chosen) if question.ordered and chosen else names.options(picked)
        if question.any_number:
            among = ""
        elif len(picked) == len(options):
            is_forced = question.least == len(options) == 1 and not way_out
            among = ", the only choice" if is_forced else ""
        elif all(isinstance(each, int) for each in options):
            among = f", from {options[0]} to {options[-1]}" if len(options) > 1 else ""
        else:
            among = f", from {names.options(options)}"
        rule = None if question.rule in _REFUSALS_ONLY else question.rule
        if scope := self._teller.ability:
            scope.is_explained |= not picked
            self._teller.own_up()
            scope.chosen += picked
        said = Said(f"{asker.you} chooses {what} {purpose}{among}{way_out}", rule)
        self._teller.say("Choice", said, source_of(asker), picked)

    def _way_out(self, question: Pick[T], picked: list[T]) -> str:
        """Keeps a choice that need not have been made from reading as forced."""
        key = question.asker.occasion, question.asker.you
        if key in self._accepted:
            self._accepted.remove(key)
            return ", but could have declined"
        return ", but could have chosen none" if picked and question.allows([]) else ""

    def _tell_no_options(self, asker: Context, rule: str) -> None:
        if asker.source is None or self._teller.own_up():
            return
        if rule == "turn-die.must-change-side":
            text = "The die has no other side that it could be turned to"
        else:
            text = f"{asker.you} has no valid choice for {self._names.of(asker)}"
        is_general = rule in ("choose-target.must-be-valid", "focus.not-opponents-dice")
        self._no_effect(asker, Said(text, _NONE_VALID if is_general else rule))

    def _tell_unable(self, asker: Context, rule: str) -> None:
        scope, name = self._teller.ability, self._names.of(asker)
        if scope and scope.is_explained:
            name = f"the next part of {name}"
        if rule == "exhausted.not-twice" and asker.this.exhausted:
            said = Said(f"{name} cannot be used: the card is exhausted already", rule)
        elif rule == "unblockable.ignores-card-blocks":
            said = Said(f"{name} cannot block this damage", rule)
        elif rule == "resources.currency":
            said = Said(f"{name} cannot be paid for", "edge.spend-to-needs-resources")
        else:
            said = Said(f"{name} cannot be used: its cost or condition cannot be met")
        self._no_effect(asker, said)

    def _no_effect(self, asker: Context, said: Said) -> None:
        self._teller.say(NO_EFFECT, said, source_of(asker))


def option_of(asker: Context, name: str) -> str:
    """An event or a special is under way already, so only a part of it is optional."""
    is_part = asker.played or asker.die or asker.you is not asker.author
    return f"the option in {name}" if is_part else name
