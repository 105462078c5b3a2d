// The exported loader, against bundles that the binary has just written.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { serveSites } from "./serve.js";
import { evaluate, fill, load, open } from "./sites/expedition/dist/dossier.js";

const read = (site, file = "bundle.json") => readFileSync(`sites/${site}/dist/${file}`, "utf8");
const refusal = (code, message = /./) => ({ name: "BundleError", code, message });
const { origin, close } = await serveSites();
after(close);

test("every conformance expression has the engine's value", () => {
  const { expressions } = JSON.parse(read("expedition", "conformance.json"));
  assert.notEqual(expressions.length, 0);
  for (const { tree, names, value } of expressions) {
    assert.equal(evaluate(tree, names), value, JSON.stringify({ tree, names }));
  }
});

test("arithmetic saturates, rounds down and never gives -0", () => {
  const [least, most] = [-(2 ** 31), 2 ** 31 - 1];
  const cases = [
    [most, "+", 1, most],
    [most, "*", least, least],
    [least, "/", -1, most],
    [-7, "/", 2, -4],
    [7, "/", 0, 0],
    [0, "/", -3, 0],
    [0, "*", -3, 0],
  ];
  for (const [left, op, right, value] of cases) assert.equal(evaluate({ op, args: [left, right] }), value);
});

test("a name needs a whole value, even where it cannot change the result", () => {
  const tree = { op: "or", args: [true, { name: "constructor" }] };
  assert.equal(evaluate(tree, () => false), 1);
  assert.throws(() => evaluate(tree, {}), refusal("unknown_name", /constructor/));
  assert.throws(() => evaluate(tree, () => 1.5), refusal("bad_value"));
});

test("a count goes through the cards of its pile", () => {
  const affordable = { op: "<=", args: [{ name: "card.cost" }, { name: "self.stamina" }] };
  const tree = { op: "count", args: [{ name: "self.hand" }, affordable] };
  const hand = [{ "card.cost": 1 }, { "card.cost": 3 }, { "card.cost": 2 }];
  assert.equal(evaluate(tree, { "self.stamina": 2 }, { "self.hand": hand }), 2);
  assert.throws(() => evaluate(tree, { "self.stamina": 2 }), refusal("unknown_name", /self\.hand/));
});

test("what is not an expression is refused", () => {
  for (const tree of ["1 + 1", 0.5, null, [true], { op: "constructor", args: [1] }, { op: "+", args: [1] }]) {
    assert.throws(() => evaluate(tree), refusal("bad_expression"));
  }
});

test("fill reads escapes, keeps strays and unknown names, and does not fill twice", () => {
  assert.equal(fill("{{{a}}} {b} {toString} } {", { a: "{b}$&", b: 0 }), "{{b}$&} 0 {toString} } {");
});

test("the hash agrees with the exporter's, whatever the text or the ruleset", async () => {
  assert.match((await open(read("layer"))).get("cards", "slash").flavor, /é "quoted" back\\slash — 🗡/u);
  assert.equal((await open(read("custom"))).pack.ruleset, "custom");
});

test("tampered content is refused", async () => {
  const bundle = JSON.parse(read("expedition"));
  await open(bundle);
  bundle.content.cards.slash.cost += 1;
  await assert.rejects(open(bundle), refusal("hash_mismatch", /export it again/));
});

test("a newer format is refused as such, whatever its keys", async () => {
  await assert.rejects(open({ format: 2 }), refusal("unsupported_format", /format 2/));
});

test("what is not a bundle is refused", async () => {
  for (const text of ["<!doctype html>", "null", '{"format": 1}', read("expedition", "conformance.json")]) {
    await assert.rejects(open(text), refusal("not_a_bundle"));
  }
  await assert.rejects(load(`${origin}/missing.json`), refusal("unreachable", /404/));
});

test("without crypto.subtle, the error names the remedy", async (context) => {
  context.mock.getter(globalThis, "crypto", () => ({}));
  await assert.rejects(open(read("small")), refusal("no_crypto", /HTTPS/));
});

test("get follows aliases and upgrades", async () => {
  const bundle = await open(read("layer"));
  const { slash } = bundle.content.cards;
  assert.equal(bundle.get("cards", "cut"), slash);
  assert.equal(bundle.get("cards", "slash+").name, `${slash.name}+`);
  assert.equal(bundle.get("cards", "cut++").name, `${slash.name}++`);
  for (const id of ["slash++++", "+", "cu"]) assert.equal(bundle.get("cards", id), undefined);
  assert.equal(bundle.get("events", "dead_air+"), undefined);
});

test("what every object inherits is not an entry, a kind or a language", async () => {
  const bundle = await open(read("small"));
  for (const key of ["constructor", "__proto__", "toString"]) {
    assert.equal(bundle.get("cards", key), undefined);
    assert.equal(bundle.get(key, "name"), undefined);
    assert.equal(bundle.faceUrl("cards", key), undefined);
    await assert.rejects(bundle.inLanguage(key), refusal("unknown_language"));
  }
});

test("faces and art are found beside the bundle", async () => {
  const bundle = await load(`${origin}/small/dist/bundle.json`);
  const bytes = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());
  const { faces } = JSON.parse(read("small"));
  assert.deepEqual(await bytes(bundle.faceUrl("cards", "poke+")), readFileSync(`sites/small/dist/${faces.cards["jab+"]}`));
  assert.deepEqual(await bytes(bundle.artUrl("cards", "jab+")), readFileSync("packs/small/assets/cards/art/art_jab_v01.png"));
  assert.equal((await open(read("layer"))).faceUrl("cards", "slash"), undefined);
});

test("another language is loaded from beside the bundle", async () => {
  const bundle = await load(`${origin}/layer/dist/bundle.json`);
  const translated = await bundle.inLanguage("pseudo");
  assert.equal(translated.language, "pseudo");
  assert.notEqual(translated.get("cards", "slash").name, bundle.get("cards", "slash").name);
  await assert.rejects((await open(read("layer"))).inLanguage("pseudo"), refusal("no_base_url"));
});

test("ids that are numbers keep the pack's order, and large numbers every digit", async () => {
  const cards = (await open(read("numbers"))).all("cards");
  assert.deepEqual(cards, [
    { id: 10, name: "No. 12345678901234567890", serial: 9007199254740993n },
    { id: 2, name: "Second", serial: 7 },
  ]);
  assert.match(read("numbers", "bundle.d.ts"), /serial\?: number \| bigint;/);
});
