// Steps through a story as `destiny_steps.story.tell` gives it. Every page may use it:
//
//   Destiny.Table.player(story, { onStep })   an element with the table and its controls
//   Destiny.Table.cite(id)                    a link to an entry
"use strict";

(() => {
  const { element } = Destiny;
  const { draw, symbol } = Destiny.Table;

  /**
   * It goes by the entry's title once the book has loaded.
   * @param {string} id
   */
  function cite(id) {
    const link = element("a.ref", { href: Destiny.address(`go/${id}/`), "data-brief": id }, id);
    /** @param {Site.Item | undefined} entry */
    const entitle = (entry) =>
      entry && Object.assign(link, { textContent: entry.title, href: Destiny.address(entry.url) });
    Destiny.book().then(
      ({ items }) => entitle(items.get(id)),
      () => {},
    );
    return link;
  }

  /** @type {Site.Parts["Table"]["player"]} */
  function player(story, { onStep = () => {} } = {}) {
    const frames = Destiny.Stories.frames(story);
    const last = frames.length - 1;
    const back = element("button.button", { type: "button" }, "Back");
    const next = element("button.button.primary", { type: "button" }, "Next");
    const skip = element(
      "button.button",
      { type: "button", "aria-label": "To the end of the move", title: "To the end of the move" },
      symbol("forward"),
    );
    const slider = element("input", { type: "range", min: 0, max: last, value: 0, "aria-label": "Event" });
    const counter = element("span.counter");
    const event = element("p.event", { "aria-live": "polite" });
    const rule = element("p.event-rule");
    const queue = element("div.queue", { hidden: !frames.some((frame) => frame.queue?.length) });
    const view = element("div");
    const controls = element("div.controls", {}, back, slider, counter, next, skip);
    const whole = element(
      "div.player",
      {},
      element("div.telling", { hidden: last === 0 }, controls, event, rule),
      queue,
      view,
    );

    /** @param {number} wanted */
    function show(wanted) {
      const index = Math.max(0, Math.min(last, wanted));
      const frame = frames[index];
      slider.valueAsNumber = index;
      counter.textContent = `${index} / ${last}`;
      // Not `disabled`, which would drop the keyboard's focus.
      back.ariaDisabled = String(index === 0);
      next.ariaDisabled = String(index === last);
      skip.ariaDisabled = String(index === last);
      event.replaceChildren(frame.refused ? element("span.label.disputed", {}, "Refused") : "", " ", frame.text);
      rule.replaceChildren(...(frame.rule ? ["Rule: ", cite(frame.rule)] : []));
      const waiting = (frame.queue ?? []).map((words) => element("li", {}, words));
      queue.replaceChildren(
        element("span.row-name", {}, "Queue"),
        waiting.length ? element("ol", {}, waiting) : "empty",
      );
      view.replaceChildren(draw(story, frame.state, frames[Math.max(index - 1, 0)].state));
      // The table never shrinks, so the page does not jump under the reader's finger.
      view.style.minHeight = `${view.offsetHeight}px`;
      onStep(frame.step, frames[index + 1]?.step ?? Infinity, index);
    }

    /** @param {number} step */
    const showStep = (step) => show(frames.findLastIndex((frame) => (frame.step ?? -1) <= step));
    back.onclick = () => show(slider.valueAsNumber - 1);
    next.onclick = () => show(slider.valueAsNumber + 1);
    skip.onclick = () => showStep(frames[slider.valueAsNumber + 1]?.step ?? Infinity);
    slider.oninput = () => show(slider.valueAsNumber);
    whole.addEventListener("keydown", ({ key, target }) => {
      if (target === slider) return;
      if (key === "ArrowLeft") back.click();
      if (key === "ArrowRight") next.click();
    });
    show(0);
    return Object.assign(whole, { show, showStep });
  }

  Destiny.Table.player = player;
  Destiny.Table.cite = cite;
})();
