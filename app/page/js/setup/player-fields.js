// The fields that describe one player, at set-up or later.

/** @import { Player } from "../records.js" */
/** @import { Attributes } from "../ui/dom.js" */

import { table } from "../api.js";
import { h } from "../ui/dom.js";
import { checkbox, field, select, VERBATIM } from "../ui/forms.js";

/** @typedef {Pick<Player, "min_length" | "never_crossed_out">} Help */

/**
 * @param {string} usual What to call having no minimum of its own.
 * @param {number | null} [chosen]
 */
export function shortestWord(usual, chosen) {
  const lengths = new Set([2, 3, 4, 5, 6, chosen ?? 3]);
  /** @type {[number, string][]} */
  const options = [...lengths].map((letters) => [letters, `${letters} letters`]);
  return select([["", usual], ...options], chosen);
}

/**
 * @param {string | undefined} value
 * @param {Attributes} attributes
 */
export function nameInput(value, attributes) {
  const maxlength = table.limits.name_length;
  return h("input", { ...VERBATIM, autocapitalize: "words", maxlength, value, ...attributes });
}

/** @param {Partial<Help>} [saved] */
export function childsHelp(saved) {
  const keeps = checkbox("Words are never crossed out", { checked: saved?.never_crossed_out });
  const shortest = shortestWord("Same as everyone", saved?.min_length);
  return {
    fields: [keeps, field("Shortest word", shortest)],
    /** @returns {Help} */
    read: () => ({
      min_length: Number(shortest.value) || null,
      never_crossed_out: keeps.box.checked,
    }),
  };
}
