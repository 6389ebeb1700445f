// Getting a picture from the camera, a file, a drop or the clipboard.

import { fileInput } from "../ui/forms.js";

export const hasCamera = matchMedia("(pointer: coarse)").matches;

/**
 * Two hidden inputs; click() one. Android offers no camera to an input without `capture`, and
 * no files to one with it.
 * @param {(file: File) => unknown} use
 */
export const photoInputs = (use) => ({
  camera: fileInput(use, { accept: "image/*", capture: "environment" }),
  chooser: fileInput(use, { accept: "image/*" }),
});

/**
 * Pass on pictures dropped or pasted anywhere, unless a drawer is open.
 * @param {HTMLElement} node Lit up while one is dragged over the page.
 * @param {(file: File) => unknown} use
 * @param {AbortSignal} signal
 */
export function catchPictures(node, use, signal) {
  /** @param {boolean} [on] */
  const light = (on = false) => node.classList.toggle("dragging", on);
  /** @param {File} [file] */
  const offer = (file) => file && !document.querySelector("dialog[open]") && use(file);

  /** @param {DragEvent} event */
  function drop({ dataTransfer }) {
    light();
    offer(dataTransfer?.files[0]);
  }

  /** @param {ClipboardEvent} event */
  function paste({ target, clipboardData }) {
    const isField = target instanceof Element && target.matches("textarea, input");
    // Cells copied from a spreadsheet come with a picture of themselves.
    if (isField && clipboardData?.getData("text/plain")) return;
    offer([...(clipboardData?.files ?? [])].find((file) => file.type.startsWith("image/")));
  }

  addEventListener("dragover", (drag) => light(drag.dataTransfer?.types.includes("Files")), {
    signal,
  });
  addEventListener("dragleave", () => light(), { signal });
  addEventListener("drop", drop, { signal });
  addEventListener("paste", paste, { signal });
}
