// A player in Chromium, who only ever clicks. The choices come from the same game, played beside the page.

import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { openRuntime } from "./sites/expedition/dist/dossier-runtime.js";

export function launch() {
  return chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}

/** `faults` gathers the page's errors, and whatever it asks for outside its own folder. */
export async function openPage(browser, folder, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(folder) || faults.push(request.url()));
  // The page draws its seeds from here.
  await page.addInitScript(() => (crypto.getRandomValues = (numbers) => numbers.fill(7)));
  await page.goto(`${folder}index.html`);
  await page.locator("main").waitFor();
  return { page, faults };
}

export const press = (page, name) => page.getByRole("button", { name }).first().click();

export function savedBy(page) {
  return page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.endsWith(" playing"));
    return localStorage.getItem(key.replace(/playing$/, localStorage.getItem(key)));
  });
}

export async function twinOf(page, bundle) {
  await page.locator(".stage main").waitFor();
  return (await openRuntime(bundle)).resume(await savedBy(page));
}

/** Clicks whatever takes the action: its own control, or else what leads to that. */
export async function take(page, action) {
  const own = page.locator(`[data-action=${JSON.stringify(action.id)}]`);
  if ((await own.count()) === 0) {
    await page.locator(`[data-actions~=${JSON.stringify(action.id)}]`).last().click({ position: { x: 12, y: 16 } });
  }
  if ((await own.count()) > 0) await own.last().click({ position: { x: 12, y: 12 } });
  else await page.locator(`.targetable[data-unit="${action.target}"]`).click();
  await page.locator('.stage[aria-busy="false"]').waitFor();
}

/** Nothing may stick out of the window, or make the page itself scroll. */
function overflowOf(page) {
  return page.evaluate(() => {
    const parts = [document.documentElement, document.querySelector(".stage")];
    return parts.map((part) => Math.max(part.scrollHeight - part.clientHeight, part.scrollWidth - part.clientWidth));
  });
}

/** Plays as the scripted policy would, until `isDone` or the end. `look` is called on each screen. */
export async function playOn(page, twin, isDone, look = () => {}) {
  for (;;) {
    if (await page.locator(".aftermath").count()) {
      await look("aftermath", twin.frame);
      await press(page, "Continue");
    }
    assert.equal(await page.locator(".stage main").getAttribute("data-phase"), twin.frame.phase);
    await look(twin.frame.phase, twin.frame);
    if (twin.frame.outcome !== null || isDone(twin.frame)) break;
    const id = twin.advice();
    await take(page, twin.frame.actions.find((action) => action.id === id));
    twin.act(id);
  }
  assert.deepEqual(JSON.parse(await savedBy(page)).actions, twin.save().actions);
}

export function holdsItsLayout(page) {
  return async (screen) => assert.deepEqual(await overflowOf(page), [0, 0], `the ${screen} screen overflows`);
}
