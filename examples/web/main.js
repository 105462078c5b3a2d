// Loads the bundle, and shows it in the chosen language.

/** @import { OpenBundle } from "./dist/dossier.js" */
import { load } from "./dist/dossier.js";
import { element, part } from "./dom.js";
import { gallery } from "./gallery.js";
import { story } from "./story.js";

/** @param {Promise<OpenBundle>} loading */
async function show(loading) {
  const status = part("#status");
  try {
    const bundle = await loading;
    const { name, version } = bundle.pack;
    part("#pack").replaceChildren(element("b", {}, name), ` ${version} · hash ${bundle.hash.slice(0, 12)} checked`);
    part("#gallery").replaceChildren(...gallery(bundle));
    part("#story").replaceChildren(...story(bundle));
    offerLanguages(bundle);
    part("main").hidden = false;
    status.hidden = true;
  } catch (error) {
    status.textContent = error instanceof Error ? error.message : String(error);
    status.hidden = false;
  }
}

/** @param {OpenBundle} bundle */
function offerLanguages(bundle) {
  const menu = /** @type {HTMLSelectElement} */ (part("#language"));
  if (menu.length > 0) return;
  const codes = new Set([bundle.language ?? "", ...bundle.languages]);
  menu.append(...[...codes].map((code) => new Option(code || "as written", code)));
  menu.hidden = codes.size < 2;
  menu.onchange = () => show(menu.value ? bundle.inLanguage(menu.value) : Promise.resolve(bundle));
}

await show(load("dist/bundle.json"));
