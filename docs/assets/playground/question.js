// A choice or a roll that the engine has come to, as a form.
"use strict";

Destiny.Question = (() => {
  const { element, Table } = Destiny;
  /** @param {string} text */
  const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

  /**
   * @param {Site.Child} words
   * @param {() => void} onclick
   */
  function button(words, onclick, kind = "") {
    return Object.assign(element(`button.button.${kind}`, { type: "button" }, words), { onclick });
  }

  /** @param {Data.Option} option */
  function label({ text, side, label: gloss }) {
    const face = side && Table.die(side);
    face?.setAttribute("aria-hidden", "true");
    return [face, capital(gloss ?? text)];
  }

  /**
   * @param {Data.Picking} question
   * @param {Playground.OnAnswer} onAnswer
   */
  function one({ options, least }, onAnswer) {
    const none = least === 0 && button("Nothing", () => onAnswer([]));
    return [options.map((option, index) => button(label(option), () => onAnswer([index]))), none];
  }

  /**
   * The order of picking is kept, since it can matter.
   * @param {Data.Picking} question
   * @param {Playground.OnAnswer} onAnswer
   */
  function several({ options, least, most }, onAnswer) {
    /** @type {number[]} */
    let picks = [];
    const fits = () => picks.length >= least && picks.length <= most;
    const done = button("", () => fits() && onAnswer(picks), "primary");
    const toggles = options.map((option, index) =>
      button(label(option), () => {
        picks = picks.includes(index) ? picks.filter((each) => each !== index) : [...picks, index];
        update();
      }),
    );
    function update() {
      toggles.forEach((toggle, index) => {
        toggle.ariaPressed = String(picks.includes(index));
        toggle.dataset.order = String(picks.indexOf(index) + 1);
      });
      done.textContent = picks.length || least ? "Done" : "Nothing";
      done.ariaDisabled = String(!fits());
    }
    update();
    const wanted = least === most ? least : least ? `${least} to ${most}` : `up to ${most}`;
    return [element("p", {}, `Pick ${wanted}, in order.`), toggles, done];
  }

  /**
   * @param {Data.Sharing} question
   * @param {Playground.OnAnswer} onAnswer
   */
  function shares({ options, total }, onAnswer) {
    const amounts = options.map(({ least }) => least);
    const left = () => total - amounts.reduce((sum, each) => sum + each, 0);
    const status = element("p", { "aria-live": "polite" });
    const done = button("Done", () => left() || onAnswer(amounts), "primary");
    /** @type {(() => void)[]} */
    const updates = [];
    const update = () => {
      for (const each of updates) each();
      status.textContent = left() ? `${left()} left to share out.` : "All shared out.";
      done.ariaDisabled = String(left() > 0);
    };
    const rows = options.map(({ text, least, most }, index) => {
      const amount = element("b");
      const [fewer, more] = [-1, 1].map((change) => {
        const allowed = () => (change < 0 ? amounts[index] > least : amounts[index] < most && left() > 0);
        const step = button(change < 0 ? "−" : "+", () => {
          if (allowed()) amounts[index] += change;
          update();
        });
        step.setAttribute("aria-label", `${change < 0 ? "Less" : "More"} to ${text}`);
        updates.push(() => (step.ariaDisabled = String(!allowed())));
        return step;
      });
      updates.push(() => (amount.textContent = String(amounts[index])));
      return element("div.share", {}, element("span", {}, capital(text)), fewer, amount, more);
    });
    update();
    return [rows, status, done];
  }

  /**
   * @param {Data.Question} question
   * @param {Playground.OnAnswer} onAnswer
   */
  function choice(question, onAnswer) {
    const form =
      "total" in question ? shares(question, onAnswer) : (question.most > 1 ? several : one)(question, onAnswer);
    return element("div.question", { role: "group", "aria-label": question.text }, form);
  }

  /**
   * @param {Data.Roll} roll
   * @param {Playground.OnRoll} onRoll
   */
  function roll({ die, color, sides }, onRoll) {
    const text = `What does ${die} roll?`;
    const faces = sides.map((side) => button(Table.die(Table.parseSide(side), color), () => onRoll(die, side)));
    return element("div.question.roll", { role: "group", "aria-label": text }, element("p", {}, text), faces);
  }

  return { choice, roll };
})();
