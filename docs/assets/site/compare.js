// Narrows the page of editions down to the differences between two of them.
"use strict";

(() => {
  const { select, selectAll } = Destiny;
  const form = select("form.compare", HTMLFormElement);
  const fields = ["from", "to"].map((name) => select(`[name=${name}]`, HTMLSelectElement, form));
  /** @type {(names: string | undefined, edition: string) => boolean} */
  const lists = (names = "", edition) => names.split(" ").includes(edition);

  function compare() {
    const pair = fields.map((field) => field.value);
    let results = 0;
    for (const difference of selectAll(".difference")) {
      const outcomes = selectAll(".outcome", difference);
      const chosen = pair.flatMap((edition) => outcomes.find((each) => lists(each.dataset.holds, edition)) ?? []);
      difference.hidden = chosen.length < 2 || chosen[0] === chosen[1];
      if (difference.hidden) continue;
      results += 1;
      for (const outcome of outcomes) outcome.hidden = !chosen.includes(outcome);
      chosen.forEach((outcome, side) => {
        select(".kicker", HTMLElement, outcome).textContent = Destiny.editions.get(pair[side]) ?? "";
        outcome.dataset.playAs = pair[side];
        outcome.parentElement?.append(outcome);
      });
    }
    for (const row of selectAll("[data-in]")) {
      const having = pair.filter((edition) => lists(row.dataset.in, edition));
      row.hidden = having.length !== 1;
      select("small", HTMLElement, row).textContent = `only ${Destiny.editions.get(having[0])}`;
    }
    for (const group of selectAll("[data-group]")) {
      group.hidden = !group.querySelector(":is(.difference, [data-in]):not([hidden])");
    }
    select("output", HTMLOutputElement, form).value =
      pair[0] === pair[1]
        ? "Pick two different editions."
        : `${Destiny.count(results, "position ends", "positions end")} differently.`;
    document.dispatchEvent(new Event("editionchange"));
  }

  const asked = new URLSearchParams(location.search);
  for (const field of fields) {
    const edition = asked.get(field.name);
    if (edition && Destiny.editions.has(edition)) field.value = edition;
  }
  form.addEventListener("change", () => {
    history.replaceState(null, "", `?${new URLSearchParams(fields.map(({ name, value }) => [name, value]))}`);
    compare();
  });
  form.hidden = false;
  compare();
})();
