// Picks the screen for the address after the #.

import { api, table } from "./api.js";
import { checkScreen } from "./screens/check.js";
import { historyScreen } from "./screens/history.js";
import { homeScreen } from "./screens/home.js";
import { matchScreen, pastRoundScreen } from "./screens/match.js";
import { setupScreen } from "./screens/setup.js";
import { solveScreen } from "./screens/solve.js";
import { fill, h } from "./ui/dom.js";
import { closeSheets } from "./ui/sheet.js";
import { bar, button, notice } from "./ui/widgets.js";

// A screen is async (signal, ...captures) => element. The signal aborts when it is left.
const SCREENS = [
  [/^#\/new$/, setupScreen],
  [/^#\/match\/([\w-]+)$/, matchScreen],
  [/^#\/match\/([\w-]+)\/round\/(\d+)$/, pastRoundScreen],
  [/^#\/history$/, historyScreen],
  [/^#\/solve$/, solveScreen],
  [/^#\/check$/, checkScreen],
  [/^/, homeScreen],
];
const main = document.getElementById("screen");
let visit = new AbortController();

async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [pattern, screen] = SCREENS.find(([pattern]) => pattern.test(location.hash));
  closeSheets();
  let node;
  try {
    if (!table.limits) Object.assign(table, await api("GET", "/table"));
    node = await screen(signal, ...location.hash.match(pattern).slice(1));
  } catch (error) {
    const retry = error.status !== 404 && button("Try again", show, { look: "primary" });
    node = h("div.narrow.stack", bar("Boggle Scorer"), notice(error.message), retry);
  }
  if (signal.aborted) return;
  fill(main, node);
  scrollTo(0, 0);
  (main.querySelector("[autofocus]") ?? main.querySelector("h1"))?.focus({ preventScroll: true });
}

addEventListener("hashchange", show);
// A picture dropped where none is wanted would otherwise replace the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(
    type,
    (event) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
  );
}
show();
