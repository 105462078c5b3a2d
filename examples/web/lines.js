// The language of a story's lines: names, pronouns, and groups in braces that choose among texts.

/** @import { Expression, Pronouns } from "./dist/bundle.js" */
/** @import { Scene } from "./scene.js" */
import { parseExpression } from "./expressions.js";

/** @typedef {string | { name: string } | Group} Part */
/** @typedef {"if" | "cycle" | "shuffle" | "says" | "verb" | "select"} GroupKind */
/**
 * @typedef {object} Group
 * @property {GroupKind} kind
 * @property {string} subject The condition, or who it is about.
 * @property {Part[][]} branches
 * @property {string[]} keys In a `select`, one for each branch.
 * @property {string} written A group's variants are remembered by this.
 */

const PRONOUNS = {
  she: ["she", "her", "her", "hers", "herself"],
  he: ["he", "him", "his", "his", "himself"],
  they: ["they", "them", "their", "theirs", "themself"],
};
const SELECT_KEYS = { she: ["she", "female", "other"], he: ["he", "male", "other"], they: ["they", "other"] };

/** @type {[GroupKind, RegExp][]} */
const OPENINGS = [
  ["if", /^\s*if ([^{}:]*): ?/],
  ["cycle", /^\s*cycle\s*: ?/],
  ["shuffle", /^\s*shuffle\s*: ?/],
  ["says", /^\s*(\w+) says\s*: ?/],
  ["verb", /^\s*(\w+)\s*: ?/],
  ["select", /^\s*(\w+)\s*,\s*select\s*,/],
];

/**
 * A line as the player reads it.
 * @param {string} line
 * @param {Scene} scene
 * @param {boolean} isAfresh Whether its variants move on. If not, they stay as they were last told.
 */
export function tell(line, scene, isAfresh) {
  /**
   * @param {Part} part
   * @returns {string}
   */
  function wordsOf(part) {
    if (typeof part === "string") return part;
    if ("name" in part) return scene.placeholder(part.name);
    const words = (part.branches[branchOf(part, scene, isAfresh)] ?? []).map(wordsOf).join("");
    return part.kind === "says" ? `${scene.placeholder(part.subject)}: "${words}"` : words;
  }
  return new Parser(line).line().map(wordsOf).join("");
}

/**
 * The condition of each `{if ...}` in a line.
 * @param {string} line
 */
export function conditionsIn(line) {
  /**
   * @param {Part} part
   * @returns {Expression[]}
   */
  function within(part) {
    if (typeof part === "string" || "name" in part) return [];
    const inner = part.branches.flat().flatMap(within);
    return part.kind === "if" ? [parseExpression(part.subject), ...inner] : inner;
  }
  return new Parser(line).line().flatMap(within);
}

/**
 * Turns a form such as `Their` into `Her`. Any other word gives `undefined`.
 * @param {string} form
 * @param {Pronouns} pronouns
 */
export function pronoun(form, pronouns) {
  const word = PRONOUNS[pronouns][PRONOUNS.they.indexOf(form.replace(/^T/, "t"))];
  return form.startsWith("T") ? word?.replace(/^./, (first) => first.toUpperCase()) : word;
}

/**
 * @param {Group} group
 * @param {Scene} scene
 * @param {boolean} isAfresh
 */
function branchOf(group, scene, isAfresh) {
  const { kind, subject, keys } = group;
  if (kind === "if") return scene.value(parseExpression(subject)) ? 0 : 1;
  if (kind === "verb") return scene.pronouns(subject) === "they" ? 1 : 0;
  if (kind === "says") return 0;
  if (kind === "select") {
    const chosen = SELECT_KEYS[scene.pronouns(subject)].find((key) => keys.includes(key));
    return keys.indexOf(chosen ?? "other");
  }
  let round = scene.variants.get(group.written) ?? [];
  if (isAfresh || round.length === 0) round = round.length > 1 ? round.slice(1) : newRound(group, round[0]);
  scene.variants.set(group.written, round);
  return round[0] ?? 0;
}

/**
 * The order in which a group's variants are told next.
 * @param {Group} group
 * @param {number | undefined} lastTold
 */
function newRound({ kind, branches }, lastTold) {
  if (kind === "cycle") return [...branches.keys()];
  /** @type {number[]} */
  const order = [];
  for (const place of branches.keys()) order.splice(Math.floor(Math.random() * (place + 1)), 0, place);
  // No variant comes twice running.
  return order[0] === lastTold ? order.reverse() : order;
}

/** It reports no mistakes, because a pack that has any cannot be exported. */
class Parser {
  /** @param {string} text */
  constructor(text) {
    this.rest = text;
  }

  line() {
    /** @type {Part[]} */
    const parts = [];
    while (this.rest) {
      // Only out here is a brace written twice to show it. Inside, `}}` closes two groups.
      const doubled = this.#take(/^(\{\{|\}\})/);
      if (doubled) parts.push(doubled.charAt(0));
      else parts.push(this.#take(/^(\}|[^{}]+)/) || this.#braces());
    }
    return parts;
  }

  /**
   * Reads past what matches, and returns it.
   * @param {RegExp} pattern
   */
  #take(pattern) {
    const taken = pattern.exec(this.rest)?.[0] ?? "";
    this.rest = this.rest.slice(taken.length);
    return taken;
  }

  /** @returns {Part} */
  #braces() {
    const start = this.rest;
    this.#take(/^\{/);
    const opening = OPENINGS.find(([, pattern]) => pattern.test(this.rest));
    if (!opening) return { name: this.#take(/^[^}]*\}/).slice(0, -1) };

    const [kind, pattern] = opening;
    const subject = pattern.exec(this.#take(pattern))?.[1] ?? "";
    const branches = [];
    const keys = [];
    if (kind === "select") {
      while (/^\s*\w+\s*\{/.test(this.rest)) {
        keys.push(this.#take(/^[^{]*\{/).slice(0, -1).trim());
        branches.push(this.#branch(/^[^{}]+/));
        this.#take(/^\}/);
      }
    } else {
      do branches.push(this.#branch(kind === "says" ? /^[^{}]+/ : /^[^{}|]+/));
      while (this.#take(/^\|/));
    }
    this.#take(/^\s*\}/);
    return { kind, subject, branches, keys, written: start.slice(0, start.length - this.rest.length) };
  }

  /** @param {RegExp} plainText */
  #branch(plainText) {
    const parts = [];
    while (this.rest.startsWith("{") || plainText.test(this.rest)) parts.push(this.#take(plainText) || this.#braces());
    return parts;
  }
}
