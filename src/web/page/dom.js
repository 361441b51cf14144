// Screens describe their elements with `h`, and `patch` changes only what differs from the last
// description. So an element that stays keeps its focus, its scroll position and its animation.

import { ignoreTapsBriefly } from "./taps.js";

/**
 * A view describes an element. `props` are attributes, except for these: `key` tells siblings
 * apart, `style` is an object, `value` and `checked` are properties, `on…` are handlers, and
 * `oncreate` and `ondraw` get the element once it is in the document.
 * @typedef {{tag: string, props: Record<string, any>, children: Child[], node?: any}} View
 */
/**
 * @typedef {View | string | false | null | undefined} Child An empty child draws nothing,
 *   but keeps its siblings' indexes stable.
 */

const SVG_TAGS = ["svg", "path", "rect", "circle", "g", "text"];

/** @type {WeakMap<Node, Map<string, View>>} */
const drawnChildren = new WeakMap();

/**
 * @param {string} selector A tag, with any classes: `button.primary`.
 * @param {Record<string, any>} props
 * @param {(Child | Child[])[]} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const all = [...classes, ...[props.class].flat()].filter(Boolean).join(" ");
  return { tag: tag || "div", props: { ...props, class: all || null }, children: children.flat() };
}

/** @param {Element} root @param {Child[]} children */
export function patch(root, children) {
  /** @type {(() => void)[]} */
  const hooks = [];
  patchChildren(root, children, hooks);
  for (const hook of hooks) hook();
}

/** @param {Element} parent @param {Child[]} children @param {(() => void)[]} hooks */
function patchChildren(parent, children, hooks) {
  const before = drawnChildren.get(parent) ?? new Map();
  /** @type {Map<string, View>} */
  const now = new Map();
  children.forEach((child, index) => {
    if (!child) return;
    const view =
      typeof child === "string" ? { tag: "", props: { text: child }, children: [] } : child;
    now.set(`${view.tag} ${view.props.key ?? `#${index}`}`, view);
  });
  drawnChildren.set(parent, now);
  for (const [key, view] of before) if (!now.has(key)) view.node.remove();
  let next = parent.firstChild;
  for (const [key, view] of now) {
    const node = (view.node = view.tag
      ? patchElement(view, before.get(key), hooks)
      : patchText(view, before.get(key)));
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {View} view @param {View} [old] @returns {Text} */
function patchText({ props: { text } }, old) {
  if (old && old.props.text !== text) old.node.data = text;
  return old?.node ?? new Text(text);
}

/** @param {View} view @param {View | undefined} old @param {(() => void)[]} hooks */
function patchElement({ tag, props, children }, old, hooks) {
  const space = SVG_TAGS.includes(tag) ? "2000/svg" : "1999/xhtml";
  const element = old?.node ?? document.createElementNS(`http://www.w3.org/${space}`, tag);
  patchChildren(element, children, hooks);
  for (const name in { ...old?.props, ...props }) {
    const value = props[name];
    if (name === "oncreate" || name === "ondraw") {
      if (value && (name === "ondraw" || !old)) hooks.push(() => value(element));
    } else if (name === "style") {
      for (const property in value) element.style.setProperty(property, value[property]);
    } else if (name.startsWith("on") || name === "value" || name === "checked") {
      if (element[name] !== value) element[name] = value;
    } else if (name !== "key" && value !== old?.props[name]) {
      if (value === false || value === null || value === undefined) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }
  if (!old && (tag === "button" || tag === "a")) hooks.push(() => ignoreTapsBriefly(element));
  return element;
}
