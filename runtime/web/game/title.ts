// The title screen.

import type { StartOptions } from "../dossier-runtime.js";
import { button, byId, closeDialogs, dialog, h } from "./dom.js";
import { all, bundle, t } from "./library.js";
import { exportSave, motionButton } from "./menu.js";
import { type Slot, askForFile, read } from "./storage.js";
import { faceImage } from "./tips.js";

/** What the title screen can ask for. */
export interface Doors {
  start(options: StartOptions): void;
  goOn(slot: Slot): void;
  load(save: string): void;
  /** An empty code is the pack's own language. */
  useLanguage(code: string): void;
}

/** A campaign is hours of someone's play, so it is replaced only when they say so. */
export function beforeReplacing(slot: Slot, replace: () => void): void {
  const saved = read(slot);
  if (slot !== "campaign" || saved === null) return replace();
  const ways = h(
    "div",
    "buttons",
    button("", closeDialogs, t("Keep it")),
    button("", () => exportSave(saved), t("Export a save")),
    button("action retreat", replace, t("Replace it")),
  );
  dialog("", h("h2", "", t("Replace your saved campaign?")), ways);
}

function matchupButtons(doors: Doors): HTMLElement[] {
  // A bundle has no situations to start from.
  const matchups = all("matchups").filter((matchup) => !matchup.campaign && !matchup.situation);
  return matchups.map((matchup) => button("", () => doors.start({ matchup: matchup.id }), matchup.name ?? matchup.id));
}

function languageName(code: string): string {
  try {
    return new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  } catch {
    return code;
  }
}

function languagePicker(doors: Doors): HTMLElement | undefined {
  const codes = Object.keys(bundle.languages ?? {});
  if (codes.length === 0) return undefined;
  const options = codes.map((code) => new Option(languageName(code), code));
  const picker = h("select", "", new Option(t("Original language"), ""), options);
  picker.ariaLabel = t("Language");
  picker.value = bundle.language ?? "";
  picker.addEventListener("change", () => doors.useLanguage(picker.value));
  return picker;
}

/** A few of the pack's own cards, from across its list. */
function fan(): HTMLElement {
  const COUNT = 3;
  const [kind, faces] = Object.entries(bundle.faces ?? {})[0] ?? ["", {}];
  const ids = Object.keys(faces).filter((id) => !id.endsWith("+"));
  const picked = new Set(Array.from({ length: COUNT }, (_, index) => ids[Math.floor((index * ids.length) / COUNT)]));
  const element = h("div", "fan", [...picked].map((id) => faceImage({ entry: `${kind}.${id}` })));
  element.ariaHidden = "true";
  return element;
}

export function showTitle(doors: Doors): void {
  const [campaign] = all("campaigns");
  const tutorial = campaign && all("contracts").find((contract) => contract.mission === 1);
  const matchups = matchupButtons(doors);
  const pickMatchup = (): void => {
    dialog("wide", h("h2", "", t("Single game")), h("div", "choices", matchups));
  };
  const ways = h(
    "nav",
    "stack",
    read("campaign") && button("", () => doors.goOn("campaign"), t("Continue the campaign")),
    read("other") && button("", () => doors.goOn("other"), t("Continue the last single game")),
    campaign && button("", () => doors.start({ campaign: true }), t("New campaign")),
    tutorial && button("", () => doors.start({ contract: tutorial.id }), t("Tutorial")),
    matchups.length > 0 && button("", pickMatchup, t("Single game")),
    button("", () => askForFile(doors.load), t("Import a save")),
  );
  const words = h(
    "div",
    "stack",
    h("p", "kicker", campaign?.name),
    h("h1", "", bundle.pack.name),
    ways,
    h("div", "buttons", motionButton(), languagePicker(doors)),
    h("small", "subdued", `${bundle.pack.id} ${bundle.pack.version}`),
  );
  byId("app").replaceChildren(h("main", "title", words, fan()));
}
