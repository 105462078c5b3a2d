// Dossier's engine, for browsers, workers and Node. It loads dossier-runtime.wasm from beside this file.
/** A bundle, a save or a request that was refused. The message says what to do. */
export class DossierError extends Error {
    name = "DossierError";
}
const WORD = 4;
/** Passes text to and from one instance of the module. */
class Engine {
    exports;
    abandoned = new FinalizationRegistry((game) => this.exports.dossier_close_game(game));
    constructor(instance) {
        this.exports = instance.exports;
    }
    /** Lends `call` the text, and a place for a pointer to an error. */
    withText(text, call) {
        const bytes = new TextEncoder().encode(text);
        // One word is for the error, and one ends the text with a zero.
        const words = Math.ceil(bytes.length / WORD) + 2;
        try {
            const start = this.exports.dossier_lend(words) >>> 0;
            new Uint8Array(this.exports.memory.buffer).set(bytes, start + WORD);
            const result = call(start + WORD, start);
            this.exports.dossier_take_back(start, words);
            return result;
        }
        catch (cause) {
            throw new DossierError("the engine has failed; open the runtime again, and report this as a bug", { cause });
        }
    }
    /** Copies text that the module has given, and frees it. */
    take(pointer) {
        const rest = new Uint8Array(this.exports.memory.buffer, pointer >>> 0);
        const text = new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
        this.exports.dossier_free_text(pointer);
        return text;
    }
    /** The pointer that `call` gives, unless it gives an error. */
    make(text, call) {
        const { made, why } = this.withText(text, (text, error) => {
            const made = call(text, error);
            const reason = new DataView(this.exports.memory.buffer).getUint32(error, true);
            return { made, why: reason === 0 ? undefined : this.take(reason) };
        });
        if (why !== undefined)
            throw new DossierError(why);
        return made;
    }
}
class OpenGame {
    frame;
    #engine;
    #pointer;
    constructor(engine, pointer) {
        this.#engine = engine;
        this.#pointer = pointer;
        this.frame = JSON.parse(engine.withText("", () => engine.take(engine.exports.dossier_frame(pointer))));
        engine.abandoned.register(this, pointer, this);
    }
    #ask(request) {
        if (this.#pointer === 0)
            throw new DossierError("this game has been closed");
        const engine = this.#engine;
        const send = (text) => engine.take(engine.exports.dossier_request(this.#pointer, text));
        const answer = JSON.parse(engine.withText(JSON.stringify(request), send));
        if ("error" in answer)
            throw new DossierError(answer.error);
        return answer;
    }
    act(id) {
        this.frame = this.#ask({ act: id });
        return this.frame;
    }
    auto(policy = "scripted") {
        this.frame = this.#ask({ auto: policy });
        return this.frame;
    }
    advice(policy = "scripted") {
        return this.#ask({ advice: policy }).advice;
    }
    forecast(id) {
        return this.#ask({ forecast: id }).forecast;
    }
    save() {
        return this.#ask({ save: true }).save;
    }
    record() {
        return this.#ask({ record: true }).record;
    }
    close() {
        this.#engine.abandoned.unregister(this);
        this.#engine.exports.dossier_close_game(this.#pointer);
        this.#pointer = 0;
    }
}
async function readModule() {
    const url = new URL("./dossier-runtime.wasm", import.meta.url);
    const node = globalThis.process;
    if (url.protocol === "file:" && node)
        return node.getBuiltinModule("node:fs").readFileSync(url);
    const response = await fetch(url);
    if (!response.ok)
        throw new Error(`the server answered ${response.status}`);
    return response.arrayBuffer();
}
let compiled;
/** Fetches and compiles the engine, once. `openRuntime` calls it; a page can do so sooner. */
export function preload() {
    compiled ??= readModule()
        .then((bytes) => WebAssembly.compile(bytes))
        .catch((cause) => {
        compiled = undefined;
        throw new DossierError(`cannot load dossier-runtime.wasm: ${cause}; keep it beside this module`, { cause });
    });
    return compiled;
}
/** `bundle` is the text of bundle.json, or of the same in another language. */
export async function openRuntime(bundle) {
    if (typeof bundle !== "string")
        throw new DossierError("this is not a bundle; give the text of bundle.json");
    // Each runtime has an instance of its own, so all of its memory is collected with it.
    const engine = new Engine(await WebAssembly.instantiate(await preload()));
    const { dossier_open, dossier_start, dossier_resume } = engine.exports;
    const runtime = engine.make(bundle, dossier_open);
    return {
        start(options = {}) {
            const game = engine.make(JSON.stringify(options), (text, error) => dossier_start(runtime, text, error));
            return new OpenGame(engine, game);
        },
        resume(save) {
            const saved = typeof save === "string" ? save : JSON.stringify(save);
            const game = engine.make(saved, (text, error) => dossier_resume(runtime, text, error));
            return new OpenGame(engine, game);
        },
    };
}
