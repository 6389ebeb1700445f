// What ends the match: one round, a number of them, or a total.

/** @import { Rules } from "../records.js" */

import { h } from "../ui/dom.js";
import { field, segments, wholeNumber } from "../ui/forms.js";

/** @type {[string, string][]} */
const GOALS = [
  ["one", "One round"],
  ["rounds", "Several rounds"],
  ["50", "50"],
  ["100", "100"],
  ["total", "Other"],
];
/** @type {Record<string, string>} */
const HINTS = {
  one: "The highest score in one round wins.",
  rounds: "The highest total after that many rounds wins.",
};

/** @param {Partial<Rules>} saved */
export function goalFields({ target, rounds }) {
  const total = wholeNumber(target ?? 75, { min: 1, required: true });
  const howMany = wholeNumber(rounds ?? 3, { min: 1, required: true });
  const [totalField, roundsField] = [field("Points to reach", total), field("How many", howMany)];
  const hint = h("p.hint");
  let goal = rounds ? "rounds" : "one";
  if (target) goal = GOALS.some(([value]) => value === String(target)) ? String(target) : "total";

  /** @param {string} value */
  function choose(value) {
    goal = value;
    totalField.hidden = goal !== "total";
    roundsField.hidden = goal !== "rounds";
    hint.textContent = HINTS[goal] ?? "Rounds go on until someone reaches this many points.";
  }

  choose(goal);
  return {
    fields: [
      h("div.goals", segments("Play to", GOALS, goal, choose)),
      totalField,
      roundsField,
      hint,
    ],
    read: () => ({
      target: Number(goal === "total" ? total.value : goal) || null,
      rounds: (goal === "rounds" && Number(howMany.value)) || null,
    }),
  };
}
