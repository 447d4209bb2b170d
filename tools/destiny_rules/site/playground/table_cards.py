"""The cards that can be put on the playground's table, which is set up before the engine loads."""

from destiny_engine import cards, catalogue
from destiny_engine.facts import Facts
from destiny_rules.site.replays import data_script
from destiny_steps.language import position

TABLE_CARDS = "data/table-cards.js"


def table_cards_file() -> tuple[str, str]:
    data = {
        "cards": [_row(card) for card in catalogue.cards() if cards.is_played(card.ref)],
        "standIn": position.DEFAULT_CHARACTER,
        "filler": position.FILLER,
        "battlefield": position.DEFAULT_BATTLEFIELD,
        "deckSize": position.DEFAULT_DECK_SIZE,
    }
    return TABLE_CARDS, data_script(TABLE_CARDS, data)


def _row(card: Facts) -> list[object]:
    """In the order of `TableCardRow` in types/table.d.ts."""
    is_secondary = bool(card.reprint_of) or card.is_back or card.ref.startswith(catalogue.EXAMPLES)
    return [
        card.ref,
        card.title,
        card.subtitle,
        card.type,
        card.color,
        [*map(str, card.sides)],
        card.health,
        max(len(card.points), 1) if card.type == "character" else 1,
        is_secondary,
    ]
