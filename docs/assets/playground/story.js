// The table, and under it every event and choice, with any rule that explains it.
"use strict";

Destiny.Story = (() => {
  const { element } = Destiny;

  /** @type {Playground.Parts["Story"]["show"]} */
  async function show(stage, list, story, steps) {
    try {
      await Destiny.Table.ready();
    } catch {
      return stage.replaceChildren(Destiny.Table.unloaded());
    }
    const told = Destiny.Stories.frames(story);
    const buttons = told.map((frame) =>
      element("button", { type: "button" }, Destiny.Table.label(frame), " ", frame.text),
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
