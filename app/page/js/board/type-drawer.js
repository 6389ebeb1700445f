// Typing the tray's letters, as they lie from this seat.

/** @import { Grid } from "../records.js" */
/** @import { Board } from "./panel.js" */

import { api } from "../api.js";
import { h, live } from "../ui/dom.js";
import { openDrawer } from "../ui/drawer.js";
import { checkbox, field, form, submit, VERBATIM } from "../ui/forms.js";
import { button, prompt } from "../ui/widgets.js";
import { spelled, turns } from "./turning.js";

const HINT = "Start at the top left, one row to a line. Type Qu for the Qu die and # for a block.";

/** @param {Board} board */
export function openTyping(board) {
  let seen = board.grid();
  const quarters = turns();
  const letters = h(
    "textarea.board-text",
    { ...VERBATIM, rows: 6, autofocus: true, required: true, placeholder: "Row by row" },
    seen && spelled(seen, quarters),
  );
  const keep = checkbox("Keep the photo behind them", { checked: true });
  keep.hidden = !seen?.tray;

  async function use() {
    let text = letters.value;
    if (quarters) {
      /** @type {Grid} */
      const typed = await api("POST", "/grid", { board: text, rules: board.rules() });
      text = spelled(typed, -quarters);
    }
    await board.type(seen, text, !keep.hidden && keep.box.checked);
  }

  function overrule() {
    seen = board.grid();
    keep.hidden = true;
  }

  openDrawer("Type the letters", ({ close, signal, isBusy }) => [
    live(
      signal,
      () => board.grid()?.board !== seen?.board && !isBusy(),
      (overtaken) =>
        overtaken &&
        prompt(
          "The tray has changed since you began.",
          button("Look at it", close, { look: "small" }),
          button("Replace it with mine", overrule, { look: "small" }),
        ),
    ),
    form(
      () => use().then(close),
      field("Letters", letters, HINT),
      keep,
      submit("Use these letters"),
    ),
  ]);
}
