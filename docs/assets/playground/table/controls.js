// The small controls of the table, and the sheet that rises over it.
"use strict";

(() => {
  const { element } = Destiny;
  const DOUBLE_TAP_MS = 300;

  /** @type {Tabletop.Parts["Tabletop"]["button"]} */
  const button = (words, onclick, attributes = {}) =>
    Object.assign(element("button.button", { type: "button", ...attributes }, words), { onclick });

  /** @type {Tabletop.Parts["Tabletop"]["stepper"]} */
  function stepper(name, value, onChange, least = 0) {
    const fewer = { "aria-label": `${name}: one less`, "aria-disabled": String(value <= least) };
    return element(
      "span.stepper",
      {},
      button("−", () => value > least && onChange(value - 1), fewer),
      element("output", { "aria-label": name }, value),
      button("+", () => onChange(value + 1), { "aria-label": `${name}: one more` }),
    );
  }

  /** @type {Tabletop.Parts["Tabletop"]["row"]} */
  const row = (name, ...things) =>
    element("div.setting", { role: "group", "aria-label": name }, element("span.setting-name", {}, name), things);

  /** @param {Element} control */
  const keyOf = (control) =>
    [
      control.closest("[role=group]")?.ariaLabel,
      control.getAttribute("data-id") ?? control.ariaLabel ?? control.textContent,
    ].join();

  /** @type {Tabletop.Parts["Tabletop"]["refill"]} */
  function refill(part, ...children) {
    const focused = document.activeElement;
    const key = focused && focused !== part && part.contains(focused) ? keyOf(focused) : null;
    const opened = Destiny.selectAll("details[open] > summary", part).map(({ textContent }) => textContent);
    Destiny.fill(part, children);
    for (const summary of Destiny.selectAll("details > summary", part)) {
      if (opened.includes(summary.textContent)) summary.parentElement?.setAttribute("open", "");
    }
    if (key === null) return;
    const controls = Destiny.selectAll("button, select, input, textarea, summary", part);
    (controls.find((each) => keyOf(each) === key) ?? controls[0])?.focus({ preventScroll: true });
  }

  /** @type {number | undefined} */
  let timer;

  function ignoreNextTap() {
    document.body.classList.add("settling");
    clearTimeout(timer);
    timer = setTimeout(() => document.body.classList.remove("settling"), DOUBLE_TAP_MS);
  }

  class Sheet {
    /** @param {HTMLDialogElement} dialog */
    constructor(dialog) {
      this.dialog = dialog;
      /** @type {Parameters<Tabletop.Sheet["open"]>[0]} */
      this.draw = () => null;
      // Its content fills it, so only the backdrop is the dialog itself.
      dialog.onclick = ({ target }) => target === dialog && !document.body.matches(".settling") && dialog.close();
      /** Tells what opened it, which may since have been drawn afresh. */
      this.opener = "";
      dialog.onclose = () => {
        if (dialog.open || document.activeElement?.closest("#tabletop, #verdict")) return;
        const controls = Destiny.selectAll("#tabletop button");
        (controls.find((each) => keyOf(each) === this.opener) ?? controls[0]).focus({ preventScroll: true });
      };
      Destiny.select(".sheet-head button", HTMLElement, dialog).onclick = () => dialog.close();
    }

    get isOpen() {
      return this.dialog.open;
    }

    /** @type {Tabletop.Sheet["open"]} */
    open(draw, kind = "") {
      this.draw = draw;
      this.dialog.className = `sheet ${kind}`;
      Destiny.fill(Destiny.select(".sheet-body", HTMLElement, this.dialog));
      if (!this.dialog.open) {
        this.opener = keyOf(document.activeElement ?? document.body);
        this.dialog.showModal();
      }
      ignoreNextTap();
      this.redraw();
      Destiny.selectAll("[autofocus]", this.dialog)[0]?.focus();
    }

    redraw() {
      const drawn = this.dialog.open && this.draw();
      if (!drawn) return this.close();
      const body = Destiny.select(".sheet-body", HTMLElement, this.dialog);
      Destiny.fill(Destiny.select("h2", HTMLElement, this.dialog), drawn.title);
      // A form that is being typed in hands back the same element, and is left alone.
      if (drawn.body !== body.firstChild) refill(body, drawn.body);
    }

    close() {
      this.dialog.close();
    }
  }

  Object.assign(Destiny.Tabletop, { button, stepper, row, refill, ignoreNextTap, Sheet });
})();
