// Steps through a story: what happens in each frame, why, and what is waiting meanwhile.
"use strict";

(() => {
  const { element } = Destiny;
  const { symbol, cite } = Destiny.Table;
  /** @type {Record<string, string>} */
  const LABELS = { Choice: "Choice", Order: "Order", NoEffect: "No effect", Stopped: "Stopped" };

  /** @type {Replay.Table["label"]} */
  function label({ refused, kind }) {
    if (refused) return element("span.label.disputed", {}, "Refused");
    const words = LABELS[kind ?? ""];
    return words ? element("span.label", {}, words) : null;
  }

  /** @type {(name: string, items: Site.Child[], none: string) => Site.Child} */
  const listed = (name, items, none) => [
    element("span.row-name", {}, name),
    items.length
      ? element(
          "ol",
          { "aria-label": name },
          items.map((item) => element("li", {}, item)),
        )
      : none,
  ];

  /** @type {Replay.Table["controls"]} */
  function controls(whole, story, { onStep = () => {} }) {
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
    const underWay = element("div.queue.under-way", { hidden: !frames.some((frame) => frame.under_way?.length) });
    const waiting = element("div.waiting", {}, underWay, queue);
    const buttons = element("div.controls", {}, back, slider, counter, next, skip);
    whole.append(element("div.telling", { hidden: last === 0 }, buttons, event, rule), waiting, view);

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
      Destiny.fill(event, label(frame), " ", frame.text);
      Destiny.fill(rule, frame.rule && ["Rule: ", cite(frame.rule)]);
      const begun = (frame.under_way ?? []).map(({ text, interrupted }) => [
        interrupted && [element("span.mark.pending", {}, "Pending"), " "],
        text,
      ]);
      Destiny.fill(underWay, listed("Under way", begun, "nothing"));
      Destiny.fill(queue, listed("Queue", frame.queue ?? [], "empty"));
      const focused = Destiny.selectAll(".opener:focus", view)[0]?.dataset.id;
      view.replaceChildren(Destiny.Table.draw(story, frame.state, frames[Math.max(index - 1, 0)].state, frame));
      if (focused) (Destiny.selectAll(".opener", view).find(({ dataset }) => dataset.id === focused) ?? next).focus();
      // Neither ever shrinks, so the page does not jump under the reader's finger.
      for (const part of [waiting, view]) part.style.minHeight = `${part.offsetHeight}px`;
      onStep(frame.step, frames[index + 1]?.step ?? Infinity, index);
    }

    /** @param {number} step */
    const showStep = (step) => show(frames.findLastIndex((frame) => (frame.step ?? -1) <= step));
    back.onclick = () => show(slider.valueAsNumber - 1);
    next.onclick = () => show(slider.valueAsNumber + 1);
    skip.onclick = () => showStep(frames[slider.valueAsNumber + 1]?.step ?? Infinity);
    slider.oninput = () => show(slider.valueAsNumber);
    view.onclick = (click) => {
      const opener = Destiny.closest(click, ".opener, .piece, .rolled, .slip");
      const ref = (opener?.querySelector(".opener") ?? opener)?.getAttribute("data-ref");
      if (ref) Destiny.Table.showCard(ref, story.cards[ref], story.summaries?.[ref]);
    };
    whole.addEventListener("keydown", ({ key, target }) => {
      if (target === slider) return;
      if (key === "ArrowLeft") back.click();
      if (key === "ArrowRight") next.click();
    });
    show(0);
    return { show, showStep };
  }

  Object.assign(Destiny.Table, { controls, label });
})();
