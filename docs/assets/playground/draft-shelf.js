// The drafts that the browser keeps, each under its own key, as one tab sees them. It touches no page.
"use strict";

Destiny.DraftShelf = (() => {
  const { read, isEmpty, areSame } = Destiny.Drafts;
  const PREFIX = "destiny-rules.drafts.";
  const TAB = "destiny-rules.tab-drafts";
  /** Where release 0.1.0 kept its two drafts, the older first. */
  const RELEASED = ["destiny-rules.earlier-draft", "destiny-rules.draft"];

  /**
   * Storage may be refused, and may hold anything.
   * @template T
   * @param {() => T} action
   */
  function attempt(action) {
    try {
      return action();
    } catch {
      return null;
    }
  }

  /** @param {string} key */
  const stored = (key) => attempt(() => JSON.parse(localStorage.getItem(key) ?? ""));
  /** @type {(id: unknown, draft: unknown, time: unknown) => Playground.Shelved} */
  const shelved = (id, draft, time) => ({ id: String(id), draft: read(draft), time: Number(time) || 0 });
  const freshId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

  return class {
    constructor() {
      const tab = attempt(() => JSON.parse(sessionStorage.getItem(TAB) ?? ""));
      /**
       * The tab's draft, as this tab last knew it.
       * @type {Playground.Shelved | null}
       */
      this.own = tab?.own ? shelved(tab.own.id, tab.own.draft, tab.own.time) : null;
      /**
       * Drafts that the browser would not keep, which last as long as the tab.
       * @type {Map<string, Playground.Shelved>}
       */
      this.unkept = new Map();
      /** @type {Playground.StorageTrouble | null} */
      this.trouble = null;
      for (const each of Array.isArray(tab?.unkept) ? tab.unkept : []) {
        // Under a new id, since another tab may have used the old one meanwhile.
        const added = this.add(shelved(freshId(), each?.draft, each?.time));
        if (each?.id === this.own?.id) this.own = added;
      }
      RELEASED.forEach((key, index) => {
        const draft = read(stored(key));
        if (isEmpty(draft)) return;
        const { id } = this.add({ id: freshId(), draft, time: Date.now() - RELEASED.length + index });
        if (!this.unkept.has(id)) attempt(() => localStorage.removeItem(key));
      });
      this.part();
    }

    /** @param {string} id */
    find(id) {
      const kept = stored(PREFIX + id);
      return this.unkept.get(id) ?? (kept ? shelved(id, kept, kept.time) : null);
    }

    list() {
      const keys = attempt(() => Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index)));
      const ids = (keys ?? []).flatMap((key) => (key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
      return [...new Set([...ids, ...this.unkept.keys()])]
        .flatMap((id) => this.find(id) ?? [])
        .filter(({ draft }) => !isEmpty(draft))
        .sort((one, other) => other.time - one.time);
    }

    /** @param {Playground.Shelved | null} chosen */
    take(chosen) {
      this.part();
      const left = this.own && this.find(this.own.id);
      if (left && isEmpty(left.draft)) this.remove(left.id);
      this.own = chosen;
      this.remember();
    }

    startBlank() {
      this.take({ id: freshId(), draft: {}, time: Date.now() });
    }

    /** @param {Playground.Draft} written */
    save(written) {
      const draft = read(written);
      if (this.own && areSame(this.own.draft, draft) && this.find(this.own.id)) return;
      const id = this.own && !this.isOvertaken() ? this.own.id : freshId();
      this.own = { id, draft, time: Date.now() };
      // An emptied draft is written too, so that another tab that shows it can tell it from a deleted one.
      if (!isEmpty(draft) || this.find(id)) this.write(this.own);
      this.remember();
    }

    /** If another tab has rewritten this tab's draft, give this tab's version a place of its own. */
    part() {
      const { own } = this;
      if (!own || isEmpty(own.draft) || !this.isOvertaken()) return false;
      this.own = this.add({ ...own, id: freshId() });
      this.remember();
      return true;
    }

    isOvertaken() {
      const found = this.own && this.find(this.own.id);
      return Boolean(found && this.own && !areSame(found.draft, this.own.draft));
    }

    /**
     * Shelve a draft, unless the very same is there. It never displaces another.
     * @param {Playground.Shelved} one
     */
    add(one) {
      const twin = this.list().find(({ draft }) => areSame(draft, one.draft));
      if (twin) return twin;
      const added = this.find(one.id) ? { ...one, id: freshId() } : one;
      this.write(added);
      this.remember();
      return added;
    }

    /** @param {string} id */
    remove(id) {
      this.unkept.delete(id);
      attempt(() => localStorage.removeItem(PREFIX + id));
      // There may be room now.
      for (const each of [...this.unkept.values()]) this.write(each);
      if (!this.unkept.size) this.trouble = null;
      this.remember();
    }

    /** @param {Playground.Shelved} one */
    write(one) {
      try {
        localStorage.setItem(PREFIX + one.id, JSON.stringify({ ...one.draft, time: one.time }));
        this.unkept.delete(one.id);
        if (!this.unkept.size) this.trouble = null;
      } catch (error) {
        // What is stored under its id is now an older version, which another tab may take up.
        const spare = stored(PREFIX + one.id) ? { ...one, id: freshId() } : one;
        if (this.own?.id === one.id) this.own = spare;
        if (isEmpty(one.draft)) this.unkept.delete(one.id);
        else this.unkept.set(spare.id, spare);
        const trouble = Object(error).name === "QuotaExceededError" ? "full" : "refused";
        this.trouble = this.unkept.size ? trouble : null;
      }
    }

    remember() {
      attempt(() => sessionStorage.setItem(TAB, JSON.stringify({ own: this.own, unkept: [...this.unkept.values()] })));
    }
  };
})();
