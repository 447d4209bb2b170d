// What speaks for or against an item as the answer to a question. Each signal is from 0 to about 1.
"use strict";

Destiny.Signals = (() => {
  const { remembered, stems, terms, words } = Destiny.Words;
  const MULTIPLAYER = ["multiplayer", "alliance", "teammate", "free for all", "eliminated"].map(terms);

  /** @param {string} text */
  const termsOf = (text) => stems(words(text));

  /** An item's title and its other sentences, as terms. */
  const outlineOf = remembered((/** @type {Search.Item} */ item) => {
    const titles = (item.isCard || !item.wordings.length ? [item] : item.wordings).map(({ title }) => termsOf(title));
    const others = item.isCard ? [] : `${item.questions}\n${item.other}`.split("\n");
    const lines = [...others, ...(item.text ?? "").split(". ")].map(termsOf);
    return { titles, lines };
  });

  /** @type {(line: string[], first: string | undefined, second: string) => boolean} */
  const hasPair = (line, first, second) =>
    line.includes(second) && line.some((term, at) => term === first && line[at + 1] === second);

  /**
   * Whether a reading of one part runs into a reading of the next, in one of these sentences.
   * @param {Search.Part | undefined} first
   * @param {Search.Part} second
   * @param {string[][]} sentences
   */
  const adjoin = (first, second, sentences) =>
    first?.readings.some((left) =>
      second.readings.some(
        (right) => right !== left && sentences.some((line) => hasPair(line, left.terms.at(-1), right.terms[0])),
      ),
    ) ?? false;

  /**
   * How nearly a sentence is the question: it has what is asked, and says little else.
   * @param {string[]} line
   * @param {Search.Inquiry} question
   * @param {Search.Index} index
   */
  function likeness(line, question, index) {
    /** @param {Search.Reading} reading */
    const trust = (reading) => (reading.terms.every((term) => line.includes(term)) ? reading.trust : 0);
    const has = question.share(({ readings }) => Math.max(...readings.map(trust)));
    if (!has) return 0;
    let [asked, all] = [0, 0];
    for (const term of line) {
      all += index.weight(term);
      if (question.terms.has(term)) asked += index.weight(term);
    }
    return has ** 0.7 * (asked / all) ** 0.3;
  }

  /**
   * @param {Search.Item} item
   * @param {Search.Inquiry} question
   * @param {Search.Index} index
   */
  function ofWords(item, question, index) {
    const outline = outlineOf(item);
    // Most sentences have no term of the question, and so count for nothing.
    /** @param {string[]} line */
    const isTouched = (line) => line.some((term) => question.terms.has(term));
    const titles = outline.titles.filter(isTouched);
    const lines = outline.lines.filter(isTouched);
    const touched = [...titles, ...lines];
    /** @param {string[][]} sentences */
    const nearest = (sentences) => Math.max(0, ...sentences.map((line) => likeness(line, question, index)));
    const { parts } = question;
    const names = parts.reduce((total, { naming }) => total + naming, 1);
    return {
      words: question.share(({ scores, best }) => best && (scores.get(item) ?? 0) / best),
      covered: question.share(({ scores }) => scores.has(item)),
      title: nearest(titles),
      sentence: nearest(lines),
      phrasing: question.share((part) => adjoin(parts[parts.indexOf(part) - 1], part, touched)),
      nameWords: parts.reduce((total, { scores, naming }) => total + (scores.has(item) ? naming : 0), 0) / names,
    };
  }

  /**
   * @param {Search.Item} item
   * @param {Search.Inquiry} question
   * @param {number} covered
   */
  function ofCards(item, question, covered) {
    const entry = item.isCard ? undefined : item;
    const subject = entry ? entry.subject : item.id;
    const about = Math.max(0, ...question.naming(subject ? [subject] : []));
    const linked = question.naming(entry?.cards ?? [item.id]);
    const present = question.naming(entry?.onTable.split(",") ?? []).map((each, at) => Math.max(each, linked[at]));
    /** @param {number[]} list */
    const second = (list) => list.toSorted((a, b) => b - a)[1] ?? 0;
    const governs = question.governs(item);
    const kind = entry ? (entry.section === "cards" ? "play" : "ruling") : "card";
    return {
      namedCard: kind === "card" ? about : 0,
      namedPlay: kind === "play" ? about : 0,
      namedRuling: kind === "ruling" ? about : 0,
      namedAndCovered: about * covered,
      unnamedCard: kind === "card" ? 1 - about : 0,
      unnamedPlay: kind === "play" ? 1 - about : 0,
      unnamedRuling: kind === "ruling" && subject ? 1 - about : 0,
      linksCard: Math.max(0, ...linked) - about,
      linksBoth: second(linked),
      showsBoth: second(present),
      governs: Math.max(0, ...governs),
      governsBoth: second(governs),
    };
  }

  /**
   * @param {Search.Item} item
   * @param {Search.Inquiry} question
   */
  function ofItem(item, question) {
    const entry = item.isCard ? undefined : item;
    /** @param {string[]} list */
    const isAsked = (list) => list.length > 0 && list.every((term) => question.terms.has(term));
    /** @param {string[]} name */
    const isAll = (name) =>
      isAsked(name) &&
      question.parts.every((part) => part.readings.some((r) => r.terms.every((t) => name.includes(t))));
    return {
      defines: Number(entry?.terms.map(termsOf).some(isAll) ?? false),
      edgeCase: Number(entry?.section === "edge-cases"),
      example: Number(item.id.includes(".example-") || item.id.startsWith("EX ")),
      otherEdition: Number(entry ? !entry.editions.includes(Destiny.edition()) : false),
      multiplayer: Number(item.url.includes("/multiplayer/") && !MULTIPLAYER.some(isAsked)),
    };
  }

  return (item, question, index) => {
    const byWords = ofWords(item, question, index);
    return { ...byWords, ...ofCards(item, question, byWords.covered), ...ofItem(item, question) };
  };
})();
