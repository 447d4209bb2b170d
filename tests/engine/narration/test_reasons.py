"""Scenarios of the book, told with their reasons."""

import re
from functools import cache
from pathlib import Path

import pytest

from destiny_engine import narration
from destiny_engine.core import events
from destiny_engine.narration.phrases import word
from destiny_engine.protocol.server import handle
from destiny_rules.rulebook.entries import read_book
from destiny_steps.cases.scripts import Case
from destiny_steps.story import tell

ENGINE = Path(narration.__file__).parents[1]


@cache
def entries():
    return read_book([ENGINE.parents[1] / "features"]).by_id


def script_of(name):
    entry = entries()[name.partition("/")[0]]
    return next(each for each in entry.scripts if each.id.startswith(name))


def frames_of(name):
    script = script_of(name)
    return tell(script, script.editions[-1], reasons=True)["frames"]


def test_a_defeat_is_pending_from_its_start_to_its_end():
    frames = frames_of("faq.obi-wan-healed-while-defeated")
    pending = [f["text"] for f in frames if any(u["interrupted"] for u in f["under_way"])]
    assert pending[0] == "Obi-Wan Kenobi has 11 damage and 11 health, so the defeat begins"
    assert "Obi-Wan Kenobi heals 1 damage" in pending
    assert pending[-1].endswith("the defeat has begun, and only a replacement stops it")
    healing = next(each for each in frames if each["kind"] == "Healed")
    assert [each["text"] for each in healing["under_way"]] == [
        "The Death Trooper die",
        "The defeat of Obi-Wan Kenobi",
        "Obi-Wan Kenobi's ability",
        "Rejuvenate",
    ]


# A scenario, part of a line of its story, and the rule that the line cites.
TOLD = [
    (
        "faq.obi-wan-healed-while-defeated",
        "Player 2 chooses Obi-Wan Kenobi for Rejuvenate, from Death Trooper,",
        None,
    ),
    ("simultaneous.example-tusken-and-jango", "sets the order: ", "simultaneous.between-players"),
    ("damage.distribute-assign", "assigns the damage: ", "damage.distribute-assign"),
    ("choose-target.none-valid", "has no valid choice", "choose-target.none-valid"),
    (
        "spotting.failure-does-nothing",
        "cannot spot a Blue character",
        "spotting.failure-does-nothing",
    ),
    (
        "negative-effects.cannot-wins",
        "TIE Pilot's ability (Player 2) forbids the removal",
        "negative-effects.cannot-wins",
    ),
    (
        "replacement.example-grievous",
        "has replaced the defeat",
        "replacement.original-never-happens",
    ),
    (
        "replacement.example-grievous",
        "Grievous' ability does not trigger",
        "replacement.original-never-happens",
    ),
    ("replacement.only-one-applies", "does not resolve", "replacement.only-one-applies"),
    (
        "then.example-scavenge",
        "no further, as its text asks for more than the discard of",
        "then.needs-full-resolution",
    ),
    ("edge.spend-to-needs-resources", "cannot", "edge.spend-to-needs-resources"),
    ("shields.limit-three/a-fourth-shield-never", "at its limit of 3", "shields.limit-three"),
    ("shields.limit-three/a-fourth-shield-comes", "loses 1 shield, as its", "shields.limit-three"),
    (
        "ruling.general-grievous-aw3.before-redeploy/if-grievous-passes",
        "declines General Grievous' ability",
        "abilities.may-is-optional",
    ),
    (
        "ruling.thrawn-soh23.play-restrictions-apply/without",
        "restriction on Occupation",
        "play-restrictions.only",
    ),
    ("resilience.one-die-per-action", "Resilience saves", "resilience.one-die-per-action"),
    ("queue.example-reap-the-reward/at-6", "changes the value by +1", None),
    ("queue.example-reap-the-reward/at-5", "does nothing: its condition is not met", None),
    ("events.playable-without-effect", "Dodge does nothing: it has nothing to act on", None),
    ("faq.dooku-versus-ackbar", "Dodge for Count Dooku's ability, but could have declined", None),
    ("faq.obi-wan-healed-while-defeated", "Kenobi's ability, but could have declined", None),
    (
        "faq.obi-wan-chaining-noble-sacrifice",
        "Kenobi for the first Noble Sacrifice, the only",
        None,
    ),
    ("faq.obi-wan-chaining-noble-sacrifice", "cannot carry out the defeat of Obi-Wan", None),
    (
        "faq.crime-lord-via-ace-in-the-hole",
        "Rebel Trooper chosen, sets up a delayed effect, due just before the round ends",
        "delayed-effects.happen-later",
    ),
    ("card.wookiee-rage-cm103", "a lasting effect, until this phase ends", "effects.duration"),
    ("faq.blackmail-with-fast-hands", "the Blackmail die is in no pool now. In short,", None),
    ("card.megablaster-troopers-conv31", "pool and is set aside", "dice-leaving-play.set-aside"),
]


