// Building and finding elements. A string only ever becomes a text node.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {string} id @param {boolean} isShown */
export function reveal(id, isShown) {
  byId(id).hidden = !isShown;
}

/** @param {string} id @param {...(Node | string)} content */
export function fill(id, ...content) {
  byId(id).replaceChildren(...content);
}

/** @param {string} id @param {() => void} handle */
export function onClick(id, handle) {
  byId(id).addEventListener("click", handle);
}

/** @param {string} id @param {() => void} handle */
export function onSubmit(id, handle) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    handle();
  });
}

/**
 * Makes a list show `items`. Unchanged rows are kept, so an update spoils no click or focus.
 * @template Item
 * @param {string} id
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} render
 */
export function syncRows(id, items, render) {
  const list = byId(id);
  const wanted = new Map(items.map((item) => [JSON.stringify(item), item]));
  const kept = new Map();
  for (const row of /** @type {HTMLElement[]} */ ([...list.children])) {
    if (wanted.has(row.dataset.key ?? "")) kept.set(row.dataset.key, row);
    else row.remove();
  }
  [...wanted].forEach(([key, item], index) => {
    const row = kept.get(key) ?? render(item);
    row.dataset.key = key;
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  });
}

/** The picture of a game. @param {string} game */
export function art(game) {
  const picture = /** @type {SVGElement} */ (document.querySelector(`.games [value=${game}] + svg`));
  return picture.cloneNode(true);
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
