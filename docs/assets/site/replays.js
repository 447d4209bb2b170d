// Puts the table beside a scenario when it is opened.
"use strict";

(() => {
  const { element, select, selectAll, Stories } = Destiny;

  /** @param {HTMLElement} scenario */
  async function mount(scenario) {
    const body = select(".scenario-body", HTMLElement, scenario);
    const stage = body.querySelector(".stage") ?? body.appendChild(element("div.stage"));
    const { replays, script } = /** @type {{ replays: `data/replays/${string}`, script: string }} */ (scenario.dataset);
    const [data] = await Promise.all([Destiny.load(replays), Destiny.Table.ready()]).catch(() => []);
    // With no service worker, a page left open can meet the data of a later build.
    if (!data?.stories[script]) {
      stage.replaceChildren(Destiny.Table.unloaded());
      return;
    }
    const wanted = scenario.closest("[data-play-as]")?.getAttribute("data-play-as") ?? Destiny.edition();
    const versions = data.stories[script];
    const version = versions.find(({ editions }) => editions.includes(wanted)) ?? versions[versions.length - 1];
    const edition = version.editions.includes(wanted) ? wanted : version.editions[version.editions.length - 1];
    const story = Stories.unpack(version.story, { ...data.cards, ...version.cards?.[edition] });
    const steps = selectAll(".steps > li", scenario);
    const moves = new Set(story.frames.map(({ step }) => step));
    const kinds = steps.map((step, index) => ({ isMove: moves.has(index), isCheck: step.matches(".then") }));
    const player = Destiny.Table.player(story, {
      onStep(now, next) {
        const lit = Stories.litSteps(kinds, now, next);
        for (const [index, step] of steps.entries()) step.classList.toggle("now", lit[index]);
      },
    });
    steps.forEach((step, index) => {
      step.classList.toggle("move", moves.has(index));
      step.onclick = (event) => {
        if (!Destiny.closest(event, "a")) player.showStep(index);
      };
    });
    stage.replaceChildren(player);
    scenario.dispatchEvent(new CustomEvent("replayready", { bubbles: true, detail: { story, player } }));
  }

  const mountOpen = () => selectAll(".scenario[data-replays][open]").forEach(mount);
  /** @param {Event} event */
  const onToggle = ({ target }) =>
    target instanceof HTMLElement && target.matches(".scenario[data-replays][open]") && mount(target);
  document.addEventListener("toggle", onToggle, true);
  document.addEventListener("editionchange", mountOpen);
  mountOpen();
})();
