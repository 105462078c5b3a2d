// The bundle, as the page reads it: names, rules and faces by entry, and the page's own words.

import type { Described } from "../dossier-runtime.js";

/** The fields that the page reads, of whichever kinds have them. */
export interface Entry {
  id: string;
  name?: string;
  description?: string;
  rules_text?: string;
  flavor?: string;
  cost?: unknown;
  upgrades?: Entry[];
  /** Of a matchup. */
  campaign?: string;
  situation?: string;
  /** Of a contract. */
  mission?: number;
  /** Of a trial. */
  rewards?: string[];
  /** Of a boss trait. */
  telegraph?: string;
}

interface Bundle {
  pack: { id: string; name: string; version: string };
  language?: string;
  languages?: Record<string, string>;
  phrases?: Record<string, string>;
  keywords?: Record<string, string>;
  faces?: Record<string, Record<string, string>>;
  content: Record<string, Record<string, Entry>>;
}

export let bundle: Bundle = { pack: { id: "", name: "Dossier", version: "" }, content: {} };
let keywords = new Map<string, string>();

/** An id such as `constructor` must not find what every object inherits. */
function own<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function useBundle(text: string): void {
  bundle = JSON.parse(text);
  document.title = bundle.pack.name;
  document.documentElement.lang = bundle.language ?? "en";
  keywords = new Map(Object.entries(bundle.keywords ?? {}));
  for (const status of all("statuses")) {
    if (status.name && status.rules_text) keywords.set(status.name, status.rules_text);
  }
}

/** The page's own words, in the bundle's language. */
export function t(english: string): string {
  return own(bundle.phrases, english) ?? english;
}

export function all(kind: string): Entry[] {
  return Object.values(own(bundle.content, kind) ?? {});
}

function kindAndId(thing: Described): [string, string] {
  const address = thing.entry ?? "";
  const dot = address.indexOf(".");
  return [address.slice(0, dot), address.slice(dot + 1)];
}

export function entryOf(thing: Described): Entry | undefined {
  const [kind, id] = kindAndId(thing);
  const base = own(own(bundle.content, kind), id);
  return thing.tier ? base?.upgrades?.[thing.tier - 1] : base;
}

/** An event names a card by its id, with a `+` for each upgrade. */
export function cardCalled(id: string): Described {
  const base = id.replace(/\++$/, "");
  return { entry: `cards.${base}`, tier: id.length - base.length };
}

export function faceOf(thing: Described): string | undefined {
  const [kind, id] = kindAndId(thing);
  return own(own(bundle.faces, kind), id + "+".repeat(thing.tier ?? 0));
}

export function rulesOf(thing: Described): string {
  const entry = entryOf(thing);
  return entry?.rules_text || entry?.description || "";
}

export function isSame(one: Described, other: Described): boolean {
  return one.entry === other.entry && one.tier === other.tier;
}

/** Each keyword in the text, with what it means. */
export function keywordsIn(text: string): [string, string][] {
  const lower = text.toLowerCase();
  return [...keywords].filter(([word]) => lower.includes(word.toLowerCase()));
}
