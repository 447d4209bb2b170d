"""Resources, damage, shields and other tokens."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from destiny_engine.core import stats
from destiny_engine.core.decisions import Split
from destiny_engine.core.events import (
    Dealt,
    Defeated,
    Gained,
    Healed,
    IndirectDealt,
    Lost,
    Resolved,
    ShieldsGained,
    ShieldsRemoved,
    Spent,
    Taken,
    TokensChanged,
)
from destiny_engine.core.state import Card, Player, Token
from destiny_engine.core.verbs.choosing import Choosing
from destiny_engine.core.verbs.done import Done, Some, done_to, is_all_there, listed
from destiny_engine.core.witness import witness
from destiny_engine.facts import Symbol

_Counted = Healed | ShieldsGained | ShieldsRemoved
_UNPAID, _UNGIVEN = "edge.spend-to-needs-resources", "edge.giving-resources"


class TokenVerbs(Choosing):
    """Resources, damage, shields and other tokens."""

    def gain(self, amount: int, player: Player | None = None) -> Done[Player]:
        """A player, by default you, gains resources."""
        return self._resources(Gained(self, player or self.you, amount), amount)

    def lose(self, amount: int, player: Player | None = None) -> Done[Player]:
        """A player, by default you, loses this many resources, or all that they have."""
        player = player or self.you
        return self._resources(Lost(self, player, min(amount, player.resources)), amount)

    def spend(self, amount: int) -> Done[Player]:
        """Spend resources of yours: all of the amount or nothing."""
        amount = self.stat(stats.SPENDING, self.you, amount)
        if amount > self.you.resources:
            witness.get().because(self, _UNPAID, "{} cannot spend {:resource}", self.you, amount)
            return Done(False)
        return self._resources(Spent(self, self.you, amount), amount)

    def can_spend(self, amount: int) -> bool:
        """Whether you have the resources to spend this much."""
        return self.you.resources >= self.stat(stats.SPENDING, self.you, amount)

    def may_spend(self, amount: int) -> bool:
        """ "You may spend ... to". It is offered only if you can pay, and true if you did."""
        able = self.can_spend(amount)
        return self.may(able, rule="resources.currency") and bool(self.spend(amount))

    def take(self, amount: int, giver: Player, taker: Player | None = None) -> Done[Player]:
        """`giver` loses resources, and `taker`, by default you, gains as many as were lost."""
        taker = taker or self.you
        lost = self._resources(Lost(self, giver, min(amount, giver.resources), taker), amount)
        self.gain(lost.amount, taker)
        return lost

    def give(self, amount: int, player: Player) -> Done[Player]:
        """Give a player resources of yours: all of the amount or nothing. You lose, they gain."""
        if amount > self.you.resources:
            witness.get().because(self, _UNGIVEN, "{} cannot give {:resource}", self.you, amount)
            return Done(False)
        lost = self.lose(amount)
        self.gain(lost.amount, player)
        return lost

    def may_give(self, amount: int, player: Player) -> bool:
        """ "Unless they give you ...", asked of them. True if they did."""
        able = self.you.resources >= amount
        return self.may(able, rule="resources.currency") and bool(self.give(amount, player))

    def swap_resources(self, player: Player) -> None:
        """Trade totals with a player. Whoever has more gives the other the difference."""
        poorer, richer = sorted([self.you, player], key=lambda each: each.resources)
        self.gain(self.lose(richer.resources - poorer.resources, richer).amount, poorer)

    def deal(self, cards: Some[Card], amount: int, *, unblockable: bool = False) -> Done[Card]:
        """Deal this much to each character, all at once."""
        shares = {card: amount for card in listed(cards) if card.is_open_to(None)}
        if shares and amount <= 0:
            witness.get().because(self, "damage.zero-is-none", "The damage comes to 0")
        aimed = self._aim(shares, None, unblockable, None)
        hits = self._land(aimed)
        dealt = done_to(cards, len(listed(cards)), [hit.card for hit in hits], aimed)
        dealt.complete |= amount == 0 and is_all_there(cards)
        dealt.amount = sum(hit.amount for hit in hits)
        dealt.taken = sum(hit.taken for hit in hits)
        dealt.blocked = sum(hit.blocked for hit in hits)
        return dealt

    def choose_to_damage(self, among: Iterable[Card] | None = None) -> Card | None:
        """ "A character" to deal damage to, which may be a card that is dealt it as if it were one.

        `among` is by default every card in play. For "an opponent's", pass `do.their_cards`.
        """
        options = self.open_to(None) if among is None else among
        return self.choose([card for card in options if card.is_open_to(None)])

    def deal_to_one(
        self, amount: int, among: Iterable[Card] | None = None, *, unblockable: bool = False
    ) -> Done[Card]:
        """ "Deal this much damage to a character", picked as `choose_to_damage` does."""
        return self.deal(self.choose_to_damage(among), amount, unblockable=unblockable)

    def hit(
        self,
        shares: Mapping[Card, int],
        symbol: Symbol | None = None,
        unblockable: bool = False,
        resolution: Resolved | None = None,
    ) -> list[Dealt]:
        """Deal each card its own amount, and report what became of each hit."""
        return self._land(self._aim(shares, symbol, unblockable, resolution))

    def redirect(self, damage: Taken, card: Card | None) -> None:
        """Have another character take this damage instead. It is not dealt a second time.

        It keeps its source and kind. That character's shields do not block it.
        """
        if card:
            damage.cancel()
            self.game.happen([replace(damage, card=card, shielded=0, redirected=True)])

    def distribute(
        self,
        amount: int,
        player: Player,
        symbol: Symbol | None = None,
        unblockable: bool = False,
        resolution: Resolved | None = None,
    ) -> list[Dealt]:
        """Have a player share out damage among their characters as they wish."""
        if amount <= 0 or not player.characters:
            return []
        ranges = self._room(amount, self.open_to(symbol).of(player), symbol)
        question = Split(
            player, amount, ranges, "damage.distribute-assign", "damage.distribute-cap"
        )
        shares = self.game.decider.split(question)
        return self.hit(shares, symbol, unblockable, resolution)

    def deal_indirect(
        self,
        amount: int,
        player: Player,
        unblockable: bool = False,
        resolution: Resolved | None = None,
    ) -> list[Dealt]:
        """Deal a player indirect damage, which they share out among their characters."""
        dealt = self.game.happen([IndirectDealt(self, player, amount)])
        amount = sum(each.amount for each in dealt)
        return self.distribute(amount, player, "indirect", unblockable, resolution)

    def defeat(self, cards: Some[Card], *, by_damage: bool = False) -> Done[Card]:
        """Defeat characters, whatever health they have left."""
        characters = listed(cards)
        newly = [card for card in characters if not card.being_defeated]
        for card in newly:
            card.being_defeated = True
        events = [Defeated(self, card, by_damage) for card in characters]
        fallen = [event.card for event in self.game.happen(events)]
        for card in newly:
            card.being_defeated = False
        return done_to(cards, len(characters), fallen, events)

    def heal(self, cards: Some[Card], amount: int) -> Done[Card]:
        """Heal this much from each. It is complete only if each had that much damage."""
        events = [Healed(self, card, min(amount, card.damage)) for card in listed(cards)]
        return self._count(cards, events, amount)

    def give_shields(self, cards: Some[Card], amount: int) -> Done[Card]:
        """Give each this many shields."""
        return self._count(cards, self._shields(dict.fromkeys(listed(cards), amount)), amount)

    def distribute_shields(
        self, amount: int, characters: Sequence[Card], *, moved: bool = False
    ) -> None:
        """Share out shields among these characters as you wish. Those `moved` are not given."""
        shares = self.share_out(amount, dict.fromkeys(characters, amount))
        self.game.happen(self._shields(shares, moved=moved))

    def remove_shields(self, cards: Some[Card], amount: int | None = None) -> Done[Card]:
        """Take this many shields off each, by default all of them."""
        events = [
            ShieldsRemoved(
                self, card, card.shields if amount is None else min(amount, card.shields)
            )
            for card in listed(cards)
        ]
        removed = self._count(cards, events, amount or 0)
        removed.complete |= amount is None and is_all_there(cards)
        return removed

    def has_room_for_shields(self, card: Card) -> bool:
        """Whether shields can be moved to this character."""
        if card.shields < card.shield_limit or self.says("move-shield-to-full", "allowed"):
            return True
        witness.get().because(self, "move.shields-to-full", "{} has no room for a shield", card)
        return False

    def move_shields(self, amount: int, giver: Card | None, taker: Card | None) -> Done[Card]:
        """Move up to this many shields, if `taker` has room for any. Complete if all moved."""
        if not (giver and taker and giver is not taker and self.has_room_for_shields(taker)):
            return Done(False)
        moved = self.remove_shields(giver, amount)
        self.game.happen(self._shields({taker: moved.amount}, moved=True))
        return moved

    def move_damage(self, amount: int, giver: Card | None, taker: Card | None) -> Done[Card]:
        """Move up to this much damage, as far as `taker` has health left. It is not dealt."""
        if not (giver and taker and giver is not taker):
            return Done(False)
        room = taker.remaining_health if taker.is_character else amount
        moved = min(amount, giver.damage, room)
        if room < min(amount, giver.damage):
            witness.get().because(self, "move.damage-cap", "{} has {} health left", taker, room)
        self.shift_damage({giver: -moved, taker: moved})
        return Done(moved == amount, [taker], moved)

    def shift_damage(self, changes: Mapping[Card, int]) -> None:
        """Put damage on some cards and take it off others, all at once. None is dealt or healed."""
        self.game.happen([TokensChanged(self, card, n, "damage") for card, n in changes.items()])

    def place(
        self, card: Card | None, *, damage: int = 0, resources: int = 0, charm: int = 0
    ) -> Done[Card]:
        """Put tokens on a card. Negative numbers take off as many as there are."""
        return self.place_tokens(card, {"damage": damage, "resources": resources, "charm": charm})

    def place_tokens(self, card: Card | None, asked: Mapping[Token, int]) -> Done[Card]:
        """The same as `place`, for an ability that is told the kind of token."""
        if card is None:
            return Done(False)
        events = [TokensChanged(self, card, max(n, -card.tokens(t)), t) for t, n in asked.items()]
        amount = sum(abs(event.amount) for event in self.game.happen(events))
        waived = sum(abs(event.amount) for event in events if event.waived)
        complete = amount + waived == sum(map(abs, asked.values()))
        return Done(complete, [card], amount, waived=waived, tried=events)

    def _aim(
        self,
        shares: Mapping[Card, int],
        symbol: Symbol | None,
        unblockable: bool,
        resolution: Resolved | None,
    ) -> list[Dealt]:
        hits = [
            Dealt(self, c, n, symbol, unblockable, resolution) for c, n in shares.items() if n > 0
        ]
        for hit in hits:
            hit.amount = hit.stat(stats.DAMAGE_DEALT, hit.amount)
        return hits

    def _land(self, aimed: list[Dealt]) -> list[Dealt]:
        hits = self.game.happen(aimed)
        landings = [
            Taken(self, hit.card, hit.amount, hit.symbol, hit.unblockable, hit.resolution)
            for hit in hits
        ]
        landed = self.game.happen(landings)
        for hit, landing in zip(hits, landings, strict=True):
            hit.shielded, hit.taken = landing.shielded, landing.amount * (landing in landed)
            hit.blocked = landing.blocked
        return hits

    def _resources(self, event: Gained | Lost | Spent, asked: int) -> Done[Player]:
        amount = event.amount if self.game.happen([event]) else 0
        waived = event.amount * event.waived
        return Done(amount + waived == asked, [event.player], amount, waived=waived, tried=[event])

    def _count(self, asked: Some[Card], events: Sequence[_Counted], each: int) -> Done[Card]:
        """Make events that should each move this many tokens."""
        happened = self.game.happen(events)
        amount = sum(event.amount for event in happened)
        waived = sum(event.amount for event in events if event.waived)
        complete = is_all_there(asked) and amount + waived == each * len(listed(asked))
        reached = [event.card for event in happened]
        return Done(complete, reached, amount, waived=waived, tried=events)

    def _shields(self, shares: Mapping[Card, int], *, moved: bool = False) -> list[ShieldsGained]:
        from_shield_side = self.resolution is not None and self.resolution.symbol == "shield"
        capped = from_shield_side or self.says("shield-overflow", "ignored")
        return [ShieldsGained(self, c, n, capped, moved) for c, n in shares.items()]

    def _room(
        self, amount: int, characters: Sequence[Card], symbol: Symbol | None
    ) -> dict[Card, range]:
        """How much each may be assigned. A card that stands in for a character need take none."""
        if self.says("over-assigning-damage", "allowed"):
            return dict.fromkeys(characters, range(amount + 1))
        room = {card: card.remaining_health + card.shields for card in characters}
        if amount >= sum(room.values()):
            return {
                card: range(room[card], amount + 1) if card.is_character else range(room[card] + 1)
                for card in characters
            }

        def rank(card: Card) -> int:
            return self.game.stat(stats.ASSIGNING_ORDER, card, 0) if symbol == "indirect" else 0

        ranges = {}
        for _, group in groupby(sorted(characters, key=rank), rank):
            cards = list(group)
            total = sum(room[card] for card in cards)
            for card in cards:
                least = room[card] if amount >= total and card.is_character else 0
                ranges[card] = range(least, min(room[card], amount) + 1)
            amount = max(0, amount - total)
        return ranges
