// Short cut: from a photo to every word on it.

/** @import { BoardWord } from "../records.js" */

import { api } from "../api.js";
import { looseBoard, rareSwitch } from "../board/loose-board.js";
import { boardPanel } from "../board/panel.js";
import { showingBoardOf } from "../board/turning.js";
import { watch } from "../changes.js";
import { wordBrowser } from "../results/word-browser.js";
import { openWord } from "../results/word-drawer.js";
import { answersIn } from "../ui/answer.js";
import { h } from "../ui/dom.js";
import { count } from "../ui/text.js";
import { bar, notice } from "../ui/widgets.js";

/** @param {AbortSignal} signal */
export async function solveScreen(signal) {
  showingBoardOf("loose");
  const answer = h("div.stack");
  const ask = answersIn(answer, signal);
  const card = h("section.card.stack", { "aria-label": "All the words" }, answer, rareSwitch());
  const layout = h("div", h("div.pinned", boardPanel("The tray", looseBoard, signal)), card);
  const node = h("div", bar("Find all the words"), layout);
  let asked = "";
  watch(signal, () => {
    const grid = looseBoard.grid();
    const question = JSON.stringify([grid?.board, grid?.doubtful, looseBoard.rules()]);
    if (question === asked) return;
    asked = question;
    node.className = grid ? "" : "narrow";
    layout.className = grid ? "columns" : "";
    card.hidden = !grid;
    ask(solve);
  });
  return node;
}

/** @param {AbortSignal} signal */
async function solve(signal) {
  const grid = looseBoard.grid();
  if (!grid) return null;
  const question = { board: grid.board, rules: looseBoard.rules() };
  /** @type {{words: BoardWord[], total_points: number, ranked?: boolean}} */
  const {
    words,
    total_points: points,
    ranked = true,
  } = await api("POST", "/solve", question, { signal });
  const polite = words.filter((word) => !word.offensive);
  const list = { words: polite, leftOut: words.length - polite.length, ranked };
  return [
    h("h2", `${count(words.length, "word")}, worth ${count(points, "point")}`),
    grid.doubtful.length > 0 && notice("Checking the ringed dice may change this list."),
    wordBrowser(signal, {
      list: () => list,
      everything: async () => words,
      open: (word) => openWord(() => word, { board: looseBoard, meanings: ranked }),
    }),
  ];
}
