"""Which missing mechanic or card would let an engine run the most scenarios."""

from collections import Counter

from destiny_engine import catalogue
from destiny_engine.protocol import Json
from destiny_rules.runs import Run


def unlocks(run: Run) -> list[Json]:
    """Each missing mechanic or card, with how many scenarios lack it alone, and at all."""
    alone: Counter[str] = Counter()
    blocks: Counter[str] = Counter()
    lacking = [(r.case.script, r.missing) for r, *_ in run.rows if r.missing]
    alone.update(need for _, need in {(s, needs[0]) for s, needs in lacking if len(needs) == 1})
    blocks.update(need for _, need in {(s, need) for s, needs in lacking for need in needs})
    needs = [need for need in blocks if not need.startswith("edition ")]
    return [
        {"need": _titled(need), "alone": alone[need], "blocks": blocks[need]}
        for need in sorted(needs, key=lambda need: (-alone[need], -blocks[need], need))
    ]


def _titled(need: str) -> str:
    kind, _, name = need.partition(" ")
    return f"card {catalogue.find(name) or name}" if kind == "card" else need
