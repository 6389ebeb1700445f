// A result in words: for the top of the reveal, and for sharing.

/** @import { Highlights, Match, Result, Round, Scores } from "../records.js" */

import { count, together } from "../ui/text.js";

const MOST_WINNERS_NAMED = 3;

/**
 * Who won what. Once the match is over, its latest round tells of the match.
 * @param {Match} match
 * @param {Round} round
 * @param {Result} result
 */
export function outcome(match, round, result) {
  const final = match.finished && round.number === match.round.number;
  const isWholeMatch = final && (match.scores.length > 1 || match.rules.target !== null);
  /** @type {Scores} */
  const scores = isWholeMatch
    ? match.totals
    : Object.fromEntries(result.players.map(({ name, score }) => [name, score]));
  const winners = isWholeMatch ? match.winners : result.honours;
  const prize = isWholeMatch ? "the match" : "the round";
  const [[first, score], ...others] = Object.entries(scores);
  let headline = `${together(winners)} ${winners.length > 1 ? "share" : "wins"} ${prize}!`;
  const allZero = Object.values(scores).every((each) => each === 0);
  if (!others.length) headline = `${first} scored ${score}`;
  else if (!winners.length) headline = allZero ? "Nobody scored" : "Nobody finished above zero";
  else if (winners.length > MOST_WINNERS_NAMED) headline = "It’s a tie!";
  return { final, isWholeMatch, scores, winners, headline };
}

/**
 * @param {Highlights} highlights
 * @returns {{title: string, value: string, note: string}[]}
 */
export function feats({ best, longest, most_alone: alone, richness }) {
  /** @param {{players: string[]}} feat */
  const who = ({ players }) => together(players, MOST_WINNERS_NAMED);
  const same = best && best.word === longest?.word;
  return [
    best && {
      title: same ? "Best and longest" : "Best word",
      value: best.word.toUpperCase(),
      note: `${who(best)}, ${count(best.points, "point")}`,
    },
    longest &&
      !same && { title: "Longest word", value: longest.word.toUpperCase(), note: who(longest) },
    alone && { title: "Found alone", value: count(alone.count, "word"), note: who(alone) },
    richness !== null && { title: "This board", ...howRich(richness) },
  ].filter((feat) => typeof feat === "object" && feat !== null);
}

/** @param {number} share Of shakes that are poorer. */
function howRich(share) {
  const value = ["Very poor", "Poor", "Middling", "Rich", "Very rich"][
    Math.min(4, Math.floor(share * 5))
  ];
  const percent = Math.min(99, Math.round(100 * Math.max(share, 1 - share)));
  return { value, note: `${share < 0.5 ? "Poorer" : "Richer"} than ${percent}% of shakes` };
}

/**
 * @param {Match} match
 * @param {Round} round
 * @param {Result} result
 */
export function asText(match, round, result) {
  const { headline, scores, isWholeMatch } = outcome(match, round, result);
  const ranked = Object.entries(scores).sort(([, a], [, b]) => b - a);
  const missed = result.missed.filter(({ lead }) => lead).map(({ word }) => word.toUpperCase());
  return [
    `Boggle, ${isWholeMatch ? count(round.number, "round") : `round ${round.number}`}: ${headline}`,
    ranked.map(([name, score]) => `${name} ${score}`).join(", "),
    ...feats(result.highlights).map(({ title, value, note }) => `${title}: ${value} (${note})`),
    missed.length > 0 && `We all missed ${together(missed)}.`,
  ]
    .filter(Boolean)
    .join("\n");
}
