// What is read: a scene, what came of it or of a fight, and the debrief.

import type { Frame, GameEvent } from "../../dossier-runtime.js";
import { card } from "../card.js";
import { type Turn, actionButton, footer, listOf, numbered } from "../controls.js";
import { button, h, section } from "../dom.js";
import { entryOf, t } from "../library.js";
import { isWorking, logLine } from "../terminal.js";
import { route } from "./map.js";
import { heading } from "./parts.js";

/** With these, the story moves on by itself. */
const TURNS: GameEvent["type"][] = ["contract_taken", "incident", "expedition_ended", "visit"];

/** A frame's events after those of the fight that it ends, and before those of a scene or a fight that it begins. */
function between(frame: Frame): GameEvent[] {
  const start = frame.events.findIndex((event) => event.type === "fight_ended") + 1;
  const rest = frame.events.slice(start);
  const isShownLater = (event: GameEvent): boolean =>
    ["event", "entered", "ending"].includes(event.type) || (event.type === "expedition_ended" && frame.phase === "debrief");
  const end = rest.findIndex(isShownLater);
  return rest.slice(0, end < 0 ? undefined : end).filter((event) => !isWorking(event));
}

function isSameScene(turn: Turn): boolean {
  const hasOpened = turn.frame.events.some((event) => event.type === "event");
  return turn.frame.phase === "event" && !hasOpened;
}

export function sceneScreen(turn: Turn): HTMLElement {
  const { frame } = turn;
  const scene = listOf(frame, "scene");
  const prompt = scene?.items.map((item) => item.text) ?? [];
  // What the last choice led to comes before the next beat.
  const outcome = isSameScene(turn) ? between(frame).filter((event) => !prompt.includes(event.text)) : [];
  const locked = (listOf(frame, "locked")?.items ?? []).map((item) => h("p", "locked", item.text));
  const choices = frame.actions.map((action) => numbered(actionButton(turn, action)));
  const page = h(
    "article",
    "stack",
    h("h1", "", scene?.title ?? entryOf(frame.view)?.name),
    h("div", "prose", outcome.map(logLine), prompt.map((text) => h("p", "line story", text))),
    choices,
    locked,
  );
  return h("main", "screen scene", route(frame), h("div", "fills scrolls", page));
}

/** What has just come of a fight, a choice or a node, to be read before the game goes on. */
export function aftermathOf(turn: Turn, goOn: () => void): HTMLElement | undefined {
  const { frame, previous } = turn;
  const events = between(frame);
  const result = events.find((event) => event.type === "fight_result");
  // What the fight dropped is told again as it is handed out.
  const told = events.filter((event) => event !== result && event.type !== "loot");
  const isHomecoming = events.some((event) => event.type === "expedition_ended");
  const lines = isHomecoming ? told.filter(isReceipt) : told;
  const hasChosen = frame.events.some((event) => event.type === "chosen") && !isSameScene(turn);
  const hasPassedNode = events.some((event) => event.type === "node") && frame.phase === "trail";
  const turning = events.find((event) => TURNS.includes(event.type));
  const hasNews = lines.some((event) => event.style === "story" || event.style === "detail");
  if (!result && !(hasNews && (hasChosen || hasPassedNode || turning))) return undefined;
  const verdicts: Record<string, string> = { win: t("Victory"), loss: t("Defeat"), retreat: t("Retreat") };
  const about = hasChosen && previous ? previous : frame;
  const title = result ? (verdicts[result.outcome] ?? t("Stalemate")) : entryOf(about.view)?.name;
  const next = button("action end_turn", goOn, t("Continue"));
  next.dataset.key = "E";
  const page = h(
    "article",
    "stack",
    h("h1", result ? "verdict" : "", title),
    result && h("h2", "", result.text),
    h("div", "prose", lines.map(logLine)),
    h("footer", "buttons", next),
  );
  return h("main", "screen scene aftermath", h("div", "fills scrolls", page));
}

/** What was gained has a shelf of its own in the debrief. */
function isReceipt(event: GameEvent): boolean {
  return !isWorking(event) && event.type !== "collected" && event.type !== "gained";
}

export function debriefScreen(turn: Turn): HTMLElement {
  const { frame } = turn;
  const report = listOf(frame, "debrief");
  const gains = listOf(frame, "gains");
  const start = frame.events.findIndex((event) => event.type === "expedition_ended");
  const receipts = start < 0 ? [] : frame.events.slice(start + 1).filter(isReceipt);
  const findings = report?.items.map((item) => h("p", item.id === "result" ? "result" : "", item.text));
  const loot = gains?.items.map((item) => card(item, { copies: item.copies }));
  const page = [
    h("div", "columns", h("div", "report", findings), h("div", "prose", receipts.map(logLine))),
    gains && section(gains.title, h("div", "cards", loot)),
  ];
  return h("main", "screen debrief", heading(frame), h("div", "fills stack scrolls", page), footer(turn));
}
