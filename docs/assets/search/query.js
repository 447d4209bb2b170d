// What a query may mean. Each word typed is an idea, with its readings: as typed, respelt,
// completed, as slang, or as part of a phrase.
"use strict";

Destiny.QueryReader = (() => {
  const { ARTICLES, FILLER, IRREGULAR, isMinor, joined, refTerm, stem, stems, terms, words } = Destiny.Words;
  const TRUST = { slang: 0.9, respelt: 0.8, completed: 0.7, minor: 0.6 };

  /**
   * The form in which slang is looked up, so that "flip my die" finds "flip a die".
   * @param {string[]} run
   */
  const phraseKey = (run) =>
    run
      .filter((word, at) => at === 0 || at === run.length - 1 || !ARTICLES.has(word))
      .map(stem)
      .join(" ");

  return class {
    /**
     * `texts` hold every word of the book.
     * @param {string[]} texts
     * @param {Site.Card[]} cards
     * @param {Site.Book["slang"]} slang
     */
    constructor(texts, cards, slang) {
      this.spelling = new Destiny.Spelling();
      for (const text of texts) this.spelling.learn([...words(text), ...joined(text)]);
      /** @type {Map<string, string[]>} */
      this.slang = new Map();
      this.spelling.learn([...FILLER, ...IRREGULAR.keys()]);
      for (const [typed, meanings] of [...Object.entries(slang), ...cards.flatMap((card) => this.nicknames(card))]) {
        const key = phraseKey(words(typed));
        this.slang.set(key, [...(this.slang.get(key) ?? []), ...meanings]);
        this.spelling.learn(words(typed));
      }
      this.people = new Set(
        cards.filter((card) => card.where.includes("character")).flatMap((card) => terms(card.title)),
      );
    }

    /**
     * Slang that needs no writing down: a title's initials, its words run together, or the title
     * itself where it is mostly filler, as All In is. A reprint's number stands for its first
     * printing's.
     * @param {Site.Card} card
     * @returns {[typed: string, meanings: string[]][]}
     */
    nicknames(card) {
      if (card.original) return [[refTerm(card.id), [refTerm(card.original)]]];
      const title = words(card.title);
      const initials = title.map((word) => word[0]).join("");
      /** @type {[typed: string, meanings: string[]][]} */
      const nicknames = [];
      if (initials.length > 2 && !this.knows(initials)) nicknames.push([initials, [card.title]]);
      if (title.length === 2 && !this.knows(title.join(""))) nicknames.push([title.join(""), [card.title]]);
      if (title.some((word) => FILLER.has(word)) && stems(title).length < 3)
        nicknames.push([card.title, [refTerm(card.id)]]);
      return nicknames;
    }

    /**
     * @param {string} query
     * @returns {Search.Idea[]}
     */
    ideas(query) {
      const typed = words(query);
      const unfinished = /\s$/.test(query) ? -1 : typed.length - 1;
      const tokens = typed.flatMap((word, at) => this.tokens(word, at === unfinished, typed.length === 1));
      const likeliest = tokens.map(({ spellings }) => spellings[0][0]);
      const ideas = tokens.map(({ typed, spellings, isDoubtful }, at) => ({
        typed,
        isDoubtful,
        readings: spellings.flatMap(([word, trust]) => this.readings(word, trust)),
        importance: isMinor(likeliest[at]) ? TRUST.minor : 1,
      }));
      for (let start = 0; start < tokens.length; start++) {
        for (let end = start + 2; end <= Math.min(start + 5, tokens.length); end++) {
          const meanings = this.phraseReadings(likeliest.slice(start, end), tokens.slice(start, end));
          const parts = ideas.slice(start, end).filter((_, at) => !FILLER.has(likeliest[start + at]));
          for (const idea of parts.length ? parts : [ideas[start]]) idea.readings.push(...meanings);
        }
      }
      return ideas.filter(({ readings }) => readings.length);
    }

    /** @param {string} word */
    knows(word) {
      return this.spelling.stems.has(stem(word));
    }

    /**
     * A typed word as one word or two, each with its spellings and the trust in them, best first.
     * @param {string} typed
     * @param {boolean} unfinished
     * @param {boolean} alone
     * @returns {Search.Token[]}
     */
    tokens(typed, unfinished, alone) {
      /** @type {(word: string) => Search.Token} */
      const plainly = (word) => ({ typed: word, spellings: [[word, 1]] });
      /** @type {(list: string[], trust: number) => Search.Guess[]} */
      const trusted = (list, trust) => list.map((word) => [word, trust]);
      if (this.knows(typed)) {
        const isWhole = !unfinished || this.slang.has(stem(typed)) || (FILLER.has(typed) && !alone);
        const longer = isWhole ? [] : this.spelling.completions(typed);
        return [{ typed, spellings: [[typed, 1], ...trusted(longer, TRUST.completed / 2)] }];
      }
      // Players write eVader for an elite Vader, and Vader2 for the second one printed.
      const person = [typed.replace(/\d$/, ""), typed.replace(/^e|\d$/g, "")].find((name) => this.isPerson(name));
      if (person) return [plainly(person)];
      const completed = this.spelling.completions(typed);
      const respelt = unfinished && completed.length && typed.length < 4 ? [] : this.spelling.nearest(typed);
      const isClose =
        completed.length || (!/\d/.test(typed) && respelt.some((word) => this.spelling.within(typed, 1).has(word)));
      const base = this.spelling.base(typed);
      const parts = base ? [base] : this.spelling.halves(typed);
      if (parts && !isClose) return parts.map(plainly);
      const guesses = [trusted(respelt, TRUST.respelt), trusted(completed, TRUST.completed)];
      const spellings = (unfinished ? guesses.reverse() : guesses).flat();
      if (!spellings.length) return [plainly(typed)];
      // Satine is one letter from Sabine, and may just as well be a card that the book lacks.
      return [
        {
          typed,
          spellings,
          isDoubtful: !completed.length && !respelt.some((word) => Destiny.Spelling.isSlip(typed, word)),
        },
      ];
    }

    /** @param {string} word */
    isPerson(word) {
      const names = [word, ...(this.slang.get(stem(word)) ?? [])];
      return names.some((name) => terms(name).length && terms(name).every((term) => this.people.has(term)));
    }

    /**
     * @param {string} word
     * @param {number} trust
     */
    readings(word, trust) {
      const plain = FILLER.has(word) ? [] : [{ terms: [stem(word)], trust }];
      return [...plain, ...this.slangReadings([word], trust)];
    }

    /**
     * @param {string[]} run
     * @param {number} trust
     */
    slangReadings(run, trust) {
      const meanings = (this.slang.get(phraseKey(run)) ?? []).map((meaning) => stems(words(meaning)));
      return meanings.filter((terms) => terms.length).map((terms) => ({ terms, trust: trust * TRUST.slang }));
    }

    /**
     * A run of words as slang, or as one word that was typed in pieces, such as `dark saber`.
     * @param {string[]} run
     * @param {Search.Token[]} tokens
     */
    phraseReadings(run, tokens) {
      const whole = tokens.map(({ typed }) => typed).join("");
      const isWord = this.spelling.has(whole) && !run.every((word) => FILLER.has(word));
      return [...this.slangReadings(run, 1), ...(isWord ? this.readings(whole, 1) : [])];
    }
  };
})();
