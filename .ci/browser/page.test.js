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
  await page.getByLabel("Gold").fill("25");
  await pay.click();
  assert.deepEqual(await texts(page, ".outcome"), ["The door thanks Oda."]);
  assert.deepEqual(await texts(page, ".receipt li"), ["TOLL PAID: 15 left."]);
  assert.deepEqual(await texts(page, ".change li"), ["Gold 25 → 15", "Oda: Stress 0 → 10"]);
  assert.deepEqual(await texts(page, ".hidden li"), ["Oda and Kira: Bond 8 → 10"]);
  assert.deepEqual(await texts(page, ".listed li"), ["hurt: {percent: 5, who: guard}"]);
});

pageTest("every choice of every built-in event plays, with its placeholders filled", "expedition", async (page) => {
  const played = await page.getByLabel("Event").evaluate((picker) =>
    [...picker.options].flatMap(({ value }) => {
      picker.value = value;
      picker.dispatchEvent(new Event("change"));
      return [...document.querySelectorAll(".choices button:enabled")].map((button) => {
        button.click();
        return document.querySelector(".terminal").textContent;
      });
    }),
  );
  assert.notEqual(played.length, 0);
  for (const text of played) assert.doesNotMatch(text, /\{[\w.]+\}|undefined|NaN/);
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
