// The shop, and building decks and handing out gear.

import type { Action, Item, Unit } from "../../dossier-runtime.js";
import { card } from "../card.js";
import { type Turn, actionButton, actionsOf, footer, listOf, numbered, taking } from "../controls.js";
import { type Child, button, closeDialogs, dialog, h, section } from "../dom.js";
import { isSame, t } from "../library.js";
import { describing } from "../tips.js";
import { unitPanel } from "../unit.js";
import { heading, party, services } from "./parts.js";

function ware(turn: Turn, item: Item): HTMLElement {
  const ways = actionsOf(turn.frame, "buy").filter((action) => isSame(action, item));
  const element = card(item, { isRevoked: ways.length === 0, caption: h("span", "price", String(item.price)) });
  const [only] = ways;
  if (!only) return element;
  if (ways.length === 1) return numbered(taking(element, turn, only));
  element.dataset.actions = ways.map((way) => way.id).join(" ");
  element.addEventListener("click", () => {
    const takers = h("div", "stack", ways.map((way) => actionButton(turn, way)));
    dialog("", h("h2", "", t("Who takes it?")), takers, button("quiet", closeDialogs, t("Close")));
  });
  return numbered(element);
}

export function shopScreen(turn: Turn): HTMLElement {
  const { frame } = turn;
  const stock = listOf(frame, "stock")?.items ?? [];
  const restock = actionsOf(frame, "restock").map((action) => actionButton(turn, action));
  const goods = h("div", "cards", stock.map((item) => ware(turn, item)));
  const counter = h("div", "stack scrolls", services(turn), party(frame.view.units));
  const shelves = h("div", "fills columns", h("div", "scrolls", goods), counter);
  return h("main", "screen shop", heading(frame), shelves, footer(turn, restock));
}

/** Whose kit is open. It outlasts a frame, since each change brings a new one. */
let outfitted: string | undefined;

function row(turn: Turn, thing: Item, action: Action | undefined, mark: string): HTMLElement {
  const element = h("button", "row", h("span", "label", thing.text), action && h("b", "", mark));
  describing(element, thing);
  if (action) return taking(element, turn, action);
  element.ariaDisabled = "true";
  return element;
}

function kitOf(turn: Turn, unit: Unit): Child {
  const { frame } = turn;
  const changes = actionsOf(frame, "add_card", "stow_card", "equip", "unequip");
  const own = changes.filter((action) => action.teammate === unit.id);
  const find = (type: string, thing: Item): Action | undefined =>
    own.find((action) => action.type === type && isSame(action, thing) && !("from" in action));
  const deck = (unit.deck ?? []).map((item) => row(turn, item, find("stow_card", item), "−"));
  const worn = unit.statuses.filter((status) => status.entry?.startsWith("gear."));
  const gear = worn.map((piece) => ({ ...piece, text: piece.name })).map((item) => row(turn, item, find("unequip", item), "−"));
  const collection = listOf(frame, "collection")?.items ?? [];
  const usable = (type: string): HTMLElement[] =>
    collection.flatMap((item) => {
      const action = find(type, item);
      return action ? [taking(card(item, { copies: item.copies }), turn, action)] : [];
    });
  const unusable = collection.filter((item) => !find("add_card", item) && !find("equip", item));
  const borrowed = own.filter((action) => "from" in action).map((action) => actionButton(turn, action));
  const spare = [
    shelf(t("Cards to add"), "cards", usable("add_card")),
    shelf(t("Gear to wear"), "cards", usable("equip")),
    shelf(t("Gear that others wear"), "services", borrowed),
    shelf(
      t("Of another faction, already had, or more than the deck may hold"),
      "cards",
      unusable.map((item) => card(item, { copies: item.copies, isRevoked: true })),
    ),
  ];
  const isFixed = !own.some((action) => action.type === "stow_card");
  const kit = [
    h("div", "stack", deck),
    isFixed && h("small", "", t("Only a card that was added can be taken out, and not from the smallest deck.")),
    shelf(t("Gear"), "stack", gear),
  ];
  return [section(`${t("Deck")}: ${unit.name}`, h("div", "scrolls", kit)), h("div", "scrolls", spare)];
}

function shelf(title: string, layout: string, things: HTMLElement[]): Child {
  return things.length > 0 && section(title, h("div", layout, things));
}

export function outfitScreen(turn: Turn): HTMLElement {
  const { frame } = turn;
  // Someone who stays behind can still hand a card back.
  const hasChanges = (unit: Unit): boolean => actionsOf(frame, "stow_card").some((action) => action.teammate === unit.id);
  const squad = frame.view.units.filter((unit) => listOf(frame, "deck", unit.id) ?? hasChanges(unit));
  const kit = h("div", "columns");
  const open = (unit: Unit | undefined): void => {
    outfitted = unit?.id;
    for (const tab of tabs) tab.classList.toggle("active", tab.dataset.unit === outfitted);
    if (unit) kit.replaceChildren(...h("div", "", kitOf(turn, unit)).children);
  };
  const tabs = squad.map((unit) => {
    const tab = numbered(unitPanel(unit, []));
    const own = frame.actions.filter((action) => "teammate" in action && action.teammate === unit.id);
    tab.dataset.actions = own.map((action) => action.id).join(" ");
    tab.addEventListener("click", () => open(unit));
    return tab;
  });
  open(squad.find((unit) => unit.id === outfitted) ?? squad[0]);
  return h("main", "screen outfit", heading(frame), h("div", "side party", tabs), kit, footer(turn));
}
