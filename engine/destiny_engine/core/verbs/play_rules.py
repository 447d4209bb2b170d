"""Which plays are legal, and what they cost."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypedDict, Unpack

from destiny_engine.core import stats
from destiny_engine.core.abilities import (
    AnyRestriction,
    Discount,
    HostRestriction,
    Modify,
    Restriction,
)
from destiny_engine.core.decisions import Refusal
from destiny_engine.core.events import Played
from destiny_engine.core.selections import Cards
from destiny_engine.core.state import Card, Player
from destiny_engine.core.verbs.resolving import ResolvingVerbs
from destiny_engine.core.witness import witness
from destiny_engine.facts import COLORS, DECK_TYPES, Trait

if TYPE_CHECKING:
    from destiny_engine.core.do import Do


class PlayTerms(TypedDict, total=False):
    """What an effect adds to a play. `Played` says what each means."""

    discount: int
    free: bool
    ambush: bool


class PlayRules(ResolvingVerbs):
    @property
    def playable_hand(self) -> Cards:
        """What "play a card from your hand" reaches: your hand, and cards played as if in it."""
        return Cards(self.stat(stats.PLAYABLE, self.you, self.hand))

    @property
    def hand_or_renewable(self) -> Cards:
        """What "play a card" reaches when the text names no zone. Pass `renew=True` with it."""
        hand, renewable = self.playable_hand, self.game.effects.renewable
        return hand.plus(filter(renewable.__contains__, self.discard_pile)) if renewable else hand

    def playable(
        self,
        cards: Iterable[Card],
        on: Iterable[Card] | None = None,
        *,
        renew: bool = False,
        **terms: Unpack[PlayTerms],
    ) -> Cards:
        """Those of the cards that you could play and pay for, on one of `on` if it is given."""
        cards = Cards(cards)
        found = cards.where(lambda card: self.plays(card, on, renew=renew, **terms))
        if len(found) < len(cards):
            witness.get().unplayable(self, (c for c in cards if c not in found), on, renew, terms)
        return found

    def cost_of(self, card: Card, player: Player) -> int:
        """What a card would cost a player to play, with the ongoing effects in force."""
        return self._cost(Played(self.acting(player), card))

    def modified_by(self, card: Card) -> tuple[Trait, ...] | None:
        """The traits that a card's Modify keyword names, or None if it has no such keyword."""
        mods = self.game.effects.text(card.facts).of_kind(Modify)
        return mods[0].traits if mods else None

    def plays(
        self,
        card: Card,
        on: Iterable[Card] | None = None,
        *,
        renew: bool = False,
        **terms: Unpack[PlayTerms],
    ) -> list[Played]:
        """Every legal way to play a card: one for each host and each upgrade to replace.

        With `on`, the card must be one that attaches, and go on one of those.
        """
        attaches = card.type in ("upgrade", "downgrade")
        if self._unplayable(card) or (on is not None and not attaches):
            return []
        renewed = renew and card.zone == "discard"
        bare = Played(self, card, renewed=renewed, **terms)
        if not attaches:
            return [bare] if self._affords(bare) and not self._bad_terms(bare) else []
        # Unless an ability has a say in the cost, it is the same on every host.
        needs_replacing = not (self._costs_vary() or self._affords(bare))
        may_replace = card.type == "upgrade" and not self._has_used_replacing()
        found = []
        for host in self._carriers(bare, self.cards) if may_replace or not needs_replacing else ():
            if on is None or host in on:
                choices: list[Card | None] = [] if needs_replacing else [None]
                if may_replace and host.attachments:
                    choices += host.upgrades
                for replacing in choices:
                    play = Played(self, card, host, replacing, renewed=renewed, **terms)
                    if self._affords(play) and not self._bad_terms(play):
                        found.append(play)
        return found

    def barred(self, play: Played) -> Refusal | None:
        """Core only. Why a play is illegal, its cost aside."""
        return self._unplayable(play.card) or self._bad_host(play) or self._bad_terms(play)

    def _context(self, play: Played) -> Do:
        context = self.of_card(play.card, self.you)
        context.played = play
        return context

    def _affords(self, play: Played) -> bool:
        """Counting every discount on offer."""
        offered = 0
        if self.game.effects.under[Discount]:
            offered = sum([discount.amount for discount, _ in self._discounts(play)])
        return self._cost(play, offered) <= self.you.resources

    def _costs_vary(self) -> bool:
        under = self.game.effects.under
        return bool(
            self.assumed or under[stats.COST] or under[stats.LOWEST_COST] or under[Discount]
        )

    def _cost(self, play: Played, further_discount: int = 0) -> int:
        if play.free and self.says("free-cost", "skipped"):
            return 0
        cost = 0
        if not play.free:
            cost = play.stat(stats.COST, play.base_cost) - play.discount - further_discount
            cost -= play.replacing.cost if play.replacing else 0
        return max(cost, play.stat(stats.LOWEST_COST, 0))

    def _discounts(self, play: Played) -> list[tuple[Discount, Do]]:
        offers = self.game.effects.of_kind(Discount)
        return [(each, do) for each, do in offers if do.you is self.you and each.when(do, play)]

    def can_carry(self, play: Played, host: Card) -> bool:
        """Core only. Whether a card in play is of the right side and kind for an attachment."""
        return bool(self._carriers(play, [host]))

    def _carriers(self, play: Played, cards: Iterable[Card]) -> list[Card]:
        card, you, found = play.card, self.you, []
        wanted = play.stat(stats.HOST_TRAITS, self.modified_by(card))
        for host in cards:
            if host.type not in ("character", "support"):
                continue
            if card.type == "downgrade":
                fits = host.type == "character" if wanted is None else host.has(*wanted)
                fits = fits and you.opposes(host.controller)
            elif wanted is not None:
                fits = host.controller is you and host.has(*wanted)
            else:
                fits = self.is_host_for(card, host, you)
            if fits:
                found.append(host)
        return found

    def _restricted(self, play: Played) -> Refusal | None:
        card, host = play.card, play.host
        for ability in self.game.effects.text(card.facts).of_kind(AnyRestriction):
            if isinstance(ability, Restriction):
                met, by_color = ability.met(self._context(play)), False
            elif isinstance(ability, HostRestriction) and host:
                fits = (self.counts_as(host, card) | host.traits).issuperset(ability.traits)
                met = fits and ability.met(self._context(play), host)
                by_color = not set(ability.traits).isdisjoint(COLORS)
            else:
                continue
            if not met and not play.stat(stats.UNRESTRICTED, False):
                rule = "play-restrictions." + ("color-character" if by_color else "only")
                return Refusal(rule, f"the play restriction on {card} is not met")
        return None

    def _unplayable(self, card: Card) -> Refusal | None:
        """Why a card cannot be played at all, on any host."""
        if card.type not in DECK_TYPES or card.zone == "play":
            return Refusal("deckbuilding.card-types", f"{card} is not a card that can be played")
        if card.facts.unique and card.has("unique"):
            title = card.facts.title_key
            for copy in self.cards:
                if copy.facts.title_key == title and not self.you.opposes(copy.controller):
                    reason = f"{copy.controller} already has {copy}"
                    return Refusal("uniqueness.one-in-play", reason)
        return None

    def _bad_terms(self, play: Played) -> Refusal | None:
        return (
            self._restricted(play)
            or self._bad_replacement(play)
            or self.game.effects.objection(play, "playing {}", play.card)
        )

    def _bad_host(self, play: Played) -> Refusal | None:
        card, host = play.card, play.host
        if card.type not in ("upgrade", "downgrade"):
            return Refusal("play-card.choose-host", f"{card} has no host") if host else None
        if host is None:
            return Refusal("play-card.choose-host", f"{card} must be played on a card")
        if host.in_play and self.can_carry(play, host):
            return None
        rule = "upgrades.attach-to-own-character"
        if self.game.effects.text(card.facts).of_kind(Modify):
            rule = "modify.eligible-host"
        elif card.type == "downgrade":
            rule = "downgrades.attach-to-opponent"
        return Refusal(rule, f"{card} cannot be played on {host}")

    def _has_used_replacing(self) -> bool:
        return self.you.has_replaced and self.says("replace-limit", "once")

    def _bad_replacement(self, play: Played) -> Refusal | None:
        old = play.replacing
        if old is None:
            return None
        fits = play.card.type == old.type == "upgrade" and old.host is play.host
        if not fits or not self.discardable([old]):
            return Refusal("upgrades.replace-for-discount", f"{play.card} cannot replace {old}")
        if self._has_used_replacing():
            reason = f"{self.you} has already replaced an upgrade this round"
            return Refusal("upgrades.replace-once-per-round", reason)
        return None
