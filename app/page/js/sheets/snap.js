// The buttons that photograph a sheet, and what to say when a photo fails.

/** @import { Sheet } from "./sheet.js" */

import { hasCamera, photoInputs } from "../board/photo.js";
import { watch } from "../changes.js";
import { h, live } from "../ui/dom.js";
import { button, iconButton, notice } from "../ui/widgets.js";

/** Outside any screen, since news from another phone may redraw that while the camera is open. */
const holder = h("div", { hidden: true });

/**
 * @param {Sheet} sheet
 * @param {boolean} fromFiles
 */
function choose(sheet, fromFiles) {
  const { camera, chooser } = photoInputs((file) => {
    input.remove();
    sheet.addPhoto(file);
  });
  const input = fromFiles ? chooser : camera;
  input.addEventListener("cancel", () => sheet.noteCamera(false));
  holder.replaceChildren(input);
  document.body.append(holder);
  sheet.noteCamera(true);
  input.click();
}

/**
 * @param {Sheet} sheet
 * @param {string} label
 * @param {string} look
 */
export function snapButtons(sheet, label, look) {
  return h(
    "div.row.snap",
    button(label, () => choose(sheet, !hasCamera), { look: `${look} grow`, symbol: "camera" }),
    hasCamera && iconButton("picture", "Pick the sheet from my files", () => choose(sheet, true)),
  );
}

/**
 * @param {Sheet} sheet
 * @param {AbortSignal} signal
 */
export function photoProblem(sheet, signal) {
  const node = live(
    signal,
    () => sheet.problem?.message,
    (message) => {
      const file = sheet.problem?.file;
      return (
        message &&
        h(
          "div.stack.tight",
          { role: "alert" },
          notice(message, "bad"),
          file && button("Send the photo again", () => sheet.addPhoto(file), { look: "small" }),
        )
      );
    },
  );
  /** @type {Sheet["problem"]} */
  let shown = null;
  watch(signal, () => {
    if (sheet.problem === shown) return;
    shown = sheet.problem;
    // By the next frame its card is in the page.
    requestAnimationFrame(() => node.firstElementChild?.scrollIntoView({ block: "center" }));
  });
  return node;
}

/**
 * What stands above the box for typing.
 * @param {Sheet} sheet
 * @param {AbortSignal} signal
 */
export function snapOffer(sheet, signal) {
  return [
    photoProblem(sheet, signal),
    snapButtons(sheet, "Snap my sheet", "primary"),
    h("p.hint.or", "or type"),
  ];
}
