// A closer look at anything: a tip while it is pointed at or has the focus, and its file on a right click or I.
import { button, byId, closeDialogs, dialog, h } from "./dom.js";
import { entryOf, faceOf, keywordsIn, rulesOf, t } from "./library.js";
const GAP = 10;
const inspectors = new WeakMap();
export function faceImage(thing) {
    const face = faceOf(thing);
    if (!face)
        return undefined;
    const image = h("img", "face");
    image.src = face;
    image.alt = `${entryOf(thing)?.name ?? ""}. ${rulesOf(thing)}`;
    image.draggable = false;
    return image;
}
export function note(title, ...lines) {
    return h("p", "note", h("b", "", title), lines.filter(Boolean).join("\n"));
}
export function keywordNotes(text, except = "") {
    const found = keywordsIn(text).filter(([word]) => word !== except);
    return found.map(([word, meaning]) => note(word, meaning));
}
export function hideTip() {
    byId("tip").hidePopover();
}
/** A face goes over the terminal, where it hides nothing that can be clicked. Words go beside their element. */
function showTip(element, content) {
    if (content.childElementCount === 0)
        return;
    const tip = byId("tip");
    tip.replaceChildren(content);
    tip.showPopover();
    const isDocked = content.querySelector(".face") !== null && !element.closest("dialog");
    tip.classList.toggle("docked", isDocked);
    const near = element.getBoundingClientRect();
    const size = tip.getBoundingClientRect();
    const fitsOnTheRight = near.right + GAP + size.width < innerWidth;
    const left = fitsOnTheRight ? near.right + GAP : near.left - GAP - size.width;
    const top = Math.min(near.top, innerHeight - size.height - GAP);
    tip.style.left = isDocked ? "" : `${Math.max(GAP, left)}px`;
    tip.style.top = isDocked ? "" : `${Math.max(GAP, top)}px`;
}
export function withTip(element, content) {
    const show = () => showTip(element, h("div", "", content()));
    element.addEventListener("pointerover", (event) => {
        // What is inside something has the say, as a status on a unit does.
        event.stopPropagation();
        hideTip();
        show();
    });
    element.addEventListener("focus", () => {
        if (element.matches(":focus-visible"))
            show();
    });
    element.addEventListener("pointerleave", hideTip);
    element.addEventListener("blur", hideTip);
    return element;
}
export function withInspector(element, open) {
    const isFirst = !inspectors.has(element);
    inspectors.set(element, open);
    element.dataset.inspect = "";
    if (isFirst) {
        element.addEventListener("contextmenu", (event) => {
            event.preventDefault();
            event.stopPropagation();
            inspectors.get(element)?.();
        });
    }
    return element;
}
/** Gives an element the tip and the file of the entry that describes it. */
export function describing(element, thing, name = "") {
    const title = entryOf(thing)?.name ?? name;
    const rules = rulesOf(thing);
    const isStatus = element.classList.contains("chip");
    const words = () => rules && note(title, rules);
    withTip(element, () => [(!isStatus && faceImage(thing)) || words(), keywordNotes(rules, title)]);
    return faceOf(thing) ? withInspector(element, () => inspect(thing)) : element;
}
/** Opens the file of whatever is pointed at, or else has the focus. */
export function inspectCurrent() {
    const pointed = [...document.querySelectorAll("[data-inspect]:hover")].at(-1);
    const current = pointed ?? document.activeElement?.closest("[data-inspect]");
    if (current)
        inspectors.get(current)?.();
}
function inspect(thing) {
    hideTip();
    const base = entryOf({ entry: thing.entry });
    const tiers = base?.upgrades?.length ? [base, ...base.upgrades] : [];
    const tierButton = (name, tier) => {
        const show = () => {
            opened.close();
            inspect({ entry: thing.entry, tier });
        };
        return button(tier === (thing.tier ?? 0) ? "chosen" : "", show, name);
    };
    const details = h("div", "stack", h("h2", "", entryOf(thing)?.name), h("p", "rules", rulesOf(thing)), keywordNotes(rulesOf(thing)), h("div", "buttons", tiers.map((tier, index) => tierButton(tier.name, index))), button("quiet", closeDialogs, t("Close")));
    const opened = dialog("inspect", faceImage(thing), details);
}
