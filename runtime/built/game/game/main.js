// Opens the bundle, and moves between the title screen and a game.
import { openRuntime, preload } from "../dossier-runtime.js";
import { byId, closeDialogs, h, notice } from "./dom.js";
import { onKey } from "./keys.js";
import { bundle, t, useBundle } from "./library.js";
import { askServer, followEdits } from "./live.js";
import { applyMotion } from "./menu.js";
import { Play } from "./play.js";
import { read, storageKey, write } from "./storage.js";
import { beforeReplacing, showTitle } from "./title.js";
let bundleText = "";
let opened;
let play;
/** The title screen needs no engine, so it is opened when a game first does. */
function runtime() {
    opened ??= openRuntime(bundleText);
    return opened;
}
async function fetchText(file) {
    // A host may cache the page for long, and a new version of the game must still arrive.
    const response = await fetch(file, { cache: "no-cache" });
    if (!response.ok)
        throw new Error(`${file}: ${response.status}`);
    return response.text();
}
async function loadBundle() {
    let text = await fetchText("bundle.json");
    const language = read("language");
    const translated = language && JSON.parse(text).languages?.[language];
    if (typeof translated === "string" && translated)
        text = await fetchText(translated);
    useBundle(text);
    bundleText = text;
    opened = undefined;
}
/** Says what went wrong, and leaves every save as it is. */
function attempt(work) {
    notice("error", "");
    document.body.classList.add("busy");
    work()
        .catch((error) => {
        opened = undefined;
        if (!play)
            leave();
        notice("error", error instanceof Error ? error.message : String(error));
    })
        .finally(() => document.body.classList.remove("busy"));
}
function slotOf(save) {
    return save.request.campaign ? "campaign" : "other";
}
function show(game, saved, slot) {
    play?.close();
    closeDialogs();
    play = new Play(game, saved, slot, leave);
    write("playing", slot);
    return play;
}
/** For a game that is new to this browser. */
function adopt(game) {
    const slot = slotOf(game.save());
    beforeReplacing(slot, () => show(game, "", slot).save());
}
async function start(options) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    adopt((await runtime()).start({ seed, ...options }));
}
async function goOn(slot) {
    const saved = read(slot) ?? "";
    show((await runtime()).resume(saved), saved, slot);
}
async function load(save) {
    const engine = await runtime();
    try {
        adopt(engine.resume(save));
    }
    catch (error) {
        throw new Error(`${t("That file cannot be loaded as a save of this game.")} (${error})`, { cause: error });
    }
}
function leave() {
    play?.close();
    play = undefined;
    write("playing", null);
    showTitle({
        start: (options) => attempt(() => start(options)),
        goOn: (slot) => attempt(() => goOn(slot)),
        load: (save) => attempt(() => load(save)),
        useLanguage: (code) => {
            write("language", code || null);
            attempt(() => loadBundle().then(leave));
        },
    });
}
/** Goes on with the same game on a pack that has just been edited. */
async function followEdit() {
    await loadBundle();
    if (!play)
        return leave();
    const edited = await runtime();
    // The player may have left while it was being opened.
    if (!play)
        return;
    const save = JSON.parse(play.saved);
    try {
        play.carryOn(edited.resume(save));
    }
    catch (error) {
        if (play.slot === "campaign")
            throw error;
        play.carryOn(edited.start({ ...save.request, seed: save.seed }));
        notice("news", t("The edit rules out one of your decisions, so this game starts again."));
    }
}
async function begin() {
    const isLive = "live" in document.body.dataset;
    const served = isLive ? await askServer() : undefined;
    await loadBundle();
    applyMotion();
    if (served)
        followEdits(served.version, () => attempt(followEdit));
    // What the command line has named is started once in each tab, and not again by a reload.
    const named = served?.start && `${bundle.pack.id} ${JSON.stringify(served.start)}`;
    const isNewlyNamed = named && sessionStorage.getItem("started") !== named;
    const playing = read("playing");
    if (!isNewlyNamed && (playing === "campaign" || playing === "other"))
        return attempt(() => goOn(playing));
    leave();
    if (isNewlyNamed) {
        sessionStorage.setItem("started", named);
        attempt(() => start(served.start ?? {}));
    }
}
addEventListener("keydown", (event) => {
    // A key that ends an animation was meant for the table as it was, so it does nothing else.
    if (play?.hurry() || play?.isTooSoonFor(event))
        event.preventDefault();
    else
        onKey(event);
});
// Another tab has played on, and this one must not save over that.
addEventListener("storage", (event) => {
    const slot = play?.slot;
    if (slot && event.key === storageKey(slot) && event.newValue)
        attempt(() => goOn(slot));
});
addEventListener("error", (event) => notice("error", event.message));
// By the first sign of a player, the title screen is up, and the engine can follow.
for (const type of ["pointermove", "keydown"]) {
    addEventListener(type, () => void preload().catch(() => undefined), { once: true });
}
begin().catch((error) => {
    byId("app").replaceChildren(h("p", "waiting", `The game cannot be loaded. ${error}`));
});
