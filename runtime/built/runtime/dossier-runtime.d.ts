import type { Forecast, Frame, Policy, Save, StartOptions } from "./dossier-frames.js";
export type * from "./dossier-events.js";
export type * from "./dossier-frames.js";
/** A bundle, a save or a request that was refused. The message says what to do. */
export declare class DossierError extends Error {
    name: string;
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
/** Fetches and compiles the engine, once. `openRuntime` calls it; a page can do so sooner. */
export declare function preload(): Promise<WebAssembly.Module>;
/** `bundle` is the text of bundle.json, or of the same in another language. */
export declare function openRuntime(bundle: string): Promise<Runtime>;
