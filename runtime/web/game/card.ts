// A card, or anything else with a face, in each of its states.

import type { Described } from "../dossier-runtime.js";
import { type Child, h } from "./dom.js";
import { entryOf, rulesOf, t } from "./library.js";
import { describing, faceImage } from "./tips.js";

export interface CardLook {
  /** For one with no face. */
  name?: string;
  /** What it costs now. */
  cost?: number | null;
  copies?: number;
  isRevoked?: boolean;
  isUpdated?: boolean;
  /** Under the face. */
  caption?: Child;
}

export function card(thing: Described, look: CardLook = {}): HTMLButtonElement {
  const entry = entryOf(thing);
  const name = look.name ?? entry?.name ?? "";
  const face = faceImage(thing);
  const rules = rulesOf(thing);
  const isPrintedCost = look.cost === entry?.cost;
  const body = h(
    "span",
    "card-body",
    face ?? h("span", "plain-face", name),
    // At this size the face's own words are too small, so they are set again on top.
    rules && h("span", "card-rules", h("b", name === entry?.name ? "as-printed" : "", name), h("span", "", rules)),
    typeof look.cost === "number" && h("span", isPrintedCost ? "card-cost" : "card-cost changed", String(look.cost)),
    (look.copies ?? 1) > 1 && h("span", "card-copies", `×${look.copies}`),
    look.isRevoked && h("span", "stamp", t("Access revoked")),
    look.isUpdated && h("span", "stamp updated", t("File updated")),
  );
  face?.addEventListener("error", () => face.replaceWith(h("span", "plain-face", name)));
const element = h("button", "card", body, look.caption && h("span", "caption", look.caption));
  element.type = "button";
  element.ariaLabel = [name, rules, element.querySelector(".caption")?.textContent].filter(Boolean).join(". ");
  if (look.isRevoked) element.ariaDisabled = "true";
  return describing(element, thing, name);
}
