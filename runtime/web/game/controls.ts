// What the player acts with.

import type { Action, Forecast, Frame, List } from "../dossier-runtime.js";
import { card } from "./card.js";
import { type Child, button, closeDialogs, dialog, h } from "./dom.js";
import { faceOf, t } from "./library.js";
import { describing } from "./tips.js";

/** All that a screen gets: the frame to show, and the way to answer it. */
export interface Turn {
  frame: Frame;
  /** The frame before, unless the game has just been opened. */
  previous?: Frame;
  /** The latest frame at which no card was waiting for an answer. */
  settled: Frame;
  act(action: Action): void;
  forecast(action: Action): Forecast;
}

export type ActionOf<Type extends Action["type"]> = Action & { type: Type };

export function actionsOf<Type extends Action["type"]>(frame: Frame, ...types: Type[]): ActionOf<Type>[] {
  return frame.actions.filter((action): action is ActionOf<Type> => types.some((type) => type === action.type));
}

export function listOf(frame: Frame, type: List["type"], of?: string): List | undefined {
  return frame.view.lists?.find((list) => list.type === type && (of === undefined || list.of === of));
}

/** Makes a click on the element take the action. */
export function taking<E extends HTMLElement>(element: E, turn: Turn, action: Action): E {
  element.dataset.action = action.id;
  element.addEventListener("click", () => turn.act(action));
  return element;
}

/** Lets a number key press the element. The numbers are dealt out in the page's order. */
export function numbered<E extends HTMLElement>(element: E): E {
  element.dataset.numbered = "";
  return element;
}

export function price(action: Action): Child {
  return action.cost !== undefined && h("span", "price", String(action.cost));
}

export function actionButton(turn: Turn, action: Action, label: Child = action.label): HTMLButtonElement {
  const hint = action.hint && h("small", "", action.hint);
  const element = h("button", `action ${action.group}`, h("span", "label", label, hint), price(action));
  element.type = "button";
  if (action.group === "end_turn") element.dataset.key = "E";
  if (faceOf(action)) describing(element, action);
  return taking(element, turn, action);
}

/** A card if it has a face, or else a button. */
export function offer(turn: Turn, action: Action, caption?: Child): HTMLElement {
  if (!faceOf(action)) return numbered(actionButton(turn, action));
  const hasCaption = caption !== undefined || action.cost !== undefined;
  return numbered(taking(card(action, { caption: hasCaption && [caption, price(action)] }), turn, action));
}

/** Makes a click on the element ask first, for an action that a slip of the mouse must not take. */
export function confirming<E extends HTMLElement>(element: E, turn: Turn, action: Action, question: string): E {
  element.dataset.actions = action.id;
  element.addEventListener("click", () => {
    dialog("", h("h2", "", question), h("div", "stack", button("", closeDialogs, t("No, go back")), actionButton(turn, action)));
  });
  return element;
}

export function retreatButtons(turn: Turn): HTMLElement[] {
  const retreats = turn.frame.actions.filter((action) => action.group === "retreat");
  return retreats.map((action) => confirming(h("button", "quiet", action.label), turn, action, t("Give up?")));
}

export function endButtons(turn: Turn): HTMLElement[] {
  return turn.frame.actions.filter((action) => action.group === "end_turn").map((action) => actionButton(turn, action));
}

/** The ways to leave a screen. */
export function footer(turn: Turn, ...before: Child[]): HTMLElement {
  return h("footer", "buttons", before, retreatButtons(turn), endButtons(turn));
}
