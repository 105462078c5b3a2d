// Writes an exported bundle out as TypeScript, so that the compiler holds it against the generated types.

import { readFileSync, writeFileSync } from "node:fs";

const folder = process.argv[2];
const { content, ...envelope } = JSON.parse(readFileSync(`${folder}/bundle.json`, "utf8"));
const [kind, entry] = Object.entries(content)
  .map(([kind, entries]) => [kind, Object.values(entries)[0]])
  .find(([, entry]) => entry);
const entryType = `Content[${JSON.stringify(kind)}][string]`;

writeFileSync(
  `${folder}/content-proof.ts`,
  `import type { Bundle, Content } from "./bundle.js";

(${JSON.stringify(envelope, null, 1)}) satisfies Omit<Bundle, "content">;
(${JSON.stringify(content, null, 1)}) satisfies Content;

// @ts-expect-error: an id is text.
(${JSON.stringify({ ...entry, id: 7 })}) satisfies ${entryType};
// @ts-expect-error: an entry has no such field.
(${JSON.stringify({ ...entry, no_such_field: 7 })}) satisfies ${entryType};
`,
);
