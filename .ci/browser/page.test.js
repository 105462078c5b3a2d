// The example page, in headless Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { serveSites } from "./serve.js";

const { origin, close } = await serveSites();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close().finally(close));

/** Also fails if the page logs an error, or asks for anything outside its own folder. */
function pageTest(name, site, steps) {
  test(name, async () => {
    const page = await browser.newPage();
    const folder = `${origin}/${site}/`;
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(folder) || faults.push(request.url()));
    await page.goto(`${folder}index.html`);
    await page.locator("main").waitFor();
    await steps(page);
    await page.close();
    assert.deepEqual(faults, []);
  });
}

const texts = (page, selector) => page.locator(selector).allTextContents();

pageTest("search narrows the gallery, at any tier", "expedition", async (page) => {
  assert.ok((await texts(page, ".cards h3")).includes("Slash"));
  await page.getByLabel("Search cards").fill("BASH shield");
  assert.deepEqual(await texts(page, ".cards h3"), ["Shield Bash"]);
  await page.getByLabel("Tier").selectOption("+");
  assert.deepEqual(await texts(page, ".cards h3"), ["Shield Bash+"]);
});

pageTest("a card with a face shows it", "small", async (page) => {
  const face = page.getByAltText("Jab. Deal 6 damage.");
  assert.ok(await face.evaluate((image) => image.decode().then(() => image.naturalWidth > 0)));
});

pageTest("an event is cast, gated by the party's state, and played", "layer", async (page) => {
  await page.getByLabel("Event").selectOption("toll");
  await page.getByLabel("guard", { exact: true }).selectOption("oda");
  assert.deepEqual(await texts(page, ".prompt"), ["Oda has no coins, and Kira is not looking."]);

  const pay = page.getByRole("button", { name: "Pay for Oda." });
  await page.getByLabel("Gold").fill("9");
  assert.ok(await pay.isDisabled());
  assert.deepEqual(await texts(page, ".locked"), ["You have only 9 gold."]);
  await page.getByLabel("Gold").fill("25");
  await pay.click();
  assert.deepEqual(await texts(page, ".outcome"), ["The door thanks Oda."]);
  assert.deepEqual(await texts(page, ".receipt li"), ["TOLL PAID: 15 left."]);
  assert.deepEqual(await texts(page, ".change li"), ["Gold 25 → 15", "Oda: Stress 0 → 10"]);
  assert.deepEqual(await texts(page, ".hidden li"), ["Oda and Kira: Bond 8 → 10"]);
  assert.deepEqual(await texts(page, ".listed li"), ["hurt: {percent: 5, who: guard}"]);
});

pageTest("a line follows the cast and the state, and its variants move on at each telling", "layer", async (page) => {
  const picker = page.getByLabel("Event");
  await picker.selectOption("cipher");
  for (const [reader, prompt] of [
    ["marcus", "He has his a|b letter, and looks well."],
    ["renn", "They have their a|b letter, and look well."],
    ["ilse", "She has her own letter, and looks well."],
  ]) {
    await page.getByLabel("reader", { exact: true }).selectOption(reader);
    assert.deepEqual(await texts(page, ".prompt"), [prompt]);
  }
  await page.getByLabel("Ilse: Stress").fill("7");
  await page.getByLabel("Gold").fill("5");
  assert.deepEqual(await texts(page, ".prompt"), ["She has her own letter, and looks ill."]);

  const choices = await texts(page, ".choices button");
  for (const ending of ["faint.", "ill."]) {
    await picker.selectOption("cipher");
    assert.deepEqual(await texts(page, ".prompt"), [`She has her own letter, and looks ${ending}`]);
    choices.push(...(await texts(page, ".choices button")));
  }
  assert.deepEqual(choices.sort(), ["Open it.", "Read it.", "Unfold it."]);
});

pageTest("a scene goes through its beats, and a check has the odds that were shown", "layer", async (page) => {
  await page.getByLabel("Event").selectOption("cipher");
  await page.getByLabel("reader", { exact: true }).selectOption("kira");
  await page.getByLabel("friend", { exact: true }).selectOption("oda");
  const play = async (gold) => {
    await page.getByLabel("Gold").fill(gold);
    await page.locator(".choices button").click();
    await page.getByRole("button", { name: "Break the code." }).click();
    return texts(page, ".result :is(.prompt, .odds, .check, .outcome:not(:empty), .listed li)");
  };
  const speech = 'Oda: "Is it hers | mine?"';
  assert.deepEqual(await play("99"), [speech, "0%", "The 0% check fails.", "It may be a recipe."]);
  assert.deepEqual(await play("100"), [
    speech,
    "100%",
    "The 100% check succeeds.",
    "It is an address.",
    "sequel: {event: toll, after: 2, if_away: wait}",
    "0 gold is left.",
  ]);
});

pageTest("every choice of every built-in event plays, with no braces left", "expedition", async (page) => {
  const told = await page.getByLabel("Event").evaluate((picker) => {
    const lines = [];
    // Beats can lead back to each other, so there is a limit.
    function play(beat, depth) {
      for (const line of beat.querySelectorAll("p, button, :not(.listed) > ul > li")) lines.push(line.textContent);
      if (depth === 5) return;
      for (const button of beat.querySelectorAll(":scope > .choices button:enabled")) {
        button.click();
        play(beat.querySelector(".result"), depth + 1);
      }
    }
    for (const { value } of picker.options) {
      picker.value = value;
      picker.dispatchEvent(new Event("change"));
      play(document.querySelector(".terminal"), 0);
    }
    return lines;
  });
  assert.notEqual(told.length, 0);
  for (const text of told) assert.doesNotMatch(text, /[{}|]|undefined|NaN/);
});

pageTest("markup in a pack stays text", "layer", async (page) => {
  await page.getByLabel("Search cards").fill("onerror");
  assert.deepEqual(await texts(page, ".cards h3"), ["<img src=x onerror=alert(1)>"]);
  await page.getByLabel("Event").selectOption("dead_air");
  assert.deepEqual(await texts(page, ".prompt"), ["Ilse and Kira find <b>{bold}</b> on the wall."]);
});

pageTest("the language menu changes the text, and changes it back", "expedition", async (page) => {
  const slash = page.getByRole("heading", { name: "Slash", exact: true });
  await page.getByLabel("Language").selectOption("pseudo");
  await slash.waitFor({ state: "detached" });
  await page.getByLabel("Language").selectOption({ index: 0 });
  await slash.waitFor();
});
