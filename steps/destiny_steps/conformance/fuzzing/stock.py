"""The cards that positions are dealt from, and what an engine is told of each."""

from collections import defaultdict
from random import Random

from destiny_engine import catalogue
from destiny_engine.editions import editions, newest
from destiny_engine.facts import CardType, Facts
from destiny_engine.protocol import DEFAULT_ANSWERS, VERSION
from destiny_engine.protocol.card_facts import as_message
from destiny_engine.protocol.messages import CardFacts, Move, Position, StateRequest, TextChoice
from destiny_steps.conformance.declaration import Declaration
from destiny_steps.language.position import face_refs

_MADE_UP = "EX"
_PROP_SHARE = 0.4


class Stock:
    """Of one edition. A *prop* is a card that the engine does not play, dealt for its die."""

    def __init__(self, declared: Declaration, edition: str) -> None:
        self.declared, self.edition = declared, editions()[edition]
        self._sent: dict[str, CardFacts] = {}
        self._played: dict[CardType, list[Facts]] = defaultdict(list)
        self._props: dict[CardType, list[Facts]] = defaultdict(list)
        self.with_text: list[Facts] = []
        """The cards whose text the engine plays."""
        for code in (code for code in self.edition.sets if code != _MADE_UP):
            for card in catalogue.cards_in(code).values():
                if not card.reprint_of and (card.points or not card.is_back):
                    self._shelve(self.edition.facts(card))

    def draw(self, kind: CardType, random: Random, *, for_its_die: bool = False) -> Facts | None:
        played, props = self._played[kind], self._props[kind] if for_its_die else []
        # An engine with nearly every card needs few props.
        share = min(_PROP_SHARE, len(props) / (len(played) + len(props))) if played else 1
        shelf = props if random.random() < share else played
        return random.choice(shelf) if shelf else None

    def plays(self, ref: str) -> bool:
        return self._sent_facts(ref)["text"] != "optional"

    def facts(self, ref: str) -> Facts:
        return self.edition.facts(catalogue.facts(ref))

    def request(self, position: Position, moves: list[Move]) -> StateRequest:
        faces = [ref for card in position["cards"] for ref in face_refs(card)]
        refs = (*faces, *(die["ref"] for die in position["dice"]))
        return {
            "type": "state",
            "protocol": VERSION,
            "edition": self.edition.name,
            "switches": self.edition.switches,
            "defaults": DEFAULT_ANSWERS,
            "cards": {ref: self._sent_facts(ref) for ref in refs},
            "position": position,
            "moves": moves,
        }

    def _shelve(self, card: Facts) -> None:
        texts = {self._text(face) for face in (card, *catalogue.faces(card))}
        if "optional" not in texts:
            self._played[card.type].append(card)
            self.with_text += [card] * ("current" in texts)
        elif card.sides and all(side.symbol and side.value is not None for side in card.sides):
            self._props[card.type].append(card)

    def _sent_facts(self, ref: str) -> CardFacts:
        if ref not in self._sent:
            self._sent[ref] = as_message(self.facts(ref), self._text(catalogue.facts(ref)))
        return self._sent[ref]

    def _text(self, card: Facts) -> TextChoice:
        # An erratum can take a card's text away, and an older edition then still has it.
        if card.textless and card.original not in newest().errata:
            return "blank"
        return "current" if card.original in self.declared.cards else "optional"
