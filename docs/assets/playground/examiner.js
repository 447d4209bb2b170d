// Has the engine run the editor's text, shows the verdict, and carries out what the verdict offers.
"use strict";

Destiny.Examiner = (() => {
  const { element, select, Engine } = Destiny;
  /** @param {string} id */
  const part = (id) => select(`#${id}`, HTMLElement);

  /** @typedef {Data.Calls["examine"]["takes"]} Trial */

  return class {
    /**
     * @param {Playground.Editor} editor
     * @param {Playground.ExaminerListeners} listeners
     */
    constructor(editor, listeners) {
      this.editor = editor;
      this.listeners = listeners;
      this.isRunning = false;
      /**
       * What was last examined, unless the text has changed since.
       * @type {Trial | null}
       */
      this.request = null;
      /** @type {Data.Examined | null} */
      this.report = null;
      this.verdict = new Destiny.Verdict(part("verdict"), {
        goTo(line) {
          editor.moveTo(line);
          editor.input.focus();
        },
        showScenario(line) {
          editor.moveTo(line);
          listeners.follow();
        },
        showEdition(name) {
          const picker = select("#edition", HTMLSelectElement);
          picker.value = name;
          picker.dispatchEvent(new Event("change"));
        },
        leaveOut: (names) => this.leaveOut(names),
        rewrite: (text, line) => this.isStale || listeners.rewrite(text, line),
        answer: (picks) => this.addLine((place, edition) => Engine.call("answer", { ...place, edition, picks })),
        roll: (die, side) => this.addLine((place) => Engine.call("roll", { ...place, die, side })),
      });
    }

    /** A stale verdict's buttons must not write in the text, whose lines may have moved. */
    get isStale() {
      return (
        this.request?.text !== this.editor.text ||
        this.editor.input.readOnly ||
        part("verdict").hasAttribute("aria-busy")
      );
    }

    get isCurrent() {
      const { request, report, editor } = this;
      if (request?.text !== editor.text || request.edition !== Destiny.edition()) return false;
      if (!report?.outcome) return true;
      const atCaret = report.scenarios.findLastIndex(({ line }) => line <= editor.line);
      return Math.max(0, atCaret) === report.current;
    }

    /** The text has changed, so all that was said of it is stale until it is examined again. */
    outdate() {
      this.request = null;
      if (this.report) for (const id of ["verdict", "happenings"]) part(id).setAttribute("aria-busy", "true");
    }

    async examine() {
      const { editor, verdict } = this;
      if (Engine.obstacle) return verdict.note("idle", "Nothing can be run here", Engine.obstacle);
      const request = { text: editor.text, edition: Destiny.edition(), line: editor.line };
      if (!request.text.trim()) return this.show(request, { faults: [] });
      if (this.isRunning) return;
      if (!Engine.isReady()) {
        const size = "It runs in your browser, and is a download of about 7 MB the first time.";
        verdict.note("loading", "Starting the engine", `${size} You can write meanwhile.`);
      }
      this.isRunning = true;
      try {
        const report = await Engine.call("examine", request);
        if (request.text === editor.text) this.show(request, report);
      } catch (error) {
        return this.fail(error);
      } finally {
        this.isRunning = false;
      }
      if (!this.isCurrent) this.listeners.soon();
    }

    /** @type {(request: Trial, report: Data.Examined) => void} */
    show(request, report) {
      this.request = request;
      this.report = report;
      const marks = new Map(report.faults.map(({ line }) => [line, "faulty"]));
      if (report.outcome) {
        for (const { line } of report.warnings) marks.set(line, "asking");
        if (report.line && report.outcome !== "awaits") marks.set(report.line, report.question ? "asking" : "failing");
      }
      this.editor.mark(marks);
      if (report.faults.length || report.outcome) this.verdict.show(report);
      else {
        const ways = "Add cards to the table, or write Given and then who has what. Suggestions appear as you type.";
        this.verdict.note("idle", "Start with the position", ways);
      }
      // While there are faults the last story stays, dimmed, so that the page does not jump.
      if (report.faults.length) return part("happenings").setAttribute("aria-busy", "true");
      part("happenings").removeAttribute("aria-busy");
      this.listeners.tell(report.outcome ? report : null);
    }

    /** @param {string[]} editions */
    leaveOut(editions) {
      if (this.isStale || !this.report?.outcome) return;
      const { line } = this.report.scenarios[this.report.current];
      const lines = this.editor.text.split("\n");
      lines.splice(line - 1, 0, editions.map((name) => `@except:${name}`).join(" "));
      this.listeners.rewrite(lines.join("\n"), line + 1);
    }

    /** @param {(place: { text: string, line: number }, edition: string) => Promise<string>} write */
    async addLine(write) {
      const { request, report } = this;
      if (this.isStale || !request || !report?.outcome) return;
      part("verdict").setAttribute("aria-busy", "true");
      try {
        const text = await write({ text: request.text, line: request.line }, report.edition);
        if (request.text === this.editor.text) this.listeners.rewrite(text, request.line);
      } catch (error) {
        this.fail(error);
      }
    }

    /** @param {unknown} error */
    fail(error) {
      this.request = this.report = null;
      const retry = element("button.button", { type: "button" }, "Try again");
      retry.onclick = this.listeners.follow;
      this.verdict.note("bad", "No verdict", error instanceof Error ? error.message : String(error), retry);
    }
  };
})();
