// A modal sheet: <dialog> brings the focus trap, Escape and the Android back button.

import { h } from "./dom.js";
import { button, iconButton, problemSlot } from "./widgets.js";

/** `draw(close)` gives the contents. Returns the dialog. */
export function openSheet(title, draw) {
  const opener = document.activeElement?.dataset.key;
  const close = () => dialog.close();
  const heading = h("h2.grow", { tabindex: -1 }, title);
  const dialog = h(
    "dialog.sheet",
    {
      "aria-label": title,
      onclick: (event) => event.target === dialog && close(),
      onclose: () => {
        dialog.remove();
        // The control that opened the sheet may have been redrawn meanwhile.
        if (opener && document.activeElement === document.body) {
          document
            .querySelector(`[data-key="${CSS.escape(opener)}"]`)
            ?.focus({ preventScroll: true });
        }
      },
    },
    h(
      "div.stack",
      h("div.row", heading, iconButton("close", "Close", close)),
      problemSlot(),
      draw(close),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  (dialog.querySelector("[autofocus]") ?? heading).focus();
  return dialog;
}

export function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Ask before something that can't be undone. */
export function confirm({ title, message, yes, no }, action) {
  openSheet(title, (close) => [
    h("p", message),
    button(yes, () => action().then(close), { look: "primary" }),
    button(no, close),
  ]);
}
