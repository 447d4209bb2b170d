// The table, and under it every event with the rule behind it.
"use strict";

Destiny.Story = (() => {
  const { element } = Destiny;

  /** @type {Playground.Parts["Story"]["show"]} */
  function show(stage, list, story, steps) {
    const told = Destiny.Stories.frames(story);
    const buttons = told.map(({ text, refused }) =>
      element("button", { type: "button" }, refused && "Refused: ", text),
    );
    const rows = told.map(({ step, rule }, index) => {
      if (step === null) return [];
      const heading = step !== told[index - 1].step && element("li.move", {}, steps[step].text);
      return [heading, element("li", {}, buttons[index], rule && element("small", {}, Destiny.Table.cite(rule)))];
    });
    const player = Destiny.Table.player(story, {
      onStep(_step, _next, frame) {
        for (const [index, button] of buttons.entries()) button.ariaCurrent = String(index === frame);
      },
    });
    buttons.forEach((button, index) => {
      button.onclick = () => {
        player.show(index);
        player.scrollIntoView({ block: "nearest" });
      };
    });
    stage.replaceChildren(player);
    Destiny.fill(list, rows);
    player.show(Infinity);
  }

  return { show };
})();
