// For the page that compares engines: what one report passes and another does not.
"use strict";

Destiny.EnginePairs = (() => {
  const { element, address, count } = Destiny;
  const { passedOnlyBy, unshared } = Destiny.Reports;
  const VERDICTS = new Map([
    ["failed-check", "fails a check"],
    ["failed-script", "fails the script"],
    ["crashed", "crashes"],
    ["differs", "differs from the reference engine"],
    ["unsupported", "does not support it"],
    ["undeclared", "does not declare the edition"],
  ]);

  /** @param {string} id */
  const entryLink = (id) => element("a", { href: address(`go/${encodeURIComponent(id)}/`) }, id);

  /** @type {typeof Destiny.EnginePairs.folded} */
  function folded(key, summary, opened, items) {
    const list = element("ul");
    const details = element("details.related", {}, element("summary", {}, summary), list);
    const follow = () => {
      if (details.open) opened.add(key);
      else opened.delete(key);
      if (!list.firstChild && (details.open || Array.isArray(items))) {
        Destiny.fill(list, Array.isArray(items) ? items : items());
      }
    };
    details.open = opened.has(key);
    details.ontoggle = follow;
    follow();
    return details;
  }

  /** @param {Data.ScenarioVerdict} row */
  function item({ scenario, editions, verdict }) {
    const [entry, ...name] = scenario.split("/");
    const where = editions.map((each) => Destiny.editions.get(each) ?? each).join(", ");
    const told = element("small", {}, `The other ${VERDICTS.get(verdict) ?? verdict}: ${where}`);
    return element("li", {}, entryLink(entry), `/${name.join("/")}`, told);
  }

  return {
    entryLink,
    folded,

    lists(pair, names, edition, opened) {
      if (pair[0] === pair[1]) return [element("p", {}, "Choose two different reports.")];
      const sides = [0, 1].map((at) => {
        const rows = passedOnlyBy(pair[at], pair[1 - at], edition);
        const cases = rows.reduce((sum, row) => sum + row.editions.length, 0);
        if (!cases) return element("p", {}, `No case is passed only by ${names[at]}.`);
        return folded(`only ${at}`, `Only ${names[at]} passes ${count(cases, "case")}`, opened, () => rows.map(item));
      });
      const apart = unshared(pair[0], pair[1], edition);
      return [
        sides,
        apart > 0 && element("p", {}, `This leaves out ${count(apart, "case")} that only one of them ran.`),
      ];
    },
  };
})();
