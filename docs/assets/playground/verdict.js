// What destiny_rules.playground.trial.examine found, in words.
"use strict";

Destiny.Verdict = (() => {
  const { element, count, editions } = Destiny;
  /** @type {Partial<Record<Data.Outcome, Playground.Tone>>} */
  const TONES = { agrees: "good", played: "good", asks: "asking", awaits: "asking" };
  const BRIEFLY = {
    agrees: "agrees",
    played: "plays out",
    asks: "asks a question",
    awaits: "lacks a card",
    disagrees: "disagrees",
    refused: "not allowed",
    unused: "has an unused answer",
    crashed: "fails",
  };
  /** @param {string} text */
  const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, ".");
  /** @param {Data.Outcome} outcome */
  const tone = (outcome) => TONES[outcome] ?? "bad";

  /**
   * A heading, and what goes under it.
   * @param {Data.Played} report
   * @returns {Site.Child[]}
   */
  function words(report) {
    const { outcome, story, message, question } = report;
    if (outcome === "agrees") return ["The engine agrees", "Every check under Then holds."];
    if (question) return [question.text, "about" in question && question.about];
    if (outcome === "awaits")
      return [
        "Awaiting the engine",
        `${sentence(message)} The engine cannot run it yet, but you can still send it in.`,
      ];
    if (outcome === "unused")
      return [
        "An answer is never called for",
        "Nothing in the move asks for this. It may name the wrong player, card or die.",
      ];
    if (outcome === "crashed") return ["The engine failed", `${message}. Please report this.`];
    if (outcome === "refused")
      return [
        "That is not allowed",
        [sentence(report.reason ?? message), report.rule && [" Rule: ", Destiny.Table.cite(report.rule)]],
      ];
    if (outcome === "disagrees") {
      /** @type {(name: string, value: string | null) => HTMLElement} */
      const pair = (name, value) => element("span", {}, element("small", {}, name), " ", element("b", {}, value));
      const sides = element(
        "span.sides-taken",
        {},
        pair("You say", report.expected),
        " ",
        pair("The engine says", report.actual),
      );
      const what = message.replace(/ Correct whichever.*/, "");
      return [
        "The engine disagrees",
        what,
        sides,
        "Change the step or, if you are right, send it in all the same. It will be shown as disputed.",
      ];
    }
    const events = story ? story.frames.length - 1 : 0;
    if (!events) return ["The position is set", "Now make a move, on a line that starts with When."];
    return [
      "It plays out",
      `${count(events, "event")} in all. To make a claim of your own, tap a fact of the outcome, or write it on a line that starts with Then.`,
      report.rolls.length > 0 && "A die lands on its last side until you say otherwise.",
    ];
  }

  /**
   * @param {Site.Child} title
   * @param {Site.Child[]} paragraphs
   */
  function heading(title, ...paragraphs) {
    return [element("h2", {}, title), ...paragraphs.filter(Boolean).map((each) => element("p", {}, each))];
  }

  /** @typedef {{ words: Site.Child, pressed: boolean, onclick: () => void, kind?: string }} Chip */

  /**
   * @param {string} name
   * @param {Chip[]} rows
   */
  function chips(name, rows) {
    /** @param {Chip} chip */
    const chip = ({ words, pressed, onclick, kind = "" }) =>
      Object.assign(element(`button.chip.${kind}`, { type: "button", "aria-pressed": String(pressed) }, words), {
        onclick,
      });
    return rows.length > 1 && element("div.chip-row", { role: "group", "aria-label": name }, rows.map(chip));
  }

  class Verdict {
    /**
     * @param {HTMLElement} box
     * @param {Playground.VerdictActions} actions
     */
    constructor(box, actions) {
      this.finding = Destiny.select("#finding", HTMLElement, box);
      this.faults = Destiny.select("#faults", HTMLElement, box);
      this.followUp = Destiny.select("#follow-up", HTMLElement, box);
      this.box = box;
      this.actions = actions;
    }

    /**
     * The focus survives the redrawing, since whatever held it may be gone.
     * @param {Playground.Tone} kind
     * @param {Site.Child} finding
     * @param {{ faults?: Site.Child, followUp?: Site.Child }} below
     */
    say(kind, finding, { faults = [], followUp = [] } = {}) {
      const hadFocus = this.box.contains(document.activeElement);
      this.box.dataset.tone = kind;
      this.box.removeAttribute("aria-busy");
      const fresh = element("div", {}, finding);
      if (fresh.textContent !== this.finding.textContent) this.finding.replaceChildren(...fresh.childNodes);
      Destiny.fill(this.faults, faults);
      Destiny.fill(this.followUp, followUp);
      if (hadFocus) (Destiny.selectAll(".question button", this.box)[0] ?? this.box).focus({ preventScroll: true });
    }

    /**
     * @param {Playground.Tone} kind
     * @param {string} title
     * @param {string} text
     * @param {Site.Child[]} followUp
     */
    note(kind, title, text, ...followUp) {
      this.say(kind, heading(title, text), { followUp });
    }

    /** @param {number} line */
    lineButton(line) {
      return Object.assign(element("button.link", { type: "button" }, `Line ${line}`), {
        onclick: () => this.actions.goTo(line),
      });
    }

    /**
     * The ways on from a line. Removing it comes last, and going to it is always one.
     * @param {number} line
     * @param {Data.Fix[]} fixes
     */
    fixes(line, fixes) {
      /** @type {(words: Site.Child, onclick: () => void) => HTMLElement} */
      const button = (words, onclick) =>
        Object.assign(element("button.button", { type: "button" }, words), { onclick });
      /** @param {Data.Fix} fix */
      const offer = (fix) =>
        button([fix.label, fix.note && [" ", element("small", {}, fix.note)]], () =>
          this.actions.rewrite(fix.text, fix.line),
        );
      const removals = fixes.filter(({ isRemoval }) => isRemoval);
      return element(
        "div.fixes",
        { role: "group", "aria-label": `Ways to mend line ${line}` },
        fixes.filter(({ isRemoval }) => !isRemoval).map(offer),
        element(
          "div.last-resorts",
          {},
          button("Go to the line", () => this.actions.goTo(line)),
          removals.map(offer),
        ),
      );
    }

    /** @param {Data.Mendable} mendable */
    mendable({ line, message, fixes }, isFirst = true) {
      const wait = !isFirst && !fixes.length && " Mend the lines above it first.";
      return [this.lineButton(line), " ", message, wait, this.fixes(line, fixes)];
    }

    /** @param {Data.Examined} report */
    show(report) {
      if (!report.outcome) {
        const faults = report.faults.map((each, index) => element("li", {}, this.mendable(each, index === 0)));
        return this.say("bad", heading(`${count(faults.length, "thing")} to mend`), { faults });
      }
      const step = tone(report.outcome) === "bad" && report.steps.find(({ line }) => line === report.line);
      const [title, ...rest] = words(report);
      const elsewhere =
        report.edition !== Destiny.edition() &&
        `Played in ${editions.get(report.edition)}: its tags or cards rule out ${editions.get(Destiny.edition())}.`;
      const rolls = report.rolls.map((each) => Destiny.Question.roll(each, this.actions.roll));
      const warnings = report.warnings.map((each) => element("div.caution", {}, this.mendable(each)));
      const followUp = [
        step && this.fixes(step.line, report.fixes),
        report.question && Destiny.Question.choice(report.question, this.actions.answer),
        ...rolls,
        ...warnings,
        ...this.choosers(report),
      ];
      this.say(
        tone(report.outcome),
        heading(title, step && [this.lineButton(step.line), " ", step.text], ...rest, elsewhere),
        { followUp },
      );
    }

    /** @param {Data.Played} report */
    choosers({ outcome, outcomes, edition, scenarios, current }) {
      const others = Object.keys(outcomes).filter((name) => outcomes[name] !== outcome);
      const byEdition = Object.entries(outcomes).map(([name, each]) => ({
        words: others.length ? `${editions.get(name)}: ${BRIEFLY[each]}` : editions.get(name),
        kind: tone(each),
        pressed: name === edition,
        onclick: () => this.actions.showEdition(name),
      }));
      const byName = scenarios.map(({ name, line }, index) => ({
        words: name || `Line ${line}`,
        pressed: index === current,
        onclick: () => this.actions.showScenario(line),
      }));
      const leave = element(
        "button.link",
        { type: "button" },
        `leave out ${others.map((name) => editions.get(name)).join(" and ")}`,
      );
      leave.onclick = () => this.actions.leaveOut(others);
      const differs =
        outcome === "agrees" &&
        others.length > 0 &&
        element("p", {}, "It goes another way elsewhere. If your ruling does not hold there, ", leave, ".");
      return [outcome !== "asks" && chips("Editions", byEdition), differs, chips("Scenarios", byName)];
    }
  }

  return Verdict;
})();
