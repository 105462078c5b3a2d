// The menu, the settings that it shares with the title screen, and the help.
import { button, closeDialogs, dialog, h } from "./dom.js";
import { bundle, t } from "./library.js";
import { download, wantsMotion, write } from "./storage.js";
/** A JSON file in a pack's folder would be taken for content, so these have extensions of their own. */
export function exportSave(save) {
    download(`${bundle.pack.id}.save`, save);
}
export function recordButton(game) {
    const downloadRecord = () => download(`${bundle.pack.id}.record`, JSON.stringify(game.record()));
    return button("", downloadRecord, t("Download a record of this game"));
}
export function applyMotion() {
    document.body.classList.toggle("still", !wantsMotion());
}
export function motionButton() {
    const toggle = () => {
        write("motion", wantsMotion() ? "reduced" : "full");
        applyMotion();
        element.ariaPressed = String(!wantsMotion());
    };
    const element = button("quiet", toggle, t("Reduce motion"));
    element.ariaPressed = String(!wantsMotion());
    return element;
}
export function controlsTable() {
    const rows = [
        ["1 – 0", t("Pick a card or a choice, and then its target")],
        ["E", t("End the turn, or go on")],
        ["← ↑ → ↓", t("Move about, and Enter to press")],
        ["I", t("Inspect, as a right click does")],
        ["Esc", t("Put a card back")],
        ["H", t("Hint")],
        ["M", t("Menu")],
    ];
    return h("dl", "controls", rows.map(([key, meaning]) => [h("dt", "", key), h("dd", "", meaning)]));
}
export function showMenu(game, leave) {
    const choices = h("div", "stack", button("", closeDialogs, t("Back to the game")), button("", () => exportSave(JSON.stringify(game.save())), t("Export a save")), recordButton(game), button("", leave, t("Back to the title")), motionButton());
    const note = h("p", "subdued", t("The game is saved after every action."));
    dialog("menu", h("h2", "", t("Menu")), h("div", "columns", choices, controlsTable()), note);
}
