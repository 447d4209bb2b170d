// What may come next in a step, from the sentences of destiny_rules/site/playground/phrases.py.
//
// The step is matched against every sentence at once. Wherever the text runs out in the middle of
// a phrase, that phrase is a suggestion.
"use strict";

Destiny.Completion = (() => {
  const MOST = 40;
  const LONGEST_STEP = 400;
  const KEYWORD = /^\s*(given|when|then|and|but) +/i;
  // A digit belongs to the code of the set only if something parts it from the number: (EoD1 5), (EoD15).
  const NUMBERED = /\(\s*([a-z]+(?:\d(?=[ #-]))?)[ #-]*0*(\d+[a-d]?)\s*\)/gi;
  const DEFAULT_CHARACTER = "AW 47";
  const FILLER = "AW 157";
  const SIDE = /^(?:\+?(?:\d+|x) (?!costing)[a-z]+|\+\d+|special|blank)(?: costing \d+(?: indirect)?)?/;
  const RANK = { held: 0, word: 1, number: 2, card: 3, rare: 4 };
  const KEYWORDS_AFTER = new Map([
    ["scenario", ["Given "]],
    ["given", ["And ", "When ", "Then "]],
    ["when", ["And ", "Then "]],
    ["then", ["And ", "When ", "Scenario: "]],
  ]);

  /**
   * Letter for letter, so that places in the text keep their numbers.
   * @param {string} text
   */
  const fold = (text) =>
    text.replace(/[^ -~]/g, (c) => (/[‘’]/.test(c) ? "'" : /\s/.test(c) ? " " : c.normalize("NFD")[0])).toLowerCase();
  /** @param {string} text */
  const bare = (text) => fold(text).replace(/[^a-z0-9 ]/g, "");

  /** @typedef {Omit<Data.Phrases, "cards"> & { cards: Playground.Card[] }} Grammar */

  class Walk {
    /**
     * @param {Grammar} grammar
     * @param {string} step
     * @param {string} phase
     * @param {Playground.Card[]} held those that the lines above name
     * @param {string[]} players
     */
    constructor(grammar, step, phase, held, players) {
      this.grammar = grammar;
      this.step = step;
      this.phase = phase;
      this.held = held;
      /** @type {Playground.Card[]} Those that this step names by number. */
      this.numbered = [];
      this.players = players;
      /** @type {Map<string, Playground.Suggestion & { rank: number }>} */
      this.found = new Map();
      /** @type {Map<string, number[]>} */
      this.known = new Map();
      this.wantsCard = false;
    }

    /**
     * @param {number} from
     * @param {string} text
     * @param {number} rank
     * @param {Playground.Details} details
     */
    offer(from, text, rank, details = {}) {
      const whole = this.step.slice(0, from) + fold(text);
      const same = this.found.get(whole);
      if (!same) this.found.set(whole, { from, text, rank, ...details });
      else if (same.hint && details.hint && !same.hint.includes(details.hint)) same.hint += `, ${details.hint}`;
    }

    /**
     * Each of these methods takes a place in the step, and gives the places where a match ends.
     * @param {number} at
     * @param {string} text
     * @param {number} rank
     * @param {Playground.Details} details
     */
    phrase(at, text, rank = RANK.word, details = {}) {
      const wanted = fold(text);
      if (this.step.startsWith(wanted, at)) return [at + wanted.length];
      if (wanted.startsWith(this.step.slice(at))) this.offer(at, text, rank, details);
      return [];
    }

    /**
     * @param {number} start
     * @param {string[]} parts
     * @param {(index: number) => Data.Takes} takes
     * @returns {number[]}
     */
    parts(start, parts, takes) {
      let places = [start];
      for (const [index, part] of parts.entries()) {
        const hint = parts[index + 1]?.replace(/^\{(a )?|\}$/g, "");
        /** @param {number} at */
        const next = (at) =>
          part[0] === "{"
            ? this.slot(at, part, takes(index))
            : this.phrase(at, this.agreeing(at, part), RANK.word, { hint });
        places = [...new Set(places.flatMap(next))];
        if (!places.length) break;
      }
      return places;
    }

    /**
     * @param {number} at
     * @param {string} words
     */
    agreeing(at, words) {
      const before = this.step.slice(0, at);
      if (/(?<!player)(^| )1$/.test(before))
        return words
          .replace(" copies ", " copy ")
          .replace(/s$/, "")
          .replace(/^ dice/, " die");
      return / and |copies/.test(before) ? words.replace(/^ is /, " are ") : words;
    }

    /**
     * @param {number} at
     * @param {string} name
     * @param {Data.Takes} takes
     * @returns {number[]}
     */
    slot(at, name, takes) {
      const key = at + name + JSON.stringify(takes);
      if (!this.known.has(key)) {
        this.known.set(key, []);
        this.known.set(key, this.fill(at, name, takes));
      }
      return this.known.get(key) ?? [];
    }

    /**
     * @param {number} at
     * @param {string} name
     * @param {Data.Takes} takes
     * @returns {number[]}
     */
    fill(at, name, takes) {
      if (name === "{a card}") return this.card(at, "", takes);
      if (name === "{a die}") return this.card(at, " die", {});
      if (name === "{a player}") return this.players.flatMap((player) => this.phrase(at, player, RANK.held));
      if (name === "{a side}") return this.side(at);
      if (name === "{a number}") return this.number(at);
      if (name === "{fact}") return this.sentences(at);
      const { items, joiners } = this.grammar.slots[name];
      // Where a card fits, it is what is usually meant.
      const takesCard = items.some(([first]) => first === "{a card}");
      /** @param {string[]} item */
      const isRare = ([first, ...rest]) => takesCard && (rest.length > 0 || (first[0] !== "{" && first !== "nothing"));
      /** @param {string[]} item */
      const within = (item) => (/^ di/.test(item.at(-1) ?? "") ? { ...takes, kinds: ["spare die"] } : takes);
      const ends = items
        .filter((item) => (this.isBegun(at) || !isRare(item)) && (takes.words?.includes(item[0]) ?? true))
        .flatMap((item) => this.parts(at, item, () => within(item)));
      const joined = ends.flatMap((end) =>
        joiners
          .filter((joiner) => this.isBegun(end) || joiner !== ", ")
          .flatMap((joiner) => this.phrase(end, joiner, RANK.rare)),
      );
      return [...new Set([...ends, ...joined.flatMap((end) => this.slot(end, name, takes))])];
    }

    /**
     * A rare phrase would only clutter the list, until the author begins it.
     * @param {number} at
     */
    isBegun = (at) => at < this.step.length;

    /** @param {number} at */
    sentences(at) {
      return this.grammar.sentences
        .filter(({ phase }) => phase === this.phase)
        .flatMap(({ parts, takes }) => this.parts(at, parts, (index) => takes[index] ?? {}));
    }

    /** @param {number} at */
    number(at) {
      const digits = this.step.slice(at).match(/^\d+/);
      if (digits) return [at + digits[0].length];
      const usual = this.step.startsWith("there are ") ? ["3", "4"] : ["1", "2", "3"];
      return usual.flatMap((each) => this.phrase(at, each, RANK.number));
    }

    /**
     * Those of the die last named.
     * @param {number} at
     */
    side(at) {
      /** @param {Playground.Card} card */
      const place = (card) => this.step.lastIndexOf(`${card.folded} die`, at);
      const [card] = this.held.filter((each) => place(each) >= 0).sort((a, b) => place(b) - place(a));
      for (const side of card?.sides ?? []) this.phrase(at, side, RANK.held, { side, color: card.color });
      const written = this.step.slice(at).match(SIDE);
      return written ? [at + written[0].length] : [];
    }

    /**
     * @param {number} start
     * @param {string} ending
     * @param {Data.Takes} takes
     */
    card(start, ending, { kinds, adds }) {
      /** @param {Playground.Card} card */
      const fits = (card) =>
        ending ? card.sides.length > 0 : (kinds?.some((each) => card.kinds.includes(each)) ?? true);
      const isSpare = kinds?.includes("spare die");
      const held = this.held.filter(fits);
      if (!adds && !held.length && this.phase === "given") return [];
      /** @type {(places: number[], words: string[]) => number[]} */
      const optional = (places, words) => [
        ...places,
        ...places.filter(this.isBegun).flatMap((at) => words.flatMap((each) => this.phrase(at, each, RANK.rare))),
      ];
      const owned = optional([start], isSpare ? [] : this.players.map((player) => `${player}'s `));
      const counted = optional(owned, adds === "always" ? [] : ["the second ", "the first ", "second ", "first "]);
      const mayBeElite = adds && (kinds?.includes("character") ?? true);
      const elite = optional(owned, mayBeElite ? ["elite "] : []).slice(owned.length);
      const known = counted.flatMap((at) => {
        const article = ending && at === start ? "the " : "";
        return held.flatMap((card) => {
          const name = article + card.title + ending;
          // The defaults come after the position, and a bare title would move the copy that is there.
          if (card.isDefault && this.phase === "given")
            return this.step.startsWith(fold(name), at) ? [at + name.length] : [];
          return adds === "always" ? [] : this.heldCard(at, name, card);
        });
      });
      if (ending) return known;
      return [
        ...known,
        ...owned.flatMap((at) => this.newCard(at, fits, adds)),
        ...elite.flatMap((at) => this.newCard(at, (card) => card.kinds.includes("elite"), adds)),
      ];
    }

    /**
     * A card of the position is found by any word of its title.
     * @param {number} at
     * @param {string} name
     * @param {Playground.Card} card
     */
    heldCard(at, name, card) {
      const typed = this.step.slice(at);
      const rank = card.isDefault ? RANK.number : RANK.held;
      if (
        typed.length > 1 &&
        ` ${bare(name)}`.includes(` ${bare(typed)}`) &&
        !typed.startsWith(fold(name)) &&
        /\w$/.test(typed)
      ) {
        this.offer(at, name, rank, { color: card.color });
      }
      return this.phrase(at, name, rank, { color: card.color });
    }

    /**
     * A card with its number.
     * @param {number} at
     * @param {(card: Playground.Card) => boolean} fits
     * @param {Data.Takes["adds"]} adds
     */
    newCard(at, fits, adds) {
      const typed = this.step.slice(at);
      const [written, title] = typed.match(/^(.+?) ?\([^()]+\)/) ?? [];
      const nameable = this.numbered.filter((card) => adds || this.phase !== "given" || this.held.includes(card));
      if (written && nameable.some((card) => card.folded === title && fits(card))) return [at + written.length];
      if (!adds) return [];
      const wanted = bare(typed).trimEnd();
      this.wantsCard ||= !typed;
      if (!wanted || /^(the|player \d?|\d+)$/.test(wanted)) return [];
      for (const card of this.grammar.cards) {
        const place = card.words.indexOf(` ${bare(typed)}`);
        if (place < 0 || !fits(card)) continue;
        const isHeld = this.held.includes(card);
        if (isHeld && adds !== "always") continue;
        const note = [card.subtitle, card.type, !card.isPlayed && "not in the engine"].filter(Boolean).join(" · ");
        this.offer(at, card.name, isHeld ? RANK.held : RANK.card + (card.isPlayed ? 0 : 0.5) + (place ? 0.25 : 0), {
          note,
          color: card.color,
        });
      }
      return [];
    }
  }

  /** @param {string[]} lines */
  function phaseAbove(lines) {
    const openings = lines.flatMap((line) => line.match(/^\s*(given|when|then|scenario)\b/i)?.[1] ?? []);
    return openings.at(-1)?.toLowerCase() ?? "scenario";
  }

  /**
   * @param {string} line
   * @param {string[]} above
   */
  function keywords(line, above) {
    const typed = line.trimStart();
    const tags = ["since", "until", "only", "except"].flatMap((tag) =>
      [...Destiny.editions.keys()].map((name) => `@${tag}:${name}`),
    );
    const usual = KEYWORDS_AFTER.get(phaseAbove(above)) ?? [];
    const all = typed ? new Set([...usual, "Given ", "When ", "Then ", "Scenario: ", ...tags]) : usual;
    const fitting = [...all].filter((text) => fold(text).startsWith(fold(typed)) && text.length > typed.length);
    return {
      complete: !typed || !fitting.length,
      options: fitting.map((text) => ({ from: line.length - typed.length, text })),
    };
  }

  class Completion {
    /** @param {Data.Phrases} phrases */
    constructor({ sentences, slots, cards }) {
      const rows = cards.map(([ref, title, subtitle, type, color, sides, isPlayed, kinds = []]) => {
        const words = ` ${bare(`${title} ${ref} ${ref.replace(" ", "")} ${subtitle ?? ""} ${title.replaceAll("-", " ")}`)} `;
        return {
          ref,
          title,
          subtitle,
          type,
          color,
          sides,
          isPlayed,
          kinds: [type, ...kinds, ...(sides.length ? ["spare die"] : [])],
          words,
          name: `${title} (${ref})`,
          folded: fold(title),
        };
      });
      this.grammar = { sentences, slots, cards: rows };
      this.byRef = new Map(rows.map((card) => [card.ref.toLowerCase(), card]));
    }

    /**
     * The catalogue's cards that a text names by number.
     * @param {string} text
     */
    cardsIn(text) {
      const cards = [...text.matchAll(NUMBERED)].flatMap(
        ([, set, number]) => this.byRef.get(`${set} ${number}`.toLowerCase()) ?? [],
      );
      return [...new Set(cards)];
    }

    /**
     * `options` for the end of `before`, each of which replaces the last line from column `from`,
     * whether that line is `complete` as it stands, and whether it `wantsCard` from the catalogue.
     * @param {string} before
     * @returns {Playground.Suggestions}
     */
    suggest(before) {
      const above = before.split("\n");
      const line = above.pop() ?? "";
      const keyword = line.match(KEYWORD);
      if (!keyword) return keywords(line, above);
      if (line.length > LONGEST_STEP) return { complete: true, options: [] };
      const scenario = before.split(/^\s*scenario\s*:/im).at(-1) ?? "";
      const earlier = scenario.slice(0, -line.length);
      const named = this.cardsIn(earlier);
      const seats = /\bfour players/i.test(scenario) ? 4 : Number(scenario.match(/\b([2-6]) players/i)?.[1] ?? 2);
      const players = Array.from({ length: seats }, (_, index) => `Player ${index + 1}`);
      const hasTeam = (/** @type {string} */ player) =>
        (earlier.match(new RegExp(`${player} has .*`, "gi")) ?? []).some((step) =>
          this.cardsIn(step).some(({ type }) => type === "character"),
        );
      const defaults = [...(players.every(hasTeam) ? [] : [DEFAULT_CHARACTER]), FILLER]
        .flatMap((ref) => this.byRef.get(ref.toLowerCase()) ?? [])
        .filter((card) => !named.includes(card));
      const held = [...named, ...defaults.map((card) => ({ ...card, isDefault: true }))];
      const step = fold(line.slice(keyword[0].length));
      const walk = new Walk(
        this.grammar,
        step,
        phaseAbove([...above, line]).replace("scenario", "given"),
        held,
        players,
      );
      walk.numbered = this.cardsIn(line);
      const complete = walk.sentences(0).includes(step.trimEnd().length);
      const options = [...walk.found.values()].sort((a, b) => a.rank - b.rank).slice(0, MOST);
      return {
        complete,
        wantsCard: walk.wantsCard,
        options: options.map((each) => ({ ...each, from: each.from + keyword[0].length })),
      };
    }
  }

  return Completion;
})();
