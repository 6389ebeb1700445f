// The card where the tray is photographed or typed, checked and corrected.

/** @import { Cell, Grid, Rules } from "../records.js" */

import { messageOf, photo } from "../api.js";
import { changed } from "../changes.js";
import { h, live } from "../ui/dom.js";
import { button, notice } from "../ui/widgets.js";
import { openDie } from "./die-drawer.js";
import { catchPictures, hasCamera, photoInputs } from "./photo.js";
import { tray } from "./tray.js";
import { setTurns, turns } from "./turning.js";
import { openTyping } from "./type-drawer.js";

/**
 * A round's board, or the short cuts'. Each change names the grid that it was made on, is refused
 * if that has moved on, and offers Undo.
 * @typedef {object} Board
 * @property {() => Grid | null} grid
 * @property {() => Partial<Rules>} rules
 * @property {(seen: Grid | null, photo: object) => Promise<unknown>} photo
 * @property {(seen: Grid | null, text: string, keepPhoto: boolean) => Promise<unknown>} type
 * @property {(seen: Grid, cell: Cell, fix: string, done: string) => Promise<unknown>} fix
 */

const LONG_SIDE = 1600;

/**
 * @param {string} title
 * @param {Board} board
 * @param {AbortSignal} signal
 */
export function boardPanel(title, board, signal) {
  let reading = false;
  /** @type {{message: string, board?: string} | null} */
  let refusal = null;
  /**
   * What was on screen when the camera was opened. Another phone may be quicker.
   * @type {Grid | null}
   */
  let seen = null;
  let choosing = false;
  const { camera, chooser } = photoInputs((file) => read(file, choosing ? seen : board.grid()));
  const problem = live(
    signal,
    () => refusal?.board === board.grid()?.board && refusal?.message,
    (message) => message && h("div", { role: "alert" }, notice(message, "bad")),
  );
  const body = live(
    signal,
    () => ({ grid: board.grid(), reading, turns: turns() }),
    ({ grid }) => (reading ? waiting() : grid ? filled(grid) : empty()),
  );

  /** @param {HTMLInputElement} input */
  function choose(input) {
    [seen, choosing] = [board.grid(), true];
    input.click();
  }

  /**
   * @param {File} file
   * @param {Grid | null} replaced
   */
  async function read(file, replaced) {
    if (reading) return;
    [reading, choosing, refusal] = [true, false, null];
    changed();
    try {
      await board.photo(replaced, await photo(file, LONG_SIDE));
      if (!signal.aborted) setTurns(0);
    } catch (error) {
      refusal = { message: messageOf(error), board: board.grid()?.board };
    }
    reading = false;
    changed();
    problem.firstElementChild?.scrollIntoView({ block: "center" });
  }

  function waiting() {
    return h("div.drop.waiting", { role: "status" }, h("div.spinner"), "Reading the dice…");
  }

  function empty() {
    const advice = hasCamera
      ? "Lid off, from above, with every die in the picture."
      : "Drop or paste a photo of the tray here.";
    /** @param {string} look */
    const file = (look) =>
      button("Choose a picture", () => choose(chooser), { look, symbol: "picture" });
    return h(
      "div.drop",
      h("p.soft", advice),
      hasCamera
        ? button("Take a photo", () => choose(camera), { look: "primary", symbol: "camera" })
        : file("primary"),
      h(
        "div.row.wrap.middle",
        hasCamera && file("quiet"),
        button("Type the letters", () => openTyping(board), { look: "quiet", symbol: "keyboard" }),
      ),
    );
  }

  /** @param {Grid} grid */
  function filled(grid) {
    /** @type {[string, string, import("../ui/icons.js").IconName, () => void][]} */
    const tools = [
      ["Turn", "Turn the grid", "turn", () => setTurns(turns() + 1)],
      ["Photo", "Use a new photo", "camera", () => choose(hasCamera ? camera : chooser)],
      ["Type", "Type the letters", "keyboard", () => openTyping(board)],
    ];
    if (hasCamera)
      tools.splice(2, 0, ["File", "Use a picture file", "picture", () => choose(chooser)]);
    return [
      tray(grid, { pick: (cell) => openDie(board, grid, cell) }),
      h(
        "div.toolbar",
        tools.map(([label, name, symbol, action]) =>
          button(label, action, { look: "small", symbol, "aria-label": name }),
        ),
      ),
      grid.doubtful.length
        ? notice(`Tap ${grid.doubtful.length > 1 ? "each" : "the"} ringed die to check it.`)
        : h("p.hint.centre", "Is a letter wrong? Tap it to change it."),
      grid.warnings.map((warning) => notice(warning)),
    ];
  }

  const contents = [h("h2", title), problem, body, camera, chooser];
  const node = h("section.card.stack.board", { "aria-label": title }, contents);
  catchPictures(node, (file) => read(file, board.grid()), signal);
  return node;
}
