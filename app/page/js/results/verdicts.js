// Short names for the referee's verdicts. Its full sentence comes with each word.

/** @import { Word } from "../records.js" */

/** @type {Record<string, string>} */
const LABELS = {
  punctuation: "Not just letters",
  too_short: "Too short",
  repeated: "Written twice",
  die_reused: "Uses a die twice",
  not_on_board: "Not on the board",
  proper_noun: "A name",
  abbreviation: "An abbreviation",
  rare: "Too rare",
  not_a_word: "Not a word",
  shared: "Crossed out",
  valid: "Good word",
};

/**
 * A word from the solver has no verdict: it is simply good.
 * @param {Word} word
 */
export const counts = ({ verdict = "valid" }) => verdict === "valid" || verdict === "shared";

/** @param {Word} word */
export function verdictLabel({ verdict = "valid", ruling }) {
  if (ruling && verdict !== "shared")
    return `${ruling === "allowed" ? "Allowed" : "Denied"} by the table`;
  return LABELS[verdict] ?? "Doesn’t count";
}
