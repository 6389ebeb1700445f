// A word's own picture, and the parts that show it with its reading.

/** @import { Word, WrittenWord } from "../records.js" */
/** @import { Child } from "../ui/dom.js" */

import { pause } from "../changes.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { control, notice, picture } from "../ui/widgets.js";
import { choices } from "./readings.js";

const RETRY_MS = 2000;

const WHY_ASIDE = { struck: "Struck out", heading: "Heading" };

/**
 * One that a lost signal cut off is asked for again.
 * @param {string} address
 */
export function ink(address) {
  const frame = h("span.ink");
  function load() {
    const onerror = () => pause(RETRY_MS).then(() => frame.isConnected && load());
    frame.replaceChildren(picture(address, { alt: "", onerror }));
  }
  load();
  return frame;
}

/** Like ink(), but it gives the same picture back for each word, so that a redraw doesn't blink. */
export function steadyInk() {
  /** @type {Map<number, HTMLElement>} */
  const made = new Map();
  return (/** @type {{id: number, ink?: string}} */ { id, ink: address = "" }) => {
    const frame = made.get(id) ?? ink(address);
    made.set(id, frame);
    return frame;
  };
}

/**
 * A button for each guess at one word's ink.
 * @param {number} id
 * @param {string[]} guesses
 * @param {{chosen: string, sure: boolean}} state It is sure once a person has chosen.
 * @param {(text: string) => unknown} choose
 */
export function guessButtons(id, guesses, { chosen, sure }, choose) {
  const buttons = guesses.map((text) =>
    control(
      ".chip.guess",
      () => choose(text),
      {
        class: sure && "sure",
        "aria-pressed": String(text === chosen),
        "data-key": `guess ${id} ${text}`,
      },
      text,
    ),
  );
  return h("div.chips.guesses", { role: "group", "aria-label": "What it may say" }, buttons);
}

/**
 * A word that isn't counted. One tap brings it back.
 * @param {{id: number, word: string}} reading
 * @param {Child} writing
 * @param {keyof typeof WHY_ASIDE | null} aside Null if a person removed it.
 * @param {(() => unknown) | null} bringBack
 */
export function leftOut({ id, word }, writing, aside, bringBack) {
  const why = aside ? WHY_ASIDE[aside] : "Removed";
  // The reader makes a word of any name.
  const parts = [
    writing,
    aside !== "heading" && h("s", word),
    " ",
    h("span.hint", bringBack && icon("undo"), why),
  ];
  if (!bringBack) return h("li", h("div.inked.out", parts));
  const attributes = {
    "aria-label": `Bring back ${word}: ${why}`,
    "data-key": `bring back ${id} ${word}`,
  };
  return h("li", control(".inked.out", bringBack, attributes, parts));
}

/**
 * What a word's drawer shows of the paper, after the reveal.
 * @param {Word | WrittenWord} word
 * @param {(word: WrittenWord, text: string) => unknown} [correct]
 */
export function handwriting(word, correct) {
  if (!("ink" in word && word.ink)) return null;
  return [
    h("div.large", { role: "img", "aria-label": "As it was written" }, ink(word.ink)),
    word.doubtful && notice("Hard to read, and nobody has checked it."),
    word.doubtful && correct && otherReadings(word, (text) => correct(word, text)),
  ];
}

/**
 * @param {WrittenWord} word
 * @param {(text: string) => unknown} choose
 */
export function otherReadings(word, choose) {
  const guesses = choices({ word: word.typed, alternatives: word.alternatives }, word.word);
  return guessButtons(word.id, guesses, { chosen: word.word, sure: !word.doubtful }, choose);
}
