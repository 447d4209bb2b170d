// A preview of the entry or card behind a link: on hover, on focus, or on a first tap.
"use strict";

(() => {
  const { element } = Destiny;
  const DELAY_MS = 250;
  const GAP = 8;
  const box = element("aside.preview.brief", { id: "preview", "aria-label": "Preview", hidden: true });
  document.body.append(box);
  /** @type {HTMLAnchorElement | null} */
  let current = null;
  /** @type {number | undefined} */
  let timer;
  let touched = false;

  /** @param {Event} event */
  function linkAt(event) {
    const link = Destiny.closest(event, "[data-brief]");
    return link instanceof HTMLAnchorElement ? link : undefined;
  }

  function hide() {
    clearTimeout(timer);
    current?.removeAttribute("aria-describedby");
    current = null;
    box.hidden = true;
  }

  /**
   * Whether there was a preview to show.
   * @param {HTMLAnchorElement} link
   */
  async function show(link) {
    hide();
    current = link;
    const book = await Destiny.book().catch(() => null);
    const item = book?.items.get(link.dataset.brief ?? "");
    if (!item || current !== link) return Boolean(item);
    const sides = item.isCard
      ? item.sides.map((side) => Destiny.Table.die(Destiny.Table.parseSide(side), item.color))
      : [];
    const open = element(
      "a.button",
      { href: link.href, tabindex: -1 },
      item.isCard ? "Open the card" : "Open the entry",
    );
    Destiny.fill(box, Destiny.brief(item), sides.length > 0 && element("span.dice", {}, sides), touched && open);
    box.hidden = false;
    link.setAttribute("aria-describedby", box.id);
    place(link.getBoundingClientRect());
    return true;
  }

  /** @param {DOMRect} link */
  function place({ left, top, bottom }) {
    const below = bottom + box.offsetHeight + GAP < innerHeight || top < box.offsetHeight + 100;
    const rightmost = document.documentElement.clientWidth - box.offsetWidth - GAP;
    box.style.left = `${scrollX + Math.max(GAP, Math.min(left, rightmost))}px`;
    box.style.top = `${scrollY + (below ? bottom + GAP : top - box.offsetHeight - GAP)}px`;
  }

  /** @param {() => void} action */
  function later(action) {
    clearTimeout(timer);
    timer = setTimeout(action, DELAY_MS);
  }

  document.addEventListener("pointerdown", (event) => {
    touched = event.pointerType !== "mouse";
    if (!Destiny.isWithin(event, box) && linkAt(event) !== current) hide();
  });
  document.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "mouse") return;
    touched = false;
    const link = linkAt(event);
    if (Destiny.isWithin(event, box) || (link && link === current)) clearTimeout(timer);
    else later(link ? () => show(link) : hide);
  });
  document.addEventListener("focusin", (event) => {
    const link = linkAt(event);
    if (link?.matches(":focus-visible")) show(link);
    else if (!touched) hide();
  });
  document.addEventListener("click", async (event) => {
    const link = linkAt(event);
    // In a list, the link's own words say where it leads, and a tap should go there.
    if (!link || !touched || link === current || link.closest(".entry-list, .columns")) return;
    event.preventDefault();
    if (!(await show(link))) location.href = link.href;
  });
  document.addEventListener("keydown", ({ key }) => {
    touched = false;
    if (key === "Escape") hide();
  });
  addEventListener("hashchange", hide);
})();
