// One file with everyone's lists, names and all: a class's spreadsheet, or a group chat.

/** @import { MatchLink } from "./link.js" */

import { ApiError } from "../api.js";
import { h } from "../ui/dom.js";
import { openDrawer } from "../ui/drawer.js";
import { fileInput } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { attempt, button, control, notice } from "../ui/widgets.js";

/** @typedef {{key: string, understood: string}} Layout */

/** @param {MatchLink} link */
export function classFile(link) {
  const path = `${link.roundPath}/lists`;
  const input = fileInput((file) => attempt(opener, () => read(file)), { "data-for": "lists" });
  const opener = button("Everyone’s lists from a file", () => input.click(), {
    look: "quiet",
    symbol: "file",
  });

  /**
   * @param {File} file
   * @param {string} [layout]
   */
  async function read(file, layout) {
    try {
      const answer = await link.change("PUT", path, file, { query: { name: file.name, layout } });
      showUnderstood(link, /** @type {any} */ (answer));
    } catch (error) {
      const layouts = error instanceof ApiError && !layout && error.answer.layouts;
      if (!layouts?.length) throw error;
      askLayout(layouts, (key) => read(file, key));
    }
  }

  return [opener, input];
}

/**
 * @param {Layout[]} layouts
 * @param {(key: string) => Promise<void>} choose
 */
function askLayout(layouts, choose) {
  openDrawer("How is this file laid out?", () => [
    h("p.hint", "It can be read in more than one way. Nothing has been added yet."),
    layouts.map(({ key, understood }) =>
      control(
        ".tile",
        () => choose(key),
        { "data-key": key },
        h("span.grow", understood),
        icon("next"),
      ),
    ),
  ]);
}

/**
 * @param {MatchLink} link
 * @param {{understood: string, notes: string[], action: string}} answer
 */
function showUnderstood(link, { understood, notes, action }) {
  openDrawer("The lists are in", ({ close }) => [
    notice(understood, "good"),
    notes.map((note) => h("p.hint", note)),
    button("That’s right", close, { look: "primary" }),
    button("Undo", () => link.undo(action).then(close), { symbol: "undo" }),
  ]);
}
