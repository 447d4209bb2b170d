// The table, and under it every event with the rule behind it.
"use strict";

Destiny.Story = (() => {
  const { element } = Destiny;

  /** A link to an entry, by its title once the book has loaded. */
  function cite(id) {
    const link = element("a.ref", { href: Destiny.address(`go/${id}/`), "data-brief": id }, id);
    Destiny.book().then(({ items }) => (link.textContent = items.get(id)?.title ?? id), () => {});
    return link;
  }

  /** In the order in which the table's player has its frames. */
  function events({ frames, refusals }) {
    const refused = refusals.map((each) => ({ ...each, text: `Refused: ${each.text}` }));
    return [...frames, ...refused].sort((a, b) => (a.step ?? -1) - (b.step ?? -1));
  }

  function show(stage, list, story, steps) {
    const told = events(story);
    const buttons = told.map(({ text }) => element("button", { type: "button" }, text));
    const rows = told.flatMap(({ step, rule }, index) => {
      if (!index) return [];
      const heading = step !== told[index - 1].step && element("li.move", {}, steps[step].text);
      return [heading, element("li", {}, buttons[index], rule && element("small", {}, cite(rule)))].filter(Boolean);
    });
    let player;
    const light = () => {
      const now = player?.querySelector("[type=range]").valueAsNumber;
      buttons.forEach((button, index) => button.setAttribute("aria-current", index === now));
    };
    player = Destiny.Table.player(story, { onStep: light });
    buttons.forEach((button, index) => {
      button.onclick = () => {
        player.show(index);
        player.scrollIntoView({ block: "nearest" });
      };
    });
    stage.replaceChildren(player);
    list.replaceChildren(...rows);
    player.show(Infinity);
  }

  return { show, cite };
})();
