// Passing messages at the foot of the screen: one of news, and one that offers Undo.

import { messageOf, statusOf } from "../api.js";
import { byId, h } from "./dom.js";
import { icon } from "./icons.js";

const UNDO_MS = 15_000;
const LINGER_MS = 600;

/**
 * @param {string} message
 * @param {"" | "loud"} [look]
 */
export function toast(message, look = "") {
  const lasts = (look === "loud" ? 6000 : 2500) + 50 * message.length;
  show("news", h("p.toast", { class: look }, message), lasts);
}

/**
 * @param {string} done What has just been done.
 * @param {() => unknown} undo
 */
export function offerUndo(done, undo) {
  async function onclick() {
    // It stays a moment, to catch a second tap.
    control.disabled = true;
    try {
      await undo();
    } catch (error) {
      if (statusOf(error) === 0) offerUndo(done, undo);
      toast(messageOf(error));
    }
    setTimeout(() => node.remove(), LINGER_MS);
  }
  const attributes = { type: "button", "data-key": `undo ${done}`, onclick };
  /** @type {HTMLButtonElement} */
  const control = h("button.button.small", attributes, icon("undo"), "Undo");
  /** @type {HTMLElement} A tap on its words puts it out of the way. */
  const node = h("div.toast.row", h("p.grow", { onclick: () => node.remove() }, done), control);
  show("undo", node, UNDO_MS);
}

export function clearToasts() {
  byId("toasts").replaceChildren();
}

/**
 * @param {string} kind A toast takes the place of the last of its kind.
 * @param {HTMLElement} node
 * @param {number} lasts
 */
function show(kind, node, lasts) {
  const toasts = byId("toasts");
  toasts.querySelector(`.${kind}`)?.remove();
  node.classList.add(kind);
  toasts.append(node);
  setTimeout(() => node.remove(), lasts);
}
