// Builds elements. Strings become text nodes, so a pack cannot put markup on the page.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  // After the children, because a menu's `value` needs its options.
  return Object.assign(made, properties);
}

/**
 * @param {readonly { id: string, name: string }[]} entries
 * @param {Partial<HTMLSelectElement>} properties
 */
export function menu(entries, properties) {
  return element("select", properties, ...entries.map(({ id, name }) => new Option(name, id)));
}

/** @param {string} selector */
export function part(selector) {
  const found = document.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`index.html has no ${selector}.`);
  return found;
}
