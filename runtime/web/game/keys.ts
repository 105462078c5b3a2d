// The keyboard. Every control is a button, so Tab, Enter and Space need no help.

import { hideTip, inspectCurrent } from "./tips.js";

const NUMBERS = "1234567890";
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function scope(): ParentNode {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
}

/** Gives the number keys to the units that can be aimed at, or with none, to the screen's choices. */
export function dealNumbers(): void {
  for (const old of document.querySelectorAll<HTMLElement>("[data-numbered], [data-unit]")) delete old.dataset.key;
  const targets = document.querySelectorAll<HTMLElement>(".targetable");
  const choices = targets.length > 0 ? targets : document.querySelectorAll<HTMLElement>("[data-numbered]");
  for (const [index, element] of [...choices].slice(0, NUMBERS.length).entries()) element.dataset.key = NUMBERS[index];
}

function middle(element: Element): [number, number] {
  const box = element.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

/** To the nearest button in that direction. */
function moveFocus([across, down]: [number, number]): void {
  const buttons = [...scope().querySelectorAll<HTMLElement>("button")];
  const current = buttons.find((button) => button === document.activeElement);
  if (!current) return (scope().querySelector<HTMLElement>("[data-numbered]") ?? buttons[0])?.focus();
  const [fromX, fromY] = middle(current);
  let nearest = current;
  let least = Infinity;
  for (const button of buttons) {
    const [x, y] = middle(button);
    const ahead = (x - fromX) * across + (y - fromY) * down;
    const aside = Math.abs((x - fromX) * down) + Math.abs((y - fromY) * across);
    const distance = ahead + 2 * aside;
    if (ahead > 8 && distance < least) {
      nearest = button;
      least = distance;
    }
  }
  nearest.focus();
}

export function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement) return;
  const step = STEPS[event.key];
  const key = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? letterOf(event);
  if (step) {
    event.preventDefault();
    moveFocus(step);
  } else if (event.repeat) {
    // A key that is held down must not play the next turn too.
    if (event.key === "Enter") event.preventDefault();
  } else if (event.key === "Escape") {
    hideTip();
    scope().querySelector<HTMLElement>(".selected")?.click();
  } else if (key === "I") {
    inspectCurrent();
  } else if (key) {
    scope().querySelector<HTMLElement>(`[data-key="${key}"]`)?.click();
  }
}

/** The letter that is printed on the key or, in another alphabet, the Latin one in its place. */
function letterOf(event: KeyboardEvent): string | undefined {
  return /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : /^Key([A-Z])$/.exec(event.code)?.[1];
}
