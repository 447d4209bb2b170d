// Reads the reports of `destiny-rules test --json`, and adds them up. It touches no page.
"use strict";

Destiny.Reports = (() => {
  /** @type {(keyof Data.Tally)[]} */
  const OUTCOMES = ["passed", "failed", "differs", "unsupported"];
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

  /** @type {WeakMap<Data.ShortReport, Map<string, string>>} */
  const unpacked = new WeakMap();

  /**
   * By the id of each case that is listed, its verdict.
   * @param {Data.ShortReport} report
   */
  function verdictsOf(report) {
    const found = unpacked.get(report) ?? new Map();
    if (!unpacked.has(report)) {
      for (const [verdict, editions, scenarios] of report.verdicts) {
        for (const scenario of scenarios) for (const edition of editions) found.set(`${scenario}@${edition}`, verdict);
      }
    }
    unpacked.set(report, found);
    return found;
  }

  /** @param {string} id */
  const partsOf = (id) => ({ scenario: id.slice(0, id.lastIndexOf("@")), edition: id.slice(id.lastIndexOf("@") + 1) });

  /** @type {(report: Data.ShortReport, id: string) => string | undefined} */
  function verdictIn(report, id) {
    if (report.undeclared.includes(partsOf(id).edition)) return "undeclared";
    return verdictsOf(report).get(id) ?? (report.passes_the_rest ? "passed" : undefined);
  }

  /** @type {(reports: Data.ShortReport[], edition: string) => string[]} */
  const casesIn = (reports, edition) =>
    [...new Set(reports.flatMap((report) => [...verdictsOf(report).keys()]))].filter((id) =>
      isIn(partsOf(id), edition),
    );

  /** @type {(cases: [id: string, verdict: string][]) => Data.ScenarioVerdict[]} */
  function byScenario(cases) {
    /** @type {Map<string, Data.ScenarioVerdict>} */
    const rows = new Map();
    for (const [id, verdict] of cases) {
      const { scenario, edition } = partsOf(id);
      const row = rows.get(`${scenario} ${verdict}`) ?? { scenario, editions: [], verdict };
      row.editions.push(edition);
      rows.set(`${scenario} ${verdict}`, row);
    }
    return [...rows.values()];
  }

  /** @type {(names: string[], mark: (index: number) => string | null) => string[]} */
  const toldApart = (names, mark) =>
    names.map((name, at) =>
      names.indexOf(name) !== names.lastIndexOf(name) && mark(at) ? `${name} (${mark(at)})` : name,
    );

  return {
    OUTCOMES,
    FAILURES,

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
        all(
          report.scores,
          (row) => isText(row.part) && OUTCOMES.every((key) => isCount(key === "differs" ? (row[key] ?? 0) : row[key])),
        ) &&
        all(report.cases, (row) => [row.id, row.verdict].every(isText));
      if (!whole) throw new Error("is damaged");
      return report;
    },

    /** A whole report is too big for a tab to keep. */
    shorten({ engine, book, scores, cases, whole_table, undeclared }, file) {
      const scored = cases.filter((row) => row.status === "official");
      /** @type {Map<string, Data.ShortReport["verdicts"][number]>} */
      const groups = new Map();
      for (const { scenario, editions, verdict } of byScenario(scored.map((row) => [row.id, row.verdict]))) {
        const group = groups.get(`${verdict} ${editions}`) ?? [verdict, editions, []];
        group[2].push(scenario);
        groups.set(`${verdict} ${editions}`, group);
      }
      return {
        engine: { name: engine.name, version: engine.version },
        book,
        scores,
        file,
        whole_table: whole_table === true,
        undeclared: Object.keys(undeclared ?? {}),
        verdicts: [...groups.values()],
        passes_the_rest: false,
      };
    },

    namesOf(reports) {
      const plain = reports.map(({ engine }) => [engine.name, engine.version].filter(Boolean).join(" "));
      const filed = toldApart(plain, (at) => reports[at].file);
      return toldApart(filed, (at) => `run ${filed.slice(0, at + 1).filter((name) => name === filed[at]).length}`);
    },

    partTitle(part) {
      const [, number, name = ""] = part.match(/^(?:(\d+)-)?(.*)$/s) ?? [];
      const words = name === "faq" ? "FAQ" : name.replaceAll("-", " ").replace(/^./, (c) => c.toUpperCase());
      return Number(number) ? `${number}. ${words}` : words;
    },

    tally({ scores }, edition, part) {
      const sums = { passed: 0, failed: 0, differs: 0, unsupported: 0 };
      for (const row of scores.filter((each) => isIn(each, edition) && (!part || each.part === part))) {
        for (const key of OUTCOMES) sums[key] += row[key] ?? 0;
      }
      return sums;
    },

    entriesWith(report, edition, verdicts) {
      const cases = casesIn([report], edition).filter((id) => verdicts.includes(verdictIn(report, id) ?? ""));
      return [...new Set(cases.map((id) => id.split("/")[0]))].sort();
    },

    passedOnlyBy(one, other, edition) {
      const passed = casesIn([one, other], edition).filter((id) => verdictIn(one, id) === "passed");
      const rows = byScenario(passed.map((id) => [id, verdictIn(other, id) ?? "passed"]));
      /** @param {Data.ScenarioVerdict} row */
      const isUnplayed = (row) => Number(row.verdict === "unsupported" || row.verdict === "undeclared");
      return rows
        .filter((row) => row.verdict !== "passed")
        .sort((a, b) => isUnplayed(a) - isUnplayed(b) || a.scenario.localeCompare(b.scenario));
    },

    unshared: (one, other, edition) =>
      casesIn([one, other], edition).filter((id) => !verdictIn(one, id) || !verdictIn(other, id)).length,
  };
})();
