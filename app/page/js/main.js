// Picks the screen for the address after the #.

import { api, begin, messageOf, statusOf, table } from "./api.js";
import { changed, succession } from "./changes.js";
import { keepSending } from "./match/outbox.js";
import { unsentLists } from "./match/unsent.js";
import { checkScreen } from "./screens/check.js";
import { historyScreen } from "./screens/history.js";
import { homeScreen } from "./screens/home.js";
import { matchScreen, pastRoundScreen } from "./screens/match.js";
import { setupScreen } from "./screens/setup.js";
import { solveScreen } from "./screens/solve.js";
import { byId, fill, focus, h } from "./ui/dom.js";
import { closeDrawer } from "./ui/drawer.js";
import { guardTaps } from "./ui/taps.js";
import { bar, button, notice } from "./ui/widgets.js";

/**
 * The signal aborts when the screen is left.
 * @typedef {(signal: AbortSignal, ...captures: string[]) => Promise<HTMLElement>} Screen
 */

/** @type {[RegExp, Screen][]} */
const SCREENS = [
  [/^#\/new$/, setupScreen],
  [/^#\/match\/([\w-]+)$/, matchScreen],
  [/^#\/match\/([\w-]+)\/round\/(\d+)$/, pastRoundScreen],
  [/^#\/history$/, historyScreen],
  [/^#\/solve$/, solveScreen],
  [/^#\/check$/, checkScreen],
];
const SLOW_MS = 600;
const main = byId("screen");
const nextVisit = succession();

/** @param {AbortSignal} signal */
async function screen(signal) {
  if (!table.limits) Object.assign(table, await api("GET", "/table"));
  for (const [pattern, draw] of SCREENS) {
    const found = location.hash.match(pattern);
    if (found) return draw(signal, ...found.slice(1));
  }
  return homeScreen(signal);
}

async function show() {
  const signal = nextVisit();
  closeDrawer();
  // Until the next screen is ready, the one that was left must take no taps.
  main.inert = true;
  const slow = setTimeout(
    () => signal.aborted || replaceWith(stopgap(h("div.spinner.patient"))),
    SLOW_MS,
  );
  const node = await screen(signal).catch((error) => {
    const retry =
      ![404, 410].includes(statusOf(error) ?? 0) && button("Try again", show, { look: "primary" });
    return stopgap(notice(messageOf(error)), retry);
  });
  clearTimeout(slow);
  if (!signal.aborted) replaceWith(node);
}

/** @param {import("./ui/dom.js").Children} children */
const stopgap = (...children) => h("div.narrow.stack", bar("Boggle Scorer"), children);

/** @param {HTMLElement} node */
function replaceWith(node) {
  main.inert = false;
  fill(main, node);
  scrollTo(0, 0);
  focus(main, "[autofocus]", "h1");
}

// Or Back, in closing a drawer, would also scroll to where the first drawer was opened.
history.scrollRestoration = "manual";
addEventListener("hashchange", show);
// Another tab has the same drafts and outbox.
addEventListener("storage", changed);
// A picture dropped where none is wanted would otherwise replace the page.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(
    type,
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
}
const forever = new AbortController().signal;
begin(byId("notices"));
guardTaps();
fill(byId("unsent"), unsentLists(forever));
keepSending(forever);
show();
