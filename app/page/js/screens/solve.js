// Short cut: from a photo to every word on it.

import { api } from "../api.js";
import { looseGrid, loosePanel } from "../board/loose-board.js";
import { wordBrowser } from "../results/word-browser.js";
import { openWord } from "../results/word-sheet.js";
import { fill, h } from "../ui/dom.js";
import { count } from "../ui/text.js";
import { bar, button, notice } from "../ui/widgets.js";

export async function solveScreen(signal) {
  const browser = wordBrowser((word) => openWord(word, looseGrid()));
  const answer = h("section.card.stack", { "aria-label": "All the words" });
  const layout = h("div", h("div.pinned", loosePanel("The tray", solve, signal)), answer);
  const node = h("div", bar("Find all the words"), layout);

  async function solve() {
    const grid = looseGrid();
    node.className = grid ? "" : "narrow";
    layout.className = grid ? "columns" : "";
    answer.hidden = !grid;
    if (!grid) return;
    try {
      const { words, total_points: points } = await api(
        "POST",
        "/solve",
        { board: grid.board },
        { signal },
      );
      if (grid !== looseGrid()) return;
      const polite = words.filter((word) => !word.offensive);
      browser.show(polite, words.length - polite.length, async () => words);
      fill(
        answer,
        h("h2", `${count(words.length, "word")}, worth ${count(points, "point")}`),
        browser,
      );
    } catch (error) {
      fill(answer, h("div", { role: "alert" }, notice(error.message)), button("Try again", solve));
    }
  }

  await solve();
  return node;
}
