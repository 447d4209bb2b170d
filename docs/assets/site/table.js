// Draws the faces of dice.
"use strict";

(() => {
  const { element } = Destiny;
  const VALUELESS = ["special", "blank"];
  /** @param {string} name */
  const symbol = (name) => element(`i.symbol.${name}`);

  /**
   * The reverse of `str(side)` in Python.
   * @type {Site.Parts["Table"]["parseSide"]}
   */
  function parseSide(text) {
    const [, plus, value, name] = text.match(/^(\+)?(\d+|X)? ?((?!costing)[a-z]+)?/) ?? [];
    return {
      symbol: name ?? null,
      value: value === "X" ? null : Number(value ?? 0),
      modifier: Boolean(plus),
      cost: Number(text.match(/costing (\d+)\b(?! indirect)/)?.[1] ?? 0),
      indirect_cost: Number(text.match(/costing (\d+) indirect/)?.[1] ?? 0),
    };
  }

  /** @type {Site.Parts["Table"]["die"]} */
  function die(side, color = "gray") {
    const value = VALUELESS.includes(side.symbol ?? "") ? "" : `${side.modifier ? "+" : ""}${side.value ?? "X"}`;
    const cost = side.cost || side.indirect_cost;
    const costing = cost && `costing ${cost}${side.indirect_cost ? " indirect" : ""}`;
    const words = [value, side.symbol, costing].filter(Boolean).join(" ");
    return element(
      `span.die.${color}.${side.modifier ? "modifier" : ""}`,
      { role: "img", "aria-label": words, title: words },
      value,
      side.symbol && symbol(side.symbol),
      cost > 0 && element(`span.cost.${side.indirect_cost ? "indirect" : ""}`, {}, cost),
    );
  }

  Destiny.Table = { ...Destiny.Table, symbol, parseSide, die };
})();
