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
    target.scrollIntoView();
  }

  function describe() {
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
    banner.hidden = !banner.textContent;
  }

  picker.value = Destiny.edition();
  picker.addEventListener("change", () => {
    document.documentElement.dataset.edition = picker.value;
    Destiny.preference("edition", picker.value);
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
