// The page that compares engines: draws reports as a table, and takes in the reader's own.
"use strict";

(() => {
  const { element, address, count, select } = Destiny;
  const { OUTCOMES, failingEntries, nameOf, parse, partTitle, tally } = Destiny.Reports;
  const LARGEST_FILE = 50e6;
  const root = select(".engines", HTMLElement);
  const edition = select("select", HTMLSelectElement, root);
  const input = select("input", HTMLInputElement, root);
  const status = select(".report-status", HTMLElement, root);
  const scores = select(".engine-scores", HTMLElement, root);

  /** @typedef {Data.Report & { added?: boolean }} Column */
  /** @type {Column[]} */
  const reports = JSON.parse(root.dataset.reports ?? "[]");

  /** @type {(report: Column, part: string) => HTMLElement} */
  function scoreCell(report, part) {
    const sums = tally(report, edition.value, part);
    const { passed, failed, unsupported } = sums;
    const all = passed + failed + unsupported;
    if (!all) return element("td", {}, element("small", {}, "none run"));
    const bar = OUTCOMES.map((key) => element(`i.${key}`, { style: `flex: ${sums[key]}` }));
    return element(
      "td",
      {},
      `${passed} `,
      element("small", {}, `of ${all}`),
      element("span.score-bar", { "aria-hidden": "true" }, bar),
      failed > 0 && element("strong.wrong", {}, `${failed} failed`),
    );
  }

  /** @param {Column} report */
  function heading(report) {
    const remove = element("button.link", { type: "button", "aria-label": `Remove ${nameOf(report)}` }, "Remove");
    remove.onclick = () => {
      reports.splice(reports.indexOf(report), 1);
      draw();
      scores.focus();
    };
    const book = element("small", {}, `book ${report.book}`);
    return element("th", { scope: "col" }, nameOf(report), book, report.added && remove);
  }

  /** @param {Column} report */
  function failures(report) {
    const entries = failingEntries(report, edition.value);
    /** @param {string} id */
    const link = (id) => element("a", { href: address(`go/${encodeURIComponent(id)}/`) }, id);
    return (
      entries.length > 0 &&
      element(
        "details.related",
        {},
        element("summary", {}, `${nameOf(report)} fails ${count(entries.length, "entry", "entries")}`),
        element(
          "ul",
          {},
          entries.map((id) => element("li", {}, link(id))),
        ),
      )
    );
  }

  function draw() {
    const parts = new Set(reports.flatMap((report) => report.scores.map((row) => row.part)));
    /** @param {string} part */
    const row = (part) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, part ? partTitle(part) : "Whole book"),
        reports.map((report) => scoreCell(report, part)),
      );
    const head = element("tr", {}, element("th", { scope: "col" }, "Part"), reports.map(heading));
    const body = element("tbody", {}, ["", ...parts].map(row));
    scores.replaceChildren(element("table.scores", {}, element("thead", {}, head), body));
    Destiny.fill(select(".engine-failures", HTMLElement, root), reports.map(failures));
  }

  /** @param {Iterable<File>} files */
  async function add(files) {
    const told = [];
    for (const file of [...files]) {
      try {
        if (file.size > LARGEST_FILE) throw new Error("is over 50 MB");
        const report = parse(await file.text());
        reports.push({ ...report, added: true });
        told.push(`Added ${nameOf(report)} to the table.`);
      } catch (error) {
        told.push(
          `${file.name} ${error instanceof Error && !(error instanceof DOMException) ? error.message : "cannot be read"}.`,
        );
      }
    }
    input.value = "";
    draw();
    status.textContent = told.join("\n");
  }

  edition.onchange = draw;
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
