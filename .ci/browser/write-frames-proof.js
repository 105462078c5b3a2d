// Writes a TypeScript file that compiles only if the runtime's types fit real frames, with no key left out of them.

import { writeFileSync } from "node:fs";
import { PACKS, bundleText, framesOf, gamesOf } from "./games.js";
import { openRuntime } from "./sites/expedition/dist/dossier-runtime.js";

/** One value is kept of each shape. These keys' words are part of a shape, since the types list them. */
const LISTED = new Set(["type", "style", "group", "phase", "offered"]);
const samples = { Frame: new Map(), Unit: new Map(), List: new Map(), Action: new Map(), GameEvent: new Map(), Forecast: new Map() };

function shapeOf(value, key) {
  if (Array.isArray(value)) return [...new Set(value.map((item) => shapeOf(item)))].sort().join("|");
  if (value === null) return "null";
  if (typeof value !== "object") return LISTED.has(key) ? value : typeof value;
  if (["figures", "labels", "statuses"].includes(key)) return "record";
  return `{${Object.entries(value).map(([key, inner]) => `${key}:${shapeOf(inner, key)}`)}}`;
}

function keep(type, values) {
  for (const value of values) samples[type].set(shapeOf(value), value);
}

for (const pack of PACKS) {
  const runtime = await openRuntime(bundleText(pack));
  for (const options of gamesOf(pack)) {
    for (const policy of ["scripted", "random"]) {
      const game = runtime.start(options);
      for (const frame of framesOf(game, policy)) {
        const { units, lists = [] } = frame.view;
        keep("Frame", [{ ...frame, view: { ...frame.view, units: [], lists: [] }, actions: [], events: [] }]);
        keep("Unit", units);
        keep("List", lists);
        keep("Action", frame.actions);
        keep("GameEvent", frame.events);
        if (frame.view.round === 1) keep("Forecast", frame.actions.slice(0, 1).map((action) => game.forecast(action.id)));
      }
    }
  }
}

let text = `import type { ${Object.keys(samples).join(", ")} } from "./dossier-runtime.js";\n`;
for (const [type, values] of Object.entries(samples)) {
  for (const value of values.values()) text += `(${JSON.stringify(value)}) satisfies ${type};\n`;
}
writeFileSync("sites/expedition/dist/frames-proof.ts", text);
const events = new Set([...samples.GameEvent.values()].map((event) => event.type));
console.log(`The types are held against ${events.size} types of event, and ${samples.Action.size} shapes of action.`);
