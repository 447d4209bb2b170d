// Reads the reports of `destiny-rules test --json`, and adds them up. It touches no page.
"use strict";

Destiny.Reports = (() => {
  /** @type {(keyof Data.Tally)[]} */
  const OUTCOMES = ["passed", "failed", "unsupported"];
  const FAILURES = ["failed-check", "failed-script", "crashed"];

  /**
   * Half of a surrogate pair cannot go in an address.
   * @param {unknown} value
   */
  const isText = (value) => typeof value === "string" && !/\p{Surrogate}/u.test(value);

  /** @type {(rows: unknown, fits: (row: Record<string, unknown>) => boolean) => boolean} */
  const all = (rows, fits) => Array.isArray(rows) && rows.every((row) => row && fits(row));

  /** @param {unknown} value */
  const isCount = (value) => Number.isInteger(value) && Number(value) >= 0;

  /** @type {(row: { edition: string }, edition: string) => boolean} */
  const isIn = (row, edition) => !edition || row.edition === edition;

  return {
    OUTCOMES,

    /** Check all that the page goes on to use. An error's message follows the name of the file. */
    parse(text) {
      let report;
      try {
        report = JSON.parse(text);
      } catch {
        throw new Error("is not JSON");
      }
      if (report?.format !== "destiny-rules-report") throw new Error("is not a report of destiny-rules test --json");
      if (report.version !== 1) throw new Error("is not of version 1, which this page reads");
      const whole =
        [report.engine?.name, report.engine?.version ?? "", report.book].every(isText) &&
        all(report.scores, (row) => isText(row.part) && OUTCOMES.every((key) => isCount(row[key]))) &&
        all(report.cases, (row) => isText(row.entry));
      if (!whole) throw new Error("is damaged");
      return report;
    },

    nameOf: ({ engine }) => [engine.name, engine.version].filter(Boolean).join(" "),

    partTitle(part) {
      const [, number, name = ""] = part.match(/^(?:(\d+)-)?(.*)$/s) ?? [];
      const words = name === "faq" ? "FAQ" : name.replaceAll("-", " ").replace(/^./, (c) => c.toUpperCase());
      return Number(number) ? `${number}. ${words}` : words;
    },

    tally({ scores }, edition, part) {
      const sums = { passed: 0, failed: 0, unsupported: 0 };
      for (const row of scores.filter((each) => isIn(each, edition) && (!part || each.part === part))) {
        for (const key of OUTCOMES) sums[key] += row[key];
      }
      return sums;
    },

    failingEntries({ cases }, edition) {
      const failing = cases.filter(
        (row) => isIn(row, edition) && row.status === "official" && FAILURES.includes(row.verdict),
      );
      return [...new Set(failing.map((row) => row.entry))];
    },
  };
})();
