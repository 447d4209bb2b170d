// Ties the playground together: the draft, and the table, text and verdict that show it.
"use strict";

(async () => {
  const { select, Drafts, Engine, Tabletop } = Destiny;
  /** @param {string} id */
  const part = (id) => select(`#${id}`, HTMLElement);
  /** @param {string} name */
  const setting = (name) => document.querySelector(`meta[name="${name}"]`)?.getAttribute("content") ?? undefined;
  const PAUSE_MS = 350;
  const { obstacle } = Destiny.Engine;

  /** @type {number | undefined} */
  let timer;
  /** Null on a copy of the site that cannot run the engine, or if its cards could not be loaded. */
  let table = /** @type {{ session: Tabletop.Session, view: Tabletop.View } | null} */ (null);
  /** What the draft came with, which is kept as it is where there is no table. */
  let savedTable = /** @type {string | undefined} */ (undefined);

  const changes = new Destiny.History(() => draft());
  const keeping = new Destiny.Keeping((opened, seed) => {
    changes.clear();
    part("shared").hidden = true;
    table?.session.start();
    load(opened ?? {});
    table?.session.sow(seed);
  });
  const editor = new Destiny.Editor(select(".editor", HTMLElement), {
    onChange() {
      changes.typed();
      outdate();
      keep();
      table?.view.draw();
      soon();
    },
    onRest: soon,
  });
  const proposal = new Destiny.Proposal(select("#proposal", HTMLFormElement), part("finished"), {
    repository: setting("repository"),
    make: (words) =>
      obstacle ? Promise.reject(new Error(obstacle)) : Engine.call("propose", { text: editor.text, ...words }),
    onChange: keep,
  });
  const examiner = new Destiny.Examiner(editor, {
    follow,
    soon,
    rewrite(text, line) {
      changes.remember();
      load({ ...draft(), text }, line);
      keep();
    },
    tell(report) {
      if (!report || !table) return Destiny.fill(part("story"));
      const { session, view } = table;
      Destiny.Story.show(part("story"), report, {
        lookBack: (player) => view.lookBack(player),
        goBack: (step) => examiner.isStale || session.takeBack(step),
      });
    },
  });

  /** @type {Tabletop.Page} */
  const page = {
    text: () => editor.text,
    line: () => editor.line,
    remember: () => changes.remember(),
    rememberUndone: () => changes.rememberUndone(),
    changed(text, line = editor.line) {
      if (text !== undefined) {
        editor.text = text;
        editor.moveTo(line);
        outdate();
        clearTimeout(timer);
        timer = setTimeout(() => examiner.examine(), table?.session.kept.mode === "play" ? 0 : PAUSE_MS);
      }
      changes.settle();
      keep();
    },
    settled: settle,
    retry: follow,
    undo,
    showVerdict: () => part("verdict").focus(),
  };

  const draft = () => ({ text: editor.text, table: table ? table.session.saved : savedTable, ...proposal.words });

  /** @type {(loaded: Playground.Draft, line?: number) => void} */
  function load({ text = "", table: saved, ...words }, line) {
    savedTable = saved;
    editor.text = text;
    if (line) editor.moveTo(line);
    proposal.words = words;
    outdate();
    table?.session.load(saved);
    changes.settle();
    examiner.examine();
  }

  function keep() {
    part("shared").hidden = true;
    keeping.changed(draft());
  }

  function outdate() {
    examiner.outdate();
    settle();
    proposal.withdraw();
    proposal.offerSubjects(editor.completion?.cardsIn(editor.text) ?? []);
  }

  /** The text cannot be typed in or shared while it lacks something that the table has. */
  function settle() {
    const isBehind = Boolean(table?.session.kept.isAhead);
    editor.input.readOnly = isBehind || select(".bench", HTMLElement).inert;
    part("behind").hidden = !isBehind || Engine.isReady();
    part("share").ariaDisabled = String(isBehind);
    part("undo").ariaDisabled = String(!changes.earlier.length && !table?.session.canTakeBack);
    part("redo").ariaDisabled = String(!changes.undone.length);
  }

  function soon() {
    clearTimeout(timer);
    timer = setTimeout(() => editor.isMidStep || examiner.isCurrent || follow(), PAUSE_MS);
  }

  function follow() {
    table?.session.follow();
    examiner.examine();
  }

  function undo() {
    if (changes.earlier.length) goTo(changes.undo());
    else table?.session.takeBack();
  }

  /** @param {Playground.Draft} [scenario] */
  function goTo(scenario) {
    if (!scenario) return;
    load({ text: scenario.text, table: scenario.table, ...proposal.words });
    // Redo does not outlast the page, so a draft is never undone to nothing.
    if (Drafts.isEmpty(draft())) keeping.leaveOnShelf();
    else keep();
  }

  async function share() {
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
  }

  async function layTable() {
    const [cards] = await Promise.all([Destiny.load("data/table-cards.js"), Destiny.Table.ready()]);
    const session = new Tabletop.Session(page, new Tabletop.Box(cards), () => table?.view.draw());
    table = { session, view: new Tabletop.View(session) };
  }

  part("no-runtime").hidden = Boolean(setting("playground-runtime"));
  part("tabletop").hidden = Boolean(obstacle);
  keeping.hold(true);
  if (!obstacle) await layTable().catch(() => part("board").append(Destiny.Table.unloaded()));

  part("undo").onclick = undo;
  part("redo").onclick = () => goTo(changes.redo());
  part("clear").onclick = () => keeping.startAnother();
  part("share").onclick = share;
  editor.input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    (Destiny.selectAll("#verdict .question button")[0] ?? part("verdict")).focus();
  });
  document.addEventListener("editionchange", () => {
    table?.session.forgetChoices();
    follow();
  });

  await keeping.arrive();
  // Without its phrases, as when offline, the editor only lacks suggestions.
  const phrases = await Destiny.load("data/phrases.js").catch(() => null);
  editor.completion = phrases && new Destiny.Completion(phrases);
  proposal.offerSubjects(editor.completion?.cardsIn(editor.text) ?? []);
  if (document.activeElement === editor.input) editor.suggest({ unasked: true });
})();
