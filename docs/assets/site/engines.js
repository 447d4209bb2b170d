// The page that compares engines: draws reports as a table, and takes in the reader's own.
"use strict";

(() => {
  const { element, count, select } = Destiny;
  const { FAILURES, OUTCOMES, entriesWith, namesOf, parse, partTitle, shorten, tally } = Destiny.Reports;
  const { entryLink, folded, lists } = Destiny.EnginePairs;
  const LARGEST_FILE = 100e6;
  const KEY = "destiny-rules.compared";
  const root = select(".engines", HTMLElement);
  const edition = select("[name=edition]", HTMLSelectElement, root);
  const pickers = ["one", "other"].map((name) => select(`[name=${name}]`, HTMLSelectElement, root));
  const input = select("input", HTMLInputElement, root);
  const status = select(".report-status", HTMLElement, root);
  const scores = select(".engine-scores", HTMLElement, root);

  /** @typedef {Data.ShortReport & { added?: boolean }} Column */
  /** @type {Column[]} */
  const published = JSON.parse(root.dataset.reports ?? "[]");
  /** @type {Column[]} */
  const reports = [...published, ...(recall("reports") ?? [])];
  /** @type {{ edition?: string, pair?: number[], opened?: string[] }} */
  const view = recall("view") ?? {};
  const opened = new Set(view.opened);
  let pair = view.pair?.every((at) => reports[at]) ? view.pair : lastTwo();

  function lastTwo() {
    return [Math.max(reports.length - 2, 0), reports.length - 1];
  }

  /**
   * The tab keeps the reader's reports and choices, so that they are here again after Back.
   * @type {(name: string, value: unknown) => boolean}
   */
  function keep(name, value) {
    try {
      sessionStorage.setItem(`${KEY}.${name}`, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} name */
  function recall(name) {
    try {
      return JSON.parse(sessionStorage.getItem(`${KEY}.${name}`) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {string[]} told */
  function reportsChanged(told) {
    const isKept = keep("reports", reports.slice(published.length));
    if (!isKept) told.push("The browser has no room to keep this, so it will be lost when you leave the page.");
    pair = lastTwo();
    draw();
    status.textContent = told.join("\n");
  }

  /** @type {(report: Column, part: string) => HTMLElement} */
  function scoreCell(report, part) {
    const sums = tally(report, edition.value, part);
    const { passed, failed, differs, unsupported } = sums;
    const all = passed + failed + differs + unsupported;
    if (!all)
      return element(
        "td",
        {},
        element("small", {}, report.undeclared.includes(edition.value) ? "not declared" : "none run"),
      );
    const bar = OUTCOMES.map((key) => element(`i.${key}`, { style: `flex: ${sums[key]}` }));
    return element(
      "td",
      {},
      `${passed.toLocaleString("en")} `,
      element("small", {}, `of ${all.toLocaleString("en")}`),
      element("span.score-bar", { "aria-hidden": "true" }, bar),
      failed > 0 && element("strong.wrong", {}, `${failed.toLocaleString("en")} failed`),
      differs > 0 && element("strong.unlike", {}, `${differs.toLocaleString("en")} differing`),
    );
  }

  /** @type {(report: Column, name: string) => HTMLElement} */
  function heading(report, name) {
    const remove = element("button.link", { type: "button", "aria-label": `Remove ${name}` }, "Remove");
    remove.onclick = () => {
      reports.splice(reports.indexOf(report), 1);
      reportsChanged([`Removed ${name}.`]);
      scores.focus();
    };
    const apart = report.undeclared.map((each) => Destiny.editions.get(each) ?? each).join(", ");
    const notes = [`book ${report.book}`, report.whole_table && "whole tables", apart && `without ${apart}`];
    const lines = notes.map((note) => note && element("small", {}, note));
    return element("th", { scope: "col" }, name, lines, report.added && remove);
  }

  /** @type {(report: Column, name: string) => Site.Child} */
  function failures(report, name) {
    return Object.entries({ fails: FAILURES, "differs in": ["differs"] }).map(([verb, verdicts]) => {
      const entries = entriesWith(report, edition.value, verdicts);
      const summary = `${name} ${verb} ${count(entries.length, "entry", "entries")}`;
      const items = entries.map((id) => element("li", {}, entryLink(id)));
      return entries.length > 0 && folded(`${name} ${verb}`, summary, opened, items);
    });
  }

  /** @param {string[]} names */
  function drawPair(names) {
    select(".engine-pair", HTMLElement, root).hidden = reports.length < 2;
    for (const [side, picker] of pickers.entries()) {
      Destiny.fill(
        picker,
        names.map((name, value) => element("option", { value }, name)),
      );
      picker.value = String(pair[side]);
    }
    const told = lists(
      pair.map((at) => reports[at]),
      pair.map((at) => names[at]),
      edition.value,
      opened,
    );
    Destiny.fill(select(".pair-lists", HTMLElement, root), told);
  }

  function draw() {
    const names = namesOf(reports);
    const parts = new Set(reports.flatMap((report) => report.scores.map((row) => row.part)));
    /** @param {string} part */
    const row = (part) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, part ? partTitle(part) : "Whole book"),
        reports.map((report) => scoreCell(report, part)),
      );
    const head = element(
      "tr",
      {},
      element("th", { scope: "col" }, "Part"),
      reports.map((report, at) => heading(report, names[at])),
    );
    const body = element("tbody", {}, ["", ...parts].map(row));
    scores.replaceChildren(element("table.scores", {}, element("thead", {}, head), body));
    Destiny.fill(
      select(".engine-failures", HTMLElement, root),
      reports.map((report, at) => failures(report, names[at])),
    );
    drawPair(names);
  }

  /** @param {Iterable<File>} files */
  async function add(files) {
    const told = [];
    for (const file of [...files]) {
      try {
        if (file.size > LARGEST_FILE) throw new Error("is over 100 MB");
        reports.push({ ...shorten(parse(await file.text()), file.name), added: true });
        told.push(`Added ${namesOf(reports).at(-1)} to the table.`);
      } catch (error) {
        told.push(
          `${file.name} ${error instanceof Error && !(error instanceof DOMException) ? error.message : "cannot be read"}.`,
        );
      }
    }
    input.value = "";
    reportsChanged(told);
  }

  edition.value = view.edition ?? "";
  edition.onchange = draw;
  for (const [side, picker] of pickers.entries()) {
    picker.onchange = () => {
      pair[side] = Number(picker.value);
      draw();
    };
  }
  addEventListener("pagehide", () => keep("view", { edition: edition.value, pair, opened: [...opened] }));
  input.onchange = () => add(input.files ?? []);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    add(event.dataTransfer.files);
  });
  draw();
  root.hidden = false;
})();
