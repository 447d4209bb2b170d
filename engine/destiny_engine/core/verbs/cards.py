"""Moving cards about, showing them, and changing their state, type and control."""

from collections.abc import Iterable

from destiny_engine.core import placing, stats
from destiny_engine.core.context import Context
from destiny_engine.core.events import (
    Activated,
    CardEvent,
    ControlTaken,
    Detected,
    Discarded,
    Drawn,
    EnteredPlay,
    Exhausted,
    Flipped,
    Moved,
    Noted,
    Readied,
    Relocated,
    Revealed,
    Seen,
    Shuffled,
    StandInDefeated,
    TypeChanged,
    Undetected,
)
from destiny_engine.core.events.cards import Reason
from destiny_engine.core.selections import Cards, Dice
from destiny_engine.core.state import Card, Player
from destiny_engine.core.verbs.dice import DiceVerbs
from destiny_engine.core.verbs.done import Done, Some, done_to, is_all_there, listed
from destiny_engine.core.witness import witness
from destiny_engine.facts import CardType, Trait


class CardVerbs(DiceVerbs):
    """Moving cards about, showing them, and changing their state, type and control."""

    def exhaust(self, cards: Some[Card]) -> Done[Card]:
        """Exhaust cards. It fails for one that is exhausted or out of play."""
        return self._each(cards, [Exhausted(self, card) for card in listed(cards)])

    def may_exhaust(self, able: object = True) -> bool:
        """ "You may exhaust this card to ..."."""
        able = able and self.this.in_play and self.this.ready
        return self.may(able, rule="exhausted.not-twice") and bool(self.exhaust(self.this))

    def ready(self, cards: Some[Card]) -> Done[Card]:
        """Ready cards. It fails for one that is ready or out of play."""
        return self._each(cards, [Readied(self, card) for card in listed(cards)])

    def activate(self, cards: Some[Card]) -> Done[Card]:
        """Exhaust ready characters or supports, and roll their dice and their upgrades' dice."""
        return self._each(cards, [Activated(self, card) for card in listed(cards)])

    def activate_for_dice(self, cards: Some[Card]) -> Dice:
        """Activate cards, and return the dice that they rolled."""
        events = self.game.happen([Activated(self, card) for card in listed(cards)])
        return Dice([die for event in events for die in event.rolled])

    def activatable(self, cards: Iterable[Card]) -> Cards:
        """Those of the cards that could be activated, counting prohibitions."""
        return Cards(cards).where(lambda card: self._allowed(Activated(self, card)))

    def draw(self, count: int = 1, player: Player | None = None) -> Done[Card]:
        """A player, by default you, draws this many cards, or as many as the deck holds."""
        top = (player or self.you).deck.first(max(0, count))
        if top.falls_short:
            witness.get().because(self, "draw.short-deck", "The deck has {:card} to draw", len(top))
        return self._each(top, [Drawn(self, card, "hand") for card in top])

    def discard(self, cards: Some[Card], *, reason: Reason | None = None) -> Done[Card]:
        """Discard cards from wherever they are. `reason` is for the rules' own discards."""
        events = [Discarded(self, card, "discard", reason=reason) for card in listed(cards)]
        return self._leave(cards, [e for e in events if e.origin != "discard"])

    def discardable(self, cards: Iterable[Card]) -> Cards:
        """Those of the cards that no ability forbids you to discard."""
        if not self.game.effects.under["cannot", Discarded]:
            return Cards(cards)
        return Cards(cards).where(lambda card: self._allowed(Discarded(self, card, "discard")))

    def discard_top(self, count: int, player: Player | None = None) -> Done[Card]:
        """Discard from the top of a player's deck, by default yours."""
        return self.discard((player or self.you).deck.first(count))

    def discard_at_random(self, count: int, player: Player) -> Done[Card]:
        """Discard random cards from a player's hand."""
        return self.discard(self.at_random(player.hand, count), reason="random")

    def set_aside(self, cards: Some[Card], *, facedown: bool = False) -> Done[Card]:
        """Set cards aside from wherever they are. Only their owner can see those `facedown`."""
        events = [Relocated(self, card, "set-aside", facedown=facedown) for card in listed(cards)]
        return self._leave(cards, [e for e in events if e.origin != "set-aside"])

    def return_to_hand(self, cards: Some[Card]) -> Done[Card]:
        """Put cards in their owners' hands, from wherever they are. This is not drawing."""
        return self._leave(cards, [Relocated(self, card, "hand") for card in listed(cards)])

    def put_on_top(self, cards: Some[Card]) -> Done[Card]:
        """Put cards on top of their owners' decks. The first ends up topmost."""
        events = [Relocated(self, card, "deck", on_top=True) for card in reversed(listed(cards))]
        return self._leave(cards, events)

    def put_on_bottom(self, cards: Some[Card]) -> Done[Card]:
        """Put cards under their owners' decks. The last ends up at the very bottom."""
        return self._leave(cards, [Relocated(self, card, "deck") for card in listed(cards)])

    def stack(self, cards: Some[Card], under: Card) -> Done[Card]:
        """Put cards facedown under another, where they are out of play."""
        events = [Relocated(self, card, "under", host=under) for card in listed(cards)]
        return self._leave(cards, events)

    def shuffle(self, player: Player | None = None) -> None:
        """Shuffle a player's deck, by default yours."""
        self.game.happen([Shuffled(self, player or self.you)])

    def shuffle_in(self, cards: Some[Card], player: Player | None = None) -> Done[Card]:
        """Put cards in their owners' decks, then shuffle that of `player`, by default yours."""
        added = self.put_on_bottom(cards)
        self.shuffle(player)
        return added

    def reveal(self, cards: Some[Card]) -> Done[Card]:
        """Show cards to every player. They stay where they are."""
        viewers = self.game.players
        return self._each(cards, [Revealed(self, card, viewers) for card in listed(cards)])

    def detect(self, cards: Some[Card]) -> Done[Card]:
        """Reveal cards in a hand and leave them faceup there."""
        viewers = self.game.players
        return self._each(cards, [Detected(self, card, viewers) for card in listed(cards)])

    def undetect(self, cards: Some[Card]) -> Done[Card]:
        """Turn detected cards facedown again."""
        return self._each(cards, [Undetected(self, card) for card in listed(cards)])

    def note(self, *notes: Card | str | int) -> None:
        """Have this card remember these, and nothing else, for as long as it stays in play."""
        self.game.happen([Noted(self, self.this, notes)])

    def look_at(self, cards: Some[Card]) -> Cards:
        """Look at hidden cards, and return those that are still where they were.

        For a "then", test `falls_short` on the result.
        """
        zones = {card: card.zone for card in listed(cards)}
        # With two players, a look at the other's hand leaves nobody in the dark.
        duel = len(self.game.players) == 2
        public = [c for c in zones if duel and c.zone == "hand" and c.owner is not self.you]
        self.reveal(public)
        self.game.happen([Seen(self, card, [self.you]) for card in zones if card not in public])
        seen = Cards([card for card, zone in zones.items() if card.zone == zone])
        seen.falls_short = not is_all_there(cards)
        return seen

    def search(self, *traits: Trait) -> Card | None:
        """Look through your deck and choose a card to find, or fail to. This does not shuffle."""
        return next(iter(self.choose_cards(self.look_at(self.deck).that(*traits), 0, 1)), None)

    def put_into_play(
        self,
        cards: Some[Card],
        host: Card | None = None,
        *,
        controller: Player | None = None,
        exhausted: bool = False,
    ) -> Done[Card]:
        """Bring cards into play without playing them."""
        events = []
        for card in listed(cards):
            on_host = host.controller if host and card.type != "downgrade" else None
            player = on_host or controller or self.you
            events.append(
                EnteredPlay(self, card, "play", host=host, controller=player, exhausted=exhausted)
            )
        return self._each(cards, [event for event in events if event.origin != "play"])

    def add_to_team(self, card: Card, *, elite: bool) -> Done[Card]:
        """Bring a character into play as elite or non-elite, with those dice and those points."""
        entry = EnteredPlay(self, card, "play", controller=self.you, exhausted=False)
        entry.bought_dice = 2 if elite else 1
        return self._each(card, [] if card.in_play else [entry])

    def counts_as(self, host: Card, upgrade: Card) -> frozenset[Trait]:
        """The traits of the character that a card is, or stands in for, towards one upgrade."""
        if host.type == "character":
            return host.traits
        return self.game.stat(stats.STANDS_IN, (upgrade, host), frozenset())

    def hosts_for(self, upgrade: Card, player: Player | None = None) -> Cards:
        """The characters on a player's side, and the player's cards that stand in for one."""
        return self.cards.where(lambda card: self.is_host_for(upgrade, card, player or self.you))

    def is_host_for(self, upgrade: Card, card: Card, player: Player) -> bool:
        """Whether a card is among `hosts_for` this upgrade and player."""
        if card.type == "character":
            return not player.opposes(card.controller)
        return card.controller is player and bool(self.counts_as(card, upgrade))

    def move(self, card: Card | None, host: Card | None) -> Done[Card]:
        """Move an upgrade or downgrade to another host. An upgrade passes to that host's player."""
        if card is None or host is None:
            return Done(False)
        self._pick_twin_die(card, [card])
        return self._each(card, [Moved(self, card, host)])

    def become(self, card: Card | None, type: CardType, host: Card | None = None) -> Done[Card]:
        """Change the type of a card in play, and attach it to `host` if given."""
        changed = self._each(card, [TypeChanged(self, each, type) for each in listed(card)])
        return self.move(card, host) if changed and host else changed

    def flip(self, card: Card, dice: int | None = None) -> Done[Card]:
        """Turn a card over. It gets as many dice as were bought for it, unless told otherwise."""
        return self._each(card, [Flipped(self, card, dice or card.bought_dice)])

    def take_control(self, card: Card | None) -> Done[Card]:
        """Take a card in play. An upgrade needs a new host, of the same type as its old one."""
        if card and card.type == "upgrade" and card.host and card.controller is not self.you:
            hosts = self.my_cards.that(card.host.type)
            return self.move(card, self.choose(hosts, rule="controller.taken-upgrade-moves"))
        return self._each(card, [ControlTaken(self, each, self.you) for each in listed(card)])

    def strip(self, card: Card, cause: Context, reason: Reason | None = None) -> None:
        """Core only. Discard what is on and under a card that is about to leave its zone."""
        if card.type != "character" and any(self.counts_as(card, u) for u in card.upgrades):
            self.game.happen([StandInDefeated(cause, card)])
        self.discard(card.attachments, reason=reason)
        for stranded in card.attachments[:]:
            if "redeploy" in stranded.keywords and self.says("redeploy-timing", "after"):
                placing.attach(stranded, None)
            else:
                self.set_aside(stranded)
        self.discard(card.stacked)

    def _allowed(self, event: CardEvent) -> bool:
        return event.possible() and not self.game.effects.forbid(event)

    def _each(self, asked: Some[Card], events: Iterable[CardEvent]) -> Done[Card]:
        # Counted first, because `asked` may be the very hand or pile that the cards leave.
        wanted, events = len(listed(asked)), list(events)
        reached = [event.card for event in self.game.happen(events)]
        return done_to(asked, wanted, reached, events)

    def _leave(self, asked: Some[Card], events: Iterable[Relocated]) -> Done[Card]:
        leaving = listed(asked)
        for card in leaving:
            self._pick_twin_die(card, leaving)
        return self._each(asked, events)

    def _pick_twin_die(self, card: Card, leaving: list[Card]) -> None:
        """Identical upgrades on one host share their dice, so a player says which die goes."""
        if not (card.host and len(card.dice) == 1 and card.dice[0].pool and self.source_ids):
            return
        twins = card.host.upgrades.other_than(*leaving).printed_as(card.facts.original)
        if others := twins.where(lambda twin: _state(twin) == _state(card)).dice.in_pool:
            player = self.you if self.says("twin-upgrade-die", "resolver") else card.controller
            rule = "dice-leaving-play.twins-choice"
            chosen = self.acting(player).choose_dice([*card.dice, *others], 1, 1, rule=rule)
            placing.swap_cards(card.dice[0], chosen[0])


def _state(card: Card) -> tuple[object, ...]:
    return card.exhausted, card.damage, card.resources, card.used_actions, len(card.dice)
