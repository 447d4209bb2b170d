"""The replays of a book's scenarios, each played when it is first wanted."""

from collections.abc import Iterator
from functools import partial

from destiny_rules.rulebook.entries import Book, Entry, Topic
from destiny_rules.rulebook.in_force import edition_limits
from destiny_rules.site import addresses
from destiny_rules.site.replays.packing import ShownCards
from destiny_rules.site.replays.playing import Replay, Version, compact, play
from destiny_steps.cases.scripts import Script
from destiny_steps.faults import Fault
from destiny_steps.parallel import ahead

# So that `serve` plays again only the scenarios that were edited, or whose rules changed editions.
_played: dict[str, tuple[object, Replay]] = {}


class Replays:
    """An entry of the book is cited only in the editions in which it holds."""

    def __init__(self, book: Book) -> None:
        self._book = book

    def of(self, entry: Entry, script: Script) -> Replay:
        if not (replay := self._already_played(entry, script)):
            replay = play(self._limit_of, script)
            _played[script.id] = _wording(entry, script), replay
        return replay

    def playing(self) -> Iterator[None]:
        """Starts on the whole book in other processes. Each step takes in one scenario."""
        every = ((entry, script) for entry in self._book.entries for script in entry.scripts)
        new = [
            (entry, script) for entry, script in every if not self._already_played(entry, script)
        ]
        task = partial(play, edition_limits(self._book.entries).get)
        played = zip(new, ahead(task, [script for _, script in new]), strict=True)
        return (
            _played.update({script.id: (_wording(entry, script), replay)})
            for (entry, script), replay in played
        )

    def faults(self, topic: Topic) -> Iterator[Fault]:
        for script, replay in self._of_topic(topic):
            if replay.failures and not script.proposed:
                scenario, message = script.scenario, f"The scenario fails. {replay.failures[0]}"
                yield Fault(scenario.path, scenario.line, message)

    def source(self, topic: Topic) -> str:
        """The script that hands a topic's pictures to the page; empty if there are none."""
        cards: ShownCards = {}
        stories = []
        for script, replay in self._of_topic(topic):
            shown = {name: each for v in replay.versions for name, each in v.cards.items()}
            for name in filter(shown.__contains__, script.editions):
                cards |= {ref: card for ref, card in shown[name].items() if ref not in cards}
            if versions := ",".join(_version_json(each, cards) for each in replay.versions):
                stories.append(f"{compact(script.id)}:[{versions}]")
        data = f'{{"cards":{compact(cards)},"stories":{{{",".join(stories)}}}}}'
        return _supplying(addresses.of_replays(topic), data) if stories else ""

    def _of_topic(self, topic: Topic) -> Iterator[tuple[Script, Replay]]:
        return ((each, self.of(entry, each)) for entry in topic.entries for each in entry.scripts)

    def _limit_of(self, rule: str) -> list[str] | None:
        entry = self._book.by_id.get(rule)
        return edition_limits([entry]).get(rule) if entry else None

    def _already_played(self, entry: Entry, script: Script) -> Replay | None:
        wording, replay = _played.get(script.id, (None, None))
        if replay is None or wording != _wording(entry, script):
            return None
        is_same = all(self._limit_of(rule) == was for rule, was in replay.limits.items())
        return replay if is_same else None


def data_script(address: str, data: object) -> str:
    """Data as a script, since a page opened from disk may load scripts but may not fetch."""
    return _supplying(address, compact(data))


def _supplying(address: str, json: str) -> str:
    return f"Destiny.supply({compact(address)},{json});\n"


def _wording(entry: Entry, script: Script) -> object:
    """All that decides how a scenario goes. Where in its file it stands does not."""
    scenario = script.scenario
    steps = [(step.phase, step.text) for step in scenario.steps]
    tags = entry.topic.feature.tags, entry.rule.tags, scenario.tags
    return steps, tags, script.editions, script.awaited, bool(script.faults)


def _version_json(version: Version, usual: ShownCards) -> str:
    """`cards` has, by edition, those that read otherwise than in the rest of the topic."""
    unusual = {
        edition: own
        for edition, shown in version.cards.items()
        if (own := {ref: card for ref, card in shown.items() if usual[ref] != card})
    }
    cards = f',"cards":{compact(unusual)}' if unusual else ""
    return f'{{"editions":{compact(list(version.cards))},"story":{version.story}{cards}}}'
