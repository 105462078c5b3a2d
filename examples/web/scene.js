// Gives an event's names their values, for one cast and one party state.

/** @import { Expression } from "./dist/bundle.js" */
/** @import { OpenBundle } from "./dist/dossier.js" */
import { evaluate } from "./dist/dossier.js";
import { pronoun, tell } from "./lines.js";

export class Scene {
  /**
   * @param {OpenBundle} bundle
   * @param {Map<string, string>} cast A teammate's id for each role.
   * @param {Map<string, number>} state What has been set, by names such as `kira.stress`.
   * @param {Map<string, number[]>} variants For each cycle or shuffle, the variant last told and the rest of its round.
   */
  constructor(bundle, cast, state, variants) {
    this.bundle = bundle;
    this.cast = cast;
    this.state = state;
    this.variants = variants;
    this.campaign = bundle.all("campaigns")[0];
  }

  /** A scene that can be changed without changing this one. They share what has been told. */
  copy() {
    return new Scene(this.bundle, this.cast, new Map(this.state), this.variants);
  }

  /** @param {string} roleOrId */
  teammate(roleOrId) {
    return this.bundle.get("teammates", this.cast.get(roleOrId) ?? roleOrId);
  }

  /**
   * Splits `guard.witness.bond` into who it is about and the rest.
   * @param {string} name
   */
  parse(name) {
    const words = name.split(".");
    const people = [];
    for (const word of words.slice(0, -1)) {
      const person = this.teammate(word);
      if (!person) break;
      people.push(person);
    }
    const rest = words.slice(people.length).join(".");
    // Sorted, because a pair's meter is the same either way round.
    const key = [...people.map(({ id }) => id).sort(), rest].join(".");
    return { people, rest, key, meter: this.bundle.get("meters", rest) };
  }

  /** @param {string} name */
  read(name) {
    const { people, rest, key, meter } = this.parse(name);
    const [person] = people;
    return this.state.get(key) ?? meter?.start ?? (person ? startOfTeammate(person, rest) : this.#startOf(rest));
  }

  /**
   * @param {string} name
   * @param {number} value
   */
  write(name, value) {
    const { key, meter } = this.parse(name);
    this.state.set(key, Math.min(Math.max(value, meter?.min ?? 0), meter?.max ?? 2 ** 31 - 1));
  }

  /** @param {Expression} expression */
  value(expression) {
    return evaluate(expression, (name) => this.read(name));
  }

  /**
   * @param {string} line
   * @param {boolean} isAfresh Whether its variants move on.
   */
  say(line, isAfresh = true) {
    return tell(line, this, isAfresh);
  }

  /** @param {string} who */
  pronouns(who) {
    return this.teammate(who)?.pronouns ?? (who === "rival" ? this.campaign?.rival_pronouns : undefined) ?? "they";
  }

  /**
   * What a line shows for `{guard}`, `{guard.their}` or `{gold}`.
   * @param {string} name
   */
  placeholder(name) {
    const teammate = this.teammate(name);
    if (teammate) return teammate.name;
    if (name === "rival") return this.campaign?.rival ?? "the rival";
    if (name === "contract") return "the contract";
    if (name === "vow") return "your word";
    const [who = "", form = ""] = name.split(".");
    // A pack's own meter may be called `their`.
    const word = this.parse(name).meter ? undefined : pronoun(form, this.pronouns(who));
    return word ?? String(this.read(name));
  }

  /**
   * A name as people would say it, such as "Kira and Oda: Bond".
   * @param {string} name
   */
  label(name) {
    const { people, rest, meter } = this.parse(name);
    const what = meter?.name ?? rest.replace(/[._]/g, " ").replace(/^./, (first) => first.toUpperCase());
    return people.length > 0 ? `${people.map((person) => person.name).join(" and ")}: ${what}` : what;
  }

  /** @param {string} name */
  #startOf(name) {
    if (name === "gold" || name === "supplies") return this.campaign?.[name] ?? 0;
    return Number(["mission", "level", "act"].includes(name));
  }
}

/**
 * @param {import("./dist/dossier.js").Entry<"teammates">} teammate
 * @param {string} name
 */
function startOfTeammate({ id, traits, need }, name) {
  if (name === "hp_percent") return 100;
  const tags = [need, ...traits].map((tag) => `has.${tag}`);
  return Number(["deployed", "level", `is.${id}`, ...tags].includes(name));
}
