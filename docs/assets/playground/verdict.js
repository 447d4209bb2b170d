// What destiny_rules.playground.trial.examine found, in words.
"use strict";

Destiny.Verdict = (() => {
  const { element, count, editions } = Destiny;
  const TONES = { agrees: "good", played: "good", asks: "asking", awaits: "asking" };
  const BRIEFLY = { agrees: "agrees", played: "plays out", asks: "asks a question", awaits: "lacks a card", disagrees: "disagrees", refused: "not allowed", unused: "has an unused answer", crashed: "fails" };
  const sentence = (text) => text[0].toUpperCase() + text.slice(1).replace(/\.?$/, ".");
  const tone = (outcome) => TONES[outcome] ?? "bad";

  /** A heading, and what goes under it. */
  function words(report) {
    const { outcome, story, message } = report;
    if (outcome === "agrees") return ["The engine agrees", "Every check under Then holds."];
    if (outcome === "asks") return [report.question.text, report.question.about];
    if (outcome === "awaits") return ["Awaiting the engine", `${sentence(message)} The engine cannot run it yet, but you can still send it in.`];
    if (outcome === "unused") return ["An answer is never called for", message];
    if (outcome === "crashed") return ["The engine failed", `${message}. Please report this.`];
    if (outcome === "refused") return ["That is not allowed", [sentence(report.reason ?? message), report.rule && [" Rule: ", Destiny.Table.cite(report.rule)]]];
    if (outcome === "disagrees") {
      const pair = (name, value) => element("span", {}, element("small", {}, name), " ", element("b", {}, value));
      const sides = element("span.sides-taken", {}, pair("You say", report.expected), " ", pair("The engine says", report.actual));
      const what = message.replace(/ Correct the step.*/, "");
      return ["The engine disagrees", what, sides, "Change the step or, if you are right, send it in all the same. It will be shown as disputed."];
    }
    const events = story.frames.length - 1;
    if (!events) return ["The position is set", "Now make a move, on a line that starts with When."];
    return ["It plays out", `${count(events, "event")} in all, each shown with its rule. To make a claim of your own, add a line that starts with Then.`, report.rolls.length > 0 && "A die lands on its last side until you say otherwise."];
  }

  function heading(title, ...paragraphs) {
    return [element("h2", {}, title), ...paragraphs.filter(Boolean).map((each) => element("p", {}, each))];
  }

  function chips(name, rows) {
    const chip = ({ words, pressed, onclick, kind = "" }) =>
      Object.assign(element(`button.chip.${kind}`, { type: "button", "aria-pressed": String(pressed) }, words), { onclick });
    return rows.length > 1 && element("div.chip-row", { role: "group", "aria-label": name }, rows.map(chip));
  }

  class Verdict {
    /** `actions` has `goTo(line)`, `showScenario(line)`, `showEdition(name)`, `leaveOut(names)`, `answer(picks)` and `roll(die, side)`. */
    constructor(box, actions) {
      [this.finding, this.faults, this.followUp] = box.children;
      Object.assign(this, { box, actions });
    }

    /** The focus survives the redrawing, since whatever held it may be gone. */
    say(kind, finding, { faults = [], followUp = [] } = {}) {
      const hadFocus = this.box.contains(document.activeElement);
      this.box.dataset.tone = kind;
      this.box.removeAttribute("aria-busy");
      const fresh = element("div", {}, finding);
      if (fresh.textContent !== this.finding.textContent) this.finding.replaceChildren(...fresh.childNodes);
      this.faults.replaceChildren(...faults);
      this.followUp.replaceChildren(...followUp.filter(Boolean));
      if (hadFocus) (this.box.querySelector(".question button") ?? this.box).focus({ preventScroll: true });
    }

    note(kind, title, text, ...followUp) {
      this.say(kind, heading(title, text), { followUp });
    }

    lineButton(line) {
      return Object.assign(element("button.link", { type: "button" }, `Line ${line}`), { onclick: () => this.actions.goTo(line) });
    }

    show(report) {
      if (report.faults.length) {
        const faults = report.faults.map(({ line, message }) => element("li", {}, this.lineButton(line), " ", message));
        return this.say("bad", heading(`${count(faults.length, "thing")} to mend`), { faults });
      }
      const step = tone(report.outcome) === "bad" && report.steps.find(({ line }) => line === report.line);
      const [title, ...rest] = words(report);
      const elsewhere = report.edition !== Destiny.edition() && `Played in ${editions.get(report.edition)}: its tags or cards rule out ${editions.get(Destiny.edition())}.`;
      const rolls = report.rolls.map((each) => Destiny.Question.roll(each, this.actions.roll));
      const followUp = [report.question && Destiny.Question.choice(report.question, this.actions.answer), ...rolls, ...this.choosers(report)];
      this.say(tone(report.outcome), heading(title, step && [this.lineButton(step.line), " ", step.text], ...rest, elsewhere), { followUp });
    }

    choosers({ outcome, outcomes, edition, scenarios, current }) {
      const others = Object.keys(outcomes).filter((name) => outcomes[name] !== outcome);
      const byEdition = Object.entries(outcomes).map(([name, each]) => ({
        words: others.length ? `${editions.get(name)}: ${BRIEFLY[each]}` : editions.get(name),
        kind: tone(each),
        pressed: name === edition,
        onclick: () => this.actions.showEdition(name),
      }));
      const byName = scenarios.map(({ name, line }, index) => ({ words: name || `Line ${line}`, pressed: index === current, onclick: () => this.actions.showScenario(line) }));
      const leave = element("button.link", { type: "button" }, `leave out ${others.map((name) => editions.get(name)).join(" and ")}`);
      leave.onclick = () => this.actions.leaveOut(others);
      const differs = outcome === "agrees" && others.length > 0 && element("p", {}, "It goes another way elsewhere. If your ruling does not hold there, ", leave, ".");
      return [outcome !== "asks" && chips("Editions", byEdition), differs, chips("Scenarios", byName)];
    }
  }

  return Verdict;
})();
