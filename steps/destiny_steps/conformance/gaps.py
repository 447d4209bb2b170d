"""The parts of its mechanics that an engine can say it lacks, and which of them a request touches.

Where a request and its events leave doubt, a gap counts as touched, since that blames no engine.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from destiny_engine.facts import CardType, SideFields
from destiny_engine.protocol.messages import Answer, Atom, GameRequest, LoggedEvent, ResolvedDie
from destiny_steps.language.checks import Value


class _Game:
    """A request with the reference engine's events, of which only kinds and symbols are read."""

    def __init__(self, request: GameRequest, events: list[LoggedEvent]) -> None:
        self.facts, self.position = request["cards"], request["position"]
        self.moves, self.events = request["moves"], events

    @cached_property
    def kinds(self) -> list[str]:
        return [event["kind"] for event in self.events]

    @cached_property
    def answers(self) -> list[Answer]:
        return [answer for move in self.moves for answer in move["answers"]]

    @cached_property
    def parts(self) -> list[ResolvedDie]:
        return [part for move in self.moves if move["kind"] == "resolve" for part in move["dice"]]

    @cached_property
    def chosen(self) -> list[Atom]:
        holders: list[Mapping[str, Value]] = [*self.moves, *self.parts, *self.answers]
        return [atom for each in holders for choice in each.get("choices", ()) for atom in choice]

    @cached_property
    def played(self) -> list[CardType]:
        """The type of the card in each `play` move."""
        ids = [move["card"] for move in self.moves if move["kind"] == "play"]
        return [card["type"] for n in ids for card in self.position["cards"] if card["id"] == n]

    def makes(self, kind: str) -> bool:
        return any(move["kind"] == kind for move in self.moves)

    def has_in_play(self, kind: CardType) -> bool:
        """At any time. An event does not tell which card an ability brought in, so any may be."""
        by_moves = sum(each != "event" for each in self.played)
        is_open = self.kinds.count("EnteredPlay") > by_moves
        return kind in self.played or any(
            card["type"] == kind and (is_open or card["zone"] == "play")
            for card in self.position["cards"]
        )

    def sides_resolved(self) -> Iterator[SideFields]:
        """Each side that a die may be showing as a move or an ability resolves it."""
        named = {die for part in self.parts for die in (part["die"], *part["modifiers"])}
        is_open = self.kinds.count("Resolved") > len(self.parts)
        if named or is_open:
            yield from (atom["side"] for atom in self.chosen if "side" in atom)
        for die in self.position["dice"]:
            if is_open or die["id"] in named:
                rolls = (each for each in self.answers if each["kind"] == "roll")
                shown = [die["side"], *(roll["side"] for roll in rolls if roll["die"] == die["id"])]
                sides = self.facts[die["ref"]]["sides"]
                yield from (side for index, side in enumerate(sides) if index in shown)
                if "Rolled" in self.kinds:
                    yield from sides[-1:]


@dataclass(frozen=True)
class Gap:
    meaning: str
    is_touched: Callable[[_Game], bool]


def _without(kind: CardType) -> Gap:
    return Gap(f"No {kind} is in play or is played.", lambda game: game.has_in_play(kind))


def _replaces(game: _Game) -> bool:
    in_moves = any(move["kind"] == "play" and move["replacing"] for move in game.moves)
    return in_moves or any("replacing" in atom for atom in game.chosen)


def _uses_power_action(game: _Game) -> bool:
    in_moves = any(move["kind"] == "action" and move["power"] for move in game.moves)
    return in_moves or "PowerActionUsed" in game.kinds


def _modifies(game: _Game) -> bool:
    in_moves = any(part["modifiers"] for part in game.parts)
    return in_moves or any(side["modifier"] for side in game.sides_resolved())


def _resolves_special(game: _Game) -> bool:
    is_told = any(event["symbol"] == "special" for event in game.events)
    return is_told or any(side["symbol"] == "special" for side in game.sides_resolved())


def _involves_others(game: _Game) -> bool:
    """Setting up is everybody's move."""
    deeds: list[Mapping[str, Value]] = [*game.moves, *game.answers]
    return any(each.get("player", 1) != 1 for each in deeds)


GAPS = {
    "no-events": Gap(
        "No event card is played.",
        lambda game: "event" in game.played or "EventResolved" in game.kinds,
    ),
    "no-upgrades": _without("upgrade"),
    "no-downgrades": _without("downgrade"),
    "no-supports": _without("support"),
    "no-plots": _without("plot"),
    "no-elite": Gap(
        "No character has two dice of its own.",
        lambda game: any(card["bought_dice"] > 1 for card in game.position["cards"]),
    ),
    "no-replacing": Gap("No upgrade is played in place of another.", _replaces),
    "no-reroll-action": Gap(
        "Nobody discards a card to reroll dice. Abilities may still reroll them.",
        lambda game: game.makes("reroll"),
    ),
    "no-card-actions": Gap(
        "No card's action or power action is used.",
        lambda game: (
            game.makes("action") or not {"ActionUsed", "PowerActionUsed"}.isdisjoint(game.kinds)
        ),
    ),
    "no-power-actions": Gap("No power action is used.", _uses_power_action),
    "no-specials": Gap("No special is resolved.", _resolves_special),
    "no-modifiers": Gap("No modifier side is resolved.", _modifies),
    "no-die-costs": Gap(
        "No side with a cost is resolved.",
        lambda game: any(side["cost"] or side["indirect_cost"] for side in game.sides_resolved()),
    ),
    "one-die-per-action": Gap(
        "A resolve action has one die, with any modifiers.",
        lambda game: any(m["kind"] == "resolve" and len(m["dice"]) > 1 for m in game.moves),
    ),
    "no-ordering": Gap(
        "Nobody chooses the order of simultaneous abilities.",
        lambda game: any(answer["kind"] == "order" for answer in game.answers),
    ),
    "no-upkeep": Gap(
        "The action phase never ends.",
        lambda game: game.position["phase"] == "upkeep" or "PhaseEnded" in game.kinds,
    ),
    "one-seat": Gap("Only Player 1 ever moves or decides.", _involves_others),
}


def gaps_of(
    request: GameRequest, events: list[LoggedEvent], among: Collection[str] = GAPS
) -> set[str]:
    """A refused move touches a gap as much as one that is made."""
    game = _Game(request, events)
    return {name for name in among if GAPS[name].is_touched(game)}
