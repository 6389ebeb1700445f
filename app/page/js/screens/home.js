/** @import { Overview } from "../records.js" */

import { api, frontEnd, isReady, table } from "../api.js";
import { changed, pause } from "../changes.js";
import { openInvite } from "../match/invite.js";
import { h, live } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { goal, together } from "../ui/text.js";
import { button, tile } from "../ui/widgets.js";

// A match left for longer than this is found under "Past matches" instead.
const EVENING_SECONDS = 12 * 3600;
const LOOK_MS = 2000;

/** @param {AbortSignal} signal */
export async function homeScreen(signal) {
  /** @type {Overview[]} */
  let open = [];

  async function look() {
    /** @type {{matches: Overview[], now: number}} */
    const { matches, now } = await api("GET", "/matches", undefined, {
      query: { limit: 3 },
      signal,
    });
    open = matches.filter((match) => !match.finished && now - match.updated < EVENING_SECONDS);
    changed();
  }

  /** People scan the code first, and then wait here for someone to start the match. */
  async function keepLooking() {
    for (await pause(LOOK_MS, signal); !signal.aborted; await pause(LOOK_MS, signal)) {
      if (!document.hidden) await look().catch(() => {});
    }
  }

  if (isReady()) await look();
  else look().catch(() => {});
  if (frontEnd.invitations) keepLooking();
  const ways = live(
    signal,
    () =>
      open.map((match) => ({
        id: match.id,
        title: together(match.players),
        hint: `Round ${match.scores.length} · ${goal(match)}`,
      })),
    (cards) => [
      cards.map(joinCard),
      h(
        "a.button",
        { href: "#/new", class: !cards.length && "primary", "data-key": "new" },
        icon("plus"),
        "Start a match",
      ),
    ],
  );
  const logo = [..."WORDS"].map((letter) => h("span", letter));
  return h(
    "div.narrow.stack",
    h(
      "header.masthead",
      h("div.logo", { "aria-hidden": "true" }, logo),
      h("h1", { tabindex: -1 }, "Boggle Scorer"),
      h("p.soft", "Snap the tray, hand in your words, and see who won."),
    ),
    ways,
    h(
      "nav.stack.tight.menu",
      { "aria-label": "More" },
      tile("#/solve", "camera", "Find all the words", "From a photo of the tray"),
      tile("#/check", "question", "Is this word good?", "Settle an argument"),
      tile("#/history", "trophy", "Past matches", "Scores, downloads and backups"),
    ),
    table.link &&
      button("Open on a phone", () => openInvite(), { look: "quiet", symbol: "people" }),
  );
}

/** @param {{id: string, title: string, hint: string}} match */
function joinCard({ id, title, hint }) {
  const label = frontEnd.invitations ? "Join this match" : "Carry on";
  return h(
    "section.card.stack",
    h("div", h("h2", title), h("p.hint", hint)),
    h("a.button.primary", { href: `#/match/${id}`, "data-key": id }, label, icon("next")),
  );
}
