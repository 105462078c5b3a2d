// The searchable card gallery.

/** @import { Entry, OpenBundle } from "./dist/dossier.js" */
import { element, menu } from "./dom.js";

/** @typedef {Entry<"cards">} Card */

const TIERS = [
  { id: "", name: "Base" },
  { id: "+", name: "Upgrade +" },
  { id: "++", name: "Upgrade ++" },
];

/** @param {OpenBundle} bundle */
export function gallery(bundle) {
  const cards = bundle.all("cards");
  const placeholder = "Search names, rules and factions";
  const search = element("input", { type: "search", placeholder, ariaLabel: "Search cards", oninput: refresh });
  const tier = menu(TIERS, { ariaLabel: "Tier", onchange: refresh });
  const count = element("output", { className: "muted" });
  const grid = element("ul", { className: "cards" });

  function refresh() {
    const words = search.value.toLowerCase().split(/\s+/);
    const tiles = cards.flatMap(({ id }) => {
      const card = bundle.get("cards", id + tier.value);
      if (!card || !matches(card, words)) return [];
      const url = bundle.faceUrl("cards", id + tier.value);
      return [element("li", {}, url ? face(card, url) : textCard(bundle, card))];
    });
    count.value = `${tiles.length} of ${cards.length}`;
    grid.replaceChildren(...tiles);
  }

  refresh();
  return [element("header", {}, element("h2", {}, "Cards"), count, search, tier), grid];
}

/**
 * @param {Card} card
 * @param {string[]} words
 */
function matches(card, words) {
  const text = [card.name, card.rules_text, card.type, card.rarity, card.faction].join(" ").toLowerCase();
  return words.every((word) => text.includes(word));
}

/**
 * @param {Card} card
 * @param {string} src
 */
function face(card, src) {
  return element("img", { loading: "lazy", src, alt: `${card.name}. ${card.rules_text ?? ""}` });
}

/**
 * @param {OpenBundle} bundle
 * @param {Card} card
 */
function textCard(bundle, card) {
  const factions = card.faction.map((id) => bundle.get("factions", id)?.name ?? id);
  return element(
    "article",
    {},
    element("header", {}, element("h3", {}, card.name), element("b", { title: "Cost" }, String(card.cost))),
    element("p", { className: "caption" }, [...factions, card.type, card.rarity].join(" · ")),
    element("p", {}, card.rules_text ?? ""),
    element("p", { className: "flavor" }, card.flavor ?? ""),
  );
}
