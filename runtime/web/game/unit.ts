// One unit: who it is, how it stands, and what it is about to do.

import type { Change, Described, Figures, Forecast, Intent, Item, Status, Unit } from "../dossier-runtime.js";
import { card } from "./card.js";
import { type Child, button, closeDialogs, dialog, h, section } from "./dom.js";
import { entryOf, faceOf, rulesOf, t } from "./library.js";
import { describing, hideTip, keywordNotes, note, withInspector, withTip } from "./tips.js";

export function chip(thing: Described, tone: string, name: string, count?: number | null): HTMLElement {
  const element = h("span", `chip ${tone}`, name, !!count && h("b", "", count));
  return describing(element, thing, name);
}

export function statusChip(status: Status): HTMLElement {
  return chip(status, status.harmful ? "bad" : "good", status.name, status.stacks);
}

export function figure(key: string, label: string, value: number): HTMLElement {
  const element = h("span", "figure", h("span", "", label), h("b", "", String(value)));
  element.dataset.figure = key;
  element.classList.toggle("zero", value === 0);
  const meter = { entry: `meters.${key}` };
  return entryOf(meter) ? describing(element, meter) : withTip(element, () => keywordNotes(label));
}

export function figures(of: Figures, isWanted: (key: string) => boolean = () => true): HTMLElement[] {
  const wanted = Object.entries(of.figures).filter(([key]) => isWanted(key));
  return wanted.map(([key, value]) => figure(key, of.labels[key] ?? key, value));
}

export function isPile(key: string): boolean {
  return key.endsWith("_pile");
}

export function findUnit(id: string): HTMLElement | null {
  return document.querySelector(`[data-unit="${CSS.escape(id)}"]`);
}

export function showHp(panel: HTMLElement, hp: number): void {
  const bar = panel.querySelector<HTMLElement>(".hp");
  const most = Number(bar?.dataset.most);
  bar?.style.setProperty("--left", String(most > 0 ? Math.max(0, hp) / most : 0));
  bar?.querySelector("b")?.replaceChildren(`${hp} / ${most}`);
  panel.classList.toggle("down", hp <= 0 && most > 0);
}

function intentBadge(intent: Intent, units: Unit[]): HTMLElement {
  const target = "target" in intent ? units.find((unit) => unit.id === intent.target) : undefined;
  const damage = "damage" in intent && h("b", "", intent.damage);
  const blocked = "blocked" in intent && h("b", "blocked", intent.blocked);
  const badge = h("span", damage || blocked || target?.player ? "intent harmful" : "intent", blocked, damage, intent.text);
  if (blocked) withTip(blocked, () => h("p", "note", t("This much would be blocked, as things stand.")));
  if (target) {
    badge.addEventListener("pointerenter", () => findUnit(target.id)?.classList.add("threatened"));
    badge.addEventListener("pointerleave", () => findUnit(target.id)?.classList.remove("threatened"));
  }
  return badge;
}

/** What the other side has announced against it. Each intent counts on all of its Armor, so the sum is before Armor. */
function incoming(unit: Unit, units: Unit[]): Child {
  let total = 0;
  for (const intent of units.flatMap((other) => other.intents)) {
    if ("target" in intent && intent.target === unit.id) total += (intent.damage ?? 0) + (intent.blocked ?? 0);
  }
  return total > 0 && h("span", "incoming", t("Incoming"), h("b", "", total));
}

function portrait(unit: Unit): HTMLElement {
  const face = faceOf(unit);
  const element = h("span", face ? "portrait" : "portrait initial", !face && /\p{L}/u.exec(unit.name)?.[0]);
  if (face) element.style.backgroundImage = `url("${face}")`;
  element.ariaHidden = "true";
  return element;
}

/** `units` are all that are at the table. */
export function unitPanel(unit: Unit, units: Unit[], ...more: Child[]): HTMLButtonElement {
  const bar = h("span", "hp", h("i", ""), h("span", "", unit.hp_name ?? t("HP")), h("b", ""));
  bar.dataset.most = String(unit.max_hp);
  const powers = (unit.powers ?? []).map((power) => chip(power, "power", power.name, power.turns_left));
  const traits = unit.traits ?? [];
  const traitNotes = (): Child => traits.map((trait) => note(trait.name, entryOf(trait)?.telegraph, rulesOf(trait)));
  const signals = (unit.signals ?? []).map((signal) => withTip(h("span", "chip signal", signal), traitNotes));
  const panel = h(
    "button",
    unit.player ? "unit ours" : "unit theirs",
    unit.intents.length > 0 && h("span", "intents", unit.intents.map((intent) => intentBadge(intent, units))),
    h("span", "who", portrait(unit), h("span", "name", h("b", "", unit.name), h("small", "", unit.position))),
    incoming(unit, units),
    bar,
    h("span", "figures", figures(unit, (key) => !isPile(key))),
    h("span", "chips", [...traits, ...unit.statuses].map(statusChip), powers, signals),
    more,
  );
  panel.type = "button";
  panel.dataset.unit = unit.id;
  panel.classList.toggle("active", unit.active);
  panel.classList.toggle("back-row", unit.back_row === true);
  showHp(panel, unit.hp);
  describing(panel, unit.deck ? {} : unit);
  return unit.deck || unit.piles ? withInspector(panel, () => showDeck(unit)) : panel;
}

export function showDeck(unit: Unit): void {
  hideTip();
  const cards = (items: Item[]): HTMLElement =>
    h("div", "cards", items.map((item) => card(item, { copies: item.copies, name: item.entry ? undefined : item.text })));
  const piles = unit.piles?.map((pile) => section(pile.title, cards(pile.items)));
  const heading = [h("h2", "", unit.name), h("p", "subdued", entryOf(unit)?.description)];
  dialog("wide", heading, unit.deck && cards(unit.deck), piles, button("quiet", closeDialogs, t("Close")));
}

function changeText([least, most]: Change): string {
  const signed = (number: number): string => (number < 0 ? `−${-number}` : `+${number}`);
  if (least === most) return signed(least);
  return most <= 0 ? `−${-most}…${-least}` : `${signed(least)}…${signed(most)}`;
}

export function clearForecast(): void {
  for (const old of document.querySelectorAll(".forecast")) old.remove();
}

/** Marks each unit with what an action would do to it. */
export function showForecast(forecast: Forecast, units: Unit[], only?: string): void {
  for (const { id, hp, figures, statuses } of forecast.units) {
    const unit = units.find((unit) => unit.id === id);
    if (!unit || (only && id !== only)) continue;
    const line = (change: Change, label: string): HTMLElement => h("span", "", `${changeText(change)} ${label}`);
    const statusName = (id: string): string =>
      unit.statuses.find((status) => status.id === id)?.name ?? entryOf({ entry: `statuses.${id}` })?.name ?? id;
    const hpTone = hp[0] < 0 ? "bad" : "good";
    const element = h(
      "span",
      "forecast",
      hp.some(Boolean) && h("b", hpTone, line(hp, unit.hp_name ?? t("HP"))),
      unit.hp + hp[1] <= 0 && h("b", "bad", t("Lethal")),
      Object.entries(figures).map(([key, change]) => !isPile(key) && line(change, unit.labels[key] ?? key)),
      Object.entries(statuses).map(([id, change]) => line(change, statusName(id))),
    );
    if (element.childElementCount > 0) findUnit(id)?.append(element);
  }
}
