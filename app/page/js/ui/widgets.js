// Small parts that many screens use.

/** @import { Attributes, Child, Children } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

import { locate, messageOf } from "../api.js";
import { changed } from "../changes.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { toast } from "./toast.js";

const HUES = [25, 200, 130, 45, 320, 255, 170, 0];

/**
 * @param {Child} message
 * @param {"warn" | "good" | "bad"} [kind]
 */
export function notice(message, kind = "warn") {
  const symbol = icon(kind === "good" ? "tick" : "alert");
  return h("div.notice", { class: kind }, symbol, h("div.grow", message));
}

/**
 * A notice with buttons.
 * @param {Child} message
 * @param {Children} buttons
 */
export function prompt(message, ...buttons) {
  return notice(h("div.stack.tight", h("div", message), h("div.actions", buttons)));
}

/** Where a form or a drawer shows what went wrong. */
export function problemSlot() {
  return h("div.problem", { role: "alert", hidden: true });
}

/**
 * Run `action` once at a time for `control`, and show its error in the nearest problem slot.
 * @param {Element} control
 * @param {() => unknown} action
 */
export async function attempt(control, action) {
  if (control.hasAttribute("aria-busy")) return;
  const slot = (control.closest("dialog") ?? control.closest("form"))?.querySelector(".problem");
  control.setAttribute("aria-busy", "true");
  slot?.setAttribute("hidden", "");
  /** @type {string | null} */
  let problem = null;
  try {
    await action();
  } catch (error) {
    problem = messageOf(error);
  }
  control.removeAttribute("aria-busy");
  changed();
  if (problem === null) return;
  if (!slot?.isConnected) return toast(problem);
  slot.removeAttribute("hidden");
  fill(slot, notice(problem, "bad"));
  slot.scrollIntoView({ block: "nearest" });
}

/**
 * Any button: it runs its action once at a time, and shows what goes wrong.
 * @param {string} classes As ".chip.common".
 * @param {() => unknown} action
 * @param {Attributes} attributes With a data-key that says what it is for.
 * @param {Children} children
 */
export function control(classes, action, attributes, ...children) {
  /** @type {HTMLButtonElement} */
  const node = h(
    /** @type {"button"} */ (`button${classes}`),
    { type: "button", onclick: () => attempt(node, action), ...attributes },
    children,
  );
  return node;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {{look?: string | false, symbol?: IconName} & Attributes} [options]
 */
export function button(label, action, { look, symbol, ...attributes } = {}) {
  const all = { class: look, "data-key": attributes["aria-label"] ?? label, ...attributes };
  return control(".button", action, all, symbol && icon(symbol), label);
}

/**
 * @param {IconName} symbol
 * @param {string} label
 * @param {() => unknown} action
 */
export function iconButton(symbol, label, action) {
  return button("", action, { look: "round", symbol, "aria-label": label, title: label });
}

/**
 * @param {Child} summary
 * @param {Children} children
 */
export function disclosure(summary, ...children) {
  return h("details", h("summary", summary, icon("next")), h("div.stack", children));
}

/**
 * @param {string} href
 * @param {IconName} symbol
 * @param {string} title
 * @param {string} hint
 */
export function tile(href, symbol, title, hint) {
  const words = h("span.grow", h("strong", title), h("span.hint", hint));
  return h("a.tile", { href }, h("span.badge", icon(symbol)), words, icon("next"));
}

/**
 * @param {string} name
 * @param {string[]} players
 */
export function avatar(name, players) {
  const hue = HUES.at(players.indexOf(name) % HUES.length);
  return h("span.avatar", { "--hue": hue, "aria-hidden": "true" }, [...name][0].toUpperCase());
}

/**
 * @param {string} title
 * @param {{hint?: string, back?: string, actions?: Child}} [options]
 */
export function bar(title, { hint, back = "#/", actions } = {}) {
  return h(
    "header.bar",
    h("a.button.round", { href: back, "aria-label": "Back" }, icon("back")),
    h("div.grow", h("h1", { tabindex: -1, "data-key": "title" }, title), hint && h("p.hint", hint)),
    actions,
  );
}

/**
 * An <img> for a picture that the API named.
 * @param {string} address
 * @param {Attributes & {alt: string}} attributes
 */
export function picture(address, attributes) {
  const image = h("img", { draggable: "false", ...attributes });
  // One that can't be had shows its alt text.
  locate(address).then(
    (source) => image.setAttribute("src", source),
    () => {},
  );
  return image;
}
