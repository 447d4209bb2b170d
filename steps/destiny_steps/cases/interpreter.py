"""Following a scenario's steps, and reporting each fault once, without follow-on errors."""

import re
from collections import Counter
from itertools import islice, product

from destiny_engine import catalogue
from destiny_engine.editions import Edition
from destiny_steps.faults import (
    Ambiguous,
    AwaitedCard,
    Fault,
    NoMoveAbove,
    NotInPosition,
    OutOfPlace,
    StepError,
    UnknownCard,
    UnknownSentence,
    WrongKeyword,
    suggestion,
)
from destiny_steps.files.blocks import Scenario, Step
from destiny_steps.hints.diagnosis import diagnose, misplaced
from destiny_steps.language.draft import Draft
from destiny_steps.language.grammar import Parsed, Sentence
from destiny_steps.language.matching import mark_titles, matches, parse, sentences_for
from destiny_steps.language.position import DEFAULTS
from destiny_steps.language.titles import (
    LONGEST_TITLE,
    misnumbered,
    numbered_cards,
    plain,
)
from destiny_steps.limits import LONGEST_STEP

_MOST_GUESSES = 350
_MOST_REPEATS = 10
_SEATS_OR_CARDS = re.compile(r"\(|players|brings", re.IGNORECASE)


class Interpreter:
    def __init__(self, scenario: Scenario, edition: Edition, fault_allowance: int) -> None:
        """Diagnosis is slow, so past `fault_allowance` faults a step is only called unknown."""
        self.scenario, self._allowance = scenario, fault_allowance
        self.draft = Draft(edition)
        self.cards: dict[str, None] = {}
        self.sentences: list[Sentence] = []
        self.faults: list[Fault] = []
        self.awaited: dict[str, Fault] = {}
        """By ref, what to say if the scenario is no proposal."""
        self._steps = [step for step in scenario.steps if len(step.text) <= LONGEST_STEP]
        named = [card for step in self._steps for card in numbered_cards(step.text)]
        cards = (*named, *map(catalogue.facts, DEFAULTS))
        self._titles = list(dict.fromkeys(card.title for card in cards))
        self._unknown_titles: list[str] = []
        """Titles, as far as they can be told, of cards whose numbers led nowhere."""
        self._follow_on_errors: set[type[StepError]] = set()
        self._said: Counter[str] = Counter()

    def run(self) -> None:
        self._find_stray_steps()
        parsed = [self._read(step) for step in self.scenario.steps]
        self.sentences = [each.sentence for each in parsed if each]
        for index, (step, each) in enumerate(zip(self.scenario.steps, parsed, strict=True)):
            if not self._follow(index, step, each):
                self._expect_follow_on_errors(step)
        self.draft.close_move()

    @property
    def _known(self) -> tuple[str, ...]:
        return (*self._titles, *self._unknown_titles)

    def _report(self, line: int, error: StepError) -> None:
        # A run of steps under one wrong keyword is one fault, whatever is offered for each.
        gist = str(error).partition(".")[0] if isinstance(error, WrongKeyword) else str(error)
        self._said[gist] += 1
        # Endless repeats are reported after all, so that they use up the allowance.
        is_repeat = 1 < self._said[gist] <= _MOST_REPEATS
        is_repeat &= not isinstance(error, Ambiguous | UnknownSentence)
        if not is_repeat and not isinstance(error, tuple(self._follow_on_errors)):
            self.faults.append(error.at(self.scenario.path, line))

    def _expect_follow_on_errors(self, failed: Step) -> None:
        # A step under the wrong keyword may have been meant as the move.
        self._follow_on_errors.add(NoMoveAbove)
        if failed.phase == "given" and _SEATS_OR_CARDS.search(failed.text):
            self._position_failed()

    def _position_failed(self) -> None:
        self.draft.position.is_whole = False
        self._follow_on_errors.add(NotInPosition)

    def _find_stray_steps(self) -> None:
        """Gherkin takes a first step with a wrong keyword, or none, for description."""
        for offset, line in enumerate(self.scenario.description.splitlines()):
            texts = (line[:LONGEST_STEP].strip(), line[:LONGEST_STEP].strip().partition(" ")[2])
            if not any(map(self._fits, texts)):
                continue
            hint = suggestion(texts[0].partition(" ")[0], ("Given", "When", "Then"), 0.7)
            message = f"This step would never run: start it with Given, When or Then.{hint}"
            self._report(self.scenario.description_line + offset, StepError(message))
            self._titles += [card.title for card in numbered_cards(texts[0])]
            self._follow_on_errors |= {NoMoveAbove, WrongKeyword}
            self._position_failed()

    def _fits(self, text: str, *guesses: str) -> bool:
        return bool(sentences_for(text, (*self._known, *guesses)))

    def _read(self, step: Step) -> Parsed | None:
        """The step's sentence and arguments, unless it is faulty or names an awaited card."""
        try:
            if len(step.text) > LONGEST_STEP:
                raise StepError(f"A step holds at most {LONGEST_STEP:,} characters. Split it.")
            return self._parse(step)
        except StepError as error:
            self._report(step.line, error)
            if step.phase == "given" and isinstance(error, UnknownCard):
                self.draft.position.is_whole = False
            return None

    def _parse(self, step: Step) -> Parsed | None:
        text = step.text
        wrong = misnumbered(text)
        for each in wrong:
            text = plain(text).replace(each.number, "")
            if isinstance(each.error, AwaitedCard):
                fault = self.scenario.fault(str(each.error), step.line)
                self.awaited.setdefault(each.error.ref, fault)
            else:
                self._report(step.line, each.error)
        if wrong:
            self._guess_titles(text, [each.wording for each in wrong])
        marked, mentions = mark_titles(text, self._known)
        self.cards.update(dict.fromkeys(each.facts.ref for each in mentions if each.facts))
        if matches(marked):
            parsed = parse(marked, mentions)
            return None if wrong else parsed
        if any(not isinstance(each.error, AwaitedCard) for each in wrong):
            return None
        if len(self.faults) >= self._allowance:
            raise UnknownSentence("Unknown step.")
        raise diagnose(step.text, step.phase, marked, self._known).with_traceback(None)

    def _guess_titles(self, text: str, wordings: list[str]) -> None:
        """A title is the fewest words before its number that leave the step a sentence."""
        options = [
            [" ".join(words[-size:]) for size in range(1, min(len(words), LONGEST_TITLE) + 1)]
            for words in map(str.split, wordings)
        ]
        is_worthwhile = len(self.faults) < self._allowance
        guesses = islice(product(*options), _MOST_GUESSES * is_worthwhile)
        last_words = tuple(each[0] for each in options if each)
        found = next((each for each in guesses if self._fits(text, *each)), last_words)
        self._unknown_titles += [each for each in found if each not in self._unknown_titles]

    def _follow(self, index: int, step: Step, parsed: Parsed | None) -> bool:
        try:
            self._enter(index, step)
            if parsed:
                if step.phase not in parsed.sentence.phases:
                    raise misplaced(step, parsed.sentence, self._known)
                for player in parsed.players:
                    self.draft.position.require_player(player)
                parsed.sentence.handler(self.draft, *parsed.arguments)
                self.draft.displacements.note(parsed.sentence)
        except StepError as error:
            self._report(step.line, error)
            return False
        return parsed is not None

    def _enter(self, index: int, step: Step) -> None:
        draft = self.draft
        if step.phase == "given" and not draft.given:
            raise OutOfPlace("The position comes first: move this above the first When or Then.")
        position_is_done = draft.given and step.phase != "given"
        draft.step, draft.phase = index, step.phase
        draft.position.line = step.line
        draft.displacements.begin_step()
        if position_is_done:
            draft.position.fill_in_defaults(any(each.before_game for each in self.sentences))
        if step.phase == "then":
            draft.close_move()
