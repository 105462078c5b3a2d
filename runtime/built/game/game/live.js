// Following edits to the pack, while `dossier play --web` or the editor serves the game.
import { notice } from "./dom.js";
import { t } from "./library.js";
const EVERY_MS = 150;
export async function askServer() {
    return (await fetch("live.json")).json();
}
export function followEdits(first, onEdit) {
    let version = first;
    let trouble = "";
    const look = async () => {
        const served = await askServer().catch(() => undefined);
        const hasErrors = served && served.errors > 0;
        const errors = hasErrors ? t("The pack has errors. This is its last version that had none.") : "";
        const now = served ? errors : t("Dossier has stopped serving this game. Your save is kept.");
        if (now !== trouble)
            notice("live", now);
        trouble = now;
        // One edit is taken up at a time.
        if (served && served.version !== version && !document.body.classList.contains("busy")) {
            version = served.version;
            onEdit();
        }
        setTimeout(look, served ? EVERY_MS : 10 * EVERY_MS);
    };
    setTimeout(look, EVERY_MS);
}
