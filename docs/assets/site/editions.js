// The edition picker. CSS hides what the edition lacks; this says so, and makes an exception of
// whatever the reader has followed a link to.
"use strict";

(() => {
  const { element, editions, count, select, selectAll } = Destiny;
  const picker = select("#edition", HTMLSelectElement);
  /** @param {HTMLElement} part */
  const editionsOf = (part) => part.dataset.editions?.split(" ") ?? [];
  /** @param {HTMLElement} part */
  const holds = (part) => editionsOf(part).includes(Destiny.edition());
  const banner = element("p.notice.edition-note", { role: "status" });
  const article = select("article", HTMLElement);
  (article.querySelector(".card-sheet, .lead") ?? article.querySelector("h1"))?.after(banner);

  /** @param {HTMLElement} entry */
  function showScenarios(entry) {
    for (const scenario of entry.querySelectorAll(".scenario")) scenario.classList.add("shown");
  }

  /** @param {HTMLElement} part */
  function show(part) {
    if (holds(part) || part.classList.contains("shown")) return;
    part.classList.add("shown");
    const elsewhere = editionsOf(part).map((name) => editions.get(name));
    const here = editions.get(Destiny.edition());
    const words = `This does not hold in ${here}. It holds in ${elsewhere.join(", ")}.`;
    part.querySelector("h2, h3, summary")?.after(element("p.notice.elsewhere", {}, words));
  }

  /** A set's card entries once shared one page, and links to them there are still about. */
  function followMovedEntry() {
    const id = /^#(card\.[a-z0-9.-]+)/.exec(location.hash)?.[1];
    if (id && document.querySelector(".page-folder")) location.replace(Destiny.address(`go/${id}/`) + location.search);
  }

  function followLink() {
    const target = document.getElementById(location.hash.slice(1));
    if (!target) return followMovedEntry();
    if (target instanceof HTMLDetailsElement) target.open = true;
    for (const part of selectAll("[data-editions]")) {
      if (part.contains(target)) show(part);
    }
    if (target.matches(".shown")) showScenarios(target);
    hideVacantHeadings();
    target.scrollIntoView();
  }

  /**
   * Whether the edition leaves nothing of a part to see.
   * @param {Node} part
   * @returns {boolean}
   */
  function isBare(part) {
    if (!(part instanceof HTMLElement)) return !part.textContent?.trim();
    if (part.matches(".vacant") || (part.matches("[data-editions]:not(.shown)") && !holds(part))) return true;
    return part.childElementCount > 0 && [...part.childNodes].every(isBare);
  }

  /** Hide each heading that has nothing left under it, and the page's links to it. */
  function hideVacantHeadings() {
    for (const part of selectAll(".vacant")) part.classList.remove("vacant");
    // Last first, since a heading may have only emptied headings under it.
    for (const heading of selectAll(":is(h2, h3):not(.entry *)", article).reverse()) {
      const under = [];
      const peer = heading.matches("h2") ? "h2, .part" : "h2, h3, .part";
      for (let next = heading.nextElementSibling; next && !next.matches(peer); next = next.nextElementSibling) {
        under.push(next);
      }
      if (!under.length || !under.every(isBare)) continue;
      const section = heading.matches(".part > h2:first-child") ? heading.parentElement : null;
      const links = [heading, section].flatMap((part) =>
        part?.id ? selectAll(`a[href="#${CSS.escape(part.id)}"]`) : [],
      );
      for (const part of [section, heading, ...under, ...links]) part?.classList.add("vacant");
    }
  }

  /** The way back from an edition that a link brought. */
  function offerOwnEdition() {
    const own = Destiny.ownEdition();
    if (own === Destiny.edition() || Destiny.tabEdition() !== Destiny.edition()) return;
    const back = element("button.link", { type: "button" }, `Back to ${editions.get(own)}`);
    back.onclick = () => {
      picker.value = own;
      picker.dispatchEvent(new Event("change"));
    };
    banner.append(element("span.lent", {}, `A link chose ${editions.get(Destiny.edition())} for this tab. `, back));
  }

  function describe() {
    hideVacantHeadings();
    const hidden = selectAll(".entry[data-editions]:not(.shown)").filter((entry) => !holds(entry));
    const here = editions.get(Destiny.edition());
    const older = Destiny.edition() !== Destiny.newest && document.querySelector(".entry[data-editions]");
    const reveal = element("button.link", { type: "button" }, hidden.length > 1 ? "Show them" : "Show it");
    reveal.onclick = () => {
      for (const entry of hidden) {
        show(entry);
        showScenarios(entry);
      }
      describe();
    };
    banner.replaceChildren(older ? `These are the rules as they stood in ${here}. ` : "");
    if (hidden.length) {
      banner.append(`Other editions have ${count(hidden.length, "more entry", "more entries")} here. `, reveal);
    }
    if (document.querySelector(".entry[data-editions]")) offerOwnEdition();
    banner.hidden = !banner.textContent;
  }

  picker.value = Destiny.edition();
  picker.addEventListener("change", () => {
    document.documentElement.dataset.edition = picker.value;
    Destiny.preference("edition", picker.value);
    Destiny.tabEdition("");
    const url = new URL(location.href);
    url.searchParams.delete("edition");
    history.replaceState(null, "", url);
    for (const note of selectAll(".elsewhere")) note.remove();
    for (const part of selectAll(".shown")) part.classList.remove("shown");
    const [target] = selectAll(".entry[data-editions]:target");
    if (target) show(target);
    describe();
    document.dispatchEvent(new Event("editionchange"));
  });

  addEventListener("hashchange", () => {
    followLink();
    describe();
  });
  followLink();
  describe();
})();
