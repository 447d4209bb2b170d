// The form that turns the scenario into a file for features/community.
"use strict";

Destiny.Proposal = class {
  /** GitHub refuses longer addresses. */
  static LONGEST_ADDRESS = 8000;

  /** `make(words)` gives what destiny_rules.playground.proposal.propose does. */
  constructor(form, result, { repository, make, onChange }) {
    Object.assign(this, { form, result, repository });
    this.subject = null;
    this.version = 0;
    form.addEventListener("input", ({ target }) => {
      if (target.name === "subject") this.subject = target.value;
      target.removeAttribute("aria-invalid");
      this.withdraw();
      onChange();
    });
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      this.withdraw();
      const { version } = this;
      result.append(Destiny.element("p.quiet", {}, "Checking…"));
      const words = { ...this.words, subject: form.elements.subject.value || null };
      const made = await make(words).catch(({ message }) => ({ problems: [{ message }] }));
      if (version !== this.version) return;
      if (made.problems.length) this.showProblems(made.problems);
      else this.showFile(made);
      result.focus({ preventScroll: true });
      result.scrollIntoView({ block: "nearest" });
    });
  }

  get words() {
    const { title, answer, source } = this.form.elements;
    return { title: title.value, answer: answer.value, source: source.value, subject: this.subject };
  }

  set words({ subject = null, ...written }) {
    for (const name of ["title", "answer", "source"]) this.form.elements[name].value = written[name] ?? "";
    this.subject = subject;
  }

  /** Until the author picks one, it is about none. */
  offerSubjects(cards) {
    const { element } = Destiny;
    const options = [{ ref: "", name: "None in particular" }, ...cards].map(({ ref, name }) => element("option", { value: ref, selected: ref === this.subject }, name));
    this.form.elements.subject.replaceChildren(...options);
  }

  /** A file that no longer matches the page is never left on offer. */
  withdraw() {
    this.version += 1;
    URL.revokeObjectURL(this.download);
    this.result.replaceChildren();
  }

  showProblems(problems) {
    const { element } = Destiny;
    const rows = problems.map(({ field, message }) => {
      const input = this.form.elements[field] ?? document.querySelector("#steps");
      if (input.form) input.setAttribute("aria-invalid", true);
      return element("li", {}, field ? Object.assign(element("button.link", { type: "button" }, message), { onclick: () => input.focus() }) : message);
    });
    this.result.replaceChildren(element("div.notice", {}, element("b", {}, "Not ready yet"), element("ul", {}, rows)));
  }

  showFile({ name, content, label }) {
    const { element } = Destiny;
    const standing = {
      proposed: "The engine agrees with it in every edition where it holds.",
      disputed: "The engine plays it another way, so it will be shown as disputed.",
      awaiting: "The engine lacks one of its cards, so it will be shown as awaiting the engine.",
    };
    this.download = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    const github = this.repository && `${this.repository.replace(/\/$/, "")}/new/main/features/community?${new URLSearchParams({ filename: name, value: content })}`;
    const fits = github && github.length <= Destiny.Proposal.LONGEST_ADDRESS;
    const byHand = github ? "It is too long to hand to GitHub in a link. Download it, and add it" : "Add it";
    this.result.replaceChildren(
      element("h3", {}, name),
      element("p", {}, standing[label]),
      element("pre.file", {}, content),
      element(
        "p.handover",
        {},
        element("a.button.primary", { href: this.download, download: name }, "Download"),
        fits && element("a.button.outside", { href: github, target: "_blank", rel: "noopener" }, "Propose on GitHub"),
      ),
      element("p.quiet", {}, fits ? "GitHub opens with the file filled in, and guides you to a pull request." : `${byHand} to features/community in a pull request.`),
    );
  }
};
