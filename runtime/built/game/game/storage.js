// What the browser keeps: the saves and the player's settings.
import { notice } from "./dom.js";
import { bundle, t } from "./library.js";
/** Games in other folders of the same host, and other packs served in turn on one port, each keep their own. */
export function storageKey(key) {
    const pack = key === "language" || key === "motion" ? "" : bundle.pack.id;
    return `dossier ${new URL(".", location.href).pathname} ${pack} ${key}`;
}
export function read(key) {
    try {
        return localStorage.getItem(storageKey(key));
    }
    catch {
        return null;
    }
}
/** `null` forgets it. */
export function write(key, value) {
    try {
        if (value === null)
            localStorage.removeItem(storageKey(key));
        else
            localStorage.setItem(storageKey(key), value);
    }
    catch {
        notice("storage", t("This browser is not keeping your game. Export a save from the menu before you leave."));
    }
}
export function wantsMotion() {
    const chosen = read("motion");
    return chosen ? chosen === "full" : !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
export function download(name, text) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
export function askForFile(onText) {
    const input = document.createElement("input");
    input.type = "file";
    input.addEventListener("change", () => void input.files?.[0]?.text().then(onText));
    input.click();
}
