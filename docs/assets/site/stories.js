// A scenario's story as frames to step through. It touches no page.
"use strict";

Destiny.Stories = (() => {
  /**
   * @param {Protocol.Json | undefined} value
   * @returns {value is Data.Changes}
   */
  const isNested = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

  /** @type {(before: Protocol.Json | undefined, changes: Data.Changes) => Data.Changes} */
  function apply(before, changes) {
    const after = isNested(before) ? { ...before } : {};
    for (const [key, value] of Object.entries(changes)) after[key] = isNested(value) ? apply(after[key], value) : value;
    return after;
  }

  /**
   * The reverse of `pack` in destiny_rules/site/replays/packing.py.
   * @type {Site.Parts["Stories"]["unpack"]}
   */
  function unpack({ frames, under_way: begun = [], ...rest }, cards) {
    /** @type {Data.Changes} */
    let now = {};
    /** @param {string} kind */
    const rows = (kind) => Object.values(now[kind] ?? {}).filter(Boolean);
    const whole = frames.map(({ changes = {}, under_way: indices = [], ...told }) => {
      now = apply(now, changes);
      const state = { ...now, players: rows("players"), cards: rows("cards"), dice: rows("dice") };
      const underWay = indices.map((index) => begun[index]);
      return { rule: null, queue: [], ...told, under_way: underWay, state: /** @type {Protocol.State} */ (state) };
    });
    const summaries = Object.fromEntries(Object.entries(cards).map(([ref, { summary }]) => [ref, summary]));
    return { ...rest, cards, summaries, frames: whole };
  }

  /**
   * A move that is refused changes nothing, but has a frame of its own to say why.
   * @type {Site.Parts["Stories"]["frames"]}
   */
  function frames(story) {
    /** @type {Site.ShownFrame[]} */
    const shown = [...story.frames];
    for (const refusal of story.refusals ?? []) {
      const at = shown.findLastIndex(({ step }) => (step ?? -1) < refusal.step);
      shown.splice(at + 1, 0, { ...refusal, refused: true, queue: [], state: shown[at].state });
    }
    return shown;
  }

  /**
   * Light the position or the move now shown, and once it is over what is checked after it.
   * @type {Site.Parts["Stories"]["litSteps"]}
   */
  function litSteps(steps, now, next) {
    const first = now ?? 0;
    /** @param {"isMove" | "isCheck"} kind */
    const following = (kind) => {
      const at = steps.findIndex((step, index) => index > first && step[kind]);
      return at < 0 ? Infinity : at;
    };
    // While a move goes on, its answers are lit with it, but not the moves that follow.
    const end = Math.min(next === now ? following("isCheck") : next, following("isMove"));
    return steps.map((_, index) => index >= first && index < end);
  }

  return { unpack, frames, litSteps };
})();
