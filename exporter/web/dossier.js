// Loads a Dossier bundle, in a browser or in Node 20 and later. dossier.d.ts describes each export.

/** @import { Bundle, Expression } from "./bundle.js" */
/** @import { BundleErrorCode, Entry, Kind, Lookup, OpenBundle, Piles } from "./dossier.js" */

const FORMAT = 1;
const LEAST = -(2 ** 31);
const MOST = 2 ** 31 - 1;

export class BundleError extends Error {
  /**
   * @param {BundleErrorCode} code
   * @param {string} message
   * @param {unknown} [cause]
   */
  constructor(code, message, cause) {
    super(message, cause === undefined ? undefined : { cause });
    this.name = "BundleError";
    /** @readonly */
    this.code = code;
  }
}

/**
 * @param {string | URL} url
 * @returns {Promise<OpenBundle>}
 */
export async function load(url) {
  let response, text;
  try {
    response = await fetch(url);
    text = await response.text();
  } catch (cause) {
    const remedy = "Check the address, and serve the folder over HTTP. For a file on disk, pass its text to open().";
    throw new BundleError("unreachable", `Could not fetch ${url}. ${remedy}`, cause);
  }
  if (!response.ok) {
    const remedy = "Check the address, and that `dossier export` has written a bundle there.";
    throw new BundleError("unreachable", `${url} answered ${response.status}. ${remedy}`);
  }
  // After a redirect, the bundle's other files are beside where it ended.
  return open(text, response.url || url);
}

/**
 * @param {string | object} textOrObject
 * @param {string | URL} [baseUrl]
 * @returns {Promise<OpenBundle>}
 */
export async function open(textOrObject, baseUrl) {
  const base = baseUrl === undefined ? undefined : absolute(baseUrl);
  const bundle = withKnownLayout(typeof textOrObject === "string" ? parse(textOrObject) : textOrObject);
  if ((await sha256(canonical(bundle.content))) !== bundle.hash) {
    const remedy = "It was edited or damaged after export. Make the change in the pack, and export it again.";
    throw new BundleError("hash_mismatch", `The bundle's content does not match its hash. ${remedy}`);
  }
  return reader(bundle, base);
}

/**
 * @param {Expression} expression
 * @param {Lookup<number | boolean>} [lookup]
 * @param {Piles} [piles]
 * @returns {number}
 */
export function evaluate(expression, lookup = {}, piles = {}) {
  const term = /** @type {unknown} */ (expression);
  if (isWhole(term)) return saturate(Number(term));
  if (isRecord(term) && typeof term.name === "string") return valueOfName(term.name, lookup);
  if (isRecord(term) && typeof term.op === "string" && Array.isArray(term.args)) {
    if (term.op === "count" && typeof term.args[0]?.name === "string") {
      return countCards(term.args[0].name, term.args[1], lookup, piles);
    }
    const operation = own(OPERATIONS, term.op);
    if (operation?.length === term.args.length) {
      return saturate(Number(operation(...term.args.map((argument) => evaluate(argument, lookup, piles)))));
    }
  }
  const remedy = "Pass an amount or a condition from the bundle, and take a list of conditions one at a time.";
  throw new BundleError("bad_expression", `${JSON.stringify(term)} is not an expression. ${remedy}`);
}

/**
 * @param {string} text
 * @param {Lookup<string | number>} lookup
 * @returns {string}
 */
export function fill(text, lookup) {
  return text.replace(/\{\{|\}\}|\{([^{}]*)\}/g, (written, /** @type {string | undefined} */ name) =>
    name === undefined ? written.charAt(0) : String(lookUp(lookup, name) ?? written),
  );
}

/** @type {Record<string, (...args: number[]) => number | boolean>} */
const OPERATIONS = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => (right === 0 ? 0 : Math.floor(left / right)),
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
  "==": (left, right) => left === right,
  "!=": (left, right) => left !== right,
  and: (left, right) => left !== 0 && right !== 0,
  or: (left, right) => left !== 0 || right !== 0,
  not: (condition) => condition === 0,
  min: (left, right) => Math.min(left, right),
  max: (left, right) => Math.max(left, right),
  when: (condition, amount) => (condition === 0 ? 0 : amount),
};

