// The game, in headless Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { PACKS, bundleText } from "./games.js";
import { holdsItsLayout, launch, openPage, playOn, press, savedBy, twinOf } from "./player.js";
import { serveSites } from "./serve.js";
import { openRuntime } from "./sites/expedition/dist/dossier-runtime.js";

const { origin, close } = await serveSites();
const browser = await launch();
after(() => browser.close().finally(close));

const dossier = (...parts) => execFileSync(process.env.DOSSIER, parts, { encoding: "utf8", maxBuffer: 1 << 30 });
const never = () => false;
const textOf = (page, selector) => page.locator(selector).innerText();

function pageTest(name, site, steps, options) {
  test(name, async () => {
    const { page, faults } = await openPage(browser, `${origin}/${site}/dist/`, options);
    await steps(page);
    await page.context().close();
    assert.deepEqual(faults.filter((fault) => !fault.startsWith("blob:")), []);
  });
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return download.path();
}

async function importSave(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import a save")]);
  await chooser.setFiles(file);
}

async function startWith(page, site, options) {
  const game = (await openRuntime(bundleText(site))).start(options);
  writeFileSync("start.save", JSON.stringify(game.save()));
  await importSave(page, "start.save");
  return twinOf(page, bundleText(site));
}

pageTest("the first screen takes under 2 MB, with nothing compressed", "expedition", async (page) => {
  await page.waitForLoadState("networkidle");
  const sizes = await page.evaluate(() => performance.getEntriesByType("resource").map((file) => file.decodedBodySize));
  assert.ok(sizes.length > 10);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 2_000_000);
});

pageTest("the tutorial is won by clicking, with a reload in the middle of a fight", "expedition", async (page) => {
  await press(page, "Tutorial");
  const twin = await twinOf(page, bundleText("expedition"));
  await playOn(page, twin, (frame) => frame.events.some((event) => event.type === "played"), holdsItsLayout(page));
  assert.equal(twin.frame.phase, "fight");
  assert.match(await textOf(page, ".briefing"), /LESSON 1/);

  await page.mouse.move(0, 0);
  const table = await textOf(page, ".table");
  await page.reload();
  assert.equal((await textOf(page, ".table")), table);

  await playOn(page, twin, never, holdsItsLayout(page));
  assert.equal(await textOf(page, ".verdict"), "VICTORY");
  const replayed = dossier("play", "--replay", await downloaded(page, "Download a record"), "--format", "json");
  assert.deepEqual(JSON.parse(replayed.trimEnd().split("\n").at(-1)), twin.frame);
});

pageTest("a campaign's first expeditions are played by clicking, and a policy takes it to its ending", "expedition", async (page) => {
  await press(page, "New campaign");
  const twin = await twinOf(page, bundleText("expedition"));
  const seen = new Set();
  await playOn(page, twin, (frame) => frame.phase === "hub" && frame.view.round === 3, async (screen) => {
    seen.add(screen);
    await holdsItsLayout(page)(screen);
  });
  for (const screen of ["champion", "hub", "deploy", "shop", "outfit", "lane", "trail", "fight", "event", "debrief"]) {
    assert.ok(seen.has(screen), screen);
  }

  await press(page, "Menu");
  const exported = readFileSync(await downloaded(page, "Export a save"), "utf8");
  const elsewhere = (await openRuntime(bundleText("expedition"))).resume(exported);
  assert.deepEqual(elsewhere.frame, twin.frame);
  const isLast = ({ phase, view }) => phase === "fight" && view.progress[0] === view.progress[1] && view.figures.steps_left === 1;
  while (!isLast(elsewhere.frame)) elsewhere.auto();
  writeFileSync("late.save", JSON.stringify(elsewhere.save()));

  await press(page, "Back to the title");
  await importSave(page, "late.save");
  await press(page, "Replace it");
  await playOn(page, await twinOf(page, bundleText("expedition")), never, holdsItsLayout(page));
  assert.match(await textOf(page, ".ending h2"), /^ENDING: /);
});

pageTest("a saved campaign outlasts a single game, a bad import and a second thought", "expedition", async (page) => {
  await press(page, "New campaign");
  await press(page, "Kira");
  const saved = await savedBy(page);
  const toTitle = () => press(page, "Menu").then(() => press(page, "Back to the title"));
  await toTitle();
  await press(page, "Tutorial");
  await toTitle();
  writeFileSync("bad.save", "{}");
  await importSave(page, "bad.save");
  assert.match(await textOf(page, ".notice"), /cannot be loaded as a save/);
  await press(page, "New campaign");
  await press(page, "Keep it");
  await press(page, "Continue the campaign");
  assert.match(await textOf(page, ".heading h1"), /Kira/);
  assert.equal(await savedBy(page), saved);
});

