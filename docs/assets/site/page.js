// The menu, the colors, copy-link buttons, the outline of the page, and printing.
"use strict";

(() => {
  const page = document.documentElement;
  const menuButton = document.querySelector(".menu-button");
  const menu = document.querySelector("#menu");

  function showMenu(open) {
    menuButton.setAttribute("aria-expanded", open);
    page.classList.toggle("menu-open", open);
    if (open) (menu.querySelector("[aria-current]") ?? menu.querySelector("a")).focus();
  }

  menuButton.addEventListener("click", () => showMenu(!page.classList.contains("menu-open")));
  for (const kind of ["click", "focusin"]) {
    document.addEventListener(kind, ({ target }) => {
      if (!menu.contains(target) && !menuButton.contains(target)) showMenu(false);
    });
  }
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !page.classList.contains("menu-open")) return;
    showMenu(false);
    menuButton.focus();
  });
  menu.scrollTop = (menu.querySelector("[aria-current]")?.offsetTop ?? 0) - menu.clientHeight / 2;

  document.querySelector(".theme-button").addEventListener("click", () => {
    const systemDark = matchMedia("(prefers-color-scheme: dark)").matches;
    const dark = page.dataset.theme === "system" ? systemDark : page.dataset.theme === "dark";
    const wanted = dark ? "light" : "dark";
    page.dataset.theme = !dark === systemDark ? "system" : wanted;
    Destiny.preference("theme", page.dataset.theme);
  });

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

  document.addEventListener("click", ({ target }) => {
    if (target.matches("[data-copy]")) copyLink(target);
  });

  if (location.protocol === "file:") {
    for (const link of document.querySelectorAll("a[href]:not([href^='#'])")) {
      link.href = Destiny.address(link.href);
    }
  }

  // What scrolls sideways must be reachable by keyboard.
  for (const block of document.querySelectorAll("article table, article pre > code")) {
    if (block.scrollWidth > block.clientWidth) block.tabIndex = 0;
  }

  const outline = document.querySelector(".on-page details");
  if (outline) {
    const beside = matchMedia("(min-width: 80em)");
    beside.onchange = () => (outline.open = beside.matches);
    beside.onchange();
    const links = new Map([...outline.querySelectorAll("a")].map((a) => [a.hash.slice(1), a]));
    const reading = new IntersectionObserver(
      (changes) => {
        const reached = changes.find((change) => change.isIntersecting)?.target;
        if (!reached) return;
        for (const [id, link] of links) link.classList.toggle("reading", id === reached.id);
      },
      { rootMargin: "-20% 0px -75%" },
    );
    for (const id of links.keys()) {
      const target = document.getElementById(id);
      if (target) reading.observe(target);
    }
  }
})();
