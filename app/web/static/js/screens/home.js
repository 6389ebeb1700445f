import { api, table } from "../api.js";
import { openInvite } from "../match/invite.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { goal, together } from "../ui/text.js";
import { button, tile } from "../ui/widgets.js";

// A match left for longer than this is found under "Past matches" instead.
const EVENING_SECONDS = 12 * 3600;

export async function homeScreen(signal) {
  const { matches, now } = await api("GET", "/matches?limit=3", undefined, { signal });
  const open = matches.filter((match) => !match.finished && now - match.updated < EVENING_SECONDS);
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
    open.map(joinCard),
    h(
      "a.button",
      { href: "#/new", class: !open.length && "primary" },
      icon("plus"),
      "Start a match",
    ),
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

function joinCard(match) {
  return h(
    "section.card.stack",
    h(
      "div",
      h("h2", together(match.players)),
      h("p.hint", `Round ${match.scores.length} · ${goal(match)}`),
    ),
    h("a.button.primary", { href: `#/match/${match.id}` }, "Join this match", icon("next")),
  );
}
