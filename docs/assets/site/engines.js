// The page that compares engines: draws reports as a table, and takes in the reader's own.
"use strict";

(() => {
  const { element, address, count } = Destiny;
  const root = document.querySelector(".engines");
  const reports = JSON.parse(root.dataset.reports);
  const edition = root.querySelector("select");
  const input = root.querySelector("input");
  const status = root.querySelector(".report-status");
  const OUTCOMES = ["passed", "failed", "unsupported"];
  const FAILURES = ["failed-check", "failed-script", "crashed"];
  const LARGEST_FILE = 50e6;

  const inEdition = (row) => !edition.value || row.edition === edition.value;
  const nameOf = ({ engine }) => [engine.name, engine.version].filter(Boolean).join(" ");

  function partTitle(part) {
    const [, number, name] = part.match(/^(?:(\d+)-)?(.*)$/s);
    const words = name === "faq" ? "FAQ" : name.replaceAll("-", " ").replace(/^./, (c) => c.toUpperCase());
    return Number(number) ? `${number}. ${words}` : words;
  }

  function scoreCell(report, part) {
    const rows = report.scores.filter((row) => inEdition(row) && (!part || row.part === part));
    const sums = OUTCOMES.map((key) => rows.reduce((sum, row) => sum + row[key], 0));
    const [passed, failed, unsupported] = sums;
    const all = passed + failed + unsupported;
    if (!all) return element("td", {}, element("small", {}, "none run"));
    const bar = OUTCOMES.map((key, index) => element(`i.${key}`, { style: `flex: ${sums[index]}` }));
    return element(
      "td",
      {},
      `${passed} `,
      element("small", {}, `of ${all}`),
      element("span.score-bar", { "aria-hidden": "true" }, bar),
      failed > 0 && element("strong.wrong", {}, `${failed} failed`),
    );
  }

  function heading(report) {
    const remove = element("button.link", { type: "button", "aria-label": `Remove ${nameOf(report)}` }, "Remove");
    remove.onclick = () => {
      reports.splice(reports.indexOf(report), 1);
      draw();
      root.querySelector(".engine-scores").focus();
    };
    const book = element("small", {}, `book ${report.book}`);
    return element("th", { scope: "col" }, nameOf(report), book, report.added && remove);
  }

  function failures(report) {
    const failing = report.cases.filter(
      (row) => inEdition(row) && row.status === "official" && FAILURES.includes(row.verdict),
    );
    const entries = [...new Set(failing.map((row) => row.entry))];
    const link = (id) => element("a", { href: address(`go/${encodeURIComponent(id)}/`) }, id);
    return entries.length > 0 && element(
      "details.related",
      {},
      element("summary", {}, `${nameOf(report)} fails ${count(entries.length, "entry", "entries")}`),
      element("ul", {}, entries.map((id) => element("li", {}, link(id)))),
    );
  }

  function draw() {
    const parts = new Set(reports.flatMap((report) => report.scores.map((row) => row.part)));
    const row = (part) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, part ? partTitle(part) : "Whole book"),
        reports.map((report) => scoreCell(report, part)),
      );
    const head = element("tr", {}, element("th", { scope: "col" }, "Part"), reports.map(heading));
    const body = element("tbody", {}, [null, ...parts].map(row));
    root.querySelector(".engine-scores").replaceChildren(element("table.scores", {}, element("thead", {}, head), body));
    root.querySelector(".engine-failures").replaceChildren(...reports.map(failures).filter(Boolean));
  }

  /** Check all that this page goes on to use. */
  function parse(text) {
    let report;
    try {
      report = JSON.parse(text);
    } catch {
      throw new Error("is not JSON");
    }
    if (report?.format !== "destiny-rules-report") throw new Error("is not a report of destiny-rules test --json");
    if (report.version !== 1) throw new Error("is not of version 1, which this page reads");
    const isText = (value) => typeof value === "string" && value.isWellFormed();
    const all = (rows, fits) => Array.isArray(rows) && rows.every((row) => row && fits(row));
    const counted = (row) => OUTCOMES.every((key) => Number.isInteger(row[key]) && row[key] >= 0);
    const whole =
      [report.engine?.name, report.engine?.version ?? "", report.book].every(isText) &&
      all(report.scores, (row) => isText(row.part) && counted(row)) &&
      all(report.cases, (row) => isText(row.entry));
    if (!whole) throw new Error("is damaged");
    return report;
  }

  async function add(files) {
    const told = [];
    for (const file of [...files]) {
      try {
        if (file.size > LARGEST_FILE) throw new Error("is over 50 MB");
        reports.push({ ...parse(await file.text()), added: true });
        told.push(`Added ${nameOf(reports.at(-1))} to the table.`);
      } catch (error) {
        told.push(`${file.name} ${error instanceof DOMException ? "cannot be read" : error.message}.`);
      }
    }
    input.value = "";
    draw();
    status.textContent = told.join("\n");
  }

  edition.onchange = draw;
  input.onchange = () => add(input.files);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    add(event.dataTransfer.files);
  });
  draw();
  root.hidden = false;
})();
