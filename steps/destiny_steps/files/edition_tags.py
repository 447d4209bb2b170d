"""Which editions an entry or scenario holds in."""

from collections.abc import Iterable

from destiny_engine.editions import editions
from destiny_steps.files.blocks import Block

EDITION_TAGS = ("since", "until", "only", "except")


def rule_editions(*blocks: Block) -> list[str]:
    """The editions that the tags of all these blocks allow, oldest first."""
    limiting = [block for block in blocks if any(map(_is_edition_tag, block.tags))]
    return [name for name in editions() if all(_allows(block, name) for block in limiting)]


def scenario_editions(blocks: tuple[Block, ...], refs: Iterable[str]) -> list[str]:
    """Those that also have these cards, unless an `@only:` waives that."""
    waived = any(block.tagged("only") for block in blocks)
    sets = set() if waived else {ref.split()[0] for ref in refs}
    return [name for name in rule_editions(*blocks) if all(map(editions()[name].has_set, sets))]


def _is_edition_tag(tag: str) -> bool:
    return tag.startswith(EDITION_TAGS)


def _allows(block: Block, name: str) -> bool:
    order = {each: number for number, each in enumerate(editions())}
    since, until, only, excepted = (
        [order[each] for each in block.tagged(tag) if each in order] for tag in EDITION_TAGS
    )
    here = order[name]
    in_range = max(since, default=here) <= here <= min(until, default=here)
    return in_range and here not in excepted and (not only or here in only)
