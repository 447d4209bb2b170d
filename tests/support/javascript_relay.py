"""An `engine.mjs` that passes each request on to the reference engine."""

import json
import sys

REFERENCE_ENGINE = """
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
const child = spawn(PYTHON, ["-m", "destiny_rules", "engine"]);
const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
export async function handle(request) {
  child.stdin.write(`${JSON.stringify(request)}\\n`);
  child.stdout.ref();
  const { value } = await lines.next();
  child.stdout.unref();
  return JSON.parse(value);
}
for (const each of [child, child.stdin, child.stderr]) each.unref();
export const hello = await handle({ type: "hello", protocol: 1 });
""".replace("PYTHON", json.dumps(sys.executable))
