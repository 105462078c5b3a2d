// Dossier's engine, for browsers, workers and Node. It loads dossier-runtime.wasm from beside this file.

import type { Forecast, Frame, Policy, Save, StartOptions } from "./dossier-frames.js";

export type * from "./dossier-events.js";
export type * from "./dossier-frames.js";

/** A bundle, a save or a request that was refused. The message says what to do. */
export class DossierError extends Error {
  override name = "DossierError";
}

/** One bundle, from which any number of games can be played. */
export interface Runtime {
  start(options?: StartOptions): Game;
  /** Goes on with a save or a record, or the text of one. */
  resume(save: Save | string): Game;
}

/** One game in progress. Whatever is refused throws a `DossierError`, and the game is as it was. */
export interface Game {
  /** The frame at the present decision. */
  readonly frame: Frame;
  /** Takes the action with this id, and gives the next frame. */
  act(id: string): Frame;
  /** The same, for the action that a policy picks. */
  auto(policy?: Policy): Frame;
  /** The id of the action that `auto` would take. */
  advice(policy?: Policy): string;
  /** What the action with this id would do. It tells of nothing that is hidden. */
  forecast(id: string): Forecast;
  save(): Save;
  /** The decisions alone, for `dossier play --replay`. */
  record(): Save;
  /** Frees the game now, and not whenever it is collected. */
  close(): void;
}

/** The functions of dossier.h. A pointer is a number. */
interface Exports {
  memory: WebAssembly.Memory;
  dossier_lend(words: number): number;
  dossier_take_back(start: number, words: number): void;
  dossier_open(bundle: number, error: number): number;
  dossier_start(runtime: number, options: number, error: number): number;
  dossier_resume(runtime: number, save: number, error: number): number;
  dossier_frame(game: number): number;
  dossier_request(game: number, request: number): number;
  dossier_free_text(text: number): void;
  dossier_close_game(game: number): void;
}

const WORD = 4;

/** Passes text to and from one instance of the module. */
class Engine {
  readonly exports: Exports;
  readonly abandoned = new FinalizationRegistry<number>((game) => this.exports.dossier_close_game(game));

  constructor(instance: WebAssembly.Instance) {
    this.exports = instance.exports as unknown as Exports;
  }

  /** Lends `call` the text, and a place for a pointer to an error. */
  withText<T>(text: string, call: (text: number, error: number) => T): T {
    const bytes = new TextEncoder().encode(text);
    // One word is for the error, and one ends the text with a zero.
    const words = Math.ceil(bytes.length / WORD) + 2;
    try {
      const start = this.exports.dossier_lend(words) >>> 0;
      new Uint8Array(this.exports.memory.buffer).set(bytes, start + WORD);
      const result = call(start + WORD, start);
      this.exports.dossier_take_back(start, words);
      return result;
    } catch (cause) {
      throw new DossierError("the engine has failed; open the runtime again, and report this as a bug", { cause });
    }
  }

  /** Copies text that the module has given, and frees it. */
  take(pointer: number): string {
    const rest = new Uint8Array(this.exports.memory.buffer, pointer >>> 0);
    const text = new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
    this.exports.dossier_free_text(pointer);
    return text;
  }

  /** The pointer that `call` gives, unless it gives an error. */
  make(text: string, call: (text: number, error: number) => number): number {
    const { made, why } = this.withText(text, (text, error) => {
      const made = call(text, error);
      const reason = new DataView(this.exports.memory.buffer).getUint32(error, true);
      return { made, why: reason === 0 ? undefined : this.take(reason) };
    });
    if (why !== undefined) throw new DossierError(why);
    return made;
  }
}

class OpenGame implements Game {
  frame: Frame;
  readonly #engine: Engine;
  #pointer: number;

  constructor(engine: Engine, pointer: number) {
    this.#engine = engine;
    this.#pointer = pointer;
    this.frame = JSON.parse(engine.withText("", () => engine.take(engine.exports.dossier_frame(pointer))));
    engine.abandoned.register(this, pointer, this);
  }

  #ask<T>(request: object): T {
    if (this.#pointer === 0) throw new DossierError("this game has been closed");
    const engine = this.#engine;
    const send = (text: number): string => engine.take(engine.exports.dossier_request(this.#pointer, text));
    const answer = JSON.parse(engine.withText(JSON.stringify(request), send));
    if ("error" in answer) throw new DossierError(answer.error);
    return answer;
  }

  act(id: string): Frame {
    this.frame = this.#ask({ act: id });
    return this.frame;
  }

  auto(policy: Policy = "scripted"): Frame {
    this.frame = this.#ask({ auto: policy });
    return this.frame;
  }

  advice(policy: Policy = "scripted"): string {
    return this.#ask<{ advice: string }>({ advice: policy }).advice;
  }

  forecast(id: string): Forecast {
    return this.#ask<{ forecast: Forecast }>({ forecast: id }).forecast;
  }

  save(): Save {
    return this.#ask<{ save: Save }>({ save: true }).save;
  }

  record(): Save {
    return this.#ask<{ record: Save }>({ record: true }).record;
  }

  close(): void {
    this.#engine.abandoned.unregister(this);
    this.#engine.exports.dossier_close_game(this.#pointer);
    this.#pointer = 0;
  }
}

/** As much of Node as is needed. It is not imported, so that no bundler goes looking for it. */
interface Node {
  getBuiltinModule(name: "node:fs"): { readFileSync(url: URL): BufferSource };
}

async function readModule(): Promise<BufferSource> {
  const url = new URL("./dossier-runtime.wasm", import.meta.url);
  const node = (globalThis as { process?: Node }).process;
  if (url.protocol === "file:" && node) return node.getBuiltinModule("node:fs").readFileSync(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** Fetches and compiles the engine, once. `openRuntime` calls it; a page can do so sooner. */
export function preload(): Promise<WebAssembly.Module> {
  compiled ??= readModule()
    .then((bytes) => WebAssembly.compile(bytes))
    .catch((cause: unknown) => {
      compiled = undefined;
      throw new DossierError(`cannot load dossier-runtime.wasm: ${cause}; keep it beside this module`, { cause });
    });
  return compiled;
}

/** `bundle` is the text of bundle.json, or of the same in another language. */
export async function openRuntime(bundle: string): Promise<Runtime> {
  if (typeof bundle !== "string") throw new DossierError("this is not a bundle; give the text of bundle.json");
  // Each runtime has an instance of its own, so all of its memory is collected with it.
  const engine = new Engine(await WebAssembly.instantiate(await preload()));
  const { dossier_open, dossier_start, dossier_resume } = engine.exports;
  const runtime = engine.make(bundle, dossier_open);
  return {
    start(options: StartOptions = {}): Game {
      const game = engine.make(JSON.stringify(options), (text, error) => dossier_start(runtime, text, error));
      return new OpenGame(engine, game);
    },
    resume(save: Save | string): Game {
      const saved = typeof save === "string" ? save : JSON.stringify(save);
      const game = engine.make(saved, (text, error) => dossier_resume(runtime, text, error));
      return new OpenGame(engine, game);
    },
  };
}
