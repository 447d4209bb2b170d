// The list of drafts, from which one is opened or deleted.
"use strict";

Destiny.DraftList = class {
  /**
   * @param {HTMLDialogElement} dialog
   * @param {Playground.DraftShelf} shelf
   * @param {Playground.DraftListActions} actions
   */
  constructor(dialog, shelf, actions) {
    const { element } = Destiny;
    this.dialog = dialog;
    this.shelf = shelf;
    this.actions = actions;
    /**
     * What can still be brought back. It lasts as long as the page.
     * @type {Map<string, Playground.Shelved>}
     */
    this.deleted = new Map();
    this.rows = element("ul");
    const close = element("button.button", {}, "Close");
    dialog.append(
      element("form", { method: "dialog" }, element("h2", { id: "drafts-title" }, "Drafts"), close),
      element("p.quiet", {}, "Kept in this browser only. Share gives a link that opens anywhere."),
      this.rows,
    );
  }

  show() {
    this.draw();
    this.dialog.showModal();
  }

  draw() {
    const kept = this.shelf.list();
    for (const { id } of kept) this.deleted.delete(id);
    const all = [...kept, ...this.deleted.values()].sort((one, other) => other.time - one.time);
    const rows = all.map((each) => this.row(each));
    Destiny.fill(
      this.rows,
      rows.length ? rows : Destiny.element("li", {}, "None yet. Whatever you change here is kept as a draft."),
    );
  }

  /** @param {Playground.Shelved} one */
  row(one) {
    const { element } = Destiny;
    const { id, draft, time } = one;
    const label = Destiny.Drafts.label(draft);
    const isDeleted = this.deleted.has(id);
    const notes = [
      new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
      id === this.shelf.own?.id && "open now",
      this.shelf.unkept.has(id) && "not saved",
    ];
    const note = isDeleted ? "Deleted" : notes.filter(Boolean).join(" · ");
    const words = [element("b", {}, label), element("small", {}, note)];
    const open = isDeleted ? element("span.deleted", {}, words) : element("button.open", { type: "button" }, words);
    open.onclick = () => {
      if (isDeleted) return;
      this.dialog.close();
      this.actions.open(one);
    };
    const toggle = element(
      "button.button",
      { type: "button", "data-id": id, "aria-label": `${isDeleted ? "Undo deleting" : "Delete"} ${label}` },
      isDeleted ? "Undo" : "Delete",
    );
    toggle.onclick = () => {
      if (this.deleted.delete(id)) this.actions.restore(one);
      else {
        this.deleted.set(id, one);
        this.actions.remove(one);
      }
      this.draw();
      Destiny.selectAll("[data-id]", this.rows)
        .find(({ dataset }) => dataset.id === id)
        ?.focus();
    };
    return element("li", {}, open, toggle);
  }
};
