// Making elements. Text only ever becomes a text node, so nothing that a pack says can be markup.

export type Child = Node | string | number | false | null | undefined | Child[];

function nodes(children: Child[]): (Node | string)[] {
  const all: (Node | string)[] = [];
  for (const child of children) {
    if (Array.isArray(child)) all.push(...nodes(child));
    else if (typeof child === "number") all.push(String(child));
    else if (child) all.push(child);
  }
  return all;
}

/** `classes` are separated by spaces. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  classes: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...nodes(children));
  return element;
}

export function button(classes: string, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const element = h("button", classes, ...children);
  element.type = "button";
  element.addEventListener("click", onClick);
  return element;
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}`);
  return element;
}

export function section(title: string, ...children: Child[]): HTMLElement {
  return h("section", "", h("h2", "", title), ...children);
}

/** Keeps the order in which keys first appear. */
export function grouped<T>(items: T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

/** Escape, or a click outside it, closes it. */
export function dialog(classes: string, ...children: Child[]): HTMLDialogElement {
  const element = h("dialog", classes, h("div", "", ...children));
  element.addEventListener("close", () => element.remove());
  element.addEventListener("click", (event) => {
    // The second click of a double click lands outside the dialog that the first has opened.
    if (event.target === element && event.detail < 2) element.close();
  });
  document.body.append(element);
  element.showModal();
  for (const [index, choice] of [...element.querySelectorAll<HTMLElement>("[data-action]")].slice(0, 9).entries()) {
    choice.dataset.key = String(index + 1);
  }
  return element;
}

export function closeDialogs(): void {
  for (const open of document.querySelectorAll("dialog")) open.close();
}

/** Says something until it is clicked. A later notice with the same `topic` takes its place, and an empty one removes it. */
export function notice(topic: string, text: string): void {
  const notices = byId("notices");
  notices.querySelector(`[data-topic="${topic}"]`)?.remove();
  if (!text) return;
  const element = button("notice", () => element.remove(), text);
  element.dataset.topic = topic;
  notices.append(element);
}
