// Ways out of the page: a file to keep, or text for the clipboard or another app.

import { fetchFile } from "../api.js";
import { h } from "./dom.js";
import { toast } from "./toast.js";
import { button } from "./widgets.js";

const DOWNLOAD_MS = 60_000;

/** @param {string} path What follows /api. */
export async function download(path) {
  const file = await fetchFile(path);
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {string} matchId */
export function downloads(matchId) {
  return ["CSV", "JSON"].map((kind) =>
    button(kind, () => download(`/matches/${matchId}/export.${kind.toLowerCase()}`), {
      look: "quiet",
      symbol: "download",
      "aria-label": `Download ${kind}`,
    }),
  );
}

/** @param {string} text */
export function copy(text) {
  // navigator.clipboard needs HTTPS, which a table lacks.
  const holder = h("textarea.unseen", { readonly: true }, text);
  const from = document.activeElement;
  (document.querySelector("dialog[open]") ?? document.body).append(holder);
  holder.focus({ preventScroll: true });
  holder.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  holder.remove();
  if (from instanceof HTMLElement) from.focus({ preventScroll: true });
  toast(copied ? "Copied." : "This browser doesn’t let the page copy.");
}

/** @param {string} text */
export async function share(text) {
  if (!navigator.share) return copy(text);
  await navigator.share({ text }).catch((error) => error.name === "AbortError" || copy(text));
}
