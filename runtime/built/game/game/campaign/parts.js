// What several of the campaign's screens have.
import { actionButton, actionsOf, numbered, price, taking } from "../controls.js";
import { button, closeDialogs, dialog, grouped, h } from "../dom.js";
import { entryOf, rulesOf, t } from "../library.js";
import { showDeck, unitPanel } from "../unit.js";
export function heading(frame, ...beside) {
    const warnings = (frame.view.warnings ?? []).map((warning) => h("p", "warning", warning));
    return h("header", "heading", h("div", "", h("h1", "", frame.view.question), beside), warnings);
}
export function nameOf(frame, id) {
    return frame.view.units.find((unit) => unit.id === id)?.name;
}
/** The pack's own numbers, of which there may be too many to keep on show. */
export function isMeter(key) {
    return entryOf({ entry: `meters.${key}` }) !== undefined;
}
export function showStanding(view) {
    const rows = Object.entries(view.figures).filter(([key]) => isMeter(key)).map(([key, value]) => {
        const label = h("span", "label", view.labels[key], h("small", "", rulesOf({ entry: `meters.${key}` })));
        return h("div", "meter", label, h("b", "", String(value)));
    });
    dialog("wide", h("h2", "", t("Standing")), h("div", "choices", rows), button("quiet", closeDialogs, t("Close")));
}
/** A click on one shows their deck. */
export function party(units) {
    const panels = units.map((unit) => {
        const panel = unitPanel(unit, units);
        panel.addEventListener("click", () => showDeck(unit));
        return panel;
    });
    return h("div", "side party", panels);
}
/** The doctor, a camp and the like: each service, with whom it can be had for. */
export function services(turn) {
    const offered = grouped(actionsOf(turn.frame, "buy_service"), (action) => action.service);
    return offered.map((ways) => {
        const [first] = ways;
        if (!first.teammate)
            return numbered(actionButton(turn, first));
        const clients = ways.map((way) => {
            const element = h("button", "", nameOf(turn.frame, way.teammate), price(way));
            element.ariaLabel = way.label;
            return taking(element, turn, way);
        });
        const supplies = first.supplies > 0 && ` (${t("Supplies")}: ${first.supplies})`;
        const label = h("span", "label", entryOf(first)?.name, supplies, h("small", "", first.hint));
        return h("div", "service", label, h("div", "buttons", clients));
    });
}
