// What the player acts with.
import { card } from "./card.js";
import { button, closeDialogs, dialog, h } from "./dom.js";
import { faceOf, t } from "./library.js";
import { describing } from "./tips.js";
export function actionsOf(frame, ...types) {
    return frame.actions.filter((action) => types.some((type) => type === action.type));
}
export function listOf(frame, type, of) {
    return frame.view.lists?.find((list) => list.type === type && (of === undefined || list.of === of));
}
/** Makes a click on the element take the action. */
export function taking(element, turn, action) {
    element.dataset.action = action.id;
    element.addEventListener("click", () => turn.act(action));
    return element;
}
/** Lets a number key press the element. The numbers are dealt out in the page's order. */
export function numbered(element) {
    element.dataset.numbered = "";
    return element;
}
export function price(action) {
    return action.cost !== undefined && h("span", "price", String(action.cost));
}
export function actionButton(turn, action, label = action.label) {
    const hint = action.hint && h("small", "", action.hint);
    const element = h("button", `action ${action.group}`, h("span", "label", label, hint), price(action));
    element.type = "button";
    if (action.group === "end_turn")
        element.dataset.key = "E";
    if (faceOf(action))
        describing(element, action);
    return taking(element, turn, action);
}
/** A card if it has a face, or else a button. */
export function offer(turn, action, caption) {
    if (!faceOf(action))
        return numbered(actionButton(turn, action));
    const hasCaption = caption !== undefined || action.cost !== undefined;
    return numbered(taking(card(action, { caption: hasCaption && [caption, price(action)] }), turn, action));
}
/** Makes a click on the element ask first, for an action that a slip of the mouse must not take. */
export function confirming(element, turn, action, question) {
    element.dataset.actions = action.id;
    element.addEventListener("click", () => {
        dialog("", h("h2", "", question), h("div", "stack", button("", closeDialogs, t("No, go back")), actionButton(turn, action)));
    });
    return element;
}
export function retreatButtons(turn) {
    const retreats = turn.frame.actions.filter((action) => action.group === "retreat");
    return retreats.map((action) => confirming(h("button", "quiet", action.label), turn, action, t("Give up?")));
}
export function endButtons(turn) {
    return turn.frame.actions.filter((action) => action.group === "end_turn").map((action) => actionButton(turn, action));
}
/** The ways to leave a screen. */
export function footer(turn, ...before) {
    return h("footer", "buttons", before, retreatButtons(turn), endButtons(turn));
}
