// Puts the table beside a scenario when it is opened.
"use strict";

(() => {
  const { element } = Destiny;

  function apply(before, changes) {
    const after = { ...before };
    for (const [key, value] of Object.entries(changes)) {
      const nested = value && typeof value === "object" && !Array.isArray(value);
      after[key] = nested ? apply(before?.[key], value) : value;
    }
    return after;
  }

  /** The reverse of `pack` in destiny_rules/site/replays.py. */
  function unpack({ frames, ...rest }, cards) {
    const rows = (byId) => Object.values(byId).filter(Boolean);
    let now = {};
    const whole = frames.map(({ changes, ...told }) => {
      now = apply(now, changes);
      return { ...told, state: { ...now, players: rows(now.players), cards: rows(now.cards), dice: rows(now.dice) } };
    });
    return { ...rest, cards, frames: whole };
  }

  /** Light the position or the move now shown, and once it is over what is checked after it. */
  function light(steps, now, next) {
    const first = now ?? 0;
    const check = steps.findIndex((step, index) => index > first && step.matches(".then"));
    const end = next !== now ? next : check < 0 ? Infinity : check;
    // While a move goes on, its answers are lit with it, but not the moves that follow.
    const following = steps.findIndex((step, index) => index > first && step.matches(".move"));
    const limit = Math.min(end, following < 0 ? Infinity : following);
    for (const [index, step] of steps.entries()) step.classList.toggle("now", index >= first && index < limit);
  }

  async function mount(scenario) {
    const body = scenario.querySelector(".scenario-body");
    const stage = body.querySelector(".stage") ?? body.appendChild(element("div.stage"));
    let data;
    try {
      data = await Destiny.load(scenario.dataset.replays);
    } catch {
      stage.replaceChildren(element("p.notice", {}, "The picture could not be loaded. It needs a connection the first time."));
      return;
    }
    const wanted = scenario.closest("[data-play-as]")?.dataset.playAs ?? Destiny.edition();
    const versions = data.stories[scenario.dataset.script];
    const version = versions.find(({ editions }) => editions.includes(wanted)) ?? versions.at(-1);
    const story = unpack(version.story, data.cards);
    const steps = [...scenario.querySelectorAll(".steps > li")];
    for (const { step } of story.frames) steps[step]?.classList.add("move");
    const player = Destiny.Table.player(story, { onStep: (now, next) => light(steps, now, next) });
    steps.forEach((step, index) => {
      step.onclick = ({ target }) => {
        if (!target.closest("a")) player.showStep(index);
      };
    });
    stage.replaceChildren(player);
    scenario.dispatchEvent(new CustomEvent("replayready", { bubbles: true, detail: { story, player } }));
  }

  const mountOpen = () => document.querySelectorAll(".scenario[data-replays][open]").forEach(mount);
  const onToggle = ({ target }) => target.matches(".scenario[data-replays][open]") && mount(target);
  document.addEventListener("toggle", onToggle, true);
  document.addEventListener("editionchange", mountOpen);
  mountOpen();
})();
