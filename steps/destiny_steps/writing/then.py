"""What a reply says at one place, as a `Then` step."""

from collections.abc import Callable

from destiny_engine.facts import Facts
from destiny_engine.protocol.messages import CardState, DieState, PlayerState, State
from destiny_steps.language.checks import Path, Value
from destiny_steps.language.position import FILLER
from destiny_steps.verdicts.answer_lines import Names, as_list, atom_text
from destiny_steps.writing.given import TOKEN_NOUNS, counted
from destiny_steps.writing.introductions import PILE_WORDS, pile_of

PLACES = {
    "play": "in play",
    "set-aside": "set aside",
    "outside": "out of the game",
    "card": "on its card",
}
_MARKS = {"defeated": "defeated", "detected": "detected", "facedown": "face down"}
_TOP_CARDS = 3


class Then:
    """Each step is without its keyword, and is None where no sentence can say the thing."""

    def __init__(self, names: Names, table: State, facts: Callable[[str], Facts]) -> None:
        """`facts` gives those of a ref, in the scenario's edition."""
        self._names, self._table, self._facts = names, table, facts

    def step(self, path: Path) -> str | None:
        table, field = self._table, str(path[-1])
        match path[1:-1]:
            case ("cards", card_id):
                return self._card(next(c for c in table["cards"] if c["id"] == card_id), field)
            case ("dice", die_id):
                return self._die(next(d for d in table["dice"] if d["id"] == die_id), field)
            case ("players", int(number)):
                return self._player(table["players"][number - 1], field)
        return self._game(field)

    def whereabouts(self, card: CardState) -> str:
        """What follows "is"."""
        if card["host"]:
            how = "under" if card["zone"] == "under" else "attached to"
            return f"{how} {self._names[card['host']]}"
        if card["zone"] in PILE_WORDS:
            return f"in Player {card['owner']}'s {PILE_WORDS[card['zone']]}"
        return "defeated" if card["defeated"] else PLACES[card["zone"]]

    def place(self, die: DieState) -> str:
        """What follows the die's name."""
        if die["side"] is not None:
            return f"shows {self._facts(die['ref']).sides[die['side']]}"
        if die["holder"]:
            return f"is held on {self._names[die['holder']]}"
        return f"is {PLACES[die['place']]}"

    def result(self) -> str:
        winners = [f"Player {number}" for number in self._table["winners"]]
        return (
            f"{as_list(winners)} win{'s' * (len(winners) == 1)}" if winners else "the game goes on"
        )

    def _card(self, card: CardState, field: str) -> str | None:
        name = self._names[card["id"]]
        value: Value = card.get(field)
        if field in TOKEN_NOUNS:
            return f"{name} has {counted(value, TOKEN_NOUNS[field])}"
        if field in _MARKS:
            return f"{name} is {'not ' * (not value)}{_MARKS[field]}"
        if field == "zone" and card["ref"] == FILLER and value in PILE_WORDS:
            return self._pile_size(self._table["players"][card["owner"] - 1], value)
        noted = as_list([atom_text(each, self._names) for each in card["notes"]])
        steps = {
            "zone": f"{name} is {self.whereabouts(card)}",
            "host": f"{name} is {self.whereabouts(card)}",
            "exhausted": f"{name} is {'exhausted' if value else 'ready'}",
            "controller": f"Player {value} controls {name}",
            "owner": f"Player {value} owns {name}",
            "piloting": f"{name} is piloting {self._names.get(card['piloting'] or '', 'nothing')}",
            "ref": f"{name} is {'not ' * (not self._facts(card['ref']).is_back)}flipped",
            "notes": f"{noted} was chosen for {name}" if value else None,
        }
        return steps.get(field)

    def _die(self, die: DieState, field: str) -> str | None:
        name = self._names[die["id"]]
        if field == "pool" and die["pool"]:
            return f"{name} is in Player {die['pool']}'s pool"
        if field == "card":
            return f"{name} matches {self._names.get(die['card'] or '', 'no card')}"
        if field == "owner":
            return f"Player {die['owner']} owns {name}"
        return f"{name} {self.place(die)}" if field != "ref" else None

    def _player(self, player: PlayerState, field: str) -> str:
        name = f"Player {player['id']}"
        if field == "resources":
            return f"{name} has {counted(player['resources'], 'resource')}"
        if field == "eliminated":
            return f"{name} is {'not ' * (not player['eliminated'])}eliminated"
        if field == "deck" and player["deck"]:
            cards = [self._names[each or ""] for each in player["deck"]]
            if len(cards) <= _TOP_CARDS:
                return f"{name}'s deck is {as_list(cards)}"
            return f"{name}'s deck starts with {as_list(cards[:_TOP_CARDS])}"
        return self._pile_size(player, field)

    def _pile_size(self, player: Value, zone: Value) -> str:
        name, cards = f"Player {player['id']}", counted(len(pile_of(player, zone)), "card")
        return (
            f"{name} holds {cards}"
            if zone == "hand"
            else f"{name}'s {PILE_WORDS[zone]} has {cards}"
        )

    def _game(self, field: str) -> str | None:
        table, holder = self._table, self._table["battlefield_controller"]
        who = f"Player {holder}" if holder else "nobody"
        waiting = next(iter(table["extra_actions"]), table["turn"])
        extra = counted(table["extra_actions"].count(waiting), "extra action")
        steps = {
            "winners": self.result(),
            "round": f"it is round {table['round']}",
            "turn": f"it is Player {table['turn']}'s turn",
            "seats": f"the turn order is {as_list([f'Player {n}' for n in table['seats']])}",
            "battlefield": table["battlefield"]
            and f"the battlefield is {self._names[table['battlefield']]}",
            "battlefield_controller": f"{who} controls the battlefield",
            "extra_actions": f"Player {waiting} has {extra}",
        }
        return steps.get(field)


def trait_step(name: str, field: str, expected: Value, actual: Value) -> str | None:
    """For a field of a `traits` reply. Of a list, it states one word that `actual` has wrong."""
    if field in ("traits", "keywords"):
        word = min(set(expected) ^ set(actual), default=None)
        verbs = ("is not", "is") if field == "traits" else ("does not have", "has")
        return (
            word
            and f"{name} {verbs[word in expected]} {word.title() if field == 'keywords' else word}"
        )
    if isinstance(expected, bool):
        return f"{name} is {'not ' * (not expected)}{field}"
    templates = {
        "health": "{} has {} health",
        "remaining_health": "{} has {} remaining health",
        "points": "{} is worth {} points",
        "cost": "{} costs {}",
        "value": "{} has a value of {}",
        "title": "{} is titled {}",
    }
    return (
        templates[field].format(name, expected)
        if field in templates and expected is not None
        else None
    )
