// The names at set-up. A child's help belongs to the row, so it stays when the name is changed.

/** @import { Setup } from "./start.js" */

import { table } from "../api.js";
import { fill, h } from "../ui/dom.js";
import { offerUndo } from "../ui/toast.js";
import { button, iconButton } from "../ui/widgets.js";
import { childsHelp, nameInput } from "./player-fields.js";

/** @param {Setup} saved */
export function rosterFields({ players, rules }) {
  /** @type {ReturnType<typeof makeRow>[]} */
  const rows = [];
  const list = h("ul.stack.tight");
  const helps = h("div.stack.tight");
  const add = button("Add a player", () => addRow("").input.focus(), {
    look: "quiet trailing",
    symbol: "plus",
  });

  /** @param {string} name */
  function makeRow(name) {
    const input = nameInput(name, { enterkeyhint: "next", oninput: relabel, onkeydown });
    const own = Object.entries(rules.player_min_length ?? {}).find(([whose]) => whose === name);
    const help = childsHelp({
      min_length: own?.[1],
      never_crossed_out: rules.never_crossed_out?.includes(name),
    });
    const remove = iconButton("close", "Remove", () => removeRow(input));
    // A key of its own, so that a second tap doesn't remove the row that takes its place.
    remove.dataset.key = `remove ${Math.random()}`;
    return { input, help, remove, item: h("li.row", input, remove) };
  }

  /** @param {string} name */
  function addRow(name) {
    const row = makeRow(name);
    rows.push(row);
    list.append(row.item);
    relabel();
    return row;
  }

  /** @param {HTMLInputElement} input */
  function removeRow(input) {
    const index = rows.findIndex((each) => each.input === input);
    const [row] = rows.splice(index, 1);
    rearrange();
    add.focus();
    if (!nameIn(row)) return;
    offerUndo(`${nameIn(row)} was removed.`, () => {
      rows.splice(index, 0, row);
      rearrange();
    });
  }

  function rearrange() {
    fill(
      list,
      rows.map(({ item }) => item),
    );
    relabel();
    list.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /**
   * Enter goes on to the next name, and after an empty one starts the match.
   * @param {KeyboardEvent} event
   */
  function onkeydown(event) {
    const index = rows.findIndex(({ input }) => input === event.target);
    if (event.key !== "Enter" || event.isComposing || !nameIn(rows[index])) return;
    event.preventDefault();
    (rows[index + 1] ?? (add.hidden ? rows[index] : addRow(""))).input.focus();
  }

  function relabel() {
    rows.forEach(({ input, remove }, index) => {
      input.placeholder = `Player ${index + 1}`;
      input.setAttribute("aria-label", input.placeholder);
      remove.setAttribute("aria-label", `Remove player ${index + 1}`);
    });
    add.hidden = rows.length >= table.limits.players;
    const groups = rows
      .filter(nameIn)
      .map((row) =>
        h(
          "div.helped.stack.tight",
          { role: "group", "aria-label": nameIn(row) },
          h("h4", nameIn(row)),
          row.help.fields,
        ),
      );
    fill(helps, groups.length ? groups : h("p.hint", "Type the players’ names first."));
  }

  /** @returns {Setup} A row with no name yet gives "". */
  function read() {
    const helped = rows.filter(nameIn).map((row) => ({ name: nameIn(row), ...row.help.read() }));
    const lengths = helped.flatMap(({ name, min_length: letters }) =>
      letters ? [[name, letters]] : [],
    );
    return {
      players: rows.map(nameIn),
      rules: {
        never_crossed_out: helped.filter((each) => each.never_crossed_out).map(({ name }) => name),
        player_min_length: Object.fromEntries(lengths),
      },
    };
  }

  players.forEach(addRow);
  return { names: [list, add], helps, read };
}

/** @param {{input: HTMLInputElement}} row */
const nameIn = ({ input }) => input.value.trim();