/** @param {number} number */
function saturate(number) {
  // `| 0` turns -0 into 0.
  return Math.min(Math.max(number, LEAST), MOST) | 0;
}

/**
 * @param {string} name
 * @param {Lookup<number | boolean>} lookup
 */
function valueOfName(name, lookup) {
  const value = lookUp(lookup, name);
  if (value === undefined) {
    throw new BundleError("unknown_name", `The expression reads \`${name}\`. Give it a value in the lookup.`);
  }
  if (!isWhole(value)) {
    throw new BundleError("bad_value", `\`${name}\` is ${value}. Give it a whole number, true or false.`);
  }
  return saturate(Number(value));
}

/**
 * @param {string} pile
 * @param {Expression} condition
 * @param {Lookup<number | boolean>} lookup
 * @param {Piles} piles
 */
function countCards(pile, condition, lookup, piles) {
  const cards = lookUp(piles, pile);
  if (cards === undefined) {
    throw new BundleError("unknown_name", `The expression counts the cards of \`${pile}\`. List them in the piles.`);
  }
  const counted = cards.filter((card) => evaluate(condition, (name) => lookUp(card, name) ?? lookUp(lookup, name)) !== 0);
  return counted.length;
}

/**
 * @param {Bundle} bundle
 * @param {URL | undefined} base
 * @returns {OpenBundle}
 */
function reader(bundle, base) {
  /** @typedef {{ id?: unknown, aliases?: unknown, upgrades?: unknown }} AnyEntry */
  const content = /** @type {Record<string, Record<string, AnyEntry>>} */ (/** @type {unknown} */ (bundle.content));

  /**
   * @param {string} kind
   * @param {string} written
   */
  function find(kind, written) {
    const entries = own(content, kind) ?? {};
    const name = written.replace(/\++$/, "");
    const pluses = written.slice(name.length);
    /** @param {[string, AnyEntry]} pair */
    const hasAlias = ([, { aliases }]) => Array.isArray(aliases) && aliases.includes(name);
    const id = Object.hasOwn(entries, name) ? name : Object.entries(entries).find(hasAlias)?.[0];
    if (id === undefined) return undefined;
    const entry = entries[id];
    if (!pluses) return { id, pluses, entry };
    const upgrade = Array.isArray(entry?.upgrades) ? entry.upgrades[pluses.length - 1] : undefined;
    // A custom kind may have an `upgrades` field that holds something else.
    return upgrade?.id === id ? { id, pluses, entry: upgrade } : undefined;
  }

  /** @param {string | undefined} path */
  function urlOf(path) {
    if (path === undefined) return undefined;
    const relative = path.split("/").filter(Boolean).map(encodeURIComponent).join("/");
    return base ? new URL(relative, base).href : relative;
  }

  /** @type {OpenBundle} */
  const opened = {
    pack: bundle.pack,
    hash: bundle.hash,
    content: bundle.content,
    language: bundle.language,
    languages: Object.keys(bundle.languages ?? {}),
    /** @type {<K extends Kind>(kind: K, id: string) => Entry<K> | undefined} */
    get: (kind, id) => find(kind, id)?.entry,
    all(kind) {
      const entries = own(content, kind) ?? {};
      // An object lists keys that are numbers first, and from the least.
      const ids = own(bundle.order, kind) ?? Object.keys(entries);
      return /** @type {Entry<typeof kind>[]} */ (ids.map((id) => entries[id]));
    },
    faceUrl(kind, id) {
      const found = find(kind, id);
      return found && urlOf(own(own(bundle.faces, kind), found.id + found.pluses));
    },
    artUrl(kind, id) {
      const found = find(kind, id);
      const art = own(bundle.art, kind);
      return found && urlOf(own(art, found.id + found.pluses) ?? own(art, found.id));
    },
    async inLanguage(code) {
      if (code === bundle.language) return opened;
      const url = urlOf(own(bundle.languages, code));
      if (url === undefined) {
        const remedy = `Export it with \`--lang ${code}\`. It has: ${opened.languages.join(", ") || "no others"}.`;
        throw new BundleError("unknown_language", `The bundle is not in \`${code}\`. ${remedy}`);
      }
      if (!base) {
        throw new BundleError("no_base_url", `Cannot tell where ${url} is. Give open() the bundle's address too.`);
      }
      return load(url);
    },
  };
  return opened;
}

