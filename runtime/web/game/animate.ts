// Plays a frame's events on the table.

import type { GameEvent } from "../dossier-runtime.js";
import { h } from "./dom.js";
import { entryOf } from "./library.js";
import { findUnit, showHp } from "./unit.js";

/** In milliseconds. A long round goes faster, so that none takes more than the last of these. */
const BEAT = 260;
const LONGEST = 2600;

interface Cue {
  /** How many beats pass before the next. */
  beats: number;
  play(): void;
}

function float(panel: HTMLElement, tone: string, text: string): void {
  const box = panel.getBoundingClientRect();
  const element = h("span", `float ${tone}`, text);
  element.style.left = `${box.left + box.width * (0.3 + 0.4 * Math.random())}px`;
  element.style.top = `${box.top + box.height / 2}px`;
  element.addEventListener("animationend", () => element.remove());
  document.body.append(element);
}

function nudge(panel: HTMLElement, ...places: string[]): void {
  panel.animate({ translate: ["0 0", ...places, "0 0"] }, { duration: BEAT, easing: "ease-out" });
}

function announce(text: string): void {
  document.querySelector(".banner")?.replaceChildren(text);
}

/** On the table as it was, the bars follow the events too. On the new one, they already show the end. */
type Scope = "everything" | "effects";

/** A copy of the card that is being played flies up and fades. */
export function sendOff(action: string): void {
  const token = CSS.escape(action);
  const played = [":hover", ":focus", ".selected", ""]
    .map((state) => document.querySelector(`.card${state}:is([data-action="${token}"], [data-actions~="${token}"]) .face`))
    .find(Boolean);
  if (!played) return;
  const box = played.getBoundingClientRect();
  const copy = h("span", "flying", played.cloneNode());
  copy.style.cssText = `left: ${box.left}px; top: ${box.top}px; width: ${box.width}px`;
  copy.addEventListener("animationend", () => copy.remove());
  document.body.append(copy);
}

function cueOf(event: GameEvent, scope: Scope): Cue | undefined {
  // A game with one hero does not name it.
  const panel = findUnit("unit" in event && event.unit ? event.unit : "hero");
  if (!panel) return undefined;
  const isOurs = panel.classList.contains("ours");
  const brief = (tone: string, text: string): Cue => ({ beats: 0.4, play: () => float(panel, tone, text) });
  switch (event.type) {
    case "played":
    case "used":
    case "attack": {
      const play = (): void => {
        if (scope === "everything") announce(event.text);
        nudge(panel, isOurs ? "0 -1rem" : "0 1rem");
      };
      return { beats: isOurs ? 0.4 : 1.6, play };
    }
    case "damage":
    case "healed": {
      const isHarm = event.type === "damage";
      const play = (): void => {
        float(panel, isHarm ? "bad" : "good", `${isHarm ? "−" : "+"}${event.amount}`);
        if (isHarm) nudge(panel, "-0.4rem 0", "0.4rem 0", "-0.2rem 0");
        if (event.hp !== undefined && scope === "everything") showHp(panel, event.hp);
      };
      return { beats: 0.8, play };
    }
    case "armor_gained":
      return brief("armor", `+${event.amount}`);
    case "blocked":
    case "absorbed":
      return brief("armor", `−${event.amount}`);
    case "status_gained":
      return brief("status", entryOf({ entry: `statuses.${event.status}` })?.name ?? "");
    case "down":
    case "phase":
    case "critical_hit":
      return scope === "everything" ? { beats: 1.2, play: () => announce(event.text) } : undefined;
    default:
      return undefined;
  }
}

/** Calls `onDone` once. Returns a function that skips to the end. */
export function playEvents(events: GameEvent[], scope: Scope, onDone = (): void => {}): () => void {
  const cues = events.flatMap((event) => cueOf(event, scope) ?? []);
  const beats = cues.reduce((sum, cue) => sum + cue.beats, 0);
  const beat = Math.min(BEAT, LONGEST / beats);
  let timer = 0;
  const next = (): void => {
    const cue = cues.shift();
    if (!cue) return onDone();
    cue.play();
    timer = setTimeout(next, cue.beats * beat);
  };
  timer = setTimeout(next);
  return () => {
    clearTimeout(timer);
    onDone();
  };
}
