// One word up close: its verdict, its path on the tray, and what it means.

/** @import { Board } from "../board/panel.js" */
/** @import { Cell, Grid, Word, WrittenWord } from "../records.js" */
/** @import { Child } from "../ui/dom.js" */

import { api } from "../api.js";
import { openDie } from "../board/die-drawer.js";
import { closeUp, faceAt, faceName, tray } from "../board/tray.js";
import { position, turns } from "../board/turning.js";
import { watch } from "../changes.js";
import { handwriting } from "../sheets/ink.js";
import { answersIn } from "../ui/answer.js";
import { h, live } from "../ui/dom.js";
import { openDrawer } from "../ui/drawer.js";
import { icon } from "../ui/icons.js";
import { count } from "../ui/text.js";
import { toast } from "../ui/toast.js";
import { control } from "../ui/widgets.js";
import { counts, verdictLabel } from "./verdicts.js";

/**
 * @typedef {object} Setting
 * @property {Board | Pick<Board, "grid">} board With only a grid, its dice can't be changed.
 * @property {(word: WrittenWord, text: string) => unknown} [correct] For doubtful handwriting.
 * @property {boolean} [meanings] False if the word list isn't English.
 */

/**
 * @template {Word} Kind
 * @param {() => Kind | undefined} find The word as it is now. If it has gone, the drawer closes.
 * @param {Setting} setting
 * @param {(word: Kind, close: () => void) => Child} [actions]
 */
export function openWord(find, setting, actions = () => null) {
  const first = find();
  if (!first) return;
  let word = first;
  openDrawer(word.word.toUpperCase(), ({ close, signal, retitle, isBusy }) => {
    watch(signal, () => {
      const latest = find();
      if (latest && latest.word !== word.word) retitle(latest.word.toUpperCase());
      word = latest ?? word;
      if (latest || isBusy()) return;
      close();
      toast(`${word.word.toUpperCase()} has just left this list.`);
    });
    // Buttons stay while one of them is waiting for its answer, so that it can't be tapped twice.
    let acted = word;
    const settled = () => {
      if (!isBusy()) acted = word;
      return acted;
    };
    return [
      wordDetails(() => word, setting, signal),
      live(signal, settled, (now) => actions(now, close)),
    ];
  });
}

/**
 * @param {() => Word} word
 * @param {Setting} setting
 * @param {AbortSignal} signal
 */
export function wordDetails(word, { board, meanings = true, correct }, signal) {
  return [
    live(
      signal,
      () => ({ word: word(), grid: board.grid(), turns: turns() }),
      ({ word, grid }) => {
        const ringed = word.hinges_on ?? [];
        return [
          handwriting(word, correct),
          verdictNotice(word),
          grid && ringed.length > 0 && doubtfulDice(board, grid, ringed),
          grid && tray(grid, { path: word.path ?? word.trace, ringed }),
        ];
      },
    ),
    live(
      signal,
      () => meanings && word().verdict !== "punctuation" && word().word,
      (spelling) => spelling && definition(spelling, signal),
    ),
  ];
}

/** @param {Word} word */
export function verdictNotice(word) {
  const reason =
    word.reason ?? `${count(word.word.length, "letter")}, ${count(word.points, "point")}.`;
  const label = verdictLabel(word);
  if (word.hinges_on?.length) {
    const unsure = h("strong", `${label}, if the dice were read right. `);
    return h("div.notice", icon("question"), h("p", unsure, reason));
  }
  const look = word.verdict === "shared" ? "warn" : counts(word) ? "good" : "bad";
  const symbol = icon(look === "good" ? "tick" : "close");
  return h("div.notice", { class: look }, symbol, h("p", h("strong", `${label}. `), reason));
}

/**
 * The dice that a verdict rests on, as the photo has them.
 * @param {Setting["board"]} board
 * @param {Grid} grid
 * @param {Cell[]} cells
 */
export function doubtfulDice(board, grid, cells) {
  const dice = cells.map((cell) => {
    const face = faceName(faceAt(grid, cell));
    const contents = [closeUp(grid, cell), h("span.read-as", face)];
    if (!("fix" in board)) return h("div.unsure", contents);
    const label = `Check the ${face} in ${position(grid, cell)}`;
    const names = { "aria-label": label, "data-key": label };
    return control(".unsure", () => openDie(board, grid, cell), names, contents);
  });
  const advice = "fix" in board ? "Hard to read. Tap to check:" : "Hard to read:";
  return h("div.row.wrap.doubt", h("p.grow.hint", advice), dice);
}

/**
 * @param {string} word
 * @param {AbortSignal} signal
 */
function definition(word, signal) {
  const node = h("div.definition");
  answersIn(
    node,
    signal,
  )(async () => {
    const {
      text,
      part_of_speech: part,
      link,
    } = await api("GET", "/definition", undefined, { query: { word } });
    if (text) return h("p", h("em.soft", part), " ", text);
    return (
      link &&
      h("a", { href: link, target: "_blank", rel: "noreferrer" }, "Look it up on Wiktionary")
    );
  });
  return node;
}
