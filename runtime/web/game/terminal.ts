// The terminal beside the game: what has happened, with the story's lines in amber.

import type { GameEvent } from "../dossier-runtime.js";
import { button, h } from "./dom.js";
import { t } from "./library.js";

const MOST_LINES = 400;

/** How a number was worked out, and other things that the table shows by itself. */
const WORKINGS = new Set<GameEvent["type"]>([
  "modified",
  "hit",
  "blocked",
  "absorbed",
  "trigger",
  "intent",
  "drew",
  "turn",
  "entered",
  "stamina_gained",
  "mana_gained",
  "shuffled",
  "nothing_found",
"chosen",
  "event",
]);

export function isWorking(event: GameEvent): boolean {
  return WORKINGS.has(event.type);
}

export function logLine(event: GameEvent): HTMLElement {
  return h("p", `line ${event.style} ${isWorking(event) ? "working" : ""}`, event.text);
}

export class Terminal {
  readonly #lines = h("div", "lines");
  readonly #toggle = button("quiet", () => this.#showWorkings(), t("Details"));
  readonly element = h("aside", "terminal", h("header", "", h("h2", "", t("Log")), this.#toggle), this.#lines);

  constructor() {
    this.#lines.role = "log";
    this.#lines.tabIndex = 0;
    this.#toggle.ariaPressed = "false";
  }

  add(events: GameEvent[]): void {
    for (const line of this.#lines.querySelectorAll(".fresh")) line.classList.remove("fresh");
    const lines = events.map(logLine);
    for (const line of lines) line.classList.add("fresh");
    this.#lines.append(...lines);
    while (this.#lines.childElementCount > MOST_LINES) this.#lines.firstElementChild?.remove();
    this.scrollToEnd();
  }

  scrollToEnd(): void {
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }

  #showWorkings(): void {
    this.#toggle.ariaPressed = String(this.element.classList.toggle("detailed"));
    this.scrollToEnd();
  }
}
