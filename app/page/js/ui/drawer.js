// The drawer that slides up over a screen, one at a time. <dialog> brings the focus trap and Escape.

/** @import { Child } from "./dom.js" */

import { byId, fill, focus, focused, h } from "./dom.js";
import { button, iconButton, problemSlot } from "./widgets.js";

/**
 * @typedef {object} Drawer
 * @property {() => void} close
 * @property {AbortSignal} signal Aborts when it closes.
 * @property {(title: string) => void} retitle
 * @property {() => boolean} isBusy Whether something tapped in it is waiting for its answer.
 */

/** @type {Drawer | null} */
let open = null;
/** The screen's address, while this entry of the history is a spare one that a drawer added. */
let spare = history.state?.drawer ? location.href : null;

// Back takes the spare entry away, and the drawer with it. If that has been closed already, Back
// goes on: calling history.back() on closing would race with whatever is opened next.
addEventListener("popstate", () => {
  const leftSpare = spare === location.href && !history.state?.drawer;
  spare = history.state?.drawer ? location.href : null;
  if (leftSpare && !open) history.back();
  closeDrawer();
});

/**
 * @param {string} title
 * @param {(drawer: Drawer) => Child} draw
 */
export function openDrawer(title, draw) {
  closeDrawer();
  const opener = focused();
  const life = new AbortController();
  const toasts = byId("toasts");
  const heading = h("h2.grow", { id: "drawer-title", tabindex: -1 }, title);
  const contents = h("div.stack");
  // A tap beside a drawer closes it, unless it was typed in: that is how a keyboard is put away.
  const onclick = (/** @type {Event} */ { target }) =>
    target === dialog && !dialog.hasAttribute("data-settling") && !isEdited(dialog) && close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog.drawer",
    { "aria-labelledby": heading.id, "data-key": `drawer ${title}`, onclick, onclose: close },
    contents,
  );

  function close() {
    if (life.signal.aborted) return;
    life.abort();
    open = null;
    document.body.append(toasts);
    dialog.close();
    dialog.remove();
    // The control that opened it may have been redrawn meanwhile.
    if (opener && document.activeElement === document.body) focus(document, opener);
  }

  open = {
    close,
    signal: life.signal,
    retitle: (text) => fill(heading, text),
    isBusy: () => dialog.querySelector("[aria-busy]") !== null,
  };
  fill(
    contents,
    h("div.row", heading, iconButton("close", "Close", close)),
    problemSlot(),
    draw(open),
  );
  if (life.signal.aborted) return;
  document.body.append(dialog);
  // Anything outside a modal dialog can be neither tapped nor heard.
  toasts.replaceChildren();
  dialog.append(toasts);
  dialog.showModal();
  focus(dialog, "[autofocus]", "h2");
  if (!spare) history.pushState({ drawer: true }, "");
  spare = location.href;
}

/** @param {HTMLDialogElement} dialog */
function isEdited(dialog) {
  const fields = [...dialog.querySelectorAll("input"), ...dialog.querySelectorAll("textarea")];
  return fields.some((each) => each.type !== "checkbox" && each.value !== each.defaultValue);
}

export function closeDrawer() {
  open?.close();
}

/**
 * Ask before something that can't be undone.
 * @param {{title: string, message: string, yes: string, no: string}} words
 * @param {() => Promise<unknown>} action
 */
export function confirm({ title, message, yes, no }, action) {
  openDrawer(title, ({ close }) => [
    h("p", message),
    button(yes, () => action().then(close), { look: "primary" }),
    button(no, close),
  ]);
}
