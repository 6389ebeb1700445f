// The short cuts' board and their one rule. They belong to no match, and both short cuts share them.

/** @import { Grid } from "../records.js" */
/** @import { Board } from "./panel.js" */

import { api, table } from "../api.js";
import { changed } from "../changes.js";
import { recall, remember } from "../memory.js";
import { checkbox } from "../ui/forms.js";
import { offerUndo } from "../ui/toast.js";
import { faceAt } from "./tray.js";
import { sameCell } from "./turning.js";

/** @type {Board} */
export const looseBoard = {
  grid: () => recall("loose-grid"),
  rules: () => ({
    language: table.rules.language,
    rare_words: recall("loose-rare", table.rules.rare_words),
  }),

  async photo(seen, photo) {
    replace(seen, await api("POST", "/read", photo), "New photo.");
  },

  async type(seen, text, keepPhoto) {
    /** @type {Grid} */
    const typed = await api("POST", "/grid", { board: text, rules: looseBoard.rules() });
    const kept = keepPhoto && seen?.faces.length === typed.faces.length && seen;
    replace(seen, kept ? relettered(kept, typed) : typed, "Letters changed.");
  },

  async fix(seen, cell, fix, done) {
    const fixed = relettered(
      seen,
      await api("POST", "/grid", { board: seen.board, fix, rules: looseBoard.rules() }),
    );
    const doubtful = fixed.doubtful.filter((other) => !sameCell(other, cell));
    replace(seen, { ...fixed, doubtful }, done);
  },
};

export const putTrayAway = () => replace(looseBoard.grid(), null, "Tray put away.");

export function rareSwitch() {
  const label = checkbox("Rare words count", { checked: looseBoard.rules().rare_words });
  label.box.addEventListener("change", () => {
    remember("loose-rare", label.box.checked);
    changed();
  });
  return label;
}

/**
 * `grid` with its photo, and the letters of `typed`. A die that was changed has been checked.
 * @param {Grid} grid
 * @param {Grid} typed
 * @returns {Grid}
 */
function relettered(grid, typed) {
  const { board, faces, challenge } = typed;
  const doubtful = grid.doubtful.filter((cell) => faceAt(grid, cell) === faceAt(typed, cell));
  return { ...grid, board, faces, challenge, doubtful };
}

/**
 * @param {Grid | null} seen
 * @param {Grid | null} next
 * @param {string} [done]
 */
function replace(seen, next, done) {
  if (looseBoard.grid()?.board !== seen?.board) {
    throw new Error("The tray has changed since then. Have another look.");
  }
  remember("loose-grid", next);
  changed();
  if (seen && done) offerUndo(done, () => replace(next, seen));
}
