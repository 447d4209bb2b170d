import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { ROOT, runScript } from "../page.mjs";

runScript("assets/site/store.js");
const store = offlineStore(ROOT);

test("a page is kept under one address, however it was reached", () => {
  for (const address of ["rules/", `${ROOT}rules/index.html`, "rules/?edition=old#a", "rules/index.html#a?b"]) {
    assert.equal(store.key(address), `${ROOT}rules/`, address);
  }
});

test("only this site's earlier caches are outdated", async () => {
  const others = [`destiny-rules ${ROOT}preview/`, "destiny-rules https://example.org/", `another ${ROOT}`];
  const earlier = [`destiny-rules ${ROOT}`, `destiny-rules 1 ${ROOT}`];
  const names = [...others, ...earlier];
  Object.assign(globalThis, { caches: { keys: async () => names, open: names.push.bind(names) } });
  await store.open();
  assert.deepEqual(await store.outdated(), earlier);
});

test("addresses are taken six at a time, and one failure does not stop the rest", async () => {
  const addresses = [..."abcdefghij"];
  let [busy, most, done] = [0, 0, ""];
  const saving = store.inTurn(addresses, async (address) => {
    most = Math.max(most, ++busy);
    await setImmediate();
    busy -= 1;
    if (address === "b") throw new Error("no b");
    done += address;
  });
  await assert.rejects(saving, /no b/);
  assert.deepEqual([most, done], [6, "acdefghij"]);
});
