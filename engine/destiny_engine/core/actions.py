"""The moves that a player can make: the six actions, passing, and declining an extra action."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from destiny_engine.core import stats
from destiny_engine.core.abilities import Action
from destiny_engine.core.decisions import Refusal
from destiny_engine.core.do import Do
from destiny_engine.core.events import (
    Activated,
    Played,
    Resolved,
    Rolled,
)
from destiny_engine.core.selections import Dice
from destiny_engine.core.state import Card, Die, Player
from destiny_engine.facts import Symbol

_ACTIVATED = ("character", "support")


@dataclass
class Move:
    """What a player does with a turn, as `do.compel` and `Acted` see it."""

    player: Player
    is_action: ClassVar[bool] = True
    """Core only."""

    @property
    def do(self) -> Do:
        """Core only."""
        return self.player.game.referee(self.player, cause="action")

    @abstractmethod
    def obstacle(self) -> Refusal | None:
        """Core only. Why this move cannot be begun. Whose turn it is has been checked."""

    @abstractmethod
    def carry_out(self) -> None:
        """Core only. Make the move. It may yet be refused part-way, and must then be undone."""


@dataclass
class PlayCard(Move):
    """The action of playing a card."""

    card: Card
    host: Card | None = None
    replacing: Card | None = None

    @classmethod
    def legal(cls, do: Do) -> Iterator[Move]:
        """Core only."""
        for card in do.hand_or_renewable:
            for play in do.plays(card, renew=True):
                yield cls(do.you, card, play.host, play.replacing)

    def obstacle(self) -> Refusal | None:
        do = self.do
        if self.card not in do.hand_or_renewable:
            return Refusal("cost.pay-to-play", f"{self.card} is not in {self.player}'s hand")
        return do.barred(self._play(do))

    def carry_out(self) -> None:
        do = self.do
        do.begin_play(self._play(do), wait=True)

    def _play(self, do: Do) -> Played:
        return Played(do, self.card, self.host, self.replacing, renewed=self.card.zone == "discard")


@dataclass
class Activate(Move):
    """The action of activating a character or support."""

    card: Card

    @classmethod
    def legal(cls, do: Do) -> Iterator[Move]:
        """Core only."""
        you = do.you
        ready = [
            card
            for card in do.cards
            if card.controller is you and not card.exhausted and card.type in _ACTIVATED
        ]
        for card in do.activatable(ready) if ready else ():
            yield cls(you, card)

    def obstacle(self) -> Refusal | None:
        card, event = self.card, Activated(self.do, self.card)
        if not (card.in_play and card.controller is self.player and card.type in _ACTIVATED):
            reason = f"{card} is not a character or support that {self.player} has in play"
            return Refusal("activate.exhaust-and-roll", reason)
        if card.exhausted:
            return Refusal("activate.not-exhausted", f"{card} is exhausted")
        if not event.possible():
            return Refusal("activate.diceless-support", f"{card} has no die")
        return card.game.effects.objection(event, "activating {}", card)

    def carry_out(self) -> None:
        self.do.activate(self.card)


@dataclass
class Part:
    """One die of a resolve action."""

    die: Die
    modifiers: list[Die] | None = None
    """None leaves them to be asked for."""
    symbol: Symbol | None = None
    """What it is resolved as, if not what it shows."""


@dataclass
class ResolveDice(Move):
    """The action of resolving dice that show one symbol."""

    parts: list[Part]
    asks_for_more: bool = False
    """Whether the player is offered further dice once those listed are done."""

    @classmethod
    def legal(cls, do: Do) -> Iterator[Move]:
        """Core only."""
        for die in _within_reach(do.you):
            for way in do.ways(die):
                yield cls(do.you, [Part(die, None, way.symbol)], asks_for_more=True)

    def obstacle(self) -> Refusal | None:
        if not self.parts:
            return Refusal("resolve-dice.at-least-one", "at least one die must be resolved")
        way = self._way(self.parts[0], [])
        return way if isinstance(way, Refusal) else None

    def carry_out(self) -> None:
        done: list[Resolved] = []
        for part in self._parts(done):
            if part.modifiers is None:
                part = Part(part.die, self._ask_for_modifiers(part, done), part.symbol)
            way = self._way(part, done)
            if isinstance(way, Refusal):
                raise way
            done.append(way)
            self.do.resolve_one_way([way])
            self.player.game.clock.empty_queue()

    def _parts(self, done: list[Resolved]) -> Iterator[Part]:
        yield from self.parts
        while self.asks_for_more:
            parts = [Part(die, None, done[0].symbol) for die in _within_reach(self.player)]
            legal = [part for part in parts if isinstance(self._way(part, done), Resolved)]
            chosen = self.do.choose_some(legal, 0, 1)
            if not chosen:
                return
            yield chosen[0]

    def _ask_for_modifiers(self, part: Part, done: list[Resolved]) -> list[Die]:
        def fit(dice: list[Die]) -> bool:
            return isinstance(self._way(Part(part.die, dice, part.symbol), done), Resolved)

        unusual = self.player.game.effects.under[stats.MODIFIES]
        likely = [die for die in _within_reach(self.player) if unusual or die.side.modifier]
        options = [die for die in likely if fit([die])]
        return self.do.choose_some(options, valid=fit) if options else []

    def _way(self, part: Part, done: list[Resolved]) -> Resolved | Refusal:
        used = [die for way in done for die in way.dice]
        for die in (part.die, *(part.modifiers or ())):
            if die in used:
                return Refusal(
                    "resolve-dice.once-per-action", f"{die} has been resolved in this action"
                )
            if die not in _within_reach(self.player):
                rule = "resolve-dice.own-pool-only" if die.pool else "dice-on-cards.inactive"
                return Refusal(rule, f"{die} is not in {self.player}'s pool")
            used.append(die)
        do, symbol = self.do, part.symbol or part.die.symbol
        ways = [w for w in do.attempts(part.die, None, part.modifiers or ()) if w.symbol == symbol]
        if not ways:
            return Refusal("symbol.decides-effect", f"{part.die} cannot be resolved as {symbol}")
        if done and symbol != done[0].symbol:
            return Refusal(
                "resolve-dice.same-symbol", f"this action resolves {done[0].symbol} dice"
            )
        return do.obstacle(ways[0]) or ways[0]


def _within_reach(player: Player) -> Dice:
    return player.game.stat(stats.WITHIN_REACH, player, player.pool)


@dataclass
class Reroll(Move):
    """The action of discarding `card` to reroll dice."""

    card: Card
    dice: list[Die] | None = None
    """None leaves them to be asked for."""

    @classmethod
    def legal(cls, do: Do) -> Iterator[Move]:
        """Core only."""
        you = do.you
        if you.hand and not cls(you, you.hand[0]).obstacle():
            for card in you.hand:
                yield cls(you, card)

    def obstacle(self) -> Refusal | None:
        if self.card not in self.player.hand:
            return Refusal(
                "reroll.discard-to-reroll", f"{self.card} is not in {self.player}'s hand"
            )
        for die in self.dice or ():
            if die.pool is not self.player:
                return Refusal("reroll.discard-to-reroll", f"{die} is not in {self.player}'s pool")
            if refusal := self._protection(die):
                return refusal
        if self._least and not (self._options if self.dice is None else self.dice):
            return Refusal("reroll.no-dice", "at least one die must be rerolled")
        return None

    def carry_out(self) -> None:
        do = self.do
        dice = do.choose_dice(self._options, self._least) if self.dice is None else self.dice
        do.discard(self.card, reason="reroll")
        do.reroll(Dice().plus(dice))

    def _protection(self, die: Die) -> Refusal | None:
        event = Rolled(self.do, die, self.player, reroll=True)
        return self.player.game.effects.objection(event, "rerolling {}", die)

    @property
    def _options(self) -> Dice:
        pool = self.player.pool
        if not self.player.game.effects.under["cannot", Rolled]:
            return Dice(pool)
        return pool.where(lambda die: not self._protection(die))

    @property
    def _least(self) -> int:
        return int(self.player.game.says("reroll-no-dice", "forbidden"))


@dataclass
class UseAction(Move):
    """The action of using an action or power action on a card."""

    card: Card
    action: Action | None
    """None if the card has no such action."""

    @classmethod
    def legal(cls, do: Do) -> Iterator[Move]:
        """Core only."""
        for action, listener in do.game.effects.of_kind(Action):
            card = listener.this
            within_reach = action.usable_by or card.controller is do.you
            if within_reach and not (move := cls(do.you, card, action)).obstacle():
                yield move

    def obstacle(self) -> Refusal | None:
        card, action = self.card, self.action
        if action is None:
            return Refusal("card-action.follow-text", f"{card} has no such action")
        if card.zone not in action.zones:
            return Refusal(
                "out-of-play.abilities-inactive", f"{card} is not where its action works"
            )
        if action.usable_by:
            allowed = action.usable_by(Do.of_card(card), self.player)
        else:
            allowed = card.controller is self.player
        if not allowed:
            return Refusal("card-action.follow-text", f"{self.player} may not use {card}'s action")
        # Borrowed abilities can put the same power action on a card more than once.
        copies = card.game.effects.current_text(card).abilities.count(action)
        if action.power and card.used_actions.count(action) >= copies:
            return Refusal("power-action.once-per-round", f"{card}'s power action has been used")
        return None

    def carry_out(self) -> None:
        assert self.action
        self.do.use_action(self.card, self.action)


@dataclass
class Claim(Move):
    """The action of claiming the battlefield."""

    @classmethod
    def legal(cls, do: Do) -> Iterator[Move]:
        """Core only."""
        if not (move := cls(do.you)).obstacle():
            yield move

    def obstacle(self) -> Refusal | None:
        game = self.player.game
        if game.format == "alliances" and game.claims >= 3:
            return Refusal("alliances.three-claims", "three players have claimed this round")
        if game.format != "alliances" and game.claims:
            return Refusal("claim.once-per-round", "the battlefield has been claimed this round")
        if not self.do.can_spend(game.stat(stats.CLAIM_COST, self.player, 0)):
            return Refusal("golden-rule.card-wins", f"{self.player} cannot pay to claim")
        return None

    def carry_out(self) -> None:
        self.do.claim_battlefield()


@dataclass
class Pass(Move):
    is_action = False

    def obstacle(self) -> Refusal | None:
        if self.player.game.extra_actions:
            return Refusal("extra-actions.use-or-lose", "an extra action is taken or declined")
        return None

    def carry_out(self) -> None:
        self.player.game.note("passing.may-act-later", "{} passes", self.player)


@dataclass
class DeclineExtraAction(Move):
    is_action = False

    def obstacle(self) -> Refusal | None:
        if not self.player.game.extra_actions:
            return Refusal("extra-actions.use-or-lose", f"{self.player} has no extra action")
        return None

    def carry_out(self) -> None:
        game = self.player.game
        game.note("extra-actions.declining-not-pass", "{} declines an extra action", self.player)
        if game.says("declined-extra-action", "pass") and self.player is game.turn:
            game.turn_had_result = False


ACTIONS = (PlayCard, Activate, ResolveDice, Reroll, UseAction, Claim)
