import { api, table } from "../api.js";
import { openInvite } from "../match/invite.js";
import { h, region } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { goal, together } from "../ui/text.js";
import { button, tile } from "../ui/widgets.js";

// A match left for longer than this is found under "Past matches" instead.
const EVENING_SECONDS = 12 * 3600;
const LOOK_MS = 2000;

export async function homeScreen(signal) {
  const ways = region((open) => [
    open.map(joinCard),
    h(
      "a.button",
      { href: "#/new", class: !open.length && "primary", "data-key": "new" },
      icon("plus"),
      "Start a match",
    ),
  ]);

  async function look() {
    const { matches, now } = await api("GET", "/matches?limit=3", undefined, { signal });
    ways.show(
      matches
        .filter((match) => !match.finished && now - match.updated < EVENING_SECONDS)
        .map((match) => ({
          id: match.id,
          title: together(match.players),
          hint: `Round ${match.scores.length} · ${goal(match)}`,
        })),
    );
  }

  await look();
  // People scan the code first, and then wait here for someone to start the match.
  const watch = setInterval(() => document.hidden || look().catch(() => {}), LOOK_MS);
  signal.addEventListener("abort", () => clearInterval(watch));
  return h(
    "div.narrow.stack",
    h(
      "header.masthead",
      h(
        "div.logo",
        { "aria-hidden": "true" },
        [..."WORDS"].map((letter) => h("span", letter)),
      ),
      h("h1", { tabindex: -1 }, "Boggle Scorer"),
      h("p.soft", "Snap the tray, type your words, and see who won."),
    ),
    ways,
    h(
      "nav.stack.tight.menu",
      { "aria-label": "More" },
      tile("#/solve", "camera", "Find all the words", "From a photo of the tray"),
      tile("#/check", "question", "Is this word good?", "Settle an argument"),
      tile("#/history", "trophy", "Past matches", "Scores and downloads"),
    ),
    table.link &&
      button("Open on a phone", () => openInvite(), { look: "quiet", symbol: "people" }),
  );
}

function joinCard({ id, title, hint }) {
  return h(
    "section.card.stack",
    h("div", h("h2", title), h("p.hint", hint)),
    h(
      "a.button.primary",
      { href: `#/match/${id}`, "data-key": id },
      "Join this match",
      icon("next"),
    ),
  );
}
