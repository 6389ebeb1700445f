// Checking a snapped sheet, and handing it in.

/** @import { Sheet } from "./sheet.js" */

import { watch } from "../changes.js";
import { recall, remember } from "../memory.js";
import { h, live } from "../ui/dom.js";
import { field, form, VERBATIM } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { count } from "../ui/text.js";
import { toast } from "../ui/toast.js";
import { button, problemSlot, prompt } from "../ui/widgets.js";
import { textOf } from "./readings.js";
import { photoProblem, snapButtons } from "./snap.js";
import { wordList } from "./word-list.js";

/**
 * @param {Sheet} sheet
 * @param {AbortSignal} signal
 * @param {Parameters<Sheet["handIn"]>[1]} send
 */
export function sheetCheck(sheet, signal, send) {
  const typed = h("textarea", { ...VERBATIM, rows: 2 }, recall(sheet.typedKey, ""));
  const added = field("Words to add", typed);
  added.hidden = !typed.value;
  typed.addEventListener("input", () => remember(sheet.typedKey, typed.value || null));

  function addWords() {
    added.hidden = false;
    typed.focus();
  }

  function reading() {
    const waiting = sheet.waiting ? "It will go when there is a connection." : "Reading…";
    return h(
      "div.drop.waiting",
      h("div.spinner"),
      h("p", { role: "status" }, waiting),
      button("Cancel", () => sheet.stopReading(), { look: "quiet" }),
    );
  }

  /**
   * @param {number} words
   * @param {string} shown The readings. When they change, these buttons take no taps for a moment.
   */
  function ending(words, shown) {
    const unchecked = () => sheet.handIn(false, send);
    return [
      h(
        "div.stack.tight.more",
        h("h3", `${count(words, "word")}. Is any missing?`),
        added.hidden && button("Add a word", addWords, { look: "small", symbol: "plus" }),
        snapButtons(sheet, "Add another photo", "small"),
      ),
      problemSlot(),
      h(
        "button.button.primary",
        { "data-key": `all correct ${shown}` },
        icon("tick"),
        "All correct",
      ),
      h(
        "div.row.wrap.middle.tools",
        button("Hand in unchecked", unchecked, { look: "quiet" }),
        button("Throw away", () => sheet.throwAway(), { look: "quiet danger" }),
      ),
    ];
  }

  const foot = live(
    signal,
    () => {
      const { draft } = sheet;
      return {
        busy: sheet.reading && [sheet.waiting],
        words: draft?.words.filter((word) => textOf(draft, word)).length ?? 0,
        shown: draft?.words.map(({ word }) => word).join() ?? "",
        adding: !added.hidden,
      };
    },
    ({ busy, words, shown }) => (busy ? reading() : ending(words, shown)),
  );
  announceRereading(sheet, signal);
  return [
    noTrayYet(sheet, signal),
    wordList(sheet, signal),
    form(() => sheet.handIn(true, send), photoProblem(sheet, signal), added, foot),
  ];
}

/**
 * @param {Sheet} sheet
 * @param {AbortSignal} signal
 */
function noTrayYet(sheet, signal) {
  const show = () => document.querySelector(".part-tray")?.scrollIntoView({ block: "center" });
  // It goes when the readings that it speaks of do, so that nothing moves twice.
  return live(
    signal,
    () => sheet.draft?.readWith?.board === null,
    (blind) =>
      blind &&
      prompt(
        "These are read better once the tray is in.",
        button("Go to the tray", show, { look: "small" }),
      ),
  );
}

/**
 * @param {Sheet} sheet
 * @param {AbortSignal} signal
 */
function announceRereading(sheet, signal) {
  let before = sheet.draft?.words ?? [];
  watch(signal, () => {
    const shown = new Map(before.map(({ id, word }) => [id, word]));
    before = sheet.draft?.words ?? [];
    const { length } = before.filter(
      ({ id, word, aside }) => !aside && (shown.get(id) ?? word) !== word,
    );
    if (length) toast(`Read again: ${count(length, "word")} changed. See “Check these”.`);
  });
}
