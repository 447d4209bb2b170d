// Plays a story as `destiny_steps.story.tell` gives it. Every page may use it, and few do, so the
// scripts that do the work are loaded at the first call:
//
//   Destiny.Table.player(story, { onStep })   an element with the table and its controls
//   Destiny.Table.cite(id)                    a link to an entry
"use strict";

(() => {
  const { element } = Destiny;
  const PARTS = ["picture", "card-details", "controls"];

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

  const ready = () => Promise.all(PARTS.map((name) => Destiny.load(`assets/site/${name}.js`)));
  const unloaded = () =>
    element("p.notice", {}, "The picture could not be loaded. Check the connection, or reload the page.");

  /** @type {Site.Parts["Table"]["player"]} */
  function player(story, options = {}) {
    const whole = element("div.player");
    const controls = ready().then(
      () => Destiny.Table.controls(whole, story, options),
      () => void whole.append(unloaded()),
    );
    return Object.assign(whole, {
      /** @param {number} frame */
      show: (frame) => controls.then((loaded) => loaded?.show(frame)),
      /** @param {number} step */
      showStep: (step) => controls.then((loaded) => loaded?.showStep(step)),
    });
  }

  Object.assign(Destiny.Table, { player, cite, ready, unloaded });
})();
