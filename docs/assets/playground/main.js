// Ties the playground together.
"use strict";

(async () => {
  const { element, select, Drafts, Engine, Tabletop } = Destiny;
  /** @param {string} id */
  const part = (id) => select(`#${id}`, HTMLElement);
  /** @param {string} name */
  const setting = (name) => document.querySelector(`meta[name="${name}"]`)?.getAttribute("content") ?? undefined;
  const PAUSE_MS = 350;
  const { obstacle } = Destiny.Engine;

  /** @typedef {Data.Calls["examine"]["takes"]} Trial */

  /** @type {number | undefined} */
  let timer;
  let running = false;
  /**
   * What was last examined, and what came of it.
   * @type {{ request: Trial | null, report: Data.Examined | null }}
   */
  let shown = { request: null, report: null };
  /**
   * Drafts as they were before each change that the author did not type.
   * @type {Playground.Draft[]}
   */
  let earlier = [];
  /** The draft before the typing that is going on, which Undo takes back all at once. */
  let beforeTyping = /** @type {Playground.Draft | null} */ (null);
  /** Null on a copy of the site that cannot run the engine, or if its cards could not be loaded. */
  let table = /** @type {{ session: Tabletop.Session, view: Tabletop.View } | null} */ (null);

  const keeping = new Destiny.Keeping((opened, seed) => {
    earlier = [];
    part("shared").hidden = true;
    table?.session.start();
    load(opened ?? {});
    examine();
    table?.session.sow(seed);
  });
  const editor = new Destiny.Editor(select(".editor", HTMLElement), {
    onChange() {
      if (beforeTyping) earlier.push(beforeTyping);
      beforeTyping = null;
      changed();
    },
    onRest: soon,
  });
  const proposal = new Destiny.Proposal(select("#proposal", HTMLFormElement), part("finished"), {
    repository: setting("repository"),
    make: (words) =>
      obstacle ? Promise.reject(new Error(obstacle)) : Engine.call("propose", { text: editor.text, ...words }),
    onChange: keep,
  });
  const verdict = new Destiny.Verdict(part("verdict"), {
    goTo(line) {
      editor.moveTo(line);
      editor.input.focus();
    },
    showScenario(line) {
      editor.moveTo(line);
      follow();
    },
    showEdition(name) {
      const picker = select("#edition", HTMLSelectElement);
      picker.value = name;
      picker.dispatchEvent(new Event("change"));
    },
    leaveOut(names) {
      if (isStale() || !shown.report?.outcome) return;
      const { line } = shown.report.scenarios[shown.report.current];
      const lines = editor.text.split("\n");
      lines.splice(line - 1, 0, names.map((name) => `@except:${name}`).join(" "));
      rewrite({ ...draft(), text: lines.join("\n") }, line + 1);
    },
    rewrite(text, line) {
      if (!isStale()) rewrite({ ...draft(), text }, line);
    },
    answer: (picks) => addLine((place, edition) => Engine.call("answer", { ...place, edition, picks })),
    roll: (die, side) => addLine((place) => Engine.call("roll", { ...place, die, side })),
  });

  /** A stale verdict's buttons must not write in the text, whose lines may have moved. */
  const isStale = () => shown.request?.text !== editor.text || part("verdict").hasAttribute("aria-busy");

  /** @param {(place: { text: string, line: number }, edition: string) => Promise<string>} write */
  async function addLine(write) {
    const { request, report } = shown;
    if (isStale() || !request || !report?.outcome) return;
    part("verdict").setAttribute("aria-busy", "true");
    try {
      const text = await write({ text: request.text, line: request.line }, report.edition);
      if (request.text === editor.text) rewrite({ ...draft(), text }, request.line);
    } catch (error) {
      failed(error);
    }
  }

  /** @type {string | undefined} */
  let savedTable;
  const draft = () => ({ text: editor.text, table: table ? table.session.saved : savedTable, ...proposal.words });

  /** @param {Playground.Draft} loaded */
  function load({ text = "", table: saved, ...words }) {
    savedTable = saved;
    editor.text = text;
    proposal.words = words;
    refresh();
    table?.session.load(saved);
    beforeTyping = draft();
  }

  /** @param {Playground.Draft} next */
  function rewrite(next, line = 1) {
    earlier.push(draft());
    load(next);
    editor.moveTo(line);
    keep();
    examine();
  }

  function keep() {
    part("shared").hidden = true;
    keeping.changed(draft());
  }

  /** The text has changed, so all that was said of it is stale until it is examined again. */
  function refresh() {
    shown = { ...shown, request: null };
    if (shown.report) for (const id of ["verdict", "happenings"]) part(id).setAttribute("aria-busy", "true");
    settle();
    proposal.withdraw();
    proposal.offerSubjects(editor.completion?.cardsIn(editor.text) ?? []);
  }

  /** The text cannot be typed in or shared while it lacks something that the table has. */
  function settle() {
    const isBehind = Boolean(table?.session.kept.isAhead);
    editor.input.readOnly = isBehind;
    part("behind").hidden = !isBehind || Boolean(table?.session.sight);
    part("share").ariaDisabled = String(isBehind);
    part("undo").ariaDisabled = String(!earlier.length && !table?.session.canTakeBack);
  }

  function changed() {
    refresh();
    keep();
    table?.view.draw();
    soon();
  }

  function soon() {
    clearTimeout(timer);
    timer = setTimeout(() => editor.isMidStep || isCurrent() || follow(), PAUSE_MS);
  }

  function follow() {
    table?.session.follow();
    examine();
  }

  function undo() {
    const last = earlier.pop();
    if (!last) return table?.session.takeBack();
    const { text, table: saved } = last;
    load({ text, table: saved, ...proposal.words });
    keep();
    examine();
  }

  /** @type {Tabletop.Page} */
  const page = {
    text: () => editor.text,
    line: () => editor.line,
    remember: () => earlier.push(draft()),
    changed(text, line = editor.line) {
      if (text !== undefined) {
        editor.text = text;
        editor.moveTo(line);
        refresh();
        clearTimeout(timer);
        timer = setTimeout(examine, table?.session.kept.mode === "play" ? 0 : PAUSE_MS);
      }
      beforeTyping = draft();
      keep();
    },
    settled: settle,
    retry: follow,
    undo,
    showVerdict: () => part("verdict").focus(),
  };

  async function layTable() {
    const [cards] = await Promise.all([Destiny.load("data/table-cards.js"), Destiny.Table.ready()]);
    const session = new Tabletop.Session(page, new Tabletop.Box(cards), () => table?.view.draw());
    table = { session, view: new Tabletop.View(session) };
  }

  function isCurrent() {
    const { request, report } = shown;
    if (request?.text !== editor.text || request.edition !== Destiny.edition()) return false;
    return (
      !report?.outcome ||
      Math.max(
        0,
        report.scenarios.findLastIndex(({ line }) => line <= editor.line),
      ) === report.current
    );
  }

  async function examine() {
    if (obstacle) return verdict.note("idle", "Nothing can be run here", obstacle);
    const request = { text: editor.text, edition: Destiny.edition(), line: editor.line };
    if (!request.text.trim()) return show(request, { faults: [] });
    if (running) return;
    if (!Engine.isStarted())
      verdict.note(
        "loading",
        "Starting the engine",
        "It runs in your browser, and is a download of about 7 MB the first time. You can write meanwhile.",
      );
    running = true;
    try {
      const report = await Engine.call("examine", request);
      if (request.text === editor.text) show(request, report);
    } catch (error) {
      return failed(error);
    } finally {
      running = false;
    }
    if (request.text !== editor.text || request.edition !== Destiny.edition() || request.line !== editor.line) soon();
  }

  /**
   * @param {Trial} request
   * @param {Data.Examined} report
   */
  function show(request, report) {
    shown = { request, report };
    const marks = new Map(report.faults.map(({ line }) => [line, "faulty"]));
    if (report.outcome && report.line && report.outcome !== "awaits")
      marks.set(report.line, report.question ? "asking" : "failing");
    for (const { line } of report.outcome ? report.warnings : []) if (!marks.has(line)) marks.set(line, "asking");
    editor.mark(marks);
    if (report.faults.length || report.outcome) verdict.show(report);
    else
      verdict.note(
        "idle",
        "Start with the position",
        "Add cards to the table, or write Given and then who has what. Suggestions appear as you type.",
      );
    // While there are faults the last story stays, dimmed, so that the page does not jump.
    if (report.faults.length) return part("happenings").setAttribute("aria-busy", "true");
    part("happenings").removeAttribute("aria-busy");
    if (!report.outcome || !table) return Destiny.fill(part("story"));
    const { session, view } = table;
    Destiny.Story.show(part("story"), report, {
      lookBack: (player) => view.lookBack(player),
      goBack: (step) => isStale() || session.takeBack(step),
    });
  }

  /** @param {unknown} error */
  function failed(error) {
    const message = error instanceof Error ? error.message : String(error);
    shown = { request: null, report: null };
    verdict.note(
      "bad",
      "No verdict",
      message,
      Object.assign(element("button.button", { type: "button" }, "Try again"), { onclick: follow }),
    );
  }

  part("undo").onclick = undo;
  part("clear").onclick = () => keeping.startAnother();
  part("share").onclick = async () => {
    if (table?.session.kept.isAhead) return;
    const link = select("#link", HTMLInputElement);
    link.value = Drafts.link(draft());
    const copied = await navigator.clipboard?.writeText(link.value).then(
      () => true,
      () => false,
    );
    part("shared").hidden = false;
    select("#shared label", HTMLElement).textContent = copied ? "Link copied" : "Copy this link";
    if (!copied) link.select();
  };
  editor.input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    (Destiny.selectAll("#verdict .question button")[0] ?? part("verdict")).focus();
  });
  document.addEventListener("editionchange", () => {
    table?.session.forgetChoices();
    follow();
  });

  part("no-runtime").hidden = Boolean(setting("playground-runtime"));
  if (!obstacle) await layTable().catch(() => part("board").append(Destiny.Table.unloaded()));
  part("tabletop").hidden = Boolean(obstacle);
  await keeping.arrive();
  // Without its phrases, as when offline, the editor only lacks suggestions.
  const phrases = await Destiny.load("data/phrases.js").catch(() => null);
  editor.completion = phrases && new Destiny.Completion(phrases);
  proposal.offerSubjects(editor.completion?.cardsIn(editor.text) ?? []);
  if (document.activeElement === editor.input) editor.suggest({ unasked: true });
})();
