// The menu, the colors, copy-link buttons, the outline of the page, and printing.
"use strict";

(() => {
  const { isWithin, select, selectAll } = Destiny;
  const page = document.documentElement;
  const menuButton = select(".menu-button", HTMLElement);
  const menu = select("#menu", HTMLElement);
  const [current] = selectAll("[aria-current]", menu);

  /** @param {boolean} open */
  function showMenu(open) {
    menuButton.ariaExpanded = String(open);
    page.classList.toggle("menu-open", open);
    if (open) (current ?? select("a", HTMLElement, menu)).focus();
  }

  menuButton.addEventListener("click", () => showMenu(!page.classList.contains("menu-open")));
  for (const kind of ["click", "focusin"]) {
    document.addEventListener(kind, (event) => {
      if (!isWithin(event, menu) && !isWithin(event, menuButton)) showMenu(false);
    });
  }
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !page.classList.contains("menu-open")) return;
    showMenu(false);
    menuButton.focus();
  });
  menu.scrollTop = (current?.offsetTop ?? 0) - menu.clientHeight / 2;

  select(".theme-button", HTMLElement).addEventListener("click", () => {
    const systemDark = matchMedia("(prefers-color-scheme: dark)").matches;
    const dark = page.dataset.theme === "system" ? systemDark : page.dataset.theme === "dark";
    const wanted = dark ? "light" : "dark";
    page.dataset.theme = !dark === systemDark ? "system" : wanted;
    Destiny.preference("theme", page.dataset.theme);
  });

  /** @param {HTMLElement} button */
  async function copyLink(button) {
    const pin = Destiny.edition() === Destiny.newest ? "" : `?edition=${Destiny.edition()}`;
    const link = Destiny.address(`go/${button.dataset.copy}/${pin}`);
    try {
      await navigator.clipboard.writeText(link);
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = "Copy link"), 2000);
    } catch {
      prompt("Copy this link", link);
    }
  }

  document.addEventListener("click", (event) => {
    const button = Destiny.closest(event, "[data-copy]");
    if (button) copyLink(button);
  });

  if (location.protocol === "file:") {
    for (const link of document.links) {
      if (!link.matches("[href^='#']")) link.href = Destiny.address(link.href);
    }
  }

  // What scrolls sideways must be reachable by keyboard.
  for (const block of selectAll("article table, article pre > code")) {
    if (block.scrollWidth > block.clientWidth) block.tabIndex = 0;
  }

  const outline = document.querySelector(".on-page details");
  if (outline instanceof HTMLDetailsElement) {
    const beside = matchMedia("(min-width: 80em)");
    beside.onchange = () => (outline.open = beside.matches);
    outline.open = beside.matches;
    const links = [...outline.querySelectorAll("a")];
    const reading = new IntersectionObserver(
      (changes) => {
        const reached = changes.find((change) => change.isIntersecting)?.target;
        if (!reached) return;
        for (const link of links) link.classList.toggle("reading", link.hash === `#${reached.id}`);
      },
      { rootMargin: "-20% 0px -75%" },
    );
    for (const link of links) {
      const target = document.getElementById(link.hash.slice(1));
      if (target) reading.observe(target);
    }
  }
})();
