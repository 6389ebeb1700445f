// Forms and their fields.

/** @import { Attributes, Child, Children } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { attempt } from "./widgets.js";

/** Attributes that stop a phone from "correcting" a word. */
export const VERBATIM = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "none",
  spellcheck: "false",
};

/**
 * @param {() => unknown} action
 * @param {Children} children
 */
export function form(action, ...children) {
  const node = h("form.stack", { novalidate: true }, children);
  node.addEventListener("submit", (event) => {
    event.preventDefault();
    if (isFilledIn(node)) attempt(node, action);
  });
  return node;
}

/**
 * Left to itself, a browser refuses in silence when the field at fault is out of sight.
 * @param {HTMLFormElement} node
 */
function isFilledIn(node) {
  const fields = [...node.querySelectorAll("input"), ...node.querySelectorAll("textarea")];
  const wrong = fields.find((each) => !each.closest("[hidden]") && !each.checkValidity());
  for (const fold of node.querySelectorAll("details")) fold.open ||= fold.contains(wrong ?? null);
  return wrong?.reportValidity() ?? true;
}

/**
 * @param {string} label
 * @param {IconName} [symbol]
 */
export function submit(label, symbol) {
  return h("button.button.primary", symbol && icon(symbol), label);
}

/**
 * @param {string} label
 * @param {Child} input
 * @param {Child} [hint]
 */
export function field(label, input, hint) {
  return h("label.field", h("span", label), input, hint && h("span.hint", hint));
}

/**
 * The label, with the box itself as its `box`.
 * @param {Child} label
 * @param {Attributes} [attributes]
 */
export function checkbox(label, attributes = {}) {
  const box = h("input", { type: "checkbox", ...attributes });
  return Object.assign(h("label.check", box, h("span", label)), { box });
}

/**
 * @param {[value: string | number, label: string][]} options
 * @param {string | number | null | undefined} chosen
 */
export function select(options, chosen) {
  return h(
    "select",
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
}

/**
 * @param {number | null | undefined} value
 * @param {Attributes} [attributes]
 */
export function wholeNumber(value, attributes) {
  return h("input", { type: "number", inputmode: "numeric", min: 0, value, ...attributes });
}

/**
 * Radio buttons in a row.
 * @template Value
 * @param {string} label
 * @param {[value: Value, label: string][]} options
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 */
export function segments(label, options, chosen, choose) {
  const radios = options.map(([value, text]) => {
    const attributes = { name: label, checked: value === chosen, onchange: () => choose(value) };
    return h("label", h("input", { type: "radio", ...attributes }), text);
  });
  return h("div.segments", { role: "radiogroup", "aria-label": label }, radios);
}

/**
 * A hidden file input; click() it.
 * @param {(file: File) => unknown} use
 * @param {Attributes} [attributes]
 */
export function fileInput(use, attributes) {
  const input = h("input", { type: "file", hidden: true, ...attributes });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) use(file);
    input.value = "";
  });
  return input;
}
