// Writes each script in the manual out as TypeScript, beside an export of Expedition.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const [docs, site] = process.argv.slice(2);
const SCRIPT = /```js\n(.*?)```|<script type="module">\n(.*?)<\/script>/gs;

let count = 0;
for (const page of readdirSync(docs).filter((name) => name.endsWith(".md"))) {
  for (const [, block, inline] of readFileSync(`${docs}/${page}`, "utf8").matchAll(SCRIPT)) {
    count += 1;
    writeFileSync(`${site}/manual-${page}-${count}.ts`, block ?? inline);
  }
}
assert.notEqual(count, 0);
writeFileSync(
  `${site}/manual-node.d.ts`,
  `declare module "node:fs/promises" { function readFile(file: URL, encoding: "utf8"): Promise<string>; }\n`,
);
