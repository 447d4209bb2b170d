// Loads the search. It runs before the page is drawn, so that a reader who has come to search waits
// for the page and the search together.
"use strict";

(() => {
  const WORDS = "assets/search/words.js";
  const BUILT_ON_WORDS = "index spelling query titles mentions inquiry signals weights named ranking results"
    .split(" ")
    .map((name) => `assets/search/${name}.js`);
  /** @type {Search.Finder | undefined} */
  let search;

  const load = () =>
    Promise.all([
      Destiny.load("data/search.js"),
      Destiny.load("data/book.js"),
      Destiny.load(WORDS).then(() => Promise.all(BUILT_ON_WORDS.map(Destiny.load))),
    ]);

  Destiny.searchFiles = ["data/book.js", "data/search.js", WORDS, ...BUILT_ON_WORDS];

  Destiny.search = async () => {
    const [clues] = await load();
    const book = await Destiny.book();
    search ??= new Destiny.Search(book, clues);
    return search;
  };

  // A search box tries again, and tells the reader of a failure.
  if (new URLSearchParams(location.search).has("q") || document.currentScript?.hasAttribute("data-wanted")) {
    load().catch(() => {});
  }
})();
