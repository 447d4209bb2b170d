// Draws the table, for setting up or for play, and hands each tap to what deals with it.
"use strict";

Destiny.Tabletop.View = (() => {
  const { element, select, selectAll, Tabletop, Table } = Destiny;
  const { button, refill } = Tabletop;
  const TAPPED = ".opener, .piece, .rolled, .slip, .middle > span";
  /** @param {string} id */
  const part = (id) => select(`#${id}`, HTMLElement);

  return class {
    /** @param {Tabletop.Session} session */
    constructor(session) {
      this.session = session;
      this.sheet = new Tabletop.Sheet(select("#sheet", HTMLDialogElement));
      /**
       * What the table was last drawn from, so that it is not redrawn under a finger for nothing.
       * @type {object | null}
       */
      this.drawn = null;
      for (const mode of /** @type {const} */ (["set-up", "play"])) {
        part(`mode-${mode}`).onclick = () => {
          this.stopLookingBack();
          session.setMode(mode);
        };
      }
      part("board").onclick = (click) => {
        const tapped = Destiny.closest(click, TAPPED);
        const id = (tapped?.querySelector(".opener") ?? tapped)?.getAttribute("data-id");
        if (id) this.tap(id);
      };
    }

    get play() {
      return this.session.kept.mode === "play" ? (this.session.sight?.play ?? null) : null;
    }

    /** @param {string} id */
    tap(id) {
      const { session, sheet, play } = this;
      Tabletop.ignoreNextTap();
      if (play && !session.isBusy) Tabletop.tap(session, sheet, play, id);
      else if (!play && session.canArrange) Tabletop.arrangeCard(session, sheet, id);
    }

    draw() {
      const { session, play } = this;
      const { mode, layout } = session.kept;
      for (const each of ["set-up", "play"]) part(`mode-${each}`).ariaPressed = String(each === mode);
      part("tabletop").dataset.mode = mode;
      // A table of stand-ins would be taken for the scenario's own.
      const isComing = !session.sight && !session.canArrange;
      part("tabletop").classList.toggle("is-coming", isComing);
      part("coming").hidden = !isComing || Boolean(session.failure);
      const isWaiting = mode === "play" && session.isBusy;
      part("board").ariaBusy = String(isWaiting || (!play && !session.canArrange));
      for (const id of ["decision", "outcome"]) part(id).ariaBusy = String(isWaiting);
      for (const box of selectAll(".warnings")) {
        const warning = this.warning();
        // An alert that is rewritten is read out again.
        if (box.textContent !== (warning?.textContent ?? "")) refill(box, warning);
      }
      if ((play ?? layout) !== this.drawn) {
        this.drawn = play ?? layout;
        this.stopLookingBack();
        if (play) this.drawPlay(play);
        else this.drawLayout();
      }
      if (!play)
        refill(
          part("decision"),
          mode === "play" &&
            isWaiting &&
            !session.failure &&
            element("p.prompt", { role: "status" }, "Starting the engine…"),
        );
      if (session.unreadList) Tabletop.pasteList(session, this.sheet, session.unreadList.player, session.unreadList);
      session.unreadList = null;
      session.page.settled();
    }

    drawLayout() {
      const { session, sheet } = this;
      const { position, unnamed } = session.kept.layout;
      const state = { ...position, winners: [] };
      const names = Object.fromEntries(
        position.dice.map(({ id, ref }) => [id, `the ${session.box.byRef[ref].title} die`]),
      );
      for (const card of position.cards) names[card.id] = session.arrangement.title(card);
      const table = Table.draw({ cards: session.box.byRef, names }, state, state, { revealed: this.named(state) });
      selectAll(".area", table).forEach((area, index) => {
        area.append(Tabletop.playerTools(session, sheet, position.players[index].id));
      });
      this.show(table, "stand-in", unnamed);
      part("outcome").hidden = true;
      Destiny.fill(part("under-way"));
      sheet.redraw();
    }

    /** @param {Tabletop.Play} play */
    drawPlay(play) {
      const { session, sheet } = this;
      const { state, before, decision, facts } = play;
      const roles = { source: decision?.source, revealed: this.named(state) };
      this.show(
        Table.draw(play, state, before, roles),
        "offered",
        decision?.options.flatMap(({ things }) => things) ?? [],
      );
      const hadFocus = sheet.isOpen || part("tabletop").contains(document.activeElement);
      refill(part("decision"), Tabletop.decision(session, sheet, play));
      if (hadFocus && play.picks.length) selectAll("button", part("decision"))[0]?.focus({ preventScroll: true });
      Destiny.Story.showUnderWay(part("under-way"), play);
      part("outcome").hidden = !facts.length || Boolean(session.sight?.is_shared);
      Tabletop.claims(session, facts, part("facts"));
    }

    /**
     * The cards of the decks that the scenario names.
     * @param {Protocol.Position} state
     */
    named(state) {
      const { unnamed } = (this.play && this.session.sight?.layout) || this.session.kept.layout;
      return state.cards.map(({ id }) => id).filter((id) => !unnamed.includes(id));
    }

    /** @type {(table: HTMLElement, mark: string, marked: string[]) => void} */
    show(table, mark, marked) {
      for (const opener of selectAll(".opener", table)) {
        const isDie = opener.parentElement?.matches(".rolled");
        const side = isDie && opener.parentElement?.querySelector(".die")?.ariaLabel;
        opener.ariaLabel = `${opener.textContent}${isDie ? " die" : ""}${side ? `, ${side}` : ""}`;
        if (marked.includes(opener.dataset.id ?? ""))
          opener.closest(".piece, .rolled, .slip, .middle > span")?.classList.add(mark);
      }
      refill(part("board"), table);
    }

    /** The gravest thing that the reader should know of the table. */
    warning() {
      const { session } = this;
      const { failure, isUnread, problems, sight, page, kept } = session;
      /** @type {(words: string, way?: Site.Child) => HTMLElement} */
      const warn = (words, way) => element("p.problem", {}, element("span", {}, words), way);
      const toText = button("See why", () => {
        this.sheet.close();
        page.showVerdict();
      });
      if (failure) return warn(failure, button("Try again", page.retry));
      if (isUnread) return warn("The table cannot follow the text as it stands.", toText);
      if (problems.length) return warn(problems.join(" "), session.isLastEditToBlame && button("Undo that", page.undo));
      if (session.notice) return warn(session.notice);
      if (kept.lists.length) return element("p.notice", {}, "The list will be laid out when the engine has loaded.");
      if (!sight?.text.trim()) return null;
      if (!sight.play) return warn("The text has something to mend.", toText);
      if (kept.mode === "set-up" && sight.is_shared)
        return warn("Other scenarios share this position, so change it in the text.");
      if (kept.mode === "set-up" && !sight.play.decision)
        return warn("A move cannot be made as it is written.", toText);
      const [picked, played] = [Destiny.edition(), sight.play.edition].map((name) => Destiny.editions.get(name));
      return picked === played
        ? null
        : element("p.notice", {}, `This is played in ${played}, as its cards or tags rule out ${picked}.`);
    }

    /** @param {HTMLElement} player */
    lookBack(player) {
      const back = button("Back to the game", () => this.stopLookingBack());
      Destiny.fill(part("stage"), element("div.choices", {}, back), player);
      part("tabletop").classList.add("looking-back");
      back.focus({ preventScroll: true });
      part("stage").scrollIntoView();
    }

    stopLookingBack() {
      const hadFocus = part("stage").contains(document.activeElement);
      part("tabletop").classList.remove("looking-back");
      Destiny.fill(part("stage"));
      if (hadFocus) part("mode-play").focus();
    }
  };
})();
