// Keeps the table and the text one scenario. Either may change, and the engine makes the other follow.
"use strict";

Destiny.Tabletop.Session = class {
  /**
   * @param {Tabletop.Page} page
   * @param {Tabletop.Box} box
   * @param {() => void} onChange
   */
  constructor(page, box, onChange) {
    this.page = page;
    this.box = box;
    this.onChange = onChange;
    this.kept = this.fresh();
    /** @type {Tabletop.Sight | null} */
    this.sight = null;
    /** @type {string[]} */
    this.problems = [];
    /** @type {string | null} */
    this.failure = null;
    /** @type {string | null} */
    this.notice = null;
    /** @type {Tabletop.Session["unreadList"]} */
    this.unreadList = null;
    this.editsSinceSound = 0;
    this.isUnread = false;
    /** @type {Map<number, Set<string>>} */
    this.listed = new Map();
    this.isWanted = false;
    this.isRunning = false;
    this.isRewriting = false;
    this.byChance = false;
  }

  /** @returns {Tabletop.Kept} */
  fresh() {
    const layout = Destiny.Tabletop.Arrangement.blank(this.box);
    const seed = Math.floor(Math.random() * 2 ** 31);
    return {
      version: 1,
      text: "",
      base: "",
      line: 1,
      layout,
      isAhead: false,
      lists: [],
      mode: "set-up",
      picks: [],
      seed,
      label: "",
    };
  }

  get arrangement() {
    return new Destiny.Tabletop.Arrangement(this.kept.layout, this.box);
  }

  get isCurrent() {
    return this.kept.text === this.page.text();
  }

  get canArrange() {
    return this.isCurrent && !this.isRewriting && !this.sight?.is_shared;
  }

  get isBusy() {
    return this.isRunning || this.isRewriting || this.sight?.text !== this.page.text();
  }

  get isLastEditToBlame() {
    return this.editsSinceSound === 1;
  }

  get canTakeBack() {
    return this.kept.picks.length > 0 || Boolean(this.sight?.moves && !this.sight.is_shared);
  }

  get saved() {
    const isWorthKeeping = this.isCurrent && (this.kept.text || this.kept.isAhead);
    return isWorthKeeping
      ? JSON.stringify({ ...this.kept, label: this.kept.isAhead ? this.arrangement.label() : "" })
      : undefined;
  }

  /** Forget the draft that was on the table. */
  start() {
    this.kept = this.fresh();
    this.sight = null;
    this.listed.clear();
  }

  /** @type {Tabletop.Session["sow"]} */
  sow({ card, deck }) {
    if (card && Object.hasOwn(this.box.byRef, card)) this.edit((table) => table.add(card, 1));
    else if (card) this.notice = "The link names a card that this site lacks.";
    if (deck) this.bringList(1, deck);
    this.onChange();
  }

  /** Options are kept by number, and another edition may offer others. */
  forgetChoices() {
    this.kept.picks = [];
  }

  /** @param {string} [saved] */
  load(saved) {
    const kept = this.read(saved);
    const isBlank = !this.page.text().trim();
    if (kept?.text === this.page.text()) this.kept = kept;
    else if (isBlank) this.kept = { ...this.fresh(), text: this.page.text() };
    else this.kept.picks = [];
    if (!this.isCurrent) Object.assign(this.kept, { isAhead: false, lists: [] });
    this.editsSinceSound = Infinity;
    this.notice = null;
    if (isBlank) this.sight = null;
    this.problems = [];
    this.isUnread = false;
    this.follow();
  }

  /**
   * A table that cannot be read back is no loss, since the text gives it again.
   * @type {(saved?: string) => Tabletop.Kept | null}
   */
  read(saved) {
    try {
      /** @type {Tabletop.Kept} */
      const kept = JSON.parse(saved ?? "");
      return kept.version === 1 && kept.layout.position.cards.every(({ ref }) => this.box.byRef[ref]) ? kept : null;
    } catch {
      return null;
    }
  }

  /** @type {Tabletop.Session["edit"]} */
  edit(change) {
    if (!this.canArrange) return;
    this.notice = null;
    this.page.remember();
    // The engine may have been handed the layout as it was.
    this.kept = { ...this.kept, layout: structuredClone(this.kept.layout), isAhead: true, picks: [] };
    this.editsSinceSound += 1;
    change(this.arrangement);
    this.page.changed();
    this.follow();
  }

  /** @param {Tabletop.Mode} mode */
  setMode(mode) {
    this.kept.mode = mode;
    // A game needs a text, even one that has only the defaults.
    if (mode === "play" && !this.page.text().trim()) this.edit(() => {});
    this.onChange();
  }

  /** @type {Tabletop.Session["bringList"]} */
  bringList(player, text) {
    this.edit((table) => {
      const others = this.kept.lists.filter((each) => each.player !== player);
      this.kept.lists = [...others, { player, text, replaces: table.teamOf(player) }];
    });
  }

  /** @param {number} option */
  choose(option) {
    if (this.isBusy) return;
    this.page.remember();
    this.kept.picks = [...this.kept.picks, option];
    this.follow();
  }

  leaveToChance() {
    if (this.isBusy) return;
    this.page.remember();
    this.byChance = true;
    this.follow();
  }

  /** @type {Tabletop.Session["claim"]} */
  claim(old, next) {
    this.rewrite((place) => Destiny.Engine.call("claim", { ...place, old, new: next }), { isUndoing: false });
  }

  /** Go back to before the move at a step or, for Undo, by one choice or move. */
  takeBack(/** @type {number | undefined} */ step) {
    const isUndoing = step === undefined;
    if (isUndoing && this.kept.picks.length) {
      this.page.rememberUndone();
      this.kept.picks = this.kept.picks.slice(0, -1);
      this.page.changed();
      this.follow();
    } else {
      this.rewrite((place) => Destiny.Engine.call("takeBack", { ...place, step: step ?? null }), { isUndoing });
    }
  }

  /** @type {(write: (place: Tabletop.InText) => Promise<string>, how: { isUndoing: boolean }) => Promise<void>} */
  async rewrite(write, { isUndoing }) {
    if (this.isBusy || !this.sight) return;
    const { text, line } = this.sight;
    this.isRewriting = true;
    this.onChange();
    try {
      const written = await write({ text, line });
      if (text === this.page.text()) {
        if (isUndoing) this.page.rememberUndone();
        else this.page.remember();
        this.page.changed(written, line);
      }
    } catch (error) {
      this.fail(error);
    }
    this.isRewriting = false;
    this.follow();
  }

  /** However many changes come while the engine is busy, it is asked once more. */
  async follow() {
    this.isWanted = true;
    if (this.isRunning) return this.onChange();
    this.isRunning = true;
    this.failure = null;
    try {
      while (this.isWanted) {
        this.isWanted = false;
        this.onChange();
        if (this.kept.lists.length) await this.readList();
        else if (this.kept.isAhead) await this.writeText();
        if (!this.isWanted) await this.look();
      }
    } catch (error) {
      this.fail(error);
    }
    this.isRunning = false;
    this.onChange();
  }

  async readList() {
    const [list, ...others] = this.kept.lists;
    const read = await Destiny.Engine.call("team", { text: list.text });
    if (this.isWanted) return;
    this.kept = { ...this.kept, layout: structuredClone(this.kept.layout), lists: others };
    if (read.problems.length) this.unreadList = { ...list, problems: read.problems };
    else this.arrangement.addTeam(list, read);
    this.listed.set(list.player, new Set(read.cards));
    this.isWanted = true;
  }

  async writeText() {
    const { base, line, layout } = this.kept;
    const { text, problems, dropped } = await Destiny.Engine.call("arrange", { text: base, line, layout });
    if (this.isWanted) return;
    Object.assign(this.kept, { text, isAhead: false });
    this.problems = problems;
    if (dropped) this.notice = `${Destiny.count(dropped, "later step")} went with what was taken off the table.`;
    this.page.changed(text, line);
    this.onChange();
  }

  async look() {
    const text = this.page.text();
    const { seed } = this.kept;
    const picks = this.isCurrent && this.isOnSameScenario() ? this.kept.picks : [];
    const asked = { text, line: this.page.line(), edition: Destiny.edition(), picks, seed, by_chance: this.byChance };
    this.byChance = false;
    const sight = await Destiny.Engine.call("look", asked);
    if (this.isWanted || text !== this.page.text()) return;
    const hasNewMoves = sight.moves > (this.sight?.moves ?? 0) && sight.text !== this.kept.text;
    this.sight = sight;
    this.problems = sight.problems;
    if (!sight.problems.length) this.editsSinceSound = 0;
    else if (sight.text !== this.kept.text) this.editsSinceSound = Infinity;
    this.isUnread = !sight.layout && Boolean(text.trim());
    if (sight.text !== this.kept.text || sight.line !== this.kept.line) this.adopt(sight);
    if (hasNewMoves) this.kept.mode = "play";
    this.kept.picks = sight.play?.picks ?? [];
    if (sight.text !== text) this.page.changed(sight.text, sight.line);
    else if (picks.length || asked.by_chance) this.page.changed();
  }

  /** The caret may have gone to another scenario, for which the choices so far would mean nothing. */
  isOnSameScenario() {
    const between = [this.page.line(), this.kept.line].sort((one, other) => one - other);
    const lines = this.page.text().split("\n");
    return !lines.slice(between[0], between[1]).some((line) => /^\s*(scenario|example)/i.test(line));
  }

  /** @param {Tabletop.Sight} sight */
  adopt({ text, line, layout }) {
    if (layout) Object.assign(this.kept, { text, base: text, line, layout });
    else if (!text.trim()) this.kept = { ...this.fresh(), text };
  }

  /** @param {unknown} error */
  fail(error) {
    this.failure = error instanceof Error ? error.message : String(error);
  }
};