pageTest("a card is previewed, inspected, aimed and played with the keyboard, and its hit is shown", "expedition", async (page) => {
  const twin = await startWith(page, "expedition", { player: "aegis", enemy: ["scout", "scout"], seed: 1 });
  const hand = twin.frame.view.units[0].hand;
  const key = `${hand.findIndex((card) => card.id === "shield_bash") + 1}`;
  await page.locator(`.card[data-key="${key}"]`).hover({ position: { x: 20, y: 30 } });
  assert.deepEqual(await page.locator(".theirs .forecast").allInnerTexts(), ["−5 HP", "−5 HP"]);
  assert.match(await textOf(page, "#tip"), /Armor\s+Takes a hit before HP does/);
  await page.keyboard.press("i");
  assert.equal(await textOf(page, "dialog h2"), "SHIELD BASH");
  await page.keyboard.press("Escape");

  await page.keyboard.press(key);
  await page.keyboard.press("2");
  await page.locator(".float.bad", { hasText: "−5" }).waitFor();
  await page.locator('.stage[aria-busy="false"]').waitFor();
  assert.equal(await textOf(page, '[data-unit="enemy2"] .hp b'), "7 / 12");
  // A key that comes too soon after a new screen is not taken.
  await page.waitForTimeout(400);
await page.keyboard.press("e");
  assert.deepEqual(JSON.parse(await savedBy(page)).actions, ["play_card:shield_bash:enemy2", "end_turn"]);
}, { reducedMotion: "no-preference" });

pageTest("with the most enemies, End turn is still in view", "expedition", async (page) => {
  const crowd = { player: ["aegis", "eclipse", "specter"], enemy: Array(8).fill("shieldbearer"), level: 15 };
  await startWith(page, "expedition", crowd);
  await holdsItsLayout(page)("fight");
  const { y, height } = await page.getByRole("button", { name: "End turn" }).boundingBox();
  assert.ok(y + height <= 720);
});

for (const pack of PACKS.slice(1)) {
  pageTest(`${pack} is played to its end by clicking`, pack, async (page) => {
    await press(page, "Single game");
    await page.locator(".choices button").first().click();
    const twin = await twinOf(page, bundleText(pack));
    await playOn(page, twin, never, holdsItsLayout(page));
    assert.ok(await page.locator(".ending").isVisible());
  });
}

pageTest("markup in a pack stays text, and a card with no face is still a card", "layer", async (page) => {
  await startWith(page, "layer", { player: "eclipse", enemy: "scout", cards: Array(9).fill("slash"), seed: 1 });
  await page.locator(".card", { hasText: "<img src=x onerror=alert(1)>" }).first().click({ position: { x: 12, y: 16 } });
  assert.match(await textOf(page, ".lines"), /plays <img src=x onerror=alert\(1\)>/);
});

pageTest("the language changes, and a saved game goes on in it", "layer", async (page) => {
  await press(page, "New campaign");
  await press(page, "Kira");
  await press(page, "Menu");
  await press(page, "Back to the title");
  await page.getByLabel("Language").selectOption("pseudo");
  await page.locator("nav button", { hasText: "[" }).first().click();
  await page.locator(".choice").waitFor();
  assert.doesNotMatch(await textOf(page, ".bar, .heading >> nth=0"), /[aeiou]/);
  assert.equal(await page.locator(".notice").count(), 0);
});

test("an edit to the pack reaches the fight that is being played", async (context) => {
  dossier("new", "edited", "--extends", "expedition");
  const flags = ["--web", "--port", "0", "--player", "aegis", "--enemy", "scout", "--format", "json"];
  const server = spawn(process.env.DOSSIER, ["play", "edited", ...flags]);
  context.after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  const { page } = await openPage(browser, JSON.parse(line).url);
  await press(page, "End turn");
  dossier("set", "edited", "enemies.scout.hp", "40");
  await page.locator('[data-unit="enemy"] .hp', { hasText: "/ 40" }).waitFor();
  assert.deepEqual(JSON.parse(await savedBy(page)).actions, ["end_turn"]);
  await page.context().close();
});
