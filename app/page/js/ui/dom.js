// Building elements. Strings only ever become text nodes, so names and words can't become markup.

import { watch } from "../changes.js";

/** @typedef {Node | string | number | boolean | null | undefined | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */
/** @typedef {Record<string, Attribute>} Attributes */
/**
 * @template {string} Selector
 * @typedef {Selector extends `${infer Tag}.${string}` ? Tag : Selector} TagOf
 */
/**
 * @template Tag
 * @typedef {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : SVGElement} Made
 */

const SVG = new Set(["svg", "path", "polyline", "circle"]);

/**
 * h("button.primary", { onclick }, "Go"). Null and false children and attributes are skipped.
 * @template {string} Selector
 * @param {Selector} selector
 * @param {...(Attributes | Child)} rest
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const node = SVG.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  const attributes = /** @type {Attributes} */ (
    rest[0]?.constructor === Object ? rest.shift() : {}
  );
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null || value === false) continue;
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, String(value));
    else node.setAttribute(name, value === true ? "" : String(value));
  }
  if (classes.length) node.classList.add(...classes);
  fill(node, /** @type {Children} */ (rest));
  return /** @type {Made<TagOf<Selector>>} */ (node);
}

/** @param {string} id One that index.html has. */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {Element} node
 * @param {Children} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.flatMap(flattened));
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function flattened(child) {
  if (Array.isArray(child)) return child.flatMap(flattened);
  if (child == null || child === "" || typeof child === "boolean") return [];
  return [typeof child === "number" ? String(child) : child];
}

/**
 * Give the keyboard's focus to the first of `selectors` that `node` has.
 * @param {ParentNode} node
 * @param {string[]} selectors
 */
export function focus(node, ...selectors) {
  const found = selectors.map((selector) => node.querySelector(selector)).find(Boolean);
  if (found instanceof HTMLElement) found.focus({ preventScroll: true });
}

/** A selector for the focused control, which will also find it once it has been redrawn. */
export function focused() {
  const key = document.activeElement?.getAttribute("data-key");
  return key ? `[data-key="${CSS.escape(key)}"]` : null;
}

/**
 * Like fill, but the keyboard's focus stays on the control with the same data-key.
 * @param {Element} node
 * @param {Children} children
 */
export function refill(node, ...children) {
  const selector = node.contains(document.activeElement) && focused();
  fill(node, children);
  if (selector) focus(node, selector);
}

/**
 * A part of a screen that follows `pick()`. It is redrawn only when that differs as JSON, so
 * that news from other phones never disturbs what someone is typing or about to tap.
 * @template Value
 * @param {AbortSignal} signal
 * @param {() => Value} pick
 * @param {(value: Value) => Child} draw
 */
export function live(signal, pick, draw) {
  const node = h("div.region");
  let drawn = "";
  watch(signal, () => {
    const value = pick();
    const next = JSON.stringify([value]);
    if (next === drawn) return;
    drawn = next;
    // Half way through a redraw the browser may anchor on something below, and jump a row.
    const scrolled = node.contains(document.activeElement) ? scrollY : null;
    refill(node, draw(value));
    if (scrolled !== null && scrolled !== scrollY) scrollTo(scrollX, scrolled);
  });
  return node;
}
