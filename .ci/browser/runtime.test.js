// The WebAssembly module, the C library and its C# wrapper, against `dossier play` and against bad input.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { PACKS, bundleFile, bundleText, framesOf, gamesOf } from "./games.js";
import { openRuntime } from "./sites/expedition/dist/dossier-runtime.js";

const AUTO = '{"auto": "scripted"}\n';
const refusal = (message) => ({ name: "DossierError", message });

function linesOf(program, parts, input) {
  return execFileSync(program, parts, { input, maxBuffer: 1 << 30, encoding: "utf8" }).trimEnd().split("\n");
}

function assertSameFrames(found, wanted, what) {
  for (const [index, frame] of wanted.entries()) assert.equal(found[index], frame, `${what}, frame ${index}`);
  assert.equal(found.length, wanted.length, what);
}

for (const pack of PACKS) {
  test(`native, WebAssembly and C give the same frames over whole games of ${pack}`, async () => {
    const runtime = await openRuntime(bundleText(pack));
    const games = gamesOf(pack).filter((_, index) => index % 3 === 0);
    if (pack === "expedition") games.push({ campaign: true, seed: 7 });
    for (const options of games) {
      const what = JSON.stringify(options);
      const flags = [...(options.campaign ? ["--campaign"] : ["--matchup", options.matchup]), "--seed", `${options.seed}`];
      const frames = [...framesOf(runtime.start(options), "scripted")].map((frame) => JSON.stringify(frame));
      const requests = AUTO.repeat(frames.length - 1);
      assertSameFrames(linesOf(process.env.DOSSIER, ["play", pack, ...flags, "--format", "json"], requests), frames, what);
      assertSameFrames(linesOf("./play", [bundleFile(pack), what]), frames, `${what} in C`);
    }
  });
}

test("the C# wrapper plays the same fight, in another language", async () => {
  const options = { player: "aegis", enemy: ["scout", "scout"], seed: 4 };
  const runtime = await openRuntime(bundleText("expedition", "bundle.pseudo.json"));
  const frames = [...framesOf(runtime.start(options), "scripted")].map((frame) => JSON.stringify(frame));
  const played = linesOf("mono", ["Play.exe", bundleFile("expedition", "bundle.pseudo.json"), JSON.stringify(options)]);
  assertSameFrames(played, frames, "C#");
});

test("the module is at most 1 MB gzipped", () => {
  assert.ok(gzipSync(readFileSync(bundleFile("expedition", "dossier-runtime.wasm"))).length <= 1_000_000);
});

test("what is refused throws, and the game goes on as if it had not been asked", async () => {
  const text = bundleText("expedition");
  await assert.rejects(openRuntime(text.slice(0, 5000)), refusal(/not a bundle/));
  await assert.rejects(openRuntime(text.replace('"cost":1', '"cost":0')), refusal(/does not match its hash/));
  await assert.rejects(openRuntime(undefined), refusal(/not a bundle/));
  await assert.rejects(openRuntime("[".repeat(1e6)), refusal(/not a bundle/));

  const runtime = await openRuntime(text);
  assert.throws(() => runtime.start({ matchup: "nope" }), refusal(/nope/));
  assert.throws(() => runtime.resume({ format: 1 }), refusal(/not a saved game/));
  assert.throws(() => runtime.resume(undefined), refusal(/not a saved game/));
  const [game, twin] = [1, 2].map(() => runtime.start({ campaign: true, seed: 3 }));
  for (const id of ["nope", "", "\0", "\ud800", "x".repeat(1e6), 7, undefined]) {
    assert.throws(() => game.act(id), refusal(/not a legal action|no request/));
  }
  assert.deepEqual(game.auto(), twin.auto());
  game.close();
  assert.throws(() => game.auto(), refusal(/closed/));
  assert.deepEqual(runtime.resume(twin.save()).frame, twin.frame);
});

test("it runs in a worker", async () => {
  const code = `
    const { parentPort, workerData } = require("node:worker_threads");
    import(workerData.module)
      .then(({ openRuntime }) => openRuntime(workerData.text))
      .then((runtime) => parentPort.postMessage(runtime.start().frame.phase));`;
  const module = new URL(bundleFile("forward", "dossier-runtime.js"), import.meta.url).href;
  const worker = new Worker(code, { eval: true, workerData: { module, text: bundleText("forward") } });
  assert.deepEqual(await once(worker, "message"), ["flip"]);
});
