"""What search needs beyond the briefs, to find an entry or a card and to rank it."""

from collections import defaultdict

from destiny_engine import catalogue
from destiny_rules.rulebook.entries import Entry
from destiny_rules.site.cards.aspects import aspects
from destiny_rules.site.cards.card import Card, subject_of
from destiny_rules.site.cards.governing import Governing
from destiny_rules.site.contents import Contents, where
from destiny_rules.site.prose import plain
from destiny_rules.site.search.briefs import OtherAnswer, Row, other_answers
from destiny_rules.site.search.index import Fields, index_of
from destiny_rules.site.search.lexicon import Lexicon, lexicon

_Item = tuple[Row, Fields]


class Clues(Lexicon):
    entries: list[Row]
    cards: list[Row]
    index: dict[str, str]
    """Of the entries and then the cards, by their places."""
    aspects: list[Row]
    sets: list[Row]


def clues(contents: Contents, governing: Governing) -> Clues:
    terms = defaultdict(list)
    for term in contents.terms:
        terms[term.entry].append(term.name)
    entries = [_entry(entry, terms[entry], contents) for entry in contents.book.entries]
    entries += [_other_answer(each, contents) for each in other_answers(contents)]
    # A reprint is found by its number or its title, so that it crowds out no ruling.
    originals = [card for card in contents.cards.values() if not card.is_reprint]
    cards = [_card(card, governing) for card in originals]
    index = index_of(fields for _, fields in (*entries, *cards))
    placed = enumerate(originals, start=len(entries))
    titles = {place: card.title for place, card in placed if not card.is_example}
    return {
        "entries": [row for row, _ in entries],
        "cards": [row for row, _ in cards],
        "index": index,
        "aspects": [[each.rules, governing.cards_with[each]] for each in aspects()],
        "sets": [[s.code, s.name, s.size, s.database] for s in catalogue.sets().values()],
        **lexicon(index, titles, contents.slang),
    }


def _entry(entry: Entry, terms: list[str], contents: Contents) -> _Item:
    linked = (link.target for link in entry.links if link.to_card)
    cards = list(dict.fromkeys(contents.cards[ref].original for ref in linked))
    on_table = dict.fromkeys(contents.cards[ref].original for ref in entry.cards)
    questions = "\n".join(contents.questions.get(entry.id, ()))
    other = _other_names(entry, contents)
    others = ",".join(ref for ref in on_table if ref not in cards)
    wordings = (f"{each.title} {plain(each.answer)}" for each in contents.wordings[entry])
    fields = {
        "title": entry.title,
        "text": " ".join([plain(contents.answers[entry]), *wordings]),
        "cards": " ".join(contents.cards[ref].title for ref in cards),
        "questions": questions,
        "other": other,
    }
    # The id and place of a card's own entry only repeat its title, set and type.
    if entry.topic.section != "cards":
        fields |= {"name": entry.id, "terms": " ".join(terms), "where": where(entry)}
    return [entry.id, terms, questions, other, subject_of(entry), cards, others], fields


def _other_names(entry: Entry, contents: Contents) -> str:
    """What its scenarios and the links to it call the entry, which a reader may call it too."""
    names = [script.scenario.name for script in entry.scripts]
    for other in contents.listed_links_from(entry):
        names += [link.label for link in other.links if link.label and link.target == entry.id]
    return "\n".join(dict.fromkeys(names))


def _other_answer(answer: OtherAnswer, contents: Contents) -> _Item:
    title, questions = answer.title, "\n".join(contents.questions.get(answer.id, ()))
    fields = {"title": title, "terms": title, "text": answer.text, "questions": questions}
    return [answer.id, [title], questions, "", None, [], ""], fields


def _card(card: Card, governing: Governing) -> _Item:
    own_rules = dict.fromkeys([*governing.linked(card), *governing.played(card)])
    found = [aspects().index(each) for each in governing.aspects(card)]
    subtitle = (card.facts and card.facts.subtitle) or ""
    fields = {"title": card.title, "name": subtitle, "text": card.summary or ""}
    return [card.ref, [rule.id for rule in own_rules], found], fields
