// The match so far: totals against the goal, and each round's scores.

import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { avatar } from "../ui/widgets.js";

const COLUMNS_ON_A_PHONE = 4;

/** Players from the highest score down, each with a bar that is full at `top`. */
export function ranking(players, scores, { top, winners = [], note = () => null }) {
  const line = (name) =>
    h(
      "li.row",
      avatar(name, players),
      h(
        "div.grow",
        h(
          "div.row.spread",
          h(
            "strong.row",
            name,
            winners.includes(name) && [icon("trophy"), h("span.unseen", "(winner)")],
          ),
          note(name),
        ),
        h("div.meter", { "--full": Math.min(1, Math.max(0, scores[name]) / Math.max(1, top)) }),
      ),
      h("span.total", scores[name]),
    );
  return h(
    "ol.stack.ranking",
    Object.keys(scores)
      .sort((a, b) => scores[b] - scores[a] || players.indexOf(a) - players.indexOf(b))
      .map(line),
  );
}

export function scoreboard(match) {
  const {
    id,
    players,
    totals,
    rules: { target },
    winners,
  } = match;
  const top = target ?? Math.max(...Object.values(totals));
  const toGo = (name) =>
    !match.finished && totals[name] < target && h("span.hint", `${target - totals[name]} to go`);
  const row = (scores, index) =>
    scores &&
    h(
      "tr",
      h(
        "th",
        { scope: "row" },
        h("a", { href: `#/match/${id}/round/${index + 1}` }, `Round ${index + 1}`),
      ),
      players.map((name) => h("td", Object.hasOwn(scores, name) ? scores[name] : "–")),
    );
  return [
    ranking(players, totals, { top, winners, note: toGo }),
    h(
      "div.scrolls",
      { tabindex: 0, role: "group", "aria-label": "Scores by round" },
      h(
        "table",
        h(
          "thead",
          h(
            "tr",
            h("td"),
            players.map((name) => h("th", { scope: "col" }, name)),
          ),
        ),
        h("tbody", match.scores.map(row)),
      ),
    ),
    players.length > COLUMNS_ON_A_PHONE &&
      h("p.hint.centre", "Slide the table sideways for everyone."),
  ];
}
