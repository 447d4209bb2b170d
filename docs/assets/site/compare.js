// Narrows the page of editions down to the differences between two of them.
"use strict";

(() => {
  const form = document.querySelector("form.compare");
  const fields = [form.elements.from, form.elements.to];
  const lists = (names, edition) => names.split(" ").includes(edition);

  function compare() {
    const pair = fields.map((field) => field.value);
    let results = 0;
    for (const difference of document.querySelectorAll(".difference")) {
      const outcomes = [...difference.querySelectorAll(".outcome")];
      const chosen = pair.map((edition) => outcomes.find((each) => lists(each.dataset.holds, edition)));
      difference.hidden = !chosen[0] || !chosen[1] || chosen[0] === chosen[1];
      if (difference.hidden) continue;
      results += 1;
      for (const outcome of outcomes) outcome.hidden = !chosen.includes(outcome);
      chosen.forEach((outcome, side) => {
        outcome.querySelector(".kicker").textContent = Destiny.editions.get(pair[side]);
        outcome.dataset.playAs = pair[side];
        outcome.parentElement.append(outcome);
      });
    }
    for (const row of document.querySelectorAll("[data-in]")) {
      const having = pair.filter((edition) => lists(row.dataset.in, edition));
      row.hidden = having.length !== 1;
      row.querySelector("small").textContent = `only ${Destiny.editions.get(having[0])}`;
    }
    for (const group of document.querySelectorAll("[data-group]")) {
      group.hidden = !group.querySelector(":is(.difference, [data-in]):not([hidden])");
    }
    form.querySelector("output").value =
      pair[0] === pair[1]
        ? "Pick two different editions."
        : `${Destiny.count(results, "position ends", "positions end")} differently.`;
    document.dispatchEvent(new Event("editionchange"));
  }

  const asked = new URLSearchParams(location.search);
  for (const field of fields) {
    if (Destiny.editions.has(asked.get(field.name))) field.value = asked.get(field.name);
  }
  form.addEventListener("change", () => {
    history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`);
    compare();
  });
  form.hidden = false;
  compare();
})();
