// The deck page: takes lists in, has the engine's own Python check them, and shows one at a time.
"use strict";

(() => {
  const { element, fill, select, Engine, Shelf, DeckVerdict } = Destiny;
  const PAUSE_MS = 350;
  /** A check always ends, but a slow phone needs a while for a file of many lists. */
  const PATIENCE_MS = 180_000;
  const LARGEST_FILE = 2e6;
  const MOST_FILES = 500;
  const TOO_LARGE = "This page takes at most 2 MB at a time. Split it, or use the command destiny-rules deck.";
  const TYPED = "Pasted list";
  /** @type {Decks.Row} */
  const REFUSED = { line: null, name: null, verdict: "unreadable", points: null, reasons: [] };

  /** @param {string} id */
  const part = (id) => select(`#${id}`, HTMLElement);
  const format = select("#format", HTMLSelectElement);
  const editor = select("#list", HTMLTextAreaElement);
  const picker = select("#files", HTMLInputElement);
  const verdict = part("deck-verdict");

  let sources = [Shelf.source(TYPED)];
  let shown = { source: sources[0], index: 0 };
  /** What "Share a link" carries. */
  let sharedText = "";
  /** Counts changes, so that an answer about lists that have since changed is dropped. */
  let change = 0;
  /** @type {number | undefined} */
  let timer;

  /** @type {typeof Engine.call} */
  const ask = (name, values) => Engine.call(name, values, PATIENCE_MS);
  /** @param {string} words */
  const say = (words) => (part("progress").textContent = words);
  /** @param {unknown} error */
  const sayFailure = (error) => say(error instanceof Error ? error.message : String(error));

  /** @type {(source: Decks.Source, index?: number) => void} */
  function show(source, index = 0) {
    shown = { source, index };
    editor.value = source.text;
    editor.scrollTop = 0;
  }

  function drawLists() {
    const items = sources.flatMap((source) =>
      (source.rows ?? []).map((row, index) => {
        const button = DeckVerdict.row(row, source.label, source === shown.source && index === shown.index);
        button.onclick = () => {
          show(source, index);
          refresh({ reveal: true });
        };
        return element("li", {}, button);
      }),
    );
    const isSeveral = items.length > 1 || sources.length > 1;
    part("all-lists").hidden = !isSeveral;
    part("totals").textContent = Shelf.totals(sources);
    fill(select("ul", HTMLElement, part("all-lists")), items);
    part("list-label").textContent = shown.source.label === TYPED ? "List" : shown.source.label;
    part("another").hidden = Shelf.isBlank(shown.source);
    part("clear").hidden = sources.every(Shelf.isBlank);
    part("clear").textContent = isSeveral ? "Clear all" : "Clear";
  }

  /** Until the next verdict, the last is marked as out of date. */
  function startChange() {
    clearTimeout(timer);
    verdict.ariaBusy = "true";
    part("shared").hidden = true;
    Shelf.store(sources, sources.indexOf(shown.source));
    return ++change;
  }

  /** Check whatever has not been checked, the list on show first. */
  async function refresh({ reveal = false } = {}) {
    const mine = startChange();
    try {
      drawLists();
      const waiting = sources.filter((each) => each !== shown.source && !each.rows);
      say(Shelf.isBlank(shown.source) ? "" : "Checking…");
      await check(shown.source, mine);
      if (mine === change) await drawShown(mine);
      if (mine === change && reveal) verdict.focus();
      for (const [done, source] of waiting.entries()) {
        if (mine !== change) return;
        say(`Checking: ${waiting.length - done} to go…`);
        await check(source, mine);
      }
      if (mine === change) say("");
    } catch (error) {
      if (mine !== change) return;
      verdict.hidden = true;
      fill(part("deck-sheet"));
      sayFailure(error);
    }
  }

  /** @type {(source: Decks.Source, mine: number) => Promise<void>} */
  async function check(source, mine) {
    if (source.rows || Shelf.isBlank(source)) return;
    const rows = source.refusal ? [REFUSED] : await ask("listRows", { text: source.text, format: format.value });
    if (mine !== change) return;
    source.rows = rows;
    if (source === shown.source) shown.index = Math.min(shown.index, rows.length - 1);
    drawLists();
  }

  /** @param {number} mine */
  async function drawShown(mine) {
    const { source, index } = shown;
    const asked = { text: source.text, format: format.value, index };
    const [found, rulings] = await Promise.all([
      source.rows && !source.refusal ? ask("describeList", asked) : null,
      Destiny.load("data/deck-rulings.js").catch(() => null),
    ]);
    if (mine !== change) return;
    const read = found && "headline" in found ? found : null;
    if (read && source.rows) fill(part("finding"), DeckVerdict.read(read, source.rows[index], source.label));
    else if (found && "problems" in found) fill(part("finding"), problemsIn(source, asked, found.problems));
    else fill(part("finding"), source.refusal && DeckVerdict.refused(source.refusal));
    fill(part("deck-sheet"), read && Destiny.deckSheet(read, rulings));
    sharedText = read?.text ?? source.text;
    part("share").hidden = !found;
    part("print").hidden = part("to-table").hidden = !read;
    verdict.hidden = !source.rows;
    verdict.ariaBusy = null;
  }

  /** @type {(source: Decks.Source, asked: Data.Calls["describeList"]["takes"], problems: Decks.Problem[]) => Site.Child} */
  const problemsIn = (source, asked, problems) =>
    DeckVerdict.unread(problems, {
      async onChoose(problem, candidate) {
        if (verdict.ariaBusy) return;
        const mine = startChange();
        const text = await ask("mendList", { ...asked, problem, candidate }).catch(() => source.text);
        if (mine !== change) return;
        Object.assign(source, { text, rows: null });
        editor.value = text;
        refresh({ reveal: true });
      },
      onShow({ line }) {
        const lines = editor.value.split("\n");
        const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
        // A text area scrolls to its caret when it gains focus, but not to a selection.
        editor.setSelectionRange(start, start);
        editor.focus();
        editor.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
      },
    });

  /** @param {Decks.Source[]} added */
  function add(added) {
    sources = [...sources.filter((each) => !Shelf.isBlank(each)), ...added];
    show(added[0]);
    return refresh({ reveal: sources.length === 1 });
  }

  /** @type {(label: string, text: string) => Decks.Source} */
  const withinLimit = (label, text) => Shelf.source(label, text, text.length > LARGEST_FILE ? TOO_LARGE : null);

  /** @type {(file: File, label: string) => Promise<Decks.Source>} */
  async function readFile(file, label) {
    if (file.size > LARGEST_FILE) return Shelf.source(label, "", TOO_LARGE);
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return Shelf.source(label, "", "It cannot be opened. If it is a folder, bring the files in it.");
    const content = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
    const { text, refusal } = await ask("decodeFile", { content });
    return Shelf.source(label, text, refusal ?? (text.trim() ? null : "The file is empty."));
  }

  /** @param {File[]} files */
  async function addFiles(files) {
    if (files.length > MOST_FILES) return say(`This page takes at most ${MOST_FILES} files at a time.`);
    say(`Reading ${Destiny.count(files.length, "file")}…`);
    /** @type {Decks.Source[]} */
    const added = [];
    for (const file of files) added.push(await readFile(file, Shelf.freeLabel([...sources, ...added], file.name)));
    if (added.length) await add(added);
  }

  /** Gives whether the address held a list. */
  function followLink() {
    const linked = Shelf.shared(location.hash);
    if (!linked) return false;
    if (![...format.options].some(({ value }) => value === linked.format)) {
      showObstacle(`The link asks for a format that this site lacks, "${linked.format.slice(0, 40)}". Pick one.`);
    }
    useFormat(linked.format);
    // Or a reload would bring the list again, and undo a later choice of format.
    history.replaceState(null, "", location.pathname + location.search);
    add([withinLimit(Shelf.freeLabel(sources, "Shared list"), linked.text)]);
    return true;
  }

  /** @param {string} name */
  function useFormat(name) {
    format.value = name;
    if (format.selectedIndex < 0) format.value = "";
    Destiny.preference("deck-format", format.value || "none");
    for (const source of sources) source.rows = null;
  }

  async function share() {
    const link = select("#link", HTMLInputElement);
    link.value = Shelf.link(sharedText, format.value);
    const isCopied = await navigator.clipboard?.writeText(link.value).then(
      () => true,
      () => false,
    );
    select("label", HTMLElement, part("shared")).textContent = isCopied ? "Link copied" : "Copy this link";
    part("shared").hidden = false;
    link.select();
  }

  /** @param {string} words */
  function showObstacle(words) {
    part("obstacle").textContent = words;
    part("obstacle").hidden = false;
  }

  /** Start Python while the reader finds their list, and keep it for a hall with no signal. */
  async function warmUp() {
    if (sources.every(Shelf.isBlank)) say("Loading the checker. You can paste a list meanwhile.");
    const before = change;
    // Any call starts it.
    await Promise.all([ask("decodeFile", { content: "" }), Destiny.load("data/deck-rulings.js")]);
    if (before === change && !verdict.ariaBusy) say("");
    const isKept = await Destiny.keepOffline?.([
      ...(part("lists").dataset.runtime?.split(" ") ?? []),
      "assets/playground/worker.js",
      "assets/playground/snapshots.js",
      "data/deck-rulings.js",
      "data/book.js",
    ]);
    part("kept").textContent = isKept ? "This page now works offline on this device." : "";
  }

  function listen() {
    editor.addEventListener("input", (event) => {
      Object.assign(shown.source, withinLimit(shown.source.label, editor.value));
      startChange();
      const isPaste = event instanceof InputEvent && event.inputType === "insertFromPaste";
      // On a phone, the keyboard would hide the verdict on a list that was pasted whole.
      const reveal = isPaste && matchMedia("(pointer: coarse)").matches;
      timer = setTimeout(() => refresh({ reveal }), isPaste ? 0 : PAUSE_MS);
    });
    format.addEventListener("change", () => {
      useFormat(format.value);
      part("obstacle").hidden = true;
      refresh();
    });
    part("choose").onclick = () => picker.click();
    picker.onchange = () => {
      addFiles([...(picker.files ?? [])]).catch(sayFailure);
      picker.value = "";
    };
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      addFiles([...event.dataTransfer.files]).catch(sayFailure);
    });
    part("another").onclick = () => {
      add([Shelf.source(Shelf.freeLabel(sources, TYPED))]);
      editor.focus();
    };
    part("clear").onclick = () => {
      sources = [];
      add([Shelf.source(TYPED)]);
      editor.focus();
    };
    part("share").onclick = share;
    part("to-table").onclick = () =>
      location.assign(Destiny.address(`playground/#${new URLSearchParams({ deck: sharedText })}`));
    part("print").onclick = () => print();
    addEventListener("hashchange", followLink);
    document.addEventListener("editionchange", () => Shelf.isBlank(shown.source) || refresh());
  }

  if (Engine.obstacle) {
    showObstacle(`${Engine.obstacle} The command destiny-rules deck checks lists too.`);
    part("lists").hidden = true;
    return;
  }
  useFormat(Destiny.preference("deck-format") ?? "");
  const kept = Shelf.stored();
  if (kept) {
    sources = kept.sources;
    show(sources[kept.shown]);
  }
  listen();
  if (!followLink() && !sources.every(Shelf.isBlank)) refresh();
  warmUp().catch(sayFailure);
})();
