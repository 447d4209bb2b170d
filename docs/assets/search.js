// Ranks entries and cards for a query. MiniSearch scores the words; this decides what was meant.
//
// Each word typed is an idea, with its readings: as typed, respelt, completed, as slang, or as part
// of a phrase. An item scores its best reading of each idea, and one that meets more of the ideas
// beats one that meets a few of them strongly.
"use strict";

(() => {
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
  const MINOR = setOf(`1 2 after all already also another before both cannot count different each go have keep legal make may more
    must need no not off only other out own put same some take then through up use way while without`);
  const NUMBERS = "zero one two three four five six seven eight nine ten".split(" ");
  const IRREGULAR = new Map(
    `dice:die dealt:deal taken:take took:take chosen:choose chose:choose choice:choose paid:pay lost:lose won:win drew:draw
    drawn:draw given:give gave:give kept:keep spent:spend stolen:steal stole:steal shown:show brought:bring held:hold built:build
    goes:go went:go used:use using:use ran:run hidden:hide heroes:hero removal:remove activation:activate resolution:resolve
    payment:pay uniqueness:unique tied:tie ties:tie cant:cannot dont:not doesnt:not isnt:not didnt:not wont:not arent:not
    couldnt:cannot itself:self himself:self herself:self myself:self yourself:self opposing:opponent differ:different
    difference:different erratum:errata simultaneously:simultaneous randomly:random separately:separate`
      .split(/\s+/)
      .map((pair) => pair.split(":")),
  );
  const FIELDS = { title: 2.2, name: 1.6, terms: 1.5, cards: 1, where: 1, text: 0.8, other: 0.5 };
  const SECTIONS = { rules: 1.15, cards: 0.85, "edge-cases": 0.9, community: 0.9 };
  const RARE = 20; // A word in no more items than this is enough to name a card.
  const TRUST = { slang: 0.9, respelt: 0.8, completed: 0.7, minor: 0.6 };

  /** Lower-case words, without accents or apostrophes. `+2` is kept whole. */
  function words(text) {
    const bare = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
    return bare.replace(/['’`]s\b/g, "").replace(/['’`]/g, "").match(/\+?\d+(?![a-z\d])|[a-z\d]+/g) ?? [];
  }

  /** The parts of `Qui-Gon` and `C-3PO` run together, as people type them. */
  const joined = (text) => (text.match(/[\p{L}\d]+(?:-[\p{L}\d]+)+/gu) ?? []).map((name) => words(name).join(""));

  function withoutEnding(word) {
    if (NUMBERS.includes(word)) return String(NUMBERS.indexOf(word));
    if (word.length < 4 || /\d/.test(word)) return word;
    const singular = word.replace(/ies$/, "y").replace(/([^su])s$/, "$1");
    const root = singular.replace(/ied$/, "y").replace(/^(.*[aeiouy].+)(ing|ed)$/, "$1");
    return root.length > 3 ? root.replace(/e$/, "").replace(/([^aeiouls])\1$/, "$1").replace(/(..[eo]l)l$/, "$1") : root;
  }

  function remembered(compute) {
    const results = new Map();
    return (key) => results.get(key) ?? results.set(key, compute(key)).get(key);
  }

  const stem = remembered((word) => withoutEnding(IRREGULAR.get(word) ?? word));
  const stems = (list) => list.filter((word) => !FILLER.has(word)).map(stem);
  const terms = (text) => [...stems(words(text)), ...joined(text).map(stem)];
  const nameTerms = remembered(terms);
  const minorTerms = new Set([...MINOR].map(stem));
  const MULTIPLAYER = ["multiplayer", "alliance", "teammate", "free for all", "eliminated"].map(terms);
  const refTerm = (ref) => words(ref).join("");
  const pairs = (list) => list.slice(1).map((term, at) => `${list[at]} ${term}`);

  /** Every pair of terms in which a reading of one idea can run into a reading of the next. */
  const junctions = (first, second) =>
    first.readings.flatMap((left) =>
      second.readings.filter((right) => right.terms !== left.terms).map((right) => `${left.terms.at(-1)} ${right.terms[0]}`),
    );

  /** The form in which slang is looked up, so that "flip my die" finds "flip a die". */
  const phraseKey = (run) =>
    run.filter((word, at) => at === 0 || at === run.length - 1 || !ARTICLES.has(word)).map(stem).join(" ");

  /** Edits between two words, where swapping neighbors is one edit. */
  function distance(a, b) {
    let [older, above] = [[], [...Array(b.length + 1).keys()]];
    for (let i = 1; i <= a.length; i++) {
      const row = [i];
      for (let j = 1; j <= b.length; j++) {
        const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
        const changed = above[j - 1] + (a[i - 1] !== b[j - 1]);
        row[j] = Math.min(above[j] + 1, row[j - 1] + 1, changed, swapped ? older[j - 2] + 1 : Infinity);
      }
      [older, above] = [above, row];
    }
    return above[b.length];
  }

  /** A word's consonants, roughly as spoken: `grevius` and `grievous` come out alike. */
  const sound = remembered((word) =>
    word
      .replace(/ph/g, "f")
      .replace(/c(?=[eiy])|z/g, "s")
      .replace(/[cq]/g, "k")
      .replace(/(?!^)[aeiouyh]/g, "")
      .replace(/(.)\1+/g, "$1"),
  );

  const letters = (word) => [...word].sort().join("");
  const isSlip = (typed, word) => sound(typed) === sound(word) || letters(typed) === letters(word);

  /** The words that the book and the slang know, and guesses at the words that they do not. */
  class Spelling {
    counts = new Map();
    stems = new Set();

    learn(list) {
      for (const word of list) {
        this.counts.set(word, (this.counts.get(word) ?? 0) + 1);
        this.stems.add(stem(word));
      }
    }

    has(word) {
      return this.counts.has(word);
    }

    completions(start) {
      if (!/[a-z]/.test(start)) return [];
      const longer = [...this.counts.keys()].filter((word) => word !== start && word.startsWith(start));
      return longer.sort((a, b) => this.counts.get(b) - this.counts.get(a)).slice(0, 12);
    }

    /** The closest words. A likely slip counts as less of an edit, and a new first letter as more. */
    nearest(typed) {
      const allowed = typed.length < 4 ? 0.6 : typed.length < 6 ? 1.2 : typed.length < 7 ? 1.4 : 2.2;
      const near = [];
      for (const word of this.counts.keys()) {
        if (typed.length < 3 || Math.abs(word.length - typed.length) > allowed + 1) continue;
        const edits = distance(typed, word);
        if (edits > allowed + 1) continue;
        const cost = edits - (isSlip(typed, word) ? 0.6 : 0) + (word[0] === typed[0] ? 0 : 0.15);
        if (cost <= allowed) near.push({ word, cost });
      }
      near.sort((a, b) => a.cost - b.cost || this.counts.get(b.word) - this.counts.get(a.word));
      return near.filter(({ cost }) => cost < near[0].cost + 0.7).slice(0, 4).map(({ word }) => word);
    }

    /** The known word from which `resolvable` or `secretly` is made. */
    base(word) {
      const base = word.replace(/(ly|able|ment|ion|er|or|ness)s?$/, "");
      return base.length > 3 && base !== word && this.stems.has(stem(base)) ? base : undefined;
    }

    /** The two known words that a word runs together, as in `crimelord` and `3shields`. */
    halves(word) {
      const isPart = (half) => /^\d+$/.test(half) || (half.length > 1 && this.has(half));
      const cuts = [...word].map((_, at) => [word.slice(0, at), word.slice(at)]).filter((pair) => pair.every(isPart));
      return /[a-z]/.test(word) ? cuts.find((pair) => pair.every((half) => half.length > 2)) ?? cuts[0] : undefined;
    }
  }

  Destiny.Search = class {
    constructor({ items, slang, sets }) {
      this.items = items;
      this.sets = sets;
      this.spelling = new Spelling();
      this.index = new MiniSearch({
        fields: Object.keys(FIELDS),
        tokenize: terms,
        processTerm: (term) => term,
        searchOptions: { boost: FIELDS, tokenize: (term) => [term], bm25: { k: 0.9, b: 0.6, d: 0.4 } },
      });
      this.hits = remembered((term) => new Map(this.index.search(term).map(({ id, score }) => [id, score])));
      this.outline = remembered((item) => this.outlineOf(item));
      for (const item of items.values()) {
        const fields = this.fieldsOf(item);
        this.index.add({ id: item.id, ...fields });
        const text = Object.values(fields).join(" ");
        this.spelling.learn([...words(text), ...joined(text)]);
      }
      const cards = [...items.values()].filter((item) => item.isCard);
      this.slang = new Map();
      this.spelling.learn([...FILLER, ...IRREGULAR.keys()]);
      for (const [typed, meanings] of [...Object.entries(slang), ...cards.flatMap((card) => this.nicknames(card))]) {
        const key = phraseKey(words(typed));
        this.slang.set(key, [...(this.slang.get(key) ?? []), ...meanings]);
        this.spelling.learn(words(typed));
      }
      this.gameTerms = new Set([...items.values()].flatMap((item) => item.terms ?? []).flatMap(terms));
      this.people = new Set(cards.filter((card) => card.where.includes("character")).flatMap((card) => terms(card.title)));
    }

    fieldsOf(item) {
      if (item.isCard) return { title: item.title, name: item.subtitle ?? "", cards: refTerm(item.id), text: item.text ?? "" };
      return {
        title: item.title,
        text: item.text,
        where: item.where,
        other: item.other,
        name: item.id.replace(/[.-]/g, " "),
        terms: item.terms.join(" "),
        cards: item.cards.map((ref) => `${this.items.get(ref)?.title ?? ""} ${refTerm(ref)}`).join(" "),
      };
    }

    /** Slang that needs no writing down: a title's initials, its words run together, or the title
     * itself where it is mostly filler, as All In is. */
    nicknames(card) {
      const title = words(card.title);
      const initials = title.map((word) => word[0]).join("");
      const nicknames = [];
      if (initials.length > 2 && !this.knows(initials)) nicknames.push([initials, [card.title]]);
      if (title.length === 2 && !this.knows(title.join(""))) nicknames.push([title.join(""), [card.title]]);
      if (title.some((word) => FILLER.has(word)) && stems(title).length < 3) nicknames.push([card.title, [refTerm(card.id)]]);
      return nicknames;
    }

    /** What ranking needs of an item beyond the scores of its words. */
    outlineOf(item) {
      const title = stems(words(item.title));
      if (item.isCard) return { title, pairs: new Set(pairs(title)) };
      const name = stems(words(item.id));
      const heading = new Set([...title, ...name]);
      const isSubject = (card) => card && stems(words(card.title)).every((term) => heading.has(term));
      const subjects = item.cards.map((ref) => this.items.get(ref)).filter(isSubject);
      return { title, subjects, pairs: new Set([title, name, stems(words(`${item.text} ${item.other}`))].flatMap(pairs)) };
    }

    /** The best items first, the words that nothing has, and a test for words to highlight. */
    find(query) {
      const ideas = this.ideas(query.slice(0, 200));
      const asked = new Set(ideas.flatMap((idea) => idea.readings).flatMap((reading) => reading.terms));
      const found = new Map();
      const unknown = [];
      let totalWeight = 0;
      for (const { typed, readings, importance, isDoubtful } of ideas) {
        const scores = this.score(readings);
        if (!scores.size || isDoubtful) unknown.push(typed);
        // Missing a rare word matters more than missing a common one.
        const weight = scores.size ? importance * Math.log(2 + this.items.size / scores.size) : 0;
        totalWeight += weight;
        for (const [id, score] of scores) {
          const sum = found.get(id) ?? { score: 0, weight: 0 };
          found.set(id, { score: sum.score + importance * score, weight: sum.weight + weight });
        }
      }
      const neighbors = ideas.slice(1).map((idea, at) => junctions(ideas[at], idea));
      const ranked = [...found].map(([id, { score, weight }]) => {
        const item = this.items.get(id);
        const standing = item.isCard ? this.cardStanding(item, ideas, asked) : this.entryStanding(item, ideas, asked);
        const cited = 1 + Math.log1p(item.cited) * 0.03;
        return { item, score: score * (weight / totalWeight) * standing * cited * this.phrasing(item, neighbors) };
      });
      ranked.sort((a, b) => b.score - a.score);
      const named = this.named(query);
      return {
        items: [...new Set([...named.items, ...ranked.map(({ item }) => item)])],
        absent: named.absent,
        unknown: named.items.length ? [] : unknown,
        isMatch: (word) => terms(word).some((term) => asked.has(term)),
      };
    }

    ideas(query) {
      const typed = words(query);
      const unfinished = /\s$/.test(query) ? -1 : typed.length - 1;
      const tokens = typed.flatMap((word, at) => this.tokens(word, at === unfinished, typed.length === 1));
      const likeliest = tokens.map(({ spellings }) => spellings[0][0]);
      const ideas = tokens.map(({ typed, spellings, isDoubtful }, at) => ({
        typed,
        isDoubtful,
        readings: spellings.flatMap(([word, trust]) => this.readings(word, trust)),
        importance: FILLER.has(likeliest[at]) || minorTerms.has(stem(likeliest[at])) ? TRUST.minor : 1,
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

    knows(word) {
      return this.spelling.stems.has(stem(word));
    }

    /** A typed word as one word or two, each with its spellings and the trust in them, best first. */
    tokens(typed, unfinished, alone) {
      const plainly = (word) => ({ typed: word, spellings: [[word, 1]] });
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
      const isClose = completed.length || (!/\d/.test(typed) && respelt.some((word) => distance(typed, word) === 1));
      const base = this.spelling.base(typed);
      const parts = base ? [base] : this.spelling.halves(typed);
      if (parts && !isClose) return parts.map(plainly);
      const guesses = [trusted(respelt, TRUST.respelt), trusted(completed, TRUST.completed)];
      const spellings = (unfinished ? guesses.reverse() : guesses).flat();
      if (!spellings.length) return [plainly(typed)];
      // Satine is one letter from Sabine, and may just as well be a card that the book lacks.
      return [{ typed, spellings, isDoubtful: !completed.length && !respelt.some((word) => isSlip(typed, word)) }];
    }

    isPerson(word) {
      const names = [word, ...(this.slang.get(stem(word)) ?? [])];
      return names.some((name) => terms(name).length && terms(name).every((term) => this.people.has(term)));
    }

    readings(word, trust) {
      const plain = FILLER.has(word) ? [] : [{ terms: [stem(word)], trust }];
      return [...plain, ...this.slangReadings([word], trust)];
    }

    slangReadings(run, trust) {
      const meanings = (this.slang.get(phraseKey(run)) ?? []).map((meaning) => stems(words(meaning)));
      return meanings.filter((terms) => terms.length).map((terms) => ({ terms, trust: trust * TRUST.slang }));
    }

    /** A run of words as slang, or as one word that was typed in pieces, such as `dark saber`. */
    phraseReadings(run, tokens) {
      const whole = tokens.map(({ typed }) => typed).join("");
      const isWord = this.spelling.has(whole) && !run.every((word) => FILLER.has(word));
      return [...this.slangReadings(run, 1), ...(isWord ? this.readings(whole, 1) : [])];
    }

    /** Each item's score for the reading that suits it best. It must have all of a reading's terms. */
    score(readings) {
      const scores = new Map();
      for (const { terms, trust } of readings) {
        const hits = terms.map(this.hits);
        for (const id of hits[0].keys()) {
          if (!hits.every((each) => each.has(id))) continue;
          const sum = hits.reduce((total, each) => total + each.get(id), 0);
          // The root keeps one word that is in every field from outweighing the rest of the query.
          const value = trust * (sum / Math.sqrt(terms.length)) ** 0.4;
          scores.set(id, Math.max(scores.get(id) ?? 0, value));
        }
      }
      return scores;
    }

    /** A bonus for words that stand side by side both in the query and in the item. */
    phrasing(item, neighbors) {
      const { pairs } = this.outline(item);
      const met = neighbors.filter((ways) => ways.some((pair) => pairs.has(pair)));
      return 1 + (0.3 * met.length) / (neighbors.length + 1);
    }

    /** Whether the query asks for nothing but this name, and whether it asks for all of it. */
    naming(name, ideas, asked) {
      const whole = nameTerms(name);
      const fits = (reading) => reading.terms.every((term) => whole.includes(term));
      const within = ideas.every(({ readings }) => readings.some(fits));
      const isAsked = (list) => list.length && list.every((term) => asked.has(term));
      return { within, exactly: within && (isAsked(stems(words(name))) || asked.has(stem(words(name).join("")))) };
    }

    cardStanding(card, ideas, asked) {
      if (card.id.startsWith("EX ")) return 0.5;
      const { within, exactly } = this.naming(card.title, ideas, asked);
      // A bare name such as "vader" more often means the character than his belongings.
      return (card.subtitle ? 1.1 : 1) * (exactly ? 3.5 : within ? 1.8 : 0.85);
    }

    /** How likely the entry is to be wanted, whatever its words score. */
    entryStanding(entry, ideas, asked) {
      const { title, subjects } = this.outline(entry);
      const share = (list) => list.filter((term) => asked.has(term)).length / list.length;
      const factors = [SECTIONS[entry.section] ?? 1, 1 + 0.5 * share([...title, ""])];
      if (entry.terms.some((term) => this.naming(term, ideas, asked).exactly)) factors.push(2);
      if (!entry.editions.includes(Destiny.edition())) factors.push(0.8);
      // An entry on one card, or on multiplayer games, is wanted by those who name it.
      if (subjects.length) {
        factors.push(0.7 + 0.4 * Math.max(...subjects.map((card) => this.recognition(card, asked))));
        if (subjects.some((card) => this.naming(card.title, ideas, asked).exactly)) factors.push(1.5);
      }
      if (entry.url.includes("/multiplayer/") && !MULTIPLAYER.some((name) => share(name) === 1)) factors.push(0.7);
      return factors.reduce((product, factor) => product * factor);
    }

    /** From 0 to 1, how surely the query names a card: by its title, its number or a rare word of it. */
    recognition(card, asked) {
      const name = this.outline(card).title;
      const typed = name.filter((term) => asked.has(term));
      if (typed.length === name.length || asked.has(refTerm(card.id))) return 1;
      const telling = typed.filter((term) => !this.gameTerms.has(term));
      return Math.min(1, Math.max(0, ...telling.map((term) => RARE / this.hits(term).size)));
    }

    /** What the query names outright: an entry by its id or address, or a card by its number. */
    named(query) {
      const text = query.trim().toLowerCase();
      const id = text.match(/([a-z\d.-]+)\/?$/)?.[1];
      if (this.items.has(id)) return { items: [this.items.get(id)] };
      const isPartOfId = /^[a-z\d-]{3,}\.[a-z\d.-]+$|^\w+(-\w+){3,}$/.test(text);
      if (isPartOfId) return { items: [...this.items.values()].filter((item) => item.id.includes(text)) };
      return this.numbered(text);
    }

    /** The card in `aw35`, `Awakenings #35` or the community database's `01035`. */
    numbered(text) {
      const [, name, number, face] = text.match(/^(\d\d(?=\d{3})|.*?[a-z]1(?=[ #-])|\D+?)[ #-]*0*(\d{1,3})([a-d]?)$/) ?? [];
      if (!name) return { items: [] };
      const namesOf = (set) => [set.code, set.name, set.database?.slice(-2) ?? ""];
      const isNamed = (set) => namesOf(set).some((each) => words(each).join() === words(name).join());
      const set = words(name).length && this.sets.find(isNamed);
      if (!set || number < 1 || number > set.size) return { items: [] };
      const ref = `${set.code} ${number}${face.toUpperCase()}`;
      const card = this.items.get(ref) ?? this.items.get(`${ref}A`);
      const url = set.database && set.database + number.padStart(3, "0") + face.toUpperCase();
      return card ? { items: [card] } : { items: [], absent: { ref, url } };
    }
  };
})();
