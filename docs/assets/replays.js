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
  function unpack({ names, frames }, cards) {
    const rows = (byId) => Object.values(byId).filter(Boolean);
    let now = {};
    const whole = frames.map(({ changes, ...told }) => {
      now = apply(now, changes);
      return { ...told, state: { ...now, players: rows(now.players), cards: rows(now.cards), dice: rows(now.dice) } };
    });
    return { names, cards, frames: whole };
  }

  /** Light the opening position, or a move with its answers, and at the end what is checked. */
  function light(steps, move, finished) {
    const isMove = (index) => steps[index].classList.contains("move");
    let within = move == null;
    steps.forEach((step, index) => {
      if (index === move) within = true;
      else if (move == null ? !step.matches(".given") : isMove(index) || step.matches(".then")) within = false;
      step.classList.toggle("now", within || (finished && index > (move ?? -1) && step.matches(".then")));
    });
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
    const player = Destiny.Table.player(story, { onStep: (move, finished) => light(steps, move, finished) });
    for (const { step } of story.frames) steps[step]?.classList.add("move");
    steps.forEach((step, index) => {
      step.onclick = ({ target }) => {
        if (!target.closest("a")) player.show(story.frames.findLastIndex((frame) => (frame.step ?? -1) <= index));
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
