// Making elements. Text only ever becomes a text node, so nothing that a pack says can be markup.
function nodes(children) {
    const all = [];
    for (const child of children) {
        if (Array.isArray(child))
            all.push(...nodes(child));
        else if (typeof child === "number")
            all.push(String(child));
        else if (child)
            all.push(child);
    }
    return all;
}
/** `classes` are separated by spaces. */
export function h(tag, classes, ...children) {
    const element = document.createElement(tag);
    if (classes)
        element.className = classes;
    element.append(...nodes(children));
    return element;
}
export function button(classes, onClick, ...children) {
    const element = h("button", classes, ...children);
    element.type = "button";
    element.addEventListener("click", onClick);
    return element;
}
export function byId(id) {
    const element = document.getElementById(id);
    if (!element)
        throw new Error(`index.html has no #${id}`);
    return element;
}
export function section(title, ...children) {
    return h("section", "", h("h2", "", title), ...children);
}
/** Keeps the order in which keys first appear. */
export function grouped(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item));
        if (group)
            group.push(item);
        else
            groups.set(keyOf(item), [item]);
    }
    return [...groups.values()];
}
/** Escape, or a click outside it, closes it. */
export function dialog(classes, ...children) {
    const element = h("dialog", classes, h("div", "", ...children));
    element.addEventListener("close", () => element.remove());
    element.addEventListener("click", (event) => {
        // The second click of a double click lands outside the dialog that the first has opened.
        if (event.target === element && event.detail < 2)
            element.close();
    });
    document.body.append(element);
    element.showModal();
    for (const [index, choice] of [...element.querySelectorAll("[data-action]")].slice(0, 9).entries()) {
        choice.dataset.key = String(index + 1);
    }
    return element;
}
export function closeDialogs() {
    for (const open of document.querySelectorAll("dialog"))
        open.close();
}
/** Says something until it is clicked. A later notice with the same `topic` takes its place, and an empty one removes it. */
export function notice(topic, text) {
    const notices = byId("notices");
    notices.querySelector(`[data-topic="${topic}"]`)?.remove();
    if (!text)
        return;
    const element = button("notice", () => element.remove(), text);
    element.dataset.topic = topic;
    notices.append(element);
}
