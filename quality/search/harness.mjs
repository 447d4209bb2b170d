// Runs the site's search under Node, on the data of a built site.
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { SEARCH } from "../../tests/javascript/book.mjs";
import { openPage, supply } from "../../tests/javascript/page.mjs";

/** @param {string} site the folder of a build */
export async function openSearch(site) {
  openPage(["site/book.js", ...SEARCH]);
  for (const name of ["book", "search"]) {
    runInThisContext(`(Destiny) => { ${readFileSync(`${site}/data/${name}.js`, "utf8")} }`)({ supply });
  }
  const book = await Destiny.book();
  const newest = book.items.get("golden-rule.card-wins");
  Destiny.edition = () => (newest && !newest.isCard && newest.editions.at(-1)) || "";
  return new Destiny.Search(book, await Destiny.load("data/search.js"));
}

/**
 * The look-ups of a file, each with a test of whether an item answers it.
 * @param {string} path
 */
export function lookups(path) {
  const lines = readFileSync(path, "utf8").matchAll(/^(?!#)["']?(.+?)["']?: ([^:\n]+)$/gm);
  return [...lines].map(([, query, answers]) => {
    const wanted = new RegExp(`^(${answers.replaceAll(".", "\\.").replaceAll("*", ".*").replaceAll(" ", "|")})$`);
    return { query, answers, isAnswer: (/** @type {Site.Item} */ item) => wanted.test(item.id.replace(" ", "-")) };
  });
}
