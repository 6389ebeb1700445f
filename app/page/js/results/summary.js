// The top of the reveal: who won, everyone's score, the round's feats, and what comes next.

/** @import { Match, Result, Round } from "../records.js" */
/** @import { Child } from "../ui/dom.js" */

import { api } from "../api.js";
import { MatchLink } from "../match/link.js";
import { ranking } from "../match/scoreboard.js";
import { keepSeat } from "../match/seat.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { share } from "../ui/sharing.js";
import { signed } from "../ui/text.js";
import { offerUndo } from "../ui/toast.js";
import { button, notice } from "../ui/widgets.js";
import { asText, feats, outcome } from "./story.js";

/**
 * @param {MatchLink} link
 * @param {Round} round
 * @param {Result} result
 * @param {Child} doubts They stand above "Next round", after which they can't be settled.
 */
export function summaryCard(link, round, result, doubts) {
  const { match } = link;
  const { final, isWholeMatch, scores, winners, headline } = outcome(match, round, result);
  const isLatest = round.number === match.round.number;

  /** @param {string} name */
  function note(name) {
    if (match.scores.length < 2 || !isLatest) return null;
    const here = result.players.find((player) => player.name === name)?.score ?? 0;
    return h(
      "span.hint",
      isWholeMatch ? `${signed(here)} this round` : `${match.totals[name]} in all`,
    );
  }

  const tiles = feats(result.highlights).map(({ title, value, note }) =>
    h("div.feat", h("span.hint", title), h("strong", value), h("span.hint", note)),
  );
  return h(
    "section.card.stack.summary",
    { class: final && winners.length > 0 && "final", "aria-label": "Totals" },
    h(
      "div.cheer",
      winners.length > 0 && h("span.cup", icon("trophy")),
      h("h2", headline),
      restsOnDice(result) && h("p.hint", "…if the doubtful dice were read right."),
      restsOnInk(result) && h("p.hint", "…if the handwriting was read right."),
    ),
    ranking(match.players, scores, { winners, note }),
    doubts,
    tiles.length > 0 && h("div.feats", tiles),
    isLatest && onward(link),
    h(
      "div.row.middle.footer",
      button("Share", () => share(asText(link.match, round, result)), {
        look: "quiet",
        symbol: "share",
      }),
      button("Print", () => print(), { look: "quiet", symbol: "print" }),
    ),
  );
}

/** @param {Result} result */
export function restsOnDice({ players, fixes }) {
  return fixes.length > 0 || players.some(({ words }) => words.some((word) => word.hinges_on));
}

/** @param {Result} result */
export const restsOnInk = ({ players }) =>
  players.some(({ words }) => words.some((word) => word.doubtful));

/** @param {MatchLink} link */
function onward(link) {
  const { finished, playing_on: playingOn, rules, round } = link.match;
  const path = `${link.path}/rounds/${round.number + 1}`;

  async function next() {
    await link.change("PUT", path);
    if (finished) offerUndo("The match goes on.", () => link.change("DELETE", path));
  }

  if (!finished) {
    return [
      playingOn && h("p.hint.centre", "It’s a tie at the top, so the match plays on."),
      button("Next round", next, { look: "primary" }),
    ];
  }
  return [
    rematchNews(link),
    button("Play again", () => rematch(link), { look: "primary" }),
    !rules.target && !rules.rounds && button("Add a round to these scores", next),
  ];
}

/**
 * Without it, the other phones would sit on these results while the next timer runs.
 * @param {MatchLink} link
 */
function rematchNews({ match }) {
  const node = h("div.region.on-screen", { role: "status" });
  /** @param {Match} next */
  const tell = ({ scores }) =>
    scores.some(Boolean) || fill(node, notice("A new match has begun. Play again to join it."));
  if (match.rematch) api("GET", `/matches/${match.rematch}`).then(tell, () => {});
  return node;
}

/** @param {MatchLink} link */
async function rematch(link) {
  /** @type {Match} */
  const next = await api("POST", `${link.path}/rematch`, {});
  keepSeat(link.match, next);
  if (MatchLink.current === link) location.hash = `#/match/${next.id}`;
}
