// Times the WebAssembly runtime over whole campaigns, beside the native engine answering the same requests.
//
// Usage: node scripts/bench-runtime.mjs DOSSIER

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const ROUNDS = 5;
const [dossier] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "dossier-"));
const run = (program, parts, input) => execFileSync(program, parts, { input, encoding: "utf8", maxBuffer: 1 << 30 });

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function at(share, times) {
  return times.toSorted((one, other) => one - other)[Math.floor(share * (times.length - 1))].toFixed(2);
}

function summary(times) {
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  return `mean ${mean.toFixed(2)} ms, median ${at(0.5, times)}, 95th percentile ${at(0.95, times)}`;
}

run(dossier, ["export", "builtin:expedition", "--out", folder, "--runtime"]);
const module = pathToFileURL(join(folder, "dossier-runtime.js"));
const bundleFile = join(folder, "bundle.json");
const wasm = readFileSync(join(folder, "dossier-runtime.wasm"));
console.log(`Size: ${wasm.length} bytes, ${gzipSync(wasm).length} gzipped`);

// Each in a new process, so that nothing has been compiled.
const coldStart = `
  const text = (await import("node:fs")).readFileSync(${JSON.stringify(bundleFile)}, "utf8");
  const start = performance.now();
  const { openRuntime } = await import(${JSON.stringify(module)});
  (await openRuntime(text)).start({ campaign: true });
  console.log(performance.now() - start);`;
// Node optimizes hot code on four threads whatever the machine, and on two cores those take turns with the main one.
for (const threads of [4, 1]) {
  const flags = [`--v8-pool-size=${threads}`, "--input-type=module", "-e", coldStart];
  const starts = Array.from({ length: 5 * ROUNDS }, () => Number(run("node", flags)));
  console.log(`From the import to the first frame, with ${threads} for the compiler: ${summary(starts)}`);
}

const { openRuntime } = await import(module);
const runtime = await openRuntime(readFileSync(bundleFile, "utf8"));
const actions = [];
const saves = [];
const resumes = [];
let native = 0;
for (let seed = 1; seed <= ROUNDS; seed++) {
  const game = runtime.start({ campaign: true, seed });
  let requests = "";
  for (let decision = 1; game.frame.outcome === null; decision++) {
    const id = game.advice();
    actions.push(timed(() => game.act(id)));
    requests += `${JSON.stringify({ act: id })}\n`;
    if (decision % 50 === 0) {
      saves.push(timed(() => game.save()));
      const save = game.save();
      resumes.push(timed(() => runtime.resume(save).close()));
    }
  }
  const flags = ["play", "builtin:expedition", "--campaign", "--seed", `${seed}`, "--format", "json"];
  native += timed(() => run(dossier, flags, requests)) - timed(() => run(dossier, flags, ""));
}
console.log(`An action, of ${actions.length}: ${summary(actions)}`);
console.log(`The same through \`dossier play\`: mean ${(native / actions.length).toFixed(2)} ms`);
console.log(`A save: ${summary(saves)}`);
console.log(`Going on from one: ${summary(resumes)}`);
rmSync(folder, { recursive: true });
