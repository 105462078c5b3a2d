// The types of dossier.js. Those of the content are generated, in bundle.d.ts.

import type { Bundle, Content, Expression } from "./bundle.js";

/** A kind of entry, such as `"cards"`. */
export type Kind = keyof Content & string;

/** An entry of that kind. */
export type Entry<K extends Kind> = NonNullable<Content[K]>[string];

/** Gives each name's value, or `undefined` for a name that it does not know. A record's own keys alone count. */
export type Lookup<Value> = ((name: string) => Value | undefined) | Readonly<Record<string, Value | undefined>>;

/** Gives the cards of each pile, such as `self.hand`. A card is a lookup of its own names, such as `card.attack`. */
export type Piles = Lookup<readonly Lookup<number | boolean>[]>;

export type BundleErrorCode =
  | "unreachable"
  | "not_a_bundle"
  | "unsupported_format"
  | "hash_mismatch"
  | "no_crypto"
  | "no_base_url"
  | "unknown_language"
  | "unknown_name"
  | "bad_value"
  | "bad_expression";

/** Test `code` in a program. `message` is for people, and says what to do. */
export class BundleError extends Error {
  constructor(code: BundleErrorCode, message: string, cause?: unknown);
  readonly code: BundleErrorCode;
}

/** A bundle whose format and hash have been checked. */
export interface OpenBundle {
  readonly pack: Bundle["pack"];
  readonly hash: string;
  readonly content: Content;
  /** The code of this bundle's language, if it states one. */
  readonly language: string | undefined;
  /** The codes of the languages that were exported beside it. */
  readonly languages: readonly string[];
  /** The entry with this id or alias. Each `+` after a card's id is a tier of upgrade. */
  get<K extends Kind>(kind: K, id: string): Entry<K> | undefined;
  /** Every entry of a kind, in the pack's order, without upgrades. */
  all<K extends Kind>(kind: K): Entry<K>[];
  /** Where the entry's drawn face is, if exported. With no base URL, it is relative to the bundle. */
  faceUrl(kind: Kind, id: string): string | undefined;
  /** Where the entry's art is, if exported. An upgrade with none of its own has its card's. */
  artUrl(kind: Kind, id: string): string | undefined;
  /** Loads the same pack in another language. */
  inLanguage(code: string): Promise<OpenBundle>;
}

/** Fetches a bundle and checks it. In a page, `url` may be relative. */
export function load(url: string | URL): Promise<OpenBundle>;

/** Checks a bundle that is already read. `baseUrl` is the bundle file's own address, or its folder's with a last `/`. */
export function open(textOrObject: string | object, baseUrl?: string | URL): Promise<OpenBundle>;

/**
 * An expression's value, exactly as Dossier works it out. Numbers are 32-bit and saturate. Division rounds down, and by
 * zero gives 0. Truth is 1 and falsehood 0. Every name must be known, even one that cannot change the result. Only
 * `count` needs `piles`.
 */
export function evaluate(expression: Expression, lookup?: Lookup<number | boolean>, piles?: Piles): number;

/** Fills in `{placeholders}`. `{{` and `}}` give plain braces, and an unknown placeholder stays as written. */
export function fill(text: string, lookup: Lookup<string | number>): string;
