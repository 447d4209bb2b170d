// Decides which draft the page shows, keeps it as it changes, and tells the reader of both.
"use strict";

Destiny.Keeping = (() => {
  const { element, select, Drafts } = Destiny;
  const TROUBLES = {
    full: "This browser's storage is full, so your latest work is not saved. Delete a draft to make room, or keep the link from Share.",
    refused: "This browser refuses to store drafts, so your work is not saved. Keep the link from Share.",
  };

  return class {
    /** @param {Playground.Load} load */
    constructor(load) {
      this.load = load;
      this.shelf = new Destiny.DraftShelf();
      this.dialog = select("#drafts", HTMLDialogElement);
      this.list = new Destiny.DraftList(this.dialog, this.shelf, {
        open: (chosen) => {
          this.leaveAddress();
          this.shelf.take(chosen);
          this.open(chosen.draft);
        },
        remove: ({ id }) => {
          if (id === this.shelf.own?.id) this.startAnother();
          this.shelf.remove(id);
          this.warn();
        },
        restore: (removed) => {
          this.shelf.add(removed);
          this.warn();
        },
      });
      /** Counts the drafts opened, so that a slow arrival cannot displace a later one. */
      this.turn = 0;
      select("#open-drafts", HTMLElement).onclick = () => this.list.show();
      addEventListener("hashchange", () => Drafts.askedBy({ search: "", hash: location.hash }) && this.arrive());
      for (const name of ["storage", "pageshow"]) addEventListener(name, () => this.heedOtherTabs());
      addEventListener("beforeunload", (event) => this.shelf.trouble && event.preventDefault());
    }

    async arrive() {
      const asked = Drafts.askedBy(location);
      if (!asked) return this.resume();
      const { shared, from, ...seed } = asked;
      if (!from) return this.begin(shared ?? {}, shared && "This scenario came with the link. ", seed);
      const turn = ++this.turn;
      this.hold(true);
      const found = await Drafts.variation(from);
      if (turn !== this.turn) return;
      if (!found) return this.resume("The scenario that the link names could not be found.");
      const link = element("a", { href: Destiny.address(found.entry.url) }, found.entry.title);
      this.begin(found.draft, ["A variation on ", link, /[.?!]$/.test(found.entry.title) ? " " : ". "]);
    }

    /** @param {Playground.Draft} draft */
    changed(draft) {
      this.leaveAddress();
      this.shelf.save(draft);
      this.warn();
    }

    startAnother() {
      this.leaveOnShelf();
      this.open({});
    }

    leaveOnShelf() {
      this.leaveAddress();
      this.shelf.startBlank();
    }

    /** @param {Site.Child} [notice] */
    resume(notice) {
      this.shelf.take(this.shelf.own ?? this.shelf.list()[0] ?? null);
      this.open(this.shelf.own?.draft ?? null, notice);
    }

    /**
     * What arrives is shelved at its first change. Until then its address keeps it.
     * @param {Playground.Draft} draft
     * @param {Site.Child} origin
     * @param {Playground.Seed} [seed]
     */
    begin(draft, origin, seed) {
      this.shelf.take(null);
      const others = this.shelf.list().length > 0 && "Your earlier work is under Drafts.";
      this.open(draft, (origin || others) && [origin, others], seed);
    }

    /**
     * @param {Playground.Draft | null} draft
     * @param {Site.Child} [notice]
     * @param {Playground.Seed} [seed]
     */
    open(draft, notice, seed = {}) {
      this.turn += 1;
      this.hold(false);
      this.say(notice);
      this.warn();
      this.load(draft, seed);
    }

    heedOtherTabs() {
      if (this.shelf.part()) this.say("Another tab changed this draft. Both versions are under Drafts.");
      if (this.dialog.open) this.list.draw();
      this.warn();
    }

    /**
     * What was written while a linked scenario loads would be overwritten by it.
     * @param {boolean} isHeld
     */
    hold(isHeld) {
      select(".bench", HTMLElement).inert = isHeld;
      select("#steps", HTMLTextAreaElement).readOnly = isHeld;
    }

    /** From here on the page holds the author's work, which a reload must not replace. */
    leaveAddress() {
      const address = Drafts.withoutAsking(location.href);
      if (address !== location.href) history.replaceState(null, "", address);
    }

    /** @param {Site.Child} notice */
    say(notice) {
      const box = select("#arrival", HTMLElement);
      Destiny.fill(box, notice);
      box.hidden = !notice;
    }

    warn() {
      const box = select("#unkept", HTMLElement);
      const words = this.shelf.trouble ? TROUBLES[this.shelf.trouble] : "";
      // An alert that is rewritten is read out again.
      if (box.textContent !== words) box.textContent = words;
      box.hidden = !words;
    }
  };
})();
