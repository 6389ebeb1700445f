// Installs the newest release. The page does this, not the service worker: a browser swaps service
// workers whenever the last tab goes, which on a phone is when the camera opens in mid-round.

import { HOME, releaseOf, running } from "./release.js";
import { keepOnly, openWith, stock } from "./stock.js";

/** @import { File } from "./release.js" */

/** @typedef {(address: string) => Promise<any>} Get */

/** A round that nobody has touched for this long has been given up. */
const GIVEN_UP_SECONDS = 3 * 3600;
const LOOK_MS = 2000;

/** @type {{ html: string, files: File[] } | null} A newer release, all of whose files are kept. */
let waiting = null;

/** Rejects if the host can't be reached, or the files can't be kept. */
export async function fetchNewest() {
  const response = await fetch(new URL("index.html", HOME), { cache: "no-store" });
  const html = await response.text();
  const newest = releaseOf(new DOMParser().parseFromString(html, "text/html"));
  if (!(await stock(newest.files, new Map()))) throw new Error("The release can’t be kept.");
  waiting = newest.id === running.id ? null : { html, files: newest.files };
  if (waiting) return;
  await openWith(html);
  await keepOnly(newest);
}

/** Starts the waiting release, if there is one. */
export async function switchOver() {
  const next = waiting;
  waiting = null;
  // Another tab may have cleared its files away, and without them the site would never open again.
  if (!next || !(await stock(next.files, new Map()))) return;
  await openWith(next.html);
  location.reload();
}

/**
 * Switches to a waiting release on the first screen, where a reload loses nothing.
 * @param {Get} get
 */
export async function switchWhenIdle(get) {
  const onFirstScreen = () => !document.hidden && ["", "#", "#/"].includes(location.hash);
  for (;;) {
    if (waiting && onFirstScreen()) {
      const busy = await roundInPlay(get).catch(() => false);
      if (!busy && onFirstScreen()) await switchOver().catch(() => {});
    }
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
  }
}

/**
 * In any match, and so in any tab.
 * @param {Get} get
 */
async function roundInPlay(get) {
  const { matches, now } = await get("/api/matches");
  for (const { id, finished, updated } of matches) {
    if (finished || now - updated > GIVEN_UP_SECONDS) continue;
    if (!(await get(`/api/matches/${id}?compact=true`)).round.result) return true;
  }
  return false;
}
