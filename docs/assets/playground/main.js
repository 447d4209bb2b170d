// Ties the playground together, and keeps the draft.
"use strict";

(async () => {
  const { element, Engine, preference } = Destiny;
  const part = (id) => document.getElementById(id);
  const setting = (name) => document.querySelector(`meta[name="${name}"]`)?.content;
  const PAUSE_MS = 350;
  const FIELDS = ["text", "title", "answer", "source", "subject"];
  const OPENING = {
    text: [
      "Given Player 1 has Darth Vader (AW 10)",
      "And Player 2 has Rey (AW 38)",
      "And Player 2 holds Dodge (AW 155) and Block (AW 153)",
      "When Player 1 activates Darth Vader",
      "And the Darth Vader die rolls 3 melee",
    ].join("\n"),
  };
  const obstacle = !setting("playground-runtime")
    ? "This copy of the site was built without the engine."
    : location.protocol === "file:" && "A browser will not start the engine from a folder on disk. Put the site on a web server, or run: destiny-rules serve --playground";

  let timer;
  let running = false;
  /** What was last examined, and what came of it. */
  let shown = { request: null, report: null };
  /** Drafts as they were before each change that the author did not type. */
  let earlier = [];
  let isOwn = false;

  const editor = new Destiny.Editor(document.querySelector(".editor"), {
    onChange() {
      earlier = [];
      changed();
    },
    onRest: soon,
  });
  const proposal = new Destiny.Proposal(part("proposal"), part("finished"), {
    repository: setting("repository"),
    make: (words) => (obstacle ? Promise.reject(new Error(obstacle)) : Engine.call("propose", { text: editor.text, ...words })),
    onChange: keep,
  });
  const verdict = new Destiny.Verdict(part("verdict"), {
    goTo(line) {
      editor.moveTo(line);
      editor.input.focus();
    },
    showScenario(line) {
      editor.moveTo(line);
      examine();
    },
    showEdition(name) {
      part("edition").value = name;
      part("edition").dispatchEvent(new Event("change"));
    },
    leaveOut(names) {
      if (isStale()) return;
      const { line } = shown.report.scenarios[shown.report.current];
      const lines = editor.text.split("\n");
      lines.splice(line - 1, 0, names.map((name) => `@except:${name}`).join(" "));
      rewrite({ ...draft(), text: lines.join("\n") }, line + 1);
    },
    answer: (picks) => addLine("answer", { edition: shown.report.edition, picks }),
    roll: (die, side) => addLine("roll", { die, side }),
  });

  /** A stale verdict's buttons must not write in the text, whose lines may have moved. */
  const isStale = () => shown.request?.text !== editor.text || part("verdict").hasAttribute("aria-busy");

  async function addLine(call, values) {
    if (isStale()) return;
    const { request } = shown;
    part("verdict").setAttribute("aria-busy", true);
    try {
      const text = await Engine.call(call, { text: request.text, line: request.line, ...values });
      if (request.text === editor.text) rewrite({ ...draft(), text }, request.line);
    } catch (error) {
      failed(error);
    }
  }

  const draft = () => ({ text: editor.text, ...proposal.words });

  function load({ text = "", ...words }) {
    editor.text = text;
    proposal.words = words;
    refresh();
  }

  function rewrite(next, line = 1) {
    earlier.push(draft());
    load(next);
    editor.moveTo(line);
    keep();
    examine();
  }

  function keep() {
    isOwn = true;
    part("shared").hidden = true;
    preference("draft", JSON.stringify(draft()));
    // From here on the page holds the author's work, which a reload must not replace.
    const url = new URL(location);
    url.searchParams.delete("from");
    url.hash = "";
    if (url.href !== location.href) history.replaceState(null, "", url);
  }

  /** The text has changed, so all that was said of it is stale until it is examined again. */
  function refresh() {
    shown = { ...shown, request: null };
    if (shown.report) for (const id of ["verdict", "happenings"]) part(id).setAttribute("aria-busy", true);
    part("undo").hidden = !earlier.length;
    proposal.withdraw();
    proposal.offerSubjects(editor.completion?.cardsIn(editor.text) ?? []);
  }

  function changed() {
    refresh();
    keep();
    soon();
  }

  function soon() {
    clearTimeout(timer);
    timer = setTimeout(() => editor.isMidStep || isCurrent() || examine(), PAUSE_MS);
  }

  function isCurrent() {
    const { request, report } = shown;
    if (request?.text !== editor.text || request.edition !== Destiny.edition()) return false;
    return !report.scenarios || Math.max(0, report.scenarios.findLastIndex(({ line }) => line <= editor.line)) === report.current;
  }

  async function examine() {
    if (obstacle) return verdict.note("idle", "Nothing can be run here", obstacle);
    const request = { text: editor.text, edition: Destiny.edition(), line: editor.line };
    if (!request.text.trim()) return show(request, { faults: [] });
    if (running) return;
    if (!Engine.isStarted()) verdict.note("loading", "Starting the engine", "It runs in your browser, and is a download of about 7 MB the first time. You can write meanwhile.");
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

  function show(request, report) {
    shown = { request, report };
    const marks = new Map(report.faults.map(({ line }) => [line, "faulty"]));
    if (report.line && report.outcome !== "awaits") marks.set(report.line, report.question ? "asking" : "failing");
    editor.mark(marks);
    if (report.faults.length || report.outcome) verdict.show(report);
    else verdict.note("idle", "Start with the position", "Write Given, then who has what. Suggestions appear as you type.");
    // While there are faults the last table stays, dimmed, so that the page does not jump.
    if (report.faults.length) return part("happenings").setAttribute("aria-busy", true);
    part("happenings").removeAttribute("aria-busy");
    part("happenings").hidden = !report.story;
    if (report.story) Destiny.Story.show(part("stage"), part("story"), report.story, report.steps);
  }

  function failed({ message }) {
    shown = { request: null, report: null };
    verdict.note("bad", "No verdict", message, Object.assign(element("button.button", { type: "button" }, "Try again"), { onclick: examine }));
  }

  /** Only strings are taken, whatever a link or the browser's storage holds. */
  const fields = (get) => Object.fromEntries(FIELDS.map((name) => [name, get(name)]).filter(([, value]) => typeof value === "string"));

  function stored(key) {
    try {
      const kept = JSON.parse(preference(key));
      return kept && fields((name) => kept[name]);
    } catch {
      return null;
    }
  }

  /** The draft that the address asks for, if any, and words to say where it is from. */
  async function linked() {
    const shared = new URLSearchParams(location.hash.slice(1));
    if (shared.has("text")) return [fields((name) => shared.get(name)), "This scenario came with the link. "];
    const id = new URLSearchParams(location.search).get("from");
    if (!id) return [];
    try {
      const entry = (await Destiny.book()).items.get(id.split("/")[0]);
      const starts = await Destiny.load(`data/scenarios/${entry.url.split("/#")[0]}.js`);
      return [fields((name) => starts[id][name]), ["A variation on ", element("a", { href: Destiny.address(entry.url) }, entry.title), ". "]];
    } catch {
      return [null, "The scenario that the link names could not be found. "];
    }
  }

  async function arrive() {
    // What was typed while the linked scenario loads would be overwritten by it.
    editor.input.readOnly = true;
    const [wanted, origin] = await linked();
    editor.input.readOnly = false;
    const own = stored("draft");
    // A draft that a link displaces is put by, since the first keystroke overwrites it.
    if (wanted && own?.text?.trim() && own.text !== wanted.text) preference("earlier-draft", JSON.stringify(own));
    const putBy = stored("earlier-draft");
    const restore = element("button.link", { type: "button" }, "go back to it");
    restore.onclick = () => {
      part("arrival").hidden = true;
      preference("earlier-draft", JSON.stringify(isOwn ? draft() : null));
      rewrite(putBy);
      part("verdict").focus();
    };
    const forget = element("button.link", { type: "button" }, "forget it");
    forget.onclick = () => {
      part("arrival").hidden = true;
      preference("earlier-draft", "null");
      part("verdict").focus({ preventScroll: true });
    };
    part("arrival").replaceChildren(element("span", {}, origin, putBy && ["Your earlier draft is kept: ", restore, " or ", forget, "."]));
    part("arrival").hidden = !origin && !putBy;
    isOwn = !wanted && Boolean(own);
    earlier = [];
    load(wanted ?? own ?? OPENING);
    examine();
  }

  part("undo").onclick = () => {
    load(earlier.pop());
    keep();
    examine();
    if (!earlier.length) part("verdict").focus({ preventScroll: true });
  };
  part("clear").onclick = () => {
    part("arrival").hidden = true;
    rewrite({});
    editor.input.focus();
    editor.suggest();
  };
  part("share").onclick = async () => {
    const url = new URL(Destiny.address("playground/"));
    url.search = `edition=${Destiny.edition()}`;
    url.hash = new URLSearchParams(Object.entries(draft()).filter(([name, value]) => value || name === "text"));
    const copied = await navigator.clipboard?.writeText(url.href).then(() => true, () => false);
    part("shared").hidden = false;
    part("shared").firstElementChild.textContent = copied ? "Link copied" : "Copy this link";
    part("link").value = url.href;
    if (!copied) part("link").select();
  };
  editor.input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    (part("verdict").querySelector(".question button") ?? part("verdict")).focus();
  });
  document.addEventListener("editionchange", examine);
  addEventListener("hashchange", () => location.hash.startsWith("#text=") && arrive());

  part("no-runtime").hidden = Boolean(setting("playground-runtime"));
  await arrive();
  // Without its phrases, as when offline, the editor only lacks suggestions.
  const phrases = await Destiny.load("data/phrases.js").catch(() => null);
  editor.completion = phrases && new Destiny.Completion(phrases);
  proposal.offerSubjects(editor.completion?.cardsIn(editor.text) ?? []);
  if (document.activeElement === editor.input) editor.suggest({ unasked: true });
})();