/** @param {string | URL} url */
function absolute(url) {
  try {
    return new URL(url, globalThis.document?.baseURI ?? globalThis.location?.href);
  } catch (cause) {
    const remedy = "Outside a page, give a whole URL. In Node, pathToFileURL() makes one from a path.";
    throw new BundleError("no_base_url", `${url} is not a URL. ${remedy}`, cause);
  }
}

/**
 * @param {string} text
 * @returns {unknown}
 */
function parse(text) {
  try {
    return /\d{16}/.test(text) ? parseWithBigIntegers(text) : JSON.parse(text);
  } catch (cause) {
    throw new BundleError("not_a_bundle", "This is not JSON. Use the bundle.json that `dossier export` writes.", cause);
  }
}

/**
 * `JSON.parse` would round a whole number past 2 ** 53, so each such number goes through it as marked text.
 * @param {string} text
 * @returns {unknown}
 */
function parseWithBigIntegers(text) {
  const mark = "\0bigint";
  const stringOrNumber = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
  const marked = text.replace(stringOrNumber, (token) => {
    const isBig = /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
    return isBig ? JSON.stringify({ [mark]: token }) : token;
  });
  return JSON.parse(marked, (_, /** @type {unknown} */ value) => {
    const digits = isRecord(value) ? value[mark] : undefined;
    return typeof digits === "string" ? BigInt(digits) : value;
  });
}

/** @param {unknown} value */
function withKnownLayout(value) {
  // The format comes first, because another format may have other keys.
  if (isRecord(value) && typeof value.format === "number" && value.format !== FORMAT) {
    const problem = `The bundle has format ${value.format}, and this loader reads format ${FORMAT}.`;
    throw new BundleError("unsupported_format", `${problem} Use the dossier.js that was exported with it.`);
  }
  if (!isRecord(value) || value.format !== FORMAT || !isRecord(value.pack) || !isRecord(value.content)) {
    const remedy = "Use the bundle.json that `dossier export` writes.";
    throw new BundleError("not_a_bundle", `This lacks a bundle's \`format\`, \`pack\` or \`content\`. ${remedy}`);
  }
  return /** @type {Bundle} */ (/** @type {unknown} */ (value));
}

/**
 * RFC 8785 form, which is JavaScript's own JSON with keys in JavaScript's own sort order.
 * @param {unknown} value
 * @returns {string}
 */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (typeof value === "bigint") return JSON.stringify(Number(value));
  if (!isRecord(value)) return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`).join(",")}}`;
}

/** @param {string} text */
async function sha256(text) {
  if (!globalThis.crypto?.subtle) {
    const problem = "Cannot check the bundle's hash: browsers withhold crypto.subtle on an insecure origin.";
    throw new BundleError("no_crypto", `${problem} Serve the page over HTTPS or from localhost, or use Node 20.`);
  }
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @template Value
 * @param {Lookup<Value>} lookup
 * @param {string} name
 */
function lookUp(lookup, name) {
  return typeof lookup === "function" ? lookup(name) : own(lookup, name);
}

/**
 * Ids come from packs and saves, so `constructor` must not find what every object inherits.
 * @template Value
 * @param {Readonly<Record<string, Value>> | undefined} record
 * @param {string} key
 */
function own(record, key) {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {unknown} value */
function isWhole(value) {
  return typeof value === "boolean" || Number.isInteger(value);
}
