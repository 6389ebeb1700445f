// The house rules form. It fills in the engine's settings, under their own names.

/** @import { Rules } from "../records.js" */

import { table } from "../api.js";
import { h } from "../ui/dom.js";
import { checkbox, field, select, VERBATIM, wholeNumber } from "../ui/forms.js";
import { minutes } from "../ui/text.js";
import { disclosure, notice } from "../ui/widgets.js";
import { shortestWord } from "./player-fields.js";

const SECONDS = [30, 60, 90, 120, 180, 240, 300, 600];
/** @type {[string, string][]} */
const SCORING = [
  ["usual", "As in the box"],
  ["one", "One point a word"],
  ["own", "Our own table"],
];
const ENGLISH_ONLY =
  "The dictionary here is English, so it will refuse most of your words. The game needs a word list of your own for that.";

/** @param {HTMLInputElement} input */
const wordsIn = (input) => input.value.split(/[\s,;]+/).filter(Boolean);

/**
 * @param {Partial<Rules>} chosen
 * @param {HTMLElement} helps The fields for each young player.
 */
export function houseRulesFields(chosen, helps) {
  const saved = { ...table.rules, ...chosen };
  const time = select(
    SECONDS.map((seconds) => [seconds, minutes(seconds)]),
    saved.round_seconds,
  );
  const shortest = shortestWord("Usual", saved.min_length);
  const scoring = select(SCORING, saved.one_point ? "one" : saved.points ? "own" : "usual");
  const points = pointsTable(saved.points ?? table.points);
  const rare = checkbox("Rare words count, as in Scrabble", { checked: saved.rare_words });
  const keepShared = checkbox("No crossing out: good for a class", {
    checked: !saved.crossing_out,
  });
  const penalty = checkbox("A refused word costs what it would have earned", {
    checked: saved.penalty,
  });
  const allow = h("input", { ...VERBATIM, value: saved.allow.join(" ") });
  const deny = h("input", { ...VERBATIM, value: saved.deny.join(" ") });
  const language = select(
    table.languages.map(({ code, name }) => [code, name]),
    saved.language,
  );
  const noWords = notice(ENGLISH_ONLY);
  const plainQ = checkbox("Our Q die is a plain Q, not Qu", { checked: saved.plain_q });
  const cubeTable = checkbox("Use its own points table when it is in the tray", {
    checked: saved.challenge_table,
  });
  const cubeBonus = wholeNumber(saved.challenge_bonus, { required: true });

  function showWhatApplies() {
    points.node.hidden = scoring.value !== "own";
    noWords.hidden = !table.built_in || language.value === "en";
  }

  scoring.addEventListener("change", showWhatApplies);
  language.addEventListener("change", showWhatApplies);
  showWhatApplies();
  const cube = [
    h("legend", "The challenge cube"),
    cubeTable,
    field("Bonus for a word through it", cubeBonus),
  ];
  return {
    fields: [
      h("div.pairs", field("Timer", time), field("Shortest word", shortest)),
      field("Points", scoring),
      points.node,
      h("div.stack.tight", rare, keepShared, penalty),
      field("Words we always allow", allow),
      field("Words we never allow", deny),
      disclosure(h("h3", "Help for young players"), helps),
      disclosure(
        h("h3", "Language and special dice"),
        field("Language", language),
        noWords,
        plainQ,
        h("fieldset.stack.tight", cube),
      ),
    ],
    /** @returns {Partial<Rules>} */
    read: () => ({
      round_seconds: Number(time.value),
      min_length: Number(shortest.value) || null,
      one_point: scoring.value === "one",
      points: scoring.value === "own" ? points.read() : null,
      rare_words: rare.box.checked,
      crossing_out: !keepShared.box.checked,
      penalty: penalty.box.checked,
      allow: wordsIn(allow),
      deny: wordsIn(deny),
      language: language.value,
      plain_q: plainQ.box.checked,
      challenge_table: cubeTable.box.checked,
      challenge_bonus: cubeBonus.valueAsNumber,
    }),
  };
}

/** @param {Record<string, number>} saved */
function pointsTable(saved) {
  const cells = Object.entries(saved).map(([letters, points]) => ({
    letters,
    input: wholeNumber(points, { required: true }),
  }));
  const fields = cells.map(({ letters, input }, index) =>
    field(index < cells.length - 1 ? letters : `${letters}+`, input),
  );
  return {
    node: h(
      "fieldset",
      h("legend", "Points, by letters in the word"),
      h("div.points-table", fields),
    ),
    read: () =>
      Object.fromEntries(cells.map(({ letters, input }) => [letters, input.valueAsNumber])),
  };
}
