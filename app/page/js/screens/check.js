// Short cut: is this word good? With a tray it is traced too; without, it is only looked up.

import { api } from "../api.js";
import { looseGrid, loosePanel } from "../board/loose-board.js";
import { wordDetails } from "../results/word-sheet.js";
import { fill, h } from "../ui/dom.js";
import { VERBATIM, bar, button, field, form, problemSlot, submit } from "../ui/widgets.js";

const MOST_WORDS = 20;

export async function checkScreen(signal) {
  const word = h("input.capitals", {
    ...VERBATIM,
    required: true,
    autofocus: true,
    enterkeyhint: "go",
  });
  const answers = h("div.stack.answers", { role: "status" });
  const question = form(check, field("The word", word), problemSlot(), submit("Check it"));
  const panel = loosePanel("Is it on the board too?", boardChanged, signal);
  const putAway = button("Check without the tray", panel.clear, {
    look: "quiet",
    hidden: !looseGrid(),
  });

  async function check() {
    const grid = looseGrid();
    fill(answers);
    const { words, notes } = await api(
      "POST",
      "/check",
      { text: word.value, board: grid?.board },
      { signal },
    );
    if (!words.length) throw new Error(notes[0] ?? "Type a word, in letters.");
    if (words.length > MOST_WORDS) throw new Error(`Check up to ${MOST_WORDS} words at a time.`);
    const card = (each) =>
      h("section.card.stack.answer", h("h2", each.word.toUpperCase()), wordDetails(each, grid));
    fill(
      answers,
      words.map(card),
      notes.map((note) => h("p.hint", note)),
    );
  }

  function boardChanged() {
    putAway.hidden = !looseGrid();
    fill(answers);
    if (word.value.trim()) question.requestSubmit();
  }

  return h(
    "div.narrow",
    bar("Is this word good?"),
    h("div.stack", h("section.card", question), answers, panel, putAway),
  );
}
