// The shop, and building decks and handing out gear.
import { card } from "../card.js";
import { actionButton, actionsOf, footer, listOf, numbered, taking } from "../controls.js";
import { button, closeDialogs, dialog, h, section } from "../dom.js";
import { entryOf, isSame, t } from "../library.js";
import { describing } from "../tips.js";
import { unitPanel } from "../unit.js";
import { heading, party, services } from "./parts.js";
function ware(turn, item) {
    const ways = actionsOf(turn.frame, "buy").filter((action) => isSame(action, item));
    const element = card(item, { isRevoked: ways.length === 0, caption: h("span", "price", String(item.price)) });
    const [only] = ways;
    if (!only)
        return element;
    if (ways.length === 1)
        return numbered(taking(element, turn, only));
    element.dataset.actions = ways.map((way) => way.id).join(" ");
    element.addEventListener("click", () => {
        const takers = h("div", "stack", ways.map((way) => actionButton(turn, way)));
        dialog("", h("h2", "", t("Who takes it?")), takers, button("quiet", closeDialogs, t("Close")));
    });
    return numbered(element);
}
export function shopScreen(turn) {
    const { frame } = turn;
    const stock = listOf(frame, "stock")?.items ?? [];
    const restock = actionsOf(frame, "restock").map((action) => actionButton(turn, action));
    const goods = h("div", "cards", stock.map((item) => ware(turn, item)));
    const shelves = h("div", "fills scrolls stack", goods, h("div", "services", services(turn)), party(frame.view.units));
    return h("main", "screen shop", heading(frame), shelves, footer(turn, restock));
}
/** Whose kit is open. It outlasts a frame, since each change brings a new one. */
let outfitted;
function row(turn, thing, action, mark) {
    const element = h("button", "row", h("span", "label", thing.text), action && h("b", "", mark));
    describing(element, thing);
    if (action)
        return taking(element, turn, action);
    element.ariaDisabled = "true";
    return element;
}
function kitOf(turn, unit) {
    const { frame } = turn;
    const changes = actionsOf(frame, "add_card", "stow_card", "equip", "unequip");
    const own = changes.filter((action) => action.teammate === unit.id);
    const find = (type, thing) => own.find((action) => action.type === type && isSame(action, thing) && !("from" in action));
    const deck = (unit.deck ?? []).map((item) => row(turn, item, find("stow_card", item), "−"));
    const worn = unit.statuses.filter((status) => status.entry?.startsWith("gear."));
    const gear = worn.map((piece) => ({ ...piece, text: piece.name })).map((item) => row(turn, item, find("unequip", item), "−"));
    const spare = (listOf(frame, "collection")?.items ?? []).map((item) => {
        const action = find("add_card", item) ?? find("equip", item);
        const element = card(item, { copies: item.copies, isRevoked: !action });
        return action ? taking(element, turn, action) : element;
    });
    // What can be used comes first.
    spare.sort((one, other) => Number(one.ariaDisabled === "true") - Number(other.ariaDisabled === "true"));
    const borrowed = own.filter((action) => "from" in action).map((action) => actionButton(turn, action));
    const kit = [h("div", "stack", deck), gear.length > 0 && section(t("Gear"), h("div", "stack", gear))];
    return [
        section(`${t("Deck")}: ${entryOf(unit)?.name}`, h("div", "scrolls", kit)),
        section(t("The collection"), h("div", "scrolls stack", h("div", "cards", spare), h("div", "services", borrowed))),
    ];
}
export function outfitScreen(turn) {
    const { frame } = turn;
    const squad = frame.view.units.filter((unit) => listOf(frame, "deck", unit.id));
    const kit = h("div", "columns");
    const open = (unit) => {
        outfitted = unit?.id;
        for (const tab of tabs)
            tab.classList.toggle("active", tab.dataset.unit === outfitted);
        if (unit)
            kit.replaceChildren(...h("div", "", kitOf(turn, unit)).children);
    };
    const tabs = squad.map((unit) => {
        const tab = numbered(unitPanel(unit, []));
        const own = frame.actions.filter((action) => "teammate" in action && action.teammate === unit.id);
        tab.dataset.actions = own.map((action) => action.id).join(" ");
        tab.addEventListener("click", () => open(unit));
        return tab;
    });
    open(squad.find((unit) => unit.id === outfitted) ?? squad[0]);
    return h("main", "screen outfit", heading(frame), h("div", "side party", tabs), kit, footer(turn));
}
