// The top of the reveal: who won, everyone's score, and what comes next.

import { api } from "../api.js";
import { holder } from "../match/entry.js";
import { ranking } from "../match/scoreboard.js";
import { remember } from "../memory.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { signed, together } from "../ui/text.js";
import { button } from "../ui/widgets.js";

export function summaryCard(link) {
  const { players, round, totals, rules, scores: rounds } = link.match;
  const scores = rounds[round.number - 1];
  const final = link.match.finished && !link.readOnly;
  const winners = final ? link.match.winners : round.result.winners;
  const prize = final && (rules.target || rounds.length > 1) ? "the match" : "the round";
  const several = rounds.length > 1 && !link.readOnly;
  const shown = final ? totals : scores;
  const aside = (name) =>
    several &&
    h("span.hint", final ? `${signed(scores[name] ?? 0)} this round` : `${totals[name]} in all`);
  let headline = `${together(winners)} ${winners.length > 1 ? "share" : "wins"} ${prize}!`;
  if (players.length === 1) headline = `${players[0]} scored ${shown[players[0]]}`;
  else if (winners.length > 3) headline = "It’s a tie!";
  return h(
    "section.card.stack.summary",
    { class: final && "final", "aria-label": "Totals" },
    h("div.cheer", h("span.cup", icon("trophy")), h("h2", headline)),
    ranking(players, shown, { top: Math.max(...Object.values(shown)), winners, note: aside }),
    !link.readOnly && onward(link),
  );
}

function onward(link) {
  const { finished, rules, round, totals } = link.match;
  const next = () => link.send("PUT", `${link.path}/rounds/${round.number + 1}`);
  if (finished && rules.target)
    return button("Play again", () => rematch(link.match), { look: "primary" });
  const tied = rules.target && Math.max(...Object.values(totals)) >= rules.target;
  return [
    tied && h("p.hint.centre", "It’s a tie at the top, so the match plays on."),
    button(finished ? "Play another round" : "Next round", next, { look: "primary" }),
  ];
}

/** Every phone works out the same id, so all who tap "Play again" land in one new match. */
async function rematch(match) {
  const [, stem, number = 1] = match.id.match(/^(.*?)(?:-(\d{1,6}))?$/);
  const id = `${stem.slice(-56)}-${Number(number) + 1}`;
  const next = await api("POST", "/matches", { id, players: match.players, rules: match.rules });
  remember(`${id}/me`, holder(match));
  if (next.finished) return rematch(next);
  location.hash = `#/match/${id}`;
}
