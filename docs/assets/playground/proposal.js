// The form that turns the scenario into a file for features/community.
"use strict";

Destiny.Proposal = (() => {
  /** GitHub refuses longer addresses. */
  const LONGEST_ADDRESS = 8000;

  return class {
    /**
     * @param {HTMLFormElement} form
     * @param {HTMLElement} result
     * @param {Playground.ProposalOptions} options
     */
    constructor(form, result, { repository, make, onChange }) {
      const { select } = Destiny;
      this.form = form;
      this.result = result;
      this.repository = repository;
      this.title = select("[name=title]", HTMLInputElement, form);
      this.answer = select("[name=answer]", HTMLTextAreaElement, form);
      this.source = select("[name=source]", HTMLInputElement, form);
      this.subjects = select("[name=subject]", HTMLSelectElement, form);
      this.download = "";
      /** @type {string | null} */
      this.subject = null;
      this.version = 0;
      form.addEventListener("input", ({ target }) => {
        if (target === this.subjects) this.subject = this.subjects.value;
        if (target instanceof Element) target.removeAttribute("aria-invalid");
        this.withdraw();
        onChange();
      });
      form.addEventListener("submit", async (event) => {
        event.preventDefault();
        this.withdraw();
        const { version } = this;
        result.append(Destiny.element("p.quiet", {}, "Checking…"));
        const words = { ...this.words, subject: this.subjects.value || null };
        const made = await make(words).catch(({ message }) => ({ problems: [{ message }] }));
        if (version !== this.version) return;
        if ("content" in made) this.showFile(made);
        else this.showProblems(made.problems);
        result.focus({ preventScroll: true });
        result.scrollIntoView({ block: "nearest" });
      });
    }

    /** @returns {Playground.Words} */
    get words() {
      const { title, answer, source } = this;
      return { title: title.value, answer: answer.value, source: source.value, subject: this.subject };
    }

    /** @param {Partial<Playground.Words>} words */
    set words({ title = "", answer = "", source = "", subject = null }) {
      this.title.value = title;
      this.answer.value = answer;
      this.source.value = source;
      this.subject = subject;
    }

    /**
     * Until the author picks one, it is about none.
     * @param {Playground.Card[]} cards
     */
    offerSubjects(cards) {
      const { element } = Destiny;
      const options = [{ ref: "", name: "None in particular" }, ...cards].map(({ ref, name }) =>
        element("option", { value: ref, selected: ref === this.subject }, name),
      );
      this.subjects.replaceChildren(...options);
    }

    /** A file that no longer matches the page is never left on offer. */
    withdraw() {
      this.version += 1;
      URL.revokeObjectURL(this.download);
      this.result.replaceChildren();
    }

    /** @param {Data.Problem[]} problems */
    showProblems(problems) {
      const { element } = Destiny;
      const rows = problems.map(({ field, message }) => {
        const input =
          [this.title, this.answer, this.source].find(({ name }) => name === field) ??
          Destiny.select("#steps", HTMLTextAreaElement);
        if (input.form) input.setAttribute("aria-invalid", "true");
        return element(
          "li",
          {},
          field
            ? Object.assign(element("button.link", { type: "button" }, message), { onclick: () => input.focus() })
            : message,
        );
      });
      this.result.replaceChildren(
        element("div.notice", {}, element("b", {}, "Not ready yet"), element("ul", {}, rows)),
      );
    }

    /** @param {Data.ProposedFile} file */
    showFile({ name, content, label }) {
      const { element } = Destiny;
      const reception = {
        proposed: "The engine agrees with it in every edition where it holds.",
        disputed: "The engine plays it another way, so it will be shown as disputed.",
        awaiting: "The engine lacks one of its cards, so it will be shown as awaiting the engine.",
      };
      this.download = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
      // Given a file's name, GitHub drops the last folder of the address's own path.
      const filled = new URLSearchParams({ filename: `features/community/${name}`, value: content });
      const github = this.repository && `${this.repository.replace(/(\.git)?\/*$/, "")}/new/main?${filled}`;
      const fits = github && github.length <= LONGEST_ADDRESS;
      const byHand = github ? "It is too long to hand to GitHub in a link. Download it, and add it" : "Add it";
      this.result.replaceChildren(
        element("h3", {}, name),
        element("p", {}, reception[label]),
        element("pre.file", {}, content),
        element(
          "p.handover",
          {},
          element("a.button.primary", { href: this.download, download: name }, "Download"),
          fits && element("a.button.outside", { href: github, target: "_blank", rel: "noopener" }, "Propose on GitHub"),
        ),
        element(
          "p.quiet",
          {},
          fits
            ? "GitHub opens with the file filled in, and guides you to a pull request."
            : `${byHand} to features/community in a pull request.`,
        ),
      );
    }
  };
})();
