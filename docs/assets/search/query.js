// What a query may mean. Each word typed is an idea, with its readings: as typed, respelt,
// completed, as slang, or as part of a phrase.
"use strict";

Destiny.QueryReader = (() => {
  const { ARTICLES, FILLER, IRREGULAR, isMinor, stem, stems, table, terms, words } = Destiny.Words;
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
     * @param {Search.Mentions} cards
     * @param {Data.Lexicon} lexicon
     */
    constructor(index, cards, { slang, nicknames, spellings }) {
      this.cards = cards;
      this.slang = table(slang);
      this.nicknames = table(nicknames);
      const common = [...FILLER, ...IRREGULAR.keys(), ...cards.codes.values()];
      this.commonTerms = new Set(common.map(stem));
      this.spelling = new Destiny.Spelling((term) => term in index.forms || this.commonTerms.has(term));
      this.spelling.learn(Object.keys(index.packed), index.uses);
      this.spelling.learn([...common, ...spellings.split(" ").filter(Boolean)]);
    }

    /**
     * What a term or a phrase is slang for. Initials that spell a common word are no nickname.
     * @param {string} key
     */
    meanings(key) {
      const titles = this.commonTerms.has(key) ? undefined : this.nicknames[key];
      return [...(this.slang[key] ?? []), ...(titles ?? [])];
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
      return (
        this.spelling.hasTerm(stem(word)) || this.meanings(stem(word)).length > 0 || Boolean(this.cards.numbered(word))
      );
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
        const isWhole = !unfinished || this.meanings(stem(typed)).length > 0 || (FILLER.has(typed) && !alone);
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
      const names = [word, ...this.meanings(stem(word))];
      return names.some((name) => terms(name).length && terms(name).every(this.cards.isOfPerson));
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
      const meanings = this.meanings(phraseKey(run)).map((meaning) => stems(words(meaning)));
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
