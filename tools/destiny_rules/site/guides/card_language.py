"""The page that tells every word of the card language."""

import re
from dataclasses import dataclass, field
from functools import cache

from markdown import markdown
from markupsafe import Markup, escape

from destiny_rules.site.card_code.source import find
from destiny_rules.site.card_code.usage import card_sources, simplest_users
from destiny_rules.site.card_code.words import HANDED, Word, words
from destiny_rules.site.pages import Page
from destiny_steps.language.titles import slug

EXAMPLES = {
    "trigger": "AW 35",
    "ongoing": "CONV 161",
    "assumption": "AW 124",
    "printed": "AW 111",
    "formerly": "AW 23",
}

# Each title, with the words that it holds: by id, or else by the module or class that defines them.
_LAST = "Types and constants"
_PARTS = {
    "Defining a card": ("dsl.definitions",),
    "Abilities": ("dsl.abilities",),
    "Rarer abilities": ("core.abilities",),
    "Whom it applies to": ("dsl.subjects",),
    "Conditions: when": ("dsl.when",),
    "Stats": ("core.stats",),
    "Assumptions": ("dsl.assumptions",),
    "Shared abilities": ("dsl.idioms", "dsl.standing"),
    "Shared effects": ("dsl.phrases", "dsl.turns"),
    "Shared effects on dice": ("dsl.dice",),
    "Do: what it sees": ("core.context.Context", "Do"),
    "Do: choices": ("core.verbs.choosing.Choosing",),
    "Do: tokens": ("core.verbs.tokens.TokenVerbs",),
    "Do: dice": ("core.verbs.dice.DiceVerbs",),
    "Do: cards": ("core.verbs.cards.CardVerbs",),
    "Do: resolving": (
        "core.verbs.resolving.ResolvingVerbs", "core.verbs.resolve_rules.ResolveRules", "Terms",
    ),
    "Do: playing": (
        "core.verbs.playing.PlayingVerbs", "core.verbs.play_rules.PlayRules", "PlayTerms",
    ),
    "Do: lasting effects and the game": ("core.do.Do",),
    **{name: (name,) for name in HANDED},
    "Events": ("core.events.base",),
    "Events of cards": ("core.events.cards",),
    "Events of plays": ("core.events.plays",),
    "Events of dice": ("core.events.dice",),
    "Events of tokens": ("core.events.tokens",),
    "Events of the game": ("core.events.flow",),
    "Moves": ("core.actions",),
    _LAST: ("Effect", "Stage", "Reason", "Afterwards"),
}  # fmt: skip
_SPREAD = ("Do", "when", "stats", *HANDED)
"""Words whose members fill whole parts, and are not set in under them."""

_CODE = re.compile(r"`([^`]+)`")
_TYPE = re.compile(r"\b[A-Z]\w+")


@dataclass
class Part:
    title: str
    words: list[Word] = field(default_factory=list)

    @property
    def id(self) -> str:
        return f"part-{slug(self.title)}"

    @property
    def introduction(self) -> str:
        """For a layer of verbs, the docstring of its class."""
        first = _PARTS[self.title][0]
        layer = find(first) if first.startswith("core.verbs.") else None
        return layer.docstring.value if layer and layer.docstring else ""


def card_language_page() -> Page:
    return Page("card-language.md", "Card language", "card-language", _values, _meta)


@cache
def _values() -> dict[str, object]:
    """Made once for a process, which goes on running the engine that it first imported."""
    return {
        "parts": _parts(),
        "spread": _SPREAD,
        "words": words(),
        "users": simplest_users(),
        "examples": {
            kind: (ref, _highlighted(card_sources()[ref].code)) for kind, ref in EXAMPLES.items()
        },
        "described": _described,
        "typed": _typed,
    }


def _meta() -> dict[str, object]:
    return {"contents": [["examples", "Examples"], *([part.id, part.title] for part in _parts())]}


def _parts() -> list[Part]:
    parts = {title: Part(title) for title in _PARTS}
    titles = {held: title for title, holdings in _PARTS.items() for held in holdings}
    for word in (word for word in words().values() if "." not in word.id):
        title = titles.get(word.id) or titles.get(word.home, _LAST)
        parts[title].words.append(word)
        for member in word.members if word.id in _SPREAD else ():
            parts[titles.get(member.home, title)].words.append(member)
    return list(parts.values())


def _highlighted(code: str) -> Markup:
    return Markup(markdown(f"```python\n{code}\n```", extensions=["pymdownx.superfences"]))


def _described(description: str) -> Markup:
    """A docstring as HTML. The id of a word links to it, unless parameters have that name too."""

    def code(found: re.Match[str]) -> str:
        is_word = found[1] in words() and found[1] not in ("card", "when")
        return f"<code>{_link(found[1]) if is_word else found[1]}</code>"

    return Markup(_CODE.sub(code, str(escape(" ".join(description.split())))))


def _typed(signature: str) -> Markup:
    """A signature as HTML, in which each type that is a word links to it."""
    text = str(escape(signature))
    return Markup(_TYPE.sub(lambda name: _link(name[0]) if name[0] in words() else name[0], text))


def _link(id: str) -> str:
    return f'<a href="#{id}">{id}</a>'
