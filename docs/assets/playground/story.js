// The table, and under it every event with the rule behind it.
"use strict";

Destiny.Story = (() => {
  const { element } = Destiny;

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
      return [heading, element("li", {}, buttons[index], rule && element("small", {}, Destiny.Table.cite(rule)))].filter(Boolean);
    });
    let player;
    const light = () => {
      const now = player?.querySelector("[type=range]").valueAsNumber;
      for (const [index, button] of buttons.entries()) button.ariaCurrent = String(index === now);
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

  return { show };
})();
