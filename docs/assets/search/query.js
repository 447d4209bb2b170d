// What a query may mean. Each word typed is an idea, with its readings: as typed, respelt,
// completed, as slang, or as part of a phrase.
"use strict";

Destiny.QueryReader = (() => {
  const { ARTICLES, FILLER, IRREGULAR, isMinor, stem, stems, terms, titleWords, words } = Destiny.Words;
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
     * @param {Search.Index} index
     * @param {Pick<Search.Mentions, "originals" | "numbered" | "codes">} cards
     * @param {Data.Clues["slang"]} slang
     */
    constructor(index, { originals, numbered, codes }, slang) {
      this.numbered = numbered;
      this.spelling = new Destiny.Spelling();
      for (const word of Object.keys(index.packed)) this.spelling.learn([word], index.uses(word));
      this.spelling.learn([...FILLER, ...IRREGULAR.keys(), ...codes.values()]);
      /** @type {Map<string, string[]>} */
      this.slang = new Map();
      for (const [typed, meanings] of Object.entries(slang)) {
        const phrase = words(typed);
        this.addSlang(phraseKey(phrase), meanings);
        this.spelling.learn(phrase);
      }
      const runTogether = [];
      // A title's initials and its words run together are slang that needs no writing down.
      for (const title of new Set(originals.map((card) => card.title))) {
        const all = titleWords(title);
        const nickname = all.length > 2 ? all.map((word) => word[0]).join("") : all.join("");
        if (this.spelling.stems.has(stem(nickname))) continue;
        this.addSlang(stem(nickname), [title]);
        // Initials are too short for a slip in them to be told from another word.
        if (all.length === 2) runTogether.push(nickname);
      }
      this.spelling.learn(runTogether);
      const characters = originals.filter((card) => card.where.includes("character"));
      this.people = new Set(characters.flatMap((card) => terms(card.title)));
    }

    /**
     * @param {string} key
     * @param {string[]} meanings
     */
    addSlang(key, meanings) {
      this.slang.set(key, this.slang.get(key)?.concat(meanings) ?? meanings);
    }

    /**
     * One for each word. Filler has no reading, but may be part of a card's title.
     * @param {string} query
     * @returns {Search.Idea[]}
     */
    ideas(query) {
      const typed = words(query);
      const unfinished = /\s$/.test(query) ? -1 : typed.length - 1;
      const tokens = typed.flatMap((word, at) => this.tokens(word, at === unfinished, typed.length === 1));
      const likeliest = tokens.map(({ spellings }) => spellings[0][0]);
      const ideas = tokens.map((token, at) => ({
        ...token,
        readings: token.spellings.flatMap(([word, trust]) => this.readings(word, trust)),
        importance: isMinor(likeliest[at]) ? TRUST.minor : 1,
      }));
      for (let start = 0; start < tokens.length; start++) {
        for (let end = start + 2; end <= Math.min(start + 5, tokens.length); end++) {
          const meanings = this.phraseReadings(likeliest.slice(start, end), tokens.slice(start, end));
          const parts = ideas.slice(start, end).filter((_, at) => !FILLER.has(likeliest[start + at]));
          for (const idea of parts.length ? parts : [ideas[start]]) idea.readings.push(...meanings);
        }
      }
      return ideas;
    }

    /** @param {string} word */
    knows(word) {
      const isNumber = this.numbered.has(word) || this.numbered.has(`${word}a`);
      return this.spelling.stems.has(stem(word)) || this.slang.has(stem(word)) || isNumber;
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
      if (person) return [{ ...plainly(person), version: Number(typed.match(/\d$/)?.[0] ?? 0) }];
      const completed = this.spelling.completions(typed);
      const respelt = unfinished && completed.length && typed.length < 4 ? [] : this.spelling.nearest(typed);
      const isClose =
        completed.length || (!/\d/.test(typed) && respelt.some((word) => Destiny.Spelling.isWithin(typed, word, 1)));
      const base = this.spelling.base(typed);
      const parts = base ? [base] : this.spelling.halves(typed);
      if (parts && !isClose) return parts.map(plainly);
      const guesses = [trusted(respelt, TRUST.respelt), trusted(completed, TRUST.completed)];
      const spellings = (unfinished ? guesses.reverse() : guesses).flat();
      if (!spellings.length) return [plainly(typed)];
      const [[likeliest]] = spellings;
      return [{ typed, spellings, respelt: likeliest.startsWith(typed) ? undefined : likeliest }];
    }

    /** @param {string} word */
    isPerson(word) {
      if (!/^[a-z]/.test(word)) return false;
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
      const telling = meanings.filter((terms) => terms.length);
      return telling.map((terms) => ({ terms, trust: trust * TRUST.slang, isSlang: true }));
    }

    /**
     * A run of words as slang, or as one word that was typed in pieces, such as `dark saber`.
     * @param {string[]} run
     * @param {Search.Token[]} tokens
     */
    phraseReadings(run, tokens) {
      const whole = tokens.map(({ typed }) => typed).join("");
      const isWord = this.spelling.has(whole) && !run.every((word) => FILLER.has(word));
      const asWord = (isWord ? this.readings(whole, 1) : []).map((each) => ({
        ...each,
        isByChance: run.some(isMinor),
      }));
      return [...this.slangReadings(run, 1), ...asWord];
    }
  };
})();
