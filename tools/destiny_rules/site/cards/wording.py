"""A card's facts in words, and how two versions of a card differ."""

from difflib import SequenceMatcher

from markupsafe import Markup

from destiny_engine.facts import Facts

_SPELT = {"twilek": "Twi'lek", "death star": "Death Star"}


def subtypes(card: Facts) -> list[str]:
    return [_SPELT.get(each, each.capitalize()) for each in card.subtypes]


def cost(card: Facts) -> str | None:
    return "X" if card.costs_x else None if card.cost is None else str(card.cost)


def differences(card: Facts, other: Facts) -> list[str]:
    """Each fact of `card` that is not so of `other`."""
    pairs = zip(_in_words(card), _in_words(other), strict=True)
    return [own for own, others in pairs if own != others]


def _in_words(card: Facts) -> list[str]:
    numbers = {"cost": cost(card), "health": card.health}
    return [
        f"subtitle {card.subtitle}" if card.subtitle else "no subtitle",
        card.affiliation,
        card.color.title(),
        "unique" if card.unique else "non-unique",
        f"subtypes {', '.join(sorted(subtypes(card)))}" if card.subtypes else "no subtype",
        *(f"no {name}" if n is None else f"{name} {n}" for name, n in numbers.items()),
        f"points {'/'.join(map(str, card.points))}",
        f"sides {', '.join(map(str, card.sides))}",
    ]


def word_diff(old: str, new: str) -> tuple[Markup, Markup]:
    """Both texts, with the words that went and the words that came marked."""
    before, after = old.split(), new.split()
    went, came = [], []
    for change, start, end, new_start, new_end in SequenceMatcher(
        None, before, after
    ).get_opcodes():
        same = change == "equal"
        if words := " ".join(before[start:end]):
            went.append(Markup("{}" if same else "<del>{}</del>").format(words))
        if words := " ".join(after[new_start:new_end]):
            came.append(Markup("{}" if same else "<ins>{}</ins>").format(words))
    return Markup(" ").join(went), Markup(" ").join(came)
