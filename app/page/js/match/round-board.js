/** @import { Board } from "../board/panel.js" */
/** @import { MatchLink } from "./link.js" */

/**
 * The board of the round that is on screen now.
 * @param {MatchLink} link
 * @returns {Board}
 */
export function roundBoard(link) {
  const path = link.roundPath;
  return {
    grid: () => link.match.round.grid,
    rules: () => ({ language: link.match.rules.language }),
    photo: (seen, photo) =>
      link.change("PUT", `${path}/photo`, photo, {
        query: { was: seen?.board ?? "" },
        done: seen !== null && "New photo.",
      }),
    type: (seen, board, keepPhoto) =>
      link.change(
        "PUT",
        `${path}/board`,
        { board, was: seen?.board ?? "", keep_photo: keepPhoto },
        { done: seen !== null && "Letters changed." },
      ),
    fix: (seen, _cell, fix, done) =>
      link.change("PATCH", `${path}/board`, { fix, board: seen.board }, { done }),
  };
}
