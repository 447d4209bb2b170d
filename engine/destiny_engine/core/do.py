"""`Do` is all that an ability is given: its bindings, its choices and every verb."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from destiny_engine.core import ending, stats
from destiny_engine.core.abilities import (
    Ability,
    Action,
    ClaimAbility,
    E,
    Effect,
    Ongoing,
    Special,
    Trigger,
)
from destiny_engine.core.events import (
    Acted,
    ActionGained,
    ActionUsed,
    BattlefieldSwitched,
    BattlefieldTaken,
    Boundary,
    Claimed,
    EffectLeft,
    PhaseCutShort,
    PowerActionUsed,
    RoundEnded,
)
from destiny_engine.core.events.flow import ExtraAction
from destiny_engine.core.pending import Pending
from destiny_engine.core.state import Card, Player
from destiny_engine.core.verbs.playing import PlayingVerbs

if TYPE_CHECKING:
    from destiny_engine.core.actions import Move


class Do(PlayingVerbs):
    """All that an ability is handed: what it sees, its choices and every verb."""

    def lasting(self, ability: Ability, until: Callable[[Boundary], object] | None = None) -> None:
        """Keep an ability in force, by default for the rest of the game."""
        self.game.effects.add(ability, self, until)
        self.game.rearranged()
        self.game.clock.record(EffectLeft(self))

    def later(self, trigger: Ability, until: Callable[[Boundary], object] | None = None) -> None:
        """Create a delayed effect: a trigger that fires once, wherever this card has gone."""
        self.game.effects.add(trigger, self, until, once=True)
        self.game.clock.record(EffectLeft(self))

    def compel(self, player: Player, test: Callable[[Move], bool]) -> None:
        """Have a player's next action this round pass a test, if any action can."""
        current = self.game.actions_taken

        def is_next_action(moment: Boundary) -> bool:
            return isinstance(moment, Acted) and moment.actor is player and moment.action > current

        self.lasting(
            Ongoing(
                stats.DUTIES, lambda _, who, duties: (*duties, test) if who is player else duties
            ),
            until=lambda moment: isinstance(moment, RoundEnded) or is_next_action(moment),
        )

    def gain_actions(
        self,
        count: int = 1,
        player: Player | None = None,
        then: Effect | None = None,
        *,
        despite_claim: bool = False,
    ) -> None:
        """Give extra actions, by default to you. `then` runs as each is taken or declined.

        A player who has claimed the battlefield forgoes them, unless `despite_claim`.
        """
        extra = ExtraAction(player or self.you, then and partial(then, self), despite_claim)
        self.game.happen([ActionGained(self, extra) for _ in range(count)])

    def end_action_phase(self) -> None:
        """Cut the action phase short. In any other phase, nothing happens."""
        self.game.happen([PhaseCutShort(self)])

    def win_game(self) -> None:
        """You win, along with any ally."""
        ending.win(self.game, self.you, "golden-rule.card-wins")

    def lose_game(self) -> None:
        """You lose, along with any ally."""
        ending.lose(self.game, self.you.side, "golden-rule.card-wins")

    def claim_battlefield(self) -> bool:
        """Claim, whoever has already, and be offered its claim ability. False if you cannot pay.

        In Alliances only the round's first claim does that, and each flips a spare battlefield.
        """
        game = self.game
        alliances = game.format == "alliances"
        takes_it = not (alliances and game.claims)
        if not self.spend(game.stat(stats.CLAIM_COST, self.you, 0)):
            return False

        def claim() -> None:
            game.happen([Claimed(self, self.you)])
            if takes_it:
                game.happen([BattlefieldTaken(self, self.you, by_claiming=True)])

        game.clock.together(claim)
        if takes_it:
            self.use_claim_ability(game.battlefield, optional=True)
        if alliances:
            self._use_spare_battlefield()
        return True

    def _use_spare_battlefield(self) -> None:
        referee = self.game.referee(self.you, "battlefield")
        faceup = referee.spare_battlefields.where(lambda card: not card.facedown)
        for card in referee.choose_cards(faceup, 1, 1, rule="alliances.first-claim-flips"):
            card.facedown = True
            do = Do.of_card(card, self.you)
            text = self.game.effects.current_text(card)
            abilities = [a for a in text.abilities if isinstance(a, ClaimAbility | Action)]
            if do.may(abilities):
                do.use_one_of(abilities)

    def take_battlefield(self, player: Player | None = None) -> bool:
        """Give a player, by default you, the battlefield. True if it changed hands."""
        return bool(self.game.happen([BattlefieldTaken(self, player or self.you)]))

    def switch_battlefield(self, card: Card | None) -> bool:
        """Swap the battlefield for a set-aside one. Control stays where it is."""
        return bool(card and self.game.happen([BattlefieldSwitched(self, card)]))

    def use_claim_ability(self, battlefield: Card | None, *, optional: bool = False) -> None:
        """Use a battlefield's claim ability as your own, without claiming it."""
        for ability in self.game.effects.current_text(battlefield).abilities if battlefield else ():
            if battlefield and isinstance(ability, ClaimAbility):
                do = Do.of_card(battlefield, self.you)
                if not optional or do.may(rule="claim.ability-optional"):
                    self.game.clock.perform(ability.effect, do)

    def use_claim_or_power_action(self, battlefield: Card | None) -> None:
        """Use one such ability of a battlefield as your own, even if it was used this round."""
        if battlefield:
            text = self.game.effects.current_text(battlefield)
            powers = [action for action in text.of_kind(Action) if action.power]
            usable = [a for a in text.abilities if isinstance(a, ClaimAbility) or a in powers]
            if isinstance(ability := self._one_of(usable), Action):
                self.use_action(battlefield, ability)
            else:
                self.use_claim_ability(battlefield)

    def use_action(self, card: Card, action: Action | None = None) -> None:
        """Use an action ability, by default the card's first, without taking an action for it."""
        action = action or self.game.effects.text(card.facts).of_kind(Action)[0]
        if action.power:
            card.used_actions += (action,)
        self.game.happen([(PowerActionUsed if action.power else ActionUsed)(self, card)])
        do = Do.of_card(card, self.you)
        do.assumed = self.assumed
        self.game.clock.perform(action.effect, do)

    def actions(self, card: Card) -> list[Action]:
        """The actions and power actions that a card has in play, less those used up this round."""
        return [each for each in self._all_actions(card) if each not in card.used_actions]

    def power_actions(self, card: Card) -> list[Action]:
        """The power actions that a card has in play, even those used up this round."""
        return [each for each in self._all_actions(card) if each.power]

    def _all_actions(self, card: Card) -> list[Action]:
        found = self.game.effects.current_text(card).of_kind(Action)
        return [each for each in found if card.zone in each.zones]

    def usable_actions(self, card: Card) -> list[Action]:
        """The `actions` of a card, less any that its text gives only to other players."""
        text = Do.of_card(card)
        return [a for a in self.actions(card) if not a.usable_by or a.usable_by(text, self.you)]

    def use_one_on(self, card: Card, abilities: Sequence[Action | Special]) -> None:
        """Use one of these abilities of a card as that card's own. You choose among several."""
        if isinstance(ability := self._one_of(abilities), Action):
            self.use_action(card, ability)
        elif ability:
            self.of_card(card, self.you, cause="die").use_one_of([ability])

    def after_abilities(
        self, card: Card, kind: type[E], test: Callable[[Do, E], object]
    ) -> list[Trigger[E]]:
        """A card's after abilities for one kind of event that are written with this test."""
        triggers = self.game.effects.current_text(card).of_kind(Trigger)
        afters = [each for each in triggers if each.timing == "after" and each.event is kind]
        return [each for each in afters if test in each.tests]

    def trigger(self, card: Card, abilities: Sequence[Trigger[E]], event: E) -> None:
        """Resolve one of these abilities of a card now, as if this event had set it off."""
        if ability := self._one_of(abilities):
            ability.effect(self.of_card(card), [event] if ability.once_for_all else event)

    def queue(self, card: Card, effect: Effect) -> None:
        """Have part of this effect wait at the back of the queue, as an ability of that card."""
        waiting = Pending(Do.of_card(card), partial(effect, self), "queue.added-goes-last")
        self.game.clock.queue.append(waiting)

    def together(self, effect: Effect) -> None:
        """Make several changes as one: nobody is defeated, and nothing responds, until the last."""
        self.game.clock.together(partial(effect, self))
