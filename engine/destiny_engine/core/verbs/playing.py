"""Playing cards, in the rulebook's seven steps."""

from collections.abc import Iterable
from functools import partial
from typing import Unpack

from destiny_engine.core import placing, stats
from destiny_engine.core.abilities import OnPlay
from destiny_engine.core.decisions import May, Refusal, Replacing
from destiny_engine.core.events import ActionGained, CardResolved, Declared, EventResolved, Played
from destiny_engine.core.events.flow import ExtraAction
from destiny_engine.core.pending import Pending
from destiny_engine.core.state import Card
from destiny_engine.core.verbs.play_rules import PlayRules, PlayTerms
from destiny_engine.core.witness import witness

_UNPAID = "play-card.cannot-afford"


class PlayingVerbs(PlayRules):
    """Playing cards through an effect, from any zone. Costs and restrictions still apply."""

    def play(
        self,
        card: Card | None,
        on: Iterable[Card] | None = None,
        *,
        renew: bool = False,
        wait: bool = False,
        **terms: Unpack[PlayTerms],
    ) -> Played | None:
        """Play a card if it can be, choosing its host (among `on`, if given) and any replacement.

        Pass `wait` if the rest of the effect needs the card to have resolved.
        """
        plays = self.plays(card, on, renew=renew, **terms) if card else []
        if card and not plays:
            witness.get().unplayable(self, [card], on, renew, terms)
        if plays and plays[0].host:
            host = self.choose(dict.fromkeys(p.host for p in plays), rule="play-card.choose-host")
            plays = self._choose_replacement([play for play in plays if play.host is host])
        return self.begin_play(plays[0], wait) if plays else None

    def play_on(
        self, card: Card, host: Card | None, *, wait: bool = False, **terms: Unpack[PlayTerms]
    ) -> Played | None:
        """`play` for an effect that has asked for the host itself, if the card takes one."""
        plays = self._choose_replacement(self.plays(card, [host] if host else None, **terms))
        return self.begin_play(plays[0], wait) if plays else None

    def play_one(
        self,
        cards: Iterable[Card],
        on: Iterable[Card] | None = None,
        *,
        optional: bool = False,
        renew: bool = False,
        wait: bool = False,
        **terms: Unpack[PlayTerms],
    ) -> Played | None:
        """ "Play one of these cards" or, if `optional`, "you may play"."""
        options = self.playable(cards, on, renew=renew, **terms)
        card = self.may_choose(options) if optional else self.choose(options)
        return self.play(card, on, renew=renew, wait=wait, **terms)

    def begin_play(self, play: Played, wait: bool) -> Played | None:
        """Core only. Declare and pay for a play that is not barred, then resolve or queue it."""
        game, card = self.game, play.card
        before = len(game.history)
        game.happen([Declared(self, play)])
        if not self._affords(play):
            # Abilities used on the declaration stand, even though the card is not played.
            if any(event.is_result for event in game.history[before:]):
                witness.get().because(self, _UNPAID, "{} cannot pay for {}", self.you, card)
                return None
            raise Refusal(_UNPAID, f"{self.you} cannot pay for {card}")
        placing.relocate(card, "queue")
        play.last_in_hand = play.origin == "hand" and not card.owner.hand
        pending = Pending(
            self.of_card(card, self.you), partial(self._finish, play), "play-card.waits-in-queue"
        )
        at_once = wait or game.clock.interrupting or self.says("played-card-timing", "immediate")
        if not at_once:
            game.clock.queue.append(pending)
        self._pay(play)
        if at_once:
            self._finish(play)
        return play

    def _choose_replacement(self, plays: list[Played]) -> list[Played]:
        """Nothing is replaced unless the player says so, or could not pay otherwise."""
        plain = [play for play in plays if not play.replacing]
        by_choice = {Replacing(play.replacing): play for play in plays if play.replacing}
        if not by_choice:
            return plain
        chosen = self.choose_some(
            by_choice,
            int(not plain),
            1,
            usual=[] if plain else None,
            rule="upgrades.replace-for-discount",
        )
        return [by_choice[each] for each in chosen] or plain

    def _pay(self, play: Played) -> None:
        game = self.game
        offers = self._discounts(play)
        for index, (discount, listener) in enumerate(offers):
            later = sum(each.amount for each, _ in offers[index + 1 :])
            needed = self._cost(play, later) > self.you.resources
            do = listener.afresh()
            offer = May(do, (True,) if needed else (True, False), rule=_UNPAID)
            if (not discount.optional or game.decider.may(offer)) and discount.pay(do):
                play.discount += discount.amount
        game.clock.announce([play])
        play.cost = self._cost(play)
        game.clock.record(play)
        self.you.has_replaced |= play.replacing is not None
        game.referee(self.you, cause="action").spend(play.cost)

    def _finish(self, play: Played) -> None:
        game, card = self.game, play.card
        referee = game.referee(self.you, cause="action")
        play.ambush = play.stat(stats.AMBUSH, play.ambush or "ambush" in card.keywords)
        resolving = (EventResolved if card.type == "event" else CardResolved)(self, play)
        stopped = not game.clock.announce([resolving])
        if play.ambush and not stopped:
            game.happen(
                [ActionGained(self.of_card(card, self.you, "ambush"), ExtraAction(self.you))]
            )
        if card.type != "event":
            game.clock.together(partial(self._enter, play, stopped))
            return
        if not stopped:
            game.clock.record(resolving)
            do = self._context(play)
            for ability in game.effects.text(card.facts).of_kind(OnPlay):
                game.clock.perform(ability.effect, do)
        if card.zone == "queue":
            (referee.set_aside if play.renewed else referee.discard)(card)
        game.clock.conclude(play)

    def _enter(self, play: Played, stopped: bool) -> None:
        referee = self.game.referee(self.you, cause="action")
        if play.host and not play.host.in_play:
            referee.discard(play.card)
            return
        if play.replacing and play.replacing.in_play:
            referee.discard(play.replacing, reason="replaced")
        if stopped or not referee.put_into_play(play.card, play.host):
            referee.discard(play.card)
        self.game.clock.conclude(play)
