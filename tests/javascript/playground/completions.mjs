// For tests/tools/site/playground/test_completions.py: steps made by taking suggestions at random.
import { readFileSync } from "node:fs";
import { openPage } from "../page.mjs";

openPage(["playground/completion.js"]);

/** @type {{ phrases: Data.Phrases, above: string, walks: { start: string, picks: number[] }[] }} */
const { phrases, above, walks } = JSON.parse(readFileSync(0, "utf8"));
const completion = new Destiny.Completion(phrases);
const LETTERS = "abcdefghjklmoprstuv";

/** @param {(typeof walks)[number]} walk */
function finished({ start, picks }) {
  let line = start;
  for (const pick of picks) {
    let { options, complete, wantsCard } = completion.suggest(above + line);
    if (complete && (pick % 3 || !options.length)) return line;
    // A letter opens the catalogue and the rare phrases.
    if (wantsCard && (pick % 2 || !options.length))
      ({ options } = completion.suggest(above + line + LETTERS[pick % LETTERS.length]));
    if (!options.length) return null;
    const { from, text } = options[(pick >> 4) % options.length];
    line = line.slice(0, from) + text;
  }
  return null;
}

console.log(JSON.stringify(walks.map(finished).filter(Boolean)));
