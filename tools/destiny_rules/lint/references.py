"""Links that lead nowhere."""

import re
from collections.abc import Iterator

from destiny_engine import catalogue
from destiny_engine.facts import title_key
from destiny_rules.lint.ids import Ids
from destiny_rules.rulebook.links import LINK, Link, link_from
from destiny_steps.faults import AwaitedCard, Fault, nearest, suggestion
from destiny_steps.files.blocks import Block
from destiny_steps.language.titles import by_title, no_such_card, no_such_number, offered

_CARD_NUMBER = re.compile(r"[a-z]{2,4}\d? ?\d+[a-z]?")
_OPENING = re.compile(rf"{LINK.pattern}|\[\[")


def link_faults(block: Block, ids: Ids, *, may_await: bool) -> Iterator[Fault]:
    for found in _OPENING.finditer(block.description):
        problem: str | None = "This link is not closed. Write [[target]] or [[target|words]]."
        if found[1]:
            link = link_from(found)
            problem = _card(link, may_await) if link.to_card else _entry(link, found[1], ids)
        if problem:
            yield block.fault(problem, block.line_at(found.start()))


def _card(link: Link, may_await: bool) -> str | None:
    if catalogue.find(link.target):
        return None
    return no_such_card(link.target) or (None if may_await else str(AwaitedCard(link.target)))


def _entry(link: Link, written: str, ids: Ids) -> str | None:
    if ids.has(link.target):
        return None
    if _CARD_NUMBER.fullmatch(link.target):
        hint = f" {no_such_number(link.target)}"
    elif "." not in link.target and (key := nearest(title_key(written), by_title(), 0.75)):
        links = " or ".join(f"[[{card.ref}]]" for card in offered(by_title()[key]))
        hint = f" A card is linked by its number: {by_title()[key][0].title} is {links}."
    else:
        hint = suggestion(link.target, ids.known)
    return f"The link [[{written.strip()}]] leads nowhere.{hint}"
