// The search boxes: the one in the header, whose results drop down, and those in a page.
"use strict";

(() => {
  const { element, select, selectAll } = Destiny;
  const PAGE_SIZE = 12;
  let isLoaded = false;

  /** @param {HTMLElement} form */
  const inputOf = (form) => select("[name=q]", HTMLInputElement, form);

  /** @param {HTMLElement} form */
  function attach(form) {
    const input = inputOf(form);
    const inline = "inline" in form.dataset;
    const status = element("p.search-status", { role: "status" });
    const cards = element("div.named-cards");
    const list = element("ol.results");
    const more = element("button.button", { type: "button", hidden: true }, "More results");
    const panel = element("div.search-panel", { hidden: true, tabindex: -1 }, status, cards, list, more);
    form.append(panel);

    async function update() {
      const query = input.value;
      panel.hidden = !query.trim();
      form.classList.toggle("has-results", !panel.hidden);
      if (!isLoaded) status.textContent = "Loading…";
      const finder = await Destiny.search().catch(() => null);
      if (!finder) {
        status.textContent = "Search could not be loaded. Check the connection, or reload the page.";
        return;
      }
      isLoaded = true;
      if (query !== input.value) return;
      const found = finder.find(query);
      const waiting = found.absent ? [] : [...found.items];
      const showMore = () => {
        list.append(...waiting.splice(0, PAGE_SIZE).map((item) => Destiny.Results.item(item, found)));
        more.hidden = !waiting.length;
      };
      more.onclick = () => {
        const shown = list.children.length;
        showMore();
        selectAll("a", list)[shown].focus();
      };
      list.replaceChildren();
      showMore();
      Destiny.fill(status, Destiny.Results.verdict(found));
      Destiny.fill(cards, Destiny.Results.cards(found));
      panel.scrollTop = 0;
    }

    /**
     * The address keeps the query, so that Back returns to the results and they can be shared.
     * @param {string} query
     */
    function remember(query) {
      const url = new URL(location.href);
      if (query) url.searchParams.set("q", query);
      else url.searchParams.delete("q");
      if (url.href !== location.href) history.replaceState(null, "", url);
    }

    function close() {
      if (inline || !form.classList.contains("open")) return;
      form.classList.remove("open");
      panel.hidden = true;
      remember("");
    }

    function open() {
      form.classList.add("open");
      if (panel.hidden) update();
    }

    input.addEventListener("focus", open);
    input.addEventListener("input", () => {
      form.classList.add("open");
      update();
    });
    input.addEventListener("change", () => inline && remember(input.value));
    document.addEventListener("editionchange", () => panel.hidden || update());
    form.querySelector(".cancel")?.addEventListener("click", close);
    for (const kind of ["pointerdown", "focusin"]) {
      document.addEventListener(kind, (event) => Destiny.isWithin(event, form) || close());
    }
    panel.addEventListener("click", (event) => {
      const link = Destiny.closest(event, "a");
      if (!(link instanceof HTMLAnchorElement)) return;
      if (link.pathname === location.pathname) close();
      else remember(input.value);
    });
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      await update();
      // On a phone the search key puts the keyboard away, to leave room for the results.
      if (matchMedia("(hover: none)").matches) panel.focus();
      else list.querySelector("a")?.click();
    });
    form.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !inline) {
        close();
        selectAll(":focus", form)[0]?.blur();
      }
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const stops = [input, ...selectAll("a.brief", panel)];
      stops[stops.findIndex((stop) => stop.matches(":focus")) + step]?.focus();
    });

    return (/** @type {string} */ query) => {
      input.value = query;
      open();
    };
  }

  const forms = selectAll("form.search");
  const ask = forms.map(attach)[forms.length - 1];
  const main = forms[forms.length - 1];
  const lost = "lost" in main.dataset ? location.pathname.split("/").filter(Boolean).at(-1) : undefined;
  const query = new URLSearchParams(location.search).get("q") || lost?.replace(/[^a-z\d]+/gi, " ");
  if (query) ask(query);
  else if ("inline" in main.dataset && matchMedia("(hover: hover)").matches) inputOf(main).focus();

  document.addEventListener("keydown", (event) => {
    const typing = Destiny.closest(event, "input, textarea, select, [contenteditable]");
    const shortcut = event.ctrlKey || event.metaKey ? event.key === "k" : event.key === "/" && !typing;
    if (!shortcut) return;
    event.preventDefault();
    inputOf(main).focus();
    inputOf(main).select();
  });
})();
