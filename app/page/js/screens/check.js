// Short cut: is this word good? With a tray it is traced too; without, it is only looked up.

/** @import { Word } from "../records.js" */

import { api } from "../api.js";
import { looseBoard, putTrayAway, rareSwitch } from "../board/loose-board.js";
import { boardPanel } from "../board/panel.js";
import { showingBoardOf } from "../board/turning.js";
import { watch } from "../changes.js";
import { wordDetails } from "../results/word-drawer.js";
import { answersIn } from "../ui/answer.js";
import { h } from "../ui/dom.js";
import { field, form, submit, VERBATIM } from "../ui/forms.js";
import { bar, button } from "../ui/widgets.js";

const MOST_WORDS = 20;

/** @param {AbortSignal} signal */
export async function checkScreen(signal) {
  showingBoardOf("loose");
  const word = h("input.capitals", {
    ...VERBATIM,
    required: true,
    autofocus: true,
    enterkeyhint: "go",
  });
  const answers = h("div.stack.answers", { role: "status" });
  const ask = answersIn(answers, signal);
  const putAway = button("Check without the tray", putTrayAway, { look: "quiet" });
  let asked = "";

  // Not awaited, so that the next word needn't wait for this one's answer.
  function check() {
    const text = word.value.trim();
    ask(async (wanted) => text && verdicts(text, wanted));
  }

  watch(signal, () => {
    const grid = looseBoard.grid();
    const setting = JSON.stringify([grid?.board, grid?.doubtful, looseBoard.rules()]);
    putAway.hidden = !grid;
    if (setting !== asked) check();
    asked = setting;
  });
  const question = form(check, field("The word", word), submit("Check it"), rareSwitch());
  const panel = boardPanel("Is it on the board too?", looseBoard, signal);
  return h(
    "div.narrow",
    bar("Is this word good?"),
    h("div.stack", h("section.card", question), answers, panel, putAway),
  );
}

/**
 * @param {string} text
 * @param {AbortSignal} signal
 */
async function verdicts(text, signal) {
  const grid = looseBoard.grid();
  const question = {
    text,
    board: grid?.board,
    doubtful: grid?.doubtful,
    rules: looseBoard.rules(),
  };
  /** @type {{words: Word[], notes: string[]}} */
  const { words, notes } = await api("POST", "/check", question, { signal });
  if (!words.length) throw new Error(notes[0] ?? "Type a word, in letters.");
  if (words.length > MOST_WORDS) throw new Error(`Check up to ${MOST_WORDS} words at a time.`);
  const cards = words.map((word) =>
    h(
      "section.card.stack.answer",
      h("h2", word.word.toUpperCase()),
      wordDetails(() => word, { board: looseBoard }, signal),
    ),
  );
  return [cards, notes.map((note) => h("p.hint", note))];
}
