// The words of a sheet that is being checked: each one's ink with its reading, and no verdict.

/** @import { Draft, Reading } from "./readings.js" */
/** @import { Sheet } from "./sheet.js" */

import { table } from "../api.js";
import { h, live } from "../ui/dom.js";
import { openDrawer } from "../ui/drawer.js";
import { field, form, submit, VERBATIM } from "../ui/forms.js";
import { button, control } from "../ui/widgets.js";
import { guessButtons, ink, leftOut, steadyInk } from "./ink.js";
import { choices, groups, textOf } from "./readings.js";

/**
 * @param {Sheet} sheet
 * @param {AbortSignal} signal
 */
export function wordList(sheet, signal) {
  const inkOf = steadyInk();

  /**
   * @param {Draft} draft
   * @param {Reading} reading
   * @param {boolean} isClear
   */
  function item(draft, reading, isClear) {
    const { id, word, aside } = reading;
    const text = textOf(draft, reading);
    if (!text) return leftOut(reading, inkOf(reading), aside, () => sheet.check(id, word));
    const edit = () => openReading(sheet, reading, text);
    /** @param {string} verb */
    const named = (verb) => ({
      "aria-label": `${verb} ${text}`,
      "data-key": `${verb.toLowerCase()} ${id} ${word}`,
    });
    if (isClear)
      return h("li", control(".inked", edit, named("Change"), inkOf(reading), h("strong", text)));
    const remove = () => sheet.check(id, "");
    const tools = [
      button("", edit, { look: "round", symbol: "pencil", ...named("Change") }),
      button("", remove, { look: "round", symbol: "trash", ...named("Remove") }),
    ];
    const state = { chosen: text, sure: id in draft.checked };
    return h(
      "li.guessing",
      h("div.row", inkOf(reading), tools),
      guessButtons(id, choices(reading, text), state, (chosen) => sheet.check(id, chosen)),
      reading.was && h("p.hint", `Read again: it was ${reading.was.toUpperCase()}.`),
    );
  }

  /** @param {Draft} draft */
  function draw(draft) {
    const { doubtful, clear, aside } = groups(draft);
    /** @type {[string, string, Reading[]][]} */
    const parts = [
      ["Check these", "If one is wrong, tap what you wrote.", doubtful],
      [doubtful.length ? "The rest" : "Your words", "Tap a word to change it.", clear],
      ["Left out", "Tap one to bring it back.", aside],
    ];
    return parts.map(
      ([title, hint, readings]) =>
        readings.length > 0 &&
        h(
          "div.stack.tight",
          h("div", h("h3", title), h("p.hint", hint)),
          h(
            "ul.inks",
            { "aria-label": title },
            readings.map((reading) => item(draft, reading, readings === clear)),
          ),
        ),
    );
  }

  return live(
    signal,
    () => [sheet.draft?.words, sheet.draft?.checked],
    () => sheet.draft && draw(sheet.draft),
  );
}

/**
 * @param {Sheet} sheet
 * @param {Reading} reading
 * @param {string} text
 */
function openReading(sheet, reading, text) {
  const typed = h("input.capitals", {
    ...VERBATIM,
    value: text,
    maxlength: table.limits.word_length,
    autofocus: true,
  });
  openDrawer("What does it say?", ({ close }) => {
    /** @param {string} chosen */
    function choose(chosen) {
      sheet.check(reading.id, chosen.trim().toLowerCase());
      close();
    }
    return [
      h("div.large", ink(reading.ink)),
      guessButtons(reading.id, choices(reading, text), { chosen: text, sure: false }, choose),
      form(
        () => choose(typed.value),
        field("Or type it", typed, "If two words ran together, put a space between them."),
        h(
          "div.actions",
          button("Remove", () => choose(""), { look: "danger", symbol: "trash" }),
          submit("That’s it", "tick"),
        ),
      ),
    ];
  });
  // Typing then replaces it.
  typed.select();
}