@pytest.mark.parametrize(("name", "words", "rule"), TOLD)
def test_the_reason_is_told_with_its_rule(name, words, rule):
    assert rule in [frame["rule"] for frame in frames_of(name) if words in frame["text"]]


@pytest.mark.parametrize(
    "rule",
    [
        "upkeep.discard-then-draw",
        "reroll.discard-to-reroll",
        "events.resolve-then-discard",
        "defeated.upgrades-discarded",
        "upgrades.limit-three",
        "upgrades.replace-for-discount",
        "uniqueness.discard-duplicate",
        "discard-symbol.random-cards",
    ],
)
def test_a_discard_cites_its_cause(rule):
    assert rule in [frame["rule"] for frame in frames_of(rule) if frame["kind"] == "Discarded"]


def test_a_twin_that_is_over_the_limit_cites_the_limit(play):
    case = play("""
        Given Player 1 has Hired Gun (AW 47)
        And 2 copies of Comlink (AW 61) and Datapad (AW 62) are attached to Hired Gun
        And the first Comlink die shows blank
        And the second Comlink die shows 1 shield
        And Player 1 holds Survival Gear (AW 34)
        And Player 1 has 2 resources
        When Player 1 plays Survival Gear on Hired Gun
        And Player 1 chooses the first Comlink, then the first Comlink die for the limit
        Then the first Comlink is in Player 1's discard pile""").case
    told = [(f["kind"], f["rule"]) for f in tell(case.script, case.edition, reasons=True)["frames"]]
    assert ("Choice", "dice-leaving-play.twins-choice") in told
    assert [rule for kind, rule in told if kind == "Discarded"] == ["upgrades.limit-three"]


def test_a_discard_by_a_cards_text_cites_nothing():
    frames = frames_of("then.example-scavenge")
    assert [frame["rule"] for frame in frames if "from Player 1's deck" in frame["text"]] == [
        None
    ] * 2


@pytest.mark.parametrize("name", dict.fromkeys(name for name, _, _ in TOLD))
def test_telling_changes_no_reply(name):
    script = script_of(name)
    for probe in script.probes:
        request = Case(script, script.editions[-1]).request(probe)
        told = handle(request | {"trace": "events", "reasons": True})
        assert without_wording(told) == without_wording(handle(request))


def without_wording(reply):
    return {k: v for k, v in reply.items() if k not in ("events", "summaries", "reason")}


def test_only_with_reasons_does_a_refusal_name_the_choice_and_the_ability():
    script = script_of("faq.dooku-versus-ackbar")
    (told,), (plain,) = (tell(script, "arh-1.07", reasons=r)["refusals"] for r in (True, False))
    assert told["text"] == (
        "Player 2 cannot choose Count Dooku for Admiral Ackbar's ability. "
        "The options are First Order Stormtrooper and Tusken Raider"
    )
    assert plain["text"] == "the choice is among: First Order Stormtrooper, Tusken Raider"


def test_ambush_gives_its_action_after_the_card_has_resolved():
    kinds = [frame["kind"] for frame in frames_of("card.vibroknife-sor57")]
    assert kinds[-2:] == ["EnteredPlay", "ActionGained"]


def test_extra_actions_are_told_in_the_order_in_which_they_are_taken():
    frames = frames_of("extra-actions.creation-order")
    gains = [frame["text"] for frame in frames if frame["kind"] == "ActionGained"]
    assert gains == ["Player 1 gains an extra action", "Player 2 gains an extra action"]


@pytest.mark.parametrize(("edition", "has_erratum"), [("ffg-1.7", False), ("arh-1.07", True)])
def test_a_summary_is_that_of_the_edition(edition, has_erratum):
    story = tell(script_of("errata.strategic-planning"), edition, reasons=True)
    assert ("no mod" in story["summaries"]["AW 111"]) == has_erratum


def test_every_rule_that_can_be_cited_is_an_entry():
    files = [*ENGINE.glob("narration/*.py"), *ENGINE.glob("core/verbs/*.py")]
    text = "".join(path.read_text("utf-8") for path in files)
    cited = set(re.findall(r'"([a-z-]+\.[a-z-]+)"', text))
    assert "upkeep.ready" in cited
    assert cited - entries().keys() == set()


def test_every_kind_of_event_that_cards_can_hear_has_a_phrase():
    bare = {kind.__name__ for kind in events.Event.family() if word(kind) == "effect"}
    bases = {"Event", "Boundary", "PlayerEvent", "_CardChange", "_Damage", "_ResourceChange"}
    assert bare - bases == {"Note", "EffectLeft"}
