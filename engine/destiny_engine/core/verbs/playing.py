"""Playing cards, in the rulebook's seven steps."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, TypedDict, Unpack

from destiny_engine.core import placing, stats
from destiny_engine.core.abilities import Discount, HostRestriction, Modify, OnPlay, Restriction
from destiny_engine.core.decisions import May, Refusal, Replacing
from destiny_engine.core.events import ActionGained, Declared, EventResolved, Played
from destiny_engine.core.events.flow import ExtraAction
from destiny_engine.core.selections import Cards
from destiny_engine.core.simultaneous import Pending
from destiny_engine.core.state import Card, Player
from destiny_engine.core.verbs.resolving import ResolvingVerbs
from destiny_engine.facts import COLORS

if TYPE_CHECKING:
    from destiny_engine.core.do import Do

DECK_TYPES = ("event", "upgrade", "downgrade", "support")


class PlayTerms(TypedDict, total=False):
    """What an effect adds to a play."""

    discount: int
    free: bool
    ambush: bool
    spots: Player | None
    ignore_modify: bool


class PlayingVerbs(ResolvingVerbs):
    @property
    def hand_or_renewable(self) -> Cards:
        """What "play a card" reaches when the text names no zone. Pass `renew=True` with it."""
        text = self.game.effects.text
        return Cards(
            self.hand + [c for c in self.discard_pile if "renew" in text(c.facts).keywords]
        )

    def playable(
        self,
        cards: Iterable[Card],
        on: Iterable[Card] | None = None,
        *,
        renew: bool = False,
        **terms: Unpack[PlayTerms],
    ) -> Cards:
        return Cards(cards).where(lambda card: self.plays(card, on, renew=renew, **terms))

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
        if plays and plays[0].host:
            host = self.choose(dict.fromkeys(p.host for p in plays), rule="play-card.choose-host")
            plays = self._choose_replacement([play for play in plays if play.host is host])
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

    def cost_of(self, card: Card, player: Player) -> int:
        """What a card would cost a player to play, with the ongoing effects in force."""
        return self._cost(Played(self.acting(player), card))

    def plays(
        self,
        card: Card,
        on: Iterable[Card] | None = None,
        *,
        renew: bool = False,
        **terms: Unpack[PlayTerms],
    ) -> list[Played]:
        """Every legal way to play a card: one for each host and each upgrade to replace."""
        renewed = renew and card.zone == "discard"
        options = [Played(self, card, renewed=renewed, **terms)]
        if card.type in ("upgrade", "downgrade"):
            hosts = [host for host in self.cards if self._can_carry(options[0], host)]
            options = [
                Played(self, card, host, replacing, renewed=renewed, **terms)
                for host in hosts
                if on is None or host in on
                for replacing in (None, *(host.upgrades if card.type == "upgrade" else ()))
            ]
        return [play for play in options if self._affords(play) and not self.barred(play)]

    def barred(self, play: Played) -> Refusal | None:
        """Why a play is illegal, its cost aside."""
        card = play.card
        if card.type not in DECK_TYPES or card.in_play:
            return Refusal("deckbuilding.card-types", f"{card} is not a card that can be played")
        refusal = (
            self._restricted(play)
            or self._duplicate(card)
            or self._bad_host(play)
            or self._bad_replacement(play)
        )
        if refusal:
            return refusal
        if ability := self.game.effects.forbid(play):
            return Refusal("negative-effects.cannot-wins", f"{ability} forbids playing {card}")
        return None

    def begin_play(self, play: Played, wait: bool) -> Played | None:
        """Declare and pay for a play that is not barred, then resolve or queue the card."""
        game, card = self.game, play.card
        before = len(game.history)
        game.happen([Declared(self, play)])
        if not self._affords(play):
            # Abilities used on the declaration stand, even though the card is not played.
            if any(event.is_result for event in game.history[before:]):
                return None
            raise Refusal("play-card.cannot-afford", f"{self.you} cannot pay for {card}")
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
            offer = May(do, (True,) if needed else (True, False), rule="play-card.cannot-afford")
            if game.decider.may(offer) and discount.pay(do):
                play.discount += discount.amount
        game.clock.announce([play])
        play.cost = self._cost(play)
        game.clock.record(play)
        self.you.has_replaced |= play.replacing is not None
        game.referee(self.you, cause="action").spend(play.cost)

    def _finish(self, play: Played) -> None:
        game, card = self.game, play.card
        referee = game.referee(self.you, cause="action")
        if game.stat(stats.AMBUSH, play, play.ambush or "ambush" in card.keywords):
            play.ambush = True
            game.happen(
                [ActionGained(self.of_card(card, self.you, "ambush"), ExtraAction(self.you))]
            )
        if card.type != "event":
            game.clock.together(partial(self._enter, play))
            return
        for resolving in game.clock.announce([EventResolved(self, play)]):
            game.clock.record(resolving)
            do = self._context(play)
            for ability in game.effects.text(card.facts).of_kind(OnPlay):
                ability.effect(do)
        if card.zone == "queue":
            (referee.set_aside if play.renewed else referee.discard)(card)
        game.clock.conclude(play)

    def _enter(self, play: Played) -> None:
        referee = self.game.referee(self.you, cause="action")
        if play.host and not play.host.in_play:
            referee.discard(play.card)
            return
        if play.replacing and play.replacing.in_play:
            referee.discard(play.replacing, reason="replaced")
        referee.put_into_play(play.card, play.host)
        self.game.clock.conclude(play)

    def _context(self, play: Played) -> Do:
        context = self.of_card(play.card, self.you)
        context.played = play
        return context

    def _affords(self, play: Played) -> bool:
        """Counting every discount on offer."""
        offered = sum([discount.amount for discount, _ in self._discounts(play)])
        return self._cost(play, offered) <= self.you.resources

    def _cost(self, play: Played, further_discount: int = 0) -> int:
        if play.free and self.says("free-cost", "skipped"):
            return 0
        base = play.card.keywords["renew"] if play.renewed else play.card.cost
        cost = 0
        if not play.free:
            cost = self.game.stat(stats.COST, play, base) - play.discount - further_discount
            cost -= play.replacing.cost if play.replacing else 0
        return max(cost, self.game.stat(stats.LOWEST_COST, play, 0))

    def _discounts(self, play: Played) -> list[tuple[Discount, Do]]:
        offers = self.game.effects.of_kind(Discount)
        return [(each, do) for each, do in offers if do.you is self.you and each.when(do, play)]

    def _can_carry(self, play: Played, host: Card) -> bool:
        """Whether a card in play is on the right side and of the right kind for an attachment."""
        card = play.card
        mods = self.game.effects.text(card.facts).of_kind(Modify)
        modify = mods[0] if mods and not play.ignore_modify else None
        if card.type == "downgrade":
            fits = host.has(*modify.traits) if modify else host.type == "character"
            return fits and self.you.opposes(host.controller)
        if modify:
            return host.controller is self.you and host.has(*modify.traits)
        return self.is_host_for(card, host, self.you)

    def _restricted(self, play: Played) -> Refusal | None:
        card, host = play.card, play.host
        for ability in self.game.effects.text(card.facts).abilities:
            if isinstance(ability, Restriction):
                met, rule = (
                    ability.met(self._context(play)),
                    "play-restrictions.only",
                )
            elif isinstance(ability, HostRestriction) and host:
                fits = (self.counts_as(host, card) or host.traits).issuperset(ability.traits)
                met = fits and ability.met(self._context(play), host)
                by_color = not set(ability.traits).isdisjoint(COLORS)
                rule = "play-restrictions." + ("color-character" if by_color else "only")
            else:
                continue
            if not met and not self.game.stat(stats.UNRESTRICTED, play, False):
                return Refusal(rule, f"the play restriction on {card} is not met")
        return None

    def _duplicate(self, card: Card) -> Refusal | None:
        if card.facts.unique and card.has("unique"):
            for copy in self.cards.titled(card.title):
                if not self.you.opposes(copy.controller):
                    return Refusal(
                        "uniqueness.one-in-play", f"{copy.controller} already has {copy}"
                    )
        return None

    def _bad_host(self, play: Played) -> Refusal | None:
        card, host = play.card, play.host
        if card.type not in ("upgrade", "downgrade"):
            return Refusal("play-card.choose-host", f"{card} has no host") if host else None
        if host is None:
            return Refusal("play-card.choose-host", f"{card} must be played on a card")
        if host.in_play and self._can_carry(play, host):
            return None
        rule = "upgrades.attach-to-own-character"
        if self.game.effects.text(card.facts).of_kind(Modify):
            rule = "modify.eligible-host"
        elif card.type == "downgrade":
            rule = "downgrades.attach-to-opponent"
        return Refusal(rule, f"{card} cannot be played on {host}")

    def _bad_replacement(self, play: Played) -> Refusal | None:
        old = play.replacing
        if old is None:
            return None
        fits = play.card.type == old.type == "upgrade" and old.host is play.host
        if not fits or not self.discardable([old]):
            return Refusal("upgrades.replace-for-discount", f"{play.card} cannot replace {old}")
        if self.you.has_replaced and self.says("replace-limit", "once"):
            reason = f"{self.you} has already replaced an upgrade this round"
            return Refusal("upgrades.replace-once-per-round", reason)
        return None
