// How search cuts text into words, and words into the terms that it matches.
// site/search/words.py does the same for the build, and must change with this.
"use strict";

Destiny.Words = (() => {
  /** @param {string} text */
  const setOf = (text) => new Set(text.trim().split(/\s+/));
  const ARTICLES = setOf("a an her his my our the their ur your");
  const FILLER = new Set([
    ...ARTICLES,
    ...setOf(`about actually allowed am and any anybody anyway are as at basically be been being but by can correct could
      currently did do does exactly explain for from get gets getting gonna got happen happens has have he how i
      if im in into is it its just kinda many maybe me mean meaning means much normally of ok okay on onto or
      please pls possible question quite really rule rules ruling she should so somebody someone something sorta
      still stuff supposed sure technically that thats them there these they thing things think this those to u us
      usually v versus vs wanna want was we were what whats when where whether which who why will with work works
      would yeah you`),
  ]);
  // These tell two entries on one subject apart, but do not say what the subject is.
  const MINOR =
    setOf(`1 2 after all already also another before both cannot count different each go have keep legal make may more
    must need no not off only other out own put same some take then through up use way while without`);
  const NUMBERS = "zero one two three four five six seven eight nine ten".split(" ");
  const IRREGULAR = new Map(
    `dice:die dealt:deal taken:take took:take chosen:choose chose:choose choice:choose paid:pay lost:lose won:win drew:draw
    drawn:draw given:give gave:give kept:keep spent:spend stolen:steal stole:steal shown:show brought:bring held:hold built:build
    fell:fall fallen:fall threw:throw thrown:throw blew:blow blown:blow sat:sit stood:stand goes:go
    went:go used:use using:use ran:run hidden:hide heroes:hero removal:remove activation:activate resolution:resolve
    payment:pay uniqueness:unique tied:tie ties:tie cant:cannot dont:not doesnt:not isnt:not didnt:not wont:not arent:not
    couldnt:cannot itself:self himself:self herself:self myself:self yourself:self opposing:opponent differ:different
    difference:different erratum:errata simultaneously:simultaneous randomly:random separately:separate`
      .split(/\s+/)
      .map((pair) => /** @type {[string, string]} */ (pair.split(":"))),
  );

  /**
   * Lower-case words, without accents or apostrophes. `+2` is kept whole.
   * @param {string} text
   * @returns {string[]}
   */
  function words(text) {
    const bare = text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/['’`](s\b)?|[\u0300-\u036f]/g, "");
    return bare.match(/\+\d+(?![a-z\d])|[a-z\d]+/g) ?? [];
  }

  /**
   * The parts of `Qui-Gon` and `C-3PO` run together, as people type them.
   * @param {string} text
   */
  const joined = (text) =>
    (text.includes("-") ? text.split(" ").filter((name) => /.-./.test(name)) : []).map((name) => words(name).join(""));

  /** @param {string} word */
  function withoutEnding(word) {
    if (NUMBERS.includes(word)) return String(NUMBERS.indexOf(word));
    if (word.length < 4 || /\d/.test(word)) return word;
    const singular = word.replace(/ies$/, "y").replace(/([^su])s$/, "$1");
    const root = singular.replace(/ied$/, "y").replace(/^(.*[aeiouy].+)(ing|ed)$/, "$1");
    return root.length > 3
      ? root
          .replace(/e$/, "")
          .replace(/(..([^aeiouls]))\2$/, "$1")
          .replace(/(..[eo]l)l$/, "$1")
      : root;
  }

  /** @type {Search.Words["remembered"]} */
  function remembered(compute) {
    const results = new Map();
    return (key) => results.get(key) ?? results.set(key, compute(key)).get(key);
  }

  /** @type {Search.Words["table"]} */
  const table = (record) => Object.setPrototypeOf(record, null);

  const stem = remembered((/** @type {string} */ word) => withoutEnding(IRREGULAR.get(word) ?? word));
  /** @param {string[]} list */
  const stems = (list) => list.filter((word) => !FILLER.has(word)).map(stem);
  /** @param {string} text */
  const terms = (text) => [...stems(words(text)), ...joined(text).map(stem)];
  /** A title is cut up for several purposes, and many cards share one. */
  const titleWords = remembered(words);
  const minorTerms = new Set([...MINOR].map(stem));
  /** @param {string} word */
  const isMinor = (word) => FILLER.has(word) || minorTerms.has(stem(word));

  return { ARTICLES, FILLER, IRREGULAR, isMinor, joined, remembered, stem, stems, table, terms, titleWords, words };
})();
