// What Undo and Redo go through: the scenario as it was before each change. It touches no page.
"use strict";

Destiny.History = class {
  /** @param {() => Playground.Draft} now */
  constructor(now) {
    this.now = now;
    /** @type {Playground.Draft[]} */
    this.earlier = [];
    /** @type {Playground.Draft[]} */
    this.undone = [];
    /** As it was after the last change. */
    this.latest = /** @type {Playground.Draft} */ ({});
    this.isTyping = false;
  }

  clear() {
    this.earlier = [];
    this.undone = [];
  }

  /** Call before a change that is not typed. */
  remember() {
    this.earlier.push(this.now());
    this.undone = [];
  }

  /** Call before taking back something older than the history, such as a move that came with a link. */
  rememberUndone() {
    this.undone.push(this.now());
  }

  /** Call after any change that is not typed. */
  settle() {
    this.latest = this.now();
    this.isTyping = false;
  }

  /** Typing is taken back a line at a time. */
  typed() {
    const now = this.now();
    const [lines, before] = [now, this.latest].map(({ text = "" }) => text.split("\n").length);
    if (!this.isTyping || lines !== before) this.earlier.push(this.latest);
    this.undone = [];
    this.latest = now;
    this.isTyping = true;
  }

  undo() {
    if (this.earlier.length) this.undone.push(this.now());
    return this.earlier.pop();
  }

  redo() {
    if (this.undone.length) this.earlier.push(this.now());
    return this.undone.pop();
  }
};
