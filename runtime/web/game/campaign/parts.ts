// What several of the campaign's screens have.

import type { Action, Frame, Unit, View } from "../../dossier-runtime.js";
import { type Turn, actionsOf, confirming, numbered, price, taking } from "../controls.js";
import { type Child, button, closeDialogs, dialog, grouped, h } from "../dom.js";
import { entryOf, rulesOf, t } from "../library.js";
import { showDeck, statusChip, unitPanel } from "../unit.js";

export function heading(frame: Frame, ...beside: Child[]): HTMLElement {
  const warnings = (frame.view.warnings ?? []).map((warning) => h("p", "warning", warning));
  return h("header", "heading", h("div", "", h("h1", "", frame.view.question), beside), warnings);
}

export function nameOf(frame: Frame, id: string | undefined): string | undefined {
  return frame.view.units.find((unit) => unit.id === id)?.name;
}

/** The pack's own numbers, of which there may be too many to keep on show. */
export function isMeter(key: string): boolean {
  return entryOf({ entry: `meters.${key}` }) !== undefined;
}

export function showStanding(view: View): void {
  const rows = Object.entries(view.figures).filter(([key]) => isMeter(key)).map(([key, value]) => {
    const label = h("span", "label", view.labels[key], h("small", "", rulesOf({ entry: `meters.${key}` })));
    return h("div", "meter", label, h("b", "", String(value)));
  });
  dialog("wide", h("h2", "", t("Standing")), h("div", "choices", rows), button("quiet", closeDialogs, t("Close")));
}

/** As many as the bar has room for, and a button for all of them. */
export function hooksOnShow(view: View): Child {
  const MOST = 2;
  const hooks = view.statuses.toSorted((one, other) => other.stacks - one.stacks);
  const showAll = (): void => {
    const rows = hooks.map((hook) => {
      const label = h("span", "label", hook.name, h("small", "", rulesOf(hook)));
      return h("div", "meter", label, h("b", "", String(hook.stacks)));
    });
    const help = t("Each is trouble that grows by a level when it is left. The board posts contracts that settle it.");
    dialog("wide", h("h2", "", t("Hooks")), h("p", "", help), h("div", "choices", rows), button("quiet", closeDialogs, t("Close")));
  };
  return hooks.length > 0 && [button("quiet", showAll, `${t("Hooks")} ${hooks.length}`), hooks.slice(0, MOST).map(statusChip)];
}

/** A click on one shows their deck. */
export function party(units: Unit[]): HTMLElement {
  const panels = units.map((unit) => {
    const panel = unitPanel(unit, units);
    panel.addEventListener("click", () => showDeck(unit));
    return panel;
  });
  return h("div", "side party", panels);
}

/** The doctor, a camp and the like: each service, with whom it can be had for. */
export function services(turn: Turn): Child {
  const offered = grouped(actionsOf(turn.frame, "buy_service"), (action) => action.service);
  // On the way, a rest is the expected thing. Elsewhere a service may cost what cannot be had back.
  const isOnTheWay = turn.frame.phase === "trail" || turn.frame.phase === "rest";
  const buying = (element: HTMLElement, action: Action): HTMLElement =>
    isOnTheWay ? numbered(taking(element, turn, action)) : confirming(element, turn, action, t("Pay for this?"));
  return offered.map((ways) => {
    const [first] = ways;
    if (!first.teammate) {
      return buying(h("button", "action", h("span", "label", first.label, h("small", "", first.hint)), price(first)), first);
    }
    const clients = ways.map((way) => {
      const element = h("button", "", nameOf(turn.frame, way.teammate), price(way));
      element.ariaLabel = way.label;
      return buying(element, way);
    });
    const supplies = first.supplies > 0 && ` (${t("Supplies")}: ${first.supplies})`;
    const label = h("span", "label", entryOf(first)?.name, supplies, h("small", "", first.hint));
    return h("div", "service", label, h("div", "buttons", clients));
  });
}
