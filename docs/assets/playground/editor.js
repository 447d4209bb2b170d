// A plain text area, over a mirror that colors its keywords and marks its faulty lines.
"use strict";

Destiny.Editor = class {
  /**
   * @param {HTMLElement} frame
   * @param {Playground.EditorListeners} listeners
   */
  constructor(frame, { onChange, onRest }) {
    this.mirror = Destiny.select(".mirror", HTMLElement, frame);
    this.input = Destiny.select("textarea", HTMLTextAreaElement, frame);
    this.list = Destiny.select("[role=listbox]", HTMLElement, frame);
    this.onRest = onRest;
    /** @type {Playground.Completion | null} */
    this.completion = null;
    /** @type {Map<number, string>} */
    this.marks = new Map();
    /** @type {Playground.Suggestion[]} */
    this.options = [];
    this.active = -1;
    this.isMidStep = false;
    this.isAccepting = false;
    this.input.addEventListener("input", (event) => {
      this.marks = new Map();
      this.draw();
      if (event instanceof InputEvent && event.inputType === "insertFromPaste") this.close();
      else this.suggest({ unasked: !this.isAccepting });
      onChange();
    });
    this.input.addEventListener("keydown", (event) => this.press(event));
    this.input.addEventListener(
      "keyup",
      ({ key }) => /^(Arrow|Page|Home|End)/.test(key) && this.list.hidden && onRest(),
    );
    this.input.addEventListener("click", () => {
      if (/(^|\n| )$/.test(this.before)) this.suggest();
      else this.close();
      onRest();
    });
    this.input.addEventListener("blur", () => this.close());
    // The text area keeps the focus, and a phone its keyboard.
    this.list.addEventListener("mousedown", (event) => event.preventDefault());
  }

  get text() {
    return this.input.value;
  }

  set text(text) {
    const line = this.line;
    this.input.value = text;
    this.marks = new Map();
    this.close();
    this.draw();
    this.moveTo(line);
  }

  get before() {
    return this.text.slice(0, this.input.selectionStart);
  }

  /** The caret's, counted from 1. */
  get line() {
    return this.before.split("\n").length;
  }

  /** @param {number} line */
  moveTo(line) {
    const end = this.text.split("\n").slice(0, line).join("\n").length;
    this.input.setSelectionRange(end, end);
  }

  /**
   * `marks` gives a class for each line to mark.
   * @param {Map<number, string>} marks
   */
  mark(marks) {
    this.marks = marks;
    this.input.ariaInvalid = String([...marks.values()].includes("faulty"));
    this.draw();
  }

  draw() {
    const { element } = Destiny;
    let phase = "";
    const rows = this.text.split("\n").map((line, index) => {
      const [, keyword = "", rest = ""] =
        line.match(/^(\s*(?:(?:given|when|then|and|but)(?= |$)|scenario:|[@#].*))?(.*)$/is) ?? [];
      const word = keyword.trim().toLowerCase();
      if (word && !["and", "but"].includes(word)) phase = /^(given|when|then)$/.test(word) ? word : "heading";
      const words = rest
        .split(/(\([a-z]+\d? ?\d+[a-d]?\))/i)
        .map((part, n) => (n % 2 ? element("span.number", {}, part) : part));
      return element(
        `div.${this.marks.get(index + 1) ?? ""}`,
        {},
        element(`span.keyword.${phase}`, {}, keyword),
        words,
      );
    });
    this.mirror.replaceChildren(...rows);
  }

  suggest({ unasked = false } = {}) {
    const atLineEnd = /^[^\S\n]*(\n|$)/.test(this.text.slice(this.input.selectionEnd));
    const atWordEnd = /^(\W|$)/.test(this.text.slice(this.input.selectionEnd));
    if (!this.completion || !atWordEnd) return this.close();
    const line = this.before.split("\n").at(-1) ?? "";
    const { options, complete, wantsCard } = this.completion.suggest(this.before);
    // Inside a line, only a word that has been begun is completed.
    this.options = atLineEnd ? options : options.filter(({ from }) => line.slice(from).trim().length > 1);
    // A step typed to its end is left in peace, until a space or a comma asks for more.
    if (!this.options.length || (unasked && complete && /[^\s,]$/.test(line))) return this.close();
    this.isMidStep = atLineEnd && !complete;
    this.list.replaceChildren(...this.options.map((option, index) => this.row(option, index)));
    this.list.hidden = false;
    this.list.dataset.prompt = wantsCard ? "Type a name to find any card" : "";
    const row = Destiny.selectAll("div", this.mirror)[this.line - 1];
    this.list.style.top = `${row.offsetTop + row.offsetHeight + 2}px`;
    this.list.scrollTop = 0;
    // Enter and Tab keep their usual meaning, unless there is half a word to finish.
    this.activate(this.isMidStep && line.slice(this.options[0].from).trim() && /\S$/.test(line) ? 0 : -1);
    if (this.input.matches(":focus")) this.list.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Playground.Suggestion} suggestion
   * @param {number} index
   */
  row({ text, hint, note, color, side }, index) {
    const { element, Table } = Destiny;
    const sign = side ? Table.die(Table.parseSide(side), color) : color && element(`span.dot.${color}`);
    if (sign) sign.ariaHidden = "true";
    const row = element(
      "li",
      { role: "option", id: `suggestion-${index}` },
      sign,
      element("span", {}, text.trim()),
      hint && element("i", {}, hint),
      note && element("small", {}, note),
    );
    row.onclick = () => this.accept(index);
    return row;
  }

  /** @param {number} index */
  activate(index) {
    this.active = index;
    for (const [at, row] of [...this.list.children].entries()) row.ariaSelected = String(at === index);
    const row = this.list.children[index];
    if (row) this.input.setAttribute("aria-activedescendant", row.id);
    else this.input.removeAttribute("aria-activedescendant");
    row?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} index */
  accept(index) {
    const { from, text } = this.options[index];
    const start = this.before.lastIndexOf("\n") + 1 + from;
    this.input.focus();
    this.input.setSelectionRange(start, this.input.selectionEnd);
    this.isAccepting = true;
    // Only this older call keeps the browser's undo history.
    if (!document.execCommand("insertText", false, text)) {
      this.input.setRangeText(text, start, this.input.selectionEnd, "end");
      this.input.dispatchEvent(new Event("input"));
    }
    this.isAccepting = false;
  }

  close() {
    const wasMidStep = this.isMidStep;
    this.list.hidden = true;
    this.isMidStep = false;
    this.activate(-1);
    if (wasMidStep) this.onRest();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { key } = event;
    const open = !this.list.hidden;
    const { length } = this.options;
    if (event.isComposing) return;
    if (key === " " && event.ctrlKey) this.suggest();
    else if (!open || event.ctrlKey || event.metaKey || event.shiftKey) return;
    else if (key === "ArrowDown") this.activate((this.active + 1) % length);
    else if (key === "ArrowUp" && this.active >= 0) this.activate((this.active + length - 1) % length);
    else if ((key === "Enter" || key === "Tab") && this.active >= 0) this.accept(this.active);
    else if (key === "Escape") this.close();
    else return /^(Arrow|Page|Home|End)/.test(key) && this.close();
    event.preventDefault();
  }
};
