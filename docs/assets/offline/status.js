// Says whether the book is saved and how old it is, and gives notice of a newer one.
"use strict";

(() => {
  const { element, select } = Destiny;
  const RETRY_MS = 5000;
  const offer = select(".save", HTMLElement);
  const saveButton = select("button", HTMLButtonElement, offer);
  const status = select("[role=status]", HTMLElement, offer);
  const OFFER = saveButton.textContent;
  const removeButton = element("button.button", { type: "button", hidden: true });
  const noticeWords = element("span", { role: "status" });
  const noticeButton = element("button.button.primary", { type: "button" });
  const laterButton = element("button.button", { type: "button" }, "Later");
  const notice = element("aside.book-notice", { "aria-label": "Version of the book", hidden: true }, [
    noticeWords,
    noticeButton,
    laterButton,
  ]);
  const styles = element("link", { rel: "stylesheet", href: Destiny.address("assets/offline/status.css") });
  let isPersistent = true;
  let wasRefused = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let retry;

  /** @param {string} date */
  function age(date) {
    const midnight = (/** @type {Date} */ time) => time.setHours(0, 0, 0, 0);
    const days = Math.round((midnight(new Date(date)) - midnight(new Date())) / 86_400_000);
    const ago = new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(Math.min(days, 0), "day");
    return `${ago} (${new Date(date).toLocaleDateString("en", { dateStyle: "medium" })})`;
  }

  /** @param {Offline.State} state */
  function words({ saved, isWanted, problem, progress = 0 }) {
    const have = saved ? `Saved on this device, as published ${age(saved.date)}.` : "Not saved on this device.";
    if (problem === "storage") return `${have} The browser has no room. Free some space, and try again.`;
    if (isWanted && problem) return `${have} ${saved ? "Updating" : "Saving"} will go on when the connection allows.`;
    // A screen reader says every change.
    const percent = `${Math.floor(progress * 10) * 10}%`;
    if (isWanted) return saved ? `${have} Updating: ${percent}` : `Saving: ${percent}. You may leave this page.`;
    return saved && !isPersistent ? `${have} The browser may clear it, so check before an event.` : have;
  }

  /** @type {(part: HTMLElement, text: string | null) => void} */
  function say(part, text) {
    if (part.textContent !== text) part.textContent = text;
  }

  /** @type {(text: string, label: string, act: () => void) => void} */
  function giveNotice(text, label, act) {
    say(noticeWords, text);
    say(noticeButton, label);
    noticeButton.onclick = act;
    notice.hidden = false;
  }

  /** @type {Offline.Show} */
  function show(state, version, ask) {
    const { saved, latest, isWanted, refused } = state;
    const newer = saved && latest?.version !== saved.version ? latest : undefined;
    const size = newer?.toFetch ? ` (${Math.ceil(newer.toFetch / 1e5) / 10} MB)` : "";
    say(status, words(state));
    say(saveButton, saved ? `Update the book${size}` : OFFER);
    saveButton.disabled = false;
    saveButton.hidden = isWanted || Boolean(saved && !newer);
    say(removeButton, saved ? "Remove the saved book" : "Stop saving");
    removeButton.hidden = !saved && !isWanted;
    removeButton.onclick = () => ask("remove");

    // "Later" holds for the tab until something new is published, or a file has to be refused.
    const news = `${latest?.version} ${saved?.version}`;
    const key = `destiny-rules.later ${Destiny.root}`;
    if (refused === version) sessionStorage.removeItem(key);
    wasRefused ||= refused === version;
    laterButton.onclick = () => {
      sessionStorage.setItem(key, news);
      notice.hidden = true;
    };
    if (isWanted || sessionStorage.getItem(key) === news) notice.hidden = true;
    else if (newer) {
      const text = state.problem === "storage" ? "There is no room for the newer book." : "There is a newer book.";
      giveNotice(text, `Update${size}`, () => ask("save"));
    } else if (saved ? saved.version !== version : wasRefused) {
      giveNotice("The book has changed since this page was opened.", "Reload", () => location.reload());
    } else notice.hidden = true;

    // This wakes a worker that the browser has stopped, and tries a failed connection again.
    clearTimeout(retry);
    if (isWanted) retry = setTimeout(ask, RETRY_MS, "look");
  }

  saveButton.after(" ", removeButton);
  document.head.append(styles);
  document.body.append(notice);
  Destiny.supply("assets/offline/status.js", async (/** @type {Parameters<Offline.Show>} */ ...told) => {
    isPersistent = (await navigator.storage?.persisted?.()) ?? false;
    show(...told);
  });
})();
